"""A report is true of the newest data."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from support import plots


@pytest.fixture
def own(vectors):
    shutil.copytree(vectors, "own")
    return ["embeddings.path=own", "cv.folds=2", "data.align=false"]


def correct_the_data():
    path = "own/occupation_pairs.npy"
    np.save(path, np.load(path) * np.array([3, *[1] * 23]))


def test_superseded_runs_count_for_nothing(cli, own):
    cli(*own)
    cli(*own, "evaluation.paper_only=true")
    correct_the_data()
    cli(*own)
    assert "2 runs superseded" in cli("report").out
    newest, stale, _ = (run.metrics["occ_preservation"] for run in cli.runs)
    assert abs(newest - stale) > 0.1 and not Path("report/study-2").exists()
    assert pd.read_csv("report/tables/runs.csv").occ_preservation.item() == pytest.approx(newest)


def test_going_back_to_earlier_data_makes_its_run_the_newest(cli, own, vectors):
    cli(*own)
    first = cli.runs[0].metrics["occ_preservation"]
    correct_the_data()
    cli(*own)
    shutil.copytree(vectors, "own", dirs_exist_ok=True)
    cli(*own)
    cli("report")
    assert pd.read_csv("report/tables/runs.csv").occ_preservation.item() == pytest.approx(first)


def test_no_row_mixes_two_runs(cli, own, monkeypatch):
    cli(*own)
    monkeypatch.setattr(
        "disentangle.estimators.Centroid._directions", lambda self, sample, group: (np.eye(24)[:, 5:6], None)
    )
    cli(*own, "force=true", "evaluation.paper_only=true")
    cli("report")
    table = pd.read_csv("report/tables/runs.csv")
    assert table.noun_reduction.item() < 0.1 and "noun_reduction_low" not in table


def test_lost_files_are_reported_and_made_again(cli, own):
    cli("-m", *own, "estimator=centroid,lda")
    shutil.rmtree("mlruns")
    assert "are lost" in cli("report").out
    assert "finished before" not in cli("-m", *own, "estimator=centroid,lda").out
    assert "are lost" not in cli("report").out and plots("cosines", 1, "LDA")


def test_a_sweep_over_seeds_gives_one_table(cli, own):
    cli("-m", *own, "cv.seed=1,2,3", "evaluation.paper_only=true")
    cli("report")
    row, scores = (
        pd.read_csv("report/tables/seeds.csv").iloc[0],
        [r.metrics["noun_reduction"] for r in cli.runs],
    )
    assert (row.runs, row.seeds) == (3, "cv.seed=1,2,3")
    assert [row.noun_reduction, row.noun_reduction_std] == pytest.approx(
        [np.mean(scores), np.std(scores, ddof=1)]
    )
    assert not Path("report/study-2").exists()


def test_a_sweep_over_seeds_leaves_the_studys_headline(cli, own):
    words = ["-m", *own, "data.max_nouns=100", "evaluation.paper_only=true"]
    cli(*words, "estimator=centroid,lda")
    headline = {run.params["estimator"]: run.metrics["tradeoff_harm"] for run in cli.runs}
    cli(*words, "data.seed=1,2,3")
    assert "3 runs with other seeds" in cli("report").out and not Path("report/study-2").exists()
    table3, seeds = (pd.read_csv(f"report/tables/{name}.csv") for name in ("table3", "seeds"))
    assert dict(zip(table3.estimator, table3.tradeoff_harm, strict=True)) == pytest.approx(headline)
    assert seeds.seeds.item() == "data.seed=1,2,3,42" and seeds.tradeoff_harm_std.item() > 0
