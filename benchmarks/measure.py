"""The time and peak memory of a command in a process of its own. Linux only."""

import os
import subprocess
import sys
import time
from pathlib import Path

MAIN = Path(__file__).parents[1] / "main.py"


def command(*words: object) -> list[str]:
    return [sys.executable, str(MAIN), *map(str, words), "cache.dir=cache"]


def measure(arguments: list[str], folder: Path) -> tuple[float, float]:
    """Seconds and GB."""
    folder.mkdir(exist_ok=True)
    began = time.perf_counter()
    with (folder / "output.txt").open("w") as output:
        process = subprocess.Popen(arguments, cwd=folder, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit((folder / "output.txt").read_text()[-2000:])
    return time.perf_counter() - began, usage.ru_maxrss / 1e6
