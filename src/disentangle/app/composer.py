"""The one module that knows Hydra: overrides in, plain settings out, and its launchers.

It drives Hydra itself, and not through @hydra.main, so that a whole sweep is known before any run starts.
"""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

import yaml
from hydra import version
from hydra._internal.callbacks import Callbacks
from hydra._internal.core_plugins.basic_sweeper import BasicSweeper
from hydra._internal.hydra import Hydra
from hydra._internal.utils import create_config_search_path
from hydra.core.config_search_path import SearchPathQuery
from hydra.core.config_store import ConfigStore
from hydra.core.global_hydra import GlobalHydra
from hydra.core.hydra_config import HydraConfig
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.plugins import Plugins
from hydra.errors import HydraException
from hydra.types import HydraContext, RunMode
from joblib import cpu_count
from omegaconf import DictConfig, OmegaConf

from disentangle.common.errors import DisentangleError, first_line
from disentangle.common.resources import CONF, SWEEPS
from disentangle.run.compose import job_of, plain_errors, register_resolvers, settings_of
from disentangle.run.config import Config, typed
from disentangle.run.job import Job
from disentangle.run.overrides import quote

T = TypeVar("T")
_DEFAULT_WORKERS = 4  # each one holds a model in memory


class Composer:
    def __init__(
        self, overrides: Sequence[str], multirun: bool = False, config_dir: str | None = None
    ) -> None:
        self.is_sweep = multirun or any(override.startswith("+sweep=") for override in overrides)
        self._overrides = [quote(override, self.is_sweep) for override in overrides]
        if any(word.startswith("+sweep=") and "," in word for word in overrides):
            raise DisentangleError("+sweep takes one name. Run the sweeps one after another.")
        search_path = create_config_search_path(f"file://{CONF}")
        if config_dir is not None:
            if not Path(config_dir).is_dir():
                raise DisentangleError(f"--config-dir {config_dir} is not a folder. Check the path.")
            search_path.prepend(
                "command-line", f"file://{Path(config_dir).absolute()}", SearchPathQuery("schema")
            )
        version.setbase("1.3")
        GlobalHydra.instance().clear()
        self._hydra = Hydra.create_main_hydra2("disentangle", search_path)
        register_resolvers()
        with plain_errors():
            if self.is_sweep:
                for path in [*SWEEPS.glob("*.yaml"), *Path("sweeps").glob("*.yaml")]:
                    ConfigStore.instance().store(path.stem, OmegaConf.load(path), "sweep", "_global_")
            mode = RunMode.MULTIRUN if self.is_sweep else RunMode.RUN
            self._main = self._hydra.compose_config("config", self._overrides, mode)

    def describe(self, part: str) -> str:
        settings = {} if part == "hydra" else settings_of(self._main)
        if part != "job":
            settings["hydra"] = OmegaConf.to_container(self._main.hydra)
        return yaml.safe_dump(settings, sort_keys=False, allow_unicode=True)

    def config(self) -> Config:
        if self.is_sweep:
            raise DisentangleError("This command takes one value for each key. Drop -m and +sweep.")
        return typed(settings_of(self._main))

    def jobs(self, kind: str) -> list[Job]:
        with plain_errors():
            if not self.is_sweep:
                return [self._job(self._main, kind)]
            load = partial(self._hydra.config_loader.load_sweep_config, self._main)
            return [self._job(load(list(overrides)), kind) for overrides in self._combinations()]

    def _combinations(self) -> Sequence[Sequence[str]]:
        sweeper = self._main.hydra.sweeper
        if not sweeper._target_.endswith(".BasicSweeper"):
            raise DisentangleError("Only Hydra's basic sweeper is supported. Drop hydra/sweeper.")
        listed = [f"{key}={value}" for key, value in (sweeper.params or {}).items()]
        parser = OverridesParser.create(self._hydra.config_loader)
        batches = BasicSweeper.split_arguments(
            parser.parse_overrides([*listed, *self._main.hydra.overrides.task]), None
        )
        if not batches[0]:
            raise DisentangleError(
                "This sweep has no runs, because one of its keys has no values. Give it some."
            )
        return batches[0]

    def _job(self, composed: DictConfig, kind: str) -> Job:
        return job_of(composed, composed.hydra, kind)

    @property
    def launcher(self) -> str | None:
        """None when runs take turns in this process."""
        name = str(self._main.hydra.launcher._target_).rpartition(".")[2]
        if name != "BasicLauncher" and not self.is_sweep:
            raise DisentangleError("Hydra's launchers run sweeps only. Add -m.")
        return None if name == "BasicLauncher" else name

    def launch(self, jobs: Sequence[Job], work: Callable[[Job, int], T]) -> list[T]:
        """Call work(job, threads) for each job, in the launcher's own processes."""
        settings, cores = self._main.hydra.launcher, cpu_count()
        if self.launcher == "JoblibLauncher":
            chosen = settings.n_jobs != -1 or any("launcher.n_jobs=" in word for word in self._overrides)
            wanted = settings.n_jobs if chosen else min(cores, _DEFAULT_WORKERS)
            settings.n_jobs = max(1, min(len(jobs), wanted if wanted > 0 else cores + 1 + wanted))
            threads = cores // settings.n_jobs
        else:
            threads = settings.get("cpus_per_task") or (
                1 if self.launcher == "SlurmLauncher" else cores // len(jobs)
            )
        launcher = Plugins.instance().instantiate_launcher(
            hydra_context=HydraContext(self._hydra.config_loader, Callbacks(self._main)),
            task_function=partial(_task, work, list(jobs), max(1, threads), Path.cwd()),
            config=self._main,
        )
        try:
            # The jobs travel whole, so the launcher's own copy of the config needs no resolving.
            return [done.return_value for done in launcher.launch([job.overrides for job in jobs], 0)]
        except (RuntimeError, HydraException) as error:  # a worker that died, or a queue that refused
            raise DisentangleError(
                f"{self.launcher} did not finish: {first_line(error)} Its logs are "
                f"in {self._main.hydra.sweep.dir}. "
                "Finished runs are kept, and the same command does the rest."
            ) from error


def _task(
    work: Callable[[Job, int], T], jobs: list[Job], threads: int, folder: Path, config: DictConfig
) -> T:
    os.chdir(folder)  # whatever hydra.job.chdir says: the store and users' files are found from here
    return work(jobs[int(HydraConfig.get().job.num)], threads)
