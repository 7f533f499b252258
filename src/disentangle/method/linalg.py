"""Small array helpers that every stage shares."""

import numpy as np
from scipy import sparse

EPSILON = 1e-12


def unit(x: np.ndarray) -> np.ndarray:
    """Rows, or one vector, scaled to length 1. Zero stays zero."""
    return x / np.maximum(np.linalg.norm(x, axis=-1, keepdims=True), EPSILON)


def group_means(
    x: np.ndarray, group: np.ndarray, groups: int, weights: np.ndarray | None = None
) -> np.ndarray:
    """(groups, dim) weighted means of the rows in each numbered group; zero for an empty group."""
    weights = np.ones(len(x)) if weights is None else weights
    share = weights / np.maximum(np.bincount(group, weights, groups), EPSILON)[group]
    return np.asarray(sparse.csr_array((share, (group, np.arange(len(x)))), (groups, len(x))) @ x)


def orthonormal(columns: np.ndarray) -> np.ndarray:
    """A basis of the columns' span, in their order and with their signs, less any that add nothing."""
    basis = np.empty((len(columns), 0))
    for column in unit(columns.T):
        for _ in range(2):  # once leaves rounding errors of the size of the dependence
            column = column - basis @ (basis.T @ column)
        if np.linalg.norm(column) > 1e-8:
            basis = np.column_stack([basis, unit(column)])
    return basis


def correlation(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Pearson's, along the last axis."""
    a, b = (unit(values - values.mean(axis=-1, keepdims=True)) for values in (first, second))
    return (a * b).sum(axis=-1)
