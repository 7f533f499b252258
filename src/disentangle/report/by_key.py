"""The main scores along each key that was swept: a table, and a curve or a dot plot."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from matplotlib.figure import Figure

from disentangle.display.drawing import Picture, add_legend, draw_curve, look
from disentangle.display.forest import draw_forest, height_of
from disentangle.display.table import Cell, Row, Table
from disentangle.evaluations.base import Metric
from disentangle.report.evidence import MARKS, are_paired, main_scores, mark
from disentangle.report.naming import Naming
from disentangle.report.score_tables import richest
from disentangle.report.section import Section
from disentangle.report.study import SEEDS, in_order
from disentangle.runner.axes import is_number, params_of, sweeps_of, swept_keys
from disentangle.runner.config import changes
from disentangle.settings import Changes
from disentangle.stats import Estimate
from disentangle.tracking.record import StoredRun

_MOST_SERIES, _MOST_PANEL_ROWS, _MOST_ROWS, _MOST_PANELS = 7, 6, 40, 3
_WITH_PARAMETERS = ("estimator", "weighting")


class Along(NamedTuple):
    key: str
    others: list[str]  # the other swept keys
    series: dict[tuple[str, ...], dict[str, StoredRun]]  # by their values, and then by this key's
    metrics: list[Metric]

    @property
    def values(self) -> list[str]:
        return _sorted({value for points in self.series.values() for value in points})

    def label(self, values: Sequence[str], named: Naming, start: int = 0) -> str:
        pairs = zip(self.others[start:], values, strict=False)
        varied = {key for key, *stated in zip(self.others, *self.series, strict=True) if len(set(stated)) > 1}
        shown = varied or self.others
        return ", ".join(_label(key, value, named) for key, value in pairs if value and key in shown)


def _label(key: str, value: str, named: Naming) -> str:
    if key == "weighting":
        return " ".join([named.weighting(value.split()[0]), *value.split()[1:]])
    return f"{key.rpartition('.')[2]} {value[-30:]}" if "." in key else named(value)


def _order(value: str) -> tuple[float, Any]:
    return float(value) if is_number(value) else np.inf, in_order((value,))


def _sorted(values: set[str]) -> list[str]:
    return sorted(values, key=_order)


def _alongs(runs: Sequence[StoredRun]) -> Iterator[Along]:
    """A key that only adds scores counts if one sweep varied it."""
    params = {run: params_of(run) for run in runs}
    in_a_sweep = {key for sweep in sweeps_of(runs) for key in swept_keys([params[run] for run in sweep])}
    keys = [k for k in swept_keys([*params.values()]) if k in in_a_sweep or Changes.SCORES not in changes(k)]
    metrics = main_scores(runs, max(runs, key=lambda run: run.used).params.get("objective", ""))
    for key in keys if metrics else ():
        # An option's own parameters, such as estimator.C, tell its values apart and make no series.
        parameters = [other for other in keys if other.startswith(f"{key}.") and key in _WITH_PARAMETERS]
        others, alike = [other for other in keys if other not in (key, *parameters)], defaultdict(list)
        for run, stated in ((run, stated) for run, stated in params.items() if key in stated):
            value = " ".join(
                [stated[key], *(f"{p.partition('.')[2]}={stated[p]}" for p in parameters if p in stated)]
            )
            alike[tuple(stated.get(other, "") for other in others), value].append(run)
        series: dict[tuple[str, ...], dict[str, StoredRun]] = defaultdict(dict)
        for point in sorted(alike, key=lambda point: [*map(_order, point[0]), _order(point[1])]):
            series[point[0]][point[1]] = richest(alike[point], [metric.name for metric in metrics])
        yield Along(key, others, series, metrics)


def _table(along: Along, name: str) -> Table:
    columns = {metric.label: metric.name for metric in along.metrics}
    caption = f"The main scores for each value of {along.key}, with any 95% intervals."
    table = Table(
        name, f"By {along.key}", caption, [*along.others, along.key], columns, [], len(along.others)
    )
    is_marked, is_paired = False, True
    for values, points in along.series.items():
        rows = [
            Row(
                [*values, value],
                [Cell.of(run.metrics, m.name, "low", "high", digits=m.digits) for m in along.metrics],
            )
            for value, run in points.items()
        ]
        if mark([row.cells[0] for row in rows], [[run] for run in points.values()], along.metrics[0]):
            is_marked, is_paired = True, is_paired and are_paired([*points.values()], along.metrics[0].name)
        table.rows += rows
    table.caption += f" The first score is compared within each block. {MARKS}" * is_marked
    table.caption += " Where runs do not share their nouns, that comparison is not paired." * (not is_paired)
    return table


def _estimates(runs: Sequence[StoredRun | None], metric: Metric) -> list[Estimate | None]:
    return [Estimate.logged(run.metrics, metric.name) if run else None for run in runs]


def _curves(along: Along, metrics: Sequence[Metric], named: Naming) -> tuple[Figure, bool]:
    """With many series, all but the last of the other keys get a row of panels. Also whether any is cut."""
    outer = 0 if len(along.series) <= _MOST_SERIES else len(along.others) - 1
    rows = list(dict.fromkeys(values[:outer] for values in along.series))
    looks = list(dict.fromkeys(values[outer:] for values in along.series))
    figure = Figure((7, 0.7 + 2.1 * len(rows[:_MOST_PANEL_ROWS])), layout="constrained")
    grid = figure.subplots(len(rows[:_MOST_PANEL_ROWS]), len(metrics), squeeze=False, sharey="col")
    ticks = list(map(float, along.values))
    for panels, row in zip(grid, rows, strict=False):
        for panel, metric in zip(panels, metrics, strict=True):
            for number, inner in enumerate(looks[:_MOST_SERIES]):
                points = along.series.get((*row, *inner), {})
                estimates = dict(zip(map(float, points), _estimates([*points.values()], metric), strict=True))
                draw_curve(panel, estimates, label=along.label(inner, named, outer), **look(number))
            panel.set(title=metric.label, xlabel=along.key)
            if ticks[0] > 0 and ticks[-1] > 30 * ticks[0]:
                panel.set_xscale("log")
            elif len(ticks) <= 7:
                panel.set_xticks(ticks)
        panels[0].set_ylabel(along.label(row, named).replace(", ", ",\n"), fontsize=8)
    return figure, len(rows) > _MOST_PANEL_ROWS or len(looks) > _MOST_SERIES


def _dots(along: Along, metrics: Sequence[Metric], named: Naming) -> tuple[Figure, bool]:
    """With more series than can be told apart, they become the rows, and the key's values the series."""
    values = [_label(along.key, value, named) for value in along.values]
    series = [along.label(others, named) for others in along.series]
    runs = [[points.get(value) for value in along.values] for points in along.series.values()]
    if len(series) > _MOST_SERIES >= len(values):
        values, series, runs = series, values, list(map(list, zip(*runs, strict=True)))
    rows, shown = values[:_MOST_ROWS], dict(zip(series[:_MOST_SERIES], runs, strict=False))
    figure = Figure((7, height_of(rows, len(shown)) + 0.4), layout="constrained")
    for panel, metric in zip(
        figure.subplots(1, len(metrics), squeeze=False, sharey=True)[0], metrics, strict=True
    ):
        draw_forest(panel, rows, {name: _estimates(row[:_MOST_ROWS], metric) for name, row in shown.items()})
        panel.set_title(metric.label)
    return figure, len(values) > _MOST_ROWS or len(series) > _MOST_SERIES


