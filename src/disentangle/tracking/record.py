"""A run as it is read back from the store."""

from collections.abc import Callable
from dataclasses import dataclass

FORMAT_VERSION = 2


@dataclass(frozen=True, eq=False)
class StoredRun:
    id: str
    name: str
    ended: int
    params: dict[str, str]
    tags: dict[str, str]
    metrics: dict[str, float]
    file_names: Callable[[], list[str]]
    read: Callable[[str], bytes]

    @property
    def used(self) -> int:
        """When a command last made it or found it done."""
        return max(self.ended, int(self.tags.get("last_used", "0").split()[0]))

    @property
    def description(self) -> str:
        return self.tags.get("mlflow.note.content", self.name)

    @property
    def has_its_files(self) -> bool:
        # The first release did not list them.
        usual = "direction.npz nouns.csv folds.csv" + " bootstrap.npz" * (
            "noun_reduction_low" in self.metrics
        )
        return set(self.tags.get("files", usual).split()) <= set(self.file_names())
