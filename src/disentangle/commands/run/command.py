"""The command `run`."""

from collections.abc import Sequence
from dataclasses import replace

from disentangle.commands.run.headline import headline
from disentangle.display.table import Table
from disentangle.evaluations.interchange import EFFECT, SHARE
from disentangle.evaluations.paper import HARMONIC, PRESERVATION, REDUCTION
from disentangle.evaluations.probes import LINEAR
from disentangle.runner.command import Command, Runs


class RunCommand(Command):
    scores = (HARMONIC, REDUCTION, PRESERVATION, EFFECT, SHARE, replace(LINEAR, label="Linear probe"))

    def first_screen(self, runs: Runs) -> Sequence[Table | str]:
        return headline(runs)


COMMAND = RunCommand()
