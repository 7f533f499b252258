"""A computed run. It waits on disk until it is logged, so that a failing store costs no work."""

import json
import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from disentangle.common.storage import atomic_write

_NUMBERS = "result.json"


@dataclass(frozen=True)
class Result:
    metrics: dict[str, float]
    by_fold: dict[str, list[float]]
    notes: list[str]
    seconds: float
    files: dict[str, bytes]
    device: str = "unknown"  # that encoded its vectors
    verdict: str = ""
    sentence: str = ""
    private_files: dict[str, bytes] = field(default_factory=dict)  # never saved or logged
    credit: str = ""
    word_lists: list[Any] = field(default_factory=list)  # each with its name, hash, source, rows and use
    sizes: dict[str, dict[str, int]] = field(default_factory=dict)  # of the data, for each class

    def save(self, path: Path) -> None:
        with atomic_write(path) as file, zipfile.ZipFile(file, "w") as archive:
            archive.writestr(_NUMBERS, json.dumps({k: v for k, v in vars(self).items() if "files" not in k}))
            for name, content in self.files.items():
                archive.writestr(name, content)

    @classmethod
    def load(cls, path: Path) -> "Result | None":
        """None when there is none, or it is damaged."""
        try:
            with zipfile.ZipFile(path) as archive:
                files = {name: archive.read(name) for name in archive.namelist()}
            return cls(**json.loads(files.pop(_NUMBERS)), files=files)
        except (FileNotFoundError, zipfile.BadZipFile, KeyError, ValueError, TypeError):
            return None
