"""Vectors on disk, keyed by content and written in whole pieces. docs/formats.md has the layout."""

import logging
import uuid
import zipfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from disentangle.common.storage import atomic_write

log = logging.getLogger(__name__)

FORMAT_VERSION = 1


class VectorCache:
    """One layer of one model revision at one precision."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._index: dict[bytes, tuple[str, int]] = {}  # occurrence key -> piece, row
        self._pieces: set[str] = set()

    def __contains__(self, key: bytes) -> bool:
        return key in self._index

    def refresh(self) -> None:
        """Take in the pieces that have appeared, from this process or another."""
        names = {path.name for path in self.folder.glob("*.npz")}
        if not self._pieces <= names:
            self._index, self._pieces = {}, set()
        for name in sorted(names - self._pieces):
            if arrays := self._load(name, "keys", "subwords"):
                # The first release stored zeros for unreadable words, even when the tokenizer was at fault.
                keys, read = arrays[0], np.flatnonzero(arrays[1]).tolist()
                self._index.update((keys[row].tobytes(), (name, row)) for row in read)
                self._pieces.add(name)

    def write(self, keys: Sequence[bytes], vectors: np.ndarray, subwords: np.ndarray) -> None:
        key_rows = np.frombuffer(b"".join(keys), np.uint8).reshape(len(keys), -1)
        with atomic_write(self.folder / f"{uuid.uuid4().hex}.npz") as file:
            np.savez(file, format_version=FORMAT_VERSION, keys=key_rows, vectors=vectors, subwords=subwords)

    def read(self, keys: Sequence[bytes | None], dim: int = 0) -> tuple[np.ndarray, np.ndarray] | None:
        """The vectors and subword counts, with zeros for a key of None. None if a piece was damaged.

        With no `dim`, the vectors are as long as they were stored.
        """
        wanted = defaultdict(list)
        for position, key in enumerate(keys):
            if key is None:
                continue
            if key not in self._index:
                return None
            name, row = self._index[key]
            wanted[name].append((position, row))
        vectors, subwords = np.zeros((len(keys), dim), np.float32), np.zeros(len(keys), np.int16)
        whole = True
        for name, pairs in wanted.items():
            positions, rows = np.array(pairs).T
            arrays = self._load(name, "vectors", "subwords")
            if arrays and not vectors.shape[1]:
                vectors = np.zeros((len(keys), arrays[0].shape[1]), np.float32)
            if arrays and arrays[0].shape[1] == vectors.shape[1]:
                vectors[positions], subwords[positions] = arrays[0][rows], arrays[1][rows]
            else:
                whole = False
        return (vectors, subwords) if whole else None

    def _load(self, name: str, *fields: str) -> list[np.ndarray] | None:
        path = self.folder / name
        try:
            with path.open("rb") as file, np.load(file, allow_pickle=False) as piece:
                return [piece[field] for field in fields]  # zip checks each member's CRC
        except FileNotFoundError:
            return None
        except (zipfile.BadZipFile, ValueError, EOFError, KeyError, NotImplementedError):
            log.warning(f"The cache file {path} is damaged. Its vectors will be encoded again.")
            path.unlink(missing_ok=True)
            return None
