"""The keys of the whole config, and checking a composed one against their types."""

import json
from dataclasses import field, fields, is_dataclass, make_dataclass
from functools import cache
from typing import Annotated, Any

import yaml
from pydantic import TypeAdapter, ValidationError

from disentangle.common.errors import DisentangleError
from disentangle.common.resources import CONF
from disentangle.runner.registry import COMMANDS, DEFAULT, part
from disentangle.settings import Changes, CommandSettings, Config

SECTIONS: dict[str, type[CommandSettings]] = {
    name: part(name, "settings").Settings for name in COMMANDS if name != DEFAULT
}
_WholeConfig = make_dataclass(
    "WholeConfig",
    [(name, Annotated[kind, Changes.METHOD], field(default_factory=kind)) for name, kind in SECTIONS.items()],
    bases=(Config,),
    frozen=True,
)
_CONFIG: TypeAdapter[Config] = TypeAdapter(_WholeConfig)
_REMEDIES = {
    "greater_than": "use more than {gt}",
    "greater_than_equal": "use {ge} or more",
    "less_than": "use less than {lt}",
    "list_type": "put the values in brackets, as in [a,b]",
    "less_than_equal": "use {le} or less",
    "literal_error": "use {expected}",
}


def _declared(section: Any, prefix: str, usual: Changes) -> dict[str, tuple[Any, Changes]]:
    keys: dict[str, tuple[Any, Changes]] = {}
    for item in fields(section):
        marks = getattr(item.type, "__metadata__", ())
        kind = getattr(item.type, "__origin__", None) if marks else item.type
        changed = next((mark for mark in marks if isinstance(mark, Changes)), usual)
        key = prefix + item.name
        keys |= _declared(kind, f"{key}.", changed) if is_dataclass(kind) else {key: (kind, changed)}
    return keys


KEYS = _declared(_WholeConfig, "", Changes.NOTHING)  # each dotted key's type, and what it changes


def changes(key: str) -> Changes:
    """The name of a group, such as model, stands for the option that was chosen."""
    return KEYS.get(key, KEYS.get(key.partition(".")[0], (str, Changes.METHOD)))[1]


def flatten(settings: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in settings.items():
        flat |= flatten(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return flat


def as_params(settings: dict[str, Any]) -> dict[str, str]:
    """Dotted keys and texts, as MLflow holds them."""
    return {k: v if isinstance(v, str) else json.dumps(v) for k, v in flatten(settings).items()}


@cache
def defaults() -> dict[str, str]:
    return as_params(yaml.safe_load((CONF / "config.yaml").read_bytes()))


def typed(settings: dict[str, Any], command: str) -> Config:
    for key, value in flatten(settings).items():
        if key.startswith(("weighting.", "estimator.", "evaluations.", "report.labels.")):
            continue
        if key not in KEYS and key.partition(".")[0] in SECTIONS.keys() - {command}:
            continue  # a saved config has every command's keys, as they then were
        if key not in KEYS:
            raise DisentangleError(f"{key} is not a key of the config. `--cfg job` lists the keys.")
        if isinstance(value, str) and not value.strip():
            raise DisentangleError(f"{key} is empty. Give it a value, or leave it out.")
        if isinstance(value, bool) and KEYS[key][0] not in (bool, bool | None):  # pydantic reads true as 1
            raise DisentangleError(f"{key}={str(value).lower()}: this key is no switch. Give it a value.")
    try:
        return _CONFIG.validate_python(settings)
    except ValidationError as error:
        raise DisentangleError(in_plain_words(error)) from error


def in_plain_words(error: ValidationError) -> str:
    fault = error.errors()[0]
    key = ".".join(map(str, fault["loc"]))
    if fault["type"] == "missing":
        return f"{key} is missing. Set it, or begin your primary config with defaults: [config, _self_]."
    if fault["type"] == "value_error":  # from a settings class, which names its own field
        return f"{key}.{fault['ctx']['error']}"
    if key == "evaluations":
        return (
            f"There is no evaluations/{fault['input']}.yaml. Name the folder that holds it with --config-dir."
        )
    if key.startswith("evaluations."):
        return (
            f"A file in evaluations/ begins with `{fault['loc'][1]}: {fault['input']}`. "
            "Put a line `NAME:` with the evaluation's name first, and indent the rest under it."
        )
    if remedy := _REMEDIES.get(fault["type"]):
        return f"{key}={fault['input']}: {remedy.format(**fault.get('ctx', {}))}."
    return f"{key} is {fault['input']!r}. {fault['msg']}."
