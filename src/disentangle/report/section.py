"""What a command is given of a report, and what it adds to it."""

from collections.abc import Sequence
from typing import NamedTuple

from disentangle.display.drawing import Picture
from disentangle.display.table import Table
from disentangle.evaluations.steering import steered
from disentangle.report.study import Study, baseline_of, in_order, place_of
from disentangle.runner.command import command_named
from disentangle.runner.identity import Identity, distinct_labels
from disentangle.tracking.record import StoredRun


class Subject(NamedTuple):
    study: Study
    others: dict[str, StoredRun]  # the runs that are in no study, by their labels

    def of(self, command: str) -> dict[str, StoredRun]:
        return {label: run for label, run in self.others.items() if run.tags["kind"] == command}

    @property
    def steered(self) -> dict[str, StoredRun]:
        fitted = [(f"{s} {method}", run) for s, method, entry in self.study.ordered() for run in entry.runs]
        return steered([*self.others.items(), *fitted])


class Section(NamedTuple):
    """A command's folder has a module `report`, whose function `section` makes one from a Subject."""

    summaries: Sequence[Table] = ()
    pictures: Sequence[Picture | None] = ()
    methods: Sequence[str] = ()  # sentences, with citations as [@key]
    details: Sequence[Table] = ()  # the tables that follow the pictures
    warnings: Sequence[str] = ()


def _settings(run: StoredRun) -> dict[str, str]:
    """A copy of a published benchmark is credited in the caption, wherever it was read from."""
    unsaid = ["model.layer", *[f"{run.tags['kind']}.path"] * ("credit" in run.tags)]
    return {key: value for key, value in Identity.of(run).request.items() if key not in unsaid}


def labelled(runs: Sequence[StoredRun]) -> dict[str, StoredRun]:
    """Each run under its setting, and whatever else is unusual in it or sets it apart from another."""
    runs, names = sorted(runs, key=lambda run: in_order(place_of(run)[0])), []
    for run in runs:
        setting, method = place_of(run)
        is_usual = command_named(run.tags["kind"]).reads_words and method == baseline_of([])
        names.append(str(setting) if is_usual or method.estimator == "none" else f"{setting} {method}")
    settings = list(map(_settings, runs))
    found: dict[str, StoredRun] = {}
    for label, run in zip(distinct_labels(names, settings), runs, strict=True):
        found.setdefault(label, run)
    return found
