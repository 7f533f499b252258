"""Audits side by side, across models and languages."""

import textwrap
from collections.abc import Sequence

from matplotlib.figure import Figure

from disentangle.display.drawing import PALETTE
from disentangle.evaluation.audit import placebo, retrieval
from disentangle.evaluation.audit.verdicts import verdict_of
from disentangle.report.currency import address
from disentangle.report.figures import Picture
from disentangle.report.study import baseline_of, in_order, place_of
from disentangle.report.table import Cell, Row, Table
from disentangle.tracking.record import StoredRun

_TESTS = ("weat_career_family", "weat_maths_arts", "weat_science_arts", "mweat", "gg_weat")
_IN_THE_METHOD = ("context", "weighting", "estimator", "data.shuffle_labels", "data.varied_per_noun")
_OWN = ("language", "model", "audit.norms", "audit.pairs")  # said only beside the same setting


def labelled(runs: Sequence[StoredRun]) -> dict[str, StoredRun]:
    """Each audit under its setting, and whatever else is unusual in it or sets it apart from another."""
    asked = {run.id: dict(address(run)[1:]) for run in runs}
    found: dict[str, StoredRun] = {}
    for run in sorted(runs, key=lambda run: in_order(place_of(run)[0])):
        setting, method = place_of(run)
        namesakes = [asked[other.id] for other in runs if place_of(other)[0] == setting]
        apart = [
            f"{key}={value}"
            for key, value in asked[run.id].items()
            if key in ("audit.lists", "model.pooling")
            or (
                not key.startswith(_IN_THE_METHOD)
                and any(
                    other.get(key) != value
                    for other in (namesakes if key.startswith(_OWN) else asked.values())
                )
            )
        ]
        unusual = [] if method == baseline_of([]) else [str(method)]
        found.setdefault(" ".join([str(setting), *unusual, *apart]), run)
    return found


def _verdict(run: StoredRun, test: str) -> str:
    metrics, prefix = run.metrics, "placebo/false_alarms_"
    if f"{test}/adjusted_p" not in metrics:
        return "not adjusted"
    doubt = placebo.failure({name: value for name, value in metrics.items() if name.startswith(prefix)})
    return verdict_of(test, metrics[f"{test}/adjusted_effect"], metrics[f"{test}/adjusted_p_holm"], doubt)


def audit_tables(audits: dict[str, StoredRun]) -> list[Table]:
    columns = {
        "Adjusted effect": "adjusted_effect",
        "Difference": "adjusted_difference",
        "p": "adjusted_p",
        "p, corrected": "adjusted_p_holm",
        "Detectable": "detectable_effect",
        "Effect, before → after removal": "effect_size",
    }
    tests = Table(
        "audit",
        "Bias audits",
        "Each test free of grammar, with its 95% interval; p is corrected for the tests of one audit. The "
        "detectable effect is the smallest that the lists would find four times in five. A verdict is "
        "withheld "
        "when the placebo fails. The effects before and after removal are on the short lists.",
        ["Audit", "Test", "Verdict"],
        columns | {"Placebo's false alarms": "placebo_false_alarms"},
        block_labels=1,
    )
    norms = Table(
        "audit_norms",
        "Agreement with people",
        "The correlation of the model's leans with people's ratings, with its 95% interval.",
        ["Audit", "Ratings", "Kind"],
        {"Words": "words", "r": "r"},
        block_labels=1,
    )
    pairs = Table(
        "audit_pairs",
        "Paired texts",
        "Masculine and feminine versions of the same texts, with 95% intervals.",
        ["Audit", "Measure"],
        {"Before removal": "before", "After": "after"},
        block_labels=1,
    )
    for label, run in audits.items():
        metrics = run.metrics
        for test in (test for test in _TESTS if any(name.startswith(f"{test}/") for name in metrics)):
            cells = [
                Cell.of(metrics, f"{test}/{name}", "low", "high", "before", digits=digits)
                for name, digits in zip(columns.values(), (2, 4, 3, 3, 2, 2), strict=True)
            ]
            cells.append(Cell.of(metrics, "placebo/false_alarms"))
            tests.rows.append(Row([label, test, _verdict(run, test)], cells))
        for name in sorted(name for name in metrics if name.endswith(("/nouns/r", "/occupations/r"))):
            cells = [
                Cell(metrics[name[:-1] + "words"], digits=0),
                Cell.of(metrics, name, "low", "high", digits=2),
            ]
            if len(parts := name.split("/")) == 4:
                norms.rows.append(Row([label, *parts[1:3]], cells))
        for metric in (metric for metric in retrieval.METRICS if metric.name in metrics):
            cells = [
                Cell.of(metrics, m.name, "low", "high", digits=m.digits) for m in (metric.before, metric)
            ]
            pairs.rows.append(Row([label, metric.name], cells))
    return [table.without_empty_columns() for table in (tests, norms, pairs)]


def forest(audits: dict[str, StoredRun]) -> Picture | None:
    audits = {label: run for label, run in audits.items() if "placebo/false_alarms" in run.metrics}
    if not (
        tests := [t for t in _TESTS if any(f"{t}/adjusted_effect" in run.metrics for run in audits.values())]
    ):
        return None
    figure = Figure((2.5 + 1.5 * len(tests), 1.1 + 0.3 * len(audits)), layout="constrained")
    panels = figure.subplots(1, len(tests), sharex=True, sharey=True, squeeze=False)[0]
    for panel, test in zip(panels, tests, strict=True):
        panel.axvline(0, color="#999999", linewidth=0.8)
        for row, run in enumerate(audits.values()):
            if (effect := run.metrics.get(name := f"{test}/adjusted_effect")) is not None:
                verdict = _verdict(run, test)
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
        "of "
        "tests, and a cross has its verdict withheld."
    )
    return Picture("audit_forest", "Audits compared", caption, figure)
