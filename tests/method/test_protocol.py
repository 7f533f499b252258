"""The method on arrays, against the formulas written out here and against the authors' script."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.model_selection import StratifiedKFold
from sklearn.svm import LinearSVC
from support import ROOT

import disentangle
from disentangle import (
    LDA,
    SVM,
    Centred,
    Centroid,
    DisentangleError,
    Huber,
    MinMax,
    Random,
    cross_validate,
    score,
)


def unit(x):
    return x / np.linalg.norm(x, axis=-1, keepdims=True)


@pytest.fixture
def world():
    """Grammar lies along axis 0 and meaning along axis 1. No vector has length 1."""
    rng, axes = np.random.default_rng(0), np.eye(12)
    genders = np.resize(["masculine", "feminine"], 60)
    nouns = (
        2 * axes[2]
        + np.where(genders == "masculine", 0.5, -0.5)[:, None] * axes[0]
        + rng.normal(0, 0.3, (60, 12))
    )
    people = np.array([1, -1])[:, None] * (axes[0] + axes[1]) / 2 + 2 * axes[2]
    pairs, occupations = (people + rng.normal(0, 0.1, (k, 2, 12)) for k in (8, 10))
    contexts = [noun + rng.normal(0, 0.3, (1 + n % 4, 12)) for n, noun in enumerate(nouns)]
    return {
        "nouns": nouns,
        "genders": genders,
        "pairs": pairs,
        "occupations": occupations,
        "contexts": contexts,
    }


def by_hand(world, estimator, statistic):
    x, is_m, jobs = unit(world["nouns"]), world["genders"] == "masculine", unit(world["occupations"])
    d_sem = unit((unit(world["pairs"])[:, 0] - unit(world["pairs"])[:, 1]).mean(axis=0))
    contamination = np.array([statistic(np.abs(unit(rows) @ d_sem)) for rows in world["contexts"]])
    for train, test in StratifiedKFold(5, shuffle=True, random_state=42).split(x, is_m):
        s, m = contamination[train], is_m[train]
        w = np.maximum(1 - (s - s.min()) / (s.max() - s.min()), 0.05)
        mu_m, mu_f = (np.average(x[train][side], 0, w[side]) for side in (m, ~m))
        centred = x[train] - np.where(m[:, None], mu_m, mu_f)
        within = (centred.T * w / w.sum()) @ centred
        d_g = unit({
            "centroid": mu_m - mu_f,
            "lda": np.linalg.solve(0.9 * within + 0.1 * np.trace(within) / 12 * np.eye(12), mu_m - mu_f),
            "svm": LinearSVC(dual=False, max_iter=20000).fit(x[train], m, sample_weight=w).coef_[0],
        }[estimator])  # fmt: skip
        d_clean = unit(d_sem - (d_sem @ d_g) * d_g)
        nouns = x[test][is_m[test]].mean(axis=0) - x[test][~is_m[test]].mean(axis=0)
        occupations = jobs[:, 0].mean(axis=0) - jobs[:, 1].mean(axis=0)
        r = 1 - abs(nouns @ d_clean) / abs(nouns @ d_sem)
        p = abs(occupations @ d_clean) / abs(occupations @ d_sem)
        yield d_sem @ d_g, r, p, (r * p) ** 0.5, 2 * r * p / (r + p)


@pytest.mark.parametrize("statistic", ["mean", "median"])
@pytest.mark.parametrize("estimator", [Centroid(), SVM(), LDA()], ids=repr)
def test_the_formulas(world, estimator, statistic):
    result = cross_validate(estimator, **world, weighting=MinMax(statistic))
    expected = np.array(list(by_hand(world, type(estimator).__name__.lower(), getattr(np, statistic))))
    assert result.tables["folds"].iloc[:, -5:].to_numpy() == pytest.approx(expected, abs=1e-8)
    assert result.metrics["tradeoff_harm_std"] == pytest.approx(expected[:, -1].std(ddof=1))
    assert not hasattr(estimator, "components_")


def test_a_planted_direction_scores_and_a_random_one_does_not(world):
    del world["contexts"]
    assert cross_validate(Centroid(), **world).metrics["noun_reduction"] > 0.7
    planted, unrelated = (score(-3 * np.eye(12)[axis], **world) for axis in (0, 5))
    assert planted["noun_reduction"] > 0.85 and abs(unrelated["noun_reduction"]) < 0.02
    assert planted["cos_semantic_grammatical"] == pytest.approx(0.707, abs=0.05)
    assert score(np.eye(12)[:, [0, 5]], **world) == pytest.approx(score(np.eye(12)[[5, 0]], **world))
    numbered = world | {"genders": (world["genders"] == "masculine").astype(int)}
    assert cross_validate(Random(), **numbered).metrics == cross_validate(Random(), **world).metrics


def test_a_weighting_sees_the_training_nouns_alone(world):
    seen = []
    cross_validate(
        Centroid(), **world, weighting=lambda X, y, c, axis: seen.append((len(X), len(y), len(c))) or [1] * 48
    )
    assert seen == [(48, 48, 48)] * 5


def test_the_weights():
    def weights(weighting, places, y="aaaaa"):
        return weighting(None, np.array(list(y[: len(places)])), np.array(places)[:, None, None], np.ones(1))

    assert weights(MinMax("mean"), [1.0, -2, 5]) == pytest.approx([1, 0.75, 0.05])
    # The median is 2 and the MAD 1, so 12 lies 10 / 1.4826 deviations out.
    assert weights(Huber(), [0.0, 1, 2, 3, 12]) == pytest.approx([1, 1, 1, 1, 1.345 * 1.4826 / 10])
    assert weights(Centred(), [8.0, 10, 12, -3, -1], "mmmff") == pytest.approx([0.05, 1, 0.05, 0.5, 0.5])
    assert all((weights(weighting, [1.0] * 3) == 1).all() for weighting in (MinMax(), Huber(), Centred()))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"pairs": np.ones((8, 12))}, r"pairs has the shape \(8, 12\)"),
        ({"occupations": np.ones((8, 2, 5))}, r"\(k, 2, 12\)"),
        ({"nouns": np.full((60, 12), np.nan)}, "nouns, row 0"),
        ({"genders": ["a", "b", "c"] * 20}, "two classes"),
        ({"genders": ["m"] * 58 + ["f"] * 2}, "has 2 of f"),
        ({"contexts": [np.ones((1, 12))]}, "one for each of 60"),
        ({"contexts": None, "weighting": MinMax()}, "Give them as contexts"),
        (
            {"contexts": None, "weighting": lambda X, y, c, axis: [len(rows) for rows in c]},
            "contexts is None",
        ),
        ({"weighting": lambda *_: [1, 2]}, "one finite, non-negative number"),
        ({"estimator": Centroid}, r"Give Centroid\(\)"),
        ({"folds": 1}, "folds=1"),
    ],
)
def test_bad_input_is_named(world, change, message):
    with pytest.raises(DisentangleError, match=message):
        cross_validate(**{"estimator": Centroid()} | world | change)


@pytest.mark.parametrize("weighting", [MinMax("median"), Centred()], ids=repr)
def test_a_runs_vectors_give_the_runs_scores(tiny, corpus, weighting):
    result = disentangle.fit(*tiny, f"corpus.path={corpus}", estimator=LDA(0.2), weighting=weighting)
    given = result.vectors, result.tables["nouns"].gender
    people = {"pairs": result.pairs, "occupations": result.occupations}
    again = cross_validate(LDA(0.2), *given, **people, weighting=weighting, contexts=result.contexts, folds=2)
    assert again.metrics == pytest.approx({name: result.metrics[name] for name in again.metrics}, abs=1e-5)
    assert len(result.tables["occupations"]) == len(result.occupations) and result.name.endswith("-lda")
    assert score(result.direction, *given, **people) == pytest.approx(
        score(result.direction.basis, *given, **people)
    )


def test_the_example_reproduces_the_authors_folds_with_no_heavy_library(shared):
    script = (ROOT / "examples" / "on_arrays.py").read_text()
    check = "\nassert not {'torch', 'hydra', 'mlflow', 'disentangle.common'} & set(sys.modules)"
    vectors = shared / "reference/spanish/multilingual_mbert"
    printed = subprocess.check_output([sys.executable, "-c", script + check, vectors], text=True)
    Path("folds.csv").write_text(re.sub(r"\ncontext.*", "", printed))
    keys = ["context", "weighting", "estimator", "fold"]
    found, expected = (
        pd.read_csv(path, index_col=keys) for path in ("folds.csv", shared / "reference/expected_folds.csv")
    )
    assert len(expected) == 90 and np.abs(found.loc[expected.index] - expected).max().max() < 1e-5
