"""The tables that evaluations declare, filled from stored runs."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from disentangle.display.table import Cell, Row, Table
from disentangle.evaluations.base import Metric, ScoreTable
from disentangle.evaluations.built_in import EVALUATIONS, score_tables
from disentangle.runner.config import defaults
from disentangle.tracking.record import StoredRun

_ARROWS = {"higher": " ↑", "lower": " ↓", None: ""}

# A row's labels, the runs that may fill it with the newest first, and the paper's figures for it.
Source = tuple[list[str], Sequence[StoredRun], Mapping[str, float]]


def users_tables(runs: Iterable[StoredRun]) -> list[ScoreTable]:
    stored = {
        key: json.loads(tag) for run in runs for key, tag in run.tags.items() if key.startswith("table.")
    }
    return [ScoreTable(**t | {"metrics": [Metric(**m) for m in t["metrics"]]}) for t in stored.values()]


def richest(runs: Sequence[StoredRun], names: Iterable[str]) -> StoredRun:
    """The run with the most of these metrics and their intervals, and of those the first."""
    wanted = {name + end for name in names for end in ("", "_low")}
    return max(runs, key=lambda run: len(wanted & run.metrics.keys()))


def _cell(found: dict[str, float], metric: Metric, paper: float | None) -> Cell:
    cell = Cell.of(
        found, metric.name, "before", "low", "high", digits=metric.digits, signed=metric.signed, paper=paper
    )
    if cell.value is not None and cell.low is not None and cell.high is not None:
        cell.low, cell.high = metric.clip(cell.value, cell.low, cell.high)  # the first release did not
    return cell


def filled(declared: ScoreTable, headings: list[str], sources: Iterable[Source]) -> Table:
    names = {metric.name for metric in declared.metrics}
    table = Table(
        declared.name,
        declared.title,
        declared.caption,
        [*headings, *declared.labels],
        {metric.label + _ARROWS[metric.better]: metric.name for metric in declared.metrics},
        block_labels=1,
    )
    counts = {metric.name for metric in declared.metrics if not metric.digits}
    needed = {declared.only_with} if declared.only_with else names - counts or names
    for labels, runs, theirs in sources:
        alike = defaultdict(list)
        for run in (run for run in runs if needed & run.metrics.keys()):
            alike[tuple((defaults() | run.params).get(key, "") for key in declared.labels.values())].append(
                run
            )
        for more, same_labels in alike.items():
            cells = [
                _cell(richest(same_labels, names).metrics, m, theirs.get(m.name)) for m in declared.metrics
            ]
            table.rows.append(Row([*labels, *more], cells))
    for heading, key in declared.labels.items():
        if all(row.labels[table.labels.index(heading)] == defaults().get(key) for row in table.rows):
            table.without(heading)
    table.without_empty_columns()
    table.caption += "".join(
        f" {text}" for name, text in declared.explains.items() if name in table.columns.values()
    )
    if any(cell.low is not None for row in table.rows for cell in row.cells):
        table.caption += " Brackets hold 95% intervals."
    if any(metric.better and metric.name in table.columns.values() for metric in declared.metrics):
        table.caption += " An arrow in a heading points the better way."
    return table


def by_run(tables: Iterable[ScoreTable], runs: Mapping[str, StoredRun]) -> list[Table]:
    return [filled(table, ["Run"], (([label], [run], {}) for label, run in runs.items())) for table in tables]


def asked_for(runs: Mapping[str, StoredRun]) -> list[Table]:
    """For the terminal: those of the evaluations that do not run unasked."""
    kinds = [kind for kind in EVALUATIONS if not kind.is_routine]
    asked = {table.name: table for kind in kinds for table in kind.tables}
    return by_run(
        [*(asked[t.name] for t in score_tables() if t.name in asked), *users_tables(runs.values())], runs
    )
