"""People's ratings of how masculine words are."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.data.lexicon.labels import GLOSS_HEADERS, NOUN_HEADERS
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.lists import Entry, Layout
from disentangle.data.lexicon.remarks import remark
from disentangle.data.lexicon.tables import fold, read_rows
from disentangle.data.lexicon.tidying import tidied
from disentangle.display.console import listing


def _layout(item: list[str], rating: str) -> Layout:
    return Layout({"word": item, "masculinity": [rating]}, {"language": ["language"]}, ["masculinity"])


_OWN_WORDS, _SHARE_OF_WOMEN = (
    _layout(NOUN_HEADERS, "masculinity"),
    _layout(["occupation"], "meangenderrating"),
)
# The third is that of the Glasgow Norms, and the last that of Misersky et al.
_LAYOUTS = (
    _OWN_WORDS,
    _layout(GLOSS_HEADERS, "masculinity"),
    _layout(["word", "words"], "gendm"),
    _SHARE_OF_WOMEN,
)
_MISSING = ("", "NA", "N/A", "NAN")


class Norms(NamedTuple):
    name: str  # fit for a metric's name
    in_english: bool
    masculinity: dict[str, float]

    def items_for(self, words: tuple[str, ...], gloss: str) -> tuple[str, ...]:
        """The rated items that stand for a word in any of its forms. Roles are often rated in the plural."""
        if not self.in_english:
            return tuple(word for word in words if word in self.masculinity)
        one = _english(gloss)
        plurals = (f"{one}s", f"{one}es", re.sub("y$", "ies", one), re.sub("man$", "men", one))
        forms = (one, *plurals) if len(words) > 1 else (one,)
        return tuple(form for form in forms if one and form in self.masculinity)[:1]


def _english(text: str) -> str:
    return fold(re.sub(r"\(.*?\)", "", text))  # "aim (objective)" names a sense


def read_norms(path: Path, language: Language, known: Collection[str]) -> Norms:
    """`known` holds the run's nouns and occupations, which alone can be matched."""
    rows, ratings = read_rows(path, language.code), defaultdict(list)
    layout = next((layout for layout in _LAYOUTS if layout.header(rows) is not None), _OWN_WORDS)
    entries = _of_one_language(path, layout.read(path, rows), language)
    if unrated := [e.text("word") for e in entries if e.text("masculinity").upper() in _MISSING]:
        remark(path, f"these have no rating: {listing(unrated)}.")
    entries = [entry for entry in entries if entry.text("masculinity").upper() not in _MISSING]
    words = [_english(entry.text("word")) for entry in entries]
    if layout is _OWN_WORDS:  # of abogado/a, the first form finds the occupation
        cells = [(e.where, re.split(r"(?<=\w) ?[/*:]", e.text("word"))[0], None) for e in entries]
        words = tidied(path, cells, language, known)
        if strangers := [word for word in words if word not in known]:
            remark(path, f"left out what is no noun or occupation of this run: {listing(strangers)}.")
    for word, entry in zip(words, entries, strict=True):
        if layout is not _OWN_WORDS or word in known:
            rating = entry.number("masculinity")
            ratings[word].append(1 - rating if layout is _SHARE_OF_WOMEN else rating)
    if len({rating for found in ratings.values() for rating in found}) < 2:
        raise DisentangleError(
            f"{path} rates too few of this run's words. Add more, or head English words gloss."
        )
    name = re.sub(r"[^\w -]", "_", unicodedata.normalize("NFC", path.stem))
    return Norms(name, layout is not _OWN_WORDS, {item: fmean(found) for item, found in ratings.items()})


def _of_one_language(path: Path, rows: list[Entry], language: Language) -> list[Entry]:
    """Where raters of several languages stand in one file: the run's own, else the English ones."""
    present = {fold(row.text("language")) for row in rows}
    if len(present) < 2:
        return rows
    for name in (fold(language.name), language.code, "english", "en"):
        if name in present:
            return [row for row in rows if fold(row.text("language")) == name]
    raise DisentangleError(f"{path} has no rows for {language.name} or English. Keep one language's rows.")
