"""One setting's 18 runs against their 90 bare fits, at 600 and 6,000 nouns: python benchmarks/sweep.py

It uses Spanish mBERT vectors from the cache, and encodes any that are missing. The natural set is a perturbed
copy of the controlled one, which is good for timing alone.
"""

import itertools
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from measure import command, measure
from sklearn.svm import LinearSVC

from disentangle.data.lexicon.language import load_language
from disentangle.method.folds import split
from disentangle.models import precomputed
from disentangle.runner.compose import compose_job
from disentangle.runner.plan import make_plan
from disentangle.runner.session import Session
from disentangle.weighting import MinMax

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
        w = MinMax(statistic)(vectors.contamination(statistic)[training]) if statistic else np.ones(len(x))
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


def main() -> None:
    for nouns in (600, 6000):
        with tempfile.TemporaryDirectory() as name:
            export(nouns, vectors := Path(name) / "vectors")
            sweep = command("-m", *GRID, f"embeddings.path={vectors}", "evaluation.paper_only=true")
            fits, (seconds, memory), (again, _) = (
                bare_fits(vectors),
                measure(sweep, Path(name)),
                measure(sweep, Path(name)),
            )
        print(
            f"{nouns} nouns: fits {fits:.1f} s, sweep {seconds:.1f} s "
            f"({seconds / fits:.2f} times) in {memory:.2f} GB, "
            f"repeated {again:.1f} s"
        )


if __name__ == "__main__":
    main()
