"""What the runner asks of a command. Each folder of `commands` has a subclass of both classes."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, ClassVar

from disentangle.display.table import Table
from disentangle.evaluations.base import Behaviour, Metric, Scores, Step, Trial
from disentangle.evaluations.built_in import declared_metrics
from disentangle.runner.registry import COMMANDS, part
from disentangle.settings import Config
from disentangle.tracking.record import StoredRun

Runs = Mapping[str, StoredRun]  # by their labels
Conditions = Mapping[tuple[str, ...], tuple[str, Callable[[Any], object]]]


class Task(Step):
    """A command's own work in one run, which follows the fit and its evaluations, if there are any."""

    def perform(self, trial: Trial, scores: Scores) -> None:
        raise NotImplementedError


class Command:
    scores: ClassVar[Sequence[Metric]]  # the main ones. The first is its objective
    task: ClassVar[type[Task] | None] = None
    files: ClassVar[Sequence[str]] = ()  # copied into the folder COMMAND.dir; the first is the page to read
    reads_words: ClassVar[bool] = True  # otherwise it reads whole texts, and its default estimator is none
    gate_key: ClassVar[str] = ""  # it has a gate, so no earlier answer in its folder may outlive its start
    behaviour: ClassVar[type[Behaviour] | None] = None  # of a model, which steering then measures too
    conditions: ClassVar[Conditions] = {}  # for keys that begin so: what they need, and whether a job has it

    def first_screen(self, runs: Runs) -> Sequence[Table | str]:
        raise NotImplementedError

    def exit_status(self, run: StoredRun) -> int:
        return 0

    def names(self, config: Config, options: Mapping[str, str]) -> dict[str, str]:
        """The groups after whose option the run is not named, each with the name that it has instead."""
        return {}

    def loads_model(self, config: Config) -> bool:
        return True

    def serves_english(self, config: Config) -> bool:
        """Whether it can do without grammatical gender."""
        return False

    def also_reads(self, config: Config) -> Collection[str]:
        """Keys that otherwise serve only a fit."""
        return ()


def command_named(name: str) -> Command:
    return part(name, "command").COMMAND


def metric_named(name: str, command: str) -> Metric | None:
    return next((m for m in (*command_named(command).scores, *declared_metrics()) if m.name == name), None)


def behaviours() -> list[type[Behaviour]]:
    return [behaviour for name in COMMANDS if (behaviour := command_named(name).behaviour)]
