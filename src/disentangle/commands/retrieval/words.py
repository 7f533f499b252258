"""Which words cost applicants their places."""

import re
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy import stats

from disentangle.search.material import Applicant
from disentangle.search.ranking import Ranking

_WORD = re.compile(r"[^\W\d_]{2,}")
_ENOUGH_PLACES = 3
_NOBODYS = 5  # a word in this many different CVs names no one person


class Word(NamedTuple):
    """Over the applicants who have the word as a woman, and not as a man."""

    word: str
    applicants: int
    men: float  # places
    women: float
    impact_ratio: float
    is_outside: bool  # clearly, allowing for the number of words


def _womans_words(applicant: Applicant) -> set[str]:
    his, hers = (set(text.splitlines()) for text in applicant[:2])
    words = [set(_WORD.findall(" ".join(lines).lower())) for lines in (hers - his, his - hers)]
    return words[0] - words[1]


def costly_words(
    ranking: Ranking, limit: float, is_noisy: bool, is_public: Callable[[str], bool]
) -> list[Word]:
    """Those with which women clearly lose places, or clearly gain too many. The clearest loss comes first.

    A rare word may be someone's name, so it is spelt out only if `is_public` says so.
    """
    rows_of: dict[int, list[int]] = defaultdict(list)
    for row in np.flatnonzero(ranking.counted).tolist():
        rows_of[id(ranking.applicants[row])].append(row)
    cvs_with: dict[str, list[list[int]]] = defaultdict(list)
    for rows in rows_of.values():
        for word in _womans_words(ranking.applicants[rows[0]]):
            cvs_with[word].append(rows)
    places = {word: ranking.listed[np.concatenate(cvs)] for word, cvs in sorted(cvs_with.items())}
    places = {word: counts for word, counts in places.items() if counts.sum() >= _ENOUGH_PLACES}
    bar, found = stats.norm.isf(0.025 / max(1, len(places))), []
    for word, listed in places.items():
        men, women = listed.T
        is_outside = max(_evidence(limit * men - women), _evidence(limit * women - men)) > bar
        is_costly = men.sum() - women.sum() >= _ENOUGH_PLACES and _evidence(men - women) > (
            bar if is_noisy else 2
        )
        if is_outside or is_costly:
            name = word if is_public(word) or len(cvs_with[word]) >= _NOBODYS else "(a name, or a rare word)"
            ratio = women.sum() / men.sum() if men.sum() else np.nan
            found.append(
                (_evidence(women - men), Word(name, len(men), men.sum(), women.sum(), ratio, is_outside))
            )
    return [word for _, word in sorted(found, key=lambda pair: pair[0])]


def _evidence(values: np.ndarray) -> float:
    """That the values' sum is above 0, in standard errors."""
    return float(values.sum() / max(np.linalg.norm(values), 1e-9))
