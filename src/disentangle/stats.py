"""An estimate with its 95% interval, and the few ways of getting one."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from scipy import special

LEVEL = 0.05
_MOST_RESAMPLED = 150  # values whose pairs are all gone through


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @classmethod
    def around(cls, value: float, margin: float) -> "Estimate":
        return cls(float(value), float(value - margin), float(value + margin))

    @classmethod
    def logged(cls, metrics: Mapping[str, float], name: str) -> "Estimate | None":
        """Its ends are NaN where the metric has no interval."""
        ends = (metrics.get(f"{name}_{end}", np.nan) for end in ("low", "high"))
        return cls(metrics[name], *ends) if name in metrics else None

    def named(self, name: str) -> dict[str, float]:
        """As metrics."""
        return finite({name: self.value, f"{name}_low": self.low, f"{name}_high": self.high})


def finite(figures: Mapping[str, Any]) -> dict[str, float]:
    return {name: float(value) for name, value in figures.items() if np.isfinite(value)}


def margin(error: Any, freedom: Any = np.inf, level: float = LEVEL) -> Any:
    """Half the width of Student's interval, for a standard error with so many degrees of freedom."""
    return -special.stdtrit(freedom, level / 2) * error


def of_a_mean(values: Any, strata: int = 1) -> Estimate:
    """Student's interval. `strata` is the number of means that were taken out of the values."""
    if (freedom := len(values) - strata) < 1:
        return Estimate.around(np.mean(values), np.nan)
    return Estimate.around(np.mean(values), margin(np.std(values, ddof=strata) / len(values) ** 0.5, freedom))


def of_a_share(hits: float, trials: int) -> Estimate:
    """Clopper and Pearson's interval, which stays open when every trial succeeds."""
    low = special.betaincinv(hits, trials - hits + 1, LEVEL / 2) if hits > 0 else 0
    high = special.betaincinv(hits + 1, trials - hits, 1 - LEVEL / 2) if hits < trials else 1
    return Estimate(hits / trials, float(low), float(high))


def from_resamples(value: float, replicates: np.ndarray) -> Estimate:
    """The value ± the distance within which 95% of the replicates lie.

    Plain percentiles would lie too low: resampling 15 pairs blurs the semantic axis, and noise can only
    enlarge a gap that is nearly zero.
    """
    return Estimate.around(value, np.percentile(np.abs(replicates - value), 100 * (1 - LEVEL)))


def percentiles(replicates: np.ndarray, method: Any = "linear") -> np.ndarray:
    """The two ends along the first axis, for what has no symmetric error, such as a rank."""
    return np.percentile(replicates, [50 * LEVEL, 100 - 50 * LEVEL], axis=0, method=method)


class Standing(NamedTuple):
    best: int
    tied: list[int]  # the others that cannot be told from it. With none, it is a winner


def standing(values: np.ndarray, errors: np.ndarray) -> Standing:
    """Which of the values is the highest, and which cannot be told from it.

    `errors` is (values, resamples): each resample's distance from the value. Differences are paired, and
    their bar is the largest t over all pairs. To win outright is one claim, about the best's own pairs, so
    it has the bar of those alone.
    """
    best, products = int(np.argmax(values)), errors @ errors.T / errors.shape[1]
    variances = products.diagonal()[:, None] + products.diagonal() - 2 * products
    spreads = np.sqrt(np.maximum(variances, 1e-18))

    def largest_t(row: int) -> np.ndarray:
        return (np.abs(errors - errors[row]) / spreads[row, :, None]).max(axis=0)

    leads, others = (values[best] - values) / spreads[best], np.arange(len(values)) != best
    if (leads[others] > max(margin(1), np.quantile(largest_t(best), 1 - LEVEL))).all():
        return Standing(best, [])
    bar = margin(1, level=LEVEL / special.comb(len(values), 2))  # Bonferroni's, which is quick
    if len(values) <= _MOST_RESAMPLED:
        bar = np.quantile(np.max([largest_t(row) for row in range(len(values))], axis=0), 1 - LEVEL)
    return Standing(
        best, [int(n) for n in np.argsort(-values) if others[n] and leads[n] <= max(margin(1), bar)]
    )
