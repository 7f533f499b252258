"""The command `repair`."""

from collections.abc import Collection, Mapping, Sequence
from typing import ClassVar

from disentangle.commands.repair import tables
from disentangle.commands.repair.task import Repair
from disentangle.display.table import Table
from disentangle.evaluations.base import Metric
from disentangle.runner.command import Command, Conditions, Runs
from disentangle.runner.job import Job
from disentangle.settings import Config


def _has_its_language(job: Job) -> bool:
    return job.language().code in job.options["language"].split("+")


class RepairCommand(Command):
    scores = (
        Metric(f"{tables.PREFIX}covered/flipped", "Flipped", 0, 1, "lower", digits=2),
        Metric(f"{tables.PREFIX}covered/impact_ratio", "Impact ratio", low=0, digits=2),
        Metric(f"{tables.PREFIX}job_map", "Finding each job's CVs", 0, 1, "higher"),
    )
    task, reads_words = Repair, False
    conditions: ClassVar[Conditions] = {
        ("language",): ("repair.languages that include it", _has_its_language),
    }

    def first_screen(self, runs: Runs) -> Sequence[Table | str]:
        return tables.first_screen(runs)

    def names(self, config: Config, options: Mapping[str, str]) -> dict[str, str]:
        return (
            {"language": "+".join(sorted(set(codes)))} if (codes := config.value("repair.languages")) else {}
        )

    def also_reads(self, config: Config) -> Collection[str]:
        return ["data.seed"]


COMMAND = RepairCommand()
