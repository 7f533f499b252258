"""An embeddings service in OpenAI's format. Its client library retries what is worth retrying."""

import logging
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from disentangle.common.errors import DisentangleError, first_line
from disentangle.common.linalg import unit
from disentangle.common.storage import fingerprint
from disentangle.embedding.texts import TextCache
from disentangle.evaluation.retrieval.systems import VectorSystem, without_texts

log = logging.getLogger(__name__)

KEY_VARIABLE = "OPENAI_API_KEY"
RETRIES = 6  # about 25 seconds in all
_TOO_MUCH = (400, 413, 422)  # how services refuse a batch
_CHECKED = 8  # cached texts that are sent again
_SAME_MODEL = 0.99999  # the least cosine between two answers for one text


class Service(VectorSystem):
    def __init__(self, url: str, model: str, cache_dir: Path, afresh: bool = False) -> None:
        import openai

        self.url, self.model, self.key = url, model, os.environ.get(KEY_VARIABLE, "").strip()
        if not (self.key.isascii() and self.key.isprintable()):
            raise DisentangleError(f"{KEY_VARIABLE} holds characters that no key has. Set it again.")
        self.client = openai.OpenAI(
            base_url=url, api_key=self.key or "none", max_retries=RETRIES, timeout=120
        )
        self.cache = TextCache(cache_dir, fingerprint(url, model), {"name": f"{model} at {url}"})
        self.device, self.batch, self.is_checked, self.dim = "a service", 64, False, 0
        if afresh:
            self.cache.clear()
        log.warning(f"The queries and CVs are now sent to {url}, and so may leave this machine.")

    def vectors(self, texts: Sequence[str], role: str) -> np.ndarray:
        if not self.is_checked:
            self._drop_another_models_vectors(texts)
        return self.cache.vectors(texts, "", self._answers)

    def similarity(self, query: np.ndarray, texts: np.ndarray) -> np.ndarray:
        return unit(texts.astype(float)) @ unit(query.astype(float))

    def _drop_another_models_vectors(self, texts: Sequence[str]) -> None:
        """A service can change its model and keep its name, and a gate must test today's."""
        if not (known := self.cache.known(texts, "")):
            return
        sample, self.is_checked = known[:: -(-len(known) // _CHECKED)], True
        then, now = self.cache.vectors(sample, "", self._answers), np.concatenate(list(self._answers(sample)))
        if then.shape != now.shape or (unit(then) * unit(now)).sum(axis=1).min() < _SAME_MODEL:
            log.warning(f"{self.url} gives other vectors than it did, so all texts are sent again.")
            self.cache.clear()

    def _answers(self, texts: Sequence[str]) -> Iterator[np.ndarray]:
        import openai

        done = 0
        while done < len(texts):
            batch = list(texts[done : done + self.batch])
            try:
                answer = self.client.embeddings.create(input=batch, model=self.model, encoding_format="float")
            except (openai.OpenAIError, ValueError) as error:
                if len(batch) > 1 and getattr(error, "status_code", None) in _TOO_MUCH:
                    self.batch = len(batch) // 2
                    continue
                raise self._failure(error, batch) from None  # the cause may quote the key
            yield self._in_order(answer, len(batch))
            done += len(batch)

    def _in_order(self, answer: object, size: int) -> np.ndarray:
        try:
            items = sorted(answer.data, key=lambda item: item.index)  # type: ignore[attr-defined]
            vectors = np.array([item.embedding for item in items], np.float32)
            self.dim = self.dim or vectors.shape[1]
            is_whole = [item.index for item in items] == list(range(size)) and vectors.shape == (
                size,
                self.dim,
            )
        except (AttributeError, TypeError, ValueError, IndexError):
            is_whole = False
        if not is_whole or not np.isfinite(vectors).all() or not vectors.any(axis=1).all():
            raise DisentangleError(
                f"{self.url} did not answer with one numbered vector for each text. Check that retrieval.url "
                "is the base address of an embeddings service, which usually ends in /v1."
            )
        return vectors

    def _failure(self, error: Exception, batch: Sequence[str]) -> DisentangleError:
        status = getattr(error, "status_code", None)
        remedy = "The vectors that it gave are kept, and the same command asks for the rest."
        if status in (401, 403):  # the answer may show a part of the key
            return DisentangleError(f"{self.url} refused the key, with status {status}. Set {KEY_VARIABLE}.")
        if status in (404, *_TOO_MUCH):
            remedy = "Check retrieval.url, model.name and the service's limit on a text's length."
        reason = str(error).replace(self.key, "[the key]") if self.key else str(error)
        return DisentangleError(
            f"{self.url} failed: {without_texts(first_line(ValueError(reason)), batch).rstrip('.')}. {remedy}"
        )
