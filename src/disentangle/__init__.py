"""Separate grammatical from social gender in contextual embeddings. docs/python.md is the guide."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from disentangle.api import audit, fit
    from disentangle.common.errors import DisentangleError
    from disentangle.direction import Direction
    from disentangle.embedding.encoder import Encoder
    from disentangle.lexicon.shipped import load_nouns

__all__ = ["Direction", "DisentangleError", "Encoder", "audit", "fit", "load_nouns"]

_HOMES = {
    "Direction": "direction",
    "DisentangleError": "common.errors",
    "Encoder": "embedding.encoder",
    "audit": "api",
    "fit": "api",
    "load_nouns": "lexicon.shipped",
}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `disentangle --help` answers at once.
    if name not in _HOMES:
        raise AttributeError(f"module 'disentangle' has no attribute {name!r}")
    return getattr(import_module(f"disentangle.{_HOMES[name]}"), name)
