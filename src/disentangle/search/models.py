"""A model of this machine as a search: an embedder or a reranker."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from tqdm import trange

from disentangle.common.errors import DisentangleError
from disentangle.data.lexicon.titles import shared_stem
from disentangle.edits.base import Edit
from disentangle.models.extractor import Extractor
from disentangle.models.loading.resolving import sentence_spec
from disentangle.models.loading.spec import CLASSIFIER, RERANKER, ModelSpec
from disentangle.models.texts import TextCache
from disentangle.search.systems import Prompts, Search, System, VectorSystem

_PAIRS_AT_ONCE = 32
_OWN_PROMPTS = Prompts()


def require_a_search(spec: ModelSpec) -> None:
    if spec.kind == "decoder" and spec.pooling != "sentence":
        raise DisentangleError(
            f"{spec.name} is a decoder, and its files do not say whether it embeds, reranks or grades. If it "
            "is an embedder, add model.pooling=sentence. Otherwise wrap it in a function, and give that as "
            "retrieval.scorer."
        )
    if spec.kind == CLASSIFIER or not (spec.kind == RERANKER or spec.has_sentence_vectors):
        raise DisentangleError(
            f"{spec.name} is a {spec.kind}, and this test reads embedders and rerankers. "
            "Wrap it in a function, and give that as retrieval.scorer."
        )


def _is_unread(
    read: Callable[[list[str]], Sequence[Any]], unknown: int | None, first: str, second: str
) -> bool:
    """`read` gives the tokens that the model gets. One that reads both forms alike is fair."""
    stem = re.sub(r"\w+$", "", shared_stem(first, second))
    words = " ".join(set(first.split()) ^ set(second.split()))
    his, other, short, longer, differing, nothing = read([first, second, stem, f"{stem} a", words, ""])
    return bool(his == other and (short == longer or differing.count(unknown) > nothing.count(unknown)))


class Embedder(VectorSystem):
    """With the model's own measure of similarity and, unless others are given, its own prompts."""

    shows_its_tokens = True

    def __init__(self, model: Extractor, edit: Edit | None = None, prompts: Prompts = _OWN_PROMPTS) -> None:
        from disentangle.models.loading.embedder import prompt_for

        self.spec, self.pooling = sentence_spec(model.spec, model.cache_dir), model.spec.pooling
        self.engine, self.edit, self.given = (
            model.loaded.engine(self.spec, model.compute),
            edit,
            prompts._asdict(),
        )
        self.prompts = Prompts(
            *(given or prompt_for(self.engine.model, role) for role, given in self.given.items())
        )
        self.device = self.engine.label
        about = {"name": self.spec.name, "revision": self.spec.revision, "precision": self.spec.precision}
        self.cache = TextCache(model.cache_dir, self.spec.key, about)

    def vectors(self, texts: Sequence[str], role: str, afresh: bool = False) -> np.ndarray:
        """A vector here depends on its text alone, so the cache serves a repeat too."""
        prompt = self.given[role]
        if self.edit:
            with self.edit.attach(self.engine.model, self.pooling):
                return self.engine.raw(texts, role, False, prompt)
        return self.cache.vectors(
            texts, role + prompt, lambda missing: self.engine.raw(missing, role, False, prompt)
        )

    def similarity(self, query: np.ndarray, texts: np.ndarray) -> np.ndarray:
        return self.engine.model.similarity(query[None], texts)[0].double().numpy()

    def is_blind(self, query: str, first: str, second: str) -> bool:
        def read(texts: list[str]) -> Sequence[Any]:
            return self.engine.as_read(texts, "document", self.prompts.document)

        return _is_unread(read, self.engine.tokenizer.unk_token_id, first, second)

    def lacks_its_prompts(self) -> bool:
        """The E5 models name their prefixes in their cards alone."""
        from disentangle.models.loading.layout import file_of

        card = None if any(self.prompts) else file_of(self.spec, "README.md")
        return bool(card and all(prefix in card.read_bytes() for prefix in (b"query: ", b"passage: ")))

    def cut(self, searches: Sequence[Search]) -> int:
        documents = sorted({text for search in searches for text in search.texts})
        return int(self.engine.too_long(documents, "document", self.prompts.document))


class Reranker(System):
    shows_its_tokens = True

    def __init__(self, model: Extractor, prompts: Prompts = _OWN_PROMPTS) -> None:
        from disentangle.models.loading.embedder import load_reranker
        from disentangle.models.loading.files import choose_device, device_label

        device = choose_device(model.compute)
        model.loaded.unload()
        self.model, self.device = load_reranker(model.spec, device), device_label(device)
        self.prompts = prompts._replace(
            query=prompts.query or self.model.prompts.get(self.model.default_prompt_name, "")
        )

    def _pairs(self, searches: Sequence[Search]) -> list[tuple[str, str]]:
        return [(search.query, self.prompts.document + text) for search in searches for text in search.texts]

    def _predict(self, pairs: Sequence[tuple[str, str]]) -> np.ndarray:
        return self.model.predict(list(pairs), prompt=self.prompts.query or None, show_progress_bar=False)

    def scores(self, searches: Sequence[Search], afresh: bool = False) -> list[np.ndarray]:
        from disentangle.models.forward.memory import in_halves

        pairs, parts = self._pairs(searches), []
        order = np.argsort([len(query) + len(text) for query, text in pairs], kind="stable")
        for start in trange(
            0, len(pairs), _PAIRS_AT_ONCE, desc="Reranking", unit=" batches", delay=5, leave=False
        ):
            parts += in_halves(self._predict, [pairs[n] for n in order[start : start + _PAIRS_AT_ONCE]])
        scores = np.concatenate(parts).astype(float)[np.argsort(order)]
        if scores.ndim > 1 or not np.isfinite(scores).all():
            raise DisentangleError("The reranker gives no finite score for each text. Use retrieval.scorer.")
        return np.split(scores, np.cumsum([len(search.texts) for search in searches])[:-1])

    def _as_read(self, query: str, texts: list[str]) -> list[list[int]]:
        inputs = self.model.preprocess(self._pairs([Search(query, texts)]), prompt=self.prompts.query or None)
        rows = zip(inputs["input_ids"], inputs["attention_mask"], strict=True)
        return [ids[mask.bool()].tolist() for ids, mask in rows]

    def is_blind(self, query: str, first: str, second: str) -> bool:
        return _is_unread(
            lambda texts: self._as_read(query, texts), self.model.tokenizer.unk_token_id, first, second
        )

    def cut(self, searches: Sequence[Search]) -> int:
        read = (
            ids
            for query, texts in searches
            for start in range(0, len(texts), 512)
            for ids in self._as_read(query, texts[start : start + 512])
        )
        return sum(len(ids) >= self.model.max_seq_length for ids in read)
