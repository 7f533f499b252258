"""Every setting, with its type and what it changes. The defaults are in conf/config.yaml."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from enum import Flag, auto
from functools import reduce
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from disentangle.common.errors import DisentangleError
from disentangle.common.resources import default_cache

CONTROLLED, NATURAL, VARIED, TREEBANK = "controlled", "natural", "varied", "treebank"
GENDER = "Gender"  # the feature that is studied, unless a treebank gives another
USER_LISTS = ("nouns", "occupations", "gender_pairs", "templates", "frames")
BARE_URL = (
    "retrieval.url must be a base address such as http://localhost:8000/v1, with no password or query. "
    "Put any key in an environment variable, and give its name as retrieval.key_env."
)
KEY_VARIABLE = "retrieval.key_env takes the name of an environment variable, and never the key itself."


class Changes(Flag):
    """What a setting changes. A field that does not say changes what its section does."""

    NOTHING = 0
    VECTORS = auto()
    STUDY = auto()  # the nouns, sentences or folds: runs that differ in it share no table
    METHOD = auto()  # how a run is fitted or tested: another row of the same table
    SCORES = auto()  # which scores it gets: more cells of the same row
    BY_CONTENT = auto()  # it counts by a hash of what it selects, so a moved file makes no new run


_StudyFile = Annotated[str | None, Changes.STUDY | Changes.BY_CONTENT]
_MethodFile = Annotated[str | None, Changes.METHOD | Changes.BY_CONTENT]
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
    path: _StudyFile = None  # a folder to use in place of the shipped one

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
    nouns: _StudyFile
    occupations: _StudyFile
    gender_pairs: _StudyFile
    pair_order: Annotated[
        Literal["masculine_first", "feminine_first"] | None, Changes.STUDY | Changes.BY_CONTENT
    ]
    templates: _StudyFile
    frames: _StudyFile
    held_out_templates: _MethodFile
    varied_templates: _MethodFile
    varied_per_noun: Annotated[NonNegativeInt, Changes.METHOD]
    shuffle_labels: Annotated[bool, Changes.METHOD]


@dataclass(frozen=True)
class CorpusSettings:
    path: _StudyFile  # None for Wikipedia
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
    path: _StudyFile  # precomputed vectors, in place of a model
    save: str | None = None


@dataclass(frozen=True)
class TreebankSettings:
    path: _StudyFile = None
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
    similarity: _MethodFile
    transfer: Annotated[str | None, Changes.SCORES | Changes.BY_CONTENT]
    causal: bool
    strong_probes: Annotated[bool | None, Changes.METHOD | Changes.BY_CONTENT] = None
    strong_on_corpus: Annotated[bool, Changes.METHOD] = False
    steering: list[Annotated[float, Field(ge=-1000, le=1000)]] = field(default_factory=list, hash=False)

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if self.paper_only and value and name not in ("paper_only", "bootstrap"):
                raise DisentangleError(f"{name}={value}: drop it, or drop evaluation.paper_only=true.")

    @property
    def resamples(self) -> int:
        return 0 if self.paper_only else self.bootstrap


@dataclass(frozen=True)
class AuditSettings:
    lists: _MethodFile
    words: _MethodFile
    permutations: Annotated[PositiveInt, Changes.SCORES]
    dir: Annotated[str, Changes.NOTHING]
    norms: Annotated[str | list[str] | None, Changes.METHOD | Changes.BY_CONTENT] = field(
        default=None, hash=False
    )
    pairs: _MethodFile = None
    reference_nouns: PositiveInt = 2400
    tests: list[str] | None = field(default=None, hash=False)  # None for the shipped topics


@dataclass(frozen=True)
class RetrievalSettings:
    texts: _MethodFile = None
    titles: _MethodFile = None
    versions: list[str] = field(default_factory=list, hash=False)
    by: list[str] = field(default_factory=list, hash=False)
    causes: bool = True
    scorer: str | None = None
    url: str | None = None
    require: Annotated[float, Field(gt=0, lt=1)] | None = None
    queries: _MethodFile = None
    shortlist: Annotated[float, Field(gt=0, lt=1)] = 0.2
    query_prompt: str | None = None
    document_prompt: str | None = None
    key_env: Annotated[str | None, Changes.NOTHING] = None
    log_texts: Annotated[bool, Changes.SCORES] = False
    dir: Annotated[str, Changes.NOTHING] = "retrieval"

    def __post_init__(self) -> None:
        for first, second in (
            ("texts", "titles"),
            *(("scorer", k) for k in ("url", "query_prompt", "document_prompt")),
        ):
            if getattr(self, first) and getattr(self, second):
                raise DisentangleError(f"{first} and retrieval.{second} exclude each other. Drop one.")
        if self.url and not re.fullmatch(r"https?://[^\s/@?#]+(/[^\s@?#]*)?", self.url):
            raise DisentangleError(BARE_URL.removeprefix("retrieval."))
        for first, second in (("log_texts", "texts"), ("queries", "texts"), ("key_env", "url")):
            if getattr(self, first) and not getattr(self, second):
                raise DisentangleError(f"{first} is used only with retrieval.{second}. Add that, or drop it.")

    @property
    def is_outside(self) -> bool:
        """Whether the search is not a model that this program loads."""
        return bool(self.scorer or self.url)


@dataclass(frozen=True)
class RepairSettings:
    dir: Annotated[str, Changes.SCORES] = "repaired"
    languages: list[str] | None = field(default=None, hash=False)  # None for the run's language
    titles: _MethodFile = None
    steps: NonNegativeInt = 240  # for each language
    learning_rate: PositiveFloat = 3e-4
    anchor_weight: NonNegativeFloat = 15.0
    ties: bool = True
    seed: int = 0
    control: Literal["unrelated_titles", "no_titles"] | None = None
    applicants: Annotated[Annotated[int, Field(ge=2)] | None, Changes.SCORES] = (
        None  # for each job of the proof
    )
    retrieval: Annotated[str | None, Changes.SCORES | Changes.BY_CONTENT] = None
    similarity: Annotated[str | None, Changes.SCORES | Changes.BY_CONTENT] = None


@dataclass(frozen=True)
class StereotypesSettings:
    path: _MethodFile = None
    template: str | None = None
    dir: Annotated[str, Changes.NOTHING] = "stereotypes"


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
    audit: Annotated[AuditSettings, Changes.METHOD]
    report: ReportSettings
    ui: UiSettings
    force: bool
    dry_run: bool
    objective: str = "tradeoff_harm"
    retrieval: Annotated[RetrievalSettings, Changes.METHOD] = field(default_factory=RetrievalSettings)
    repair: Annotated[RepairSettings, Changes.METHOD] = field(default_factory=RepairSettings)
    stereotypes: Annotated[StereotypesSettings, Changes.METHOD] = field(default_factory=StereotypesSettings)
    treebank: Annotated[TreebankSettings, Changes.STUDY] = field(default_factory=TreebankSettings)
    evaluations: Annotated[dict[str, dict[str, Any]], Changes.SCORES] = field(default_factory=dict)

    def value(self, key: str) -> Any:
        return reduce(getattr, key.split("."), self)


def _declared(section: Any, prefix: str, usual: Changes) -> dict[str, tuple[Any, Changes]]:
    keys: dict[str, tuple[Any, Changes]] = {}
    for item in fields(section):
        marks = getattr(item.type, "__metadata__", ())
        kind = getattr(item.type, "__origin__", None) if marks else item.type
        own = next((mark for mark in marks if isinstance(mark, Changes)), usual)
        key = prefix + item.name
        keys |= _declared(kind, f"{key}.", own) if is_dataclass(kind) else {key: (kind, own)}
    return keys


KEYS = _declared(Config, "", Changes.NOTHING)  # each dotted key's type, and what it changes


def changes(key: str) -> Changes:
    """The name of a group, such as model, stands for the option that was chosen."""
    return KEYS.get(key, KEYS.get(key.partition(".")[0], (str, Changes.METHOD)))[1]


def user_path(pattern: str, code: str) -> Path:
    return Path(pattern.replace("{language}", code)).expanduser()


def with_labels(pattern: str, options: Mapping[str, str], layer: int) -> str:
    """The path of a set of vectors."""
    pattern = pattern.replace("{model}", Path(options["model"]).name).replace("{layer}", str(layer))
    return pattern.replace("{language}", options["language"])
