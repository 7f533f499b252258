"""One table for runs that differ in their seeds alone."""

from collections import defaultdict

import numpy as np

from disentangle.evaluation.paper import HEADLINE
from disentangle.evaluation.probes import LINEAR
from disentangle.report.currency import address, conflicts, design_of
from disentangle.report.study import in_order, place_of
from disentangle.report.table import Cell, Row, Table
from disentangle.tracking.record import StoredRun

_SEEDS = ("cv.seed", "data.seed", "corpus.seed", "estimator.seed")
# The fingerprints that a seed can change.
_DRAWN = ("nouns", "controlled", "natural", "varied", "held_out", "strong", "scrub", "side_effects")
_METRICS = (*HEADLINE, LINEAR)


def _same_data(first: StoredRun, second: StoredRun) -> bool:
    differing = set(conflicts(design_of(first), design_of(second))) - set(_SEEDS)
    if any(first.params[key] != second.params[key] for key in ("data.seed", "corpus.seed")):
        differing = {key for key in differing if not set(key.split()) & set(_DRAWN)}
    lists = {run.tags["lists"] for run in (first, second) if "lists" in run.tags}
    return not differing and len(lists) < 2


def seed_table(runs: list[StoredRun]) -> Table:
    """`runs` has the newest first. One made on other data than the newest of its row is left out."""
    rows: dict[tuple[object, ...], dict[tuple[str | None, ...], StoredRun]] = defaultdict(dict)
    for run in runs:
        row = rows[address(run, ignoring=_SEEDS)]
        if all(_same_data(run, other) for other in row.values()):
            row.setdefault(tuple(map(run.params.get, _SEEDS)), run)
    groups = {key: list(row.values()) for key, row in rows.items() if len(row) > 1}
    table = Table(
        "seeds",
        "Over seeds",
        "Mean ± standard deviation over runs that differ in their seeds alone.",
        ["Setting", "Method", "Other settings", "Seeds"],
        {"Runs": "runs"} | {metric.label: metric.name for metric in _METRICS},
    )
    for group in sorted(
        groups.values(), key=lambda group: in_order((*place_of(group[0])[0], *place_of(group[0])[1]))
    ):
        setting, method = place_of(group[0])
        values = {
            key: sorted({run.params.get(key, "") for run in group}, key=lambda v: v.zfill(12))
            for key in _SEEDS
        }
        seeds = " ".join(f"{key}={','.join(found)}" for key, found in values.items() if len(found) > 1)
        variant = ", ".join(part for part in method.variant.split(", ") if not part.startswith("seed="))
        others = [address(g[0], _SEEDS) for g in groups.values() if place_of(g[0]) == (setting, method)]
        apart = [
            f"{k}={v}"
            for k, v in address(group[0], _SEEDS)[1:]
            if any((k, v) not in other for other in others)
        ]
        cells = [Cell(len(group), digits=0)]
        for metric in _METRICS:
            scores = [run.metrics[metric.name] for run in group if metric.name in run.metrics]
            is_whole = len(scores) == len(group)
            cells.append(
                Cell(float(np.mean(scores)), float(np.std(scores, ddof=1))) if is_whole else Cell(None)
            )
        table.rows.append(
            Row([str(setting), str(method._replace(variant=variant)), " ".join(apart), seeds], cells)
        )
    return table.without_empty_columns()
