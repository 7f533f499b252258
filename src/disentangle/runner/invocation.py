"""One command, from its start to its summary. Hydra builds our hooks itself, so they find it here."""

import shlex
import time
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

from disentangle.runner.job import Job
from disentangle.runner.session import Session
from disentangle.tracking.record import StoredRun


class Outcome(NamedTuple):
    job: Job
    run: StoredRun | None = None
    error: str | None = None

    @property
    def objective(self) -> float:
        return float(self.run.metrics.get(self.job.config.objective, "nan") if self.run else "nan")


@dataclass(eq=False)
class Invocation:
    current: ClassVar[Any] = None
    command: str
    tags: dict[str, str]  # for each run that it makes
    session: Session = field(default_factory=Session)
    outcomes: list[Outcome] = field(default_factory=list)
    unusable: dict[object, str] = field(default_factory=dict)  # a failed store's or cache's settings, and why
    withdrawn: set[str] = field(default_factory=set)  # the folders whose earlier results are gone
    in_hand: Any = None  # the plan that this process is about to run, so that it is not made twice
    latest: Outcome | None = None  # of the last job in this process
    launcher: Any = None  # the config of the one that the user chose
    search_direction: str | None = None  # maximize or minimize, if a sweeper seeks the best run
    error: Exception | None = None  # raised once Hydra has returned, which would add lines of its own


def sweep_tags(overrides: Sequence[str]) -> dict[str, str]:
    name = f"{time.strftime('%Y-%m-%d_%H-%M-%S')}_{uuid.uuid4().hex[:4]}"
    return {"sweep": name, "sweep_overrides": shlex.join(overrides)[:5000]}
