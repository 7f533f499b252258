"""The command `run`."""

from collections.abc import Sequence

from disentangle.commands.run.headline import headline
from disentangle.display.table import Table
from disentangle.evaluations.paper import HARMONIC, PRESERVATION, REDUCTION
from disentangle.runner.command import Command, Runs


class RunCommand(Command):
    scores = (HARMONIC, REDUCTION, PRESERVATION)

    def first_screen(self, runs: Runs) -> Sequence[Table | str]:
        return headline(runs)


COMMAND = RunCommand()
