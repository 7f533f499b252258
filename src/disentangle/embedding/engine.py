"""A loaded model that turns occurrences into unit vectors."""

import logging
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from torch import Tensor

from disentangle.common.errors import DisentangleError
from disentangle.contexts.occurrence import Occurrence
from disentangle.embedding import packed
from disentangle.embedding.settings import ComputeSettings
from disentangle.embedding.spec import ModelSpec, loading
from disentangle.embedding.tokens import Tokenised, token_limit, tokenise, warn_of_faults

log = logging.getLogger(__name__)

_CPU_BATCH_TOKENS = 384
_GPU_BATCH_TOKENS = 16_384


def choose_device(device: str) -> torch.device:
    if device == "auto":
        device = (
            "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"
        )
    try:
        return torch.zeros(1, device=device).device
    except (RuntimeError, AssertionError) as error:
        raise DisentangleError(f"The device {device!r} is not available. Use compute.device=auto.") from error


def _read(auto_class: Any, spec: ModelSpec, **options: Any) -> Any:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    options |= spec.hub_arguments()
    try:
        return auto_class.from_pretrained(spec.name, local_files_only=True, **options)
    except OSError:
        if not Path(spec.name).is_dir():
            log.info(f"Downloading {spec.name}.")
        return auto_class.from_pretrained(spec.name, **options)


def load_tokenizer(spec: ModelSpec) -> Any:
    def is_empty(tokenizer: Any) -> bool:
        return len(tokenizer) <= len(tokenizer.all_special_ids) + 1

    with loading(spec.name):
        # Offline, a tokenizer whose files are absent loads with an empty vocabulary.
        if is_empty(tokenizer := _read(transformers.AutoTokenizer, spec)):
            tokenizer = transformers.AutoTokenizer.from_pretrained(spec.name, **spec.hub_arguments())
        if not tokenizer.is_fast or is_empty(tokenizer):
            raise ValueError("it has no tokenizer that gives character offsets.")
    warn_of_faults(tokenizer, spec.name)
    return tokenizer


def load(spec: ModelSpec, kind: str, device: torch.device) -> tuple[Any, Any]:
    """The tokenizer and the frozen model. `kind` names one of transformers' Auto classes."""
    with loading(spec.name):
        model, report = _read(
            getattr(transformers, kind),
            spec,
            use_safetensors=True,
            dtype=getattr(torch, spec.precision),
            output_loading_info=True,
        )
        # transformers fills absent weights at random, which would give plausible nonsense.
        if absent := sorted(key for key in report["missing_keys"] if "pooler" not in key):
            raise ValueError(f"its files lack {len(absent)} weights, among them {absent[0]}.")
    return load_tokenizer(spec), model.eval().requires_grad_(False).to(device)


class _PaddedForward:
    """Any architecture, through transformers itself. Same contract as PackedForward."""

    def __init__(self, model: Any, padding: int) -> None:
        self.model = model.get_encoder() if model.config.is_encoder_decoder else model
        self.padding, self.device = padding, model.device

    def __call__(
        self, inputs: Sequence[Sequence[int]], rows: Sequence[int], layers: Collection[int]
    ) -> dict[int, Tensor]:
        width = max(map(len, inputs))
        ids = torch.tensor(
            [[*row, *[self.padding] * (width - len(row))] for row in inputs], device=self.device
        )
        mask = torch.tensor([[i < len(row) for i in range(width)] for row in inputs], device=self.device)
        states = self.model(
            input_ids=ids, attention_mask=mask.long(), output_hidden_states=True
        ).hidden_states
        return {layer: states[layer][:, :width][mask][list(rows)] for layer in layers}


