"""Fitting an estimator on each fold's training nouns, and on all of them. Arrays in, erasers out."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

import numpy as np
from pydantic import Field
from sklearn.model_selection import StratifiedKFold
from threadpoolctl import threadpool_info

from disentangle.common.linalg import group_means, unit
from disentangle.estimators.contract import Eraser, accepts, eraser_of, joined
from disentangle.estimators.eraser import AffineEraser
from disentangle.estimators.moments import Centroid


@dataclass(frozen=True)
class CvSettings:
    folds: Annotated[int, Field(ge=2)]
    seed: Annotated[int, Field(ge=0, le=2**32 - 1)]  # also serves the probes and all resampling

    def split(self, genders: np.ndarray) -> list[tuple[np.ndarray, np.ndarray]]:
        return list(StratifiedKFold(self.folds, shuffle=True, random_state=self.seed).split(genders, genders))


@dataclass(frozen=True, eq=False)
class Context:
    """The nouns' occurrences in one kind of context. Every noun has at least one."""

    occurrences: np.ndarray  # (rows, dim), unit length
    noun: np.ndarray  # (rows,) the place of each row's noun in the list of nouns
    frame: np.ndarray | None  # (rows,) each row's template or determiner, if known

    @cached_property
    def words(self) -> np.ndarray:
        """(nouns, dim) word vectors."""
        return unit(group_means(self.occurrences, self.noun, self.noun.max() + 1))


@dataclass(frozen=True, eq=False)
class Fold:
    held_out: np.ndarray  # places in the list of nouns
    eraser: Eraser


@dataclass(frozen=True, eq=False)
class Fit:
    folds: list[Fold]
    whole: Eraser  # fitted on all nouns


@dataclass(frozen=True, eq=False)
class Training:
    """What every fold's fit draws on."""

    contexts: Sequence[Context]  # the run's own first
    genders: np.ndarray  # (nouns,)
    contrast: Sequence[str]  # directions point from the second of these classes to the first
    semantic_axis: np.ndarray
    weigh: Callable[[np.ndarray], np.ndarray]  # from the places of the training nouns to their weights
    shuffle_seed: int | None = None  # for the control that fits on shuffled classes

    def labels(self, nouns: np.ndarray) -> np.ndarray:
        """(all nouns,) classes, with those of `nouns` shuffled if this is the control."""
        labels = self.genders.copy()
        if self.shuffle_seed is not None:
            labels[nouns] = np.random.default_rng([self.shuffle_seed, *nouns]).permutation(labels[nouns])
        return labels


def cross_fit(estimator: Any, training: Training, cv: CvSettings) -> Fit:
    fitted_on, held_out = zip(*cv.split(training.genders), strict=True)
    allowed = min((library["num_threads"] for library in threadpool_info()), default=1)
    cores = allowed if getattr(estimator, "single_threaded", False) else 1
    with ThreadPoolExecutor(cores) as pool:
        whole, *erasers = (pool.map if cores > 1 else map)(
            lambda nouns: _fit_on(estimator, training, nouns), [np.arange(len(training.genders)), *fitted_on]
        )
    return Fit(list(map(Fold, held_out, erasers)), whole)


def _fit_on(estimator: Any, training: Training, nouns: np.ndarray) -> AffineEraser:
    labels, weights = training.labels(nouns), np.zeros(len(training.genders))
    weights[nouns] = training.weigh(nouns)
    x, noun, group = _rows(training.contexts, nouns, getattr(estimator, "fits_occurrences", False))
    options: dict[str, Any] = {}
    if getattr(estimator, "keep_semantic", False):
        grammar = Centroid().fit(training.contexts[0].words[nouns], labels[nouns], weights[nouns]).eraser_
        options["protect"] = unit(grammar.pull_back(training.semantic_axis))

    def fit(rows: Any) -> AffineEraser:
        offered = {"groups": group[rows], "words": noun[rows]}
        wanted = {name: values for name, values in offered.items() if accepts(estimator, name)}
        fresh = deepcopy(estimator)
        fresh.fit(x[rows], labels[noun[rows]], sample_weight=weights[noun[rows]], **wanted, **options)
        return eraser_of(fresh, x.shape[1])

    source = group % len(training.contexts)
    parts = [slice(None)] if accepts(estimator, "groups") else [source == n for n in np.unique(source)]
    eraser = joined(list(map(fit, parts)), x)
    along = x @ eraser.basis[:, 0].astype(x.dtype)
    first, second = (along[labels[noun] == name].mean() for name in training.contrast)
    return eraser if first >= second else AffineEraser(-eraser.basis, -eraser.readout, eraser.offset)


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
