"""The Hydra application: its arguments, its task and the hooks around it."""

import argparse
import io
import math
import os
import sys
from collections.abc import Sequence
from contextlib import chdir, redirect_stdout
from pathlib import Path
from typing import Any

import hydra
import yaml
from hydra.core.config_search_path import ConfigSearchPath
from hydra.core.config_store import ConfigStore
from hydra.core.hydra_config import HydraConfig
from hydra.core.plugins import Plugins
from hydra.experimental.callback import Callback
from hydra.plugins.search_path_plugin import SearchPathPlugin
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf, open_dict, read_write

from disentangle.cli import summary, utilities
from disentangle.common.errors import DisentangleError, first_line
from disentangle.common.resources import CONF, SWEEPS
from disentangle.runner import sweep
from disentangle.runner.command import command_named, metric_named
from disentangle.runner.compose import job_of, plain_errors, register_resolvers, settings_of
from disentangle.runner.config import typed
from disentangle.runner.delivery import withdraw_at_once
from disentangle.runner.invocation import Invocation, sweep_tags
from disentangle.runner.launching import WRAPPER
from disentangle.runner.overrides import quote, without_passwords
from disentangle.runner.registry import COMMANDS
from disentangle.tracking.secrets import hide, redact

_A_YEAR = 525_600  # minutes
_HOOKS = "++hydra.callbacks.disentangle._target_=disentangle.cli.application.Hooks"


def task(config: DictConfig) -> float:
    """One job. It returns the metric that `objective` names."""
    current, about = Invocation.current, HydraConfig.get()
    with chdir(about.runtime.cwd):  # whatever hydra.job.chdir says, the store and inputs are found from here
        if about.mode == RunMode.MULTIRUN:
            plan = current.in_hand
            current.latest = outcome = sweep.attempt(
                plan.job if plan else job_of(config, about, current.command), current, plan
            )
            if outcome.error and not outcome.run:
                raise DisentangleError(outcome.error)
            return outcome.objective
        try:
            return _alone(config, about, current)
        except (DisentangleError, OSError) as error:
            current.error = error
            return math.nan


def _alone(config: DictConfig, about: Any, current: Invocation) -> float:
    if current.command not in COMMANDS:
        utilities.perform(current.command, typed(settings_of(config), current.command), about.overrides.task)
        return math.nan
    if not (
        about.launcher._target_.endswith(".BasicLauncher")
        and about.sweeper._target_.endswith(".BasicSweeper")
    ):
        raise DisentangleError("Hydra's launchers and sweepers serve sweeps only. Add -m.")
    job = job_of(config, about, current.command)
    return sweep.run_batch([job], current, lambda plans: [sweep.attempt(job, current, plans[0])])[0].objective


application = hydra.main(str(CONF), "config", version_base="1.3")(task)


class Hooks(Callback):
    def on_run_start(self, config: DictConfig, **kwargs: Any) -> None:
        _hide_password(config)
        is_placed = any("hydra.run.dir=" in word for word in config.hydra.overrides.hydra)
        if not is_placed and (Invocation.current.command not in COMMANDS or config.get("dry_run")):
            config.hydra.run.dir, config.hydra.output_subdir = ".", None  # nothing is run, so no folder
            config.hydra.job_logging = config.hydra.hydra_logging

    def on_multirun_start(self, config: DictConfig, **kwargs: Any) -> None:
        _hide_password(config)
        Invocation.current.launcher = config.hydra.launcher
        with read_write(config.hydra), open_dict(config.hydra):
            config.hydra.launcher = {"_target_": WRAPPER}


def _hide_password(config: DictConfig) -> None:
    """One from a config file, before Hydra saves the config. Those on the command line never reach Hydra."""
    uri = OmegaConf.select(config, "tracking.uri", throw_on_resolution_failure=False)
    if isinstance(uri, str) and hide(uri) != uri:
        config.tracking.uri = hide(uri)
    params = config.hydra.sweeper.get("params") or {}
    if "tracking.uri" in params:
        (word,) = without_passwords([f"tracking.uri={params['tracking.uri']}"])
        params["tracking.uri"] = quote(word, is_sweep=True).partition("=")[2]


class ShippedConfigs(SearchPathPlugin):
    """Keeps our groups within reach of a primary config in another folder."""

    def manipulate_search_path(self, search_path: ConfigSearchPath) -> None:
        if Invocation.current and all(str(CONF) not in entry.path for entry in search_path.get_path()):
            search_path.append("disentangle", f"file://{CONF}")


