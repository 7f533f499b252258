"""Lists of masculine and feminine word pairs. Which column is which is never assumed."""

import logging
import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.lexicon.labels import FEMININE, GLOSS_HEADERS, LABELS, MASCULINE, SIDES
from disentangle.lexicon.language import Language
from disentangle.lexicon.lists import Entry, Layout
from disentangle.lexicon.tables import Row, fold, read_rows
from disentangle.lexicon.tidying import bare_word

log = logging.getLogger(__name__)

ORDERS = ("masculine_first", "feminine_first")
_COLUMNS = {
    side: [form.format(label) for label in LABELS[side] for form in ("{}", "{}form", "{}word", "forma{}")]
    for side in SIDES
}
_LAYOUT = Layout(_COLUMNS, {"gloss": GLOSS_HEADERS})
_LIKE_A_HEADER = re.compile(
    r"[\d_]|^(word|term|palabra|mot|parola|wort|column|first|left|a)( .)?$", re.IGNORECASE
)


class Pair(NamedTuple):
    masculine: str
    feminine: str
    gloss: str = ""


def pair_words(pairs: Sequence[Pair]) -> list[str]:
    return [word for pair in pairs for word in (pair.masculine, pair.feminine)]


def read_pairs(path: Path, language: Language, order: str | None = None) -> list[Pair]:
    """The file's distinct pairs. `order` settles a file that has neither a header nor known words."""
    rows = read_rows(path)
    known = {} if path.parent == language.folder else _known_words(language)
    # "femenino, masculino" is a header at the top, but further down it is a pair like any other.
    if (header := _LAYOUT.header(rows)) is not None and not any(
        _is_pair(row, known) for row in rows[:header]
    ):
        entries = _LAYOUT.read(path, rows)
    else:
        entries = _without_header(path, rows, known, order)
    pairs: dict[tuple[str, str], Pair] = {}
    for entry in entries:
        where, pair = entry.where, Pair(*map(entry.text, Pair._fields))
        if not language.is_shipped_file(path):
            given, sides = pair, SIDES if set(SIDES) <= set(language.genders) else (None, None)
            masculine, feminine = (
                bare_word(w, side, language, where) for w, side in zip(pair, sides, strict=False)
            )
            if (pair := Pair(masculine, feminine, pair.gloss)) != given:
                log.warning(f"{path}: its words are read without their articles and remarks.")
        if pair.masculine == pair.feminine:
            raise DisentangleError(f"{where}: a pair needs two different words. Correct or delete the row.")
        if _vote(Row(0, list(pair)), known) == ORDERS[1]:
            raise DisentangleError(
                f"{where}: {pair.masculine!r} stands as the masculine and {pair.feminine!r} as the feminine. "
                "Swap them, or correct the header or data.pair_order."
            )
        pairs.setdefault((pair.masculine, pair.feminine), pair)
    if dropped := len(entries) - len(pairs):
        log.warning(f"{path}: dropped {dropped} duplicate {'row' if dropped == 1 else 'rows'}.")
    return sorted(pairs.values())


def _without_header(path: Path, rows: list[Row], known: dict[str, str], order: str | None) -> list[Entry]:
    while len(rows) > 1 and len(rows[0].cells) == 1 and rows[0].cell(0).lower() not in known:
        log.warning(f"{path}, row {rows[0].number}: skipped {rows[0].cell(0)!r} as a title.")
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
        log.warning(f"{path} has no header; {votes.count(order)} known pairs show it is {order}.")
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


@lru_cache(16)
def _known_words(language: Language) -> dict[str, str]:
    paths = [path for stem in ("gender_pairs", "occupations") if (path := language.find(stem))]
    pairs = [pair for path in paths for pair in read_pairs(path, language)]
    return {
        word.lower(): gender
        for pair in pairs
        for word, gender in zip(pair, (MASCULINE, FEMININE), strict=False)
    }
