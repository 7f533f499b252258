"""Runs that fail, and those that would only fail again."""

import logging

from disentangle.common.errors import (
    DisentangleError,
    ModelUnavailable,
    StoreUnavailable,
    explain,
    is_disk_full,
)
from disentangle.run.execution import Outcome
from disentangle.run.job import Job

log = logging.getLogger(__name__)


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
                job.edits_model and repr(job.estimator),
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
            log.error(f"{job.name} met a fault in the code:", exc_info=error)
            message = f"{type(error).__name__}: {error}"
        kinds = {
            "model": isinstance(error, ModelUnavailable),
            "store": isinstance(error, StoreUnavailable),
            "disk": is_disk_full(error),
            "input": planning,
        }
        self._known |= {self._causes(job)[kind]: message for kind, applies in kinds.items() if applies}
        return Outcome(job, error=message)
