"""The settings of a scrub, and its fit at one layer."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field, NonNegativeInt, StrictBool
from pydantic.dataclasses import dataclass

from disentangle.common.errors import DisentangleError
from disentangle.method.estimator import Sample
from disentangle.method.linalg import EPSILON, orthonormal


@dataclass(frozen=True)
class Scrub:
    """The settings of a scrub. It is fitted on a model's states, so only a run can fit it."""

    tie: StrictBool = True
    directions: Literal["fitted", "random", "none"] = "fitted"  # the others are controls
    keep_semantic: Annotated[float, Field(ge=0, le=1)] = 1.0  # how much of the pairs' difference passes
    layers: Annotated[list[NonNegativeInt], Field(min_length=1)] | None = None

    def edited_layers(self, last: int) -> list[int]:
        """Editing every layer hides little more gender, and costs more meaning."""
        return self.layers or [*range(0, last, 4), last]

    def fit_layer(
        self, nouns: Sample, semantic: np.ndarray, seed: list[int]
    ) -> tuple[np.ndarray, np.ndarray]:
        """A layer's basis and readout. `semantic` is the definitional pairs' mean difference there.

        The readout is orthogonal to that difference, so abogado and abogada keep their distance.
        """
        columns = nouns.differences()
        if self.directions == "random":
            columns = np.random.default_rng(seed).standard_normal(columns.shape)
        if (basis := orthonormal(columns)).shape != columns.shape:
            raise DisentangleError("At one layer the classes have the same mean, so there is no direction.")
        if self.directions == "none":
            return basis, np.zeros_like(basis)
        along = np.outer(semantic, semantic @ basis) / max(semantic @ semantic, EPSILON)
        readout = basis - self.keep_semantic * along
        return basis, readout @ np.linalg.pinv(basis.T @ readout)
