"""From composed settings to a checked job."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from disentangle.config import KEYS, Config, Job, check, flatten
from disentangle.errors import DisentangleError

_CONFIG = TypeAdapter(Config)


class Composed(NamedTuple):
    settings: dict[str, Any]
    options: dict[str, str]  # the option chosen in each group
    option_files: dict[str, dict[str, Any]]  # what those options say before any override
    overrides: tuple[str, ...]


def typed(settings: dict[str, Any]) -> Config:
    for key, value in flatten(settings).items():
        if key.startswith(("weighting.", "estimator.")):
            continue
        if key not in KEYS:
            raise DisentangleError(f"{key} is not a key of the config. `--cfg job` lists the keys.")
        if value == "":
            raise DisentangleError(f"{key} is empty. Give it a value, or leave it out.")
        if isinstance(value, bool) and KEYS[key] not in (bool, bool | None):  # pydantic would read true as 1
            raise DisentangleError(f"{key}={str(value).lower()}: this key is no switch. Give it a value.")
    try:
        config = _CONFIG.validate_python(settings)
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(map(str, first["loc"]))
        problem = (
            "is missing. Set it" if first["type"] == "missing" else f"is {first['input']!r}. {first['msg']}"
        )
        raise DisentangleError(f"{key} {problem}.") from error
    check(config)
    return config


def build_job(composed: Composed, build: Callable[[str, dict[str, Any]], Any], is_audit: bool) -> Job:
    from disentangle.lexicon.language import load_language

    config, options = typed(composed.settings), dict(composed.options)
    is_named = any(word.lstrip("+").startswith("model.name=") for word in composed.overrides)
    if is_named or config.model.name != composed.option_files["model"].get("name"):
        options["model"] = config.model.name.rstrip("/") or "/"
        config = replace(config, model=replace(config.model, languages=None))
    options["context"] = "both" if len(config.context.sources) > 1 else config.context.sources[0]
    options["language"] = load_language(config.language.source).code
    if is_audit and config.embeddings.path:
        raise DisentangleError("An audit embeds its test words, so it needs a model. Drop embeddings.path.")
    estimator, weighting = build("estimator", config.estimator), build("weighting", config.weighting)
    try:
        estimator._check_parameters()
    except DisentangleError as error:
        raise DisentangleError(f"estimator.{error}") from error
    variant = {
        key: value
        for group in ("weighting", "estimator")
        for key, value in getattr(config, group).items()
        if value != composed.option_files[group].get(key)
    } | {key: value for key in ("varied_per_noun", "shuffle_labels") if (value := getattr(config.data, key))}
    return Job(config, options, estimator, weighting, variant, composed.overrides, is_audit=is_audit)


def language_gap(job: Job) -> str | None:
    """Why the job's languages do not suit its model or each other, if they do not."""
    from disentangle.lexicon.language import load_language

    covered, transfer = job.config.model.languages, job.config.evaluation.transfer
    if transfer and load_language(transfer).code == job.options["language"]:
        return f"evaluation.transfer={transfer} would score nouns that the run was fitted on"
    if covered is None:
        return None
    for code in [job.options["language"], *([load_language(transfer).code] if transfer else [])]:
        if code not in covered:
            return f"model={job.options['model']} covers {', '.join(covered)} and not {code}"
    return None
