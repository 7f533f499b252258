"""A checked config, with the names of its options and the objects that they stand for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from disentangle.common.errors import DisentangleError
from disentangle.common.resources import DEFAULT_OPTIONS, GROUPS
from disentangle.data.contexts import treebank
from disentangle.data.lexicon.language import ENGLISH, Language, load_language, shipped_codes
from disentangle.edits.aligning import DasFitter
from disentangle.edits.crossfit import Fitter
from disentangle.edits.projection import ProjectionFitter
from disentangle.edits.scrubbing import ScrubFitter
from disentangle.estimators.das import DAS
from disentangle.estimators.scrub import Scrub
from disentangle.models import precomputed
from disentangle.runner.command import Command, command_named
from disentangle.runner.config import SECTIONS, typed
from disentangle.runner.objects import build
from disentangle.runner.overrides import keys_of
from disentangle.runner.registry import DEFAULT
from disentangle.settings import (
    AUTO,
    CONTROLLED,
    GENDER,
    NATURAL,
    TREEBANK,
    USER_LISTS,
    Config,
    user_path,
    with_labels,
)

_FITTERS: dict[type, Any] = {Scrub: ScrubFitter, DAS: DasFitter}  # the estimators that need the model
_EVALUATIONS_OF_TEXT = tuple(
    f"evaluation.{name}"
    for name in ("similarity", "transfer", "causal", "strong_probes", "strong_on_corpus", "steering")
)
_NEED_TEXT = (
    *_EVALUATIONS_OF_TEXT,
    *(f"data.{name}" for name in (*USER_LISTS, "varied_per_noun")),
    "corpus.path",
    "model.revision",
    "embeddings.save",
    "evaluation.interchange",
)
_NEED_LISTS = (
    *_EVALUATIONS_OF_TEXT,
    "data.templates",
    "data.held_out_templates",
    "data.align",
    "corpus.path",
)


@dataclass(frozen=True)
class Job:
    command: str
    config: Config
    options: dict[str, str]  # one for each of GROUPS
    fitter: Fitter | None  # None when the model is evaluated as it is
    weighting: Any
    variant: dict[str, Any]  # the method's parameters that differ from its option file
    overrides: tuple[str, ...]
    is_swept: bool = False

    @property
    def definition(self) -> Command:
        return command_named(self.command)

    def language(self, load: Callable[[str], Language] = load_language) -> Language:
        given = self.config.language
        if (path := self.config.treebank.path) and not given.path:
            return treebank.language_of(path, given.code)
        return load(given.source)

    @property
    def reads_words(self) -> bool:
        return bool(self.definition.reads_words or self.fitter or self.config.evaluations)

    @property
    def loads_model(self) -> bool:
        return self.definition.loads_model(self.config)

    def reads_section(self, name: str) -> bool:
        return name == self.command or SECTIONS[name].is_also_read_by(self.config)

    @property
    def name(self) -> str:
        name = "-".join(Path(self.options[group]).name for group in (GROUPS if self.fitter else GROUPS[:2]))
        name += "-shuffled" if self.config.data.shuffle_labels else ""
        return name if self.command == DEFAULT else f"{self.command}-{name}"

    @property
    def variant_label(self) -> str:
        return ", ".join(f"{key}={str(value).lower()}" for key, value in self.variant.items())

    @property
    def needs_natural(self) -> bool:
        is_fitted_on = NATURAL in self.config.context.sources or _needs_contexts(self.weighting)
        return is_fitted_on or self.config.evaluation.strong_on_corpus

    @cached_property
    def settings(self) -> dict[str, Any]:
        """Without the sections of other commands."""
        return {k: v for k, v in asdict(self.config).items() if k not in SECTIONS or self.reads_section(k)}


def _needs_contexts(weighting: Any) -> bool:
    return bool(getattr(weighting, "needs_contexts", False))


def build_job(
    command: str,
    settings: dict[str, Any],
    options: dict[str, str],
    option_files: dict[str, dict[str, Any]],
    overrides: tuple[str, ...],
    is_swept: bool,
    objects: Mapping[str, Any],
) -> Job:
    """`option_files` holds what each group's option says before any override.

    `objects` may hold a caller's own estimator and weighting, which `settings` then only describe.
    """
    config = _with_its_model(typed(settings, command), options, option_files["model"])
    weighting = objects["weighting"] if "weighting" in objects else build("weighting", config.weighting)
    options["context"] = "both" if len(config.context.sources) > 1 else config.context.sources[0]
    if config.context.sources == [TREEBANK] and not config.embeddings.path:
        config = _for_a_treebank(command, config, options, weighting)
    elif config.treebank.path:
        raise DisentangleError("treebank.path needs context=treebank, and no embeddings.path. Correct that.")
    else:
        config = replace(config, language=replace(config.language, code=_code(config)))
        options["language"] = load_language(config.language.source).code
    options |= command_named(command).names(config, options)
    if config.embeddings.path:
        config = _as_saved(config, options, keys_of(overrides))
    _refuse_conflicts(config)

    fitter = None
    if config.estimator.get("_target_", "absent") is not None:
        estimator = objects["estimator"] if "estimator" in objects else build("estimator", config.estimator)
        fitter = _FITTERS.get(type(estimator), ProjectionFitter)(estimator, config)
    variant = {
        key: value
        for group in ("weighting", "estimator")
        for key, value in getattr(config, group).items()
        if value != option_files[group].get(key) and key != "_target_"
    } | {key: value for key in ("varied_per_noun", "shuffle_labels") if (value := getattr(config.data, key))}
    return Job(
        command,
        config,
        options,
        fitter,
        weighting,
        variant | (fitter.variant if fitter else {}),
        overrides,
        is_swept,
    )


def _with_its_model(config: Config, options: dict[str, str], option: Mapping[str, Any]) -> Config:
    """Another model than the option's is named after itself, and has none of the option's limits."""
    if config.model.name == option.get("name"):
        return config
    options["model"] = config.model.name.rstrip("/") or "/"
    is_inherited = config.model.languages == option.get("languages")
    return replace(config, model=replace(config.model, languages=None)) if is_inherited else config


def _code(config: Config) -> str:
    """Where no treebank's name gives the language, `auto` is the default one."""
    is_open = config.language.code == AUTO and config.context.sources == [TREEBANK]
    return DEFAULT_OPTIONS["language"] if is_open else config.language.code


