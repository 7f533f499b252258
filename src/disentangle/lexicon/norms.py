"""People's ratings of how masculine words are."""

import re
import unicodedata
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.lexicon.labels import GLOSS_HEADERS, NOUN_HEADERS
from disentangle.lexicon.language import Language
from disentangle.lexicon.lists import Entry, Layout
from disentangle.lexicon.tables import fold, read_rows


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


class Norms(NamedTuple):
    name: str  # fit for a metric's name
    in_english: bool
    masculinity: dict[str, float]

    def item_for(self, words: tuple[str, ...], gloss: str) -> str | None:
        """The rated item that stands for a word in any of its forms. Roles are often rated in the plural."""
        if not self.in_english:
            return next((word for word in words if word in self.masculinity), None)
        one = _english(gloss)
        plurals = (f"{one}s", f"{one}es", re.sub("y$", "ies", one), re.sub("man$", "men", one))
        forms = (one, *plurals) if len(words) > 1 else (one,)
        return next((form for form in forms if one and form in self.masculinity), None)


def _english(text: str) -> str:
    return fold(re.sub(r"\(.*?\)", "", text))  # "aim (objective)" names a sense


def read_norms(path: Path, language: Language) -> Norms:
    rows, ratings = read_rows(path), defaultdict(list)
    layout = next((layout for layout in _LAYOUTS if layout.header(rows) is not None), _OWN_WORDS)
    for entry in _of_one_language(path, layout.read(path, rows), language):
        if entry.text("masculinity").upper() not in ("", "NA", "N/A", "NAN"):
            word, rating = entry.text("word"), entry.number("masculinity")
            ratings[word if layout is _OWN_WORDS else _english(word)].append(
                1 - rating if layout is _SHARE_OF_WOMEN else rating
            )
    if len({rating for found in ratings.values() for rating in found}) < 2:
        raise DisentangleError(f"{path} has too few different ratings for a correlation. Add more.")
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
