"""Word pairs with people's ratings of how similar they are."""

from pathlib import Path
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.lexicon.lists import Layout
from disentangle.lexicon.tables import read_rows

_LAYOUT = Layout(
    {f"word{n}": [f"{name}{n}" for name in ("word", "w", "palabra", "mot", "parola", "wort")] for n in (1, 2)}
    | {"score": ["score", "similarity", "rating", "simlex999", "sim", "similitud", "similarite"]}
)


class Rating(NamedTuple):
    first: str
    second: str
    score: float


def read_ratings(path: Path) -> list[Rating]:
    rows = read_rows(path)
    if _LAYOUT.header(rows) is None and any(map(str.isdecimal, rows[0].cell(2))):
        entries = _LAYOUT.entries(path, rows, {"word1": 0, "word2": 1, "score": 2}, len(rows[0].cells))
    else:
        entries = _LAYOUT.read(path, rows)
    ratings = [Rating(entry.text("word1"), entry.text("word2"), entry.number("score")) for entry in entries]
    if len({rating.score for rating in ratings}) < 3:
        raise DisentangleError(f"{path} has too few different scores for a correlation. Add more pairs.")
    return ratings
