"""Section 4.1: a noun counts for less the more semantic gender its natural contexts give it.

A weighting is any callable `(X, y, contexts, axis)` that gives a weight for each training noun.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from disentangle.method.errors import DisentangleError, require
from disentangle.method.linalg import EPSILON

Contexts = Sequence[np.ndarray]  # for each noun, the (occurrences, dim) vectors of its natural sentences
Weighting = Callable[[np.ndarray, np.ndarray, Any, np.ndarray], Any]
_MAD_TO_DEVIATION = 1.4826


def _along(contexts: Contexts, axis: np.ndarray) -> np.ndarray:
    """(nouns, most occurrences): each occurrence's place on the axis, padded with NaN."""
    places = np.full((len(contexts), max(map(len, contexts))), np.nan)
    for row, occurrences in zip(places, contexts, strict=True):
        row[: len(occurrences)] = occurrences @ axis
    return places


def contamination(contexts: Contexts, axis: np.ndarray, statistic: str = "mean") -> np.ndarray:
    """Equation 2, |occurrence · d_sem|, as its mean or median over each noun's occurrences."""
    summarise = np.nanmedian if statistic == "median" else np.nanmean
    return summarise(np.abs(_along(contexts, axis)), axis=1)


def falling(scores: np.ndarray, floor: float) -> np.ndarray:
    """The paper's weights: from 1 for the least contaminated noun down to `floor`."""
    if np.ptp(scores) < EPSILON:
        return np.ones(len(scores))
    return np.maximum(1 - (scores - scores.min()) / np.ptp(scores), floor)


@dataclass(frozen=True)
class Unweighted:
    """Every noun counts alike."""

    def __call__(self, X: np.ndarray, y: np.ndarray, contexts: object, axis: object) -> np.ndarray:
        return np.ones(len(X))


@dataclass(frozen=True)
class MinMax:
    """The paper's weighting, by the mean or the median of a noun's contamination."""

    statistic: Literal["mean", "median"] = "mean"
    floor: float = 0.05
    needs_contexts = True

    def __post_init__(self) -> None:
        require("floor", self.floor, 0, 1)
        if self.statistic not in ("mean", "median"):
            raise DisentangleError(f"statistic={self.statistic}: use 'mean' or 'median'.")

    def __call__(self, X: np.ndarray, y: np.ndarray, contexts: Contexts, axis: np.ndarray) -> np.ndarray:
        return falling(contamination(contexts, axis, self.statistic), self.floor)


@dataclass(frozen=True)
class Centred:
    """As `MinMax`, but by the distance from the mean of the noun's own gender, which leaves grammar out."""

    floor: float = 0.05
    needs_contexts = True

    def __post_init__(self) -> None:
        require("floor", self.floor, 0, 1)

    def __call__(self, X: np.ndarray, y: np.ndarray, contexts: Contexts, axis: np.ndarray) -> np.ndarray:
        places, gender = _along(contexts, axis), np.unique(y, return_inverse=True)[1]
        centres = np.bincount(gender, np.nanmean(places, axis=1)) / np.bincount(gender)
        return falling(np.nanmean(np.abs(places - centres[gender, None]), axis=1), self.floor)


@dataclass(frozen=True)
class Huber:
    """1 up to `threshold` robust deviations above the median contamination, and falling beyond."""

    threshold: float = 1.345
    needs_contexts = True

    def __post_init__(self) -> None:
        require("threshold", self.threshold, EPSILON)

    def __call__(self, X: np.ndarray, y: np.ndarray, contexts: Contexts, axis: np.ndarray) -> np.ndarray:
        scores = contamination(contexts, axis)
        excess = scores - np.median(scores)
        deviation = _MAD_TO_DEVIATION * np.median(np.abs(excess))
        if deviation < EPSILON:
            return np.ones(len(scores))
        return self.threshold / np.maximum(excess / deviation, self.threshold)


def weights_of(
    weighting: Weighting,
    training: np.ndarray,
    nouns: np.ndarray,
    genders: np.ndarray,
    contexts: Contexts | None,
    axis: Any,
) -> np.ndarray:
    """The checked weights of the `training` nouns. The weighting sees no other noun."""
    name = getattr(weighting, "__name__", type(weighting).__name__)
    chosen = None if contexts is None else [contexts[noun] for noun in training]
    try:
        weights = np.asarray(weighting(nouns[training], genders[training], chosen, axis), np.float64)
    except TypeError as error:
        if contexts is not None:
            raise
        raise DisentangleError(
            f"The weighting {name} failed ({error}). It is called as f(X, y, contexts, axis), and contexts "
            "is None here. If it needs them, give cross_validate `contexts`, or a run data.align=true."
        ) from error
    if weights.shape != training.shape or not np.isfinite(weights).all() or (weights < 0).any():
        raise DisentangleError(
            f"The weighting {name} gave the shape {weights.shape} for {len(training)} nouns. Make it return "
            "one finite, non-negative number for each."
        )
    return weights
