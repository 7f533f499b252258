"""The table that a run or a sweep ends with."""

import shlex
import sys
from collections import defaultdict
from collections.abc import Sequence

from disentangle.common.resources import GROUPS
from disentangle.display import console
from disentangle.evaluation.paper import HEADLINE
from disentangle.evaluation.probes import PROBES
from disentangle.run.config import Config
from disentangle.run.execution import Outcome
from disentangle.run.job import AUDIT, Job
from disentangle.run.labels import mislabelled
from disentangle.run.session import Session
from disentangle.tracking.location import redact
from disentangle.tracking.record import StoredRun


def swept(job: Job, jobs: Sequence[Job]) -> str:
    """The job's overrides that tell it from the others and are not in its name."""
    differing = [word for word in job.overrides if any(word not in other.overrides for other in jobs)]
    return redact(" ".join(word for word in differing if word.partition("=")[0] not in GROUPS))


def show(outcomes: Sequence[Outcome], session: Session) -> int:
    """Print the results, and return the exit status."""
    jobs = [outcome.job for outcome in outcomes]
    done = [(outcome, outcome.run) for outcome in outcomes if outcome.run]
    if done and jobs[0].kind == AUDIT:
        from disentangle.app.audit_output import deliver

        for outcome, run in done:
            deliver(outcome.job, run, session.store(outcome.job.config.tracking))
    elif done:
        print(f"\n{_table(done, jobs)}\n")
    notes = dict.fromkeys(
        [*(note for _, run in done for note in run.notes), *mislabelled(run for _, run in done)]
    )
    nouns = {(run.params["language"], run.tags["fingerprint.nouns"]) for _, run in done}
    if len(nouns) > len(dict(nouns)):
        notes[
            "These runs do not all use the same nouns. With the same lists and "
            "size, data.align=true makes them."
        ] = None
    for note in notes:
        print(f"Note: {note}")
    if stored := sum(outcome.was_stored for outcome in outcomes):
        print(
            f"{console.count(stored, 'run')} had finished before; force=true runs "
            f"{'it' if stored == 1 else 'them'} again."
        )
    for config in {outcome.job.config.tracking: outcome.job.config for outcome, _ in done}.values():
        print(_where(config, session))
    return show_failures(outcomes)


def _table(done: Sequence[tuple[Outcome, StoredRun]], jobs: Sequence[Job]) -> str:
    scores = [metric.name for metric in HEADLINE]
    probes = [probe.name for probe in PROBES if any(probe.name in run.metrics for _, run in done)]
    rows = []
    for outcome, run in done:
        metrics = run.metrics
        rows.append(
            [
                f"{outcome.job.name} {swept(outcome.job, jobs)}".rstrip(),
                f"{metrics['nouns']:.0f}",
                *(f"{metrics[name]:.3f} ± {metrics[f'{name}_std']:.3f}" for name in scores),
                *(
                    f"{metrics[f'{name}_before']:.2f} → {metrics[name]:.2f}" if name in metrics else ""
                    for name in probes
                ),
            ]
        )
    key = "± is the standard deviation over folds"
    if probes:
        key += "; probes show accuracy before → after removal"
    return f"{console.table(['run', 'nouns', *scores, *probes], rows)}\n{key}."


def _where(config: Config, session: Session) -> str:
    store = session.store(config.tracking)
    if store.location.is_server:
        return f"See the runs at {store.link(store.location.uri)}"
    words = [f"tracking.uri={redact(config.tracking.uri)}"] if config.tracking.uri else []
    words += [f"tracking.experiment={store.experiment}"] * (store.experiment != "disentangle")
    return f"Compare the runs in the MLflow UI: {console.program()} {shlex.join(['ui', *words])}"


def show_failures(outcomes: Sequence[Outcome]) -> int:
    jobs, missing = [outcome.job for outcome in outcomes], defaultdict(list)
    for outcome in outcomes:
        if outcome.error:
            missing[outcome.error].append(f"{outcome.job.name} {swept(outcome.job, jobs)}".rstrip())
    sys.stdout.flush()
    for error, names in missing.items():
        print(f"Error: {error}", file=sys.stderr)
        if len(outcomes) > 1:
            print(f"  {console.count(len(names), 'run')} missing: {', '.join(names)}", file=sys.stderr)
    return 1 if missing else 0
