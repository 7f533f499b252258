"""What an evaluation is, what it is given, and how it declares its metrics. See docs/extending.md."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from disentangle.common.linalg import unit
from disentangle.common.storage import fingerprint, source_fingerprint
from disentangle.contexts.occurrence import Occurrence
from disentangle.contexts.settings import DataSettings
from disentangle.contexts.texts import NounText, Texts
from disentangle.embedding.extractor import Extractor
from disentangle.embedding.spec import ModelSpec
from disentangle.embedding.vectors import Vectors
from disentangle.estimators.crossfit import Context, CvSettings, Fit
from disentangle.estimators.eraser import AffineEraser
from disentangle.estimators.scrub import ScrubEraser
from disentangle.evaluation.scores import Metric, Resampler, Scores
from disentangle.evaluation.settings import AuditSettings, EvaluationSettings
from disentangle.lexicon.language import Language
from disentangle.lexicon.nouns import Noun

__all__ = ["Evaluation", "Metric", "Request", "ScoreTable", "Scores", "Trial"]


@dataclass(frozen=True)
class ScoreTable:
    """A table of the report, with a row for each run. Tables of one name are joined side by side."""

    name: str
    title: str
    caption: str
    metrics: Sequence[Metric]
    labels: dict[str, str] = field(default_factory=dict)  # further columns: heading -> config key
    only_with: Metric | None = None  # a run needs this one for a row, where the others stand for comparison


@dataclass(frozen=True)
class Request:
    """What is known of a run before its texts are gathered."""

    settings: EvaluationSettings
    audit: AuditSettings | None  # None unless the run is an audit
    data: DataSettings
    language: Language
    has_model: bool  # False for precomputed vectors
    cache_dir: Path
    edits_model: bool = False  # True for a scrub, False for a map on finished vectors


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
    _edited: dict[str, Context] = field(default_factory=dict, init=False)

    @property
    def words(self) -> np.ndarray:
        """(nouns, dim) word vectors before removal."""
        return self.vectors.contexts[self.context].words

    def cleaned_words(self, occurrences: Sequence[Occurrence], label: str = "words") -> dict[str, np.ndarray]:
        """Unit word vectors after the removal that was fitted on all nouns."""
        assert self.model is not None
        if isinstance(self.fit.whole, ScrubEraser):
            return self.model.edited(self.fit.whole).word_vectors(occurrences, f"{label}, scrubbed")
        words = self.model.word_vectors(occurrences, label)
        return {word: unit(self.fit.whole(vector)) for word, vector in words.items()}

    @property
    def is_affine(self) -> bool:
        return isinstance(self.fit.whole, AffineEraser)

    def fold_models(self) -> list[Extractor]:
        """For a scrub: the model as each fold edits it."""
        assert self.model is not None
        return [self.model.edited(f.eraser) for f in self.fit.folds if isinstance(f.eraser, ScrubEraser)]

    def edited(self, text: NounText | str) -> Context:
        """For a scrub: a text or a named context, each noun as read by the fold that held it out."""
        assert self.texts is not None
        text = self.texts.contexts[text] if isinstance(text, str) else text
        if text.fingerprint not in self._edited:
            noun, frame = np.array(text.noun), np.array(text.frame)
            vectors, counts = np.zeros((len(noun), self.words.shape[1]), np.float32), np.zeros(len(noun))
            for fold, model in zip(self.fit.folds, self.fold_models(), strict=True):
                rows = np.flatnonzero(np.isin(noun, fold.held_out)).tolist()
                vectors[rows], counts[rows] = model.embed(
                    [text.occurrences[row] for row in rows], "nouns, scrubbed"
                )
            self._edited[text.fingerprint] = Context(vectors[counts > 0], noun[counts > 0], frame[counts > 0])
        return self._edited[text.fingerprint]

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
        after = centred if self.is_affine else (words := self.edited(self.context).words) - words.mean(axis=0)
        for fold in self.fit.folds:
            clean[fold.held_out] = after[fold.held_out] @ fold.eraser.clean_axis(axis)
        return centred @ axis, clean


class Evaluation:
    """One kind of score. Only `name`, `tables` and `score` are required."""

    name: ClassVar[str]
    tables: ClassVar[Sequence[ScoreTable]] = ()
    other_metrics: ClassVar[Sequence[Metric]] = ()  # logged, and in no table
    needs_model: ClassVar[bool] = False  # if so, runs on precomputed vectors go without it
    test_words: Collection[str] = ()  # kept out of the nouns that the run fits on, with the occupations
    reserved: Sequence[Noun] = ()  # kept out too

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
