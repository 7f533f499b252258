"""Checking a composed config against the settings' types."""

import json
from functools import cache
from typing import Any

import yaml
from pydantic import TypeAdapter, ValidationError

from disentangle.common.errors import DisentangleError
from disentangle.common.resources import CONF
from disentangle.settings import KEYS, Config

_CONFIG = TypeAdapter(Config)
_REMEDIES = {
    "greater_than": "use more than {gt}",
    "greater_than_equal": "use {ge} or more",
    "less_than": "use less than {lt}",
    "list_type": "put the values in brackets, as in [a,b]",
    "less_than_equal": "use {le} or less",
    "literal_error": "use {expected}",
}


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


def typed(settings: dict[str, Any]) -> Config:
    for key, value in flatten(settings).items():
        if key.startswith(("weighting.", "estimator.", "evaluations.", "report.labels.")):
            continue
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
