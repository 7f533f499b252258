"""The folder in which a command leaves its page and tables."""

import re
from collections.abc import Mapping
from pathlib import Path

from disentangle.common.storage import atomic_write
from disentangle.run.commands import COMMANDS
from disentangle.run.job import Job, labels


def folder_of(job: Job, identity: str) -> Path:
    """Where several runs share COMMAND.dir, each has a folder in it, which its identity keeps apart."""
    folder = Path(job.config.value(f"{job.command}.dir")).expanduser()
    if not (job.is_swept or COMMANDS[job.command].reads_words):
        return folder
    label = re.sub(r"[^ =]*/", "", labels([job])[0]).removeprefix(f"{job.command}-")
    return folder / "-".join([re.sub(r"[^\w.-]", "_", label)[:150], identity[:6]])


def deliver(job: Job, identity: str, files: Mapping[str, bytes]) -> None:
    for name in files.keys() & set(COMMANDS[job.command].files):
        with atomic_write(folder_of(job, identity) / name) as out:
            out.write(files[name])
