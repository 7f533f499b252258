"""What a command that makes runs ends with."""

import shlex
import sys
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from textwrap import fill

from disentangle.common.resources import GROUPS
from disentangle.display import console
from disentangle.evaluations.base import Metric
from disentangle.evaluations.interchange import ITEMS, finding
from disentangle.evaluations.steering import steered, steering_table
from disentangle.report.evidence import answer, main_scores
from disentangle.report.score_tables import asked_for
from disentangle.runner.axes import params_of, swept_keys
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
from disentangle.tracking.views import sweep_view

_LONGEST_LABEL = 64  # a longer one pushes the scores off the screen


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
    command, keys = command_named(current.command), swept_keys([params_of(run) for run in runs.values()])
    swept = {_point(run, keys): run for run in runs.values()}
    swept = swept if len(swept) == len(runs) > 1 else runs
    shown = swept if max(map(len, runs)) > _LONGEST_LABEL else runs
    if shown is not runs:
        print(f"\nThe rows name what was swept. In full, the first is {next(iter(runs))}.")
    for block in (
        *command.first_screen(shown),
        *asked_for(shown),
        steering_table(steered(shown.items())),
        _findings(shown),
    ):
        if text := console.wrapped(block) if isinstance(block, str) else block.text():
            print(f"\n{text}")
    print()
    notes = grouped_notes(runs)
    if len({run.params["data.align"] for run in runs.values()}) > 1:
        notes.append(
            "Some of these runs keep only the nouns that have sentences. data.align=true makes all do so."
        )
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
    metrics = main_scores(list(runs.values()), next(iter(outcomes.values())).job.config.objective)
    by_store = defaultdict(list)
    for label, run in runs.items():
        by_store[outcomes[label].job.config.tracking].append(run)
    for tracking, logged in by_store.items():
        store, view = current.session.store(tracking), None
        if len(logged) > 1 and metrics:
            _save_view(store, view := current.tags["sweep"], logged, keys, metrics, current.session.names)
        print(_where(tracking, store, view))
    if current.search_direction and metrics:
        metrics[0] = replace(
            metrics[0], better="higher" if current.search_direction == "maximize" else "lower"
        )
    if sentence := metrics and answer(swept, metrics[0]):
        warning = " A search's best score is optimistic, so confirm it on other nouns (data.seed)."
        sentence += warning * bool(current.search_direction)
        print(f"\n{fill(sentence, 110, break_long_words=False, break_on_hyphens=False)}")


def _findings(runs: dict[str, StoredRun]) -> str:
    """Of the interchange test. A sweep has its table, and names only the runs that have no verdict."""
    found = {label: finding(run.metrics) for label, run in runs.items() if ITEMS.name in run.metrics}
    if len(runs) == 1:
        return "".join(sentence for _, sentence in found.values())
    return "\n".join(f"{label}: {text}" for label, (verdict, text) in found.items() if verdict == "withheld")


def _point(run: StoredRun, keys: list[str]) -> str:
    """Its place in the sweep, as in natural-mean-svm model.layer=6."""
    groups = [key for key in keys if key in GROUPS] if len({*keys} & {*GROUPS}) > 1 else []
    others = (f"{key}={run.params[key]}" for key in keys if key in run.params and key not in groups)
    return " ".join(["-".join(run.params[group] for group in groups), *others]).strip()


def _save_view(
    store: Store,
    sweep: str,
    runs: list[StoredRun],
    keys: list[str],
    metrics: list[Metric],
    names: dict[str, str],
) -> None:
    objective, longest = metrics[0], max(map(len, names.values()))
    has_folds = any(f"fold/{objective.name}" in run.metrics for run in runs)
    view = sweep_view(sweep, keys, [m.name for m in metrics], objective.better == "lower", longest, has_folds)
    store.save_view(sweep, view, is_a_sweep=True)


def _deliver(job: Job, run: StoredRun, current: Invocation) -> Path:
    """Copies the files of a run that had finished before out of the store."""
    files, identity = job.definition.files, Identity.of(run).key
    if run.tags.get("sweep") != current.tags["sweep"]:
        deliver(job, identity, {name: run.read(name) for name in set(files) & set(run.file_names())})
    return folder_of(job, identity) / files[0]


def _where(tracking: TrackingSettings, store: Store, view: str | None) -> str:
    if store.location.is_server:
        return f"See the runs at {store.link(store.location.uri, view)}"
    words = [f"tracking.uri={redact(tracking.uri)}"] if tracking.uri else []
    words += [f"tracking.experiment={store.experiment}"] * (store.experiment != DEFAULT_EXPERIMENT)
    return f"Compare the runs in the MLflow UI: {console.program()} {shlex.join(['ui', *words])}"
