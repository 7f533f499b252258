"""Checking the arrays that a caller gives."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from disentangle.method.errors import DisentangleError
from disentangle.method.linalg import unit

_MASCULINE, _FEMININE = {"m", "masc", "masculine"}, {"f", "fem", "feminine"}


def unit_rows(name: str, values: ArrayLike, *shape: int | str) -> np.ndarray:
    """In `shape`, a text stands for any size."""
    wanted = f"({', '.join(map(str, shape))})"
    try:
        array = np.asarray(values, np.float64)
    except (TypeError, ValueError) as error:
        raise DisentangleError(f"{name} is no array of numbers. Give one of the shape {wanted}.") from error
    sizes = zip(shape, array.shape, strict=False)
    if array.ndim != len(shape) or not array.size or any(isinstance(a, int) and a != b for a, b in sizes):
        raise DisentangleError(f"{name} has the shape {array.shape}. Give the shape {wanted}.")
    if len(bad := np.argwhere(~np.isfinite(array).all(axis=-1) | ~array.any(axis=-1))):
        raise DisentangleError(f"{name}, row {bad[0, 0]} has NaN or infinity, or is all zero. Drop it.")
    return unit(array)


def classes(genders: ArrayLike, nouns: int, least: int) -> tuple[np.ndarray, list[Any]]:
    """The labels, and the two that the gap lies between: masculine and feminine, or else 1 and 0."""
    labels = np.asarray(genders)
    if labels.shape != (nouns,) or any(label is None or label != label for label in labels.tolist()):
        raise DisentangleError(f"genders needs {nouns} labels, one for each noun, and none may be missing.")
    names, counts = np.unique(labels, return_counts=True)
    named = [name for side in (_MASCULINE, _FEMININE) for name in names if str(name).lower() in side]
    if len(named) > 2 or (len(named) < 2 and len(names) != 2):
        raise DisentangleError(
            f"genders holds {', '.join(map(str, names[:6]))}. Give two classes, or name two of them "
            "masculine and feminine."
        )
    if counts.min() < least:
        raise DisentangleError(
            f"genders has {counts.min()} of {names[counts.argmin()]}, and needs {least}. Add nouns, or use "
            "fewer folds."
        )
    return labels, named if len(named) == 2 else list(names[::-1])
