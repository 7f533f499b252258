"""Stores, caches and directions that the releases made. fixtures/README.md says how."""

import runpy
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from support import ROOT, Cli

from disentangle import Direction, Encoder
from disentangle.models.forward.engine import Engine

SWEEP = (
    "-m estimator=centroid,svm,lda model.name=model data.max_nouns=60 data.frames=frames.txt "
    "data.templates=templates.txt evaluation.bootstrap=20"
).split()


@pytest.fixture
def released(capsys):
    shutil.unpack_archive(ROOT / "tests" / "fixtures" / "fef0cbf.tar.xz", filter="data")
    return Cli(capsys)


def test_the_same_sweep_repeats_nothing_and_encodes_nothing(released, monkeypatch):
    monkeypatch.setattr(Engine, "encode", lambda *_: pytest.fail("encoded again"))
    assert "3 runs had finished before" in released(*SWEEP).out
    old = {run.name: run.metrics for run in released.runs}
    released(*SWEEP, "force=true")
    assert len(released.runs) == 6
    for run in released.runs[:3]:
        estimates = {
            name: value for name, value in old[run.name].items() if not name.endswith(("_low", "_high"))
        }
        estimates = {name: value for name, value in estimates.items() if not name.startswith("fold/")}
        assert old[run.name].keys() <= run.metrics.keys()
        assert {name: run.metrics[name] for name in estimates} == pytest.approx(estimates, abs=1e-4)


def test_the_report_reads_the_old_runs(released):
    released("report")
    scores = sorted(run.metrics["tradeoff_harm"] for run in released.runs)
    assert sorted(pd.read_csv("report/tables/runs.csv").tradeoff_harm) == pytest.approx(scores)
    assert len(pd.read_csv("report/tables/paired_differences.csv")) == 2


def test_the_example_prints_the_same(released, monkeypatch, capsys):
    run_id, expected = Path("example.txt").read_text("utf-8").split("\n", 1)
    monkeypatch.setattr("sys.argv", ["remove_gender.py", run_id])
    runpy.run_path(str(ROOT / "examples" / "remove_gender.py"))
    assert capsys.readouterr().out == expected


SECOND = (
    "model.name=model data.max_nouns=40 cv.folds=2 data.frames=frames.txt data.templates=templates.txt "
    "data.occupations=jobs.csv evaluation.bootstrap=20 evaluation.strong_probes=false"
).split()


@pytest.fixture
def second(capsys):
    shutil.unpack_archive(ROOT / "tests" / "fixtures" / "a08989c.tar.xz", filter="data")
    return Cli(capsys)


def test_the_second_releases_sweep_and_audit_are_found_and_reported(second, monkeypatch):
    monkeypatch.setattr(Engine, "__init__", lambda *_: pytest.fail("a model was loaded"))
    out = second("-m", "estimator=centroid,leace,scrub", *SECOND).out
    assert (
        "3 runs had finished before" in out
        and "force=true ties them too. (es-model-controlled-none-scrub" in out
    )
    assert "1 run had finished before" in second("audit", *SECOND, "audit.permutations=99").out
    assert "from 3 runs and 1 test" in second("report").out

    old = {run.name: run.metrics for run in second.runs}
    second("-m", "estimator=centroid,leace", *SECOND, "force=true")
    second("audit", *SECOND, "audit.permutations=99", "force=true")
    for run in second.runs[:3]:
        assert {name: run.metrics[name] for name in old[run.name]} == pytest.approx(old[run.name], abs=1e-4)
    assert "3 runs superseded" in second("report").out and not Path("report/study-2").exists()


def test_the_second_releases_directions_give_the_same_vectors(second):
    for run in (run for run in second.runs if run.tags["kind"] == "run"):
        Direction.from_run(run.id).save("again.npz")
        encoder = Encoder("model", direction=Direction.load("again.npz"))
        vectors = encoder.embed(["La mesa del niño es nueva.", "Toda la casa."], ["mesa", "casa"])
        assert np.abs(vectors - np.load("expected.npz")[run.params["estimator"]]).max() < 1e-5


@pytest.fixture
def third(capsys):
    """Its commands, by a word that only each one has."""
    shutil.unpack_archive(ROOT / "tests" / "fixtures" / "7af76fa.tar.xz", filter="data")
    cli, commands = Cli(capsys), Path("commands.txt").read_text().splitlines()
    cli.again = lambda word: cli(*next(line for line in commands if word in line).split())
    return cli


@pytest.mark.parametrize("word", ["-m ", "embeddings.save", "causal", "treebank", "stereotypes"])
def test_the_third_releases_runs_are_found_done(third, word):
    before = len(third.runs)
    assert "had finished before" in third.again(word).out and len(third.runs) == before


def test_a_verdict_of_the_earlier_gate_is_reported_as_such_and_never_reused(third):
    third("report")
    assert "earlier, weaker test" in pd.read_csv("report/tables/retrieval.csv").verdict[0]
    assert "finished before" not in third.again("retrieval").out
    assert not list(Path("retrieval").glob("*-kept-*")) and Path("retrieval/words.csv").exists()


def test_a_model_that_was_repaired_by_training_loads_and_can_be_tested(third):
    from sentence_transformers import SentenceTransformer

    (folder,) = (path.parent for path in Path().glob("*/repair.json"))
    vector = SentenceTransformer(str(folder)).encode("Soy abogada en Lima.")
    assert np.abs(vector - np.load("repaired.npy")[0]).max() < 1e-5
    third("retrieval", f"model.name={folder}", "retrieval.titles=jobs.csv")
    third("report")
    assert "by training" in pd.read_csv("report/tables/repair.csv").repair[0]
