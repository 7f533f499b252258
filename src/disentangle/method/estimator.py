"""The scikit-learn protocol, input checks and class statistics that the estimators share."""

from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, OneToOneFeatureMixin, TransformerMixin
from sklearn.utils.validation import check_is_fitted, validate_data

from disentangle.method.eraser import AffineEraser
from disentangle.method.errors import DisentangleError
from disentangle.method.linalg import EPSILON, group_means


class Sample(NamedTuple):
    """Checked training data. Classes are numbered in sorted order, so feminine is 0 and masculine 1."""

    x: np.ndarray
    y: np.ndarray
    weights: np.ndarray
    classes: int

    def rows(self, chosen: np.ndarray) -> "Sample":
        return Sample(self.x[chosen], self.y[chosen], self.weights[chosen], self.classes)

    def mean(self) -> np.ndarray:
        return self.weights @ self.x / self.weights.sum()

    def class_means(self) -> np.ndarray:
        return group_means(self.x, self.y, self.classes, self.weights)

    def differences(self) -> np.ndarray:
        """(dim, classes − 1): each class's mean less the first's."""
        means = self.class_means()
        return (means[1:] - means[0]).T

    def covariance(self, centres: np.ndarray, shrinkage: float) -> np.ndarray:
        """The weighted covariance about `centres`, shrunk towards a multiple of the identity."""
        scaled = self.x - centres
        scaled *= np.sqrt(self.weights / self.weights.sum())[:, None]
        covariance = scaled.T @ scaled
        level = max(np.trace(covariance) / len(covariance), EPSILON)
        return (1 - shrinkage) * covariance + shrinkage * level * np.eye(len(covariance))


def solve(covariance: np.ndarray, columns: np.ndarray, shrinkage: float) -> np.ndarray:
    if shrinkage > 0:
        return np.linalg.solve(covariance, columns)
    return np.linalg.pinv(covariance, rcond=1e-10, hermitian=True) @ columns


class Estimator(OneToOneFeatureMixin, TransformerMixin, BaseEstimator):
    """Fits the part of vectors that carries their class, and removes it in `transform`.

    After `fit`, `components_` (rank, dim) is an orthonormal basis of what is removed, and `eraser_` the map.
    """

    _keeps_mean = False

    def fit(
        self,
        X: ArrayLike,
        y: ArrayLike,
        sample_weight: ArrayLike | None = None,
        *,
        groups: ArrayLike | None = None,
    ) -> Self:
        """With `groups`, such as each row's context, whatever any one group shows is removed."""
        sample = self._check(X, y, sample_weight)
        group = self._numbered("groups", groups, len(sample.y))
        parts = (
            [sample.rows(group == number) for number in range(group.max() + 1)] if group.any() else [sample]
        )
        if any(not np.bincount(part.y, part.weights, sample.classes).all() for part in parts):
            raise DisentangleError("groups: each group needs rows of every class. Merge or drop the others.")
        removed, read = zip(
            *(self._directions(part, number) for number, part in enumerate(parts)), strict=True
        )
        return self._finish(sample, np.hstack(removed), None if read[0] is None else np.hstack(read))

    def transform(self, X: ArrayLike) -> np.ndarray:
        check_is_fitted(self)
        x = validate_data(self, X, reset=False, dtype=[np.float64, np.float32])
        return self.eraser_(x).astype(x.dtype, copy=False)

    def check_parameters(self) -> None:
        """Raise DisentangleError for a parameter out of range."""

    def _directions(self, sample: Sample, group: int) -> tuple[np.ndarray, np.ndarray | None]:
        """Columns that span what to remove and, for an oblique map, what to read it off with."""
        raise NotImplementedError

    def _check(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None) -> Sample:
        self.check_parameters()
        x, labels = validate_data(self, X, y, dtype=np.float64)
        self.classes_, numbers = np.unique(labels, return_inverse=True)
        if len(self.classes_) < 2:
            raise DisentangleError(f"y holds one class only, {self.classes_[0]}. Give rows of two or more.")
        weights = np.ones(len(x)) if sample_weight is None else np.asarray(sample_weight, np.float64)
        if weights.shape != (len(x),) or not np.isfinite(weights).all() or (weights < 0).any():
            raise DisentangleError(f"sample_weight needs {len(x)} finite, non-negative numbers, one a row.")
        if not np.bincount(numbers, weights).all():
            raise DisentangleError("sample_weight is zero for a whole class. Give each class some weight.")
        return Sample(x, numbers, weights, len(self.classes_))

    @staticmethod
    def _numbered(name: str, values: ArrayLike | None, rows: int) -> np.ndarray:
        if values is None:
            return np.zeros(rows, int)
        if np.shape(values) != (rows,):
            raise DisentangleError(f"{name} has the shape {np.shape(values)}. Give {rows} values, one a row.")
        return np.unique(np.asarray(values), return_inverse=True)[1]

    def _finish(self, sample: Sample, removed: np.ndarray, read: np.ndarray | None = None) -> Self:
        unweighted = sample._replace(weights=np.ones(len(sample.y))).differences()[:, 0]
        removed = removed * np.where(unweighted @ removed < 0, -1, 1)
        self.eraser_ = AffineEraser.along(removed, read, sample.mean() if self._keeps_mean else None)
        if not self.eraser_.rank:
            raise DisentangleError(
                "The classes have the same mean vector, so there is no direction to remove."
            )
        self.components_ = self.eraser_.basis.T
        return self

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.target_tags.required = True
        tags.transformer_tags.preserves_dtype = ["float64", "float32"]
        return tags
