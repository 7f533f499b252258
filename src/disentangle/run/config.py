"""The settings of one run, typed and checked. Their defaults are in conf/config.yaml."""

from dataclasses import dataclass, fields, is_dataclass
from functools import reduce
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from disentangle.common.errors import DisentangleError
from disentangle.contexts.settings import (
    CONTROLLED,
    USER_LISTS,
    ContextSettings,
    CorpusSettings,
    DataSettings,
)
from disentangle.embedding.settings import CacheSettings, ComputeSettings, EmbeddingsSettings, ModelSettings
from disentangle.estimators.crossfit import CvSettings
from disentangle.evaluation.settings import AuditSettings, EvaluationSettings
from disentangle.lexicon.language import LanguageSettings
from disentangle.tracking.location import TrackingSettings


@dataclass(frozen=True)
class ReportSettings:
    dir: str


@dataclass(frozen=True)
class UiSettings:
    port: Annotated[int, Field(ge=1, le=65_535)] | None


@dataclass(frozen=True)
class Config:
    model: ModelSettings
    language: LanguageSettings
    context: ContextSettings
    weighting: dict[str, Any]  # a _target_ and its parameters
    estimator: dict[str, Any]
    data: DataSettings
    corpus: CorpusSettings
    embeddings: EmbeddingsSettings
    cv: CvSettings
    evaluation: EvaluationSettings
    compute: ComputeSettings
    cache: CacheSettings
    tracking: TrackingSettings
    audit: AuditSettings
    report: ReportSettings
    ui: UiSettings
    force: bool
    dry_run: bool
    objective: str = "tradeoff_harm"  # the metric that a job returns to a sweeper

    def value(self, key: str) -> Any:
        return reduce(getattr, key.split("."), self)


def _keys(section: Any, prefix: str = "") -> dict[str, Any]:
    keys: dict[str, Any] = {}
    for item in fields(section):
        name = prefix + item.name
        keys |= _keys(item.type, f"{name}.") if is_dataclass(item.type) else {name: item.type}
    return keys


KEYS = _keys(Config)  # each dotted key's type
TEXT_KEYS = {key for key, kind in KEYS.items() if kind in (str, str | None)} | {"audit.norms"}
_NEED_TEXT = (
    *(f"evaluation.{name}" for name in ("similarity", "transfer", "causal", "strong_probes")),
    *(f"data.{name}" for name in (*USER_LISTS, "varied_per_noun")),
    "corpus.path",
)
_CONFIG = TypeAdapter(Config)
_REMEDIES = {
    "greater_than": "use more than {gt}",
    "greater_than_equal": "use {ge} or more",
    "less_than_equal": "use {le} or less",
    "literal_error": "use {expected}",
}


def flatten(settings: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in settings.items():
        flat |= flatten(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return flat


def typed(settings: dict[str, Any]) -> Config:
    for key, value in flatten(settings).items():
        if key.startswith(("weighting.", "estimator.")):
            continue
        if key not in KEYS:
            raise DisentangleError(f"{key} is not a key of the config. `--cfg job` lists the keys.")
        if isinstance(value, str) and not value.strip():
            raise DisentangleError(f"{key} is empty. Give it a value, or leave it out.")
        if isinstance(value, bool) and KEYS[key] not in (bool, bool | None):  # pydantic would read true as 1
            raise DisentangleError(f"{key}={str(value).lower()}: this key is no switch. Give it a value.")
    try:
        config = _CONFIG.validate_python(settings)
    except ValidationError as error:
        raise DisentangleError(_in_plain_words(error.errors()[0])) from error
    if config.data.varied_per_noun and CONTROLLED not in config.context.sources:
        raise DisentangleError("data.varied_per_noun: templates need context=controlled or both.")
    for key in _NEED_TEXT:
        if config.embeddings.path and config.value(key):
            raise DisentangleError(
                f"{key}={config.value(key)}: precomputed vectors have no text to apply it to; "
                "drop it or embeddings.path."
            )
    return config


def _in_plain_words(fault: Any) -> str:
    key = ".".join(map(str, fault["loc"]))
    if fault["type"] == "missing":
        return f"{key} is missing. Set it, or begin your primary config with defaults: [config, _self_]."
    if fault["type"] == "value_error":  # from a settings class, which names its own field
        return f"{key}.{fault['ctx']['error']}"
    if remedy := _REMEDIES.get(fault["type"]):
        return f"{key}={fault['input']}: {remedy.format(**fault['ctx'])}."
    return f"{key} is {fault['input']!r}. {fault['msg']}."
