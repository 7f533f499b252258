"""A checked config, with the names of its options and the objects that they stand for."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from hydra.errors import HydraException
from hydra.utils import get_object, instantiate
from pydantic import ValidationError

from disentangle.common.errors import DisentangleError, first_line
from disentangle.common.resources import GROUPS
from disentangle.contexts import treebank
from disentangle.embedding import precomputed
from disentangle.embedding.edits.crossfit import Fitter
from disentangle.embedding.edits.projection import ProjectionFitter
from disentangle.embedding.edits.scrubbing import ScrubFitter
from disentangle.estimators.scrub import Scrub
from disentangle.lexicon.language import ENGLISH, Language, load_language, shipped_codes
from disentangle.run.commands import COMMANDS, RUN
from disentangle.run.config import as_params, in_plain_words, typed
from disentangle.run.identity import distinct_labels
from disentangle.settings import (
    CONTROLLED,
    GENDER,
    NATURAL,
    TREEBANK,
    USER_LISTS,
    Changes,
    Config,
    changes,
    user_path,
    with_labels,
)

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

    def language(self, load: Callable[[str], Language] = load_language) -> Language:
        """A treebank's is known from its name, unless the command line says otherwise."""
        own = self.config.language
        if (path := self.config.treebank.path) and not (
            own.path or {"language", "language.code"} & {*keys_of(self.overrides)}
        ):
            return treebank.language_of(path)
        return load(own.source)

    @property
    def reads_words(self) -> bool:
        return bool(COMMANDS[self.command].reads_words or self.fitter or self.config.evaluations)

    @property
    def loads_model(self) -> bool:
        return not (self.command == "retrieval" and self.config.retrieval.is_outside)

    @property
    def name(self) -> str:
        name = "-".join(Path(self.options[group]).name for group in (GROUPS if self.fitter else GROUPS[:2]))
        name += "-shuffled" if self.config.data.shuffle_labels else ""
        return name if self.command == RUN else f"{self.command}-{name}"

    @property
    def variant_label(self) -> str:
        return ", ".join(f"{key}={str(value).lower()}" for key, value in self.variant.items())

    @property
    def needs_natural(self) -> bool:
        is_fitted_on = NATURAL in self.config.context.sources or self.weighting.needs_scores
        return is_fitted_on or self.config.evaluation.strong_on_corpus

    @cached_property
    def settings(self) -> dict[str, Any]:
        """Without the sections of other commands."""
        return {k: v for k, v in asdict(self.config).items() if k not in COMMANDS or reads_section(k, self)}


def labels(jobs: Sequence[Job], with_files: bool = False) -> list[str]:
    if not jobs:
        return []
    names, settings = [], []
    for job in jobs:
        own = as_params(job.settings)
        changed = [
            key for name in job.variant for key in (f"estimator.{name}", f"weighting.{name}") if key in own
        ]
        names.append(" ".join([job.name, *(f"{key}={own[key]}" for key in changed)]))
        settings.append(
            {k: v for k, v in own.items() if k not in ("data.shuffle_labels", f"{job.command}.dir")}
        )
    # A file that every run reads would only lengthen each label.
    shared = {key for key, value in settings[0].items() if all(own.get(key) == value for own in settings)}
    files = {key for key in shared if not with_files and Changes.BY_CONTENT in changes(key)}
    return distinct_labels(names, [{k: v for k, v in own.items() if k not in files} for own in settings])


def build_job(
    command: str,
    settings: dict[str, Any],
    options: dict[str, str],
    option_files: dict[str, dict[str, Any]],
    overrides: tuple[str, ...],
    is_swept: bool = False,
) -> Job:
    """`option_files` holds what each group's option says before any override."""
    if not COMMANDS[command].reads_words and "estimator" not in keys_of(overrides):
        settings["estimator"] = option_files["estimator"] = {"_target_": None}
        options["estimator"] = "none"
    config, model_file = typed(settings), option_files["model"]
    if "model.name" in keys_of(overrides) or config.model.name != model_file.get("name"):
        options["model"] = config.model.name.rstrip("/") or "/"
        if "model.languages" not in keys_of(overrides) and config.model.languages == model_file.get(
            "languages"
        ):
            config = replace(config, model=replace(config.model, languages=None))
    if command == "retrieval" and config.retrieval.scorer:
        options["model"] = config.retrieval.scorer
    if (
        command == "retrieval"
        and config.retrieval.url
        and options["model"] == "mbert"
        and "model" not in keys_of(overrides)
    ):
        raise DisentangleError("retrieval.url needs the name of the service's model. Give it as model.name.")
    options["context"] = "both" if len(config.context.sources) > 1 else config.context.sources[0]
    options["language"] = load_language(config.language.source).code
    if command == "repair" and (codes := config.repair.languages):
        if "language" in keys_of(overrides) and options["language"] not in codes:
            raise DisentangleError(f"language={options['language']} is not among repair.languages. Drop it.")
        options["language"] = "+".join(sorted(set(codes)))
    if config.context.sources == [TREEBANK] and not config.embeddings.path:
        config = _for_a_treebank(command, config, options)
    elif config.treebank.path:
        raise DisentangleError("treebank.path needs context=treebank, and no embeddings.path. Correct that.")
    if config.embeddings.path:
        config = _as_saved(config, options, keys_of(overrides))
    if config.data.varied_per_noun and CONTROLLED not in config.context.sources:
        raise DisentangleError("data.varied_per_noun: templates need context=controlled or both.")
    if config.embeddings.path and (key := next(filter(config.value, _NEED_TEXT), None)):
        raise DisentangleError(
            f"{key}={config.value(key)} does not apply to precomputed vectors. Drop it, or embeddings.path."
        )
    fitter = None
    if config.estimator.get("_target_", "absent") is not None:
        estimator = build("estimator", config.estimator)
        fitter = (ScrubFitter if isinstance(estimator, Scrub) else ProjectionFitter)(estimator, config)
    variant = {
        key: value
        for group in ("weighting", "estimator")
        for key, value in getattr(config, group).items()
        if value != option_files[group].get(key)
    } | {key: value for key in ("varied_per_noun", "shuffle_labels") if (value := getattr(config.data, key))}
    weighting = build("weighting", config.weighting)
    return Job(command, config, options, fitter, weighting, variant, overrides, is_swept)


