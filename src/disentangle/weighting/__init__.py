"""The weightings, under the names that configs and stored runs give as `_target_`."""

from disentangle.estimators.weighting import Huber, MinMax, Unweighted

__all__ = ["Huber", "MinMax", "Unweighted"]
