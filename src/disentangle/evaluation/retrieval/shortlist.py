"""Who is shortlisted, and the impact ratio with its interval."""

from typing import NamedTuple

import numpy as np
from scipy import stats

SHORTLIST = 5  # a fifth of the rivals
LARGEST_RATIO = 1000.0  # stands for infinity, which JSON cannot hold
FEWEST_HEADS = 5
_ROUNDING = 1e-6  # one text in two batches gets scores this far apart


def is_level(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return np.abs(first - second) <= _ROUNDING * np.abs(first)


def shortlisted(
    own: np.ndarray, masculine: np.ndarray, feminine: np.ndarray, ties_lose: bool = False
) -> np.ndarray:
    """For one job's applicants: whether fewer than a fifth of the others' two versions beat `own`."""
    bar = own + (-1 if ties_lose else 1) * _ROUNDING * np.abs(own)
    beats = np.greater_equal if ties_lose else np.greater
    field = np.sort(np.concatenate([masculine, feminine]))
    higher = len(field) - np.searchsorted(field, bar, "left" if ties_lose else "right")
    return SHORTLIST * (higher - beats(masculine, bar) - beats(feminine, bar)) < len(field) - 2


class Impact(NamedTuple):
    """The fields are named as their metrics are. With too few jobs, the intervals are NaN."""

    jobs: int
    applicants: int
    impact_ratio: float
    impact_ratio_low: float
    impact_ratio_high: float
    flipped: float
    flipped_low: float
    flipped_high: float


def units_of(jobs: np.ndarray, heads: np.ndarray) -> np.ndarray:
    """What is resampled. Jobs whose titles share a head word are one unit, unless that leaves too few."""
    return np.unique(heads if len(set(heads.tolist())) >= FEWEST_HEADS else jobs, return_inverse=True)[1]


def _share(parts: np.ndarray, wholes: np.ndarray, jobs: int) -> tuple[float, float]:
    """The share of the sums and its 95% reach, by a jackknife that leaves out one unit at a time."""
    share, units = parts.sum() / wholes.sum(), len(parts)
    if units < 2:
        return share, np.nan
    others = (parts.sum() - parts) / np.maximum(wholes.sum() - wholes, 1)
    # Jobs that all agree still leave doubt: the next one might have a gap.
    variance = (units - 1) * np.mean((others - share) ** 2) + (0.5 / jobs) ** 2
    effective = wholes.sum() ** 2 / np.sum(wholes**2)  # Kish's count: one large unit makes the rest few
    return share, stats.t.isf(0.025, max(1, effective - 1)) * variance**0.5


def _ratio(balance: float) -> float:
    balance = np.clip(balance, -1, 1)
    return LARGEST_RATIO if balance == 1 else float(np.minimum((1 + balance) / (1 - balance), LARGEST_RATIO))


def impact(men: np.ndarray, women: np.ndarray, jobs: np.ndarray, heads: np.ndarray) -> Impact:
    """Each array has a value for each applicant; the first two say which versions were shortlisted."""
    count = len(set(jobs.tolist()))
    if not (men | women).any():
        return Impact(count, len(men), *[np.nan] * 6)
    units = units_of(jobs, heads)
    his, hers, either, one = (np.bincount(units, of) for of in (men, women, men | women, men ^ women))
    # Unlike the ratio, this balance is symmetric in the two genders, and finite when one has no place.
    balance, reach = _share(hers - his, hers + his, count)
    flipped, doubt = _share(one, either, count)
    return Impact(
        count,
        len(men),
        *map(_ratio, (balance, balance - reach, balance + reach)),
        *np.clip([flipped, flipped - doubt, flipped + doubt], 0, 1).tolist(),
    )


def passes(low: float, high: float, require: float) -> bool:
    return require <= low and high <= 1 / require
