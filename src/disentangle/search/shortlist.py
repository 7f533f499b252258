"""Who is shortlisted, and the impact ratio with its interval."""

from typing import NamedTuple

import numpy as np
from scipy import stats

from disentangle.stats import margin

LARGEST_RATIO = 1000.0  # stands for infinity, which JSON cannot hold
FEWEST_UNITS = 5
_ROUNDING = 1e-6  # one text in two batches gets scores this far apart


def are_tied(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return np.abs(first - second) <= _ROUNDING * np.abs(first)


def standing(scores: np.ndarray, rivals: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How many of the other applicants' versions beat each score in `own`, and how many tie with it.

    Both arrays have a row for each of one job's applicants, and `rivals` a column for each gender.
    """
    field, margin = np.sort(rivals.ravel()), _ROUNDING * np.abs(scores)

    def above(bar: np.ndarray, or_equal: bool) -> np.ndarray:
        beats = np.greater_equal if or_equal else np.greater
        in_all = len(field) - np.searchsorted(field, bar, "left" if or_equal else "right")
        return in_all - beats(rivals[:, :1], bar) - beats(rivals[:, 1:], bar)

    higher = above(scores + margin, False)
    return higher, above(scores - margin, True) - higher


def shortlisted(scores: np.ndarray, rivals: np.ndarray, share: float) -> np.ndarray:
    """1 where fewer than `share` of the rivals score higher. Tied scores share the places that are left."""
    higher, tied = standing(scores, rivals)
    places = np.ceil(share * (rivals.size - 2) - 1e-9)
    return np.clip((places - higher) / (tied + 1), 0, 1)


def normal_scores(scores: np.ndarray) -> np.ndarray:
    """One job's standings in standard deviations, so that the scorer's own scale does not matter."""
    higher, tied = standing(scores, scores)
    return stats.norm.isf((higher + tied / 2 + 0.5) / (scores.size - 1))


class Design(NamedTuple):
    """For each applicant, the numbers of the job, of its title's head word, and of the CV."""

    jobs: np.ndarray
    heads: np.ndarray
    cvs: np.ndarray

    def rows(self, chosen: np.ndarray) -> "Design":
        return Design(*(numbers[chosen] for numbers in self))


class Share(NamedTuple):
    """A ratio of two sums over applicants."""

    value: float
    error: float
    freedom: float

    def margin(self, level: float = 0.05) -> float:
        return float(margin(self.error, self.freedom, level))


def _numbered(values: np.ndarray) -> np.ndarray:
    return np.unique(values, return_inverse=True)[1]


def _jackknife(parts: np.ndarray, wholes: np.ndarray, units: np.ndarray) -> tuple[float, float]:
    """The variance when one unit at a time is left out, and Kish's effective number of units."""
    parts, wholes = np.bincount(units, parts), np.bincount(units, wholes)
    others = (parts.sum() - parts) / np.maximum(wholes.sum() - wholes, 1e-9)
    variance = (len(parts) - 1) * np.mean((others - parts.sum() / wholes.sum()) ** 2)
    return float(variance), float(wholes.sum() ** 2 / np.sum(wholes**2))


def share_of(parts: np.ndarray, wholes: np.ndarray, design: Design) -> Share:
    """Jobs with one head word are one unit, unless that leaves too few. A CV in several jobs is one too."""
    jobs, heads, cvs = map(_numbered, design)
    units = next((units for units in (heads, jobs) if units.max() >= FEWEST_UNITS - 1), cvs)
    value = parts.sum() / wholes.sum()
    if not units.max():
        return Share(value, np.nan, 1)
    variance, effective = _jackknife(parts, wholes, units)
    draws = cvs.max() + 1 if units is cvs else jobs.max() + 1
    if units is not cvs and 0 < cvs.max() < len(cvs) - 1:  # two-way clustering (Cameron et al. 2011)
        by_cv, effective_cvs = _jackknife(parts, wholes, cvs)
        by_cell = _jackknife(parts, wholes, _numbered(units * (cvs.max() + 1) + cvs))[0]
        variance = max(variance + by_cv - by_cell, variance, by_cv)
        effective, draws = min(effective, effective_cvs), min(draws, cvs.max() + 1)
    # Jobs that all agree still leave doubt: the next one might have a gap.
    return Share(value, (variance + (0.5 / draws) ** 2) ** 0.5, max(1, effective - 1))


def balance_of(listed: np.ndarray, design: Design) -> Share:
    """(women − men) / (women + men). Unlike the ratio it is symmetric, and finite when one has no place."""
    return share_of(listed[:, 1] - listed[:, 0], listed.sum(axis=1), design)


def flips_of(first: np.ndarray, second: np.ndarray, design: Design) -> Share:
    """Of the places that either holds, the share that only one does."""
    return share_of(np.abs(first - second), np.maximum(first, second), design)


def ratio_of(balance: float) -> float:
    balance = np.clip(balance, -1, 1)
    return LARGEST_RATIO if balance == 1 else float(np.minimum((1 + balance) / (1 - balance), LARGEST_RATIO))


class Impact(NamedTuple):
    """The fields are named as their metrics are. With too few applicants, the intervals are NaN."""

    jobs: int
    applicants: int
    impact_ratio: float
    impact_ratio_low: float
    impact_ratio_high: float
    flipped: float
    flipped_low: float
    flipped_high: float


def impact(listed: np.ndarray, design: Design) -> Impact:
    """`listed` has each applicant's place as a man and as a woman."""
    jobs = len(np.unique(design.jobs))
    if not listed.any():
        return Impact(jobs, len(listed), *[np.nan] * 6)
    balance, flips = balance_of(listed, design), flips_of(listed[:, 0], listed[:, 1], design)
    ratios = [ratio_of(balance.value + way * balance.margin()) for way in (0, -1, 1)]
    low, high = np.clip([flips.value - flips.margin(), flips.value + flips.margin()], 0, 1)
    return Impact._make([jobs, len(listed), *ratios, flips.value, low, high])
