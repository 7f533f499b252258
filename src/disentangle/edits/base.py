"""What every edit of a model offers to the evaluations and to users."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from disentangle.common.errors import DisentangleError
from disentangle.data.contexts.templates import Template
from disentangle.method.eraser import AffineEraser
from disentangle.method.linalg import unit
from disentangle.models.extractor import Extractor
from disentangle.models.forward.ties import InnerEdit


class Attachment(ExitStack):
    """An edit that is in force until `remove()`, or until the end of a `with` statement."""

    def remove(self) -> None:
        self.close()


@dataclass(frozen=True, eq=False)
class Edit:
    """An edit has two halves: `inner` acts inside the model, and `map` on its finished vectors.

    Either may change nothing, and in this class both do.
    """

    kind: ClassVar[str] = "none"
    format_version: ClassVar[int] = 1  # of direction.npz: the first that can hold it
    map: AffineEraser
    layer: int  # the lowest that it changes

    @property
    def inner(self) -> InnerEdit | None:
        return None

    @property
    def basis(self) -> np.ndarray:
        """(dim, rank), orthonormal: what it removes from the layer that is read."""
        return self.map.basis

    @property
    def lowest_basis(self) -> np.ndarray:
        """The same at `layer`, where gender is still whole."""
        return self.basis

    def word_vectors(self, model: Extractor, words: Sequence[str], frames: Sequence[Template]) -> np.ndarray:
        """The words' unit vectors, as edited."""
        return unit(self.map(model.edited(self.inner).word_vectors(words, frames)[0]))

    def clean_axis(self, semantic_axis: np.ndarray) -> np.ndarray:
        """What to read social gender with, from the vectors that `map` is given."""
        return self.map.clean_axis(semantic_axis)

    def removed(self, lost: np.ndarray) -> np.ndarray:
        """(dim, rank): the grammatical directions, given what the nouns' gap has lost inside the model."""
        return self.basis

    def remove(self, x: Any) -> Any:
        """Edit finished vectors or raw states, in an array or a tensor."""
        return self.map.at_any_length(x)

    def shift(self, states: Any, mean: Any = None) -> Any:
        """How it moves the states of `layer`; with `mean`, a unit noun, onto the plane through that."""
        if mean is None:
            return self.remove(states) - states
        centred = states - states.norm(dim=-1, keepdim=True) * mean
        return self.map(centred, 0) - centred

    def attach(self, model: Any, pooling: str) -> Attachment:
        """Make a user's own model give the edited vectors."""
        return Attachment()

    def step(self, gap: np.ndarray) -> np.ndarray:
        """What steering adds at strength 1: along what is removed, and as long as the classes' `gap`."""
        raise DisentangleError(
            f"A {self.kind} has no one direction to steer along. Fit an estimator such as centroid."
        )

    def controls(self, seed: int) -> dict[str, "Edit"]:
        """Random directions of the same rank, and any parts of the edit alone."""
        return {}

    def arrays(self) -> dict[str, np.ndarray]:
        return dict(vars(self.map))
