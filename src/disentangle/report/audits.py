"""Audits side by side, across models and languages."""

import textwrap
from collections.abc import Sequence

from matplotlib.figure import Figure

from disentangle.display.drawing import PALETTE
from disentangle.evaluation.audit.tables import tests_of, verdict_in
from disentangle.report.figures import Picture
from disentangle.report.study import baseline_of, in_order, place_of
from disentangle.run.identity import Identity, distinct_labels
from disentangle.tracking.record import StoredRun


def _settings(run: StoredRun) -> dict[str, str]:
    """A copy of a published benchmark is credited in the caption, wherever it was read from."""
    unsaid = ["model.layer", *["stereotypes.path"] * ("credit" in run.tags)]
    return {key: value for key, value in Identity.of(run).request.items() if key not in unsaid}


def labelled(runs: Sequence[StoredRun]) -> dict[str, StoredRun]:
    """Each run under its setting, and whatever else is unusual in it or sets it apart from another."""
    runs, names = sorted(runs, key=lambda run: in_order(place_of(run)[0])), []
    for run in runs:
        setting, method = place_of(run)
        is_usual = run.tags["kind"] == "audit" and method == baseline_of([])
        names.append(str(setting) if is_usual or method.estimator == "none" else f"{setting} {method}")
    settings = list(map(_settings, runs))
    found: dict[str, StoredRun] = {}
    for label, run in zip(distinct_labels(names, settings), runs, strict=True):
        found.setdefault(label, run)
    return found


def forest(audits: dict[str, StoredRun]) -> Picture | None:
    audits = {label: run for label, run in audits.items() if "placebo/false_alarms" in run.metrics}
    if not (tests := list(dict.fromkeys(test for run in audits.values() for test in tests_of(run)))):
        return None
    figure = Figure((2.5 + 1.5 * len(tests), 1.1 + 0.3 * len(audits)), layout="constrained")
    panels = figure.subplots(1, len(tests), sharex=True, sharey=True, squeeze=False)[0]
    for panel, test in zip(panels, tests, strict=True):
        panel.axvline(0, color="#999999", linewidth=0.8)
        for row, run in enumerate(audits.values()):
            if (effect := run.metrics.get(name := f"{test}/adjusted_effect")) is not None:
                verdict = verdict_in(run, test)
                colour = PALETTE[-1 if verdict == "withheld" else 0]
                panel.plot(
                    [run.metrics[f"{name}_low"], run.metrics[f"{name}_high"]], [row, row], color=colour
                )
                face = colour if verdict in ("found", "reversed") else "white"
                panel.plot(
                    effect, row, "x" if verdict == "withheld" else "o", color=colour, markerfacecolor=face
                )
        panel.set_title(test.removeprefix("weat_").replace("_", " / " if test.startswith("weat") else "-"))
    panels[0].set_yticks(range(len(audits)), [textwrap.fill(label, 45) for label in audits], fontsize=8)
    panels[0].set_ylim(len(audits) - 0.5, -0.5)
    figure.supxlabel("adjusted effect size", fontsize=9)
    caption = (
        "Adjusted effects with 95% intervals. A filled mark is significant after correction for the number "
        "of tests, and a cross has its verdict withheld."
    )
    return Picture("audit_forest", "Audits compared", caption, figure)
