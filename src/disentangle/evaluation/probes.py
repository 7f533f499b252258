"""Classifiers that look for gender after the removal, on nouns that the removal never saw."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

from disentangle.fitting import Fold
from disentangle.vectors import Context

INNER_FOLDS = 3
MIN_NOUNS_A_GENDER = 2 * INNER_FOLDS  # in each fold's held-out nouns


def linear() -> Any:
    return LogisticRegression(C=0.1, max_iter=1000)


def mlp() -> Any:
    return MLPClassifier((128,), max_iter=200, random_state=0)


def can_probe(genders: np.ndarray, folds: Sequence[Fold]) -> bool:
    return all(
        np.sum(genders[fold.held_out] == gender) >= MIN_NOUNS_A_GENDER
        for fold in folds
        for gender in set(genders)
    )


def _hits(classifier: Any, x: np.ndarray, genders: np.ndarray, seed: int) -> np.ndarray:
    """Whether each row, one a noun, is classified rightly by a classifier trained on others."""
    hits = np.empty(len(x))
    for training, test in StratifiedKFold(INNER_FOLDS, shuffle=True, random_state=seed).split(x, genders):
        scaler = StandardScaler().fit(x[training])
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            classifier.fit(scaler.transform(x[training]), genders[training])
        hits[test] = classifier.predict(scaler.transform(x[test])) == genders[test]
    return hits


def word_hits(
    classifier: Any, words: np.ndarray, genders: np.ndarray, folds: Sequence[Fold], seed: int, erase: bool
) -> np.ndarray:
    """(nouns,) 1 where the probe is right."""
    hits = np.empty(len(words))
    with threadpool_limits(1):  # the matrices are too small to share out
        for fold in folds:
            x = words[fold.held_out]
            hits[fold.held_out] = _hits(
                classifier, fold.eraser(x) if erase else x, genders[fold.held_out], seed
            )
    return hits


def sentence_hits(
    context: Context, genders: np.ndarray, folds: Sequence[Fold], seed: int, erase: bool
) -> np.ndarray:
    """(nouns,) the share of templates in which a probe fitted within that template is right; NaN for none."""
    assert context.frame is not None
    right, tried = np.zeros(len(genders)), np.zeros(len(genders))
    with threadpool_limits(1):
        for frame in np.unique(context.frame):
            for fold in folds:
                rows = np.flatnonzero((context.frame == frame) & np.isin(context.noun, fold.held_out))
                nouns, first = np.unique(context.noun[rows], return_index=True)
                if min(np.sum(genders[nouns] == gender) for gender in set(genders)) < INNER_FOLDS:
                    continue
                x = context.occurrences[rows[first]].astype(np.float64)
                right[nouns] += _hits(linear(), fold.eraser(x) if erase else x, genders[nouns], seed)
                tried[nouns] += 1
    return np.divide(right, tried, out=np.full(len(genders), np.nan), where=tried > 0)
