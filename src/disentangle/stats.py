"""An estimate with its 95% interval, and the few ways of getting one."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from scipy import special

LEVEL = 0.05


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
