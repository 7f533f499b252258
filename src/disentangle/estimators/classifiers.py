"""Estimators that remove what a linear classifier reads."""

import numpy as np
from sklearn.svm import LinearSVC

from disentangle.common.linalg import orthonormal
from disentangle.estimators.base import Estimator, Sample, require


def _normals(sample: Sample, C: float) -> np.ndarray:
    """(dim, classes − 1). Only differences between one-against-rest scores decide a class."""
    machine = LinearSVC(C=C, dual=False, max_iter=20_000, random_state=42)
    coefficients = machine.fit(sample.x, sample.y, sample_weight=sample.weights).coef_
    return (coefficients if sample.classes == 2 else coefficients[1:] - coefficients[0]).T


class SVM(Estimator):
    """The normal of a linear support vector machine's boundary."""

    single_threaded = True

    def __init__(self, C: float = 1.0) -> None:
        self.C = C

    def check_parameters(self) -> None:
        require("C", self.C, 1e-12)

    def _directions(self, sample: Sample, group: int) -> tuple[np.ndarray, None]:
        return _normals(sample, self.C), None


class INLP(SVM):
    """Fits a machine, removes its normal and starts again, `rounds` times (Ravfogel et al. 2020)."""

    def __init__(self, rounds: int = 16, C: float = 1.0) -> None:
        self.rounds = rounds
        self.C = C

    def check_parameters(self) -> None:
        super().check_parameters()
        require("rounds", self.rounds, 1, whole=True)

    def _directions(self, sample: Sample, group: int) -> tuple[np.ndarray, None]:
        basis = np.empty((sample.x.shape[1], 0))
        for _ in range(self.rounds):
            # Always from the original data, so that rounding errors do not pile up.
            normals = _normals(sample._replace(x=sample.x - sample.x @ basis @ basis.T), self.C)
            if np.linalg.norm(normals) < 1e-8:
                break
            basis = orthonormal(np.hstack([basis, normals]))
        return basis, None
