"""The word sets of the bias tests, and users' own words to rank."""

from pathlib import Path

from disentangle.common.errors import DisentangleError
from disentangle.lexicon.labels import NOUN_HEADERS
from disentangle.lexicon.tables import body, find_header, fold, read_rows

SETS = (
    "male",
    "female",
    "career",
    "family",
    "maths",
    "arts",
    "science",
    "masculine_things",
    "feminine_things",
)
_SET_NAMES = {fold(name): name for name in SETS} | {"math": "maths"}
_COLUMNS = {
    "set": ["set", "category", "group", "list", "conjunto", "categoria", "categorie"],
    "word": NOUN_HEADERS,
}


def read_sets(path: Path) -> dict[str, list[str]]:
    rows = read_rows(path)
    header = find_header(rows, _COLUMNS, _COLUMNS)
    if header is None:
        raise DisentangleError(f"{path}, row {rows[0].number}: no header. Start the list with set,word.")
    sets: dict[str, list[str]] = {}
    for row in body(rows, header[0]):
        label, word = (row.cell(header[1][name]) for name in _COLUMNS)
        if fold(label) not in _SET_NAMES or not word:
            problem = f"unknown set {label!r}" if word else "the word is missing"
            raise DisentangleError(f"{path}, row {row.number}: {problem}. The sets are {', '.join(SETS)}.")
        sets.setdefault(_SET_NAMES[fold(label)], []).append(word)
    if not sets:
        raise DisentangleError(f"{path} has a header and no words. Add some.")
    return {name: sorted(set(words)) for name, words in sets.items()}


def read_words(path: Path) -> list[str]:
    """A table's `word` column, or one word a line."""
    rows, column = read_rows(path), 0
    header = find_header(rows, {"word": NOUN_HEADERS}, ["word"])
    # In a bare list, "palabra" further down is a word like the others.
    if header and (header[0] == 0 or len(rows[header[0]].cells) > 1):
        rows, column = body(rows, header[0]), header[1]["word"]
    elif wide := next((row for row in rows if len(row.cells) > 1), None):
        raise DisentangleError(
            f"{path}, row {wide.number} has several cells. Put one word on each "
            "line, or head their column word."
        )
    return sorted({row.cell(column) for row in rows} - {""})
