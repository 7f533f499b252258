"""Fitting an edit on each fold's training nouns and on all of them."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from threadpoolctl import threadpool_info

from disentangle.common.errors import DisentangleError
from disentangle.data.contexts.texts import NounText, Texts
from disentangle.edits.base import Edit
from disentangle.method.folds import split
from disentangle.method.weights import Weighting, weights_of
from disentangle.models.collect import embed_nouns, embed_people
from disentangle.models.extractor import Extractor
from disentangle.models.loading.spec import ModelSpec
from disentangle.models.vectors import Context, People, Vectors
from disentangle.settings import NATURAL, Config


class Training(NamedTuple):
    """What every fold's fit draws on."""

    vectors: Vectors
    layer: int
    context: str  # the one that is scored
    weighting: Weighting
    texts: Texts | None = None  # None, like `model`, for precomputed vectors
    model: Extractor | None = None

    def weigh(self, nouns: np.ndarray) -> np.ndarray:
        vectors, natural = self.vectors, self.vectors.contexts.get(NATURAL)
        words, axis = (
            vectors.contexts[self.context].words,
            vectors.semantic_axis if vectors.has_axis else None,
        )
        return weights_of(
            self.weighting, nouns, words, vectors.genders, natural.by_noun if natural else None, axis
        )


class Fitter:
    """Makes one kind of edit from an estimator. Its constructor refuses the settings that it cannot serve."""

    can_steer = False

    def __init__(self, estimator: Any, config: Config) -> None:
        self.estimator, self.config = estimator, config
        self.notes: list[str] = []
        self.variant: dict[str, str] = {}  # other keys that make it another method
        self.reads_varied_templates = bool(config.data.varied_per_noun)
        self.has_strong_test = bool(config.evaluation.strong_probes or config.evaluation.strong_on_corpus)

    def check_model(self, spec: ModelSpec, layer: int) -> None:
        """Raise DisentangleError if this model cannot be edited."""

    def lowest_layer(self, layer: int) -> int:
        return layer

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        """Of what it reads beyond the run's vectors."""
        return {}

    def fit(self, training: Training, nouns: np.ndarray, labels: np.ndarray) -> Edit:
        """`nouns` are places in the run's list, and `labels` has a class for every place."""
        raise NotImplementedError


class Fold(NamedTuple):
    held_out: np.ndarray  # places in the list of nouns
    edit: Edit


@dataclass(frozen=True, eq=False)
class Fit:
    """Its methods take one of the run's contexts by name, or any other text of the same nouns."""

    vectors: Vectors
    context: str  # the one that is scored
    folds: list[Fold]
    whole: Edit  # fitted on all nouns
    weights: np.ndarray | None = None  # in that fit
    texts: Texts | None = None
    model: Extractor | None = None
    _read: dict[NounText | str, Context] = field(default_factory=dict, init=False)

    def before(self, text: NounText | str) -> Context:
        if isinstance(text, str):
            return self.vectors.contexts[text]
        assert self.model is not None
        return embed_nouns(text, self.model, "nouns")[0]

    def inside(self, text: NounText | str) -> Context:
        """Each noun as the fold that held it out edits the model, before that fold's `map`."""
        if not self.whole.inner:
            return self.before(text)
        assert self.texts and self.model
        if text not in self._read:
            nouns = self.texts.contexts[text] if isinstance(text, str) else text
            noun = np.array(nouns.noun)
            vectors, counts = np.zeros((len(noun), self.model.spec.dim), np.float32), np.zeros(len(noun))
            for held_out, edit in self.folds:
                rows = np.flatnonzero(np.isin(noun, held_out)).tolist()
                uses = [nouns.occurrences[row] for row in rows]
                vectors[rows], counts[rows] = self.model.edited(edit.inner).embed(uses, "nouns, edited")
            self._read[text] = Context(
                vectors[counts > 0], noun[counts > 0], np.array(nouns.frame)[counts > 0]
            )
        return self._read[text]

    def words_after(self, text: NounText | str) -> np.ndarray:
        """(nouns, dim) word vectors, each under the whole edit of the fold that held it out."""
        words = self.inside(text).words.astype(np.float64)
        for held_out, edit in self.folds:
            words[held_out] = edit.map(words[held_out])
        return words

    def people(self, edit: Edit) -> People:
        """As an edit inside the model makes it read them."""
        assert self.texts and self.model
        return embed_people(self.texts, self.model.edited(edit.inner))

    @cached_property
    def gap(self) -> np.ndarray:
        """The mean noun of the first class, which is usually the masculine, less that of the second."""
        words = self.before(self.context).words.astype(np.float64)
        first, second = (words[self.vectors.genders == name].mean(axis=0) for name in self.vectors.contrast)
        return np.asarray(first - second)

    @cached_property
    def projections(self) -> tuple[np.ndarray, np.ndarray]:
        """Each noun along the semantic axis, and along the clean axis of the fold that held it out.

        Both are centred on the mean noun, because each fold's clean axis has another zero.
        """
        if not self.vectors.has_axis:
            return np.full(len(self.vectors.nouns), np.nan), np.full(len(self.vectors.nouns), np.nan)
        axis, read = self.vectors.semantic_axis, (self.before(self.context), self.inside(self.context))
        before, after = (context.words - context.words.mean(axis=0) for context in read)
        clean = np.empty(len(before))
        for held_out, edit in self.folds:
            clean[held_out] = after[held_out] @ edit.clean_axis(axis)
        return before @ axis, clean


def cross_fit(fitter: Fitter, training: Training) -> Fit:
    config, genders = fitter.config, training.vectors.genders

    def fit_on(nouns: np.ndarray) -> Edit:
        labels = genders.copy()
        if config.data.shuffle_labels:
            labels[nouns] = np.random.default_rng([config.cv.seed, *nouns]).permutation(labels[nouns])
        return fitter.fit(training, nouns, labels)

    fitted_on, held_out = zip(
        *split(genders, config.cv.folds, config.cv.seed, training.vectors.lemmas), strict=True
    )
    if any(set(genders[nouns]) != set(genders) for nouns in held_out):
        raise DisentangleError(
            "A fold lacks one of the classes. Lower cv.folds, or raise treebank.min_lemmas."
        )
    samples = [np.arange(len(genders)), *fitted_on]
    if getattr(fitter.estimator, "single_threaded", False):
        with ThreadPoolExecutor(
            min((pool["num_threads"] for pool in threadpool_info()), default=1)
        ) as threads:
            whole, *edits = threads.map(fit_on, samples)
    else:
        whole, *edits = map(fit_on, samples)
    folds = list(map(Fold, held_out, edits))
    return Fit(
        training.vectors,
        training.context,
        folds,
        whole,
        training.weigh(samples[0]),
        training.texts,
        training.model,
    )
