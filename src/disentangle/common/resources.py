"""Where the shipped configuration and data are, installed or in a checkout."""

from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parents[1]
_ROOT = _PACKAGE if (_PACKAGE / "conf").is_dir() else _PACKAGE.parents[1]

GROUPS = ("language", "model", "context", "weighting", "estimator")
DEFAULT_OPTIONS = {"language": "es", "model": "mbert"}  # as in conf/config.yaml
CONF = _ROOT / "conf"
SWEEPS = _ROOT / "sweeps"
LANGUAGES = _PACKAGE / "languages"
CHECKOUT = _ROOT if (_ROOT / ".git").exists() else None


def default_cache() -> Path:
    return platformdirs.user_cache_path("disentangle")
