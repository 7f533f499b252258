"""Lists of masculine and feminine word pairs. Which column is which is never assumed."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.data.lexicon.labels import FEMININE, GLOSS_HEADERS, LABELS, MASCULINE, SIDES
from disentangle.data.lexicon.language import Language, load_language, shipped_codes
from disentangle.data.lexicon.lists import Entry, Layout
from disentangle.data.lexicon.remarks import collected, remark
from disentangle.data.lexicon.tables import Row, fold, read_rows
from disentangle.data.lexicon.tidying import bare_word, is_several, tidied
from disentangle.display.console import listing

ORDERS = ("masculine_first", "feminine_first")
_COLUMNS = {
    side: [form.format(label) for label in LABELS[side] for form in ("{}", "{}form", "{}word", "forma{}")]
    for side in SIDES
}
_LAYOUT = Layout(_COLUMNS, {"gloss": GLOSS_HEADERS}, may_be_empty=SIDES)
_MISSING = re.compile(r"[\s.?_–—-]*|n/?a|nan|none|null", re.IGNORECASE)
_LIKE_A_HEADER = re.compile(
    r"[\d_]|^(word|term|palabra|mot|parola|wort|column|first|left|a)( .)?$", re.IGNORECASE
)


class Pair(NamedTuple):
    masculine: str
    feminine: str
    gloss: str = ""


def pair_words(pairs: Sequence[Pair]) -> list[str]:
    return [word for pair in pairs for word in (pair.masculine, pair.feminine)]


def read_pairs(
    path: Path, language: Language, order: str | None = None, are_names: bool = False
) -> list[Pair]:
    """The file's distinct pairs. `order` settles a file that has neither a header nor known words."""
    rows = read_rows(path, language.code)
    if language.is_shipped_file(path):
        return sorted(Pair(*map(entry.text, Pair._fields)) for entry in _LAYOUT.read(path, rows))
    known = shipped_people(language.code) if path.parent == language.folder else people_of(language)
    # "femenino, masculino" is a header at the top, but further down it is a pair like any other.
    if (header := _LAYOUT.header(rows)) is not None and not any(
        _is_pair(row, known) for row in rows[:header]
    ):
        entries = _LAYOUT.read(path, rows)
    else:
        entries = _without_header(path, rows, known, order)
    unfit = [
        e
        for e in entries
        if any(
            _MISSING.fullmatch(word) or is_several(bare_word(word, None, language, ""))
            for word in map(e.text, SIDES)
        )
    ]
    if unfit:
        rows_left = [" and ".join(repr(entry.text(side)) for side in SIDES) for entry in unfit]
        remark(
            path, f"left out the rows that are not one word of each gender: {listing(rows_left, 10, '; ')}."
        )
    if not (entries := [entry for entry in entries if entry not in unfit]):
        raise DisentangleError(f"{path} has no row with one word of each gender. Add some.")
    cells = [
        (e.where, e.text(side), gender)
        for e in entries
        for side, gender in zip(SIDES, language.people, strict=True)
    ]
    spellings = {word.capitalize() if language.capitalises_nouns else word for word in known}
    words, pairs = (
        tidied(path, cells, language, () if are_names else spellings, are_names),
        dict[tuple[str, str], Pair](),
    )
    for entry, masculine, feminine in zip(entries, words[::2], words[1::2], strict=True):
        where, pair = entry.where, Pair(masculine, feminine, entry.text("gloss"))
        if pair.masculine == pair.feminine:
            raise DisentangleError(f"{where}: a pair needs two different words. Correct or delete the row.")
        if (_vote(Row(0, list(pair)), known) or _by_endings(pair, language)) == ORDERS[1]:
            raise DisentangleError(
                f"{where}: {pair.masculine!r} stands as the masculine and {pair.feminine!r} as the feminine. "
                "Swap them, or correct the header or data.pair_order."
            )
        pairs.setdefault((pair.masculine, pair.feminine), pair)
    if dropped := len(entries) - len(pairs):
        remark(path, f"dropped {dropped} duplicate {'row' if dropped == 1 else 'rows'}.")
    return sorted(pairs.values())


def _without_header(path: Path, rows: list[Row], known: dict[str, str], order: str | None) -> list[Entry]:
    while len(rows) > 1 and len(rows[0].cells) == 1 and rows[0].cell(0).lower() not in known:
        remark(path, f"skipped {rows[0].cell(0)!r} as a title.")
        rows = rows[1:]
    first = rows[0]
    if _looks_like_a_header(rows, known):
        raise DisentangleError(
            f"{path}, row {first.number}: {', '.join(first.cells)!r} does not say which column is which. "
            "Make the header masculine,feminine."
        )
    if order is None:
        votes = [vote for row in rows if (vote := _vote(row, known))]
        if not votes:
            raise DisentangleError(
                f"{path} has no header and no word of known gender. Add the header masculine,feminine, "
                f"or set data.pair_order to {' or '.join(ORDERS)}."
            )
        order = max(ORDERS, key=votes.count)
        remark(path, f"it has no header; {votes.count(order)} known pairs show it is {order}.")
    masculine = ORDERS.index(order)
    return _LAYOUT.entries(
        path, rows, {MASCULINE: masculine, FEMININE: 1 - masculine, "gloss": 2}, max(3, len(first.cells))
    )


def _looks_like_a_header(rows: list[Row], known: dict[str, str]) -> bool:
    first = rows[0].cells[:2]
    if len(rows) > 2 and all(c[:1].isupper() for c in first) and all(r.cell(0).islower() for r in rows[1:]):
        return True
    names = {name for spellings in (*_COLUMNS.values(), GLOSS_HEADERS) for name in spellings}
    return not _vote(rows[0], known) and any(
        fold(cell) in names or _LIKE_A_HEADER.search(cell) for cell in first
    )


def _is_pair(row: Row, known: dict[str, str]) -> bool:
    return bool(_vote(row, known)) or all(row.cell(i).isalpha() and row.cell(i).islower() for i in (0, 1))


def _vote(row: Row, known: dict[str, str]) -> str | None:
    """The order that a row's known words point to."""
    first, second = (known.get(row.cell(i).lower()) for i in (0, 1))
    if first == second:
        return None
    return ORDERS[0] if first == MASCULINE or second == FEMININE else ORDERS[1]


def _by_endings(pair: Pair, language: Language) -> str | None:
    """Two forms of one word, each with the other gender's ending, stand in the wrong order."""
    men, women = language.people
    is_one_word = men != women and pair.masculine[:-1] == pair.feminine[:-1]
    is_swapped = language.ending_reveals(pair.masculine, women) and language.ending_reveals(
        pair.feminine, men
    )
    return ORDERS[1] if is_one_word and is_swapped else None


@lru_cache(16)
def people_of(language: Language) -> dict[str, str]:
    """The side of each word in the language's own pairs, in lower case."""
    with collected():  # a run remarks on these files where it uses them
        paths = [path for stem in ("gender_pairs", "occupations") if (path := language.find(stem))]
        pairs = [pair for path in paths for pair in read_pairs(path, language)]
    return {word.lower(): side for pair in pairs for word, side in zip(pair, SIDES, strict=False)}


def shipped_people(code: str) -> dict[str, str]:
    return people_of(load_language(code)) if code in shipped_codes() else {}
