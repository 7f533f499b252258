"""The one way in which a command writes its folder: whole or not at all, and never over a user's edits."""

import hashlib
import logging
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import lock, read_json, write_json

log = logging.getLogger(__name__)

MANIFEST = ".delivered.json"  # a hash of each file, by which a user's own or edited one is known
_REPORT_MANIFEST = ".written.json"  # of reports up to release 7af76fa, with names alone
_LOCK, _PARTIAL = ".delivered.lock", ".partial"


def _hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:20]


def _listed(folder: Path) -> dict[str, str]:
    listed = read_json(folder / MANIFEST)
    listed = listed if isinstance(listed, dict) else {}
    for name in read_json(earlier := folder / _REPORT_MANIFEST) or ():
        if (path := folder / name).is_file() and path.stat().st_mtime <= earlier.stat().st_mtime:
            listed[name] = _hash(path)
    return {
        name: digest
        for name, digest in listed.items()
        if (folder / name).resolve().is_relative_to(folder.resolve())
    }


def is_intact(folder: Path, may_differ: Collection[str] = ()) -> bool:
    """Whether a command wrote the folder, and its files are still as it left them."""
    listed = _listed(folder) if folder.is_dir() else {}
    return bool(listed) and all(
        name in may_differ or ((folder / name).is_file() and _hash(folder / name) == digest)
        for name, digest in listed.items()
    )


def _clear(path: Path, expected: Collection[str | None]) -> None:
    """What a command wrote is deleted, and anything else gets another name."""
    if not path.is_file():
        return
    if (found := _hash(path)) in expected:
        path.unlink()
    else:
        kept = path.replace(path.with_stem(f"{path.stem}-kept-{found[:6]}"))
        log.warning(f"{path} is not as a run left it, so it is kept as {kept.name}.")


def _remove_if_empty(folder: Path) -> None:
    if folder.resolve() != Path.cwd():
        with suppress(OSError):
            folder.rmdir()


def _take_out(folder: Path, staying: Collection[str]) -> dict[str, str]:
    """The first file of the manifest, which is the one to read, goes first."""
    listed = _listed(folder)
    for name in (name for name in listed if name not in staying):
        _clear(folder / name, [listed[name]])
        for parent in Path(name).parents[:-1]:
            _remove_if_empty(folder / parent)
    (folder / _REPORT_MANIFEST).unlink(missing_ok=True)
    return {name: digest for name, digest in listed.items() if name in staying}


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    if folder.exists() and not folder.is_dir():
        raise DisentangleError(f"{folder} is a file, where the results need a folder. Choose another.")
    is_new = not folder.exists()
    try:
        with lock(folder / _LOCK):
            yield
    finally:
        if is_new and [path.name for path in folder.glob("*")] in ([], [_LOCK]):
            shutil.rmtree(folder, ignore_errors=True)


def withdraw(folder: Path, inputs: Collection[Path] = ()) -> None:
    """Take out what a command wrote here, but for the files that the next one is to read."""
    if not (folder / MANIFEST).is_file():
        return
    with _locked(folder):
        needed = [name for name in _listed(folder) if (folder / name).resolve() in inputs]
        if left := _take_out(folder, needed):
            write_json(folder / MANIFEST, left)
        else:
            (folder / MANIFEST).unlink(missing_ok=True)
    if [path.name for path in folder.glob("*")] in ([], [_LOCK]):
        (folder / _LOCK).unlink(missing_ok=True)


@contextmanager
def replacing(folder: Path, first: Collection[str] = ()) -> Iterator[Path]:
    """A place to build in. At the end its files take the place of those that a command wrote before.

    It lies within the folder, which may be a mount point. The `first` files are those that people and
    programs look at, so they arrive last and leave first.
    """
    with _locked(folder):
        shutil.rmtree(partial := folder / _PARTIAL, ignore_errors=True)
        partial.mkdir()
        try:
            yield partial
            names = sorted(
                path.relative_to(partial).as_posix() for path in partial.rglob("*") if path.is_file()
            )
            new = {name: _hash(partial / name) for name in sorted(names, key=lambda name: name not in first)}
            write_json(partial / MANIFEST, new)
            earlier = _take_out(folder, new)
            for name in new:
                _clear(folder / name, [new[name], earlier.get(name)])
            (partial / MANIFEST).replace(folder / MANIFEST)
            for name in reversed(new):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (partial / name).replace(folder / name)
        except OSError as error:
            error.filename = error.filename or str(folder)  # a failed write() names no file
            raise
        finally:
            shutil.rmtree(partial, ignore_errors=True)


def write_folder(folder: Path, files: Mapping[str, bytes], first: Collection[str] = ()) -> None:
    with replacing(folder, first) as partial:
        for name, content in files.items():
            (partial / name).parent.mkdir(parents=True, exist_ok=True)
            (partial / name).write_bytes(content)


def holds(record: Path, key: str) -> bool:
    """Whether a folder's record says that this very work is there already."""
    content = read_json(record) if record.is_file() else None
    return isinstance(content, dict) and content.get("key") == key


def require_free(folder: Path, remedy: str) -> None:
    """For a folder that holds one thing, such as a model, which other files would spoil."""
    if folder.exists() and (
        not folder.is_dir() or {p.name for p in folder.iterdir()} - {_LOCK, _PARTIAL, "lost+found"}
    ):
        raise DisentangleError(
            f"{folder} holds other files, and this command never writes over any. {remedy}"
        )
