"""Association tests on word vectors. docs/audit.md gives the formulas."""

import math
from collections.abc import Iterator
from itertools import combinations, islice
from typing import NamedTuple

import numpy as np

from disentangle.common.linalg import EPSILON, unit

_CHUNK = 10_000
_TIE = 1e-12  # the observed split must count as at least as extreme as itself


class Finding(NamedTuple):
    statistic: float
    effect_size: float
    p_value: float


def association(words: np.ndarray, male: np.ndarray, female: np.ndarray) -> np.ndarray:
    """(words,) the mean cosine with the male words less that with the female ones."""
    return unit(words) @ (unit(male).mean(axis=0) - unit(female).mean(axis=0))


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
    return Finding(x.sum() - y.sum(), effect, _p_value(np.concatenate(sums), x.sum(), splits <= permutations))


def mweat(masculine: np.ndarray, feminine: np.ndarray, permutations: int, seed: int) -> Finding:
    """Whether one form of the occupations is tied to its gender more than the other (Zhou et al. 2019).

    Without bias a pair is as likely as its mirror image, (−feminine, −masculine), so the test mirrors pairs.
    The effect size is the statistic a pair, in standard deviations of the pairs' asymmetries.
    """

    def statistics(mirrored: np.ndarray) -> np.ndarray:
        moved = mirrored @ (masculine + feminine)
        return np.abs(np.abs(masculine.sum() - moved) - np.abs(feminine.sum() - moved))

    pairs = len(masculine)
    if is_exact := 2**pairs <= permutations:
        null = statistics(np.arange(2**pairs)[:, None] >> np.arange(pairs) & 1)
    else:
        generator = np.random.default_rng(seed)
        null = np.concatenate(
            [statistics(generator.integers(2, size=(size, pairs))) for size in _chunks(permutations)]
        )
    observed = float(statistics(np.zeros(pairs)))
    effect = observed / pairs / max((masculine + feminine).std(ddof=1), EPSILON)
    return Finding(observed, effect, _p_value(null, observed, is_exact))


def _chunks(total: int) -> Iterator[int]:
    return (min(_CHUNK, total - start) for start in range(0, total, _CHUNK))


def _p_value(null: np.ndarray, observed: float, is_exact: bool) -> float:
    extra = 0 if is_exact else 1  # a sample must count the observed arrangement too
    return float((np.sum(null >= observed - _TIE) + extra) / (len(null) + extra))
