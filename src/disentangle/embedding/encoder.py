"""Word vectors from Python."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np

from disentangle.common.errors import DisentangleError
from disentangle.common.resources import default_cache
from disentangle.contexts.occurrence import locate
from disentangle.embedding.extractor import LoadedModel
from disentangle.embedding.settings import ComputeSettings, ModelSettings
from disentangle.embedding.spec import resolve
from disentangle.embedding.tokens import require_readable


class Encoder:
    """One layer of a frozen model, named as in the `model` group, by hub id or by folder.

    With a `Direction`, the vectors come with it removed. The layer is then by default the direction's.
    """

    def __init__(
        self,
        model: str | os.PathLike[str] = "mbert",
        layer: int | None = None,
        *,
        revision: str | None = None,
        device: str = "auto",
        trust_remote_code: bool = False,
        direction: Any = None,
    ) -> None:
        settings = ModelSettings(os.fspath(model), revision=revision, trust_remote_code=trust_remote_code)
        self._spec = resolve(settings, default_cache())
        self._compute, self._loaded, self._direction = ComputeSettings(device), LoadedModel(), direction
        if layer is None:
            layer = -1 if direction is None else direction.layer
        self.model, self.layer = self._spec.name, self._spec.layer(layer)
        if direction is not None:
            direction._require_fitted_on(self._spec, self.layer)

    def embed(self, sentences: Sequence[str], targets: Sequence[str | tuple[int, int]]) -> np.ndarray:
        """(n, dim) rows, of unit length before any removal. A target is a word of its sentence, or a span."""
        if isinstance(sentences, str) or isinstance(targets, str) or len(sentences) != len(targets):
            raise DisentangleError(
                'sentences and targets must be lists of one length, as in embed(["La mesa."], ["mesa"]).'
            )
        occurrences = [locate(sentence, target) for sentence, target in zip(sentences, targets, strict=True)]
        vectors, subwords = self._loaded.engine(self._spec, self._compute).encode(occurrences, [self.layer])
        require_readable(occurrences, subwords, self.model)
        return vectors[self.layer] if self._direction is None else self._direction.remove(vectors[self.layer])
