"""A checked config, with the names of its options and the objects that they stand for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from hydra.errors import HydraException
from hydra.utils import instantiate

from disentangle.common.errors import DisentangleError, first_line
from disentangle.common.resources import GROUPS
from disentangle.contexts.settings import NATURAL
from disentangle.estimators.contract import check_estimator
from disentangle.estimators.scrub import Scrub
from disentangle.lexicon.language import load_language
from disentangle.run.config import Config, typed

RUN, AUDIT = "run", "audit"
_NOT_FOR_A_SCRUB = {
    "embeddings.path": "which edits a model",
    "evaluation.transfer": "whose ties belong to one language",
    "data.varied_per_noun": "which draws on all the varied templates anyway",
}


@dataclass(frozen=True)
class Job:
    kind: str  # RUN or AUDIT
    config: Config
    options: dict[str, str]  # one for each of GROUPS
    estimator: Any
    weighting: Any
    variant: dict[str, Any]  # the method's parameters that differ from its option file
    overrides: tuple[str, ...]

    @property
    def name(self) -> str:
        name = "-".join(Path(self.options[group]).name for group in GROUPS)
        name += "-shuffled" if self.config.data.shuffle_labels else ""
        return name if self.kind == RUN else f"{self.kind}-{name}"

    @property
    def variant_label(self) -> str:
        return ", ".join(f"{key}={str(value).lower()}" for key, value in self.variant.items())

    @property
    def edits_model(self) -> bool:
        return isinstance(self.estimator, Scrub)

    @property
    def needs_natural(self) -> bool:
        return NATURAL in self.config.context.sources or self.weighting.needs_scores


class Composed(NamedTuple):
    settings: dict[str, Any]
    options: dict[str, str]  # the option chosen in each group
    option_files: dict[str, dict[str, Any]]  # what those options say before any override
    overrides: tuple[str, ...]


def build_job(composed: Composed, kind: str) -> Job:
    config, options = typed(composed.settings), dict(composed.options)
    is_named = any(word.lstrip("+").startswith("model.name=") for word in composed.overrides)
    if is_named or config.model.name != composed.option_files["model"].get("name"):
        options["model"] = config.model.name.rstrip("/") or "/"
        config = replace(config, model=replace(config.model, languages=None))
    options["context"] = "both" if len(config.context.sources) > 1 else config.context.sources[0]
    options["language"] = load_language(config.language.source).code
    if kind == AUDIT and config.embeddings.path:
        raise DisentangleError("An audit embeds its test words, so it needs a model. Drop embeddings.path.")
    estimator, weighting = _build("estimator", config.estimator), _build("weighting", config.weighting)
    try:
        check_estimator(estimator)
    except DisentangleError as error:
        raise DisentangleError(f"estimator.{error}") from error
    for key, reason in _NOT_FOR_A_SCRUB.items():
        if isinstance(estimator, Scrub) and config.value(key):
            raise DisentangleError(f"{key} does not go with estimator=scrub, {reason}. Drop it.")
    variant = {
        key: value
        for group in ("weighting", "estimator")
        for key, value in getattr(config, group).items()
        if value != composed.option_files[group].get(key)
    } | {key: value for key in ("varied_per_noun", "shuffle_labels") if (value := getattr(config.data, key))}
    return Job(kind, config, options, estimator, weighting, variant, composed.overrides)


def _build(group: str, settings: dict[str, Any]) -> Any:
    if "_target_" not in settings:
        raise DisentangleError(
            f"{group}._target_ is missing. Name the class, as in _target_: my_module.MyClass."
        )
    try:
        return instantiate(settings, _convert_="all")
    except HydraException as error:
        cause = error.__cause__ or error
        if isinstance(cause, DisentangleError):
            raise DisentangleError(f"{group}.{cause}") from error
        remedy = "Check its keys."
        if isinstance(cause, ImportError):
            cause, remedy = (
                cause.__cause__ or cause,
                "Put its module in the config folder or the working directory.",
            )
        raise DisentangleError(
            f"{group}._target_={settings['_target_']}: {first_line(cause)}. {remedy}"
        ) from error


def language_gap(job: Job) -> str | None:
    """Why the job's languages do not suit its model or each other, if they do not."""
    covered, transfer = job.config.model.languages, job.config.evaluation.transfer
    if transfer and load_language(transfer).code == job.options["language"]:
        return f"evaluation.transfer={transfer} would score nouns that the run was fitted on"
    if covered is None:
        return None
    for code in [job.options["language"], *([load_language(transfer).code] if transfer else [])]:
        if code not in covered:
            return f"model={job.options['model']} covers {', '.join(covered)} and not {code}"
    return None


def refuse_unused_files(jobs: Sequence[Job]) -> None:
    """A file that no run would read is a mistake."""
    uses = {
        "data.varied_templates": (
            "data.varied_per_noun or estimator=scrub",
            lambda job: job.config.data.varied_per_noun or job.edits_model,
        ),
        "data.held_out_templates": (
            "evaluation.slow_probes=true or evaluation.strong_probes=true",
            lambda job: (
                job.config.evaluation.slow_probes or job.config.evaluation.strong_probes or job.edits_model
            ),
        ),
        **{
            f"audit.{name}": ("the command audit", lambda job: job.kind == AUDIT)
            for name in ("lists", "words", "norms", "pairs")
        },
    }
    for key, (condition, reads) in uses.items():
        if jobs[0].config.value(key) and not any(map(reads, jobs)):
            raise DisentangleError(f"{key} is used only with {condition}. Add that, or drop it.")
