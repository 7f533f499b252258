"""Weights that make nouns count for less the more semantic gender their natural contexts give them."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field, PositiveFloat
from pydantic.dataclasses import dataclass

from disentangle.common.linalg import EPSILON

_MAD_TO_DEVIATION = 1.4826


@dataclass(frozen=True)
class Unweighted:
    statistic = "mean"  # how a noun's contamination is summed up over its sentences
    needs_scores = False

    def __call__(self, scores: np.ndarray) -> np.ndarray:
        return np.ones(len(scores))


@dataclass(frozen=True)
class MinMax:
    """The paper's: from 1 for the least contaminated noun down to `floor`."""

    statistic: Literal["mean", "median"]
    floor: Annotated[float, Field(ge=0, le=1)] = 0.05
    needs_scores = True

    def __call__(self, scores: np.ndarray) -> np.ndarray:
        if np.ptp(scores) < EPSILON:
            return np.ones(len(scores))
        return np.maximum(1 - (scores - scores.min()) / np.ptp(scores), self.floor)


@dataclass(frozen=True)
class Huber:
    """1 up to `threshold` robust deviations above the median, and falling in proportion beyond."""

    threshold: PositiveFloat = 1.345
    statistic = "mean"
    needs_scores = True

    def __call__(self, scores: np.ndarray) -> np.ndarray:
        excess = scores - np.median(scores)
        deviation = _MAD_TO_DEVIATION * np.median(np.abs(excess))
        if deviation < EPSILON:
            return np.ones(len(scores))
        return self.threshold / np.maximum(excess / deviation, self.threshold)


def contamination(occurrences: np.ndarray, noun: np.ndarray, axis: np.ndarray, statistic: str) -> np.ndarray:
    """(nouns,) the mean or median distance of each noun's occurrences from zero along the axis."""
    # Unlike @, einsum makes no float64 copy of all the occurrences.
    distances = np.abs(np.einsum("ij,j", occurrences, axis))[np.argsort(noun)]
    by_noun = np.split(distances, np.cumsum(np.bincount(noun))[:-1])
    return np.array([getattr(np, statistic)(own) for own in by_noun])
