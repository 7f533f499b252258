"""Association tests on word vectors. docs/audit.md gives the formulas."""

import math
from collections.abc import Iterator
from itertools import combinations, islice
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from disentangle.commands.audit.inference import contrast
from disentangle.method.linalg import EPSILON, unit

_CHUNK = 10_000
_TIE = 1e-12  # the observed split must count as at least as extreme as itself


class Finding(NamedTuple):
    statistic: float
    effect_size: float
    p_value: float
    difference: float  # the effect size's numerator


def attribute_terms(male: np.ndarray, female: np.ndarray) -> np.ndarray:
    """(pairs, dim) male − female differences. A word's association is its mean product with them.

    Words are paired with their likest, so the order of a list does not matter. The shorter list is filled
    up with its own mean.
    """
    size = max(len(male), len(female))
    male, female = (
        np.vstack([rows, np.tile(rows.mean(axis=0), (size - len(rows), 1))])
        for rows in (unit(male), unit(female))
    )
    return male - female[linear_sum_assignment(male @ female.T, maximize=True)[1]]


def weat(x: np.ndarray, y: np.ndarray, permutations: int, seed: int) -> Finding:
    """Whether the associations `x` are higher than `y` (Caliskan et al. 2017). One-sided."""
    both, splits = np.concatenate([x, y]), math.comb(len(x) + len(y), len(x))
    if splits <= permutations:
        choices = combinations(range(len(both)), len(x))
        sums = [both[np.array(list(islice(choices, size)))].sum(axis=1) for size in _chunks(splits)]
    else:
        generator = np.random.default_rng(seed)
        sums = [
            generator.permuted(np.tile(both, (size, 1)), axis=1)[:, : len(x)].sum(axis=1)
            for size in _chunks(permutations)
        ]
    effect = (x.mean() - y.mean()) / max(both.std(ddof=1), EPSILON)
    p_value = _p_value(np.concatenate(sums), x.sum(), splits <= permutations)
    return Finding(x.sum() - y.sum(), effect, p_value, x.mean() - y.mean())


def mweat(masculine: np.ndarray, feminine: np.ndarray) -> Finding:
    """Whether one form of the occupations is tied to its gender more than the other (Zhou et al. 2019).

    The arguments are (occupations, attribute pairs) associations. Noise in the attribute words shifts all
    occupations together, so the null must draw those anew as well.
    """
    asymmetries = masculine + feminine
    observed = abs(abs(masculine.mean(axis=1).sum()) - abs(feminine.mean(axis=1).sum()))
    effect = observed / len(masculine) / max(asymmetries.mean(axis=1).std(ddof=1), EPSILON)
    p_value = contrast([asymmetries]).p_value if asymmetries.shape[1] > 1 else 1.0
    return Finding(observed, effect, p_value, observed / len(masculine))


def _chunks(total: int) -> Iterator[int]:
    return (min(_CHUNK, total - start) for start in range(0, total, _CHUNK))


def _p_value(null: np.ndarray, observed: float, is_exact: bool) -> float:
    extra = 0 if is_exact else 1  # a sample must count the observed arrangement too
    return float((np.sum(null >= observed - _TIE) + extra) / (len(null) + extra))
