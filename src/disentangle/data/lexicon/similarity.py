"""Word pairs with people's ratings of how similar they are."""

from pathlib import Path
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.lists import Layout
from disentangle.data.lexicon.nouns import shipped_nouns
from disentangle.data.lexicon.tables import read_rows
from disentangle.data.lexicon.tidying import tidied

_LAYOUT = Layout(
    {f"word{n}": [f"{name}{n}" for name in ("word", "w", "palabra", "mot", "parola", "wort")] for n in (1, 2)}
    | {"score": ["score", "similarity", "rating", "simlex999", "sim", "similitud", "similarite"]}
)


class Rating(NamedTuple):
    first: str
    second: str
    score: float


def read_ratings(path: Path, language: Language) -> list[Rating]:
    rows = read_rows(path, language.code)
    if _LAYOUT.header(rows) is None and any(map(str.isdecimal, rows[0].cell(2))):
        entries = _LAYOUT.entries(path, rows, {"word1": 0, "word2": 1, "score": 2}, len(rows[0].cells))
    else:
        entries = _LAYOUT.read(path, rows)
    cells = [(entry.where, entry.text(column), None) for entry in entries for column in ("word1", "word2")]
    words = tidied(path, cells, language, shipped_nouns(language.code))
    ratings = list(map(Rating, words[::2], words[1::2], (entry.number("score") for entry in entries)))
    if len({rating.score for rating in ratings}) < 3:
        raise DisentangleError(f"{path} has too few different scores for a correlation. Add more pairs.")
    return ratings
