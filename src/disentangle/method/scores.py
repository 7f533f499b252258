"""Section 4.3: how much of the nouns' gap a removal takes, and how much of the occupations' it leaves.

Equations 4 and 6 are zero as printed, since a vector without d_g has no cosine with d_g. The paper's tables
measure each gap along the semantic axis before the removal and along the clean axis after it, and so do we.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from disentangle.method.eraser import AffineEraser
from disentangle.method.linalg import EPSILON


class Gaps(NamedTuple):
    """The semantic axis and two masculine − feminine differences. Each is (dim,), or (resamples, dim)."""

    axis: np.ndarray
    nouns: np.ndarray
    occupations: np.ndarray


def gap_weights(genders: np.ndarray, contrast: Sequence[Any]) -> np.ndarray:
    """Weights that turn a sum over nouns into the first class's mean less the second's."""
    first, second = (genders == name for name in contrast)
    return first / first.sum() - second / second.sum()


def occupation_terms(occupations: np.ndarray, spellings: np.ndarray | None = None) -> np.ndarray:
    """(k, dim): each pair's part of the mean masculine word vector less the mean feminine one.

    A word in several pairs counts once. It is known by its (k, 2) `spellings`, or else by its vector.
    """
    terms = np.zeros_like(occupations[:, 0])
    for side, sign in enumerate((1, -1)):
        words = (occupations if spellings is None else spellings)[:, side]
        _, word, repeats = np.unique(words, axis=0, return_inverse=True, return_counts=True)
        terms += sign * occupations[:, side] / (repeats[word.ravel()] * len(repeats))[:, None]
    return terms


def gap(difference: np.ndarray, axis: np.ndarray) -> np.ndarray:
    return np.abs((difference * axis).sum(axis=-1))


def gap_scores(
    eraser: AffineEraser, before: Gaps, after: Gaps | None = None, removed: np.ndarray | None = None
) -> dict[str, np.ndarray]:
    """An edit inside a model changes the vectors: it gives the gaps `after` it, and what it `removed`."""
    after = after or before
    clean_axis = eraser.clean_axis(after.axis)
    along = before.axis @ (eraser.basis if removed is None else removed)
    cosine = along[..., 0] if along.shape[-1] == 1 else np.linalg.norm(along, axis=-1)
    noun_raw, noun_clean = gap(before.nouns, before.axis), gap(after.nouns, clean_axis)
    occupation_raw, occupation_clean = (
        gap(before.occupations, before.axis),
        gap(after.occupations, clean_axis),
    )

    reduction = 1 - noun_clean / np.maximum(noun_raw, EPSILON)  # equation 7
    preservation = occupation_clean / np.maximum(occupation_raw, EPSILON)  # equation 8
    gain = np.maximum(reduction, 0)
    return {
        "noun_gap_raw": noun_raw,
        "noun_gap_clean": noun_clean,
        "occ_gap_raw": occupation_raw,
        "occ_gap_clean": occupation_clean,
        "cos_semantic_grammatical": cosine,
        "noun_reduction": reduction,
        "occ_preservation": preservation,
        "tradeoff_geo": np.sqrt(gain * preservation),  # equation 9
        "tradeoff_harm": 2 * gain * preservation / (gain + preservation + EPSILON),  # equation 10
    }
