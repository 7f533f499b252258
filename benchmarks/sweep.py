"""One setting's 18 runs against their 90 bare fits: python benchmarks/sweep.py [--nouns 600 6000]

With --beside CHECKOUT, the sweep of that other checkout is timed in turn with this one's. With --store,
so are resuming and reporting 1,000 runs.

It uses Spanish mBERT vectors from the cache, and encodes any that are missing. The natural set is a perturbed
copy of the controlled one, which is good for timing alone.
"""

import argparse
import itertools
import os
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from measure import MAIN, measure
from sklearn.svm import LinearSVC

from disentangle.data.lexicon.language import load_language
from disentangle.method.folds import split
from disentangle.method.weights import falling
from disentangle.models import precomputed
from disentangle.runner.compose import compose_job
from disentangle.runner.plan import make_plan
from disentangle.runner.session import Session

GRID = ["context=controlled,natural", "weighting=none,mean,median", "estimator=centroid,svm,lda"]


def export(nouns: int, folder: Path) -> None:
    plan = make_plan(compose_job([f"data.max_nouns={nouns}"], "run"), Session())
    texts = plan.texts
    assert texts is not None
    folder.mkdir()

    def save(name: str, vectors: np.ndarray, rows: list, columns: list[str]) -> None:
        np.save(folder / f"{name}.npy", vectors)
        pd.DataFrame(rows, columns=columns).to_csv(folder / f"{name}.meta.csv", index=False)

    text = texts.contexts["controlled"]
    vectors = plan.model.embed(text.occurrences)[0]
    noise = np.random.default_rng(0).standard_normal(vectors.shape, np.float32) * 0.01
    for name, values in (("controlled_nouns", vectors), ("natural_nouns", vectors + noise)):
        save(name, values, [texts.nouns[number][:2] for number in text.noun], ["noun", "gender"])
    for name, pairs in (("gender_pairs", texts.gender_pairs), ("occupation_pairs", texts.occupations)):
        rows = [(n, pair[side], "mf"[side]) for n, pair in enumerate(pairs) for side in (0, 1)]
        vectors = plan.model.embed(texts.mentions([row[1] for row in rows]))[0]
        save(name, vectors, [row for row in rows for _ in texts.frames], ["pair_id", "word", "side"])


def bare_fits(folder: Path) -> float:
    """NumPy and scikit-learn alone, on vectors that are already in memory."""
    config = compose_job([f"embeddings.path={folder}"], "run").config
    vectors, seconds = precomputed.load(folder, load_language("es"), True, config), 0.0
    cells = itertools.product(
        vectors.contexts.values(), (None, "mean", "median"), split(vectors.genders, 5, config.cv.seed)
    )
    for context, statistic, (training, _) in cells:
        x, y = context.words[training], vectors.genders[training] == "masculine"
        w = falling(vectors.contamination(statistic)[training], 0.05) if statistic else np.ones(len(x))
        began = time.perf_counter()
        for estimator in ("centroid", "lda"):
            means = np.array([np.average(x[y == side], 0, w[y == side]) for side in (False, True)])
            if estimator == "lda":
                scaled = (x - means[y.astype(int)]) * np.sqrt(w / w.sum())[:, None]
                within = scaled.T @ scaled
                np.linalg.solve(
                    0.9 * within + 0.1 * within.diagonal().mean() * np.eye(len(within)), means[1] - means[0]
                )
        LinearSVC(dual=False, max_iter=20_000, random_state=42).fit(x, y, sample_weight=w)
        seconds += time.perf_counter() - began
    return seconds


def timed(checkout: Path, folder: Path, *words: str) -> tuple[float, float]:
    os.environ["PYTHONPATH"] = str(checkout / "src")
    return measure([sys.executable, str(checkout / "main.py"), *words, "cache.dir=cache"], folder)


def sweeps(checkouts: list[Path], vectors: Path) -> None:
    words = ["-m", *GRID, f"embeddings.path={vectors}", "evaluation.paper_only=true"]
    rounds = np.zeros((3, len(checkouts), 2, 2))
    for turn, number, is_repeated in np.ndindex(rounds.shape[:3]):
        folder = vectors.with_name(f"{turn}-{number}")
        rounds[turn, number, is_repeated] = timed(checkouts[number], folder, *words)
    for checkout, ((seconds, memory), (again, _)) in zip(checkouts, np.median(rounds, axis=0), strict=True):
        print(
            f"  {checkout.name}: {seconds:.1f} s in {memory:.2f} GB, and repeated {again:.1f} s", flush=True
        )


def large_store(checkouts: list[Path], vectors: Path) -> None:
    """The last checkout makes the store, which all of them can then read. That can take hours."""
    words = ["-m", "estimator=random", "estimator.seed=range(250)", "estimator.rank=1,2,3,4"]
    words += [f"embeddings.path={vectors}", "evaluation.paper_only=true"]
    timed(checkouts[-1], folder := vectors.with_name("store"), *words)
    for checkout in reversed(checkouts):
        resumed, reported = (timed(checkout, folder, *command)[0] for command in (words, ["report"]))
        print(f"  {checkout.name}: 1,000 runs resume in {resumed:.1f} s, and report in {reported:.1f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nouns", type=int, nargs="*", default=[600, 6000])
    parser.add_argument("--beside", type=Path, nargs="*", default=[])
    parser.add_argument("--store", action="store_true")
    options = parser.parse_args()
    for nouns in options.nouns:
        with tempfile.TemporaryDirectory() as name:
            export(nouns, vectors := Path(name) / "vectors")
            print(f"{nouns} nouns: the bare fits take {bare_fits(vectors):.1f} s")
            (large_store if options.store else sweeps)([MAIN.parent, *options.beside], vectors)
