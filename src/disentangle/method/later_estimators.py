"""Estimators beyond the paper: two from the literature, and a control that knows nothing of gender."""

import numpy as np

from disentangle.method.errors import require
from disentangle.method.estimator import Estimator, Sample, solve
from disentangle.method.estimators import SVM, ShrunkEstimator, svm_normals
from disentangle.method.linalg import orthonormal


class LEACE(ShrunkEstimator):
    """Makes the class means equal with the least squared change (Belrose et al. 2023). The map is oblique."""

    _keeps_mean = True

    def _directions(self, sample: Sample, group: int) -> tuple[np.ndarray, np.ndarray]:
        differences = sample.differences()
        return differences, solve(
            sample.covariance(sample.mean(), self.shrinkage), differences, self.shrinkage
        )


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
            normals = svm_normals(sample._replace(x=sample.x - sample.x @ basis @ basis.T), self.C)
            if np.linalg.norm(normals) < 1e-8:
                break
            basis = orthonormal(np.hstack([basis, normals]))
        return basis, None


class Random(Estimator):
    """Random directions: `rank` in all, or by default as many as the centroid removes."""

    def __init__(self, rank: int | None = None, seed: int = 0) -> None:
        self.rank = rank
        self.seed = seed

    def check_parameters(self) -> None:
        require("seed", self.seed, 0, whole=True)
        if self.rank is not None:
            require("rank", self.rank, 1, 100_000, whole=True)

    def _directions(self, sample: Sample, group: int) -> tuple[np.ndarray, None]:
        dim = sample.x.shape[1]
        rank = min(self.rank or sample.classes - 1, dim)
        if self.rank and group:
            rank = 0
        return np.random.default_rng([self.seed, group]).standard_normal((rank, dim)).T, None
