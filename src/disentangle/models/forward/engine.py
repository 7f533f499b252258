"""A loaded model that turns occurrences into unit vectors."""

import logging
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise, takewhile
from operator import eq
from typing import Any, TypeVar

import numpy as np
import torch
from threadpoolctl import threadpool_limits
from torch import Tensor

from disentangle.common.errors import DisentangleError
from disentangle.data.contexts.occurrence import Occurrence
from disentangle.models.forward import packed, products
from disentangle.models.forward.general import TREE_ARCHITECTURES, PaddedForward, TreeForward
from disentangle.models.forward.memory import in_halves
from disentangle.models.forward.ties import InnerEdit, Ties
from disentangle.models.forward.tokens import Tokenised, for_decoder, require_embedded, token_limit, tokenise
from disentangle.models.loading.files import choose_device, device_label, load_model, move, runnable
from disentangle.models.loading.spec import BERTS_KIN, ModelSpec
from disentangle.settings import ComputeSettings

log = logging.getLogger(__name__)

T = TypeVar("T")
Forward = Callable[..., dict[int, Tensor]]

_CPU_BATCH_TOKENS = 384
_GPU_BATCH_TOKENS = 16_384
_TREE_TOKENS = {"cpu": 256, "gpu": 2048}  # a tree's attention costs the square of its size
_POOLED = {"mean": slice(None), "first": slice(1), "last": slice(-1, None)}


