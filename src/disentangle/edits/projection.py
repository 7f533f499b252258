"""An affine map on one layer's vectors, as the estimators fit it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from disentangle.common.errors import DisentangleError
from disentangle.edits.base import Attachment, Edit
from disentangle.edits.crossfit import Fitter, Training
from disentangle.estimators import AffineEraser
from disentangle.method.estimator import Estimator
from disentangle.method.fitting import (
    accepts,
    check_estimator,
    fit_eraser,
    joined,
    protected_axis,
    towards_first,
)
from disentangle.method.linalg import unit
from disentangle.models.vectors import Context
from disentangle.settings import VARIED, Config


class Projection(Edit):
    kind = "affine"

    def attach(self, model: Any, pooling: str) -> Attachment:
        from disentangle.edits.attaching import attach_map  # it imports torch

        return attach_map(self.map, model, self.layer, pooling)

    def step(self, gap: np.ndarray) -> np.ndarray:
        return unit(self.basis @ (gap @ self.basis)) * np.linalg.norm(gap)

    def controls(self, seed: int) -> dict[str, Edit]:
        return {
            "random": replace(
                self, map=AffineEraser.along(np.random.default_rng(seed).normal(size=self.basis.shape))
            )
        }


def steering(step: np.ndarray, layer: int) -> Edit:
    """It removes nothing, and adds `step` in proportion to each state's length."""
    return Projection(replace(AffineEraser.none(len(step)), offset=step), layer)


class ProjectionFitter(Fitter):
    can_steer = True

    def __init__(self, estimator: Any, config: Config) -> None:
        super().__init__(estimator, config)
        try:
            check_estimator(estimator)
        except DisentangleError as error:
            raise DisentangleError(f"estimator.{error}") from error

    def fit(self, training: Training, nouns: np.ndarray, labels: np.ndarray) -> Edit:
        estimator, vectors, weights = self.estimator, training.vectors, np.zeros(len(labels))
        weights[nouns] = training.weigh(nouns)
        contexts = [
            vectors.contexts[n] for n in (*self.config.context.sources, VARIED) if n in vectors.contexts
        ]
        x, noun, group = _rows(contexts, nouns, getattr(estimator, "fits_occurrences", False))
        # A user's estimator is promised the names. Ours would only number them.
        y = np.array(list(map(vectors.order.index, labels))) if isinstance(estimator, Estimator) else labels
        protect = None
        if getattr(estimator, "keep_semantic", False):
            sample = contexts[0].words[nouns], labels[nouns], weights[nouns]
            protect = protected_axis(*sample, vectors.semantic_axis)

        def fit(rows: Any) -> AffineEraser:
            offered = {"groups": group[rows], "words": noun[rows], "protect": protect}
            return fit_eraser(estimator, x[rows], y[noun[rows]], weights[noun[rows]], **offered)

        source = group % len(contexts)
        parts = [slice(None)] if accepts(estimator, "groups") else [source == n for n in np.unique(source)]
        eraser = joined(list(map(fit, parts)), x)
        return Projection(towards_first(eraser, x, labels[noun], vectors.contrast), training.layer)


def _rows(
    contexts: Sequence[Context], nouns: np.ndarray, occurrences: bool
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The vectors to fit on, with each one's noun and the number of its context and frame."""
    parts = []
    for source, context in enumerate(contexts):
        if occurrences:
            chosen = np.isin(context.noun, nouns)
            frames = np.zeros(len(chosen)) if context.frame is None else context.frame
            frame = np.unique(frames, return_inverse=True)[1][chosen]
            parts.append((context.occurrences[chosen], context.noun[chosen], frame * len(contexts) + source))
        else:
            parts.append((context.words[nouns], nouns, np.full(len(nouns), source)))
    x, noun, group = parts[0] if len(parts) == 1 else map(np.concatenate, zip(*parts, strict=True))
    return x, noun, group
