"""A fitted removal of grammatical gender, as users store and apply it."""

import io
import math
import os
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from numbers import Real
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from disentangle.common.errors import DisentangleError, first_line, require_type
from disentangle.common.resources import default_cache
from disentangle.common.storage import as_path, atomic_write, read_arrays
from disentangle.edits.base import Attachment, Edit
from disentangle.edits.projection import Projection, steering
from disentangle.edits.scrub import ScrubEdit
from disentangle.method.eraser import AffineEraser
from disentangle.method.fitting import eraser_of
from disentangle.method.linalg import unit
from disentangle.models.loading.resolving import full_name, model_name, resolve
from disentangle.models.loading.spec import ModelSpec
from disentangle.settings import ModelSettings, Pooling

FORMAT_VERSION = 3  # for a direction with no semantic axis. The others have their edit's


@dataclass(eq=False, repr=False)
class Direction:
    """A fitted edit. Get one from `fit`, `load`, `from_run` or `from_estimator`.

    `model`, `revision`, `layer`, `pooling` and `language` say what it was fitted on.
    """

    _edit: Edit
    semantic_axis: Any
    """A unit vector that points towards masculine. It is None for a treebank run that had no pairs."""
    model: str
    revision: str
    layer: int
    language: str
    _fold_edits: Sequence[Edit] = ()
    pooling: Pooling = "mean"
    _gap: np.ndarray | None = None

    @property
    def folds(self) -> list["Direction"]:
        """The direction of each fold's training nouns."""
        return [replace(self, _edit=edit, _fold_edits=()) for edit in self._fold_edits]

    @property
    def kind(self) -> str:
        """Either `affine`, a map on finished vectors, or `scrub`, an edit inside the model."""
        return self._edit.kind

    @property
    def basis(self) -> np.ndarray:
        """(dim, rank), orthonormal: what is removed at `layer`."""
        return self._edit.basis

    @property
    def rank(self) -> int:
        """How many dimensions are removed."""
        return int(self.basis.shape[1])

    @property
    def dim(self) -> int:
        """The size of the model's vectors."""
        return len(self.basis)

    @property
    def eraser_(self) -> AffineEraser:
        self._edit.remove(np.ones(self.dim))  # a scrub is no map on vectors, and says so
        return self._edit.map

    @property
    def clean_axis(self) -> Any:
        """The semantic axis with grammar taken out."""
        return None if self.semantic_axis is None else self._edit.clean_axis(self.semantic_axis)

    def __repr__(self) -> str:
        fields = (f"{name}={getattr(self, name)!r}" for name in ("model", "layer", "language", "rank"))
        return f"Direction({', '.join(fields)})"

    def remove(self, x: Any) -> Any:
        """Apply the map along the last axis of a NumPy array or a torch tensor, without renormalising.

        The offset was fitted on unit vectors, so it is scaled by each row's length.
        """
        x = x if hasattr(x, "new_tensor") else np.asarray(x)
        if x.ndim == 0 or x.shape[-1] != self.dim:
            raise DisentangleError(
                f"These vectors have the shape {tuple(x.shape)}, but the direction has {self.dim} "
                f"dimensions. Use vectors from {self.model}, layer {self.layer}."
            )
        return self._edit.remove(x)

    def attach(self, model: Any) -> Attachment:
        """Make a `transformers` model or a `SentenceTransformer` remove the direction where it was fitted.

        It is tried on a short input first, and a model that it cannot edit is refused and left as it is.
        Returns a handle: call its `remove()`, or use it in a `with` statement, to detach.
        """
        return self._attached(self._edit, model)

    def steer(self, model: Any, strength: float) -> Attachment:
        """Make a model add the direction to every token at its layer, and return a handle as `attach` does.

        A strength of 1 is the distance between the two classes' mean nouns. A positive one points to the
        first class, which is usually the masculine.
        """
        if not isinstance(strength, Real) or not math.isfinite(strength):
            raise DisentangleError(f"strength is {strength!r:.80}. Give a number, such as 1 or -2.")
        if self._gap is None:
            raise DisentangleError(
                "This direction does not hold the distance between the classes, which is the unit of "
                "strength. Take one from fit(), or repeat its run with force=true."
            )
        return self._attached(steering(float(strength) * self._edit.step(self._gap), self._edit.layer), model)

    def _attached(self, edit: Edit, model: Any) -> Attachment:
        if not (hasattr(model, "base_model") or hasattr(type(model), "transformers_model")):
            raise DisentangleError(f"Cannot attach to {model!r:.80}. Load the model first, and give that.")
        return edit.attach(model, self.pooling)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a `direction.npz`."""
        with atomic_write(as_path(path, "path")) as file:
            file.write(self._to_bytes())

    def _to_bytes(self) -> bytes:
        arrays: dict[str, Any] = {
            "format_version": FORMAT_VERSION if self.semantic_axis is None else self._edit.format_version,
            "kind": self._edit.kind,
            "model": self.model,
            "revision": self.revision,
            "layer": self.layer,
            "language": self.language,
            "pooling": self.pooling,
            "semantic_axis": self.semantic_axis,
            "folds": len(self.folds),
            "gap": self._gap,
        }
        for prefix, direction in [("", self), *((f"fold{n}_", fold) for n, fold in enumerate(self.folds, 1))]:
            parts = direction._edit.arrays()
            # The folds of a scrub share its ties.
            arrays |= {prefix + n: a for n, a in parts.items() if not (prefix and n.startswith("tie_"))}
            arrays[prefix + "clean_axis"] = direction.clean_axis
        out = io.BytesIO()
        np.savez(out, **{name: array for name, array in arrays.items() if array is not None})
        return out.getvalue()

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Direction":
        """Read a `direction.npz`."""
        return cls._read(as_path(path, "path"), path)

    @classmethod
    def _read(cls, file: Path | io.BytesIO, path: object) -> "Direction":
        try:
            stored = read_arrays(file)
            if (version := int(stored["format_version"])) > FORMAT_VERSION:
                raise DisentangleError(
                    f"{path} has format version {version}. Upgrade disentangle to open it."
                )
            layer, edits = int(stored["layer"]), list[Edit]()
            for prefix in ("", *(f"fold{n}_" for n in range(1, int(stored["folds"]) + 1))):
                arrays = stored | {
                    n.removeprefix(prefix): a for n, a in stored.items() if n.startswith(prefix)
                }
                if stored.get("kind") == ScrubEdit.kind:
                    edits.append(ScrubEdit.from_arrays(arrays))
                else:
                    edits.append(
                        Projection(AffineEraser(arrays["basis"], arrays["readout"], arrays["offset"]), layer)
                    )
            model, revision, language = (str(stored[key]) for key in ("model", "revision", "language"))
            pooling: Any = str(stored.get("pooling", "mean"))
            return cls(
                edits[0],
                stored["semantic_axis"] if version < 3 else None,
                model,
                revision,
                layer,
                language,
                edits[1:],
                pooling,
                stored.get("gap"),
            )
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
        spec = resolve(ModelSettings(model_name(model), pooling=pooling), default_cache())
        axis = np.asarray(semantic_axis, np.float64)
        if axis.shape != (spec.dim,) or not np.isfinite(axis).all() or not axis.any():
            raise DisentangleError(
                f"semantic_axis has the shape {axis.shape}. Give {spec.dim} finite numbers, not all zero, as "
                f"{spec.name} has that many dimensions."
            )
        edit = Projection(eraser_of(fitted, spec.dim), spec.layer(layer))
        return cls(edit, unit(axis), spec.name, spec.revision, edit.layer, language, (), pooling)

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

        require_type("run_id", run_id, str, "a run's id. A result has one only with track=True")
        return cls._read(io.BytesIO(Store(tracking_uri).read(run_id, "direction.npz")), f"Run {run_id}")