def _picture(along: Along, name: str, named: Naming) -> Picture:
    is_curve = all(map(is_number, along.values)) and along.key not in SEEDS
    compared = {values: points for values, points in along.series.items() if len(points) > 1}
    drawn = along._replace(series=compared or along.series)  # single runs would crowd those out
    figure, is_cut = (_curves if is_curve else _dots)(drawn, along.metrics[:_MOST_PANELS], named)
    is_cut |= len(drawn.series) < len(along.series)
    if along.others:
        add_legend(figure)
    caption = (
        f"The main scores for each value of {along.key}. {'Bands' if is_curve else 'Bars'} are 95% intervals."
    )
    return Picture(name, f"By {along.key}", caption + " Only the table has all the runs." * is_cut, figure)


def section(by_command: Sequence[Sequence[StoredRun]], named: Naming) -> Section:
    """Where two commands have swept one key, the later one's name follows it."""
    alongs: dict[str, Along] = {}
    for runs in filter(None, by_command):
        for along in _alongs(runs):
            name = f"by_{along.key}"
            alongs[f"{name}_{runs[0].tags['kind']}" if name in alongs else name] = along
    pictures = [_picture(along, name, named) for name, along in alongs.items()]
    return Section(pictures=pictures, details=[_table(along, name) for name, along in alongs.items()])
