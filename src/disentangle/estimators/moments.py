"""Estimators in closed form, from class means and covariances."""

import numpy as np

from disentangle.estimators.base import Estimator, Sample, require, solve


class Centroid(Estimator):
    """The difference between the class means."""

    def _directions(self, sample: Sample, group: int) -> tuple[np.ndarray, None]:
        return sample.differences(), None


class _Shrunk(Estimator):
    def __init__(self, shrinkage: float = 0.1) -> None:
        self.shrinkage = shrinkage

    def check_parameters(self) -> None:
        require("shrinkage", self.shrinkage, 0, 1)


class LDA(_Shrunk):
    """Fisher's discriminant: the direction that best tells classes apart, not the one they lie apart on."""

    def _directions(self, sample: Sample, group: int) -> tuple[np.ndarray, None]:
        within = sample.covariance(sample.class_means()[sample.y], self.shrinkage)
        return solve(within, sample.differences(), self.shrinkage), None


class LEACE(_Shrunk):
    """Makes the class means equal with the least squared change (Belrose et al. 2023). The map is oblique."""

    _keeps_mean = True

    def _directions(self, sample: Sample, group: int) -> tuple[np.ndarray, np.ndarray]:
        differences = sample.differences()
        return differences, solve(
            sample.covariance(sample.mean(), self.shrinkage), differences, self.shrinkage
        )
