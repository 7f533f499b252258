"""The word sets of the bias tests, and users' own words to rank."""

from pathlib import Path
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.lexicon.labels import GENDER_HEADERS, NOUN_HEADERS, word_column
from disentangle.lexicon.language import Language
from disentangle.lexicon.lists import Layout
from disentangle.lexicon.nouns import gender_by_label, shipped_nouns
from disentangle.lexicon.tables import fold, read_rows

TOPICS = ("male", "female", "career", "family", "maths", "arts", "science")
GENDERLESS = "none"  # what a list gives as the gender of a verb or an adjective
_SET_HEADERS = ["set", "category", "group", "list", "conjunto", "categoria", "categorie"]
_SETS = Layout({"set": _SET_HEADERS, "word": NOUN_HEADERS}, {"gender": GENDER_HEADERS})
_WORDS = Layout({"word": NOUN_HEADERS})


class WordSets(NamedTuple):
    sets: dict[str, list[str]]
    genders: dict[str, str]  # of the words for which the file gives one


def things(gender: str) -> str:
    """The name of the set of inanimate nouns that have this gender."""
    return f"{gender}_things"


def read_sets(path: Path, language: Language) -> WordSets:
    names = [*TOPICS, *map(things, language.genders[:2])]
    by_label = {fold(name): name for name in names} | {"math": "maths"}
    sets: dict[str, set[str]] = {}
    given: dict[str, str] = {}
    for where, cells in _SETS.read(
        path, read_rows(path), lambda row: {"word": word_column(path, row, language.code)}
    ):
        label, word, gender = cells["set"], cells["word"], cells.get("gender")
        if fold(label) not in by_label:
            raise DisentangleError(f"{where}: unknown set {label!r}. The sets are {', '.join(names)}.")
        sets.setdefault(by_label[fold(label)], set()).add(word)
        if gender:
            if gender != GENDERLESS:
                gender = gender_by_label(gender, word, language, shipped_nouns(language.code), where)
            if given.setdefault(word, gender) != gender:
                raise DisentangleError(f"{where}: {word!r} is {given[word]} further up. Give it one gender.")
    return WordSets({name: sorted(words) for name, words in sets.items()}, given)


def read_words(path: Path, language: Language) -> list[str]:
    """A table's `word` column, or one word a line."""
    header = _WORDS.header(rows := read_rows(path))
    # In a bare list, "palabra" further down is a word like the others.
    if header is not None and (header == 0 or len(rows[header].cells) > 1):
        entries = _WORDS.read(path, rows, lambda row: {"word": word_column(path, row, language.code)})
    else:
        entries = _WORDS.entries(path, rows, {"word": 0}, 1)
    return sorted({entry.text("word") for entry in entries})
