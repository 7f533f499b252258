"""One command, from its start to its summary. Hydra builds our hooks itself, so they find it here."""

import shlex
import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from disentangle.app.failures import Failures
from disentangle.run.execution import Outcome
from disentangle.run.job import AUDIT, RUN
from disentangle.run.session import Session


@dataclass(eq=False)
class Invocation:
    command: str
    tags: dict[str, str]  # for each run that it makes
    # For each run's identity, the layers that other runs want of the same text.
    sweep_layers: dict[str, tuple[int, ...]] = field(default_factory=dict)
    session: Session = field(default_factory=Session)
    failures: Failures = field(default_factory=Failures)
    outcomes: list[Outcome] = field(default_factory=list)
    launcher: Any = None  # the config of the one that the user chose
    search_direction: str | None = None  # maximize or minimize, if a sweeper seeks the best run
    is_concluded: bool = False
    hook_error: Exception | None = None

    @property
    def makes_runs(self) -> bool:
        return self.command in (RUN, AUDIT)


_running: list[Invocation] = []


def is_running() -> bool:
    return bool(_running)


def current() -> Invocation:
    return _running[-1]


@contextmanager
def begin(command: str, overrides: Sequence[str]) -> Iterator[Invocation]:
    name = f"{time.strftime('%Y-%m-%d_%H-%M-%S')}_{uuid.uuid4().hex[:4]}"
    _running.append(Invocation(command, {"sweep": name, "sweep_overrides": shlex.join(overrides)[:5000]}))
    try:
        yield current()
    finally:
        _running.pop()


def join(command: str, tags: dict[str, str]) -> Invocation:
    """In a launcher's worker, the same command's stand-in, which lasts from job to job."""
    if not _running or current().tags != tags:
        _running[:] = [Invocation(command, tags)]
    return current()