class Engine:
    def __init__(self, spec: ModelSpec, compute: ComputeSettings) -> None:
        self.device, self.dim = choose_device(compute.device), spec.dim
        self.tokenizer, model = load(spec, "AutoModel", self.device)
        self.limit = token_limit(self.tokenizer, model)
        self.batch_tokens = compute.batch_tokens or (
            _CPU_BATCH_TOKENS if self.device.type == "cpu" else _GPU_BATCH_TOKENS
        )
        self.forward: Callable[..., dict[int, Tensor]] = (
            packed.PackedForward(model)
            if packed.supports(model)
            else _PaddedForward(model, self.tokenizer.pad_token_id or 0)
        )
        self.tokens_encoded = 0

    def encode(
        self, occurrences: Sequence[Occurrence], layers: Collection[int]
    ) -> tuple[dict[int, np.ndarray], np.ndarray]:
        """Each layer's (n, dim) vectors, and the (n,) subword counts. Unreadable words have zeros in both."""
        inputs = sorted(tokenise(self.tokenizer, occurrences, self.limit), key=lambda item: -len(item.ids))
        vectors = {layer: np.zeros((len(occurrences), self.dim), np.float32) for layer in layers}
        subwords = np.zeros(len(occurrences), np.int16)
        for item in inputs:
            for number, positions in item.targets.items():
                subwords[number] = len(positions)
        self._for_each(lambda batch: self._encode_or_halve(batch, vectors), list(self._batches(inputs)))
        self.tokens_encoded += sum(len(item.ids) for item in inputs)
        return vectors, subwords

    def _for_each(self, work: Callable[[list[Tokenised]], None], batches: list[list[Tokenised]]) -> None:
        threads = torch.get_num_threads()
        if self.device.type != "cpu" or isinstance(self.forward, _PaddedForward) or len(batches) < threads:
            for batch in batches:
                work(batch)
            return
        # A batch to each core beats all cores on each batch: none waits at the end of every product.
        pool = ThreadPoolExecutor(threads, initializer=torch.set_num_threads, initargs=(1,))
        try:
            list(pool.map(work, batches))
        finally:
            pool.shutdown(cancel_futures=True)
            torch.set_num_threads(threads)

    def _batches(self, inputs: list[Tokenised]) -> Iterator[list[Tokenised]]:
        """Batches of about equal size within the token budget, as many as keeps every core busy."""
        total = sum(len(item.ids) for item in inputs)
        count = -(-total // self.batch_tokens)
        if self.device.type == "cpu" and count > 1:
            count += -count % torch.get_num_threads()
        batch: list[Tokenised] = []
        done, closed = 0, 0
        for item in inputs:
            batch.append(item)
            done += len(item.ids)
            if done * count >= (closed + 1) * total:
                yield batch
                batch, closed = [], closed + 1
        if batch:
            yield batch

    def _encode_or_halve(self, batch: list[Tokenised], vectors: dict[int, np.ndarray]) -> None:
        try:
            return self._encode_batch(batch, vectors)
        except RuntimeError as error:
            if "out of memory" not in str(error):  # MPS raises no OutOfMemoryError
                raise
        if len(batch) == 1:
            raise DisentangleError(
                f"{self.device} has too little memory for one sentence. "
                "Use compute.device=cpu or model.precision=float16."
            )
        if self.device.type == "cuda":
            torch.cuda.empty_cache()
        self.batch_tokens = min(self.batch_tokens, max(1, sum(len(item.ids) for item in batch) // 2))
        self._encode_or_halve(batch[: len(batch) // 2], vectors)
        self._encode_or_halve(batch[len(batch) // 2 :], vectors)

    def _encode_batch(self, batch: list[Tokenised], vectors: dict[int, np.ndarray]) -> None:
        numbers, starts, rows, offset = [], [], [], 0  # type: list[int], list[int], list[int], int
        for item in batch:
            for number, positions in item.targets.items():
                numbers.append(number)
                starts.append(len(rows))
                rows.extend(offset + position for position in positions)
            offset += len(item.ids)
        with torch.inference_mode():
            states = self.forward([item.ids for item in batch], rows, vectors.keys())
        for layer, state in states.items():
            sums = np.add.reduceat(state.float().cpu().numpy(), starts)
            if not np.isfinite(sums).all():
                raise DisentangleError("The model's output is not finite. Use model.precision=float32.")
            vectors[layer][numbers] = sums / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-12)
