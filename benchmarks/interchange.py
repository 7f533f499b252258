"""The interchange sweep beside a plain loop of forward hooks, and the causal test beside another checkout's.

python benchmarks/interchange.py TREEBANK [--beside CHECKOUT]
"""

import argparse
import os
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

import torch
from measure import MAIN, measure
from transformers import AutoModelForMaskedLM

import disentangle
from disentangle.data.contexts.agreement import arcs_of
from disentangle.edits.swapping import sample
from disentangle.runner.compose import compose_job
from disentangle.runner.plan import make_plan
from disentangle.runner.session import Session

ESTIMATORS, LAYERS, TIMED_ITEMS = ("centroid", "svm", "lda"), (3, 5, 7, 9), 10


@torch.no_grad()
def plain_loop(words: list[str], treebank: str) -> float:
    """For each run and item: the source, before, and the direction's, a random and the whole swap.

    A few items are timed, and the time is scaled to all. It leaves out the unrelated choice.
    """
    plan = make_plan(compose_job([*words, "model.layer=5"], "run"), Session())
    items = sample(arcs_of(plan.texts, treebank), plan.model.tokenizer, is_decoder=False, size=200, seed=42)
    model = AutoModelForMaskedLM.from_pretrained(plan.spec.name).eval()
    timed, began = items[:: len(items) // TIMED_ITEMS], time.perf_counter()
    for _, layer, item in product(ESTIMATORS, LAYERS, timed):
        inputs = torch.nn.utils.rnn.pad_sequence(
            [torch.tensor(ids) for ids in {q.ids for q in item.choice.questions}], True
        )
        model(inputs[:1], output_hidden_states=True)
        model(inputs)
        for _ in range(3):
            with model.bert.encoder.layer[layer - 1].register_forward_hook(lambda *given: given[2] + 0.1):
                model(inputs)
    return (time.perf_counter() - began) * len(items) / len(timed)


def command(checkout: Path, *words: str) -> tuple[float, float]:
    os.environ["PYTHONPATH"] = str(checkout / "src")
    with tempfile.TemporaryDirectory() as folder:
        return measure([sys.executable, str(checkout / "main.py"), *words], Path(folder))


def seconds_of_the_causal_test(checkout: Path) -> float:
    """The run's time with it, less its time without."""
    words = ["data.max_nouns=300", "model.layer=6"]
    return command(checkout, *words, "evaluation.causal=true")[0] - command(checkout, *words)[0]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=os.path.abspath)
    parser.add_argument("--beside", type=Path, nargs="*", default=[])
    options = parser.parse_args()
    words = ["context=treebank", f"treebank.path={options.treebank}"]
    grid = [f"estimator={','.join(ESTIMATORS)}", f"model.layer={','.join(map(str, LAYERS))}"]
    command(MAIN.parent, "-m", *words, grid[1])  # so that the vectors are cached
    disentangle.fit("data.max_nouns=300", "model.layer=6")
    seconds, peak = command(MAIN.parent, *words, "model.layer=5", "evaluation.interchange=true")
    print(f"One estimator at one layer, as a whole command: {seconds:.0f} s in {peak:.1f} GB", flush=True)
    seconds, peak = command(MAIN.parent, "-m", *words, *grid, "evaluation.interchange=true")
    print(
        f"Three estimators at four layers, as a whole command: {seconds:.0f} s in {peak:.1f} GB", flush=True
    )
    print(f"Their passes in a plain loop: {plain_loop(words, options.treebank):.0f} s", flush=True)
    for checkout in (MAIN.parent, *options.beside):
        print(f"The causal test in {checkout.name}: {seconds_of_the_causal_test(checkout):.1f} s", flush=True)
