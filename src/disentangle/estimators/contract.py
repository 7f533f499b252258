"""What a run asks of an estimator, ours or a user's. docs/extending.md describes it."""

import inspect
from collections.abc import Sequence
from typing import Any

import numpy as np

from disentangle.common.errors import DisentangleError
from disentangle.estimators.eraser import AffineEraser

_CONTRACT = "It needs fit(self, X, y, sample_weight=None), which sets self.components_ of shape (rank, dim)."


def accepts(estimator: Any, argument: str) -> bool:
    return argument in inspect.signature(estimator.fit).parameters


def check_estimator(estimator: Any) -> None:
    """Refuse, before any slow work, a class that a run could not fit."""
    name = type(estimator).__name__
    if not callable(getattr(estimator, "fit", None)):
        raise DisentangleError(f"_target_: {name} has no method fit. {_CONTRACT}")
    try:
        inspect.signature(estimator.fit).bind("X", "y", sample_weight=None)
    except TypeError as error:
        raise DisentangleError(f"_target_: {name}.fit cannot be called ({error}). {_CONTRACT}") from error
    if getattr(estimator, "keep_semantic", False) and not accepts(estimator, "protect"):
        raise DisentangleError(f"keep_semantic: {name}.fit has no argument protect to take the axis. Add it.")
    if hasattr(estimator, "check_parameters"):
        estimator.check_parameters()


def eraser_of(fitted: Any, dim: int) -> AffineEraser:
    """A fitted estimator's own eraser, or else the projection that removes its components."""
    name = type(fitted).__name__
    if isinstance(eraser := getattr(fitted, "eraser_", None), AffineEraser):
        components = eraser.basis.T
    elif hasattr(fitted, "components_"):
        eraser, components = None, np.atleast_2d(np.asarray(fitted.components_, np.float64))
    else:
        raise DisentangleError(
            f"{name} has no components_: it is not fitted, or does not set them. {_CONTRACT}"
        )
    if components.ndim != 2 or components.shape[1] != dim:
        raise DisentangleError(
            f"{name}.components_ has the shape {components.shape}, for vectors of {dim} dimensions. "
            f"{_CONTRACT}"
        )
    if not np.isfinite(components).all() or not components.any():
        raise DisentangleError(
            f"{name}.components_ is all zero, or holds NaN or infinity. Note that y holds class names, "
            "such as 'feminine'."
        )
    return eraser or AffineEraser.along(components.T)


def joined(erasers: Sequence[AffineEraser], x: np.ndarray) -> AffineEraser:
    """One eraser for what each of them removes from rows like `x`."""
    if len(erasers) == 1:
        return erasers[0]
    keeps_mean = any(eraser.offset.any() for eraser in erasers)
    return AffineEraser.along(
        np.hstack([eraser.basis for eraser in erasers]),
        np.hstack([eraser.readout for eraser in erasers]),
        x.mean(axis=0) if keeps_mean else None,
    )
