"""What a command that makes runs ends with."""

import shlex
import sys
from collections import defaultdict
from pathlib import Path

from disentangle.display import console
from disentangle.evaluations.steering import steered, steering_table
from disentangle.report.score_tables import asked_for
from disentangle.runner.command import command_named
from disentangle.runner.delivery import deliver, folder_of
from disentangle.runner.identity import Identity
from disentangle.runner.invocation import Invocation, Outcome
from disentangle.runner.job import Job
from disentangle.runner.names import labels
from disentangle.runner.stored import grouped_notes
from disentangle.settings import TrackingSettings
from disentangle.tracking.record import StoredRun
from disentangle.tracking.secrets import redact
from disentangle.tracking.store import DEFAULT_EXPERIMENT, Store


def conclude(current: Invocation) -> None:
    outcomes = dict(zip(labels([outcome.job for outcome in current.outcomes]), current.outcomes, strict=True))
    if runs := {label: outcome.run for label, outcome in outcomes.items() if outcome.run}:
        _show(runs, outcomes, current)
    missing = defaultdict(list)
    for label, outcome in outcomes.items():
        if outcome.error:
            missing[outcome.error].append(label)
    sys.stdout.flush()
    for error, names in missing.items():
        print(f"Error: {error}", file=sys.stderr)
        if len(outcomes) > 1:
            print(f"  {console.count(len(names), 'run')} missing: {', '.join(names)}", file=sys.stderr)


def _show(runs: dict[str, StoredRun], outcomes: dict[str, Outcome], current: Invocation) -> None:
    command = command_named(current.command)
    for block in (*command.first_screen(runs), *asked_for(runs), steering_table(steered(runs.items()))):
        if text := console.wrapped(block) if isinstance(block, str) else block.text():
            print(f"\n{text}")
    print()
    notes = grouped_notes(runs)
    nouns = {(run.params["language"], run.tags.get("fingerprint.nouns")) for run in runs.values()}
    if len(nouns) > len(dict(nouns)):
        notes.append("These runs do not all use the same nouns. data.align=true can make them.")
    for note in notes:
        print(f"Note: {note}")
    pages = [_deliver(outcomes[label].job, run, current) for label, run in runs.items() if command.files]
    if len(pages) == 1:
        print(f"Read it in {pages[0]}; the other files are beside it.")
    elif pages:
        folders = ", ".join(dict.fromkeys(str(page.parent.parent) for page in pages))
        print(f"Each run has a folder in {folders}. Start with its {pages[0].name}.")
    if stored := sum(run.tags.get("sweep") != current.tags["sweep"] for run in runs.values()):
        print(f"{console.count(stored, 'run')} had finished before. force=true repeats finished runs.")
    if current.search_direction:
        best = (max if current.search_direction == "maximize" else min)(
            runs, key=lambda r: outcomes[r].objective
        )
        print(
            f"Best of {console.count(len(runs), 'trial')}: {best}, with {outcomes[best].objective:.4f}. "
            "That score is optimistic, so confirm it on other nouns (data.seed)."
        )
    for tracking in dict.fromkeys(outcomes[label].job.config.tracking for label in runs):
        print(_where(tracking, current.session.store(tracking)))
    if len(runs) - stored > 1:
        print(
            f"There, the filter tags.sweep = '{current.tags['sweep']}' finds the runs that this command made."
        )


def _deliver(job: Job, run: StoredRun, current: Invocation) -> Path:
    """Copies the files of a run that had finished before out of the store."""
    files, identity = job.definition.files, Identity.of(run).key
    if run.tags.get("sweep") != current.tags["sweep"]:
        deliver(job, identity, {name: run.read(name) for name in set(files) & set(run.file_names())})
    return folder_of(job, identity) / files[0]


def _where(tracking: TrackingSettings, store: Store) -> str:
    if store.location.is_server:
        return f"See the runs at {store.link(store.location.uri)}"
    words = [f"tracking.uri={redact(tracking.uri)}"] if tracking.uri else []
    words += [f"tracking.experiment={store.experiment}"] * (store.experiment != DEFAULT_EXPERIMENT)
    return f"Compare the runs in the MLflow UI: {console.program()} {shlex.join(['ui', *words])}"
