"""Removal inside a model: agreeing words are tied, and the nouns' gender is taken out on the way up."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, NoReturn

import numpy as np

from disentangle.common.errors import DisentangleError
from disentangle.common.linalg import EPSILON, orthonormal
from disentangle.estimators.base import Sample, require
from disentangle.estimators.ties import Ties


@dataclass(frozen=True, eq=False)
class ScrubEraser:
    """At each layer from 0 up, every token's state x becomes x − ((x − centre) @ readout) @ basis.T."""

    kind: ClassVar[str] = "scrub"
    format_version: ClassVar[int] = 2
    bases: np.ndarray  # (layers, dim, rank), each orthonormal
    readouts: np.ndarray  # the same shape; zero at a layer that is left alone
    centres: np.ndarray  # (layers, dim)
    axis: np.ndarray  # (dim,) the edited model's own semantic axis
    ties: Ties

    @property
    def basis(self) -> np.ndarray:
        return np.asarray(self.bases[-1])

    @property
    def rank(self) -> int:
        return int(self.bases.shape[2])

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256(b"".join(array.tobytes() for array in self.arrays().values())).hexdigest()[:20]

    def edit(self, layer: int, x: Any) -> Any:
        if not self.readouts[layer].any():
            return x
        return edit_states(x, self.bases[layer], self.readouts[layer], self.centres[layer])

    def __call__(self, x: Any, scale: Any = 1) -> NoReturn:
        raise DisentangleError(
            "A scrub edits the model's layers, so it cannot be applied to finished vectors. "
            "Use Encoder(direction.model, direction=direction), or direction.attach(model)."
        )

    on_states = __call__

    def pull_back(self, semantic_axis: np.ndarray) -> np.ndarray:
        return self.axis

    clean_axis = pull_back

    def arrays(self) -> dict[str, np.ndarray]:
        own = {name: getattr(self, name) for name in ("bases", "readouts", "centres", "axis")}
        return own | {f"tie_{name}": getattr(self.ties, name) for name in Ties.__dataclass_fields__}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray]) -> "ScrubEraser":
        ties = Ties(*(arrays[f"tie_{name}"] for name in Ties.__dataclass_fields__))
        return cls(arrays["bases"], arrays["readouts"], arrays["centres"], arrays["axis"], ties)


def edit_states(x: Any, basis: np.ndarray, readout: np.ndarray, centre: np.ndarray) -> Any:
    """For a tensor, in float32 whatever its type."""
    wide = x.float()
    amounts = wide @ wide.new_tensor(readout) - wide.new_tensor(centre @ readout)
    return (wide - amounts @ wide.new_tensor(basis.T)).to(x.dtype)


@dataclass(frozen=True)
class Scrub:
    """The settings of a scrub. It is fitted on a model's states, so only a run can fit it."""

    tie: bool = True
    directions: str = "fitted"  # or, as controls, random or none
    keep_semantic: float = 1.0  # how much of the definitional pairs' difference passes unedited
    layers: list[int] | None = None  # None for every fourth, and the last

    def __post_init__(self) -> None:
        require(
            "keep_semantic",
            float(self.keep_semantic) if isinstance(self.keep_semantic, bool) else self.keep_semantic,
            0,
            1,
        )
        if not isinstance(self.tie, bool):
            raise DisentangleError(f"tie={self.tie!r}: use true or false.")
        if self.directions not in ("fitted", "random", "none"):
            raise DisentangleError(f"directions={self.directions!r}: use fitted, random or none.")
        if self.layers is not None and not (isinstance(self.layers, list) and self.layers):
            raise DisentangleError(f"layers={self.layers!r}: use a list such as [0,1,2], or null.")
        for layer in self.layers or ():
            require("layers", layer, 0, whole=True)

    def edited_layers(self, last: int) -> list[int]:
        """Editing every layer hides little more gender, and costs more meaning."""
        return self.layers or [*range(0, last, 4), last]

    def differences(self, nouns: Sample) -> np.ndarray:
        return nouns.differences()

    def reader(self, nouns: Sample, columns: np.ndarray) -> np.ndarray:
        """What reads these directions off a state."""
        return columns

    def fit_layer(self, layer: int, nouns: Sample, semantic: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """A layer's basis and readout. `semantic` is the definitional pairs' mean difference there.

        The readout is blind to that difference, so the nouns' classes meet while abogado and abogada keep
        their distance.
        """
        columns = self.differences(nouns)
        if self.directions == "random":
            columns = np.random.default_rng(layer).standard_normal(columns.shape)
        if (basis := orthonormal(columns)).shape != columns.shape:
            raise DisentangleError(
                f"At layer {layer} the classes have the same mean, so there is no direction."
            )
        if self.directions == "none":
            return basis, np.zeros_like(basis)
        readout, blind = self.reader(nouns, basis), self.reader(nouns, semantic)
        readout = readout - self.keep_semantic * np.outer(blind, semantic @ readout) / max(
            semantic @ blind, EPSILON
        )
        return basis, readout @ np.linalg.pinv(basis.T @ readout)
