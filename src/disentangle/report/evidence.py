"""Which of several runs is best, as far as their resamples can tell."""

import io
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from disentangle import stats
from disentangle.common.storage import read_arrays
from disentangle.display.console import listing
from disentangle.display.table import Cell
from disentangle.evaluations.base import Metric
from disentangle.report.score_tables import users_tables
from disentangle.runner.command import command_named, metric_named
from disentangle.tracking.record import StoredRun

_RESAMPLES = 1000
MARKS = "Bold is clearly the best. Where none is, those that cannot be told from the best are underlined."


@lru_cache(4096)
def resamples(run: StoredRun) -> dict[str, np.ndarray]:
    is_logged = "bootstrap.npz" in run.tags.get("files", "bootstrap.npz") and run.has_its_files
    has_any = any(name.endswith("_low") for name in run.metrics) and "nouns" in run.metrics
    return read_arrays(io.BytesIO(run.read("bootstrap.npz"))) if is_logged and has_any else {}


def _pairing(run: StoredRun, name: str) -> str:
    """Runs for which this is equal were scored on the same resamples of the same data."""
    if name not in resamples(run):
        return run.id
    data = (run.tags.get(f"fingerprint.{part}") for part in ("nouns", name.partition("/")[0]))
    return str([*data, *(run.params[key] for key in ("cv.seed", "cv.folds", "evaluation.bootstrap"))])


def are_paired(runs: Sequence[StoredRun], name: str) -> bool:
    return len({_pairing(run, name) for run in runs}) == 1


def _errors(run: StoredRun, name: str) -> np.ndarray:
    """Each pairing has its own order, so that other data gives independent errors."""
    generator = np.random.default_rng(zlib.crc32(_pairing(run, name).encode()))
    if (replicates := resamples(run).get(name)) is not None:
        return np.resize(generator.permutation(replicates), _RESAMPLES) - np.float32(run.metrics[name])
    width = run.metrics[f"{name}_high"] - run.metrics[f"{name}_low"]
    return generator.normal(0, width / stats.margin(2), _RESAMPLES)


def standing(rivals: Sequence[Sequence[StoredRun]], metric: Metric) -> stats.Standing | None:
    """A rival is the mean of its runs. None if one has no interval, or the metric no better way."""
    name, sign = metric.name, -1 if metric.better == "lower" else 1
    if (
        len(rivals) < 2
        or not metric.better
        or any(f"{name}_low" not in r.metrics for runs in rivals for r in runs)
    ):
        return None
    values = np.array([np.mean([run.metrics[name] for run in runs]) for runs in rivals])
    errors = np.array([np.mean([_errors(run, name) for run in runs], axis=0, dtype=float) for runs in rivals])
    return stats.standing(sign * values, errors)


def mark(cells: Sequence[Cell], rivals: Sequence[Sequence[StoredRun]], metric: Metric) -> bool:
    """As MARKS says. Returns whether there was evidence."""
    if found := standing(rivals, metric):
        for place in (found.best, *found.tied):
            cells[place].mark = "tied" if found.tied else "best"
    return bool(found)


def main_scores(runs: Sequence[StoredRun], objective: str) -> list[Metric]:
    """Those of the runs' command that they have, after the objective."""
    command = runs[0].tags["kind"]
    users = (metric for table in users_tables(runs) for metric in table.metrics if metric.name == objective)
    first = metric_named(objective, command) or next(users, Metric(objective, objective))
    scores = {metric.name: metric for metric in (first, *command_named(command).scores)}
    return [metric for metric in scores.values() if any(metric.name in run.metrics for run in runs)]


def answer(runs: Mapping[str, StoredRun], metric: Metric) -> str:
    """What a sweep found, in a sentence. `runs` are by their labels."""
    runs = {label: run for label, run in runs.items() if np.isfinite(run.metrics.get(metric.name, np.nan))}
    if len(runs) < 2 or not metric.better:
        return ""
    labels, values = list(runs), [run.metrics[metric.name] for run in runs.values()]
    best = values.index((min if metric.better == "lower" else max)(values))
    opening = f"The best {metric.name} is {values[best]:.{metric.digits}f}, with {labels[best]}"
    if not (found := standing([[run] for run in runs.values()], metric)):
        return f"{opening}. Without an interval for each run, nothing says whether the others are worse."
    tied = f"it cannot be told from {listing([labels[n] for n in found.tied], 6, '; ')}"
    if len(found.tied) == len(runs) - 1 > 1:
        tied = "it cannot be told from any other run"
    how = "The differences are paired, and corrected for their number."
    if not are_paired(list(runs.values()), metric.name):
        how = "The runs do not all share their nouns and resamples, so the comparison is not paired."
    return f"{opening}; {tied if found.tied else 'it is clearly better than every other run'}. {how}"