def _for_a_treebank(command: str, config: Config, options: dict[str, str]) -> Config:
    """The run is named after the treebank and its feature, as others are after their language."""
    if not config.treebank.path:
        raise DisentangleError("context=treebank needs a CoNLL-U file. Give it as treebank.path.")
    refused = [key for key in _NEED_LISTS if config.value(key)] + [f"The command {command}"] * (
        command != RUN
    )
    refused += [f"weighting={options['weighting']}"] * build("weighting", config.weighting).needs_scores
    if config.treebank.feature != GENDER:
        refused += [f"data.{key}" for key in USER_LISTS if config.value(f"data.{key}")]
    if refused:
        raise DisentangleError(
            f"{refused[0]} does not go with this treebank run. Drop it, or context=treebank."
        )
    path = str(user_path(config.treebank.path, options["language"]))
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
        if {key, f"{key}.name", f"{key}.code"} & {*given} and asked[key] != value:
            raise DisentangleError(
                f"{path} holds the vectors of {key}={value}, and not {asked[key]}. Drop that."
            )
    options |= {"model": saved["model"], "language": saved["language"]}
    if about["by_lemma"]:
        if options["context"] != TREEBANK and "context" in given:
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


def build(key: str, settings: dict[str, Any]) -> Any:
    """The object that a _target_ and its parameters stand for."""
    if not (target := settings.get("_target_")):
        raise DisentangleError(
            f"{key}._target_ is missing. Name the class, as in _target_: my_module.MyClass."
        )
    try:
        inspect.signature(get_object(target)).bind(**{k: v for k, v in settings.items() if k[0] != "_"})
        return instantiate(settings, _convert_="all")
    except TypeError as error:
        raise DisentangleError(
            f"The {key} {target.rpartition('.')[2]} {error}. Correct that key. If +preset or +sweep sets it, "
            f"drop that or your own choice of {key}."
        ) from error
    except (ImportError, ValueError) as error:
        raise DisentangleError(
            f"{key}._target_={target}: {first_line(error.__cause__ or error)}. "
            "Put its module in the config folder or the working directory."
        ) from error
    except HydraException as error:
        cause = error.__cause__ or error
        problem = in_plain_words(cause) if isinstance(cause, ValidationError) else first_line(cause)
        raise DisentangleError(f"{key}.{problem}") from error


def keys_of(overrides: Sequence[str]) -> list[str]:
    return [word.lstrip("+").partition("=")[0] for word in overrides]


def language_gap(job: Job) -> str | None:
    """Why the job's languages do not suit its model or each other, if they do not."""
    covered, transfer = job.config.model.languages, job.config.evaluation.transfer
    codes = [job.language().code, *([load_language(transfer).code] if transfer else [])]
    serves = job.command == "stereotypes" or (job.command == "retrieval" and job.config.retrieval.texts)
    if job.config.language.source == ENGLISH and (job.reads_words or not serves):
        return (
            "language=en has no grammatical gender. It serves stereotypes and retrieval.texts, with no "
            "estimator"
        )
    if len(set(codes)) < len(codes):
        return f"evaluation.transfer={transfer} would score nouns that the run was fitted on"
    if covered is not None and (absent := [code for code in codes if code not in covered]):
        return f"model={job.options['model']} covers {', '.join(covered)} and not {absent[0]}"
    return None


def reads_section(section: str, job: Job) -> bool:
    return job.command == section or (section == "stereotypes" and bool(job.config.evaluation.steering))
