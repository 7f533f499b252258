"""Which logged runs still count: a later run of the same settings on other data replaces an earlier one."""

import math
from collections import defaultdict
from collections.abc import Collection
from typing import Any

from disentangle.evaluation.paper import GAPS
from disentangle.tracking.record import StoredRun

# These say which scores a run gets and where it is done, and not what it is a run of.
_INCIDENTAL = (
    "evaluation.", "compute.", "cache.", "tracking.", "force", "dry_run", "objective", "model.layer",
    "model.languages", "audit.dir", "audit.permutations",
)  # fmt: skip
_NOT_INCIDENTAL = ("evaluation.similarity", "evaluation.strong_probes")  # another file, and other nouns
_LATER_DEFAULTS = {
    ("model.pooling", "mean"),
    ("audit.reference_nouns", "2400"),
}  # of keys that the first release did not log


def address(run: StoredRun, ignoring: Collection[str] = ()) -> tuple[Any, ...]:
    """What was asked for, whatever the files then held."""
    asked = {
        key: value
        for key, value in run.params.items()
        if (key in _NOT_INCIDENTAL or not key.startswith(_INCIDENTAL)) and key not in ignoring
    }
    stated = [item for item in asked.items() if item[1] != "null" and item not in _LATER_DEFAULTS]
    return run.tags["layer"], *sorted(stated)


def design_of(run: StoredRun) -> dict[str, Any]:
    """What it must share with the other runs of a table."""
    # A table names the language of each transfer, and each layer of precomputed vectors has its own files.
    design = {key: value for key, value in run.design.items() if not key.endswith((" transfer", " scrub"))}
    if "fingerprint.scrub" in run.tags:  # its sentences follow from its context
        design[f"{run.params['language']} {run.params['context']} scrub"] = run.tags["fingerprint.scrub"]
    design[f"{run.params['model']} pooling"] = run.params.get("model.pooling", "mean")
    if run.tags["precomputed"] == "true":
        owner = f"{run.params['language']} {run.params['model']} "
        layer = "" if run.tags["layer"] == "-1" else f"L{run.tags['layer']} "
        return {key.replace(owner, owner + layer): value for key, value in design.items()}
    return design


def conflicts(first: dict[str, Any], second: dict[str, Any]) -> list[str]:
    return [key for key, value in second.items() if first.get(key, value) != value]


def agree(first: StoredRun, second: StoredRun) -> bool:
    """Whether they found the same gaps, up to the rounding in which machines differ."""
    return all(
        math.isclose(
            first.metrics.get(gap.name, 0), second.metrics.get(gap.name, 0), rel_tol=1e-3, abs_tol=1e-7
        )
        for gap in GAPS
    )


def current(runs: list[StoredRun]) -> list[StoredRun]:
    """Of runs with the newest first, those that no newer one supersedes."""
    newer: dict[tuple[Any, ...], list[StoredRun]] = defaultdict(list)
    kept = []
    for run in runs:
        rivals = newer[address(run)]
        if all(
            rival.tags["identity"] != run.tags["identity"]
            and agree(rival, run)
            and not conflicts(design_of(rival), design_of(run))
            for rival in rivals
        ):
            rivals.append(run)
            kept.append(run)
    return kept
