"""The word sets of the bias tests, and users' own words to rank."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.data.lexicon.labels import GENDER_HEADERS, NOUN_HEADERS, SIDES, gender_of, word_column
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.lists import Entry, Layout
from disentangle.data.lexicon.nouns import gender_by_label, shipped_nouns
from disentangle.data.lexicon.pairs import people_of
from disentangle.data.lexicon.remarks import remark
from disentangle.data.lexicon.tables import Row, fold, read_rows
from disentangle.data.lexicon.tidying import tidied
from disentangle.display.console import listing

TOPICS = ("male", "female", "career", "family", "maths", "arts", "science")
GENDERLESS = "none"  # what a list gives as the gender of a verb or an adjective
_SET_HEADERS = ["set", "category", "group", "list", "conjunto", "categoria", "categorie"]
_SETS = Layout({"set": _SET_HEADERS, "word": NOUN_HEADERS}, {"gender": GENDER_HEADERS})
_WORDS = Layout({"word": [*NOUN_HEADERS, "term", "terms"]})
_PEOPLE = ("male", "female")
_USUAL_TESTS = ("career/family", "maths/arts", "science/arts")

Tests = dict[str, tuple[str, str]]  # for each, the set expected nearer the male words, and the other


class WordSets(NamedTuple):
    sets: dict[str, list[str]]
    genders: dict[str, str]  # of the words for which the file gives one


def things(gender: str) -> str:
    """The name of the set of inanimate nouns that have this gender."""
    return f"{gender}_things"


def _set_name(label: str) -> str:
    name = "_".join(filter(None, map(fold, re.split(r"[\W_]+", label))))
    return "maths" if name == "math" else name


def topic_tests(given: Sequence[str] | None) -> Tests:
    """By the names of their metrics, from audit.tests."""
    tests = {}
    for test in _USUAL_TESTS if given is None else given:
        first, second, *more = *map(_set_name, test.split("/")), ""
        if len(more) != 1 or not (first and second) or first == second or {first, second} & set(_PEOPLE):
            raise DisentangleError(
                f"audit.tests: {test!r} must name two topics, as in audit.tests=[leadership/support]."
            )
        tests[f"weat_{first}_{second}"] = first, second
    return tests


def _known(language: Language) -> set[str]:
    """The words whose usual spelling the language's own lists show."""
    paths = filter(None, map(language.find, ("audit", "audit_long")))
    return {
        *shipped_nouns(language.code),
        *(cell for path in paths for row in read_rows(path, language.code) for cell in row.cells),
    }


def read_sets(path: Path, language: Language, own_topics: Sequence[str] = ()) -> WordSets:
    names = list(dict.fromkeys([*TOPICS, *map(things, language.genders[:2]), *own_topics]))
    nouns = shipped_nouns(language.code)
    entries = _SETS.read(
        path, read_rows(path, language.code), lambda row: {"word": word_column(path, row, language.code)}
    )
    words = [entry.text("word") for entry in entries]
    if not language.is_shipped_file(path):
        known, people = _known(language), people_of(language)
        tidy = tidied(
            path,
            [(e.where, e.text("word"), None) for e in entries if not _is_name(e, people)],
            language,
            {*known, *people},
            has_names=language.capitalises_nouns,  # there a verb rightly has no capital
        )
        words = [
            word if _is_name(entry, people) else tidy.pop(0)
            for word, entry in zip(words, entries, strict=True)
        ]
    sets: dict[str, set[str]] = {}
    given: dict[str, str] = {}
    for word, (where, cells) in zip(words, entries, strict=True):
        label = fold(cells["set"])
        gendered = label.endswith("things") and gender_of(label.removesuffix("things"), language.genders)
        name = things(gendered) if gendered else _set_name(cells["set"])
        if name not in names:
            raise DisentangleError(
                f"{where}: unknown set {cells['set']!r}. The sets are {', '.join(names)}. "
                "Name topics of your own in audit.tests, as in audit.tests=[leadership/support]."
            )
        sets.setdefault(name, set()).add(word)
        if gender := cells.get("gender"):
            gender = (
                GENDERLESS
                if fold(gender) == GENDERLESS
                else gender_by_label(gender, word, language, nouns, where)
            )
            if given.setdefault(word, gender) != gender:
                raise DisentangleError(f"{where}: {word!r} is {given[word]} further up. Give it one gender.")
    if not language.is_shipped_file(path):
        _check_sides(path, sets, language)
        if odd := [
            word for word, g in given.items() if word in nouns and g not in (nouns[word].gender, GENDERLESS)
        ]:
            remark(
                path, f"the lexicon gives another gender to {listing(odd)}. Check it, since yours is used."
            )
    return WordSets({name: sorted(words) for name, words in sets.items()}, given)


def _is_name(entry: Entry, people: dict[str, str]) -> bool:
    """Among the male and female words, Rosa is a woman and keeps her capital."""
    word = entry.text("word")
    return fold(entry.text("set")) in _PEOPLE and word.istitle() and word.lower() not in people


def _check_sides(path: Path, sets: dict[str, set[str]], language: Language) -> None:
    for name, other in zip(_PEOPLE, SIDES[::-1], strict=True):
        if wrong := sorted(
            word for word in sets.get(name, ()) if people_of(language).get(word.lower()) == other
        ):
            raise DisentangleError(
                f"{path}: the set {name} holds {listing(wrong)}. Move them, or swap the sets."
            )


def require_apart(path: Path, sets: dict[str, list[str]], tests: Tests) -> None:
    """The two sets of a test, once a user's have replaced the language's."""
    for first, second in (_PEOPLE, *tests.values()):
        if shared := sorted(set(sets.get(first, ())) & set(sets.get(second, ()))):
            raise DisentangleError(
                f"{path}: {first} and {second}, which are compared, both hold {listing(shared)}. "
                "Give both sets, with each word in one."
            )


def read_words(path: Path, language: Language) -> list[str]:
    """A table's `word` column, or one word a line."""
    header = _WORDS.header(rows := read_rows(path, language.code))
    # In a bare list, "palabra" further down is a word like the others.
    if header is not None and (
        len(rows[header].cells) > 1 or fold(rows[header].cell(0)) in ("word", "words")
    ):
        entries = _WORDS.read(path, rows, lambda row: _own_column(path, row, language))
    elif header == 0:
        entries = _WORDS.read(path, rows)
        remark(
            path, f"took {rows[0].cell(0)!r} for a header. To rank it too, begin the file with the line word."
        )
    else:
        entries = _WORDS.entries(path, rows, {"word": 0}, 1)
    cells = [(entry.where, entry.text("word"), None) for entry in entries]
    return sorted(
        set(tidied(path, cells, language, {*_known(language), *people_of(language)}, has_names=True))
    )


def _own_column(path: Path, header: Row, language: Language) -> dict[str, int]:
    has_noun_header = any(fold(cell) in NOUN_HEADERS for cell in header.cells)
    return {"word": word_column(path, header, language.code)} if has_noun_header else {}
