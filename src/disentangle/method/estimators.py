"""Section 4.2: the paper's three estimators of the grammatical direction d_g."""

import numpy as np
from sklearn.svm import LinearSVC

from disentangle.method.errors import require
from disentangle.method.estimator import Estimator, Sample, solve


class Centroid(Estimator):
    """The difference between the class means."""

    def _directions(self, sample: Sample, group: int) -> tuple[np.ndarray, None]:
        return sample.differences(), None


def svm_normals(sample: Sample, C: float) -> np.ndarray:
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
        return svm_normals(sample, self.C), None


class ShrunkEstimator(Estimator):
    """One that inverts a covariance, after shrinking it towards a multiple of the identity."""

    def __init__(self, shrinkage: float = 0.1) -> None:
        self.shrinkage = shrinkage

    def check_parameters(self) -> None:
        require("shrinkage", self.shrinkage, 0, 1)


class LDA(ShrunkEstimator):
    """Fisher's discriminant: the direction that best tells classes apart, not the one they lie apart on."""

    def _directions(self, sample: Sample, group: int) -> tuple[np.ndarray, None]:
        within = sample.covariance(sample.class_means()[sample.y], self.shrinkage)
        return solve(within, sample.differences(), self.shrinkage), None
