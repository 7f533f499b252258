"""A test of associations in which the target words and the attribute words are both samples."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy import special

from disentangle.method.linalg import EPSILON
from disentangle.stats import margin

LEVEL = 0.05
_POWER = 0.8


class Contrast(NamedTuple):
    difference: float
    spread: float  # the words' standard deviation
    error: float  # the difference's standard error
    freedom: float
    limit: float  # the largest that the effect size can be

    @property
    def effect(self) -> float:
        return self.difference / self.spread

    @property
    def p_value(self) -> float:
        """Two-sided."""
        return float(2 * special.stdtr(self.freedom, -abs(self.difference) / self.error))

    def _errors(self, probability: float) -> float:
        return float(margin(self.error / self.spread, self.freedom, 2 * (1 - probability)))

    @property
    def interval(self) -> tuple[float, float]:
        half_width = self._errors(1 - LEVEL / 2)
        return max(self.effect - half_width, -self.limit), min(self.effect + half_width, self.limit)

    def detectable(self, tests: int) -> float:
        """The smallest effect that lists like these would find four times in five, among so many tests."""
        return self._errors(1 - LEVEL / 2 / tests) + self._errors(_POWER)


def contrast(sets: Sequence[np.ndarray], more_variance: float = 0) -> Contrast:
    """The first set's mean less the second's, or less 0. Each is (words, attribute pairs) associations.

    The variance is that of drawing the words and the pairs anew, in closed form, which unlike a bootstrap is
    unbiased for short lists. `more_variance` is the adjustment's own.
    """
    pairs, sizes = sets[0].shape[1], np.array([len(rows) for rows in sets])
    by_word = [rows.mean(axis=1) for rows in sets]
    by_pair = sets[0].mean(axis=0) - (sets[1].mean(axis=0) if sets[1:] else 0)
    of_words = np.array([values.var(ddof=1) for values in by_word]) / sizes
    # What belongs to one word with one pair shows in both variances, and must count once.
    of_both = sum(
        (rows - rows.mean(axis=0)).var(axis=1, ddof=1).sum() / (len(rows) - 1) / rows.size for rows in sets
    )
    of_pairs = max(by_pair.var(ddof=1) / pairs - of_both, 0)
    variance = max(of_words.sum() + of_pairs + more_variance, EPSILON**2)
    instability = np.sum(of_words**2 / (sizes - 1)) + of_pairs**2 / (pairs - 1)  # Satterthwaite's
    return Contrast(
        difference=float(by_pair.mean()),
        spread=max(float(np.concatenate(by_word).std(ddof=1)), EPSILON),
        error=float(np.sqrt(variance)),
        freedom=float(variance**2 / instability) if instability else 1.0,
        limit=float(np.sqrt(sizes.sum() * (sizes.sum() - 1) / sizes.prod())) if sets[1:] else np.inf,
    )


def holm(p_values: Mapping[str, float]) -> dict[str, float]:
    """Corrected, so that the chance of any false alarm among them all is the level."""
    names = sorted(p_values, key=lambda name: p_values[name])
    corrected = np.maximum.accumulate([p_values[name] * (len(names) - n) for n, name in enumerate(names)])
    return {name: min(float(value), 1) for name, value in zip(names, corrected, strict=True)}
