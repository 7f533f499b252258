"""The weightings under the names that configs and stored runs use. They are defined in `method.weights`."""

from disentangle.method.weights import Centred, Huber, MinMax, Unweighted

__all__ = ["Centred", "Huber", "MinMax", "Unweighted"]
