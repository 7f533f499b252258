"""A fitted removal of grammatical gender, as users store and apply it."""

import io
import os
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from disentangle.common.errors import DisentangleError, first_line
from disentangle.common.linalg import unit
from disentangle.common.resources import default_cache
from disentangle.common.storage import atomic_write, read_arrays
from disentangle.embedding.settings import ModelSettings, Pooling
from disentangle.embedding.spec import ModelSpec, full_name, resolve
from disentangle.estimators.contract import KINDS, Eraser, eraser_of
from disentangle.estimators.eraser import AffineEraser
from disentangle.estimators.scrub import ScrubEraser

FORMAT_VERSION = 2


class Direction:
    """Get one from `fit`, `load`, `from_run` or `from_estimator`. Its fields say what it was fitted on."""

    def __init__(
        self,
        eraser: Eraser,
        semantic_axis: np.ndarray,
        model: str,
        revision: str,
        layer: int,
        language: str,
        folds: Sequence[Eraser] = (),
        pooling: str = "mean",
    ) -> None:
        self._eraser = eraser
        self.semantic_axis = semantic_axis
        self.model, self.revision, self.layer, self.language = model, revision, layer, language
        self.pooling = pooling
        self.folds = [
            Direction(fold, semantic_axis, model, revision, layer, language, (), pooling) for fold in folds
        ]

    @property
    def kind(self) -> str:
        """Either affine, a map on finished vectors, or scrub, an edit inside the model."""
        return self._eraser.kind

    @property
    def _scrub(self) -> ScrubEraser | None:
        return self._eraser if isinstance(self._eraser, ScrubEraser) else None

    @property
    def basis(self) -> np.ndarray:
        """(dim, rank), orthonormal: what is removed. For a scrub, at its last layer."""
        return self._eraser.basis

    @property
    def rank(self) -> int:
        return self._eraser.rank

    @property
    def dim(self) -> int:
        return len(self.basis)

    @property
    def clean_axis(self) -> np.ndarray:
        """The semantic axis with grammar taken out. It points towards masculine."""
        return unit(self._eraser.pull_back(self.semantic_axis))

    def __repr__(self) -> str:
        fields = (f"{name}={getattr(self, name)!r}" for name in ("model", "layer", "language", "rank"))
        return f"Direction({', '.join(fields)})"

    def remove(self, x: Any) -> Any:
        """Apply the map along the last axis of a NumPy array or a torch tensor, without renormalising.

        The offset was fitted on unit vectors, so it is scaled by each row's length.
        """
        if self._scrub:
            self._scrub(x)
        is_tensor = hasattr(x, "new_tensor")
        x = x if is_tensor else np.asarray(x)
        if x.ndim == 0 or x.shape[-1] != self.dim:
            raise DisentangleError(
                f"These vectors have the shape {tuple(x.shape)}, but the direction "
                f"has {self.dim} dimensions. "
                f"Use vectors from {self.model}, layer {self.layer}."
            )
        if not is_tensor:
            wide = x.astype(np.float64)
            result = self._eraser(wide, np.linalg.norm(wide, axis=-1, keepdims=True))
            return result.astype(x.dtype if x.dtype.kind == "f" else np.float64)
        return self._eraser.on_states(x)

    def attach(self, model: Any) -> Any:
        """Make a `transformers` model or a `SentenceTransformer` remove the direction where it was fitted.

        Returns a handle: call its `remove()`, or use it in a `with` statement, to detach.
        """
        from disentangle.embedding.attaching import attach

        return attach(self._eraser, model, self.layer, self.pooling, self.model)

    def save(self, path: str | os.PathLike[str]) -> None:
        with atomic_write(Path(path)) as file:
            file.write(self._to_bytes())

    def _to_bytes(self) -> bytes:
        arrays: dict[str, Any] = {
            "format_version": self._eraser.format_version,
            "kind": self._eraser.kind,
            "model": self.model,
            "revision": self.revision,
            "layer": self.layer,
            "language": self.language,
            "pooling": self.pooling,
            "semantic_axis": self.semantic_axis,
            "folds": len(self.folds),
        }
        for prefix, direction in [("", self), *((f"fold{n}_", fold) for n, fold in enumerate(self.folds, 1))]:
            parts = direction._eraser.arrays()
            # The folds of a scrub share its ties.
            arrays |= {prefix + n: a for n, a in parts.items() if not (prefix and n.startswith("tie_"))}
            arrays[prefix + "clean_axis"] = direction.clean_axis
        out = io.BytesIO()
        np.savez(out, **arrays)
        return out.getvalue()

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Direction":
        return cls._read(Path(path), path)

    @classmethod
    def _from_bytes(cls, content: bytes, origin: str) -> "Direction":
        return cls._read(io.BytesIO(content), origin)

    @classmethod
    def _read(cls, file: Path | io.BytesIO, path: object) -> "Direction":
        try:
            stored = read_arrays(file)
            if (version := int(stored["format_version"])) > FORMAT_VERSION:
                raise DisentangleError(
                    f"{path} has format version {version}. Upgrade disentangle to open it."
                )
            prefixes = ["", *(f"fold{n}_" for n in range(1, int(stored["folds"]) + 1))]
            kind = KINDS[str(stored.get("kind", AffineEraser.kind))]
            ties = {name: array for name, array in stored.items() if name.startswith("tie_")}
            whole, *folds = (
                kind.from_arrays(
                    ties | {n.removeprefix(prefix): a for n, a in stored.items() if n.startswith(prefix)}
                )
                for prefix in prefixes
            )
            model, revision, language = (str(stored[key]) for key in ("model", "revision", "language"))
            layer, pooling = int(stored["layer"]), str(stored.get("pooling", "mean"))
            return cls(whole, stored["semantic_axis"], model, revision, layer, language, folds, pooling)
        except DisentangleError:
            raise
        except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile) as error:
            raise DisentangleError(
                f"{path} is not a readable direction file ({first_line(error)}). "
                "Take direction.npz from a run."
            ) from error

    @classmethod
    def from_estimator(
        cls,
        fitted: Any,
        *,
        model: str | os.PathLike[str],
        layer: int = -1,
        language: str,
        semantic_axis: ArrayLike,
        pooling: Pooling = "mean",
    ) -> "Direction":
        """The removal of an estimator that you fitted on this model's vectors."""
        spec = resolve(ModelSettings(os.fspath(model), pooling=pooling), default_cache())
        axis = np.asarray(semantic_axis, np.float64)
        if axis.shape != (spec.dim,) or not np.isfinite(axis).all() or not axis.any():
            raise DisentangleError(
                f"semantic_axis has the shape {axis.shape}. Give {spec.dim} finite numbers, not all zero, as "
                f"{spec.name} has that many dimensions."
            )
        return cls(
            eraser_of(fitted, spec.dim),
            unit(axis),
            spec.name,
            spec.revision,
            spec.layer(layer),
            language,
            (),
            pooling,
        )

    def _require_fitted_on(self, spec: ModelSpec, layer: int) -> None:
        if spec.pooling != self.pooling:
            raise DisentangleError(
                f"This direction was fitted with pooling={self.pooling!r}, and not {spec.pooling!r}. "
                "Leave pooling out, or fit another with model.pooling."
            )
        if spec.name == full_name(self.model) and self.revision not in (spec.revision, "precomputed"):
            raise DisentangleError(
                f"This direction was fitted on revision {self.revision} of {self.model}, whose files are now "
                f"those of {spec.revision}. Use that revision, or fit the direction again."
            )
        is_same = spec.revision == self.revision or spec.name == full_name(self.model)
        if not is_same or spec.dim != self.dim or layer != spec.layer(self.layer):
            raise DisentangleError(
                f"This direction was fitted on layer {self.layer} of {self.model}, and not on layer {layer} "
                f"of {spec.name}. Use Encoder(direction.model, direction=direction)."
            )

    @classmethod
    def from_run(cls, run_id: str, tracking_uri: str | None = None) -> "Direction":
        """The direction of an MLflow run, in the store that the command line would use from here."""
        from disentangle.tracking.store import Store

        return cls._from_bytes(Store(tracking_uri).read(run_id, "direction.npz"), f"Run {run_id}")
