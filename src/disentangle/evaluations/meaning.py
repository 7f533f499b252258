"""How much a removal damages everything other than gender."""

from itertools import combinations

import numpy as np

from disentangle.evaluations.base import Evaluation, Metric, Scores, ScoreTable, Trial
from disentangle.evaluations.paper import RANK
from disentangle.method.linalg import unit

NEIGHBOURS = 10
OVERLAP = Metric("neighbour_overlap", "Neighbours kept", 0, 1, "higher")
FOLD_STABILITY = Metric("direction_stability", "Fold stability", 0, 1, "higher")
DAMAGE = ScoreTable(
    "damage",
    "Damage and stability",
    "What a removal costs. Rank is the number of dimensions that it takes.",
    (RANK, OVERLAP, FOLD_STABILITY),
    explains={
        OVERLAP.name: "Neighbours kept is the share of a noun's ten nearest of its class that stay so.",
        FOLD_STABILITY.name: "Fold stability is the mean cosine between the folds' directions.",
    },
)


class Meaning(Evaluation):
    name = "meaning"
    is_routine = True
    tables = (DAMAGE,)

    def score(self, trial: Trial, scores: Scores) -> None:
        fit, genders = trial.fit, trial.fit.vectors.genders
        bases = [fold.edit.lowest_basis for fold in fit.folds]
        scores.add(FOLD_STABILITY, float(np.mean([subspace_cosine(a, b) for a, b in combinations(bases, 2)])))
        if np.unique(genders, return_counts=True)[1].min() <= 2 * NEIGHBOURS:
            scores.notes.append(
                f"Too few nouns for neighbour overlap: it needs over {2 * NEIGHBOURS} of each class."
            )
            return
        words, overlap = fit.inside(fit.context).words, np.empty(len(genders))
        for held_out, edit in fit.folds:
            overlap[held_out] = kept_neighbours(trial.words, unit(edit.map(words)), genders, held_out)
        trial.resampler.record(scores, OVERLAP, overlap)


def kept_neighbours(
    before: np.ndarray, after: np.ndarray, genders: np.ndarray, nouns: np.ndarray
) -> np.ndarray:
    """For each of `nouns`, the share of its nearest same-gender nouns that stay so."""
    overlap = np.empty(len(before))
    for gender in set(genders):
        peers = np.flatnonzero(genders == gender)
        queries = np.flatnonzero(np.isin(peers, nouns))
        for chunk in np.array_split(queries, -(-len(queries) // 512)):
            first, second = (_nearest(x[peers], chunk) for x in (before, after))
            overlap[peers[chunk]] = (first[:, :, None] == second[:, None, :]).sum(axis=(1, 2)) / NEIGHBOURS
    return overlap[nouns]


def _nearest(x: np.ndarray, queries: np.ndarray) -> np.ndarray:
    distance = -x[queries] @ x.T
    distance[np.arange(len(queries)), queries] = np.inf
    return np.argpartition(distance, NEIGHBOURS - 1, axis=1)[:, :NEIGHBOURS]


def subspace_cosine(first: np.ndarray, second: np.ndarray) -> float:
    """The root mean square cosine of the principal angles between two orthonormal bases."""
    return float(np.linalg.norm(first.T @ second) / np.sqrt(min(first.shape[1], second.shape[1])))
