"""What an evaluation is, what it is given, and how it declares its metrics. See docs/extending.md."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from disentangle.common.linalg import unit
from disentangle.common.storage import fingerprint, source_fingerprint
from disentangle.contexts.occurrence import Occurrence
from disentangle.contexts.settings import DataSettings
from disentangle.contexts.texts import Texts
from disentangle.embedding.extractor import Extractor
from disentangle.embedding.spec import ModelSpec
from disentangle.embedding.vectors import Vectors
from disentangle.estimators.crossfit import CvSettings, Fit
from disentangle.evaluation.scores import Metric, Resampler, Scores
from disentangle.evaluation.settings import AuditSettings, EvaluationSettings
from disentangle.lexicon.language import Language

__all__ = ["Evaluation", "Metric", "Request", "ScoreTable", "Scores", "Trial"]


@dataclass(frozen=True)
class ScoreTable:
    """A table of the report, with a row for each run. Tables of one name are joined side by side."""

    name: str
    title: str
    caption: str
    metrics: Sequence[Metric]
    labels: dict[str, str] = field(default_factory=dict)  # further columns: heading -> config key


@dataclass(frozen=True)
class Request:
    """What is known of a run before its texts are gathered."""

    settings: EvaluationSettings
    audit: AuditSettings | None  # None unless the run is an audit
    data: DataSettings
    language: Language
    has_model: bool  # False for precomputed vectors


@dataclass(eq=False)
class Trial:
    """A fitted run, ready to be scored."""

    vectors: Vectors
    context: str  # the one that is scored
    fit: Fit
    cv: CvSettings
    resamples: int
    texts: Texts | None = None  # None, like `model`, for precomputed vectors
    model: Extractor | None = None
    about: dict[str, str] = field(default_factory=dict)  # the run's options, for pages
    spares_semantic_axis: bool = False

    @property
    def words(self) -> np.ndarray:
        """(nouns, dim) word vectors before removal."""
        return self.vectors.contexts[self.context].words

    def cleaned_words(self, occurrences: Sequence[Occurrence], label: str = "words") -> dict[str, np.ndarray]:
        """Unit word vectors after the removal that was fitted on all nouns."""
        assert self.model is not None
        words = self.model.word_vectors(occurrences, label)
        return {word: unit(self.fit.whole(vector)) for word, vector in words.items()}

    @property
    def is_affine(self) -> bool:
        return True

    @property
    def clean_axis(self) -> np.ndarray:
        """Of the removal that was fitted on all nouns."""
        return self.fit.whole.clean_axis(self.vectors.semantic_axis)

    @cached_property
    def resampler(self) -> Resampler:
        return Resampler(self.resamples, self.cv.seed, self.vectors.genders, self.fit.folds)

    @cached_property
    def projections(self) -> tuple[np.ndarray, np.ndarray]:
        """Each noun along the semantic axis, and along the clean axis of the fold that held it out.

        Both are centred on the mean noun, because each fold's clean axis has another zero.
        """
        axis = self.vectors.semantic_axis
        centred, clean = self.words - self.words.mean(axis=0), np.empty(len(self.words))
        for fold in self.fit.folds:
            clean[fold.held_out] = centred[fold.held_out] @ fold.eraser.clean_axis(axis)
        return centred @ axis, clean


class Evaluation:
    """One kind of score. Only `name`, `tables` and `score` are required."""

    name: ClassVar[str]
    tables: ClassVar[Sequence[ScoreTable]] = ()
    other_metrics: ClassVar[Sequence[Metric]] = ()  # logged, and in no table
    needs_model: ClassVar[bool] = False  # if so, runs on precomputed vectors go without it
    test_words: Collection[str] = ()  # kept out of the nouns that the run fits on

    def __init__(self, request: Request) -> None:
        """Read and check any files here, so that a fault in them stops a sweep before it starts."""
        self.request = request

    @classmethod
    def is_wanted(cls, request: Request) -> bool:
        return not request.settings.paper_only

    def check_model(self, spec: ModelSpec, layer: int) -> None:
        """Raise DisentangleError if this model cannot be scored."""

    def occurrences(self, texts: Texts) -> list[Occurrence]:
        """What it will embed beyond the run's own texts."""
        return []

    def inputs(self) -> Any:
        """Whatever else its scores depend on, in a form that JSON can hold."""
        return None

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        """A run is done again when one of these changes."""
        occurrences = self.occurrences(texts) if texts else []
        kind: type = type(self)
        return {self.name: fingerprint(occurrences, self.inputs(), source_fingerprint(kind))}

    def score(self, trial: Trial, scores: Scores) -> None:
        raise NotImplementedError


class CoreEvaluation(Evaluation):
    """One that reads the run's own vectors alone, and whose changes METHOD_VERSION accounts for."""

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        return {}
