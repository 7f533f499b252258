"""What an evaluation is, and what it is given. docs/extending.md has an example."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple

import numpy as np

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import fingerprint, source_fingerprint
from disentangle.data.contexts.occurrence import Occurrence
from disentangle.data.contexts.texts import Texts
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.nouns import Noun
from disentangle.edits.base import Edit
from disentangle.edits.crossfit import Fit, Fitter
from disentangle.evaluations.scores import Metric, Resampler, Scores
from disentangle.models.cloze import Choice
from disentangle.models.extractor import Extractor
from disentangle.models.loading.spec import ModelSpec
from disentangle.settings import Config, user_path
from disentangle.stats import Estimate

USERS_EVALUATION = "version of "  # opens the name of its fingerprint


@dataclass(frozen=True)
class ScoreTable:
    """A table of the report, with a row for each run. Tables of one name are joined side by side."""

    name: str
    title: str
    caption: str
    metrics: Sequence[Metric]
    labels: dict[str, str] = field(default_factory=dict)  # further columns: heading -> config key
    only_with: str | None = None  # a run needs this metric for a row
    explains: dict[str, str] = field(
        default_factory=dict
    )  # for the caption: a sentence for a metric's column

    def __post_init__(self) -> None:
        if len({metric.label for metric in self.metrics}) < len(self.metrics):
            raise DisentangleError(
                f"Two metrics of the table {self.name} have the same label. Give each its own. "
                "Leave out `.before`: the table shows it with its metric, as before → after."
            )


class Request(NamedTuple):
    """What is known of a run before its texts are gathered."""

    config: Config
    language: Language
    fitter: Fitter | None
    objects: Mapping[str, Any] = MappingProxyType({})  # that a caller in Python has given, by name
    is_swept: bool = False  # other runs may then have the same folder for their files
    behaviours: Sequence[type["Behaviour"]] = ()

    def path(self, pattern: str) -> Path:
        return user_path(pattern, self.language.code)


@dataclass(eq=False)
class Trial:
    """A model and any edit of it, ready to be scored.

    `model.word_vectors(words, texts.frames)` embeds words of your own, and `fit.vectors.nouns` lists the
    run's nouns, each with `word`, `gender` and `gloss`.
    """

    texts: Texts | None  # None, like `model`, for precomputed vectors
    model: Extractor | None
    optional_fit: Fit | None
    seed: int
    resamples: int
    about: dict[str, str] = field(default_factory=dict)  # the run's options, for pages

    @property
    def fit(self) -> Fit:
        """The folds and their edits, for an evaluation that has `needs_fit`."""
        assert self.optional_fit is not None, "this evaluation must set needs_fit"
        return self.optional_fit

    @property
    def edit(self) -> Edit | None:
        """The edit that was fitted on all nouns, if the run has one."""
        return self.optional_fit.whole if self.optional_fit else None

    @property
    def words(self) -> np.ndarray:
        """(nouns, dim) unit word vectors, before the edit."""
        return self.fit.before(self.fit.context).words

    @property
    def words_after(self) -> np.ndarray:
        """The same nouns, each under the edit of the fold that held it out, and not renormalised."""
        return self.fit.words_after(self.fit.context)

    @cached_property
    def resampler(self) -> Resampler:
        """Its `record(scores, metric, values)` logs the mean of a value for each noun."""
        if not (fit := self.optional_fit):
            return Resampler(self.resamples, self.seed)
        return Resampler(
            self.resamples, self.seed, fit.vectors.classes, [fold.held_out for fold in fit.folds]
        )


class Step:
    """A part of a run: an evaluation, or a command's task. All but its work is done before a sweep starts."""

    name: ClassVar[str]
    needs_model: ClassVar[bool] = False
    test_words: Collection[str] = ()  # kept out of the nouns that the run fits on, with the occupations
    reserved: Sequence[Noun] = ()  # kept out too
    request: Request  # set before any method is called

    def prepare(self) -> None:
        """Read and check any files here, so that a fault in them stops a sweep before it starts."""

    def is_reusable(self) -> bool:
        """Whether a finished run with the same inputs can stand for this one."""
        return True

    def cost(self) -> str | None:
        """For a dry run: its work beyond the `occurrences`."""
        return None

    def check_model(self, spec: ModelSpec, layer: int) -> None:
        """Raise DisentangleError if this model cannot be scored."""

    def check_texts(self, texts: Texts) -> None:
        """The same for the run's nouns and sentences. It is called after `check_model`."""

    def occurrences(self, texts: Texts) -> list[Occurrence]:
        """What it will embed beyond the run's own texts."""
        return []

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        """Hashes of what it reads beyond its settings. A run is done again when one of them changes."""
        return {}


class Evaluation(Step):
    """One kind of score of a fit. A subclass needs `name`, `tables` and `score`."""

    tables: ClassVar[Sequence[ScoreTable]] = ()
    other_metrics: ClassVar[Sequence[Metric]] = ()  # logged, and in no table
    needs_fit: ClassVar[bool] = True
    is_routine: ClassVar[bool] = False  # runs unasked where it can, and prints no table of its own
    config_key: str = ""  # where the config names it, if it is a user's own

    def is_wanted(self) -> bool:
        return not (self.is_routine and self.request.config.evaluation.paper_only)

    def inputs(self) -> Any:
        """Whatever else its scores depend on, in a form that JSON can hold."""
        return None

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        """Hashes of its code, its texts and its inputs. A run is done again when one of them changes."""
        if self.is_routine:  # METHOD_VERSION covers these
            return {}
        kind: type = type(self)
        name = USERS_EVALUATION + self.name if self.config_key else self.name
        return {name: fingerprint(texts and self.occurrences(texts), self.inputs(), source_fingerprint(kind))}

    def score(self, trial: Trial, scores: Scores) -> None:
        """Add the metrics, notes and files to `scores`."""
        raise NotImplementedError


Measure = Callable[[Sequence[Edit | None]], Estimate]  # several edits take its items in turn


class Behaviour:
    """Something that a model does, which a command lends to steering."""

    name: ClassVar[str]
    inputs: Any = None  # what it read, for the fingerprint. With None there is nothing to measure

    def __init__(self, request: Request, language: Language) -> None:
        self.language = language

    def choices(self, model: Extractor) -> list[Choice]:
        """What it asks the model, for a dry run to count."""
        raise NotImplementedError

    def measure(self, model: Extractor, scores: Scores) -> Measure:
        raise NotImplementedError
