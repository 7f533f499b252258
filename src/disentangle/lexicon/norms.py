"""People's ratings of how masculine words are."""

import math
import re
import unicodedata
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.lexicon.labels import GLOSS_HEADERS, NOUN_HEADERS
from disentangle.lexicon.language import Language
from disentangle.lexicon.tables import Row, body, find_header, fold, read_rows


class _Layout(NamedTuple):
    item: list[str]  # the spellings of its two headers
    rating: list[str]
    in_english: bool
    is_share_of_women: bool = False


_LAYOUTS = (
    _Layout(NOUN_HEADERS, ["masculinity"], in_english=False),
    _Layout(GLOSS_HEADERS, ["masculinity"], in_english=True),
    _Layout(["word", "words"], ["gendm"], in_english=True),  # the Glasgow Norms
    _Layout(["occupation"], ["meangenderrating"], in_english=True, is_share_of_women=True),  # Misersky et al.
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
    rows = read_rows(path)
    for layout in _LAYOUTS:
        names = {"item": layout.item, "rating": layout.rating, "language": ["language"]}
        if header := find_header(rows, names, ["item", "rating"]):
            break
    else:
        raise DisentangleError(
            f"{path}, row {rows[0].number}: it needs the column masculinity, and either word or gloss."
        )
    columns, width, ratings = header[1], len(rows[header[0]].cells), defaultdict(list)
    for row in _of_one_language(path, body(rows, header[0]), columns.get("language"), language):
        item, text = row.cell(columns["item"]), row.cell(columns["rating"])
        if text.upper() in ("", "NA", "N/A", "NAN"):
            continue
        try:
            rating = float(text.replace(",", ".").replace("−", "-"))
        except ValueError:
            rating = math.nan
        if not item or not math.isfinite(rating) or len(row.cells) > width:
            raise DisentangleError(
                f"{path}, row {row.number}: expected a word and a number. Correct the row."
            )
        ratings[_english(item) if layout.in_english else item].append(
            1 - rating if layout.is_share_of_women else rating
        )
    if len({rating for found in ratings.values() for rating in found}) < 2:
        raise DisentangleError(f"{path} has too few different ratings for a correlation. Add more.")
    name = re.sub(r"[^\w -]", "_", unicodedata.normalize("NFC", path.stem))
    return Norms(name, layout.in_english, {item: fmean(found) for item, found in ratings.items()})


def _of_one_language(path: Path, rows: list[Row], column: int | None, language: Language) -> list[Row]:
    """Where raters of several languages stand in one file: the run's own, else the English ones."""
    present = {fold(row.cell(column)) for row in rows}
    if len(present) < 2:
        return rows
    for name in (fold(language.name), language.code, "english", "en"):
        if name in present:
            return [row for row in rows if fold(row.cell(column)) == name]
    raise DisentangleError(f"{path} has no rows for {language.name} or English. Keep one language's rows.")
