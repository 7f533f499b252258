"""How much a removal damages everything other than gender."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from scipy.stats import rankdata

from disentangle.fitting import Fold
from disentangle.linalg import unit

NEIGHBOURS = 10


def neighbour_overlap(words: np.ndarray, genders: np.ndarray, folds: Sequence[Fold]) -> np.ndarray:
    """(nouns,) the share of a noun's nearest same-gender nouns that stay so after its own fold's removal."""
    overlap = np.empty(len(words))
    for fold in folds:
        erased = unit(fold.eraser(words))
        for gender in set(genders):
            peers = np.flatnonzero(genders == gender)
            queries = np.flatnonzero(np.isin(peers, fold.held_out))
            for chunk in np.array_split(queries, -(-len(queries) // 512)):
                before, after = (_nearest(x[peers], chunk) for x in (words, erased))
                overlap[peers[chunk]] = (before[:, :, None] == after[:, None, :]).sum(
                    axis=(1, 2)
                ) / NEIGHBOURS
    return overlap


def _nearest(x: np.ndarray, queries: np.ndarray) -> np.ndarray:
    distance = -x[queries] @ x.T
    distance[np.arange(len(queries)), queries] = np.inf
    return np.argpartition(distance, NEIGHBOURS - 1, axis=1)[:, :NEIGHBOURS]


def spearman(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The rank correlation along the last axis."""
    ranks = [rankdata(values, axis=-1) for values in (first, second)]
    a, b = (unit(rank - rank.mean(axis=-1, keepdims=True)) for rank in ranks)
    return (a * b).sum(axis=-1)


def subspace_cosine(first: np.ndarray, second: np.ndarray) -> float:
    """The root mean square cosine of the principal angles between two orthonormal bases."""
    return float(np.linalg.norm(first.T @ second) / np.sqrt(min(first.shape[1], second.shape[1])))


def direction_stability(folds: Sequence[Fold]) -> float:
    return float(
        np.mean([subspace_cosine(a.eraser.basis, b.eraser.basis) for a, b in combinations(folds, 2)])
    )
