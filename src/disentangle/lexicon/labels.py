"""What people call columns and genders, in folded spelling."""

from collections.abc import Sequence

from disentangle.common.errors import DisentangleError
from disentangle.lexicon.tables import fold

# The two members of a pair of words for people. Noun classes are the language's own, and may be others.
SIDES = MASCULINE, FEMININE = ("masculine", "feminine")

NOUN_HEADERS = (
    "noun nouns sustantivo sustantivos substantif sostantivo substantiv nomen nom noms nome nombre "
    "lemma lema lemme word words palabra mot parola wort"
).split()
GENDER_HEADERS = (
    "gender grammaticalgender genero generogramatical genre genregrammatical genere genus geschlecht"
).split()
GLOSS_HEADERS = (
    "gloss english translation meaning glosa ingles traduccion significado glose anglais traduction "
    "inglese traduzione englisch ubersetzung"
).split()
LABELS = {
    MASCULINE: ("masculine masculino masculin maschile maskulin maskulinum mannlich male masc mas m").split(),
    FEMININE: (
        "feminine femenino femenina feminino feminin femminile femininum weiblich female fem femm f"
    ).split(),
    "neuter": ["neuter", "neutro", "neutre", "neutrum", "sachlich", "neut", "n"],
}


def gender_of(label: str, genders: Sequence[str]) -> str | None:
    """Which of a language's classes a label names."""
    folded = fold(label)
    return next((name for name in genders if folded == fold(name) or folded in LABELS.get(name, ())), None)


def require_gender(label: str, genders: Sequence[str], where: str) -> str:
    if (gender := gender_of(label, genders)) is None:
        problem = f"unknown gender {label!r}" if label else "the gender is missing"
        raise DisentangleError(f"{where}: {problem}. Use {' or '.join(genders)}.")
    return gender
