"""Separate grammatical from social gender in contextual embeddings. docs/python.md is the guide."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from disentangle.api import RunResult, audit, fit, repair, retrieval, stereotypes
    from disentangle.data.lexicon.shipped import load_nouns
    from disentangle.direction import Direction
    from disentangle.encoder import Encoder
    from disentangle.estimators import INLP, LDA, LEACE, SVM, AffineEraser, Centroid, Random, Subspace
    from disentangle.evaluations.base import Evaluation, Metric, Scores, ScoreTable, Trial
    from disentangle.method.errors import DisentangleError
    from disentangle.method.protocol import CrossValidation, cross_validate, score
    from disentangle.search.blinding.blinder import Blinder
    from disentangle.weighting import Centred, Huber, MinMax, Unweighted

__all__ = [
    "INLP", "LDA", "LEACE", "SVM", "AffineEraser", "Blinder", "Centred", "Centroid", "CrossValidation",
    "Direction", "DisentangleError", "Encoder", "Evaluation", "Huber", "Metric", "MinMax", "Random",
    "RunResult", "ScoreTable", "Scores", "Subspace", "Trial", "Unweighted", "audit", "cross_validate", "fit",
    "load_nouns", "repair", "retrieval", "score", "stereotypes",
]  # fmt: skip
# From the lightest to the heaviest, so that the method on arrays imports nothing of the application.
_HOMES = (
    "method.errors", "weighting", "estimators", "method.protocol", "data.lexicon.shipped",
    "search.blinding.blinder", "direction", "encoder", "evaluations.base", "api",
)  # fmt: skip


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `disentangle --help` answers at once.
    if name not in __all__:
        raise AttributeError(f"module 'disentangle' has no attribute {name!r}")
    homes = (import_module(f"disentangle.{home}") for home in _HOMES)
    return next(getattr(home, name) for home in homes if hasattr(home, name))
