"""A model of this machine as a search: an embedder or a reranker."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from disentangle.common.errors import DisentangleError
from disentangle.embedding.edits.base import Edit
from disentangle.embedding.extractor import Extractor
from disentangle.embedding.loading.resolving import sentence_spec
from disentangle.embedding.loading.spec import CLASSIFIER, RERANKER, ModelSpec
from disentangle.embedding.texts import TextCache
from disentangle.evaluation.retrieval.systems import Search, System, VectorSystem


def require_a_search(spec: ModelSpec) -> None:
    if spec.kind == CLASSIFIER or not (spec.kind == RERANKER or spec.has_sentence_vectors):
        raise DisentangleError(
            f"{spec.name} is a {spec.kind}, and this test reads embedders and rerankers. "
            "Wrap it in a function, and give that as retrieval.scorer."
        )


class Embedder(VectorSystem):
    """With the model's own prompts and measure of similarity, and with any edit attached."""

    shows_its_tokens = True

    def __init__(self, model: Extractor, edit: Edit | None = None) -> None:
        self.spec, self.pooling, self.edit = (
            sentence_spec(model.spec, model.cache_dir),
            model.spec.pooling,
            edit,
        )
        self.engine = model.loaded.engine(self.spec, model.compute)
        self.device = self.engine.label
        about = {"name": self.spec.name, "revision": self.spec.revision, "precision": self.spec.precision}
        self.cache = TextCache(model.cache_dir, self.spec.key, about)

    def vectors(self, texts: Sequence[str], role: str) -> np.ndarray:
        if not self.edit:
            return self.cache.vectors(texts, role, lambda missing: self.engine.raw(missing, role, False))
        with self.edit.attach(self.engine.model, self.pooling):
            return self.engine.raw(texts, role, False)

    def similarity(self, query: np.ndarray, texts: np.ndarray) -> np.ndarray:
        return self.engine.model.similarity(query[None], texts)[0].double().numpy()

    def is_blind(self, query: str, first: str, second: str) -> bool:
        """A model that reads both forms of a title as one is fair, and not blind."""
        own, other = self.engine.as_read([first, second], "document")
        unknown = self.engine.tokenizer.unk_token_id
        return own == other and bool(unknown in own or self.engine.too_long([first], "document"))

    def cut(self, searches: Sequence[Search]) -> int:
        documents = sorted({text for search in searches for text in search.texts})
        queries = sorted({search.query for search in searches})
        return int(self.engine.too_long(documents, "document") + self.engine.too_long(queries, "query"))


class Reranker(System):
    shows_its_tokens = True

    def __init__(self, model: Extractor) -> None:
        from disentangle.embedding.loading.embedder import load_reranker
        from disentangle.embedding.loading.files import choose_device, device_label

        device = choose_device(model.compute)
        model.loaded.unload()
        self.model, self.device = load_reranker(model.spec, device), device_label(device)

    def scores(self, searches: Sequence[Search]) -> list[np.ndarray]:
        pairs = [(search.query, text) for search in searches for text in search.texts]
        scores = np.asarray(self.model.predict(pairs, show_progress_bar=False), float)
        if scores.ndim > 1 or not np.isfinite(scores).all():
            raise DisentangleError("The reranker gives no finite score for each text. Use retrieval.scorer.")
        return np.split(scores, np.cumsum([len(search.texts) for search in searches])[:-1])

    def _as_read(self, pairs: Sequence[tuple[str, str]]) -> list[Any]:
        inputs = self.model.preprocess(list(pairs))
        return [
            ids[mask.bool()].tolist()
            for ids, mask in zip(inputs["input_ids"], inputs["attention_mask"], strict=True)
        ]

    def is_blind(self, query: str, first: str, second: str) -> bool:
        own, other = self._as_read([(query, first), (query, second)])
        return bool(own == other)

    def cut(self, searches: Sequence[Search]) -> int:
        read = (
            ids for search in searches for ids in self._as_read([(search.query, t) for t in search.texts])
        )
        return sum(len(ids) >= self.model.max_seq_length for ids in read)
