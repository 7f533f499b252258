"""The paper's protocol from top to bottom: an axis, weights, a direction for each fold, and its scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from disentangle.method.axis import differences, semantic_axis
from disentangle.method.eraser import AffineEraser
from disentangle.method.errors import DisentangleError, require
from disentangle.method.fitting import check_estimator, eraser_of, fit_eraser, protected_axis, towards_first
from disentangle.method.folds import split
from disentangle.method.inputs import classes, unit_rows
from disentangle.method.scores import Gaps, gap_scores, gap_weights, occupation_terms
from disentangle.method.weights import Unweighted, Weighting, weights_of


@dataclass(frozen=True)
class CrossValidation:
    """What `cross_validate` returns."""

    metrics: dict[str, float]
    """Each score's mean over the folds, and as `NAME_std` its standard deviation."""
    tables: dict[str, pd.DataFrame]
    """`tables["folds"]` has a row for each fold."""


def cross_validate(
    estimator: Any,
    nouns: ArrayLike,
    genders: ArrayLike,
    *,
    pairs: ArrayLike,
    occupations: ArrayLike,
    weighting: Weighting | None = None,
    contexts: Sequence[ArrayLike] | None = None,
    folds: int = 5,
    seed: int = 42,
) -> CrossValidation:
    """Fit a direction on each fold's training nouns, and score it on the others.

    `nouns` is (n, dim) word vectors. `pairs` and `occupations` are (k, 2, dim), the masculine first: `pairs`
    has a row for each definitional pair and frame, and `occupations` word vectors. `contexts` has the vectors
    of each noun's natural occurrences, for the weighting. Every vector is scaled to length 1. The folds
    follow the nouns' order, and the paper's are sorted by word and gender.
    """
    _check(estimator, weighting, contexts, folds, seed)
    x, axis, occupation_gap = _vectors(nouns, pairs, occupations)
    y, contrast = classes(genders, len(x), folds)
    natural = None if contexts is None else _contexts(contexts, *x.shape)

    rows = []
    for training, held_out in split(y, folds, seed):
        weights = weights_of(weighting or Unweighted(), training, x, y, natural, axis)
        sample = x[training], y[training], weights
        protect = protected_axis(*sample, axis) if getattr(estimator, "keep_semantic", False) else None
        eraser = fit_eraser(estimator, *sample, groups=0 * training, words=training, protect=protect)
        noun_gap = gap_weights(y[held_out], contrast) @ x[held_out]
        rows.append(
            gap_scores(towards_first(eraser, *sample[:2], contrast), Gaps(axis, noun_gap, occupation_gap))
        )

    table = pd.DataFrame(rows, pd.RangeIndex(1, folds + 1, name="fold"), dtype=float)
    metrics = table.mean().to_dict() | table.std().add_suffix("_std").to_dict()
    return CrossValidation(metrics, {"folds": table.reset_index()})


def score(
    direction: Any, nouns: ArrayLike, genders: ArrayLike, *, pairs: ArrayLike, occupations: ArrayLike
) -> dict[str, float]:
    """The same scores for a vector, a basis, a fitted estimator or a `Direction` that you already have.

    Give nouns that it was not fitted on: on its own nouns, the centroid's reduction is 1 by construction.
    """
    x, axis, occupation_gap = _vectors(nouns, pairs, occupations)
    y, contrast = classes(genders, len(x), 1)
    eraser = towards_first(_eraser(direction, x.shape[1]), x, y, contrast)
    scores = gap_scores(eraser, Gaps(axis, gap_weights(y, contrast) @ x, occupation_gap))
    return {name: float(value) for name, value in scores.items()}


def _check(estimator: Any, weighting: Any, contexts: Any, folds: int, seed: int) -> None:
    require("folds", folds, 2, whole=True)
    require("seed", seed, 0, 2**32 - 1, whole=True)
    try:
        check_estimator(estimator)
    except DisentangleError as error:
        raise DisentangleError(str(error).replace("_target_", "estimator")) from None
    if weighting is not None and (isinstance(weighting, type) or not callable(weighting)):
        raise DisentangleError(f"weighting is {weighting!r:.80}. Give a callable, such as MinMax('mean').")
    if contexts is None and getattr(weighting, "needs_contexts", False):
        raise DisentangleError(f"{weighting} reads the nouns' natural occurrences. Give them as contexts.")


def _vectors(nouns: ArrayLike, pairs: ArrayLike, occupations: ArrayLike) -> tuple[np.ndarray, ...]:
    """The unit nouns, the semantic axis and the occupations' gap."""
    x = unit_rows("nouns", nouns, "n", "dim")
    axis = semantic_axis(differences(unit_rows("pairs", pairs, "k", 2, x.shape[1])))
    return x, axis, occupation_terms(unit_rows("occupations", occupations, "k", 2, x.shape[1])).sum(axis=0)


def _contexts(contexts: Sequence[ArrayLike], nouns: int, dim: int) -> list[np.ndarray]:
    if len(contexts) != nouns:
        raise DisentangleError(f"contexts has {len(contexts)} entries. Give one for each of {nouns} nouns.")
    return [unit_rows(f"contexts[{n}]", rows, "occurrences", dim) for n, rows in enumerate(contexts)]


def _eraser(direction: Any, dim: int) -> AffineEraser:
    if hasattr(direction, "fit") or hasattr(type(direction), "eraser_"):
        return eraser_of(direction, dim)
    rows = np.atleast_2d(direction)
    return AffineEraser.along(
        unit_rows("direction", rows if rows.shape[-1] == dim else rows.T, "rank", dim).T
    )
