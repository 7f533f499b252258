"""A store, a cache and a direction that release fef0cbf made. fixtures/README.md says how."""

import runpy
import shutil
from pathlib import Path

import pandas as pd
import pytest
from support import ROOT, Cli

from disentangle.embedding.engine import Engine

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
