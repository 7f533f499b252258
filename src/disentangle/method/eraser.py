"""Equations 3 and 5: the map that takes grammatical gender out. The paper's is `AffineEraser.along(d_g)`."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from disentangle.method.errors import DisentangleError
from disentangle.method.linalg import orthonormal, unit


@dataclass(frozen=True, eq=False)
class AffineEraser:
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
    ) -> "AffineEraser":
        """The projection that sends `removed`'s columns to zero and fixes whatever is orthogonal to `read`'s.

        With `mean`, that point stays where it is.
        """
        basis = readout = orthonormal(removed)
        if read is not None:
            read = orthonormal(read)
            readout = read @ np.linalg.pinv(basis.T @ read)
        return cls(basis, readout, np.zeros(len(basis)) if mean is None else basis @ (readout.T @ mean))

    @classmethod
    def none(cls, dim: int) -> "AffineEraser":
        """The map that changes nothing."""
        return cls.along(np.zeros((dim, 0)))

    @property
    def rank(self) -> int:
        return int(self.basis.shape[1])

    def __call__(self, x: Any, scale: Any = 1) -> Any:
        """r(x) for an array or a tensor. `scale` is the rows' length, where they are not unit vectors."""
        parts = self.basis, self.readout, self.offset
        basis, readout, offset = map(x.new_tensor, parts) if hasattr(x, "new_tensor") else parts
        return x - (x @ readout) @ basis.T + scale * offset

    def at_any_length(self, x: Any) -> Any:
        """r(x) for an array or a tensor of any type, with the offset scaled by each row's length."""
        if not hasattr(x, "new_tensor"):
            wide = x.astype(np.float64)
            result = self(wide, np.linalg.norm(wide, axis=-1, keepdims=True))
            return result.astype(x.dtype if x.dtype.kind == "f" else np.float64)
        wide = x if x.is_floating_point() and x.element_size() >= 4 else x.float()
        result = self(wide, wide.norm(dim=-1, keepdim=True))
        return result.to(x.dtype) if x.is_floating_point() else result

    def pull_back(self, axis: np.ndarray) -> np.ndarray:
        """Aᵀ axis: reading this off x is reading `axis` off r(x), up to a constant."""
        return axis - (axis @ self.basis) @ self.readout.T

    def clean_axis(self, semantic_axis: np.ndarray) -> np.ndarray:
        """For a projection, unit(d_sem − (d_sem · d_g) d_g)."""
        pulled = self.pull_back(semantic_axis)
        if np.linalg.norm(pulled, axis=-1).min() < 1e-6:
            raise DisentangleError(
                f"The removal (rank {self.rank}) takes the whole semantic axis with it, so the clean axis "
                f"and the scores along it are undefined. Remove fewer dimensions."
            )
        return unit(pulled)
