"""Ways to estimate grammatical gender, as scikit-learn transformers that remove it."""

from disentangle.estimators.classifiers import INLP, SVM
from disentangle.estimators.control import Random
from disentangle.estimators.eraser import AffineEraser
from disentangle.estimators.moments import LDA, LEACE, Centroid
from disentangle.estimators.subspace import Subspace

__all__ = ["INLP", "LDA", "LEACE", "SVM", "AffineEraser", "Centroid", "Random", "Subspace"]
