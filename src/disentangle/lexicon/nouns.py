"""Lists of inanimate nouns, and seeded samples of them."""

import logging
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import seeded_rank
from disentangle.lexicon.labels import GENDER_HEADERS, GLOSS_HEADERS, NOUN_HEADERS, gender_of, require_gender
from disentangle.lexicon.language import Language
from disentangle.lexicon.tables import Row, body, find_header, fold, read_rows

log = logging.getLogger(__name__)

_COLUMNS = {
    "noun": NOUN_HEADERS,
    "gender": GENDER_HEADERS,
    "gloss": GLOSS_HEADERS,
    "homograph": ["homograph"],
}


class Noun(NamedTuple):
    word: str
    gender: str
    gloss: str = ""
    homograph: bool | None = None  # whether it is also a verb form or an adjective; None if unknown


def read_nouns(path: Path, language: Language) -> list[Noun]:
    """The file's distinct (word, gender) entries, sorted."""
    genders = language.genders
    rows, columns = _body_and_columns(path, read_rows(path), genders)
    nouns: dict[tuple[str, str], Noun] = {}
    for row in rows:
        where, word = f"{path}, row {row.number}", row.cell(columns["noun"])
        if not any(character.isalnum() for character in word):
            raise DisentangleError(f"{where}: the noun is missing. Fill it in or delete the row.")
        gender = require_gender(row.cell(columns["gender"]), genders, where)
        homograph = {"yes": True, "no": False}.get(fold(row.cell(columns.get("homograph"))))
        nouns.setdefault((word, gender), Noun(word, gender, row.cell(columns.get("gloss")), homograph))
    if dropped := len(rows) - len(nouns):
        log.warning(f"{path}: dropped {dropped} duplicate {'row' if dropped == 1 else 'rows'}.")
    for gender in genders[:2]:
        if all(noun.gender != gender for noun in nouns.values()):
            raise DisentangleError(f"{path}: none of its {len(rows)} rows is a {gender} noun. Add some.")
    return [nouns[key] for key in sorted(nouns)]


def _body_and_columns(
    path: Path, rows: list[Row], genders: Sequence[str]
) -> tuple[list[Row], dict[str, int]]:
    if header := find_header(rows, _COLUMNS, ["noun", "gender"]):
        return body(rows, header[0]), header[1]
    first = next((row for row in rows if len(row.cells) > 1), rows[0])
    if first is rows[0] and gender_of(first.cell(1), genders):
        return rows, {"noun": 0, "gender": 1, "gloss": 2}
    absent = "gender" if find_header(rows, _COLUMNS, ["noun"]) else "noun"
    raise DisentangleError(
        f"{path}, row {first.number}: no {absent} column among {', '.join(first.cells)[:200]!r}. "
        "Start the list with the header noun,gender."
    )


def balanced_sample(nouns: Sequence[Noun], size: int | None, seed: int) -> list[Noun]:
    """Equally many of each gender, `size` in all if there are enough. A larger sample holds every smaller."""
    counts = Counter(noun.gender for noun in nouns)
    if not counts:
        return []
    quota = min(counts.values()) if size is None else min(*counts.values(), size // len(counts))
    taken: Counter[str] = Counter()
    sample = []
    for noun in sorted(nouns, key=lambda noun: seeded_rank(seed, noun.word)):
        taken[noun.gender] += 1
        if taken[noun.gender] <= quota:
            sample.append(noun)
    return sorted(sample, key=lambda noun: noun[:2])


def require_enough(
    nouns: Sequence[Noun], genders: Sequence[str], folds: int, source: str, remedy: str
) -> None:
    counts = Counter(noun.gender for noun in nouns)
    for gender in genders:
        if counts[gender] < folds:
            raise DisentangleError(
                f"{source} gives {counts[gender]} {gender} nouns, too few for {folds} folds. {remedy}."
            )
