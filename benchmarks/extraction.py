"""Extraction speed beside a plain transformers loop, CTranslate2 and OpenVINO.

    pip install --no-deps ctranslate2 openvino
    python benchmarks/extraction.py --corpus es.txt [--model smollm2]

Each way has a process of its own, since their thread pools slow each other, and they are timed in turn.
"""

import argparse
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import ways

from disentangle.data.contexts.occurrence import Occurrence
from disentangle.display.console import table
from disentangle.models.forward.products import has_bfloat16
from disentangle.models.loading.files import load_tokenizer
from disentangle.models.loading.spec import ModelSpec
from disentangle.runner.compose import compose_job
from disentangle.runner.plan import make_plan
from disentangle.runner.session import Session

PLAIN = "plain_loop", "float32"
_loaded: list[ways.Way] = []


def load(way: str, precision: str, spec: ModelSpec, folder: Path) -> None:
    _loaded.append(getattr(ways, way)(spec, folder, precision))


def timed(items: Sequence[Occurrence]) -> tuple[float, np.ndarray]:
    began = time.perf_counter()
    vectors = _loaded[0](items)
    return time.perf_counter() - began, vectors


def compare(workers: dict, samples: list[Sequence[Occurrence]], spec: ModelSpec) -> None:
    seconds, vectors = defaultdict(list), defaultdict(list)
    for sample in samples:
        for way, worker in workers.items():
            for record, result in zip((seconds, vectors), worker.submit(timed, sample).result(), strict=True):
                record[way].append(result)
    sentences = [item.sentence for sample in samples for item in sample]
    tokens, rows = sum(map(len, load_tokenizer(spec)(sentences)["input_ids"])), []
    for (way, precision), times in seconds.items():
        ratios = [plain / own for plain, own in zip(seconds[PLAIN], times, strict=True)]
        own, plain = np.vstack(vectors[way, precision]), np.vstack(vectors[PLAIN])
        rows.append([
            f"{way} {precision}", f"{tokens / sum(times):.0f}", f"{statistics.median(ratios):.2f}",
            f"{min(ratios):.2f}-{max(ratios):.2f}",
            f"{sum(seconds.get(('bare_products', precision), [np.nan])) / sum(times):.0%}",
            f"{np.abs(own - plain).max():.1e}", f"{(own * plain).sum(axis=1).min():.5f}",
        ])  # fmt: skip
    print(table(["way", "tokens/s", "× plain", "range", "of bare", "max error", "least cosine"], rows))


def main(folder: Path) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", required=True)
    parser.add_argument("--model", default="mbert")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--nouns", type=int, default=40, help="in each round of templates")
    options = parser.parse_args()
    plan = make_plan(
        compose_job([f"corpus.path={options.corpus}", f"model={options.model}"], "run"), Session()
    )
    chosen = [PLAIN, ("ours", "float32"), ("ours", "bfloat16")]
    if plan.spec.family == "encoder":
        chosen += [(way, "float32") for way in ("with_ctranslate2", "with_openvino", "bare_products")]
        chosen += [("with_openvino", "bfloat16"), ("bare_products", "bfloat16")] if has_bfloat16() else []
    print(f"This processor has {'' if has_bfloat16() else 'no '}bfloat16.")
    controlled, natural = (plan.texts.contexts[name].occurrences for name in ("controlled", "natural"))
    workers = {
        way: ProcessPoolExecutor(1, get_context("spawn"), load, (*way, plan.spec, folder)) for way in chosen
    }
    for warming in [worker.submit(timed, controlled[-ways.BATCH :]) for worker in workers.values()]:
        warming.result()
    distinct = list({item.sentence: item for item in natural}.values())
    for name, items, size in (("templates", controlled, 10 * options.nouns), ("natural text", distinct, 96)):
        print(f"\n{options.model}, {name}")
        compare(workers, [items[n * size : (n + 1) * size] for n in range(options.rounds)], plan.spec)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
