"""The folder in which a command leaves its page and tables."""

import hashlib
import logging
import re
from collections.abc import Collection, Mapping
from pathlib import Path

from disentangle.common.storage import atomic_write, read_json, write_json
from disentangle.run.commands import COMMANDS
from disentangle.run.job import Job, labels

log = logging.getLogger(__name__)

_MANIFEST = ".delivered.json"  # a hash of each file, by which a user's own or edited one is known


def _is_shared(job: Job) -> bool:
    """Whether the files go straight into COMMAND.dir, where other files may be."""
    return not (job.is_swept or COMMANDS[job.command].reads_words)


def folder_of(job: Job, identity: str) -> Path:
    """Where several runs have one COMMAND.dir, each has a folder in it, which its identity keeps apart."""
    folder = Path(job.config.value(f"{job.command}.dir")).expanduser()
    if _is_shared(job):
        return folder
    label = re.sub(r"[^ =]*/", "", labels([job], with_files=True)[0]).removeprefix(f"{job.command}-")
    return folder / "-".join([re.sub(r"[^\w.-]", "_", label)[:150], identity[:6]])


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]


def _clear(path: Path, delivered: Mapping[str, str]) -> None:
    """What an earlier run wrote is deleted, and anything else gets another name."""
    if not path.is_file():
        return
    if (found := _hash(path.read_bytes())) == delivered.get(path.name):
        path.unlink()
    else:
        kept = path.rename(path.with_stem(f"{path.stem}-kept-{found[:6]}"))
        log.warning(f"{path} is not as a run left it, so it is kept as {kept.name}.")


def withdraw_verdict(job: Job) -> None:
    """Before a run, so that a pipeline cannot read the last one's verdict after this one fails."""
    if job.command == "retrieval" and not job.config.dry_run:
        folder = Path(job.config.retrieval.dir).expanduser()
        _clear(folder / "summary.json", read_json(folder / _MANIFEST) or {})


def deliver(
    job: Job, identity: str, files: Mapping[str, bytes], every: Collection[str] | None = None
) -> None:
    """With `every`, the names of all this run's files, those of an earlier run go."""
    if not (names := COMMANDS[job.command].files):
        return
    folder = folder_of(job, identity)
    delivered = read_json(folder / _MANIFEST) or {}
    for name in names:
        path, is_stale = folder / name, every is not None and name not in every and name in delivered
        if name in files and path.is_file() and path.read_bytes() == files[name]:
            delivered[name] = _hash(files[name])
            continue
        if _is_shared(job) and (name in files or is_stale):
            _clear(path, delivered)
        if name in files:
            with atomic_write(path) as out:
                out.write(files[name])
            delivered[name] = _hash(files[name])
    if _is_shared(job) and delivered:
        write_json(folder / _MANIFEST, delivered)
