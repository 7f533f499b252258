"""Tables with a row for each run, as the evaluations declare them, and the paired differences."""

from collections import defaultdict
from dataclasses import replace

from disentangle.evaluation.base import Metric, ScoreTable
from disentangle.evaluation.meaning import OVERLAP
from disentangle.evaluation.paper import HARMONIC, PRESERVATION, REDUCTION
from disentangle.evaluation.probes import LINEAR, OTHER_CONTEXT
from disentangle.evaluation.scores import interval
from disentangle.report import published
from disentangle.report.languages import language_table
from disentangle.report.study import Study, baseline_of
from disentangle.report.table import Cell, Row, Table
from disentangle.run.evaluations import score_tables

_PAIRED = (REDUCTION, PRESERVATION, HARMONIC, replace(LINEAR, label="Linear probe"), OTHER_CONTEXT, OVERLAP)
_ARROWS = {"higher": " ↑", "lower": " ↓", None: ""}


def _cell(found: dict[str, float], metric: Metric, paper: float | None) -> Cell:
    cell = Cell.of(
        found, metric.name, "before", "low", "high", digits=metric.digits, signed=metric.signed, paper=paper
    )
    if cell.value is not None and cell.low is not None and cell.high is not None:
        cell.low, cell.high = metric.clip(cell.value, cell.low, cell.high)  # the first release did not
    return cell


def _per_run(study: Study, declared: ScoreTable) -> Table:
    names = {metric.name for metric in declared.metrics}
    table = Table(
        declared.name,
        declared.title,
        f"{declared.caption} Brackets hold 95% bootstrap intervals, and an arrow points the better way.",
        ["Setting", "Method", *declared.labels],
        {metric.label + _ARROWS[metric.better]: metric.name for metric in declared.metrics},
        block_labels=1,
    )
    counts = {metric.name for metric in declared.metrics if not metric.digits}
    needed = {declared.only_with.name} if declared.only_with else names - counts or names
    for setting, method, entry in study.ordered():
        alike = defaultdict(list)
        for run in entry.runs:
            if needed & run.metrics.keys():
                alike[tuple(run.params[key] for key in declared.labels.values())].append(run)
        for labels, runs in alike.items():
            found, theirs = entry.richest(names, runs).metrics, published.scores(setting, method)
            cells = [_cell(found, metric, theirs.get(metric.name)) for metric in declared.metrics]
            table.rows.append(Row([str(setting), str(method), *labels], cells))
    return table.without_empty_columns()


def paired_differences(study: Study) -> Table:
    columns = {metric.label: metric.name for metric in _PAIRED}
    table = Table(
        "paired_differences",
        "Paired differences",
        "Each method less the baseline of its setting. Both are scored on the same "
        "resampled nouns and pairs, so a 95% "
        "interval that leaves out 0 shows a difference, even where the methods' own intervals overlap.",
        ["Setting", "Baseline", "Method"],
        {f"Δ {heading}": f"delta_{name}" for heading, name in columns.items()},
        block_labels=1,
    )
    for setting, entries in study.grid.items():
        runs = {method: e.richest(columns.values(), e.whole) for method, e in entries.items() if e.whole}
        resampled = {
            method: entries[method].arrays(run, "bootstrap.npz")
            for method, run in runs.items()
            if f"{REDUCTION.name}_low" in run.metrics
        }
        baseline = baseline_of(resampled)
        for method in (method for method in resampled if method != baseline):
            ours, base, cells = resampled[method], resampled[baseline], []
            for name in columns.values():
                cells.append(cell := Cell(None, signed=True))
                if name in ours and name in base:
                    cell.value = runs[method].metrics[name] - runs[baseline].metrics[name]
                    cell.low, cell.high = interval(cell.value, ours[name] - base[name])
            table.rows.append(Row([str(setting), str(baseline), str(method)], cells))
    return table.without_empty_columns()


def run_tables(study: Study) -> list[Table]:
    return [
        *(_per_run(study, declared) for declared in score_tables()),
        paired_differences(study),
        language_table(study),
    ]
