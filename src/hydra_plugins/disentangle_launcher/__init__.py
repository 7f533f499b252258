"""Hydra takes launchers from this package alone. It imports it in every application, so it stays light."""

from collections.abc import Sequence

from hydra.core.utils import JobReturn
from hydra.plugins.launcher import Launcher
from hydra.types import HydraContext, TaskFunction
from omegaconf import DictConfig


class CheckingLauncher(Launcher):
    """Checks each batch of jobs as a whole, then gives those that remain to the launcher that was chosen."""

    def setup(self, *, hydra_context: HydraContext, task_function: TaskFunction, config: DictConfig) -> None:
        from disentangle.runner.launching import Dispatcher

        self._dispatcher = Dispatcher(hydra_context, task_function, config)

    def launch(self, job_overrides: Sequence[Sequence[str]], initial_job_idx: int) -> Sequence[JobReturn]:
        return self._dispatcher.launch(job_overrides, initial_job_idx)
