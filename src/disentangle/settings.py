"""The settings that all commands share, and what each changes. The defaults are in conf/config.yaml."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Flag, auto
from functools import reduce
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from disentangle.common.errors import DisentangleError
from disentangle.common.resources import default_cache

CONTROLLED, NATURAL, VARIED, TREEBANK = "controlled", "natural", "varied", "treebank"
AUTO = "auto"  # the language of a treebank, by the name of its file
GENDER = "Gender"  # the feature that is studied, unless a treebank gives another
USER_LISTS = ("nouns", "occupations", "gender_pairs", "templates", "frames")


class Changes(Flag):
    """What a setting changes. A field that does not say changes what its section does."""

    NOTHING = 0
    VECTORS = auto()
    STUDY = auto()  # the nouns, sentences or folds: runs that differ in it share no table
    METHOD = auto()  # how a run is fitted or tested: another row of the same table
    SCORES = auto()  # which scores it gets: more cells of the same row
    BY_CONTENT = auto()  # it counts by a hash of what it selects, so a moved file makes no new run


StudyFile = Annotated[str | None, Changes.STUDY | Changes.BY_CONTENT]
MethodFile = Annotated[str | None, Changes.METHOD | Changes.BY_CONTENT]
_WHICH_MODEL = Changes.VECTORS | Changes.BY_CONTENT

# The first three pick among the word's subwords. The last is the model's own vector for the whole sentence.
Pooling = Literal["mean", "first", "last", "sentence"]


@dataclass(frozen=True)
class ModelSettings:
    name: Annotated[str, _WHICH_MODEL]  # a hub id or a folder
    layer: Annotated[int, _WHICH_MODEL] = -1  # 0 is the embeddings
    revision: Annotated[str | None, _WHICH_MODEL] = None  # a hub branch or commit
    precision: Annotated[Literal["float32", "float16", "bfloat16"], Changes.VECTORS | Changes.STUDY] = (
        "float32"
    )
    trust_remote_code: bool = False
    languages: Annotated[list[str] | None, Changes.NOTHING] = field(default=None, hash=False)
    pooling: Pooling = "mean"


@dataclass(frozen=True)
class LanguageSettings:
    code: Annotated[str, Changes.METHOD | Changes.BY_CONTENT]
    path: StudyFile = None  # a folder to use in place of the shipped one

    @property
    def source(self) -> str:
        return str(Path(self.path).expanduser().absolute()) if self.path else self.code


@dataclass(frozen=True)
class ContextSettings:
    sources: list[str] = field(hash=False)  # the contexts to fit on; the first is scored

    def __post_init__(self) -> None:
        if self.sources not in ([CONTROLLED], [NATURAL], [CONTROLLED, NATURAL], [TREEBANK]):
            raise DisentangleError(
                f"sources={self.sources}: use context=controlled, natural, both or treebank."
            )


@dataclass(frozen=True)
class DataSettings:
    max_nouns: Annotated[int, Field(ge=4)] | None
    seed: int
    align: bool | None  # keep only nouns that have natural contexts; None decides by need
    nouns: StudyFile
    occupations: StudyFile
    gender_pairs: StudyFile
    pair_order: Annotated[
        Literal["masculine_first", "feminine_first"] | None, Changes.STUDY | Changes.BY_CONTENT
    ]
    templates: StudyFile
    frames: StudyFile
    held_out_templates: MethodFile
    varied_templates: MethodFile
    varied_per_noun: Annotated[NonNegativeInt, Changes.METHOD]
    shuffle_labels: Annotated[bool, Changes.METHOD]


@dataclass(frozen=True)
class CorpusSettings:
    path: StudyFile  # None for Wikipedia
    text_field: Annotated[str, Changes.STUDY | Changes.BY_CONTENT]
    sentences: PositiveInt  # the maximum per noun
    min_sentences: PositiveInt | None
    min_words: PositiveInt
    max_words: PositiveInt
    max_shards: Annotated[PositiveInt | None, Changes.STUDY | Changes.BY_CONTENT]
    seed: int

    def __post_init__(self) -> None:
        if self.max_words < self.min_words:
            raise DisentangleError(f"max_words={self.max_words}: use {self.min_words} or more.")
        if self.enough > self.sentences:
            raise DisentangleError(f"min_sentences={self.enough}: use {self.sentences} or less.")

    @property
    def enough(self) -> int:
        return self.min_sentences or self.sentences


@dataclass(frozen=True)
class EmbeddingsSettings:
    path: StudyFile  # precomputed vectors, in place of a model
    save: str | None = None


@dataclass(frozen=True)
class TreebankSettings:
    path: StudyFile = None
    feature: Annotated[str, Changes.SCORES] = GENDER  # the run is named after it, as after a language
    occurrences: PositiveInt = 5  # the maximum for a lemma with one value
    min_lemmas: PositiveInt = 40  # a value with fewer is left out


@dataclass(frozen=True)
class CvSettings:
    folds: Annotated[int, Field(ge=2)]
    seed: Annotated[int, Field(ge=0, le=2**32 - 1)]  # also serves the probes and all resampling


@dataclass(frozen=True)
class EvaluationSettings:
    paper_only: bool
    slow_probes: bool
    bootstrap: Annotated[int, Field(ge=0, le=100_000)]
    similarity: MethodFile
    transfer: Annotated[str | None, Changes.SCORES | Changes.BY_CONTENT]
    causal: bool
    strong_probes: Annotated[bool | None, Changes.METHOD | Changes.BY_CONTENT] = None
    strong_on_corpus: Annotated[bool, Changes.METHOD] = False
    interchange: bool = False
    steering: list[Annotated[float, Field(ge=-1000, le=1000)]] = field(default_factory=list, hash=False)

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if self.paper_only and value and name not in ("paper_only", "bootstrap"):
                raise DisentangleError(f"{name}={value}: drop it, or drop evaluation.paper_only=true.")

    @property
    def resamples(self) -> int:
        return 0 if self.paper_only else self.bootstrap


@dataclass(frozen=True)
class InterchangeSettings:
    items: Annotated[int, Field(ge=1, le=100_000)] = 200
    site: Literal["noun", "target"] = "noun"


class CommandSettings:
    """The section of the config that is named after a command. Each command's folder has a subclass."""

    @staticmethod
    def is_also_read_by(config: "Config") -> bool:
        """Whether a run of another command reads this section."""
        return False

    @staticmethod
    def refuse_secret(key: str, value: str) -> None:
        """Called on each override before Hydra saves it."""


