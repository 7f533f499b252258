"""What people call columns and genders, in folded spelling."""

from collections.abc import Sequence

from disentangle.errors import DisentangleError
from disentangle.lexicon.language import FEMININE, MASCULINE, NEUTER
from disentangle.lexicon.tables import fold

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
    NEUTER: ["neuter", "neutro", "neutre", "neutrum", "sachlich", "neut", "n"],
}
_GENDERS = {label: gender for gender, labels in LABELS.items() for label in labels}


def gender_of(label: str) -> str | None:
    return _GENDERS.get(fold(label))


def require_gender(label: str, genders: Sequence[str], where: str) -> str:
    gender = gender_of(label)
    if gender is None or gender not in genders:
        problem = f"unknown gender {label!r}" if label else "the gender is missing"
        raise DisentangleError(f"{where}: {problem}. Use {' or '.join(genders)}.")
    return gender
