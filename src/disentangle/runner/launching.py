"""Between Hydra's sweeper and its launcher: a batch is checked whole, and only what remains is launched."""

import io
import logging
import os
import pickle
from collections.abc import Sequence
from contextlib import redirect_stderr
from copy import copy
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, cast

from hydra.core.config_loader import ConfigLoader
from hydra.core.hydra_config import HydraConfig
from hydra.core.plugins import Plugins
from hydra.core.utils import JobReturn, JobStatus
from hydra.errors import HydraException
from hydra.types import HydraContext, TaskFunction
from joblib import cpu_count
from omegaconf import DictConfig, OmegaConf, open_dict, read_write
from threadpoolctl import threadpool_limits

from disentangle.common.errors import DisentangleError, first_line
from disentangle.display import console
from disentangle.runner import sweep, workers
from disentangle.runner.compose import job_of
from disentangle.runner.execution import just_finished
from disentangle.runner.invocation import Invocation, Outcome
from disentangle.runner.job import Job
from disentangle.runner.names import labels
from disentangle.runner.overrides import quoted
from disentangle.runner.plan import Plan
from disentangle.runner.registry import COMMANDS
from disentangle.tracking.secrets import hide

log = logging.getLogger(__name__)

WRAPPER = "hydra_plugins.disentangle_launcher.CheckingLauncher"
_VISIBLE_GPUS = "CUDA_VISIBLE_DEVICES"
_DEFAULT_WORKERS = 4  # each one holds a model in memory


@dataclass
class _PendingJob:
    """The task, with what a worker needs to know of its command. Launchers pickle it."""

    task: TaskFunction
    command: str
    tags: dict[str, str]
    layers: dict[str, tuple[int, ...]]
    names: dict[str, str]
    threads: int | None = None
    parent: int | None = None  # the process to end with
    gpus: dict[str, str] | None = None  # the parent's choice of them, which a local queue would hide

    def __call__(self, config: DictConfig) -> Any:
        if not Invocation.current or Invocation.current.tags != self.tags:  # a worker's first job
            Invocation.current = Invocation(self.command, self.tags)
            console.set_up()
            if self.parent:
                workers.end_with(self.parent)
            if self.gpus is not None:
                os.environ.pop(_VISIBLE_GPUS, None)
                os.environ.update(self.gpus)
            if self.threads:  # the variable is for torch, which loads later
                os.environ["OMP_NUM_THREADS"] = os.environ["MKL_NUM_THREADS"] = str(self.threads)
                threadpool_limits(self.threads)
        Invocation.current.session.layers |= self.layers
        Invocation.current.session.names |= self.names
        return self.task(config)


def _error_of(done: JobReturn) -> str | None:
    with redirect_stderr(io.StringIO()):  # the summary names the job
        try:
            _ = done.return_value
        except DisentangleError as error:
            return str(error)
    return None


class _RememberingLoader:
    """The sweeper, our check and the launcher each compose every job, which takes a third of a second."""

    def __init__(self, loader: ConfigLoader) -> None:
        self._loader = loader
        self._composed: dict[tuple[str, ...], bytes] = {}

    def load_sweep_config(self, master_config: DictConfig, sweep_overrides: list[str]) -> DictConfig:
        if (key := tuple(sweep_overrides)) not in self._composed:
            self._composed[key] = pickle.dumps(self._loader.load_sweep_config(master_config, sweep_overrides))
        return pickle.loads(self._composed[key])  # a copy, and several times quicker than deepcopy

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)


