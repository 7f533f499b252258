"""The word sets of the bias tests, and users' own words to rank."""

import string
from pathlib import Path
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.lexicon.labels import GENDER_HEADERS, NOUN_HEADERS, word_column
from disentangle.lexicon.language import Language
from disentangle.lexicon.nouns import gender_by_label, shipped_nouns
from disentangle.lexicon.tables import body, find_header, fold, read_rows

TOPICS = ("male", "female", "career", "family", "maths", "arts", "science")
GENDERLESS = "none"  # what a list gives as the gender of a verb or an adjective
_COLUMNS = {
    "set": ["set", "category", "group", "list", "conjunto", "categoria", "categorie"],
    "word": NOUN_HEADERS,
    "gender": GENDER_HEADERS,
}


class WordSets(NamedTuple):
    sets: dict[str, list[str]]
    genders: dict[str, str]  # of the words for which the file gives one


def things(gender: str) -> str:
    """The name of the set of inanimate nouns that have this gender."""
    return f"{gender}_things"


def read_sets(path: Path, language: Language) -> WordSets:
    genders = language.genders
    rows, names = read_rows(path), [*TOPICS, *map(things, genders[:2])]
    header = find_header(rows, _COLUMNS, ["set", "word"])
    if header is None:
        raise DisentangleError(f"{path}, row {rows[0].number}: no header. Start the list with set,word.")
    header[1]["word"] = word_column(path, rows[header[0]], language.code)
    by_label = {fold(name): name for name in names} | {"math": "maths"}
    sets: dict[str, set[str]] = {}
    given: dict[str, str] = {}
    for row in body(rows, header[0]):
        label, word, gender = (row.cell(header[1].get(name)) for name in _COLUMNS)
        where = f"{path}, row {row.number}"
        if fold(label) not in by_label or not word:
            problem = f"unknown set {label!r}" if word else "the word is missing"
            raise DisentangleError(f"{where}: {problem}. The sets are {', '.join(names)}.")
        sets.setdefault(by_label[fold(label)], set()).add(word)
        if gender:
            if gender != GENDERLESS:
                gender = gender_by_label(gender, word, language, shipped_nouns(language.code), where)
            if given.setdefault(word, gender) != gender:
                raise DisentangleError(f"{where}: {word!r} is {given[word]} further up. Give it one gender.")
    if not sets:
        raise DisentangleError(f"{path} has a header and no words. Add some.")
    return WordSets({name: sorted(words) for name, words in sets.items()}, given)


def read_words(path: Path, language: Language) -> list[str]:
    """A table's `word` column, or one word a line."""
    rows, column = read_rows(path), 0
    header = find_header(rows, {"word": NOUN_HEADERS}, ["word"])
    # In a bare list, "palabra" further down is a word like the others.
    if header and (header[0] == 0 or len(rows[header[0]].cells) > 1):
        rows, column = body(rows, header[0]), word_column(path, rows[header[0]], language.code)
    elif wide := next((row for row in rows if len(row.cells) > 1), None):
        raise DisentangleError(
            f"{path}, row {wide.number} has several cells. Put one word on each "
            "line, or head their column word."
        )
    words = {row.number: row.cell(column) for row in rows if row.cell(column)}
    if not words:
        raise DisentangleError(f"{path} has a header and no words. Add some.")
    for number, word in words.items():
        if not word.strip(string.punctuation):
            raise DisentangleError(f"{path}, row {number}: {word!r} is not a word. Delete the row.")
    return sorted(set(words.values()))
