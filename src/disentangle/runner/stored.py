"""What a logged run can be trusted for."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from disentangle.display.console import listing
from disentangle.tracking.record import StoredRun


def notes_of(run: StoredRun) -> list[str]:
    """Its own, and those that an earlier release did not know to give."""
    notes = run.tags.get("notes", "").splitlines()
    if "files" not in run.tags:
        notes.append(
            "This run was logged before the checks for scores that mean nothing, and its probes' intervals "
            "are too narrow. Its scores stand; force=true renews the rest."
        )
    if "design" in run.tags and run.params.get("estimator.tie") == "true":
        notes.append(
            "This run leaves common agreeing words untied, which give gender away. force=true ties them too."
        )
    if "probe_strong_linear" in run.metrics and "probe_floor" not in " ".join([*run.metrics, *notes]):
        notes.append("This run's strong probes have no probe_floor beside them. force=true adds it.")
    return notes


def grouped_notes(runs: Mapping[str, StoredRun]) -> list[str]:
    """Each note once, with the labels of its runs unless it holds for all of them."""
    owners = defaultdict(list)
    for label, run in runs.items():
        for note in notes_of(run):
            owners[note].append(label)
    notes = [
        n if len(labels) == len(runs) else f"{n} ({listing(labels, 6, '; ')})" for n, labels in owners.items()
    ]
    return notes + mislabelled(runs.values())


def mislabelled(runs: Iterable[StoredRun]) -> list[str]:
    """A warning, if one set of precomputed vectors stands for several models, languages or layers."""
    labels = defaultdict(set)
    for run in runs:
        if run.tags["precomputed"] == "true":
            labels[run.tags["fingerprint.controlled_nouns"]].add(
                f"{run.params['language']} {run.params['model']} layer {run.tags['layer']}"
            )
    return [
        f"{', '.join(sorted(names))} are labels for the same precomputed vectors, and not different results."
        for names in labels.values()
        if len(names) > 1
    ]
