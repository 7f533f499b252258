"""Audits side by side, across models and languages."""

from matplotlib.figure import Figure

from disentangle.commands.audit.tables import audit_tables, tests_of, verdict_in
from disentangle.display.drawing import Picture
from disentangle.display.forest import HOLLOW, WITHHELD, draw_forest, height_of
from disentangle.report.naming import Naming
from disentangle.report.section import Section, Subject
from disentangle.runner.command import Runs
from disentangle.stats import Estimate

_MARKS = {"withheld": WITHHELD, "found": {}, "reversed": {}}


def _picture(runs: Runs, named: Naming) -> Picture | None:
    audits = {named(label): run for label, run in runs.items() if "placebo/false_alarms" in run.metrics}
    if not (tests := list(dict.fromkeys(test for run in audits.values() for test in tests_of(run)))):
        return None
    figure = Figure((2.5 + 1.5 * len(tests), height_of(list(audits)) + 0.2), layout="constrained")
    panels = figure.subplots(1, len(tests), sharex=True, sharey=True, squeeze=False)[0]
    for panel, test in zip(panels, tests, strict=True):
        effects = [Estimate.logged(run.metrics, f"{test}/adjusted_effect") for run in audits.values()]
        marks = [_MARKS.get(verdict_in(run, test), HOLLOW) for run in audits.values()]
        draw_forest(panel, list(audits), {"": effects}, 0, marks)
        panel.set_title(test.removeprefix("weat_").replace("_", " / " if test.startswith("weat") else "-"))
    figure.supxlabel("adjusted effect size", fontsize=9)
    caption = (
        "Adjusted effects with 95% intervals. A filled mark is significant after correction for the number "
        "of tests, and a cross has its verdict withheld."
    )
    return Picture("audit_forest", "Audits compared", caption, figure)


def section(subject: Subject) -> Section:
    return Section(audit_tables(runs := subject.of("audit")), [_picture(runs, subject.study.named)])
