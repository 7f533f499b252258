"""Separate grammatical from social gender in contextual embeddings. docs/python.md is the guide."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from disentangle.api import RunResult, audit, fit, repair, retrieval, stereotypes
    from disentangle.common.errors import DisentangleError
    from disentangle.direction import Direction
    from disentangle.encoder import Encoder
    from disentangle.evaluation.base import Evaluation, Metric, Scores, ScoreTable, Trial
    from disentangle.lexicon.shipped import load_nouns

__all__ = [
    "Direction", "DisentangleError", "Encoder", "Evaluation", "Metric", "RunResult", "ScoreTable", "Scores",
    "Trial", "audit", "fit", "load_nouns", "repair", "retrieval",
    "stereotypes",
]  # fmt: skip
_HOMES = ("common.errors", "lexicon.shipped", "direction", "encoder", "evaluation.base", "api")


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `disentangle --help` answers at once.
    if name not in __all__:
        raise AttributeError(f"module 'disentangle' has no attribute {name!r}")
    homes = (import_module(f"disentangle.{home}") for home in _HOMES)
    return next(getattr(home, name) for home in homes if hasattr(home, name))
