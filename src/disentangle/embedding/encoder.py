"""Word vectors from Python."""

import os
import re
import warnings
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from disentangle.common.errors import DisentangleError
from disentangle.common.resources import default_cache
from disentangle.contexts.occurrence import Occurrence, locate
from disentangle.embedding.extractor import LoadedModel
from disentangle.embedding.settings import ComputeSettings, ModelSettings, Pooling
from disentangle.embedding.spec import full_name, resolve
from disentangle.embedding.tokens import partly_unknown, partly_unknown_note, require_readable, subword_counts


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
        direction: Any = None,
        pooling: Pooling | None = None,
    ) -> None:
        self.pooling = pooling or ("mean" if direction is None else direction.pooling)
        settings = ModelSettings(
            os.fspath(model), revision=revision, trust_remote_code=trust_remote_code, pooling=self.pooling
        )
        self._spec = resolve(settings, default_cache())
        is_its_model = direction is not None and self._spec.name == full_name(direction.model)
        if (
            is_its_model
            and revision is None
            and direction.revision not in (self._spec.revision, "precomputed")
        ):
            self._spec = resolve(replace(settings, revision=direction.revision), default_cache())
        self._compute, self._loaded, self._direction = ComputeSettings(device), LoadedModel(), direction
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
        if not len(sentences):
            return np.zeros((0, self._spec.dim), np.float32)
        occurrences = [] if targets is None else list(map(locate, sentences, targets))
        tokenizer = self._loaded.tokenizer(self._spec)
        if words := partly_unknown(tokenizer, occurrences or _all_words(sentences)):
            warnings.warn(partly_unknown_note(words, self.model), stacklevel=2)
        engine = self._loaded.engine(self._spec, self._compute)
        scrub = self._direction and self._direction._scrub
        if self.pooling == "sentence":
            vectors, subwords = engine.texts(list(sentences)), subword_counts(tokenizer, occurrences)
        else:
            by_layer, subwords = engine.encode(occurrences, [self.layer], scrub)
            vectors = by_layer[self.layer]
        require_readable(occurrences, subwords, self.model)
        return vectors if self._direction is None or scrub else self._direction.remove(vectors)


def _all_words(sentences: Sequence[str]) -> list[Occurrence]:
    words = {word for sentence in sentences for word in re.findall(r"\w+", sentence)}
    return [Occurrence.between("", word, "") for word in words]
