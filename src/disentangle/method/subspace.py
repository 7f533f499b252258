"""Gender takes a somewhat different direction in every sentence frame; this removes the leading ones."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from disentangle.method.errors import DisentangleError, require
from disentangle.method.estimator import Estimator, Sample
from disentangle.method.linalg import group_means, unit

# A difference of means from fewer rows a class than this is noisy, and counts for less.
_TRUSTED_ROWS = 100
_SHRINKAGE = 0.1


class Subspace(Estimator):
    """The `rank` leading directions of the class differences within each group of rows.

    `whiten` ranks directions by what a classifier could read from them, and not by their length.
    `keep_semantic` makes a run pass its clean semantic axis as `protect`.
    """

    fits_occurrences = True

    def __init__(self, rank: int = 8, whiten: bool = False, keep_semantic: bool = False) -> None:
        self.rank = rank
        self.whiten = whiten
        self.keep_semantic = keep_semantic

    def check_parameters(self) -> None:
        require("rank", self.rank, 1, whole=True)
        for name in ("whiten", "keep_semantic"):
            if not isinstance(getattr(self, name), bool | np.bool_):
                raise DisentangleError(f"{name}={getattr(self, name)!r}: use true or false.")

    def fit(
        self,
        X: ArrayLike,
        y: ArrayLike,
        sample_weight: ArrayLike | None = None,
        *,
        groups: ArrayLike | None = None,
        words: ArrayLike | None = None,
        protect: ArrayLike | None = None,
    ) -> Self:
        """`groups` is each row's frame, and `protect` an axis that the removal must leave as it is.

        With `words`, each row's word, frames that hold different words are made comparable first.
        The rank comes out lower than asked when the groups give fewer differences.
        """
        sample = self._check(X, y, sample_weight)
        group = self._numbered("groups", groups, len(sample.y))
        cell, cells = group * sample.classes + sample.y, (group.max() + 1) * sample.classes
        means = group_means(sample.x, cell, cells, sample.weights)
        levelled = means
        if words is not None:
            peculiar = _word_effects(sample, self._numbered("words", words, len(sample.y)))
            levelled = means - group_means(peculiar, cell, cells, sample.weights)
        sizes = np.bincount(cell, sample.weights > 0, cells).reshape(-1, sample.classes).min(axis=1)
        if not sizes.any():
            raise DisentangleError("groups: no group has rows of every class. Use larger groups.")
        by_group = levelled.reshape(len(sizes), sample.classes, -1)
        trust = np.sqrt(np.minimum(sizes / _TRUSTED_ROWS, 1))[:, None, None]
        differences = ((by_group[:, 1:] - by_group[:, :1]) * trust).reshape(-1, sample.x.shape[1])
        if protect is not None:
            if np.shape(protect) != differences.shape[1:]:
                raise DisentangleError(
                    f"protect has the shape {np.shape(protect)}. Give one vector like X's rows."
                )
            axis = unit(np.asarray(protect, np.float64))
            differences -= np.outer(differences @ axis, axis)
        scaled = differences
        if self.whiten:
            scaled = np.linalg.solve(sample.covariance(means[cell], _SHRINKAGE), differences.T).T
        strength, mixtures = np.linalg.eigh(differences @ scaled.T)
        leading = np.flatnonzero(strength > 1e-12 * strength[-1])[::-1][: self.rank]
        return self._finish(sample, differences.T @ mixtures[:, leading])


def _word_effects(sample: Sample, word: np.ndarray) -> np.ndarray:
    """For each row, how its word differs from its class across all frames."""
    return group_means(sample.x, word, word.max() + 1, sample.weights)[word] - sample.class_means()[sample.y]
