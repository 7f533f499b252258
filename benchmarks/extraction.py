"""Extraction speed beside a plain transformers loop, minicons and CTranslate2, interleaved in one process.

pip install ctranslate2 minicons
python benchmarks/extraction.py --corpus es.txt [--model xlmr]
"""

import argparse
import random
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from disentangle.common.linalg import unit
from disentangle.contexts.occurrence import Occurrence
from disentangle.contexts.texts import TextRequest, gather
from disentangle.display.console import table
from disentangle.embedding.engine import Engine
from disentangle.embedding.packed import _Linear
from disentangle.embedding.settings import ComputeSettings, ModelSettings
from disentangle.embedding.spec import ModelSpec, resolve
from disentangle.embedding.tokens import tokenise
from disentangle.lexicon.language import load_language
from disentangle.run.compose import compose_job

Way = Callable[[Sequence[Occurrence]], np.ndarray]
BATCH = 32
THREADS = torch.get_num_threads()


def matrix_peak() -> float:
    """float32 operations a second in bare products, one to a core: the fastest way found to multiply."""
    layer, x, count = _Linear(torch.nn.Linear(768, 3072)), torch.randn(384, 768), 40 * THREADS
    began = time.perf_counter()
    with ThreadPoolExecutor(THREADS, initializer=torch.set_num_threads, initargs=(1,)) as pool:
        list(pool.map(lambda _: layer(x).shape, range(count)))
    return count * 2 * 384 * 768 * 3072 / (time.perf_counter() - began)


def plain_loop(source: ModelSpec) -> Way:
    tokenizer, model = (
        AutoTokenizer.from_pretrained(source.name),
        AutoModel.from_pretrained(source.name).eval(),
    )

    @torch.inference_mode()
    def embed(items: Sequence[Occurrence]) -> np.ndarray:
        rows = []
        for start in range(0, len(items), BATCH):
            batch = items[start : start + BATCH]
            inputs = tokenizer([item.sentence for item in batch], padding=True, return_tensors="pt")
            for item, encoding, states in zip(batch, inputs.encodings, model(**inputs)[0], strict=True):
                spans = zip(encoding.tokens, encoding.offsets, strict=True)
                rows.append(
                    states[[t != "▁" and a < item.end and b > item.start for t, (a, b) in spans]].mean(0)
                )
        return unit(torch.stack(rows).numpy())

    return embed


def with_minicons(source: ModelSpec) -> Way:
    from minicons import cwe

    model = cwe.CWE(source.name, "cpu")

    def embed(items: Sequence[Occurrence]) -> np.ndarray:
        pairs = [(item.sentence, (item.start, item.end)) for item in items]
        batches = (pairs[start : start + BATCH] for start in range(0, len(pairs), BATCH))
        return unit(torch.cat([model.extract_representation(batch) for batch in batches]).numpy())

    return embed


def with_ctranslate2(source: ModelSpec, folder: Path, workers: int) -> Way:
    """Given our own distinct, sorted sentences, in batches of about 512 tokens."""
    import ctranslate2

    if not folder.exists():
        ctranslate2.converters.TransformersConverter(source.name).convert(str(folder))
    threads = {"inter_threads": workers, "intra_threads": THREADS // workers}
    encoder = ctranslate2.Encoder(str(folder), compute_type="float32", **threads)
    tokenizer = AutoTokenizer.from_pretrained(source.name)

    def embed(items: Sequence[Occurrence]) -> np.ndarray:
        batches: list[list[Any]] = [[]]
        for tokens in sorted(tokenise(tokenizer, items, 512), key=lambda tokens: len(tokens.ids)):
            if (len(batches[-1]) + 1) * len(tokens.ids) > 512:
                batches.append([])
            batches[-1].append(tokens)
        vectors = np.zeros((len(items), source.dim), np.float32)

        def encode(batch: list[Any]) -> None:
            states = np.array(encoder.forward_batch([list(tokens.ids) for tokens in batch]).last_hidden_state)
            for tokens, state in zip(batch, states, strict=True):
                for number, positions in tokens.targets.items():
                    vectors[number] = state[positions].mean(axis=0)

        with ThreadPoolExecutor(workers) as pool:
            list(pool.map(encode, batches))
        return unit(vectors)

    return embed


def compare(
    ways: dict[str, Way], items: Sequence[Occurrence], sample: int, rounds: int, engine: Engine
) -> None:
    """Each round times every way on a fresh sample of distinct sentences, with one word read from each."""
    one_each = list({item.sentence: item for item in items}.values())
    sharing, seconds, errors = len(items) / len(one_each), defaultdict(list), defaultdict(float)
    tokens, peak = engine.tokens_encoded, 0.0
    for number in range(rounds):
        first = random.Random(number).randrange(len(one_each) - sample)
        chosen = one_each[first : first + sample]  # in list order, as a plain loop would meet them
        vectors, peak = {}, max(peak, matrix_peak())
        for name, way in ways.items():
            torch.set_num_threads(THREADS)  # CTranslate2 changes it, through the OpenMP that they share
            began = time.perf_counter()
            vectors[name] = way(chosen)
            seconds[name].append(time.perf_counter() - began)
            errors[name] = max(errors[name], np.abs(vectors[name] - vectors["plain loop"]).max())
    tokens = engine.tokens_encoded - tokens
    work = tokens * 24 * engine.dim**2 * len(engine.forward.blocks)  # type: ignore[attr-defined]
    rows = []
    for name, times in seconds.items():
        ratios = [plain / own for plain, own in zip(seconds["plain loop"], times, strict=True)]
        rows.append([
            name, f"{tokens / sum(times):.0f}", f"{statistics.median(ratios):.2f}",
            f"{min(ratios):.2f}-{max(ratios):.2f}", f"{work / sum(times) / peak:.0%}", f"{errors[name]:.1e}",
        ])  # fmt: skip
    print(table(["way", "tokens/s", "× plain", "range", "of peak", "max error"], rows))
    print(f"Peak {peak / 1e9:.0f} GFLOP/s. In the whole text a sentence serves {sharing:.2f} occurrences.\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", required=True)
    parser.add_argument("--model", default="mbert")
    parser.add_argument("--nouns", default="null")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--plain-only", action="store_true", help="leave minicons and CTranslate2 out")
    options = parser.parse_args()
    config = compose_job([f"corpus.path={options.corpus}", f"data.max_nouns={options.nouns}"], "run").config
    texts, source = (
        gather(TextRequest(load_language("es"), config.data, 5, config.cache.path, config.corpus)),
        resolve(ModelSettings(options.model), config.cache.path),
    )
    engine = Engine(source, ComputeSettings("cpu"))
    ways = {
        "plain loop": plain_loop(source),
        "disentangle": lambda items: engine.encode(items, [source.layers])[0][source.layers],
    }
    with tempfile.TemporaryDirectory() as folder:
        if not options.plain_only:
            ways["minicons"] = with_minicons(source)
            for workers in sorted({1, THREADS}):
                ways[f"CTranslate2, {workers} at a time"] = with_ctranslate2(
                    source, Path(folder) / "model", workers
                )
    for way in ways.values():
        way(texts.contexts["controlled"].occurrences[:BATCH])  # warm-up
    for context, sample in (("controlled", 384), ("natural", 128)):
        print(f"{options.model}, {context}, {len(texts.nouns):,} nouns")
        compare(ways, texts.contexts[context].occurrences, sample, options.rounds, engine)


if __name__ == "__main__":
    main()
