"""The control that knows nothing of gender."""

import numpy as np

from disentangle.estimators.base import Estimator, Sample, require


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