@dataclass(frozen=True)
class ComputeSettings:
    device: str = "auto"
    batch_tokens: PositiveInt | None = None
    threads: PositiveInt | None = None


@dataclass(frozen=True)
class CacheSettings:
    dir: str | None

    @property
    def path(self) -> Path:
        return Path(self.dir).expanduser().absolute() if self.dir else default_cache()


@dataclass(frozen=True)
class TrackingSettings:
    uri: str | None
    experiment: str | None


@dataclass(frozen=True)
class ReportSettings:
    dir: str
    labels: dict[str, str] | None = field(default=None, hash=False)
    rows: list[str] | None = field(default=None, hash=False)
    columns: list[str] | None = field(default=None, hash=False)
    paper: bool = True


@dataclass(frozen=True)
class UiSettings:
    port: Annotated[int, Field(ge=1, le=65_535)] | None


@dataclass(frozen=True)
class Config:
    """The runner adds a section for each command."""

    model: Annotated[ModelSettings, Changes.VECTORS]
    language: LanguageSettings
    context: Annotated[ContextSettings, Changes.METHOD]
    weighting: Annotated[dict[str, Any], Changes.METHOD]  # a _target_ and its parameters
    estimator: Annotated[dict[str, Any], Changes.METHOD]
    data: Annotated[DataSettings, Changes.STUDY]
    corpus: Annotated[CorpusSettings, Changes.STUDY]
    embeddings: EmbeddingsSettings
    cv: Annotated[CvSettings, Changes.STUDY]
    evaluation: Annotated[EvaluationSettings, Changes.SCORES]
    compute: ComputeSettings
    cache: CacheSettings
    tracking: TrackingSettings
    report: ReportSettings
    ui: UiSettings
    force: bool
    dry_run: bool
    objective: str = "tradeoff_harm"
    treebank: Annotated[TreebankSettings, Changes.STUDY] = field(default_factory=TreebankSettings)
    interchange: Annotated[InterchangeSettings, Changes.SCORES] = field(default_factory=InterchangeSettings)
    evaluations: Annotated[dict[str, dict[str, Any]], Changes.SCORES] = field(default_factory=dict)

    def value(self, key: str) -> Any:
        return reduce(getattr, key.split("."), self)


def user_path(pattern: str, code: str) -> Path:
    return Path(pattern.replace("{language}", code)).expanduser()


def with_labels(pattern: str, options: Mapping[str, str], layer: int) -> str:
    """The path of a set of vectors."""
    pattern = pattern.replace("{model}", Path(options["model"]).name).replace("{layer}", str(layer))
    return pattern.replace("{language}", options["language"])
