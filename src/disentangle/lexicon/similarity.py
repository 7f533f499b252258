"""Word pairs with people's ratings of how similar they are."""

import math
from pathlib import Path
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.lexicon.tables import body, find_header, read_rows

_COLUMNS = {
    "first": ["word1", "w1", "palabra1", "mot1", "parola1", "wort1"],
    "second": ["word2", "w2", "palabra2", "mot2", "parola2", "wort2"],
    "score": ["score", "similarity", "rating", "simlex999", "sim", "similitud", "similarite"],
}


class Rating(NamedTuple):
    first: str
    second: str
    score: float


def read_ratings(path: Path) -> list[Rating]:
    rows, columns = read_rows(path), {"first": 0, "second": 1, "score": 2}
    width = len(rows[0].cells)
    if header := find_header(rows, _COLUMNS, _COLUMNS):
        rows, columns, width = body(rows, header[0]), header[1], len(rows[header[0]].cells)
    ratings = []
    for row in rows:
        first, second, text = (row.cell(columns[name]) for name in _COLUMNS)
        try:
            score = float(text.replace(",", "."))
        except ValueError:
            score = math.nan
        # An extra cell is what an unquoted decimal comma leaves.
        overflows = len(row.cells) > width and row.cells[-1].isdecimal()
        if not (first and second and math.isfinite(score)) or overflows:
            raise DisentangleError(
                f"{path}, row {row.number}: expected two words and a number. Use "
                "the columns word1, word2, score."
            )
        ratings.append(Rating(first, second, score))
    if len({rating.score for rating in ratings}) < 3:
        raise DisentangleError(f"{path} has too few different scores for a correlation. Add more pairs.")
    return ratings
