"""Section 5.1: stratified folds over the nouns, in the order in which they are given."""

import numpy as np
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold


def split(
    genders: np.ndarray, folds: int, seed: int, lemmas: np.ndarray | None = None
) -> list[tuple[np.ndarray, np.ndarray]]:
    """Each fold's training and held-out nouns. With `lemmas`, the nouns of one lemma stay together."""
    kind = StratifiedKFold if lemmas is None else StratifiedGroupKFold
    return list(kind(folds, shuffle=True, random_state=seed).split(genders, genders, lemmas))
