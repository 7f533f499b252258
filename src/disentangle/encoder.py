"""Word vectors from Python."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from disentangle.contexts.occurrence import Occurrence, locate
from disentangle.embedding.models import resolve
from disentangle.errors import DisentangleError
from disentangle.resources import default_cache

if TYPE_CHECKING:
    from disentangle.embedding.engine import Engine


class Encoder:
    """One layer of a frozen encoder, named as in the `model` group, by hub id or by folder."""

    def __init__(
        self,
        model: str | os.PathLike[str] = "mbert",
        layer: int = -1,
        *,
        revision: str | None = None,
        device: str = "auto",
        trust_remote_code: bool = False,
    ) -> None:
        self._source = resolve(os.fspath(model), revision, default_cache(), trust_remote_code)
        self._device = device
        self._engine: Engine | None = None
        self.model = self._source.name
        self.layer = self._source.layer(layer)

    def embed(self, sentences: Sequence[str], targets: Sequence[str | tuple[int, int]]) -> np.ndarray:
        """(n, dim) unit rows. Each target is a word of its sentence, or a (start, end) span of it."""
        if isinstance(sentences, str) or isinstance(targets, str) or len(sentences) != len(targets):
            raise DisentangleError(
                'sentences and targets must be lists of one length, as in embed(["La mesa."], ["mesa"]).'
            )
        occurrences = [locate(sentence, target) for sentence, target in zip(sentences, targets, strict=True)]
        if self._engine is None:
            from disentangle.embedding.engine import Engine

            self._engine = Engine(self._source, self._device)
        vectors, subwords = self._engine.encode(occurrences, [self.layer])
        require_readable(occurrences, subwords, self.model)
        return vectors[self.layer]


def require_readable(occurrences: Sequence[Occurrence], subwords: np.ndarray, model: str) -> None:
    unreadable = [occurrences[row] for row in np.flatnonzero(subwords == 0).tolist()]
    if unreadable:
        words = list(dict.fromkeys(repr(occurrence.word) for occurrence in unreadable))
        more = f" and {len(words) - 10} more" if len(words) > 10 else ""
        raise DisentangleError(
            f"The tokenizer of {model} has no known token for {', '.join(words[:10])}{more} "
            f"(as in {unreadable[0].sentence[:200]!r}). Remove or respell such words."
        )
