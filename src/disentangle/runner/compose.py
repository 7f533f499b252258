"""From overrides to jobs, through Hydra's public interface."""

import difflib
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from importlib import resources
from pathlib import Path
from types import MappingProxyType
from typing import Any

import hydra.version
import yaml
from hydra.core.config_store import ConfigStore
from hydra.core.global_hydra import GlobalHydra
from hydra.core.hydra_config import HydraConfig
from hydra.core.plugins import Plugins
from hydra.core.utils import JobRuntime
from hydra.errors import HydraException, MissingConfigException
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from disentangle.common.errors import DisentangleError
from disentangle.common.resources import CONF, GROUPS
from disentangle.runner.command import command_named
from disentangle.runner.config import KEYS
from disentangle.runner.job import Job, build_job
from disentangle.runner.objects import described
from disentangle.runner.overrides import quote, quoted, without_passwords
from disentangle.runner.registry import COMMANDS
from disentangle.settings import Config
from disentangle.tracking.secrets import redact

DEFAULT_MAX_NOUNS = 1000
_NO_OBJECTS: Mapping[str, Any] = MappingProxyType({})


def register_resolvers(command: str) -> None:
    fits = command not in COMMANDS or command_named(command).reads_words
    estimator, objective = (
        ("centroid", Config.objective) if fits else ("none", command_named(command).scores[0].name)
    )
    OmegaConf.register_new_resolver("default_objective", lambda: objective, replace=True)
    OmegaConf.register_new_resolver("default_estimator", lambda: estimator, replace=True)
    OmegaConf.register_new_resolver(
        "default_max_nouns", lambda path: None if path else DEFAULT_MAX_NOUNS, replace=True
    )


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except MissingConfigException as error:
        group, _, name = str(error.missing_cfg_file).rpartition("/")
        if not group:
            raise DisentangleError(
                f"There is no config named {name}. Give its folder with --config-path."
            ) from error
        if (group, name) == ("hydra/sweeper", "optuna"):
            raise DisentangleError(
                "hydra/sweeper=optuna needs an extra: pip install '.[optuna]' in the checkout."
            ) from error
        remedy = f"Use one of {', '.join(error.options)}." if error.options else "Check the spelling."
        other = {"model": " For any other, set model.name.", "language": " For your own, set language.path."}
        raise DisentangleError(f"{group}={name}: no such option. {remedy}{other.get(group, '')}") from error
    except (HydraException, OmegaConfBaseException, yaml.YAMLError) as error:
        message = " ".join(str(error).split("\nSee https")[0].split())
        if unknown := re.match(r"Could not override '([^']+)'\. To append", message):
            close = difflib.get_close_matches(unknown[1], [*KEYS, *GROUPS, "+sweep", "+preset"], 1, 0.8)
            remedy = f"Did you mean {close[0]}?" if close else "`--cfg job` lists the keys."
            message = f"{unknown[1]} is not a key of this run's config. {remedy}"
        elif ambiguous := re.match(r"Ambiguous value for argument '(.+?)' 1\.", message):
            message = f"{ambiguous[1]} has several values. Add -m to run them all."
        elif override := getattr(error, "override", None):
            message = f"Cannot read {override!r}: {message}. Write key=value, and put text in quotes."
        raise DisentangleError(redact(message)) from error


def settings_of(composed: DictConfig) -> dict[str, Any]:
    with plain_errors():
        values = {str(key): composed[key] for key in composed if key != "hydra"}
        return {
            key: OmegaConf.to_container(value, resolve=True, throw_on_missing=True)
            if OmegaConf.is_config(value)
            else value
            for key, value in values.items()
        }


def job_of(composed: DictConfig, about: Any, command: str, objects: Mapping[str, Any] = _NO_OBJECTS) -> Job:
    """`about` is Hydra's own config for the job."""
    settings, folders = settings_of(composed), _config_folders(about)
    for folder in (*folders, Path(about.runtime.cwd)):  # where a user's _target_ may live
        if folder != CONF and not (folder / "__init__.py").exists() and str(folder) not in sys.path:
            sys.path.append(str(folder))
    options, files = {}, {}
    for group in GROUPS:
        if group in objects:
            settings[group] = described(group, objects[group])
        option = None if group in objects else about.runtime.choices.get(group)
        target = (settings.get(group) or {}).get("_target_")
        if option is None or _option_file(folders, group, option).get("_target_", target) != target:
            option = _nearest_option(folders, group, settings)
        if option is None:
            raise DisentangleError(f"Every run needs a {group}. Choose one with {group}=NAME.")
        options[group], files[group] = option, _option_file(folders, group, option)
    if about.job.chdir and command in settings:  # the one output that a job writes itself
        settings[command]["dir"] = str(Path(about.runtime.output_dir, settings[command]["dir"]))
    overrides: Any = OmegaConf.to_container(about.overrides.task)
    return build_job(
        command, settings, options, files, tuple(overrides), about.mode == RunMode.MULTIRUN, objects
    )


