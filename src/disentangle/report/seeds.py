"""One table for runs that differ in their seeds alone."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from disentangle.display.table import Cell, Row, Table
from disentangle.evaluations.paper import HEADLINE
from disentangle.evaluations.probes import LINEAR
from disentangle.report.study import SEEDS, in_order, place_of
from disentangle.runner.config import defaults
from disentangle.runner.identity import Identity, conflicts
from disentangle.tracking.record import StoredRun

# The fingerprints that a seed can change.
_DRAWN = (
    "nouns", "controlled", "natural", "varied", "held_out", "strong", "scrub", "treebank", "steering",
    "transfer",
)  # fmt: skip
_METRICS = (*HEADLINE, replace(LINEAR, label="Probe"))


def _same_data(first: StoredRun, second: StoredRun) -> bool:
    differing = {
        aspect.name for aspect in conflicts(Identity.of(first).study, Identity.of(second).study)
    } - set(SEEDS)
    if any(first.params[key] != second.params[key] for key in ("data.seed", "corpus.seed")):
        differing = {name for name in differing if name.split()[0] not in _DRAWN}
    lists = {run.tags["lists"] for run in (first, second) if "lists" in run.tags}
    return not differing and len(lists) < 2


def _but_for_seeds(run: StoredRun) -> dict[str, str]:
    return {key: value for key, value in Identity.of(run).request.items() if key not in SEEDS}


def _usual_first(run: StoredRun) -> list[tuple[bool, str]]:
    seeds = [(run.params.get(key, ""), defaults().get(key, "")) for key in SEEDS]
    return [(given != usual, given.zfill(12)) for given, usual in seeds]


def over_seeds(runs: list[StoredRun]) -> list[list[StoredRun]]:
    """Sets of runs that differ in their seeds alone. The default seed, or else the lowest, comes first.

    `runs` has the newest first. One made on other data than the newest of its set is left out.
    """
    rows: dict[object, dict[tuple[str | None, ...], StoredRun]] = defaultdict(dict)
    for run in runs:
        row = rows[frozenset(_but_for_seeds(run).items())]
        if all(_same_data(run, other) for other in row.values()):
            row.setdefault(tuple(map(run.params.get, SEEDS)), run)
    return [sorted(row.values(), key=_usual_first) for row in rows.values() if len(row) > 1]


def seed_table(groups: list[list[StoredRun]]) -> Table:
    table = Table(
        "seeds",
        "Over seeds",
        "Each score's mean ± standard deviation over runs that differ only in the seeds named. The probe is "
        "the linear one, after removal. The other tables show the default seed, or else the lowest.",
        ["Setting", "Method", "Other settings", "Seeds"],
        {"Runs": "runs"} | {metric.label: metric.name for metric in _METRICS},
    )
    for group in sorted(groups, key=lambda group: in_order((*place_of(group[0])[0], *place_of(group[0])[1]))):
        setting, method = place_of(group[0])
        values = {
            key: sorted({run.params.get(key, "") for run in group}, key=lambda v: v.zfill(12))
            for key in SEEDS
        }
        seeds = " ".join(f"{key}={','.join(found)}" for key, found in values.items() if len(found) > 1)
        variant = ", ".join(part for part in method.variant.split(", ") if not part.startswith("seed="))
        others = [_but_for_seeds(g[0]) for g in groups if place_of(g[0]) == (setting, method)]
        apart = [
            f"{k}={v}" for k, v in _but_for_seeds(group[0]).items() if any(o.get(k) != v for o in others)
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
    if not any(row.labels[2] for row in table.rows):
        table.without("Other settings")
    return table.without_empty_columns()
