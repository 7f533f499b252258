import shutil

import numpy as np
import pandas as pd
import pytest

from disentangle.data.lexicon.language import load_language
from disentangle.data.lexicon.nouns import read_nouns
from disentangle.data.lexicon.pairs import read_pairs

GRID = ["context=controlled,natural", "weighting=none,mean,median", "estimator=centroid,svm,lda"]


def test_the_authors_script_is_reproduced(cli, shared):
    folder = shared / "reference"
    cli("-m", *GRID, f"embeddings.path={folder}/spanish/multilingual_mbert", "evaluation.paper_only=true")
    keys = ["estimator", "context", "weighting", "fold"]
    ours = pd.concat(cli.table(run, "folds.csv") for run in cli.runs)
    expected = pd.read_csv(folder / "expected_folds.csv")
    assert list(ours.columns) == list(expected.columns) and len(ours) == 90
    errors = (ours.set_index(keys) - expected.set_index(keys)).abs()
    assert (errors.loc["svm"] < 1e-3).all(axis=None) and (errors.drop("svm") < 1e-4).all(axis=None)


@pytest.mark.parametrize(("name", "code"), [("spanish", "es"), ("french", "fr")])
def test_the_authors_lists_load_as_they_are(shared, name, code):
    folder, language = shared / "data" / "authors", load_language(code)
    csv, xlsx = (read_nouns(folder / f"{name}_inanimate.{kind}", language) for kind in ("csv", "xlsx"))
    assert csv == xlsx and len(csv) == {"es": 5988, "fr": 5998}[code]
    occupations = read_pairs(folder / f"{name}_occupation_pairs.csv", language)
    defining = read_pairs(next(folder.glob(f"{name}_gender*.json")), language)
    assert (len(occupations), len(defining)) == (100, 15)


def test_planted_vectors_and_the_controls(cli, vectors):
    cli(
        "-m",
        f"embeddings.path={vectors}",
        "estimator=centroid,random",
        "data.shuffle_labels=false,true",
    )
    runs = {(run.params["estimator"], run.params["data.shuffle_labels"]): run for run in cli.runs}
    real = runs["centroid", "false"].metrics
    assert runs["centroid", "false"].tags["precomputed"] == "true"
    assert real["noun_reduction"] > 0.85 and real["direction_stability"] > 0.99
    assert real["occ_preservation_low"] < real["occ_preservation"] < real["occ_preservation_high"]
    assert real["occ_preservation"] == pytest.approx(0.5**0.5, abs=0.05)
    assert real["probe_linear"] < 0.7 < real["probe_linear_before"]
    assert abs(runs["random", "false"].metrics["noun_reduction"]) < 0.15
    assert runs["centroid", "true"].metrics["noun_reduction"] < 0.5


def test_paper_only_and_unaligned_runs(cli, vectors):
    cli(f"embeddings.path={vectors}", "evaluation.paper_only=true", "data.align=false", "data.max_nouns=40")
    metrics = cli.runs[0].metrics
    assert metrics["nouns"] == 40 and not any(name.startswith(("probe", "semantic")) for name in metrics)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda x: np.where(np.arange(len(x))[:, None] == 7, np.nan, x), "natural_nouns.npy, row 7"),
        (lambda x: x[:-1], "natural_nouns.npy has 359 rows"),
        (lambda x: x[:, :-1], "natural_nouns.npy has 23 dimensions"),
        (lambda x: x.astype(object), "natural_nouns.npy is not a plain NumPy array"),
    ],
)
def test_faulty_vectors_are_refused_by_name(cli, vectors, change, message):
    shutil.copytree(vectors, "own")
    np.save("own/natural_nouns.npy", change(np.load(vectors / "natural_nouns.npy")))
    assert message in cli.error("embeddings.path=own")
    assert not cli.runs