class Dispatcher:
    def __init__(self, context: HydraContext, task: TaskFunction, config: DictConfig) -> None:
        self.current, self.context, self.config = Invocation.current, context, config
        if self.current.command not in COMMANDS:
            raise DisentangleError("This command takes one value for each key. Drop -m and +sweep.")
        with read_write(config.hydra), open_dict(config.hydra):
            config.hydra.launcher = self.current.launcher
        self.subdirs: dict[int, str] = {}  # by job number
        self.plain_context = copy(context)  # for the launchers that pickle it
        context.config_loader = cast(ConfigLoader, _RememberingLoader(context.config_loader))
        self.name = str(config.hydra.launcher._target_).rpartition(".")[2]
        self.pending = _PendingJob(
            task,
            self.current.command,
            self.current.tags,
            self.current.session.layers,
            self.current.session.names,
        )
        if direction := config.hydra.sweeper.get("direction"):
            if config.get("dry_run"):
                raise DisentangleError(
                    "A search picks each trial from earlier scores, so it has no dry run. Drop it."
                )
            self.current.search_direction = getattr(direction, "name", str(direction))

    def launch(self, batch: Sequence[Sequence[str]], first: int) -> list[JobReturn]:
        if not batch:
            raise DisentangleError(
                "This sweep has no runs, because one of its keys has no values. Give it some."
            )
        Path(self.config.hydra.sweep.dir).mkdir(parents=True, exist_ok=True)  # sweepers write there
        jobs, overrides = zip(
            *(self._compose(list(words), first + n) for n, words in enumerate(batch)), strict=True
        )
        outcomes = sweep.run_batch(jobs, self.current, partial(self._launch, overrides, first))
        return [
            JobReturn(words, status=JobStatus.COMPLETED, _return_value=outcome.objective)
            for words, outcome in zip(overrides, outcomes, strict=True)
        ]

    def _compose(self, overrides: list[str], number: int) -> tuple[Job, list[str]]:
        """A job as its launcher will see it, and overrides that keep any password out of its saved config."""
        composed = self.context.config_loader.load_sweep_config(self.config, overrides)
        with open_dict(composed):
            composed.hydra.job.id = composed.hydra.job.num = number
            HydraConfig.instance().set_config(composed)  # the folder's name may read ${hydra:…}
            with read_write(composed.hydra):
                self.subdirs[number] = str(composed.hydra.sweep.subdir)
                folder = Path(composed.hydra.sweep.dir, self.subdirs[number])
                composed.hydra.runtime.output_dir = os.path.abspath(folder)
            HydraConfig.instance().set_config(composed)
        uri = OmegaConf.select(composed, "tracking.uri")
        if isinstance(uri, str) and hide(uri) != uri:
            return self._compose([*overrides, f"tracking.uri={quoted(hide(uri))}"], number)
        return job_of(composed, composed.hydra, self.current.command), overrides

    def _launch(self, overrides: Sequence[list[str]], first: int, plans: dict[int, Plan]) -> list[Outcome]:
        if self.name != "BasicLauncher":
            log.info(f"Handing {console.count(len(plans), 'run')} to {self.name}.")
            # A launcher numbers its jobs anew, so each is told the folder that it has in the whole sweep.
            placed = [[*overrides[n], f"hydra.sweep.subdir={quoted(self.subdirs[first + n])}"] for n in plans]
            return [
                Outcome(plan.job, error=error) if error else sweep.finished(plan.job, just_finished(plan))
                for plan, error in zip(plans.values(), self._launch_elsewhere(placed, first), strict=True)
            ]
        launcher, outcomes = self._launcher(self.context), list[Outcome]()
        for number, label in zip(plans, labels([plan.job for plan in plans.values()]), strict=True):
            log.info(f"[{len(outcomes) + 1}/{len(plans)}] {label}")
            self.current.in_hand = plans[number]
            _error_of(*launcher.launch([overrides[number]], first + number))  # it raises a fault in the code
            outcomes.append(self.current.latest)
        return outcomes

    def _launcher(self, context: HydraContext) -> Any:
        return Plugins.instance().instantiate_launcher(context, self.pending, self.config)

    def _launch_elsewhere(self, overrides: Sequence[list[str]], first: int) -> list[str | None]:
        launcher, settings, cores = (
            self._launcher(self.plain_context),
            self.config.hydra.launcher,
            cpu_count(),
        )
        launch = partial(launcher.launch, overrides, first)
        if self.name == "JoblibLauncher":
            is_chosen = (
                settings.n_jobs != -1 or "hydra.launcher.n_jobs=-1" in self.config.hydra.overrides.hydra
            )
            wanted = settings.n_jobs if is_chosen else min(cores, _DEFAULT_WORKERS)
            count = max(1, min(len(overrides), wanted if wanted > 0 else cores + 1 + wanted))
            launcher.joblib |= {"n_jobs": count, "initializer": partial(workers.end_with, os.getpid())}
            self.pending.threads = max(1, cores // count)
            if count > 1:
                launch = partial(workers.shielded, launch)
        elif self.name == "LocalLauncher":
            self.pending.threads = settings.get("cpus_per_task") or max(1, cores // len(overrides))
            self.pending.parent = os.getpid()
            if settings.get("gpus_per_node") is None:
                self.pending.gpus = {
                    name: value for name, value in os.environ.items() if name == _VISIBLE_GPUS
                }
        else:
            self.pending.threads = settings.get("cpus_per_task")
        try:
            return list(map(_error_of, launch()))
        except (RuntimeError, HydraException) as error:  # a worker that died, or a queue that refused
            raise DisentangleError(
                f"{self.name} did not finish: {first_line(error)} Its logs are in "
                f"{self.config.hydra.sweep.dir}. "
                "Finished runs are kept, and the same command does the rest."
            ) from error
