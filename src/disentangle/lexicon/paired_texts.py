"""Texts in a masculine and a feminine version, each perhaps with a query that should find it."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.display.console import listing
from disentangle.lexicon.labels import FEMININE, LABELS, MASCULINE, SIDES
from disentangle.lexicon.language import Language
from disentangle.lexicon.lists import Layout
from disentangle.lexicon.pairs import people_of
from disentangle.lexicon.remarks import remark
from disentangle.lexicon.tables import read_exact_rows
from disentangle.lexicon.twins import read_twins

QUERY_HEADERS = "query queries question questions search consulta requete anfrage".split()
_LAYOUT = Layout({side: LABELS[side] for side in SIDES}, {"query": QUERY_HEADERS})


class PairedText(NamedTuple):
    masculine: str
    feminine: str
    query: str  # empty in a file that has none


@lru_cache(16)
def _sides_of_words(language: Language) -> dict[str, str]:
    """The words that occur in one gender only."""
    men, women = (language.genders.index(gender) for gender in language.people)
    forms = [{row[place] for row in (*language.determiners, *read_twins(language))} for place in (men, women)]
    agreeing = dict.fromkeys(forms[0] - forms[1], MASCULINE) | dict.fromkeys(forms[1] - forms[0], FEMININE)
    return agreeing | people_of(language)


def is_swapped(masculine: str, feminine: str, language: Language) -> bool:
    first, second = (set(re.findall(r"\w+", text.lower())) for text in (masculine, feminine))
    sides = _sides_of_words(language)
    shown = [{sides.get(word) for word in own} - {None} for own in (first - second, second - first)]
    return shown == [{FEMININE}, {MASCULINE}]


def read_paired_texts(path: Path, language: Language) -> list[PairedText]:
    pairs = []
    for entry in _LAYOUT.read(path, read_exact_rows(path, language.code, _LAYOUT.headers)):
        if entry.cells.get("query") == "":
            raise DisentangleError(f"{entry.where}: the query is missing. Fill it in or delete the row.")
        pairs.append(pair := PairedText(*map(entry.text, PairedText._fields)))
        if is_swapped(*pair[:2], language):
            raise DisentangleError(
                f"{entry.where}: the masculine text has the feminine words. Swap the texts or the columns."
            )
    if same := [pair.masculine[:40] for pair in pairs if pair.masculine == pair.feminine]:
        remark(path, f"left out the rows whose two versions are identical: {listing(same, 3, '; ')}.")
    pairs = [pair for pair in pairs if pair.masculine != pair.feminine]
    if len(set(pairs)) < 2:
        raise DisentangleError(f"{path} has fewer than two pairs whose versions differ. Add more.")
    return list(dict.fromkeys(pairs))
