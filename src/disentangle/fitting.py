"""Fitting a run's estimator on each fold's training nouns, and on all of them."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.base import clone
from sklearn.model_selection import StratifiedKFold
from threadpoolctl import threadpool_info

from disentangle.config import CONTROLLED, NATURAL, CvConfig, Job
from disentangle.estimators import SVM, Centroid
from disentangle.estimators.eraser import Eraser
from disentangle.linalg import unit
from disentangle.texts import VARIED
from disentangle.vectors import Vectors


@dataclass(frozen=True, eq=False)
class Fold:
    held_out: np.ndarray  # places in the list of nouns
    eraser: Eraser


@dataclass(frozen=True, eq=False)
class Fit:
    folds: list[Fold]
    whole: Eraser
    contamination: np.ndarray  # (nouns,); NaN without natural contexts
    weights: np.ndarray  # (nouns,), as in the fit on all nouns


def split(genders: np.ndarray, cv: CvConfig) -> list[tuple[np.ndarray, np.ndarray]]:
    return list(StratifiedKFold(cv.folds, shuffle=True, random_state=cv.seed).split(genders, genders))


def contamination(vectors: Vectors, statistic: str) -> np.ndarray:
    if NATURAL not in vectors.contexts:
        return np.full(len(vectors.nouns), np.nan)
    if (key := ("contamination", statistic)) not in vectors.memo:
        natural = vectors.contexts[NATURAL]
        # Unlike @, einsum makes no float64 copy of all the occurrences.
        projections = np.einsum("ij,j", natural.occurrences, vectors.semantic_axis)
        scores = np.abs(projections)[np.argsort(natural.noun)]
        by_noun = np.split(scores, np.cumsum(np.bincount(natural.noun))[:-1])
        vectors.memo[key] = np.array([getattr(np, statistic)(own) for own in by_noun])
    return vectors.memo[key]


def fit(job: Job, vectors: Vectors) -> Fit:
    scores = contamination(vectors, job.weighting.statistic)
    training, held_out = zip(*split(vectors.genders, job.config.cv), strict=True)
    # The SVM's solver uses one core, where the other estimators' matrix products use them all.
    cores = _allowed_threads() if isinstance(job.estimator, SVM) else 1
    with ThreadPoolExecutor(cores) as pool:
        whole, *erasers = (pool.map if cores > 1 else map)(
            lambda nouns: _fit_on(job, vectors, nouns, scores), [np.arange(len(scores)), *training]
        )
    return Fit(list(map(Fold, held_out, erasers)), whole, scores, job.weighting(scores))


def _allowed_threads() -> int:
    return min((library["num_threads"] for library in threadpool_info()), default=1)


def _fit_on(job: Job, vectors: Vectors, training: np.ndarray, scores: np.ndarray) -> Eraser:
    labels, weights = vectors.genders.copy(), np.zeros(len(scores))
    weights[training] = job.weighting(scores[training])
    if job.config.data.shuffle_labels:
        labels[training] = np.random.default_rng([job.config.cv.seed, *training]).permutation(
            labels[training]
        )
    estimator, sources = clone(job.estimator), job.config.context.sources
    sources = sources + [VARIED] * (VARIED in vectors.contexts)
    options: dict[str, Any] = {}
    rows, nouns, groups = [], [], []
    for name in sources:
        context = vectors.contexts[name]
        if estimator._fits_occurrences:
            chosen = np.isin(context.noun, training)
            rows.append(context.occurrences[chosen])
            nouns.append(context.noun[chosen])
            frames = np.zeros(len(chosen)) if context.frame is None else context.frame
            groups.append(
                np.unique(frames, return_inverse=True)[1][chosen] * len(sources) + sources.index(name)
            )
        else:
            rows.append(context.words[training])
            nouns.append(training)
            groups.append(np.full(len(training), sources.index(name)))
    noun = np.concatenate(nouns)
    if estimator._fits_occurrences:
        options["words"] = noun
    if getattr(estimator, "keep_semantic", False):
        own = vectors.contexts[CONTROLLED if CONTROLLED in sources else NATURAL]
        grammar = Centroid().fit(own.words[training], labels[training], weights[training])._eraser
        options["protect"] = unit(grammar.pull_back(vectors.semantic_axis))
    x = rows[0] if len(rows) == 1 else np.concatenate(rows)
    estimator.fit(x, labels[noun], weights[noun], groups=np.concatenate(groups), **options)
    return estimator._eraser
