"""Doing one run exactly once, whoever else is at work on the same sweep."""

import difflib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from disentangle.common.storage import lock
from disentangle.run import labels
from disentangle.run.config import Config
from disentangle.run.job import Job
from disentangle.run.plan import Plan
from disentangle.run.session import Session
from disentangle.run.stored import has_its_files
from disentangle.tracking.record import StoredRun
from disentangle.tracking.result import Result
from disentangle.tracking.store import Store


class Objective(float):
    """What a job returns: a number to Hydra's sweepers, with its outcome for our summary."""

    outcome: "Outcome"


@dataclass(frozen=True)
class Outcome:
    job: Job
    run: StoredRun | None = None
    was_stored: bool = False
    error: str | None = None

    @property
    def objective(self) -> Objective:
        value = Objective(self.run.metrics.get(self.job.config.objective, "nan") if self.run else "nan")
        value.outcome = self
        return value


def owners_folder(config: Config) -> Path:
    return config.cache.path / "results" / "owners"


def waiting_file(plan: Plan) -> Path:
    return plan.job.config.cache.path / "results" / f"{plan.identity}.zip"


def _finished(job: Job, run: StoredRun, was_stored: bool) -> Outcome:
    error = None
    if job.config.objective not in run.metrics and job.config.objective != Config.objective:
        close = difflib.get_close_matches(job.config.objective, run.metrics, 3, 0)
        error = (
            f"objective={job.config.objective}: the run has no such metric. The nearest are "
            f"{', '.join(close)}."
        )
    return Outcome(job, run, was_stored, error)


def reuse(
    plan: Plan, store: Store, finished: Sequence[StoredRun], tags: dict[str, str] | None
) -> Outcome | None:
    """The outcome of an equal run, if it is whole.

    With `tags`, it is marked as the latest word on its settings.
    """
    run = next((run for run in finished if run.tags["identity"] == plan.identity), None)
    if plan.job.config.force or run is None or not has_its_files(run, store):
        return None
    if tags is not None:
        store.mark_used(run, tags)
    return _finished(plan.job, run, was_stored=True)


def execute(
    plan: Plan, session: Session, compute: Callable[[Plan, Session], Result], tags: dict[str, str]
) -> Outcome:
    job, store, waiting = plan.job, session.store(plan.job.config.tracking), waiting_file(plan)
    store.require_writable()
    with lock(waiting.with_suffix(".lock")):
        if outcome := reuse(plan, store, store.finished(plan.identity), tags):
            return outcome
        if (result := None if job.config.force else Result.load(waiting)) is None:
            result = compute(plan, session)
            result.save(waiting)
        result = replace(
            result, files=result.files | {"config.yaml": labels.config_yaml(plan, store.experiment)}
        )
        params = labels.params(plan, store.experiment)
        run = store.log(job.name, params, labels.tags(plan, result) | tags, result, owners_folder(job.config))
        waiting.unlink(missing_ok=True)
    return _finished(job, run, was_stored=False)
