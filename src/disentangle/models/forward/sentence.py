"""A model's own sentence vector, made by `sentence-transformers`."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from tqdm import trange

from disentangle.common.errors import DisentangleError
from disentangle.data.contexts.occurrence import Occurrence
from disentangle.method.linalg import unit
from disentangle.models.forward.memory import in_halves
from disentangle.models.forward.tokens import subword_counts, token_count
from disentangle.models.loading.embedder import load_embedder, prompt_for
from disentangle.models.loading.files import choose_device, device_label
from disentangle.models.loading.spec import ModelSpec
from disentangle.settings import ComputeSettings

_TOKENS_A_SENTENCE = 12
_CPU_CHARACTERS = 2400  # in a batch


class SentenceEngine:
    """Engine's contract, for pooling=sentence. An occurrence's vector is its sentence's.

    A text's role, query or document, picks the model's prompt and tower for it.
    """

    def __init__(self, spec: ModelSpec, compute: ComputeSettings, tokenizer: Any) -> None:
        self.tokenizer, self.device = tokenizer, choose_device(compute)
        self.model, self.label = load_embedder(spec, self.device), device_label(self.device)
        usual = 64 if self.device.type == "cpu" else 512
        self.batch = -(-compute.batch_tokens // _TOKENS_A_SENTENCE) if compute.batch_tokens else usual
        self.tokens_encoded = 0

    def _options(self, role: str | None, prompt: str | None) -> dict[str, Any]:
        return {"prompt": prompt or prompt_for(self.model, role)} | ({"task": role} if role else {})

    def texts(self, texts: Sequence[str], role: str | None = None) -> np.ndarray:
        """(n, dim) unit rows."""
        self.tokens_encoded += token_count(self.tokenizer, list(dict.fromkeys(texts)))
        return unit(self.raw(texts, role, len(set(texts)) > 2000))

    def raw(
        self, texts: Sequence[str], role: str | None, shown: bool, prompt: str | None = None
    ) -> np.ndarray:
        """As long as the model makes them. `shown` asks for a progress bar."""
        distinct = {text: row for row, text in enumerate(dict.fromkeys(texts))}
        batch = self.batch
        if self.device.type == "cpu":  # a batch of long texts outgrows the processor's cache
            batch = min(batch, max(4, _CPU_CHARACTERS * len(distinct) // max(1, sum(map(len, distinct)))))
        ordered, parts = sorted(distinct, key=len, reverse=True), []
        options = {"batch_size": batch, "show_progress_bar": False} | self._options(role, prompt)
        for start in trange(0, len(ordered), batch, desc="Encoding", unit=" batches", disable=not shown):
            parts += in_halves(
                lambda part: self.model.encode(list(part), **options), ordered[start : start + batch]
            )
        vectors: np.ndarray = np.concatenate(parts)
        distinct = {text: row for row, text in enumerate(ordered)}
        if not np.isfinite(vectors).all():
            raise DisentangleError("The model's output is not finite. Use model.precision=float32.")
        return vectors.astype(np.float32)[[distinct[text] for text in texts]]

    def as_read(
        self, texts: Sequence[str], role: str | None = None, prompt: str | None = None
    ) -> list[tuple[int, ...]]:
        """The tokens that the model gets of each text, after any prompt and any cut."""
        found = []
        for start in range(0, len(texts), 512):
            inputs = self.model.preprocess(list(texts[start : start + 512]), **self._options(role, prompt))
            if "offsets" in inputs:  # a static embedder lays its texts end to end
                rows = inputs["input_ids"].tensor_split(inputs["offsets"][1:].tolist())
            else:
                rows = [
                    ids[mask.bool()]
                    for ids, mask in zip(inputs["input_ids"], inputs["attention_mask"], strict=True)
                ]
            found += [tuple(row.tolist()) for row in rows]
        return found

    def too_long(self, texts: Sequence[str], role: str | None = None, prompt: str | None = None) -> int:
        """How many texts fill all that the model reads, so that a further word changes nothing."""
        longer = self.as_read([f"{text} a" for text in texts], role, prompt)
        return sum(read == more for read, more in zip(self.as_read(texts, role, prompt), longer, strict=True))

    def encode(
        self, occurrences: Sequence[Occurrence], layers: Collection[int], inner: None = None
    ) -> tuple[dict[int, np.ndarray], np.ndarray]:
        subwords = subword_counts(self.tokenizer, occurrences)
        vectors = self.texts([occurrence.sentence for occurrence in occurrences])
        return dict.fromkeys(layers, vectors * (subwords > 0)[:, None]), subwords
