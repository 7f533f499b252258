"""A run depends on its config, and not on how that was typed or launched."""

import os
from pathlib import Path

import pytest
from support import Forked
from treebanks import write_treebank

import disentangle
from disentangle import Centroid, DisentangleError
from disentangle.runner.compose import compose_job

MINE = """
import os
import numpy as np
from disentangle import Centroid, Evaluation

class Cell(Centroid):
    pass

def by_length(X, y, contexts, axis, power=1):
    return np.arange(1, len(X) + 1) ** power

class Writes(Evaluation):
    name = "writes"

    def score(self, trial, scores):
        scores.files |= {"my table.csv": b"a\\n1", "deep/one.txt": b"1", "empty.txt": b""}
        scores.notes.append(f"GPUs: {os.environ.get('CUDA_VISIBLE_DEVICES')}")
"""


@pytest.fixture
def mine():
    Path("config_alone.py").write_text(MINE)
    return "config_alone"


@pytest.mark.parametrize("command", ["stereotypes", "retrieval"])
def test_a_presets_estimator_is_used(command):
    assert compose_job([], command).fitter is None
    assert compose_job(["+preset=thorough"], command).fitter.estimator.rank == 32


def test_a_saved_config_keeps_its_estimator_and_other_commands_old_keys_do_no_harm(cli, tiny):
    Path("pairs.csv").write_text(
        "masculine,feminine,stereotype\nEs nuevo.,Es nueva.,1\nEs bueno.,Es buena.,9\n"
    )
    cli("stereotypes", *tiny, "stereotypes.path=pairs.csv", "estimator=centroid", "hydra.run.dir=first")
    saved = Path("first/.hydra/config.yaml")
    saved.write_text(saved.read_text().replace("audit:\n", "audit:\n  gone: 1\n"))
    assert "had finished before" in cli("stereotypes", "-cp", "first/.hydra", "-cn", "config").out
    assert [run.params["estimator"] for run in cli.runs] == ["centroid"]


def test_a_treebanks_language_is_in_its_config():
    path = Path(write_treebank()).rename("ru_mine-ud-test.conllu")
    words = ["context=treebank", f"treebank.path={path}"]
    assert compose_job(words, "run").language().name == "Russian"
    with pytest.raises(DisentangleError, match="is in ru by its name"):
        compose_job([*words, "language=es"], "run").language()


def test_a_run_is_named_after_the_class_or_function_that_it_uses(cli, quick, mine):
    cli(
        *quick,
        f"estimator._target_={mine}.Cell",
        f"weighting._target_={mine}.by_length",
        "+weighting.power=2",
    )
    assert cli.runs[0].name.startswith("es-mbert-controlled-by_length-cell")
    assert cli.table(cli.runs[0], "nouns.csv").weight.tolist()[:3] == [1, 4, 9]


def test_objects_from_python(cli, quick):
    cli(*quick, "estimator=svm", "estimator.C=2.0", "weighting=median")
    ours = {"estimator": disentangle.SVM(2.0), "weighting": disentangle.MinMax("median")}
    assert disentangle.fit(*quick, **ours, track=True).run_id == cli.runs[0].id
    first, second = (
        disentangle.fit(*quick, weighting=lambda X, y, c, axis, n=n: 1 + n * abs(X[:, 3]), track=True)
        for n in (0, 9)
    )
    assert first.metrics != second.metrics and first.name == "es-mbert-controlled-lambda-centroid"
    with pytest.raises(DisentangleError, match="exclude each other"):
        disentangle.fit(*quick, "estimator=svm", estimator=Centroid())


def test_files_of_any_name_are_logged(cli, quick, mine):
    words = [*quick, f"+evaluations.writes._target_={mine}.Writes"]
    cli(*words)
    assert cli.runs[0].read("my table.csv") == b"a\n1" and cli.runs[0].read("deep/one.txt") == b"1"
    assert "had finished before" in cli(*words).out


def test_a_resumed_sweep_keeps_each_jobs_folder_and_the_gpus(cli, quick, mine, monkeypatch):
    words = ["-m", *quick, f"+evaluations.writes._target_={mine}.Writes", "cache.dir=cache"]
    cli(*words, "estimator=centroid")
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "2,3")
    output = Forked(
        *words, "estimator=centroid,lda", "hydra/launcher=submitit_local", "hydra.sweep.dir=jobs"
    ).finish()
    assert "GPUs: 2,3" in output and not os.path.exists("jobs/0")
    assert "LDA" in Path("jobs/1/.hydra/config.yaml").read_text()
    assert "timeout_min: 525600" in Path("jobs/1/.hydra/hydra.yaml").read_text()
