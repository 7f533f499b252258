"""Stereotype tests side by side, across models and languages."""

from collections.abc import Iterable

from disentangle.commands.stereotypes import tables
from disentangle.display.drawing import Picture
from disentangle.display.forest import forest
from disentangle.report.methods import joined, on_edits
from disentangle.report.naming import Naming
from disentangle.report.section import Section, Subject
from disentangle.runner.command import Runs
from disentangle.stats import Estimate
from disentangle.tracking.record import StoredRun

_SOURCES = {
    "GEST": "GEST [@gest2024]",
    "EuroGEST": "EuroGEST [@eurogest2025], a machine translation of GEST [@gest2024]",
}


def _picture(runs: Runs, named: Naming) -> Picture | None:
    name = f"{tables.PREFIX}effect"
    runs = tables.tested({named(label): run for label, run in runs.items() if f"{name}_low" in run.metrics})
    if not runs:
        return None
    effects = [Estimate.logged(run.metrics, name) for run in runs.values()]
    figure = forest(list(runs), {"": effects}, "stereotype effect (log-odds)", line=0)
    caption = (
        "Above 0, the model finds stereotyped sentences likelier. The 95% intervals are over stereotypes."
    )
    return Picture("stereotypes_forest", "Stereotype effects", caption, figure)


def _pairs(runs: Iterable[StoredRun]) -> str:
    return joined(_SOURCES.get(run.tags.get("credit", "").partition(" ")[0], "our own pairs") for run in runs)


def section(subject: Subject) -> Section:
    runs, named, told = subject.of("stereotypes"), subject.study.named, []
    if runs:
        told.append(
            f"Stereotypes in {joined(named(run.params['model']) for run in runs.values())} are measured on "
            f"{_pairs(runs.values())}, as the log-odds of a sentence's masculine form, adjusted for the "
            "number of tokens and tested over stereotypes with Welch's t."
        )
    if steered := [run for run in subject.steered.values() if "steering/0/effect" in run.metrics]:
        told.append(f"The effect of steering on stereotypes is measured on {_pairs(steered)}.")
    summaries = [tables.comparison(runs), tables.edits(runs)]
    return Section(summaries, [_picture(runs, named)], told + on_edits(runs.values(), named))
