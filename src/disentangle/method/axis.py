"""The semantic axis d_sem. Equation 1's score of a unit vector is its product with this difference."""

import numpy as np

from disentangle.method.errors import DisentangleError
from disentangle.method.linalg import EPSILON, group_means, unit


def word_vectors(occurrences: np.ndarray, word: np.ndarray) -> np.ndarray:
    """(words, dim): the unit mean of each word's occurrences. `word` numbers each row's word."""
    return unit(group_means(occurrences, word, word.max() + 1))


def differences(pairs: np.ndarray) -> np.ndarray:
    """(k, dim) from (k, 2, dim): the masculine less the feminine."""
    return pairs[:, 0] - pairs[:, 1]


def semantic_axis(pair_differences: np.ndarray) -> np.ndarray:
    """The unit mean of the definitional pairs' differences. It points towards masculine."""
    if not len(pair_differences):
        raise DisentangleError(
            "This method needs a semantic axis, and the run has no pairs for one. Use another."
        )
    if np.linalg.norm(total := pair_differences.sum(axis=0)) < EPSILON:
        raise DisentangleError("The gender pairs do not differ, so there is no semantic axis. Check them.")
    return unit(total)
