"""What people call columns and genders, in folded spelling."""

from collections.abc import Sequence
from pathlib import Path

from disentangle.common.errors import DisentangleError
from disentangle.data.lexicon.tables import Row, fold

# The two members of a pair of words for people. Noun classes are the language's own, and may be others.
SIDES = MASCULINE, FEMININE = ("masculine", "feminine")

_OWN_NOUN_HEADERS = {
    "es": "sustantivo sustantivos nombre lema palabra",
    "fr": "substantif nom noms lemme mot",
    "it": "sostantivo nome parola",
    "de": "substantiv nomen wort",
    "pt": "substantivo nome lema palavra",
    "ca": "substantiu nom lema paraula",
    "nl": "zelfstandignaamwoord naamwoord woord",
    "ru": "существительное слово",
    "pl": "rzeczownik wyraz słowo",
}
NOUN_HEADERS = ["noun", "nouns", *" ".join(_OWN_NOUN_HEADERS.values()).split(), "lemma", "word", "words"]
GENDER_HEADERS = (
    "gender grammaticalgender genero generogramatical genre genregrammatical genere genus geschlecht "
    "geslacht род rodzaj article articulo articolo artikel artigo lidwoord"
).split()
GLOSS_HEADERS = (
    "gloss english translation meaning glosa ingles traduccion significado glose anglais traduction "
    "inglese traduzione englisch ubersetzung"
).split()
LABELS = {
    MASCULINE: (
        "masculine masculino masculin maschile maskulin maskulinum mannlich masculi mannelijk мужскои муж "
        "мр м meski male masc mas m"
    ).split(),
    FEMININE: (
        "feminine femenino femenina feminino feminin femminile femininum weiblich femeni vrouwelijk "
        "женскии жен жр ж zenski z female fem femm f"
    ).split(),
    "neuter": [
        "neuter",
        "neutro",
        "neutre",
        "neutrum",
        "sachlich",
        *"onzijdig среднии ср с nijaki neut n".split(),
    ],
    "common": "common commun comun utrum zijdig commuun gemeenslachtig com utr c u".split(),
}


def gender_of(label: str, genders: Sequence[str]) -> str | None:
    """Which of a language's classes a label names."""
    folded = fold(label)
    if exact := next((name for name in genders if folded == fold(name)), None):
        return exact
    # A class that is itself called m or masculino answers to every label for masculine.
    alike = [labels for name, labels in LABELS.items() if folded == name or folded in labels]
    return next((name for name in genders for labels in alike if fold(name) in labels), None)


def require_gender(label: str, genders: Sequence[str], where: str) -> str:
    if (gender := gender_of(label, genders)) is None:
        problem = f"unknown gender {label!r}" if label else "the gender is missing"
        raise DisentangleError(f"{where}: {problem}. Use {' or '.join(genders)}.")
    return gender


def word_column(path: Path, header: Row, code: str) -> int:
    """Among several columns of words, the one headed in the language itself, else the one headed noun."""
    folded = [fold(cell) for cell in header.cells]
    for names in (_OWN_NOUN_HEADERS.get(code, "").split(), ["noun", "nouns"]):
        if name := next((name for name in names if name in folded), None):
            return folded.index(name)
    columns = [number for number, name in enumerate(folded) if name in NOUN_HEADERS]
    if len(columns) > 1:
        names_given = " and ".join(repr(header.cells[column]) for column in columns)
        raise DisentangleError(
            f"{path}, row {header.number}: {names_given} may each hold the words. Head the right one noun."
        )
    return columns[0]
