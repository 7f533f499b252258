"""The answers of the commands that ask one question, side by side across models and languages."""

import textwrap
from collections.abc import Mapping

from matplotlib.figure import Figure

from disentangle.display.drawing import PALETTE
from disentangle.evaluation.steering import CAPTION, MEASURES, points_of
from disentangle.evaluation.steering_curves import curves
from disentangle.evaluation.stereotypes.tables import tested
from disentangle.report.figures import Picture
from disentangle.tracking.record import StoredRun


def _forest(runs: Mapping[str, StoredRun], metric: str, fair: float, label: str) -> Figure | None:
    """A mark and an interval for each run that has the metric. A cross has its verdict withheld."""
    if not (own := {name: run for name, run in runs.items() if f"{metric}_low" in run.metrics}):
        return None
    names = [textwrap.wrap(name, 55) for name in own]
    figure = Figure((6.3, 1.0 + 0.13 * max(2, *map(len, names)) * len(own)), layout="constrained")
    panel = figure.subplots()
    panel.axvline(fair, color="#999999", linewidth=0.8)
    for row, run in enumerate(own.values()):
        value, low, high = (run.metrics[metric + end] for end in ("", "_low", "_high"))
        mark = "x" if run.tags.get("verdict") == "withheld" else "o"
        panel.errorbar(value, row, xerr=[[value - low], [high - value]], fmt=mark, color=PALETTE[0])
    panel.set_yticks(range(len(own)), list(map("\n".join, names)), fontsize=8)
    panel.set(ylim=(len(own) - 0.5, -0.5), xlabel=label)
    return figure


def searches(runs: Mapping[str, StoredRun]) -> Picture | None:
    if not (
        figure := _forest(runs, "retrieval/impact_ratio", 1, "women's rate of being shortlisted over men's")
    ):
        return None
    panel = figure.axes[0]
    panel.axvspan(0.8, 1.25, color="#eeeeee", zorder=0)
    panel.set_xlim(right=min(panel.get_xlim()[1], 3))
    caption = (
        "Impact ratios with 95% intervals. The grey band runs from four fifths to its inverse, and a cross "
        "has its verdict withheld."
    )
    return Picture("retrieval_forest", "Impact ratios", caption, figure)


def stereotypes(runs: Mapping[str, StoredRun]) -> Picture | None:
    if not (figure := _forest(tested(runs), "stereotypes/effect", 0, "stereotype effect (log-odds)")):
        return None
    caption = (
        "Above 0, the model finds stereotyped sentences likelier. The 95% intervals are over stereotypes."
    )
    return Picture("stereotypes_forest", "Stereotype effects", caption, figure)


def steering(runs: Mapping[str, StoredRun]) -> Picture | None:
    if not (points := {label: own for label, run in runs.items() if (own := points_of(run))}):
        return None
    return Picture("steering_curves", "Steering curves", CAPTION, curves(points, MEASURES))