def start(command: str, overrides: Sequence[str], options: argparse.Namespace, unknown: Sequence[str]) -> int:
    """Run a command through Hydra, and return the exit status."""
    if not (options.cfg or options.info or options.shell_completion or options.hydra_help):
        folders = [
            Path(folder).expanduser() for folder in (options.config_path, options.config_dir) if folder
        ]
        folders += [Path.cwd()] * bool(options.config_name)
        withdraw_at_once(command, overrides, folders, options.config_name or "config")
    if unknown:
        raise DisentangleError(f"{unknown[0]!r} is neither a flag nor key=value. --help lists what is.")
    overrides = without_passwords(overrides)
    arguments, only_shows = _hydra_arguments(overrides, options)
    shown = io.StringIO()
    Invocation.current = current = Invocation(command, sweep_tags(overrides))
    typed_in, sys.argv = sys.argv, [sys.argv[0], *arguments]  # @hydra.main reads nothing else
    os.environ["HYDRA_FULL_ERROR"] = "1"  # so that it raises errors, and does not print their tracebacks
    try:
        with plain_errors(), redirect_stdout(shown if only_shows else sys.stdout):
            _register_configs(command, overrides)
            application()
    except SystemExit as stop:
        if stop.code:
            raise
    except Exception:
        if not any(
            outcome.error for outcome in current.outcomes
        ):  # else a sweeper gave up, and that says more
            raise
    finally:
        sys.argv, Invocation.current = typed_in, None
    print(redact(shown.getvalue()), end="")
    if current.error:
        raise current.error
    summary.conclude(current)
    if any(outcome.error for outcome in current.outcomes):
        return 1
    return max((command_named(command).exit_status(o.run) for o in current.outcomes if o.run), default=0)


def _hydra_arguments(overrides: Sequence[str], options: argparse.Namespace) -> tuple[list[str], bool]:
    """Hydra's command line, and whether it only shows something."""
    flags = {name: value for name, value in vars(options).items() if value and name != "words"}
    if "experimental_rerun" in flags:
        raise DisentangleError(
            "--experimental-rerun reads a pickle, which this program never does. "
            "Use --config-path FOLDER/.hydra --config-name config."
        )
    if any(word.startswith("+sweep=") and "," in word for word in overrides):
        raise DisentangleError("+sweep takes one name. Run the sweeps one after another.")
    names_a_sweep = any(word.startswith("+sweep=") or word == "hydra.mode=MULTIRUN" for word in overrides)
    words = [quote(word, options.multirun or names_a_sweep) for word in overrides]
    showing = sorted(flags.keys() & {"cfg", "info", "shell_completion", "hydra_help"})
    if len(showing) > 1 or (options.run and (showing or options.multirun or names_a_sweep)):
        raise DisentangleError("Give one of --run, -m or +sweep, --cfg, --info and -sc at a time.")
    if options.hydra_help and overrides:
        raise DisentangleError("--hydra-help takes no overrides. Drop them.")
    if (options.package or options.resolve) and not options.cfg:
        raise DisentangleError("--package and --resolve go with --cfg. Add --cfg job.")
    if showing:
        flags.pop("multirun", None)
        if options.cfg == "job":
            flags["resolve"] = True
    else:
        words.append(_HOOKS)
        flags |= {"multirun": True} if names_a_sweep else {}
    for name in flags.keys() & {"config_dir", "config_path"}:
        if not (folder := Path(flags[name]).expanduser()).is_dir():
            raise DisentangleError(f"--{name.replace('_', '-')} {folder} is not a folder. Check the path.")
        flags[name] = folder.absolute()
    if options.config_name and not options.config_path and not options.config_dir:
        flags["config_dir"] = Path.cwd()
    spelled = (f"--{name.replace('_', '-')}" + ("" if v is True else f"={v}") for name, v in flags.items())
    return [*words, *spelled], bool(showing)


def _register_configs(command: str, overrides: Sequence[str]) -> None:
    register_resolvers(command)
    Plugins.instance().register(ShippedConfigs)
    configs = ConfigStore.instance()
    configs.repo.pop("sweep", None)
    for path in [*SWEEPS.glob("*.yaml"), *Path("sweeps").glob("*.yaml")]:
        try:
            configs.store(path.stem, OmegaConf.load(path), "sweep", "_global_")
        except (yaml.YAMLError, OSError, ValueError) as error:
            if f"+sweep={path.stem}" in overrides:
                raise DisentangleError(f"{path} is no config: {first_line(error)}. Correct it.") from error
    configs.repo["hydra"]["launcher"]["submitit_local.yaml"].node.timeout_min = _A_YEAR  # and not an hour
    # Optuna minimises unless it is told otherwise, which would seek the worst trade-off.
    OmegaConf.register_new_resolver("better_direction", _better_direction, replace=True)
    if optuna := configs.repo["hydra"]["sweeper"].get("optuna.yaml"):
        optuna.node.direction = "${better_direction:${objective}}"


def _better_direction(objective: str) -> str:
    metric = metric_named(objective, Invocation.current.command)
    if metric is None or metric.better is None:
        raise DisentangleError(f"objective={objective} has no better direction. Set hydra.sweeper.direction.")
    return "maximize" if metric.better == "higher" else "minimize"
