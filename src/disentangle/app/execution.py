"""Doing one run exactly once, whoever else is at work on the same sweep."""

import logging
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from disentangle import console
from disentangle.config import Config, Job, TrackingConfig
from disentangle.errors import DisentangleError, ModelUnavailable, StoreUnavailable, explain, is_disk_full
from disentangle.plan import Plan, make_plan
from disentangle.storage import lock
from disentangle.tracking import record
from disentangle.tracking.record import StoredRun
from disentangle.tracking.result import Result
from disentangle.tracking.store import Store

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outcome:
    job: Job
    run: StoredRun | None = None
    was_stored: bool = False
    error: str | None = None


@cache
def store_of(tracking: TrackingConfig, working_directory: Path) -> Store:
    return Store(tracking.uri, tracking.experiment)


def open_store(config: Config) -> Store:
    return store_of(config.tracking, Path.cwd())


def owners_folder(config: Config) -> Path:
    return config.cache.path / "results" / "owners"


def waiting_file(plan: Plan) -> Path:
    return plan.job.config.cache.path / "results" / f"{plan.identity}.zip"


def execute(plan: Plan) -> Outcome:
    from disentangle import pipeline

    job, store, waiting = plan.job, open_store(plan.job.config), waiting_file(plan)
    with lock(waiting.with_suffix(".lock")):
        if not job.config.force and (done := store.finished(plan.identity)):
            return Outcome(job, done[0], was_stored=True)
        if (result := None if job.config.force else Result.load(waiting)) is None:
            if job.config.compute.threads:
                pipeline.limit_threads(job.config.compute.threads)
            result = pipeline.compute(plan)
            result.save(waiting)
        result = replace(result, files=result.files | {"config.yaml": record.config_yaml(plan)})
        run = store.log(
            job.name, record.params(plan), record.tags(plan, result.notes), result, owners_folder(job.config)
        )
        waiting.unlink(missing_ok=True)
    return Outcome(job, run)


class Failures:
    """Turns errors into outcomes, and remembers those that other runs would only meet again."""

    def __init__(self) -> None:
        self._known: dict[object, str] = {}

    @staticmethod
    def _causes(job: Job) -> dict[str, object]:
        config = job.config
        return {
            "model": (config.model.name, config.model.revision, config.evaluation.causal),
            "store": config.tracking,
            "disk": config.cache,
            "input": (
                job.needs_natural,
                config.model,
                config.language,
                config.data,
                config.corpus,
                config.embeddings,
                config.cv,
                config.evaluation,
                config.audit,
            ),
        }

    def foreseen(self, job: Job) -> Outcome | None:
        errors = (self._known[cause] for cause in self._causes(job).values() if cause in self._known)
        return next((Outcome(job, error=error) for error in errors), None)

    def note(self, job: Job, error: Exception, planning: bool = False) -> Outcome:
        if isinstance(error, OSError):
            message = explain(error)
        elif isinstance(error, DisentangleError):
            message = str(error)
        elif isinstance(error, MemoryError):
            message = "Out of memory. Lower data.max_nouns, or use fewer workers."
        else:
            log.error(f"{job.name} met a fault in disentangle:", exc_info=error)
            message = f"{type(error).__name__}: {error}"
        kinds = {
            "model": isinstance(error, ModelUnavailable),
            "store": isinstance(error, StoreUnavailable),
            "disk": is_disk_full(error),
            "input": planning,
        }
        self._known |= {self._causes(job)[kind]: message for kind, applies in kinds.items() if applies}
        return Outcome(job, error=message)

    def attempt(self, plan: Plan) -> Outcome:
        try:
            return self.foreseen(plan.job) or execute(plan)
        except Exception as error:
            return self.note(plan.job, error)


def work_elsewhere(job: Job, threads: int) -> Outcome:
    """What a launcher's worker does."""
    from disentangle.pipeline import limit_threads

    console.set_up()
    limit_threads(threads)
    log.info(f"Running {job.name}")
    try:
        return execute(make_plan(job))
    except Exception as error:
        return Failures().note(job, error)
