"""Layouts of MLflow's UI. Its own shows no metric, and an automatic chart for each of up to 185."""

from collections.abc import Sequence
from typing import Any

_NAME = "attributes.`Run Name`"


def table_view(keys: Sequence[str], metrics: Sequence[str], name_length: int = 36) -> dict[str, Any]:
    """The first metric stands before the keys, so that a narrow window still shows it."""
    scores = [f"metrics.`{name}`" for name in metrics]
    columns = [*scores[:1], *(f"params.`{key}`" for key in keys), *scores[1:]]
    widths = {column: max(100, 8 * len(column) - 55) for column in columns}
    return {
        "selectedColumns": columns,
        "columnOrder": [_NAME, *columns, "attributes.`Created`"],
        "columnWidths": widths | {_NAME: min(60 + 7 * name_length, 460)},
    }


def sweep_view(
    sweep: str,
    keys: Sequence[str],
    metrics: Sequence[str],
    is_lower_better: bool,
    name_length: int,
    has_folds: bool,
) -> dict[str, Any]:
    """`metrics` begin with the objective, and the next two are plotted against each other."""
    objective, axes = (
        metrics[0],
        [{"key": name, "type": "METRIC"} for name in (metrics[1:3], metrics)[len(metrics) < 3]],
    )
    parallel: dict[str, Any] = {
        "type": "PARALLEL",
        "selectedParams": list(keys),
        "selectedMetrics": [objective],
    }
    scatter = {"type": "SCATTER", "xaxis": axes[0], "yaxis": axes[-1]}
    folds: dict[str, Any] = {
        "type": "LINE",
        "metricKey": f"fold/{objective}",
        "xAxisKey": "step",
        "xAxisScaleType": "linear",
    }
    folds |= {
        "scaleType": "linear",
        "lineSmoothness": 0,
        "useGlobalXaxisKey": False,
        "selectedXAxisMetricKey": "",
    }
    charts = [
        parallel,
        *[scatter] * (len(axes) > 1),
        {"type": "BAR", "metricKey": objective},
        *[folds] * has_folds,
    ]
    placed = {"metricSectionId": "sweep", "isGenerated": False, "deleted": False}
    # With more than one to a row, MLflow's side panels leave them too narrow.
    section = {"uuid": "sweep", "name": "The sweep", "display": True, "isReordered": True, "columns": 1}
    return table_view(keys, metrics, name_length) | {
        "searchFilter": f"tags.last_used LIKE '%{sweep}%'",
        "orderByKey": f"metrics.`{objective}`",
        "orderByAsc": is_lower_better,
        "runsHiddenMode": "SHOW_ALL",  # or the charts have ten runs
        "isAccordionReordered": True,
        "compareRunSections": [section],
        "compareRunCharts": [chart | placed | {"uuid": f"chart-{n}"} for n, chart in enumerate(charts)],
    }
