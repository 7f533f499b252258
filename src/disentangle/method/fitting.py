"""Fitting any estimator, ours or a user's. docs/extending.md says what one must offer."""

import inspect
from collections.abc import Sequence
from copy import deepcopy
from typing import Any

import numpy as np

from disentangle.method.eraser import AffineEraser
from disentangle.method.errors import DisentangleError
from disentangle.method.estimators import Centroid
from disentangle.method.linalg import unit

_CONTRACT = "It needs fit(self, X, y, sample_weight=None), which sets self.components_ of shape (rank, dim)."


def accepts(estimator: Any, argument: str) -> bool:
    return argument in inspect.signature(estimator.fit).parameters


def check_estimator(estimator: Any) -> None:
    """Refuse, before any slow work, a class that a run could not fit."""
    name = type(estimator).__name__
    if isinstance(estimator, type):
        raise DisentangleError(f"_target_: {estimator.__name__} is a class. Give {estimator.__name__}().")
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


def fit_eraser(
    estimator: Any, x: np.ndarray, y: np.ndarray, weights: np.ndarray, **offered: Any
) -> AffineEraser:
    """Fits a copy of the estimator. It gets those of the `offered` arguments that its `fit` names."""
    fresh = deepcopy(estimator)
    wanted = {
        name: value for name, value in offered.items() if value is not None and accepts(estimator, name)
    }
    fresh.fit(x, y, sample_weight=weights, **wanted)
    return eraser_of(fresh, x.shape[1])


def protected_axis(x: np.ndarray, y: np.ndarray, weights: np.ndarray, axis: np.ndarray) -> np.ndarray:
    """What an estimator with `keep_semantic` spares: the semantic axis less the centroid's direction."""
    return unit(Centroid().fit(x, y, weights).eraser_.pull_back(axis))


def towards_first(
    eraser: AffineEraser, x: np.ndarray, y: np.ndarray, contrast: Sequence[Any]
) -> AffineEraser:
    """The same map, with its direction pointing from the second class to the first."""
    along = x @ eraser.basis[:, 0].astype(x.dtype)
    first, second = (along[y == name].mean() for name in contrast)
    return eraser if first >= second else AffineEraser(-eraser.basis, -eraser.readout, eraser.offset)
