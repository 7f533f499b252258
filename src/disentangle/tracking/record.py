"""A run as it is read back from the store."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import count, takewhile

FORMAT_VERSION = 3
# A run's page opens with its tags, so those that nobody filters by stand together in the tag `details`.
_SHOWN = (
    "format_version", "kind", "identity", "layer", "variant", "notes", "verdict", "sentence", "sweep",
    "sweep_overrides", "last_used", "mlflow.note.content",
)  # fmt: skip
_LONGEST_TAG = 8000


def gathered(tags: Mapping[str, str]) -> dict[str, str]:
    """As they are logged."""
    details = json.dumps({key: value for key, value in tags.items() if key not in _SHOWN}, ensure_ascii=False)
    pieces = {
        f"details{start // _LONGEST_TAG or ''}": details[start : start + _LONGEST_TAG]
        for start in range(0, len(details), _LONGEST_TAG)
    }
    return {key: tags[key] for key in _SHOWN if tags.get(key)} | pieces


def spread(logged: Mapping[str, str]) -> dict[str, str]:
    """Each under its own name, as formats 1 and 2 logged them."""
    pieces = takewhile(bool, (logged.get(f"details{number or ''}", "") for number in count()))
    return json.loads("".join(pieces) if logged["format_version"] == "3" else "{}") | dict(logged)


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
    def sweeps(self) -> list[str]:
        """The commands that made it or found it done, the newest first."""
        names = [*self.tags.get("last_used", "").split()[1:], *self.tags.get("sweep", "").split()]
        return list(dict.fromkeys(names))

    @property
    def description(self) -> str:
        return self.tags.get("mlflow.note.content", self.name)

    @cached_property
    def has_its_files(self) -> bool:
        # The first release did not list them.
        usual = "direction.npz nouns.csv folds.csv" + " bootstrap.npz" * (
            "noun_reduction_low" in self.metrics
        )
        listed = self.tags.get("files", usual)
        return set(json.loads(listed) if listed.startswith("[") else listed.split()) <= set(self.file_names())