class Engine:
    def __init__(self, spec: ModelSpec, compute: ComputeSettings, tokenizer: Any) -> None:
        self.spec, self.tokenizer, self.device = spec, tokenizer, choose_device(compute)
        self.label, is_cpu = device_label(self.device), self.device.type == "cpu"
        rounded = is_cpu and spec.precision == "bfloat16"
        if rounded and not products.has_bfloat16():
            log.warning("This processor has no bfloat16, so model.precision=bfloat16 is no faster here.")
        # BERT's kin are small enough to load whole, which keeps their norms and embeddings exact.
        precision = "float32" if rounded and spec.architecture in BERTS_KIN else spec.precision
        model = move(load_model(spec, precision), self.device, spec.name)
        self.embedded = model.config.get_text_config().vocab_size
        self.limit, self.is_causal = token_limit(tokenizer, model), False
        self.batch_tokens = _CPU_BATCH_TOKENS if is_cpu else _GPU_BATCH_TOKENS
        self.forward: Forward
        if packed.supports(model):
            self.forward = packed.PackedForward(model, rounded)
        else:
            is_ours = type(model).__module__.startswith("transformers.models.")
            has_tree = is_ours and spec.architecture in TREE_ARCHITECTURES
            if is_cpu and (has_tree or spec.architecture in BERTS_KIN):
                products.prepack(model, rounded)
            with runnable(spec):
                self.forward = PaddedForward(model, tokenizer.pad_token_id or 0)
                self.is_causal = self.forward.is_causal() and spec.family == "decoder"
            if self.is_causal and has_tree:
                self.forward = TreeForward(self.forward)
                self.batch_tokens = _TREE_TOKENS["cpu" if is_cpu else "gpu"]
        self.batch_tokens = compute.batch_tokens or self.batch_tokens
        self.tokens_encoded = 0

    def encode(
        self, occurrences: Sequence[Occurrence], layers: Collection[int], inner: InnerEdit | None = None
    ) -> tuple[dict[int, np.ndarray], np.ndarray]:
        """Each layer's (n, dim) vectors, and the (n,) subword counts. Unreadable words have zeros in both."""
        inputs = tokenise(self.tokenizer, occurrences, self.limit)
        self.tokens_encoded += sum(len(item.ids) for item in inputs)
        if self.is_causal:
            inputs = for_decoder(inputs, self.tokenizer, self.limit)
            require_embedded(
                max((max(i.ids) for i in inputs), default=0), self.spec, self.tokenizer, self.embedded
            )
        if inner:
            inputs = self.tied(inputs, inner.ties)
        is_tree = isinstance(self.forward, TreeForward)
        inputs.sort(key=lambda item: item.ids if is_tree else (-len(item.ids),))
        vectors = {layer: np.zeros((len(occurrences), self.spec.dim), np.float32) for layer in layers}
        subwords = np.zeros(len(occurrences), np.int16)
        for item in inputs:
            for number, positions in item.targets.items():
                subwords[number] = len(positions)
        forward = partial(self.forward, edit=inner.edit_layer) if inner else self.forward
        self.for_each(
            lambda batch: self._encode_or_halve(forward, batch, vectors), list(self.batches(inputs))
        )
        return vectors, subwords

    def tied(self, inputs: list[Tokenised], ties: Ties) -> list[Tokenised]:
        """An input for each target, since the target alone is left untied."""
        if not isinstance(self.forward, packed.PackedForward):
            raise DisentangleError(f"Words cannot be tied in {self.spec.name}, an unusual encoder.")
        found: dict[Any, Tokenised] = {}
        for item in inputs:
            for number, positions in item.targets.items():
                slots, places = ties.apply(item.ids, positions, self.limit)
                found.setdefault(slots, Tokenised(slots)).targets[number] = [places[p] for p in positions]
        return list(found.values())

    def pooled_rows(self, batch: list[Tokenised]) -> tuple[list[int], list[int], list[int]]:
        """The occurrences' numbers, where each one's rows start, and those rows within the whole batch."""
        numbers, starts, rows, offset = [], [], [], 0  # type: list[int], list[int], list[int], int
        for item in batch:
            for number, positions in item.targets.items():
                numbers.append(number)
                starts.append(len(rows))
                rows.extend(offset + position for position in positions[_POOLED[self.spec.pooling]])
            offset += len(item.ids)
        return numbers, starts, rows

    def for_each(self, work: Callable[[T], None], batches: Sequence[T]) -> None:
        threads = torch.get_num_threads()
        if self.device.type != "cpu" or isinstance(self.forward, PaddedForward) or len(batches) < threads:
            for batch in batches:
                work(batch)
            return
        # A batch to each core beats all cores on each batch: none waits at the end of every product.
        pool = ThreadPoolExecutor(threads, initializer=torch.set_num_threads, initargs=(1,))
        try:
            with threadpool_limits(1, "blas"):
                list(pool.map(work, batches))
        finally:
            pool.shutdown(cancel_futures=True)
            torch.set_num_threads(threads)

    def batches(self, inputs: list[Tokenised]) -> Iterator[list[Tokenised]]:
        """Batches of about equal size within the token budget, as many as keeps every core busy."""
        sizes = [len(item.ids) for item in inputs]
        if isinstance(self.forward, TreeForward):
            for place, (before, item) in enumerate(pairwise(inputs), 1):
                sizes[place] -= sum(takewhile(bool, map(eq, before.ids, item.ids)))
        total = sum(sizes)
        count = -(-total // self.batch_tokens)
        if self.device.type == "cpu" and count > 1:
            count += -count % torch.get_num_threads()
        batch: list[Tokenised] = []
        done, closed = 0, 0
        for item, size in zip(inputs, sizes, strict=True):
            batch.append(item)
            done += size
            if done * count >= (closed + 1) * total:
                yield batch
                batch, closed = [], closed + 1
        if batch:
            yield batch

    def _encode_or_halve(
        self, forward: Forward, batch: list[Tokenised], vectors: dict[int, np.ndarray]
    ) -> None:
        if len(in_halves(lambda part: self._encode_batch(forward, list(part), vectors), batch)) > 1:
            self.batch_tokens = min(self.batch_tokens, max(1, sum(len(item.ids) for item in batch) // 2))

    def _encode_batch(self, forward: Forward, batch: list[Tokenised], vectors: dict[int, np.ndarray]) -> None:
        numbers, starts, rows = self.pooled_rows(batch)
        with torch.inference_mode():
            states = forward([item.ids for item in batch], rows, vectors.keys())
        for layer, state in states.items():
            if state.shape[-1] != self.spec.dim:
                raise DisentangleError(
                    f"{self.spec.name}, of the architecture {self.spec.architecture}, projects layer {layer} "
                    f"to another size. Set model.layer below {layer}."
                )
            sums = np.add.reduceat(state.float().cpu().numpy(), starts)
            if not np.isfinite(sums).all():
                raise DisentangleError("The model's output is not finite. Use model.precision=float32.")
            vectors[layer][numbers] = sums / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-12)
