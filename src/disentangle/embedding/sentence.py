"""A model's own sentence vector, made and edited through `sentence-transformers`."""

from collections.abc import Collection, Sequence
from contextlib import ExitStack
from typing import Any

import numpy as np
import torch
from sentence_transformers import SentenceTransformer
from sentence_transformers.sentence_transformer.modules import Dense, Normalize

from disentangle.common.errors import DisentangleError
from disentangle.common.linalg import unit
from disentangle.contexts.occurrence import Occurrence
from disentangle.embedding.loading import be_quiet, choose_device, device_label, load_tokenizer, move
from disentangle.embedding.settings import ComputeSettings
from disentangle.embedding.spec import ModelSpec, loading
from disentangle.embedding.tokens import subword_counts
from disentangle.estimators.eraser import AffineEraser

_TOKENS_A_SENTENCE = 12


def load_embedder(spec: ModelSpec, device: Any) -> Any:
    be_quiet()
    with loading(spec.name):
        options = {"dtype": getattr(torch, spec.precision), "use_kernels": False}
        model = SentenceTransformer(spec.name, device="cpu", model_kwargs=options, **spec.hub_arguments())
        if spec.overrules_tokenizer:
            model[0].processor = load_tokenizer(spec)
    return move(model, device, spec.name)


class SentenceEngine:
    """Engine's contract, for pooling=sentence. An occurrence's vector is its sentence's."""

    def __init__(self, spec: ModelSpec, compute: ComputeSettings, tokenizer: Any) -> None:
        self.tokenizer, self.device = tokenizer, choose_device(compute.device)
        self.model, self.label = load_embedder(spec, self.device), device_label(self.device)
        usual = 64 if self.device.type == "cpu" else 512
        self.batch = -(-compute.batch_tokens // _TOKENS_A_SENTENCE) if compute.batch_tokens else usual
        self.tokens_encoded = 0

    def texts(self, texts: Sequence[str], role: str | None = None) -> np.ndarray:
        """(n, dim) unit rows. The role, query or document, picks the model's prompt for it, if it has one."""
        distinct = {text: row for row, text in enumerate(dict.fromkeys(texts))}
        encode = getattr(self.model, f"encode_{role}" if role else "encode")
        try:
            vectors = encode(list(distinct), batch_size=self.batch, show_progress_bar=False)
        except torch.OutOfMemoryError as error:
            raise DisentangleError(f"{self.device} ran out of memory. Lower compute.batch_tokens.") from error
        if not np.isfinite(vectors).all():
            raise DisentangleError("The model's output is not finite. Use model.precision=float32.")
        self.tokens_encoded += sum(map(len, self.tokenizer(list(distinct), verbose=False)["input_ids"]))
        return unit(vectors.astype(np.float32))[[distinct[text] for text in texts]]

    def too_long(self, texts: Sequence[str]) -> int:
        lengths = map(len, self.tokenizer(list(texts), verbose=False)["input_ids"])
        return sum(length > self.model.max_seq_length for length in lengths)

    def encode(
        self, occurrences: Sequence[Occurrence], layers: Collection[int], scrub: None = None
    ) -> tuple[dict[int, np.ndarray], np.ndarray]:
        subwords = subword_counts(self.tokenizer, occurrences)
        vectors = self.texts([occurrence.sentence for occurrence in occurrences])
        return dict.fromkeys(layers, vectors * (subwords > 0)[:, None]), subwords


def add_eraser(model: Any, eraser: AffineEraser, to_tokens: bool) -> ExitStack:
    """The removal as the library's own modules, which `save()` keeps. Closing the result takes them out."""
    weight = torch.tensor(np.eye(len(eraser.basis)) - eraser.basis @ eraser.readout.T)
    dense = Dense(
        len(weight),
        len(weight),
        activation_function=None,
        init_weight=weight,
        init_bias=torch.tensor(eraser.offset),
        module_input_name="token_embeddings" if to_tokens else "sentence_embedding",
    ).to(model.device, next(model.parameters()).dtype)
    if to_tokens:
        place, added = 1, [dense]
    else:
        is_unit = isinstance(model[-1], Normalize)
        before = [Normalize()] if eraser.offset.any() and not is_unit else []  # it was fitted on unit vectors
        place, added = len(model), [*before, dense, *([Normalize()] if is_unit else [])]
    _set_modules(model, [*list(model)[:place], *added, *list(model)[place:]])
    undo = ExitStack()
    undo.callback(lambda: _set_modules(model, [m for m in model if all(m is not own for own in added)]))
    return undo


def _set_modules(model: Any, modules: list[Any]) -> None:
    """The library keeps each module's options under its name, so the names follow the modules."""
    options = {
        id(module): (model.module_kwargs or {}).get(name, []) for name, module in model.named_children()
    }
    model._modules.clear()
    for number, module in enumerate(modules):
        model.add_module(str(number), module)
    model.module_kwargs = {str(number): options.get(id(module), []) for number, module in enumerate(modules)}
