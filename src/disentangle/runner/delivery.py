"""The folder in which a command leaves its page and tables."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from disentangle.common.folders import withdraw, write_folder
from disentangle.runner.command import command_named
from disentangle.runner.compose import setting_despite_faults
from disentangle.runner.config import defaults
from disentangle.runner.job import Job
from disentangle.runner.names import labels
from disentangle.runner.registry import COMMANDS

_OF_ONE_RUN = "*-" + "[0-9a-f]" * 6


def folder_of(job: Job, identity: str) -> Path:
    """Where several runs have one COMMAND.dir, each has a folder in it, which its identity keeps apart."""
    folder = Path(job.config.value(f"{job.command}.dir")).expanduser()
    if not (job.is_swept or job.definition.reads_words):
        return folder
    label = re.sub(r"[^ =]*/", "", labels([job], with_files=True)[0]).removeprefix(f"{job.command}-")
    return folder / "-".join([re.sub(r"[^\w.-]", "_", label)[:150], identity[:6]])


def withdraw_results(command: str, folder: str, settings: Iterable[object]) -> None:
    """Before a run, so that nobody takes the last one's answer for that of a run that failed.

    A file that one of the `settings` names stays.
    """
    path = Path(folder).expanduser()
    inputs = {
        Path(value).expanduser().resolve()
        for value in settings
        if isinstance(value, str) and len(value) < 256
    }
    for place in (path, *(path.glob(_OF_ONE_RUN) if command_named(command).gate_key else ())):
        withdraw(place, inputs)


def withdraw_at_once(
    command: str, overrides: Sequence[str], folders: Sequence[Path], name: str = "config"
) -> None:
    """The same before the config is composed, since a typing error must not leave an old answer either."""
    given = {word.lstrip("+").partition("=")[0]: word.partition("=")[2].strip("'\"") for word in overrides}
    if command not in COMMANDS or not (definition := command_named(command)).files:
        return
    if given.get("dry_run", "").lower() == "true" and definition.gate_key not in given:
        return
    key = f"{command}.dir"
    folder = given.get(key) or setting_despite_faults(key, overrides, folders, name) or defaults()[key]
    for place in {str(folder), *str(folder).split(",")}:
        withdraw_results(command, place, given.values())


def deliver(job: Job, identity: str, files: Mapping[str, bytes]) -> None:
    if names := job.definition.files:
        write_folder(
            folder_of(job, identity), {name: files[name] for name in names if name in files}, names[:2]
        )
