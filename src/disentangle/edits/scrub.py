"""An edit inside a model: agreeing words are tied, and the nouns' gender is taken out on the way up."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NoReturn, Self

import numpy as np

from disentangle.common.errors import DisentangleError
from disentangle.edits.base import Attachment, Edit
from disentangle.method.eraser import AffineEraser
from disentangle.method.linalg import orthonormal, unit
from disentangle.models.forward.ties import Ties

_ARRAYS = ("bases", "readouts", "centres", "axis")


def edit_states(x: Any, basis: np.ndarray, readout: np.ndarray, centre: np.ndarray) -> Any:
    """x − ((x − centre) @ readout) @ basis.T for a tensor, in float32 whatever its type."""
    wide = x.float()
    amounts = wide @ wide.new_tensor(readout) - wide.new_tensor(centre @ readout)
    return (wide - amounts @ wide.new_tensor(basis.T)).to(x.dtype)


@dataclass(frozen=True, eq=False)
class ScrubEdit(Edit):
    kind = "scrub"
    format_version = 2
    bases: np.ndarray  # (layers, dim, rank) from layer 0 up, each orthonormal
    readouts: np.ndarray  # the same shape; zero at a layer that is left alone
    centres: np.ndarray  # (layers, dim)
    axis: np.ndarray  # (dim,) the edited model's own semantic axis
    ties: Ties

    @classmethod
    def of(
        cls, bases: np.ndarray, readouts: np.ndarray, centres: np.ndarray, axis: np.ndarray, ties: Ties
    ) -> Self:
        lowest = int(readouts.any(axis=(1, 2)).argmax())
        return cls(AffineEraser.none(len(axis)), lowest, bases, readouts, centres, axis, ties)

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray]) -> Self:
        ties = Ties(*(arrays[f"tie_{name}"] for name in Ties.__dataclass_fields__))
        return cls.of(ties=ties, **{name: arrays[name] for name in _ARRAYS})

    def arrays(self) -> dict[str, np.ndarray]:
        layers = {name: getattr(self, name) for name in _ARRAYS}
        return layers | {f"tie_{name}": getattr(self.ties, name) for name in Ties.__dataclass_fields__}

    @property
    def inner(self) -> Self:
        return self

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256(b"".join(array.tobytes() for array in self.arrays().values())).hexdigest()[:20]

    def edit_layer(self, layer: int, x: Any) -> Any:
        if not self.readouts[layer].any():
            return x
        return edit_states(x, self.bases[layer], self.readouts[layer], self.centres[layer])

    @property
    def basis(self) -> np.ndarray:
        return np.asarray(self.bases[-1])

    @property
    def lowest_basis(self) -> np.ndarray:
        return np.asarray(self.bases[self.layer])

    def clean_axis(self, semantic_axis: np.ndarray) -> np.ndarray:
        return self.axis

    def removed(self, lost: np.ndarray) -> np.ndarray:
        return unit(lost)[:, None]

    def remove(self, x: Any) -> NoReturn:
        raise DisentangleError(
            "A scrub edits the model's layers, so it cannot be applied to finished vectors. "
            "Use Encoder(direction.model, direction=direction), or direction.attach(model)."
        )

    def shift(self, states: Any, mean: Any = None) -> Any:
        return self.edit_layer(self.layer, states) - states  # it has its own mean noun

    def attach(self, model: Any, pooling: str) -> Attachment:
        from disentangle.edits.attaching import attach_inner  # it imports torch

        return attach_inner(self, model, self.layer, *self.centres.shape)

    def controls(self, seed: int) -> dict[str, Edit]:
        untied = replace(self, ties=Ties.none(self.ties.slots.shape[2]))
        random = np.array(list(map(orthonormal, np.random.default_rng(seed).normal(size=self.bases.shape))))
        return {
            "ties": replace(self, readouts=np.zeros_like(self.readouts)),
            "directions": untied,
            "random": replace(
                untied, bases=random, readouts=random * self.readouts.any(axis=(1, 2), keepdims=True)
            ),
        }
