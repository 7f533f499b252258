"""What the terminal shows: messages, tables and sizes."""

import io
import logging
import os
import shlex
import sys
from collections.abc import Sequence
from textwrap import fill

from tabulate import tabulate

warned: set[str] = set()  # each job of a sweep reads the same files, and would warn of them again


class Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno == logging.WARNING:
            if record.getMessage() in warned:
                return
            warned.add(record.getMessage())
        print("Warning: " * (record.levelno == logging.WARNING) + self.format(record), file=sys.stderr)


def set_up() -> None:
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    if isinstance(sys.stdout, io.TextIOWrapper):  # a legacy console must not crash on ±
        sys.stdout.reconfigure(errors="backslashreplace")


def program() -> str:
    """The command that starts this program, as the user would type it."""
    if sys.argv[0].endswith("main.py"):
        return f"python {shlex.quote(sys.argv[0])}"
    return "disentangle"


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """The first column is set flush left, and the rest flush right. With no rows there is no table."""
    alignment = ["left", *["right"] * (len(header) - 1)]
    return tabulate(rows, header, colalign=alignment, disable_numparse=True) if rows else ""


def wrapped(text: str) -> str:
    """Each line apart, so that a list stays one. A line that holds a command stays whole."""
    return "\n".join(
        line if "=" in line else fill(line, 110, subsequent_indent="  " * line.startswith("- "))
        for line in text.splitlines()
    )


def size(count: float) -> str:
    return f"{count / 1e9:.2f} GB" if count >= 1e9 else f"{count / 1e6:.1f} MB"


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def listing(items: Sequence[str], most: int = 10, separator: str = ", ") -> str:
    return separator.join(items[:most]) + (f" and {len(items) - most:,} more" if len(items) > most else "")
