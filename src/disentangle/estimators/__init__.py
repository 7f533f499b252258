"""The estimators under the names that configs and stored runs use. They are defined in `method`."""

from disentangle.method.eraser import AffineEraser
from disentangle.method.estimators import LDA, SVM, Centroid
from disentangle.method.later_estimators import INLP, LEACE, Random
from disentangle.method.subspace import Subspace

__all__ = ["INLP", "LDA", "LEACE", "SVM", "AffineEraser", "Centroid", "Random", "Subspace"]
