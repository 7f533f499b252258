"""A run's numbers as they are collected, and the resampling behind their intervals."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from disentangle.fitting import Fold


def interval(estimate: float, replicates: np.ndarray) -> tuple[float, float]:
    """The estimate ± the distance within which 95% of the replicates lie.

    Plain percentiles would lie too low: resampling 15 pairs blurs the semantic axis, and noise can only
    enlarge a gap that is nearly zero.
    """
    reach = float(np.percentile(np.abs(replicates - estimate), 95))
    return estimate - reach, estimate + reach


@dataclass
class Scores:
    metrics: dict[str, float] = field(default_factory=dict)
    by_fold: dict[str, list[float]] = field(default_factory=dict)
    replicates: dict[str, np.ndarray] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def add_folds(self, name: str, values: Sequence[float]) -> None:
        self.by_fold[name] = [float(value) for value in values]
        self.metrics |= {name: float(np.mean(values)), f"{name}_std": float(np.std(values, ddof=1))}

    def add_interval(self, name: str, replicates: np.ndarray, most: float = np.inf) -> None:
        if len(replicates):
            self.replicates[name] = replicates
            low, high = interval(self.metrics[name], replicates)
            self.metrics |= {f"{name}_low": low, f"{name}_high": min(high, most)}


class Resampler:
    """Bootstrap counts that depend on the seed and the data alone, so that runs on the same data pair up."""

    def __init__(self, replicates: int, seed: int, genders: np.ndarray, folds: Sequence[Fold]) -> None:
        self.replicates, self.seed = replicates, seed
        self.cells = [
            [fold.held_out[genders[fold.held_out] == g] for g in np.unique(genders)] for fold in folds
        ]
        # Nouns are drawn within each fold and gender, which keeps every mean defined.
        self.nouns = np.zeros((replicates, len(genders)), np.float32)
        for number, cell in enumerate(cell for cells in self.cells for cell in cells):
            self.nouns[:, cell] = self.counts(f"cell {number}", len(cell))

    def _generator(self, stream: str) -> np.random.Generator:
        return np.random.default_rng([self.seed, *stream.encode()])

    def draws(self, stream: str, size: int) -> np.ndarray:
        """(replicates, size) places drawn with replacement."""
        return self._generator(stream).integers(size, size=(self.replicates, size))

    def counts(self, stream: str, size: int) -> np.ndarray:
        """(replicates, size) how often each place is drawn."""
        flat = self.draws(stream, size) + size * np.arange(self.replicates)[:, None]
        return np.bincount(flat.ravel(), minlength=flat.size).reshape(flat.shape)

    def record(self, scores: Scores, name: str, per_noun: np.ndarray) -> None:
        """Add the mean of a per-noun share, balanced over genders within each fold, with its interval."""
        scores.add_folds(name, [np.mean([per_noun[cell].mean() for cell in cells]) for cells in self.cells])
        means = [self.nouns[:, cell] @ per_noun[cell] / len(cell) for cells in self.cells for cell in cells]
        scores.add_interval(name, np.mean(means, axis=0), most=1)
