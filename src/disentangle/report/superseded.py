"""Which logged runs still count: a later run of the same settings on other data replaces an earlier one."""

import math
from collections import defaultdict

from disentangle.evaluations.paper import GAPS
from disentangle.runner.identity import Identity, conflicts
from disentangle.tracking.record import StoredRun


def agree(first: StoredRun, second: StoredRun) -> bool:
    """Whether they found the same gaps, up to the rounding in which machines differ."""
    gaps = ([run.metrics.get(gap.name, 0) for run in (first, second)] for gap in GAPS)
    return all(math.isclose(a, b, rel_tol=1e-3, abs_tol=1e-7) for a, b in gaps)


def current(runs: list[StoredRun]) -> list[StoredRun]:
    """Of runs with the newest first, those that no newer one supersedes."""
    newer: dict[object, list[StoredRun]] = defaultdict(list)
    kept = []
    for run, identity in zip(runs, map(Identity.of, runs), strict=True):
        rivals = newer[frozenset(identity.request.items()), identity.variant]
        if all(
            other.key != identity.key and agree(rival, run) and not conflicts(other.study, identity.study)
            for rival, other in zip(rivals, map(Identity.of, rivals), strict=True)
        ):
            rivals.append(run)
            kept.append(run)
    return kept
