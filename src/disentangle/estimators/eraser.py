"""What every estimator produces: a low-rank affine map."""

from dataclasses import dataclass

import numpy as np

from disentangle.linalg import orthonormal


@dataclass(frozen=True, eq=False)
class Eraser:
    """r(x) = x − (x @ readout) @ basis.T + offset.

    `basis` (dim, rank) is orthonormal and spans what is removed. `readout` (dim, rank) measures how much of
    it a vector holds, and equals `basis` for an orthogonal projection.
    """

    basis: np.ndarray
    readout: np.ndarray
    offset: np.ndarray

    @classmethod
    def along(
        cls, removed: np.ndarray, read: np.ndarray | None = None, mean: np.ndarray | None = None
    ) -> "Eraser":
        """The projection that sends `removed`'s columns to zero and fixes whatever is orthogonal to `read`'s.

        With `mean`, that point stays where it is.
        """
        basis = readout = orthonormal(removed)
        if read is not None:
            read = orthonormal(read)
            readout = read @ np.linalg.pinv(basis.T @ read)
        return cls(basis, readout, np.zeros(len(basis)) if mean is None else basis @ (readout.T @ mean))

    @property
    def rank(self) -> int:
        return int(self.basis.shape[1])

    def __call__(self, x: np.ndarray) -> np.ndarray:
        return x - (x @ self.readout) @ self.basis.T + self.offset

    def pull_back(self, axis: np.ndarray) -> np.ndarray:
        """Aᵀ axis: reading this off x is reading `axis` off r(x), up to a constant."""
        return axis - (axis @ self.basis) @ self.readout.T
