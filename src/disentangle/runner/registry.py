"""The commands that make runs. Each is a folder of `commands`, which is imported only when it is needed."""

from importlib import import_module
from typing import Any

DEFAULT = "run"
COMMANDS = {
    DEFAULT: "fit, score and log one run, or with -m a sweep (the default)",
    "retrieval": "test whether a search ranks women lower",
    "repair": "save a search model that reads CVs blind to gender",
    "stereotypes": "test whether a language model finds stereotyped sentences likelier",
    "audit": "test a model for gender bias, before and after removing grammar",
}


def part(command: str, module: str) -> Any:
    """A command's `settings`, `command` or `report`."""
    return import_module(f"disentangle.commands.{command}.{module}")
