"""The command `audit`."""

from collections.abc import Sequence

from disentangle.commands.audit import tables
from disentangle.commands.audit.task import Audit
from disentangle.display.table import Table
from disentangle.evaluations.base import Metric
from disentangle.runner.command import Command, Runs


class AuditCommand(Command):
    scores = (
        Metric("weat_career_family/adjusted_effect", "Career and family", digits=2),
        Metric("mweat/adjusted_effect", "Occupations", digits=2),
        Metric("placebo/false_alarms", "Placebo", 0, 1),
    )
    task, files = Audit, tables.FILES

    def first_screen(self, runs: Runs) -> Sequence[Table | str]:
        return tables.first_screen(runs)


COMMAND = AuditCommand()
