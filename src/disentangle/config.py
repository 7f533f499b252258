"""The settings of one run, typed. Their defaults are in conf/config.yaml."""

from dataclasses import dataclass, field, fields, is_dataclass
from pathlib import Path
from typing import Any

from disentangle.errors import DisentangleError
from disentangle.resources import default_cache

GROUPS = ("language", "model", "context", "weighting", "estimator")
CONTROLLED, NATURAL = "controlled", "natural"
DEFAULT_MAX_NOUNS = 1000


@dataclass(frozen=True)
class ModelConfig:
    name: str
    layer: int = -1
    revision: str | None = None
    precision: str = "float32"
    trust_remote_code: bool = False
    languages: list[str] | None = field(default=None, hash=False)  # None: any


@dataclass(frozen=True)
class LanguageConfig:
    code: str
    path: str | None = None

    @property
    def source(self) -> str:
        return str(Path(self.path).expanduser().absolute()) if self.path else self.code


@dataclass(frozen=True)
class ContextConfig:
    sources: list[str] = field(hash=False)


@dataclass(frozen=True)
class DataConfig:
    max_nouns: int | None
    seed: int
    align: bool | None
    nouns: str | None
    occupations: str | None
    gender_pairs: str | None
    pair_order: str | None
    templates: str | None
    frames: str | None
    held_out_templates: str | None
    varied_templates: str | None
    varied_per_noun: int
    shuffle_labels: bool


@dataclass(frozen=True)
class CorpusConfig:
    path: str | None
    text_field: str
    sentences: int
    min_sentences: int | None
    min_words: int
    max_words: int
    max_shards: int | None
    seed: int

    @property
    def enough(self) -> int:
        return self.min_sentences or self.sentences


@dataclass(frozen=True)
class EmbeddingsConfig:
    path: str | None


@dataclass(frozen=True)
class CvConfig:
    folds: int
    seed: int


@dataclass(frozen=True)
class EvaluationConfig:
    paper_only: bool
    slow_probes: bool
    bootstrap: int
    similarity: str | None
    transfer: str | None
    causal: bool


@dataclass(frozen=True)
class ComputeConfig:
    device: str
    batch_tokens: int | None
    threads: int | None


@dataclass(frozen=True)
class CacheConfig:
    dir: str | None

    @property
    def path(self) -> Path:
        return Path(self.dir).expanduser().absolute() if self.dir else default_cache()


@dataclass(frozen=True)
class TrackingConfig:
    uri: str | None
    experiment: str


@dataclass(frozen=True)
class AuditConfig:
    lists: str | None
    words: str | None
    permutations: int
    dir: str


@dataclass(frozen=True)
class ReportConfig:
    dir: str


@dataclass(frozen=True)
class UiConfig:
    port: int | None


@dataclass(frozen=True)
class Config:
    model: ModelConfig
    language: LanguageConfig
    context: ContextConfig
    weighting: dict[str, Any]  # a _target_ and its parameters
    estimator: dict[str, Any]
    data: DataConfig
    corpus: CorpusConfig
    embeddings: EmbeddingsConfig
    cv: CvConfig
    evaluation: EvaluationConfig
    compute: ComputeConfig
    cache: CacheConfig
    tracking: TrackingConfig
    audit: AuditConfig
    report: ReportConfig
    ui: UiConfig
    force: bool
    dry_run: bool


def _keys(section: Any, prefix: str = "") -> dict[str, Any]:
    keys: dict[str, Any] = {}
    for item in fields(section):
        name = prefix + item.name
        keys |= _keys(item.type, f"{name}.") if is_dataclass(item.type) else {name: item.type}
    return keys


KEYS = _keys(Config)  # each dotted key's type
TEXT_KEYS = {key for key, kind in KEYS.items() if kind in (str, str | None)}


def flatten(settings: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in settings.items():
        flat |= flatten(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return flat


@dataclass(frozen=True)
class Job:
    """A checked config, with the names of its options and the objects that they stand for."""

    config: Config
    options: dict[str, str]  # one for each of GROUPS
    estimator: Any
    weighting: Any
    variant: dict[str, Any]  # the method's parameters that differ from its option file
    overrides: tuple[str, ...]
    sweep_layers: tuple[int, ...] = ()  # the layers that other jobs want of the same text
    is_audit: bool = False

    @property
    def name(self) -> str:
        name = "-".join(Path(self.options[group]).name for group in GROUPS)
        return f"audit-{name}" if self.is_audit else name

    @property
    def variant_label(self) -> str:
        return ", ".join(f"{key}={str(value).lower()}" for key, value in self.variant.items())

    @property
    def needs_natural(self) -> bool:
        return NATURAL in self.config.context.sources or self.weighting.needs_scores


_MINIMUM = {
    "data.max_nouns": 4, "data.varied_per_noun": 0, "corpus.sentences": 1, "corpus.min_sentences": 1,
    "corpus.min_words": 1, "corpus.max_shards": 1, "cv.folds": 2, "cv.seed": 0, "evaluation.bootstrap": 0,
    "compute.batch_tokens": 1, "compute.threads": 1, "audit.permutations": 1, "ui.port": 1,
}  # fmt: skip
_MAXIMUM = {"cv.seed": 2**32 - 1, "ui.port": 65_535, "evaluation.bootstrap": 100_000}
_CHOICES = {
    "model.precision": ("float32", "float16", "bfloat16"),
    "data.pair_order": ("masculine_first", "feminine_first"),
}
_SLOW = ("slow_probes", "similarity", "transfer", "causal")
_NEED_TEXT = (
    "evaluation.similarity", "evaluation.transfer", "evaluation.causal", "data.varied_per_noun", "data.nouns",
    "data.occupations", "data.gender_pairs", "data.templates", "data.frames", "corpus.path",
)  # fmt: skip


def check(config: Config) -> None:
    """Refuse values that have the right type and still make no sense."""

    def value(key: str) -> Any:
        section, name = key.split(".")
        return getattr(getattr(config, section), name)

    def refuse(key: str, remedy: str) -> DisentangleError:
        return DisentangleError(f"{key}={value(key)}: {remedy}.")

    for key, least in (_MINIMUM | {"corpus.max_words": config.corpus.min_words}).items():
        if value(key) is not None and value(key) < least:
            raise refuse(key, f"use {least} or more")
    for key, most in (_MAXIMUM | {"corpus.min_sentences": config.corpus.sentences}).items():
        if value(key) is not None and value(key) > most:
            raise refuse(key, f"use {most} or less")
    for key, choices in _CHOICES.items():
        if value(key) not in (None, *choices):
            raise refuse(key, f"use {' or '.join(choices)}")
    for key in ("model.name", "tracking.experiment"):
        if not value(key).strip():
            raise refuse(key, "give a name")
    if config.context.sources not in ([CONTROLLED], [NATURAL], [CONTROLLED, NATURAL]):
        raise refuse("context.sources", "use context=controlled, natural or both")
    if config.data.varied_per_noun and CONTROLLED not in config.context.sources:
        raise refuse("data.varied_per_noun", "templates need context=controlled or both")
    for key in (f"evaluation.{name}" for name in _SLOW):
        if config.evaluation.paper_only and value(key):
            raise refuse(key, "drop it, or drop evaluation.paper_only=true")
    for key in _NEED_TEXT:
        if config.embeddings.path and value(key):
            raise refuse(key, "precomputed vectors have no text to apply it to; drop it or embeddings.path")
