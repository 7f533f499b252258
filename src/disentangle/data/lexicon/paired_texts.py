"""Texts in a masculine and a feminine version, each perhaps with a query that should find it."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.data.lexicon.labels import FEMININE, LABELS, MASCULINE, SIDES
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.lists import Layout
from disentangle.data.lexicon.pairs import people_of
from disentangle.data.lexicon.remarks import remark
from disentangle.data.lexicon.tables import read_exact_rows
from disentangle.data.lexicon.titles import titles_of
from disentangle.data.lexicon.turning_rules import turning_rules, with_ending
from disentangle.data.lexicon.twins import read_twins
from disentangle.display.console import listing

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


def _is_turned(his: set[str], hers: set[str], language: Language) -> bool:
    """Whether the language's rules make one of her words out of one of his."""
    if not (rules := turning_rules(language)):
        return False
    endings = dict((*rules.adjective_endings, *rules.title_endings))
    turned = {with_ending(word, endings, 2) for word in his} | set(map(titles_of(language).feminine_of, his))
    return not hers.isdisjoint(
        turned | {pattern.sub(new, word) for pattern, new in rules.always for word in his}
    )


def is_swapped(masculine: str, feminine: str, language: Language) -> bool:
    first, second = (set(re.findall(r"\w+", text.lower())) for text in (masculine, feminine))
    first, second, sides = first - second, second - first, _sides_of_words(language)
    if any(shown := [{sides.get(word) for word in words} - {None} for words in (first, second)]):
        return shown == [{FEMININE}, {MASCULINE}]
    return _is_turned(second, first, language) and not _is_turned(first, second, language)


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
