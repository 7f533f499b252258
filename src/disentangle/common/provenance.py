"""The versions of the program that made a result."""

import json
import platform
import subprocess
from functools import cache
from importlib import metadata

from disentangle.common.resources import CHECKOUT

_LIBRARIES = (
    "disentangle torch transformers sentence-transformers tokenizers numpy scikit-learn mlflow hydra-core"
)


@cache
def versions() -> dict[str, str]:
    return {name: metadata.version(name) for name in _LIBRARIES.split()} | {
        "python": platform.python_version()
    }


@cache
def git_commit() -> str:
    if CHECKOUT is None:
        origin = json.loads(metadata.distribution("disentangle").read_text("direct_url.json") or "{}")
        return str(origin.get("vcs_info", {}).get("commit_id", "unknown"))
    command = "git --no-optional-locks describe --always --dirty --abbrev=40 --exclude=*".split()
    try:
        return subprocess.check_output(command, cwd=CHECKOUT, text=True, stderr=subprocess.DEVNULL).strip()
    except (OSError, subprocess.CalledProcessError):
        return "unknown"
