"""The command `retrieval`."""

from collections.abc import Collection, Mapping, Sequence
from typing import ClassVar

from disentangle.commands.retrieval import tables
from disentangle.commands.retrieval.task import Retrieval
from disentangle.common.errors import DisentangleError
from disentangle.common.resources import DEFAULT_OPTIONS
from disentangle.display.table import Table
from disentangle.evaluations.base import Metric
from disentangle.runner.command import Command, Conditions, Runs
from disentangle.settings import Config
from disentangle.tracking.record import StoredRun

GATE_FAILED = 3  # the exit status


class RetrievalCommand(Command):
    scores = (
        Metric(f"{tables.PREFIX}flipped", "Flipped", 0, 1, "lower", digits=2),
        Metric(f"{tables.PREFIX}impact_ratio", "Impact ratio", low=0, digits=2),
    )
    task, files, reads_words, gate_key = Retrieval, tables.FILES, False, "retrieval.require"
    conditions: ClassVar[Conditions] = {
        ("model",): (
            "a model or a service, and not with a scorer",
            lambda job: not job.config.retrieval.scorer,
        )
    }

    def first_screen(self, runs: Runs) -> Sequence[Table | str]:
        return tables.first_screen(runs)

    def exit_status(self, run: StoredRun) -> int:
        return GATE_FAILED if run.metrics.get(f"{tables.PREFIX}passed") == 0 else 0

    def names(self, config: Config, options: Mapping[str, str]) -> dict[str, str]:
        if config.value("retrieval.url") and options["model"] == DEFAULT_OPTIONS["model"]:
            raise DisentangleError(
                "retrieval.url needs the name of the service's model. Give it as model.name."
            )
        return {"model": scorer} if (scorer := config.value("retrieval.scorer")) else {}

    def loads_model(self, config: Config) -> bool:
        return not config.value("retrieval.is_outside")

    def serves_english(self, config: Config) -> bool:
        return bool(config.value("retrieval.texts"))

    def also_reads(self, config: Config) -> Collection[str]:
        is_embedder = self.loads_model(config) and config.model.pooling == "sentence"
        return ["data.seed"] * (not config.value("retrieval.texts")) + ["model.pooling"] * is_embedder


COMMAND = RetrievalCommand()
