"""The one error that users see, and the check of a numeric parameter."""

from math import inf
from numbers import Integral, Real
from typing import Any


class DisentangleError(ValueError):
    """Bad input or an unusable resource. The message names it and the remedy."""


def require(name: str, value: Any, least: float, most: float = inf, whole: bool = False) -> None:
    is_number = isinstance(value, Integral if whole else Real) and not isinstance(value, bool)
    if not (is_number and least <= value <= most):
        bounds = f"from {least} to {most}" if most < inf else f"of {least} or more"
        raise DisentangleError(f"{name}={value!r}: use a {'whole ' if whole else ''}number {bounds}.")
