"""Doing one run exactly once, whoever else is at work on the same sweep."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from disentangle.common.storage import lock
from disentangle.run import labels
from disentangle.run.config import Config
from disentangle.run.job import Job
from disentangle.run.plan import Plan
from disentangle.run.session import Session
from disentangle.tracking.record import StoredRun
from disentangle.tracking.result import Result


@dataclass(frozen=True)
class Outcome:
    job: Job
    run: StoredRun | None = None
    was_stored: bool = False
    error: str | None = None


def owners_folder(config: Config) -> Path:
    return config.cache.path / "results" / "owners"


def waiting_file(plan: Plan) -> Path:
    return plan.job.config.cache.path / "results" / f"{plan.identity}.zip"


def execute(plan: Plan, session: Session, compute: Callable[[Plan, Session], Result]) -> Outcome:
    job, store, waiting = plan.job, session.store(plan.job.config.tracking), waiting_file(plan)
    with lock(waiting.with_suffix(".lock")):
        if not job.config.force and (done := store.finished(plan.identity)):
            return Outcome(job, done[0], was_stored=True)
        if (result := None if job.config.force else Result.load(waiting)) is None:
            result = compute(plan, session)
            result.save(waiting)
        result = replace(result, files=result.files | {"config.yaml": labels.config_yaml(plan)})
        run = store.log(
            job.name, labels.params(plan), labels.tags(plan, result.notes), result, owners_folder(job.config)
        )
        waiting.unlink(missing_ok=True)
    return Outcome(job, run)
