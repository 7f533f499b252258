"""A run's numbers as they are collected, and the resampling behind their intervals."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import numpy as np

from disentangle import stats
from disentangle.common.errors import DisentangleError


@dataclass(frozen=True)
class Metric:
    """A score's name, and how to show it."""

    name: str  # in MLflow
    label: str  # in the report
    low: float = -np.inf  # the range of what it can be
    high: float = np.inf
    better: Literal["higher", "lower"] | None = None
    digits: int = 3
    signed: bool = False  # shown with its plus sign

    @property
    def before(self) -> "Metric":
        """The same measure with nothing removed. Log it too, and tables show before → after."""
        return replace(self, name=f"{self.name}_before")

    def clip(self, value: float, low: float, high: float) -> tuple[float, float]:
        """Cut an interval to the metric's range. Its top stays if the value itself is above the range."""
        return float(max(low, self.low)), float(min(high, self.high) if value <= self.high else high)

    def under(self, prefix: str) -> "Metric":
        return replace(self, name=prefix + self.name)


@dataclass
class Scores:
    """What a run logs. Its `notes` are warnings for the user, and its `files` become artifacts."""

    metrics: dict[str, float] = field(default_factory=dict)
    by_fold: dict[str, list[float]] = field(default_factory=dict)
    replicates: dict[str, np.ndarray] = field(default_factory=dict)
    per_noun: dict[str, np.ndarray] = field(default_factory=dict)  # for evaluations further down the list
    notes: list[str] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    private_files: dict[str, bytes] = field(
        default_factory=dict
    )  # for the command's folder, and not for MLflow
    verdict: str = ""  # of a command that answers a question
    sentence: str = ""  # that answer in full
    credit: str = ""  # for others' data that it used
    device: str | None = None  # where the work was done, if not by the run's own model

    def add(self, metric: Metric, value: float, replicates: np.ndarray | None = None) -> None:
        """`replicates`, the value in each resample, gives it a 95% interval."""
        self.metrics[metric.name] = float(value)
        if replicates is not None and len(replicates):
            self.replicates[metric.name] = replicates
            self.set_interval(metric, *stats.from_resamples(value, replicates)[1:])

    def set_interval(self, metric: Metric, low: float, high: float) -> None:
        low, high = metric.clip(self.metrics[metric.name], low, high)
        self.metrics |= {f"{metric.name}_low": low, f"{metric.name}_high": high}

    def widen(self, metric: Metric, low: float, high: float) -> None:
        """Make a metric's interval, if it has one, hold this one too."""
        if f"{metric.name}_low" in self.metrics:
            self.set_interval(
                metric,
                min(low, self.metrics[f"{metric.name}_low"]),
                max(high, self.metrics[f"{metric.name}_high"]),
            )

    def widen_share(self, metric: Metric, trials: int) -> None:
        """To the exact binomial interval: when every trial succeeds, resampling sees no error."""
        self.widen(metric, *stats.of_a_share(round(self.metrics[metric.name] * trials), trials)[1:])

    def add_folds(
        self, metric: Metric, values: Sequence[float], replicates: np.ndarray | None = None
    ) -> None:
        """The mean and standard deviation of a value for each fold."""
        self.by_fold[metric.name] = [float(value) for value in values]
        self.metrics[f"{metric.name}_std"] = float(np.std(values, ddof=1))
        self.add(metric, float(np.mean(values)), replicates)


class Resampler:
    """Bootstrap counts that depend on the seed and the data alone, so that runs on the same data pair up."""

    def __init__(
        self, replicates: int, seed: int, genders: Any = (), held_out: Sequence[np.ndarray] = ()
    ) -> None:
        self.replicates, self.seed = replicates, seed
        self.cells = [[nouns[genders[nouns] == g] for g in np.unique(genders)] for nouns in held_out]
        # Nouns are drawn within each fold and gender, which keeps every mean defined.
        self.nouns = np.zeros((replicates, len(genders)), np.float32)
        for number, cell in enumerate(cell for cells in self.cells for cell in cells):
            self.nouns[:, cell] = self.counts(f"cell {number}", len(cell))

    def draws(self, stream: str, size: int) -> np.ndarray:
        """(replicates, size) places drawn with replacement."""
        return np.random.default_rng([self.seed, *stream.encode()]).integers(
            max(size, 1), size=(self.replicates, size)
        )

    def counts(self, stream: str, size: int) -> np.ndarray:
        """(replicates, size) how often each place is drawn."""
        flat = self.draws(stream, size) + size * np.arange(self.replicates)[:, None]
        return np.bincount(flat.ravel(), minlength=flat.size).reshape(flat.shape)

    def record(self, scores: Scores, metric: Metric, per_noun: np.ndarray) -> None:
        """Add the mean of a value for each noun, balanced over genders and folds, with its interval."""
        if np.shape(per_noun := np.asarray(per_noun)) != self.nouns.shape[1:]:
            raise DisentangleError(
                f"record needs one value of {metric.name} for each of {self.nouns.shape[1]:,} nouns, "
                f"and was given the shape {per_noun.shape}. For other values, use scores.add."
            )
        folds = [np.mean([per_noun[cell].mean() for cell in cells]) for cells in self.cells]
        means = [self.nouns[:, cell] @ per_noun[cell] / len(cell) for cells in self.cells for cell in cells]
        scores.per_noun[metric.name] = per_noun
        scores.add_folds(metric, folds, np.mean(means, axis=0))
        # Resampling holds the fitted maps and probes fixed. The folds show what refitting adds.
        scores.widen(metric, *stats.of_a_mean(folds)[1:])