def _config_folders(about: Any) -> list[Path]:
    return [
        Path(source.path if source.schema == "file" else str(resources.files(source.path.replace("/", "."))))
        for source in about.runtime.config_sources
        if source.provider != "hydra" and source.path and source.schema in ("file", "pkg")
    ]


def _option_file(folders: Sequence[Path], group: str, option: str) -> dict[str, Any]:
    path = next((path for folder in folders if (path := folder / group / f"{option}.yaml").is_file()), None)
    return _parsed(path.read_bytes()) if path else {}


@lru_cache(256)
def _parsed(text: bytes) -> Any:
    return OmegaConf.to_container(OmegaConf.create(text.decode()))


def _nearest_option(folders: Sequence[Path], group: str, settings: dict[str, Any]) -> str | None:
    """The option that the settings spell out, as in a config that Hydra saved, or else their class's name."""
    if not (given := settings.get(group)):
        return None
    names = sorted({path.stem for folder in folders for path in (folder / group).glob("*.yaml")})
    files = {name: _option_file(folders, group, name) for name in names}
    fitting = [name for name in names if files[name].get("_target_") == given.get("_target_")]
    unlisted = str(given.get("_target_", group)).rpartition(".")[2].lower()
    return max(
        fitting,
        key=lambda name: sum(given.get(key) == value for key, value in files[name].items()),
        default=unlisted,
    )


def compose_job(
    overrides: Sequence[str],
    command: str,
    config_dir: Path | None = None,
    objects: Mapping[str, Any] = _NO_OBJECTS,
) -> Job:
    """One job, composed apart from any Hydra application that this process is running."""
    words = [quote(override, is_sweep=False) for override in without_passwords(overrides)]
    if config_dir is not None:
        if not config_dir.is_dir():
            raise DisentangleError(f"config_dir={config_dir} is not a folder. Check the path.")
        words.append(f"hydra.searchpath=[{quoted(f'file://{config_dir.absolute()}')}]")
    with _own_hydra(), plain_errors():
        register_resolvers(command)
        hydra.initialize_config_dir(str(CONF), "disentangle", "1.3")
        composed = hydra.compose("config", words, return_hydra_config=True)
        HydraConfig.instance().set_config(composed)
        return job_of(composed, composed.hydra, command, objects)


def setting_despite_faults(key: str, overrides: Sequence[str], folders: Sequence[Path], name: str) -> Any:
    """A key's value by the files alone, whatever is wrong with the overrides. `name` is the primary."""
    register_resolvers(key.partition(".")[0])
    added = [word for word in overrides if re.fullmatch(r"\+[\w/]+=[^,]+", word)]  # such a file may set it
    home = next((folder for folder in folders if (folder / name).with_suffix(".yaml").is_file()), CONF)
    places = ",".join(quoted(f"file://{folder.absolute()}") for folder in (*folders, CONF))
    for words in (added, []):
        with _own_hydra(), suppress(HydraException, OmegaConfBaseException, yaml.YAMLError, ValueError):
            hydra.initialize_config_dir(str(home.absolute()), "disentangle", "1.3")
            return OmegaConf.select(hydra.compose(name, [*words, f"hydra.searchpath=[{places}]"]), key)
    return None


@contextmanager
def _own_hydra() -> Iterator[None]:
    """Sets a caller's Hydra application aside, with its structured configs."""
    Plugins.instance()  # they store their configs on first use
    application, store, running = GlobalHydra.instance(), ConfigStore.instance(), HydraConfig.instance()
    callers, base, name = (
        (application.hydra, store.repo, running.cfg),
        hydra.version.getbase(),
        JobRuntime().get("name"),
    )
    application.clear()
    store.repo = {name: store.repo[name] for name in ("hydra", "_dummy_empty_config_.yaml")}
    try:
        yield
    finally:
        application.hydra, store.repo, running.cfg = callers
        hydra.version.VersionBase.instance().version_base = base
        JobRuntime().set("name", name)