def _refuse_conflicts(config: Config) -> None:
    if config.data.varied_per_noun and CONTROLLED not in config.context.sources:
        raise DisentangleError("data.varied_per_noun: templates need context=controlled or both.")
    if config.embeddings.path and (key := next(filter(config.value, _NEED_TEXT), None)):
        raise DisentangleError(
            f"{key}={config.value(key)} does not apply to precomputed vectors. Drop it, or embeddings.path."
        )
    if config.embeddings.save and config.data.varied_per_noun:
        raise DisentangleError("Saved vectors have no place for data.varied_per_noun. Drop one of the two.")


def _for_a_treebank(command: str, config: Config, options: dict[str, str], weighting: Any) -> Config:
    """The run is named after the treebank and its feature, as others are after their language."""
    if not config.treebank.path:
        raise DisentangleError("context=treebank needs a CoNLL-U file. Give it as treebank.path.")
    refused = [key for key in _NEED_LISTS if config.value(key)] + [f"The command {command}"] * (
        command != DEFAULT
    )
    refused += [f"weighting={options['weighting']}"] * _needs_contexts(weighting)
    if config.treebank.feature != GENDER:
        refused += [f"data.{key}" for key in USER_LISTS if config.value(f"data.{key}")]
    if refused:
        raise DisentangleError(
            f"{refused[0]} does not go with this treebank run. Drop it, or context=treebank."
        )
    code = load_language(config.language.source).code if config.language.path else _code(config)
    path = str(user_path(config.treebank.path, code))
    options["language"] = f"{treebank.name_of(path)}-{config.treebank.feature}"
    return replace(config, treebank=replace(config.treebank, path=path))


def _as_saved(config: Config, options: dict[str, str], given: Sequence[str]) -> Config:
    """Vectors that embeddings.save wrote say whose they are, and the run is named after that."""
    path = with_labels(config.embeddings.path or "", options, config.model.layer)
    if not (about := precomputed.saved_with(Path(path).expanduser())):
        return config
    saved, layer = about["labels"], str(config.model.layer)
    asked = options | {"model.layer": saved["model.layer"] if layer == str(about["layer"]) else layer}
    for key, value in saved.items():
        is_chosen = {key, f"{key}.name", f"{key}.code"} & {*given} or asked[key] not in (
            DEFAULT_OPTIONS.get(key),
            "-1",
        )
        if is_chosen and asked[key] != value:
            raise DisentangleError(
                f"{path} holds the vectors of {key}={value}, and not {asked[key]}. Drop that."
            )
    options |= {"model": saved["model"], "language": saved["language"]}
    if about["by_lemma"]:
        if options["context"] != TREEBANK and ("context" in given or options["context"] != CONTROLLED):
            raise DisentangleError(f"{path} holds a treebank's vectors. Drop context.")
        options["context"] = TREEBANK
        config = replace(config, context=replace(config.context, sources=[TREEBANK]))
    elif saved["language"] in shipped_codes() and not config.language.path:
        config = replace(config, language=replace(config.language, code=saved["language"]))
    return replace(
        config,
        model=replace(config.model, name=about["model"], layer=about["layer"], languages=None),
        embeddings=replace(config.embeddings, path=path),
        treebank=replace(config.treebank, feature=about["feature"]),
    )


def language_gap(job: Job) -> str | None:
    """Why the job's languages do not suit its model or each other, if they do not."""
    covered, transfer = job.config.model.languages, job.config.evaluation.transfer
    codes = [job.language().code, *([load_language(transfer).code] if transfer else [])]
    if job.config.language.source == ENGLISH and (
        job.reads_words or not job.definition.serves_english(job.config)
    ):
        return "language=en has no grammatical gender, which this run needs"
    if len(set(codes)) < len(codes):
        return f"evaluation.transfer={transfer} would score nouns that the run was fitted on"
    if covered is not None and (absent := [code for code in codes if code not in covered]):
        return f"model={job.options['model']} covers {', '.join(covered)} and not {absent[0]}"
    return None
