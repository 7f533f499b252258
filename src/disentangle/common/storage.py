"""Content hashes and writes that a kill cannot leave half done."""

import hashlib
import inspect
import json
import os
import sys
import uuid
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import IO, Any

import numpy as np
from filelock import BaseFileLock, FileLock

from disentangle.common.errors import require_type

MAX_ARCHIVE_BYTES = 2**30
_LIBRARIES = {"disentangle", "sklearn", *sys.stdlib_module_names}


def as_path(path: Any, name: str) -> Path:
    require_type(name, path, str | os.PathLike, "a path")
    return Path(path).expanduser()


def fingerprint(*parts: Any) -> str:
    """A short hash of anything JSON can hold."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:20]


def seeded_rank(seed: int, text: str) -> bytes:
    """A random-looking sort key that does not depend on what else is being sorted."""
    return hashlib.blake2b(f"{seed}\0{text}".encode(errors="replace"), digest_size=8).digest()


def file_fingerprint(path: Path, memo_dir: Path) -> str:
    """A hash of the file's bytes, remembered in `memo_dir` for as long as the file is untouched."""
    stat = path.stat()
    stamp = fingerprint(str(path.resolve()), stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
    return _remembered_hash(path, memo_dir / "hashes" / f"{stamp}.json")


@cache
def _remembered_hash(path: Path, memo: Path) -> str:
    digest = read_json(memo)
    if not isinstance(digest, str):
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()[:20]
        write_json(memo, digest)
    return digest


@cache  # a class keeps the hash of the file that it was loaded from, even if the file is edited later
def source_fingerprint(kind: Any) -> str:
    """A hash of the files that define a function, or a class and its bases, but for the libraries' own."""
    texts = []
    for owner in getattr(kind, "__mro__", [kind]):
        if owner is kind or owner.__module__.partition(".")[0] not in _LIBRARIES:
            try:
                texts.append(Path(inspect.getfile(owner)).read_text(encoding="utf-8"))
            except (OSError, TypeError, UnicodeError):  # typed into a notebook, so nothing vouches for it
                texts.append(uuid.uuid4().hex)
    return fingerprint(texts)


@contextmanager
def atomic_write(path: Path) -> Iterator[IO[bytes]]:
    """A file that appears under its name only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        with partial.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        error.filename = str(path)  # a failed write() names no file
        raise
    finally:
        partial.unlink(missing_ok=True)


def write_json(path: Path, value: Any) -> None:
    with atomic_write(path) as file:
        file.write(json.dumps(value, ensure_ascii=False).encode())


def read_json(path: Path) -> Any:
    """One of our own memos, or None when it is absent or damaged and must be made again."""
    try:
        return json.loads(path.read_bytes())
    except (FileNotFoundError, ValueError):
        return None


def read_arrays(path: Path | IO[bytes]) -> dict[str, np.ndarray]:
    """Every array of an .npz file that may come from anyone."""
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_ARCHIVE_BYTES:
            raise ValueError("it unpacks to more than 1 GiB")
    if not isinstance(path, Path):
        path.seek(0)
    with np.load(path, allow_pickle=False) as arrays:
        return dict(arrays)


def lock(path: Path) -> BaseFileLock:
    """A lock between processes, which the system frees when its holder dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(path)
