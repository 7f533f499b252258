"""A run as it is read back from the store."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any

FORMAT_VERSION = 1


@dataclass(frozen=True)
class StoredRun:
    id: str
    name: str
    ended: int
    params: dict[str, str]
    tags: dict[str, str]
    metrics: dict[str, float]

    @property
    def used(self) -> int:
        """When a command last made it or found it done."""
        return max(self.ended, int(self.tags.get("last_used", "0").split()[0]))

    @property
    def description(self) -> str:
        return self.tags.get("mlflow.note.content", self.name)

    @property
    def notes(self) -> list[str]:
        return self.tags.get("notes", "").splitlines()

    @cached_property
    def design(self) -> dict[str, Any]:
        return dict(json.loads(self.tags["design"]))
