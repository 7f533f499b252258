"""What the readers changed or left out. A run collects it for its notes."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

log = logging.getLogger(__name__)
_collected: ContextVar[list[str] | None] = ContextVar("remarks", default=None)


def remark(path: Path, text: str) -> None:
    if (notes := _collected.get()) is None:
        log.warning(f"{path.name}: {text}")
    elif f"{path.name}: {text}" not in notes:
        notes.append(f"{path.name}: {text}")


@contextmanager
def collected() -> Iterator[list[str]]:
    token = _collected.set(notes := list[str]())
    try:
        yield notes
    finally:
        _collected.reset(token)
