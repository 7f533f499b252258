"""Ways to turn occurrences into vectors: ours, a plain loop, and two inference libraries."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from threadpoolctl import threadpool_limits
from transformers import AutoModel, AutoTokenizer

from disentangle.data.contexts.occurrence import Occurrence
from disentangle.method.linalg import unit
from disentangle.models.extractor import LoadedModel
from disentangle.models.forward.products import Product
from disentangle.models.forward.tokens import tokenise
from disentangle.models.loading.spec import ModelSpec
from disentangle.settings import ComputeSettings

Way = Callable[[Sequence[Occurrence]], np.ndarray]
BATCH = 32
THREADS = torch.get_num_threads()


def ours(spec: ModelSpec, folder: Path, precision: str) -> Way:
    engine = LoadedModel().engine(replace(spec, precision=precision), ComputeSettings("cpu"))
    return lambda items: engine.encode(items, [spec.layers])[0][spec.layers]


def plain_loop(spec: ModelSpec, folder: Path, precision: str) -> Way:
    tokenizer = AutoTokenizer.from_pretrained(spec.name, padding_side="right")
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    model = AutoModel.from_pretrained(spec.name, dtype=torch.float32).eval()

    @torch.inference_mode()
    def embed(items: Sequence[Occurrence]) -> np.ndarray:
        rows = []
        for start in range(0, len(items), BATCH):
            batch = items[start : start + BATCH]
            inputs = tokenizer([item.sentence for item in batch], padding=True, return_tensors="pt")
            for item, encoding, states in zip(batch, inputs.encodings, model(**inputs)[0], strict=True):
                spans = zip(encoding.tokens, encoding.offsets, strict=True)
                own = [token not in "▁Ġ" and a < item.end and b > item.start for token, (a, b) in spans]
                rows.append(states[own].mean(0))
        return unit(torch.stack(rows).numpy())

    return embed


def bare_products(spec: ModelSpec, folder: Path, precision: str) -> Way:
    """As many multiplications as BERT's layers need for these tokens, and nothing else."""
    tokenizer, x = AutoTokenizer.from_pretrained(spec.name), torch.randn(384, spec.dim)
    layer = Product(
        torch.nn.Linear(spec.dim, 4 * spec.dim).requires_grad_(False), rounded=precision != "float32"
    )

    def embed(items: Sequence[Occurrence]) -> np.ndarray:
        tokens = sum(len(item.ids) for item in tokenise(tokenizer, items, 512))
        pool = ThreadPoolExecutor(THREADS, initializer=torch.set_num_threads, initargs=(1,))
        with threadpool_limits(1, "blas"), pool:
            list(pool.map(lambda _: layer(x).shape, range(round(tokens * 3 * spec.layers / len(x)))))
        return np.full((len(items), spec.dim), np.nan)

    return embed


def _in_batches(spec: ModelSpec, make_forward: Callable[[], Callable[[list[Any]], np.ndarray]]) -> Way:
    """A library at its best: our own distinct sentences, in batches of one length, a batch to each core."""
    tokenizer, idle = AutoTokenizer.from_pretrained(spec.name), [make_forward() for _ in range(THREADS)]

    def embed(items: Sequence[Occurrence]) -> np.ndarray:
        batches: list[list[Any]] = []
        for tokens in sorted(tokenise(tokenizer, items, 512), key=lambda tokens: -len(tokens.ids)):
            size = len(tokens.ids)
            if not batches or len(batches[-1][0].ids) != size or (len(batches[-1]) + 1) * size > 512:
                batches.append([])
            batches[-1].append(tokens)
        vectors = np.zeros((len(items), spec.dim), np.float32)

        def encode(batch: list[Any]) -> None:
            forward = idle.pop()
            for tokens, state in zip(batch, forward([list(t.ids) for t in batch]), strict=True):
                for number, positions in tokens.targets.items():
                    vectors[number] = state[positions].mean(axis=0)
            idle.append(forward)

        with ThreadPoolExecutor(THREADS) as pool:
            list(pool.map(encode, batches))
        return unit(vectors)

    return embed


def with_ctranslate2(spec: ModelSpec, folder: Path, precision: str) -> Way:
    import ctranslate2

    path = ctranslate2.converters.TransformersConverter(spec.name).convert(str(folder / "ctranslate2"))
    encoder = ctranslate2.Encoder(path, compute_type=precision, inter_threads=THREADS, intra_threads=1)
    return _in_batches(spec, lambda: lambda ids: np.array(encoder.forward_batch(ids).last_hidden_state))


def with_openvino(spec: ModelSpec, folder: Path, precision: str) -> Way:
    import openvino

    class States(torch.nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.model = AutoModel.from_pretrained(spec.name).eval()

        def forward(self, ids: torch.Tensor) -> torch.Tensor:
            return self.model(input_ids=ids).last_hidden_state

    model = openvino.convert_model(States(), example_input=torch.ones(2, 9, dtype=torch.long), input=[-1, -1])
    settings = {
        "INFERENCE_PRECISION_HINT": "f32" if precision == "float32" else "bf16",
        "NUM_STREAMS": THREADS,
    }
    compiled = openvino.Core().compile_model(model, "CPU", settings | {"PERFORMANCE_HINT": "THROUGHPUT"})

    def make_forward() -> Callable[[list[Any]], np.ndarray]:
        request = compiled.create_infer_request()

        def forward(ids: list[Any]) -> np.ndarray:
            request.start_async([np.array(ids)])  # a plain infer() would use one stream alone
            request.wait()
            return request.get_output_tensor().data

        return forward

    return _in_batches(spec, make_forward)
