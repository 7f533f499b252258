"""The keys along which runs differ: the axes of their sweep."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from disentangle.common.resources import GROUPS
from disentangle.runner.config import changes, defaults
from disentangle.tracking.record import StoredRun

Params = Mapping[str, str]


def params_of(run: StoredRun) -> dict[str, str]:
    """With the layer counted from 0, however it was asked for."""
    return defaults() | run.params | {"model.layer": run.tags["layer"]}


def is_number(text: str) -> bool:
    try:
        float(text)
    except ValueError:
        return False
    return True


def _differs_within(key: str, runs: Sequence[Params], fixed: Sequence[str]) -> bool:
    values = defaultdict(set)
    for run in (run for run in runs if key in run):
        values[tuple(map(run.get, fixed))].add(run[key])
    return any(len(found) > 1 for found in values.values())


def swept_keys(runs: Sequence[Params]) -> list[str]:
    """The groups come first. A key that only follows another, as model.name follows model, is left out."""
    keys = groups = [group for group in GROUPS if _differs_within(group, runs, [])]
    candidates = {key for run in runs for key, value in run.items() if runs[0].get(key) != value}
    numbers = {key for key in candidates if any(is_number(run.get(key, "")) for run in runs)}
    for key in sorted(candidates - {*GROUPS}, key=lambda key: (key not in numbers, key)):
        # In a random search every number tells the runs apart, and yet each was swept.
        if changes(key) and _differs_within(key, runs, groups if key in numbers else keys):
            keys = [*keys, key]
    return keys


def sweeps_of(runs: Sequence[StoredRun]) -> list[list[StoredRun]]:
    """For each command that made several of them or found them done, its runs."""
    members = defaultdict(list)
    for run in runs:
        for name in run.sweeps:
            members[name].append(run)
    return [list(sweep) for sweep in dict.fromkeys(map(tuple, members.values())) if len(sweep) > 1]
