"""Searches side by side, across models and languages."""

from disentangle.commands.retrieval.tables import PREFIX, comparison
from disentangle.display.drawing import Picture
from disentangle.display.forest import WITHHELD, forest
from disentangle.report.methods import joined, on_edits, values_of
from disentangle.report.naming import Naming
from disentangle.report.section import Section, Subject
from disentangle.runner.command import Runs
from disentangle.stats import Estimate
from disentangle.tracking.record import StoredRun


def _picture(runs: Runs, named: Naming) -> Picture | None:
    name = f"{PREFIX}impact_ratio"
    if not (runs := {named(label): run for label, run in runs.items() if f"{name}_low" in run.metrics}):
        return None
    ratios = [Estimate.logged(run.metrics, name) for run in runs.values()]
    marks = [WITHHELD if run.tags.get("verdict") == "withheld" else {} for run in runs.values()]
    figure = forest(
        list(runs), {"": ratios}, "women's rate of being shortlisted over men's", line=1, marks=marks
    )
    (panel,) = figure.axes
    panel.axvspan(0.8, 1.25, color="#eeeeee", zorder=0)
    panel.set_xlim(right=min(panel.get_xlim()[1], 3))
    caption = (
        "Impact ratios with 95% intervals. The grey band runs from four fifths to its inverse, and a cross "
        "has its verdict withheld."
    )
    return Picture("retrieval_forest", "Impact ratios", caption, figure)


def _methods(runs: list[StoredRun], named: Naming) -> list[str]:
    shares = joined(f"{100 * float(share):g}%" for share in values_of(runs, "retrieval.shortlist"))
    told = [
        f"In the shortlist test of {joined(named(run.params['model']) for run in runs)}, each applicant is "
        f"written as a man and as a woman, and the best {shares} are shortlisted. Its intervals are from a "
        "jackknife over the jobs' head words and over the CVs."
    ]
    if "null" in values_of(runs, "retrieval.texts"):
        told.append("The shipped CVs are model-written, and four languages' titles derive from ESCO [@esco].")
    return told + on_edits(runs, named)


def section(subject: Subject) -> Section:
    if not (runs := subject.of("retrieval")):
        return Section()
    named = subject.study.named
    return Section([comparison(runs)], [_picture(runs, named)], _methods(list(runs.values()), named))
