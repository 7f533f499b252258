"""A model's own sentence vector, made by `sentence-transformers`."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
import torch

from disentangle.common.errors import DisentangleError
from disentangle.common.linalg import unit
from disentangle.contexts.occurrence import Occurrence
from disentangle.embedding.forward.tokens import subword_counts, token_count
from disentangle.embedding.loading.files import choose_device, device_label, load_embedder
from disentangle.embedding.loading.spec import ModelSpec
from disentangle.settings import ComputeSettings

_TOKENS_A_SENTENCE = 12


class SentenceEngine:
    """Engine's contract, for pooling=sentence. An occurrence's vector is its sentence's."""

    def __init__(self, spec: ModelSpec, compute: ComputeSettings, tokenizer: Any) -> None:
        self.tokenizer, self.device = tokenizer, choose_device(compute)
        self.model, self.label = load_embedder(spec, self.device), device_label(self.device)
        usual = 64 if self.device.type == "cpu" else 512
        self.batch = -(-compute.batch_tokens // _TOKENS_A_SENTENCE) if compute.batch_tokens else usual
        self.tokens_encoded = 0

    def texts(self, texts: Sequence[str], role: str | None = None) -> np.ndarray:
        """(n, dim) unit rows. The role, query or document, picks the model's prompt for it, if it has one."""
        distinct = {text: row for row, text in enumerate(dict.fromkeys(texts))}
        encode = getattr(self.model, f"encode_{role}" if role else "encode")
        try:
            vectors = encode(list(distinct), batch_size=self.batch, show_progress_bar=len(distinct) > 2000)
        except torch.OutOfMemoryError as error:
            raise DisentangleError(f"{self.device} ran out of memory. Lower compute.batch_tokens.") from error
        if not np.isfinite(vectors).all():
            raise DisentangleError("The model's output is not finite. Use model.precision=float32.")
        self.tokens_encoded += token_count(self.tokenizer, list(distinct))
        return unit(vectors.astype(np.float32))[[distinct[text] for text in texts]]

    def too_long(self, texts: Sequence[str]) -> int:
        lengths = map(len, self.tokenizer(list(texts), verbose=False)["input_ids"])
        return sum(length > self.model.max_seq_length for length in lengths)

    def encode(
        self, occurrences: Sequence[Occurrence], layers: Collection[int], inner: None = None
    ) -> tuple[dict[int, np.ndarray], np.ndarray]:
        subwords = subword_counts(self.tokenizer, occurrences)
        vectors = self.texts([occurrence.sentence for occurrence in occurrences])
        return dict.fromkeys(layers, vectors * (subwords > 0)[:, None]), subwords
