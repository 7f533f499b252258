"""Word vectors from Python."""

import os
import re
import warnings
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from disentangle.common.errors import DisentangleError, require_type
from disentangle.common.resources import default_cache
from disentangle.data.contexts.occurrence import Occurrence, locate
from disentangle.direction import Direction
from disentangle.models.extractor import LoadedModel
from disentangle.models.forward.tokens import (
    cut_note,
    partly_unknown,
    partly_unknown_note,
    require_readable,
    subword_counts,
)
from disentangle.models.loading.resolving import full_name, model_name, resolve
from disentangle.settings import ComputeSettings, ModelSettings, Pooling


class Encoder:
    """One layer of a frozen model, named as in the `model` group, by hub id or by folder.

    With a `Direction`, the vectors come with it removed. The layer and the pooling are then by default its.
    """

    def __init__(
        self,
        model: str | os.PathLike[str] = "mbert",
        layer: int | None = None,
        *,
        revision: str | None = None,
        device: str = "auto",
        trust_remote_code: bool = False,
        direction: Direction | None = None,
        pooling: Pooling | None = None,
    ) -> None:
        require_type("direction", direction, Direction | None, "a Direction, such as Direction.load(path)")
        self.pooling = pooling or (direction.pooling if direction else "mean")
        settings = ModelSettings(
            model_name(model), -1, revision, "float32", trust_remote_code, None, self.pooling
        )
        self._spec = resolve(settings, default_cache())
        is_pinned = revision is not None or os.path.isdir(self._spec.name)
        if (
            direction
            and not is_pinned
            and self._spec.name == full_name(direction.model)
            and direction.revision not in (self._spec.revision, "precomputed")
        ):
            self._spec = resolve(replace(settings, revision=direction.revision), default_cache())
        self._compute, self._loaded = ComputeSettings(device), LoadedModel()
        self._edit = direction._edit if direction else None
        if layer is None:
            layer = -1 if direction is None else direction.layer
        self.model, self.layer = self._spec.name, self._spec.layer(layer)
        if direction is not None:
            direction._require_fitted_on(self._spec, self.layer)
        if note := self._spec.pooling_note:
            warnings.warn(note, stacklevel=2)

    def embed(
        self, sentences: Sequence[str], targets: Sequence[str | tuple[int, int]] | None = None
    ) -> np.ndarray:
        """(n, dim) rows, of unit length before any removal. A target is a word of its sentence, or a span.

        With pooling="sentence" a row is the whole sentence's, and any targets are only checked.
        """
        if targets is None and self.pooling != "sentence":
            raise DisentangleError('Give a target for each sentence, or use Encoder(pooling="sentence").')
        is_uneven = targets is not None and len(sentences) != len(targets)
        if isinstance(sentences, str) or isinstance(targets, str) or is_uneven:
            raise DisentangleError(
                'sentences and targets must be lists of one length, as in embed(["La mesa."], ["mesa"]).'
            )
        for sentence in sentences:
            require_type("A sentence", sentence, str, "texts alone, and drop the empty cells")
        if not len(sentences):
            return np.zeros((0, self._spec.dim), np.float32)
        occurrences = [] if targets is None else list(map(locate, sentences, targets))
        tokenizer = self._loaded.tokenizer(self._spec)
        if words := partly_unknown(tokenizer, occurrences or _all_words(sentences)):
            warnings.warn(partly_unknown_note(words, self.model), stacklevel=2)
        engine = self._loaded.engine(self._spec, self._compute)
        if self.pooling == "sentence":
            if cut := engine.too_long(list(sentences)):
                warnings.warn(cut_note(cut, self.model), stacklevel=2)
            vectors, subwords = engine.texts(list(sentences)), subword_counts(tokenizer, occurrences)
        else:
            by_layer, subwords = engine.encode(occurrences, [self.layer], self._edit and self._edit.inner)
            vectors = by_layer[self.layer]
        require_readable(occurrences, subwords, self.model)
        return self._edit.map.at_any_length(vectors) if self._edit else vectors


def _all_words(sentences: Sequence[str]) -> list[Occurrence]:
    words = {word for sentence in sentences for word in re.findall(r"\w+", sentence)}
    return [Occurrence.between("", word, "") for word in words]
