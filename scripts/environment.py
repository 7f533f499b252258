"""Sets up .venv with the locked dependencies, on whatever Python the machine has."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = ROOT / "requirements.lock"
SUPPORTED = ((3, 11), (3, 12), (3, 13))


def _base_python() -> str:
    if sys.version_info[:2] in SUPPORTED:
        return sys.executable
    for major, minor in SUPPORTED:
        if found := shutil.which(f"python{major}.{minor}"):
            return found
    sys.exit(
        "Error: disentangle needs Python 3.11, 3.12 or 3.13. Install one, and run the same command again."
    )


def set_up() -> None:
    stamp = VENV / "installed.sha256"
    wanted = hashlib.sha256(
        bytes(ROOT) + LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    ).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing the locked dependencies into {VENV}. This takes a few minutes, once.", file=sys.stderr)
    # Python compiles what it imports anyway, which is a small part of what is installed.
    compiling = [] if sys.dont_write_bytecode else ["--no-compile"]
    try:
        if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
            subprocess.run([_base_python(), "-m", "venv", str(VENV)], check=True, stdout=sys.stderr)
        install = [str(PYTHON), "-m", "pip", "install", "-qq", *compiling, "-c", LOCK.name, "-e", ".[dev]"]
        subprocess.run(install, check=True, cwd=ROOT, stdout=sys.stderr)
    except subprocess.CalledProcessError:
        sys.exit("Error: set-up failed, for the reason above. Mend that, and run the same command again.")
    except KeyboardInterrupt:
        sys.exit("\nStopped. The same command finishes the set-up.")
    stamp.write_text(wanted)


def run_in_venv(arguments: list[str]) -> NoReturn:
    if os.environ.get("DISENTANGLE_IN_VENV") == str(os.getpid()):
        sys.exit(f"Error: {VENV} is damaged. Delete it, and run the same command again.")
    set_up()
    if os.name == "nt":  # there exec returns to the prompt at once
        sys.exit(subprocess.call([str(PYTHON), *arguments]))
    os.execve(PYTHON, [str(PYTHON), *arguments], {**os.environ, "DISENTANGLE_IN_VENV": str(os.getpid())})


if __name__ == "__main__":
    set_up()
