"""The table that a run or a sweep ends with."""

import shlex
import sys
from collections import defaultdict
from collections.abc import Sequence

from disentangle.app.invocation import Invocation
from disentangle.common.errors import DisentangleError
from disentangle.display import console
from disentangle.evaluation import strong
from disentangle.evaluation.paper import HEADLINE
from disentangle.evaluation.probes import PROBES, TRAINING_NOUNS
from disentangle.evaluation.scores import Metric
from disentangle.run.config import Config
from disentangle.run.execution import Outcome
from disentangle.run.job import AUDIT
from disentangle.run.labels import distinct_labels
from disentangle.run.session import Session
from disentangle.run.stored import grouped_notes
from disentangle.tracking.record import StoredRun
from disentangle.tracking.secrets import redact
from disentangle.tracking.store import DEFAULT_EXPERIMENT


def conclude(current: Invocation) -> None:
    """Print the results and the failures, once."""
    if current.is_concluded:
        return
    current.is_concluded = True
    labels = distinct_labels([outcome.job for outcome in current.outcomes])
    try:
        _show(dict(zip(labels, current.outcomes, strict=True)), current)
    except (DisentangleError, OSError) as error:
        current.hook_error = error


def _show(outcomes: dict[str, Outcome], current: Invocation) -> None:
    runs = {label: outcome.run for label, outcome in outcomes.items() if outcome.run}
    if runs and current.command == AUDIT:
        from disentangle.app.audit_output import deliver

        for label, run in runs.items():
            job = outcomes[label].job
            deliver(label, job, run, current.session.store(job.config.tracking))
    elif runs:
        print(f"\n{_table(runs)}\n")
    notes = grouped_notes(runs)
    nouns = {(run.params["language"], run.tags["fingerprint.nouns"]) for run in runs.values()}
    if len(nouns) > len(dict(nouns)):
        notes.append(
            "These runs do not all use the same nouns. With the same lists, size and seed, data.align=true "
            "makes them."
        )
    for note in notes:
        print(f"Note: {note}")
    if stored := sum(outcome.was_stored for outcome in outcomes.values()):
        print(
            f"{console.count(stored, 'run')} had finished before; force=true runs "
            f"{'it' if stored == 1 else 'them'} again."
        )
    if current.search_direction in ("maximize", "minimize") and runs:
        print(_best({label: outcomes[label] for label in runs}, current.search_direction))
    for config in {
        outcomes[label].job.config.tracking: outcomes[label].job.config for label in runs
    }.values():
        print(_where(config, current.session))
    if len(runs) - stored > 1:
        print(
            f"There, the filter tags.sweep = '{current.tags['sweep']}' finds the runs that this command made."
        )
    _show_failures(outcomes)


def _table(runs: dict[str, StoredRun]) -> str:
    def logged(metrics: Sequence[Metric]) -> list[str]:
        return [m.name for m in metrics if any(m.name in run.metrics for run in runs.values())]

    scores, probes, rows = logged(HEADLINE), logged([*PROBES, strong.LINEAR, strong.MLP]), []
    for label, run in runs.items():
        found = run.metrics
        cells = [
            f"{found[name]:.3f} ± {found[f'{name}_std']:.3f}" if name in found else "" for name in scores
        ]
        cells += [
            f"{found[f'{name}_before']:.2f} → {found[name]:.2f}" if name in found else "" for name in probes
        ]
        if probes:
            cells.append(f"{found[TRAINING_NOUNS.name]:.0f}" if TRAINING_NOUNS.name in found else "")
        rows.append([label, f"{found['nouns']:.0f}", *cells])
    header, key = ["run", "nouns", *scores, *probes], "± is the standard deviation over folds"
    if probes:
        header.append("trained on")
        key += "; probes show accuracy before → after removal, and how many nouns they were trained on"
    return f"{console.table(header, rows)}\n{key}."


def _best(outcomes: dict[str, Outcome], direction: str) -> str:
    label = (max if direction == "maximize" else min)(outcomes, key=lambda label: outcomes[label].objective)
    return (
        f"Best of {console.count(len(outcomes), 'trial')}: {label}, with "
        f"{outcomes[label].job.config.objective} "
        f"{outcomes[label].objective:.4f}. That score is optimistic, so confirm it on other nouns "
        f"(data.seed)."
    )


def _where(config: Config, session: Session) -> str:
    store = session.store(config.tracking)
    if store.location.is_server:
        return f"See the runs at {store.link(store.location.uri)}"
    words = [f"tracking.uri={redact(config.tracking.uri)}"] if config.tracking.uri else []
    words += [f"tracking.experiment={store.experiment}"] * (store.experiment != DEFAULT_EXPERIMENT)
    return f"Compare the runs in the MLflow UI: {console.program()} {shlex.join(['ui', *words])}"


def _show_failures(outcomes: dict[str, Outcome]) -> None:
    missing = defaultdict(list)
    for label, outcome in outcomes.items():
        if outcome.error:
            missing[outcome.error].append(label)
    sys.stdout.flush()
    for error, names in missing.items():
        print(f"Error: {error}", file=sys.stderr)
        if len(outcomes) > 1:
            print(f"  {console.count(len(names), 'run')} missing: {', '.join(names)}", file=sys.stderr)
