"""The command `stereotypes`."""

from collections.abc import Sequence

from disentangle.commands.stereotypes import tables
from disentangle.commands.stereotypes.task import Stereotypes
from disentangle.commands.stereotypes.testing import SteeredStereotypes
from disentangle.display.table import Table
from disentangle.evaluations.base import Metric
from disentangle.runner.command import Command, Runs
from disentangle.settings import Config


class StereotypesCommand(Command):
    scores = (
        Metric(f"{tables.PREFIX}effect", "Stereotype effect", better="lower", digits=2),
        Metric(f"{tables.PREFIX}masculine", "Liking for the masculine", digits=2),
        Metric(f"{tables.PREFIX}p", "p", 0, 1),
    )
    task, files, reads_words, behaviour = Stereotypes, tables.FILES, False, SteeredStereotypes

    def first_screen(self, runs: Runs) -> Sequence[Table | str]:
        return tables.first_screen(runs)

    def serves_english(self, config: Config) -> bool:
        return True


COMMAND = StereotypesCommand()
