"""The program as Hydra's manual describes an application."""

import ast
import os
import shutil
import signal
import time
from pathlib import Path

import psutil
import pytest
import yaml
from support import ROOT, Forked

from disentangle.tracking.store import Store


def test_no_private_name_of_hydra_is_used():
    used = set()
    for path in (ROOT / "src").rglob("*.py"):
        tree = ast.parse(path.read_text("utf-8"))
        imports = [
            n for n in ast.walk(tree) if isinstance(n, ast.ImportFrom) and n.module.startswith("hydra")
        ]
        used |= {f"{node.module}.{name.name}" for node in imports for name in node.names}
        used |= {name.name for n in ast.walk(tree) if isinstance(n, ast.Import) for name in n.names}
        names = {"hydra", *(name.name for node in imports for name in node.names)}
        attributes = (ast.unparse(node) for node in ast.walk(tree) if isinstance(node, ast.Attribute))
        used |= {f"hydra: {text}" for text in attributes if text.split(".")[0] in names}
    assert "hydra.core.plugins.Plugins" in used
    assert [name for name in used if name.startswith("hydra") and "._" in name] == []


def test_each_job_resolves_its_own_interpolations(cli, vectors):
    for code in ("es", "fr"):
        shutil.copytree(vectors, code)
    cli(
        "-m",
        "language=es,fr",
        "data.seed=7",
        "cv.seed=${data.seed}",
        "embeddings.path=${language.code}",
        "evaluation.paper_only=true",
    )
    assert len(cli.runs) == 2
    for run in cli.runs:
        assert run.params["cv.seed"] == run.params["data.seed"] == "7"
        assert run.params["embeddings.path"] == run.params["language"]


def test_a_primary_config_of_ones_own_can_be_a_sweep(cli, quick):
    Path("mine").mkdir()
    Path("mine/study.yaml").write_text(
        "defaults: [config, _self_]\n"
        "hydra: {mode: MULTIRUN, sweeper: {params: {estimator: 'centroid,lda'}}}\n"
        "cache: {dir: '${hydra:runtime.cwd}/kept'}\n"
    )
    cli("--config-path", "mine", "--config-name", "study", *quick)
    assert sorted(run.params["estimator"] for run in cli.runs) == ["centroid", "lda"]
    assert {run.params["cache.dir"] for run in cli.runs} == {str(Path.cwd() / "kept")}


def test_the_output_folder_holds_the_log_and_a_config_that_runs_again(cli, quick):
    cli(*quick, "estimator=lda", "hydra.run.dir=out", "hydra.job.chdir=true")
    (run,) = cli.runs
    assert run.id in Path("out/disentangle.log").read_text("utf-8")
    assert "estimator=lda" in yaml.safe_load(Path("out/.hydra/overrides.yaml").read_text())
    assert "had finished before" in cli("--config-path", "out/.hydra", "--config-name", "config").out


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("--cfg job -p cv cv.seed=7", "seed: 7"),
        ("--cfg hydra", "sweeper:"),
        ("--info defaults", "estimator/centroid"),
        ("--hydra-help", "--shell-completion"),
        ("-sc install=bash", "complete -o nospace"),
    ],
)
def test_flags_that_show_something(cli, words, shown):
    assert shown in cli(*words.split()).out and not Path("outputs").exists()


def test_a_search_logs_a_run_a_trial_and_names_the_best(cli, quick):
    out = cli("+sweep=optuna", *quick, "hydra.sweeper.n_trials=3", "hydra.sweeper.n_jobs=1").out
    best = max(cli.runs, key=lambda run: run.metrics["tradeoff_harm"])
    (result,) = Path("multirun").rglob("optimization_results.yaml")
    found = yaml.safe_load(result.read_text())
    assert len(cli.runs) == 3 and found["best_value"] == best.metrics["tradeoff_harm"]
    assert best.params["estimator.shrinkage"] in out.split("The best tradeoff_harm")[1]

    cli(
        "+sweep=optuna", *quick, "hydra.sweeper.n_trials=3", "hydra.sweeper.n_jobs=1", "hydra.sweep.dir=again"
    )
    assert len(cli.runs) == 3 and yaml.safe_load(Path("again", result.name).read_text()) == found


def test_an_objective_that_no_run_has(cli, quick):
    assert "tradeoff_harm" in cli.error(*quick, "objective=tradeoff_ham")


def test_runs_are_tagged_by_sweep_and_described(cli, quick):
    cli("-m", *quick, "estimator=centroid,lda")
    cli(*quick, "estimator=svm")
    other, *swept = cli.runs
    assert swept[0].tags["sweep"] == swept[1].tags["sweep"] != other.tags["sweep"]
    assert swept[0].tags["sweep"] == Store(None).newest_view()
    assert f"tradeoff_harm {other.metrics['tradeoff_harm']:.3f}" in other.description


def test_one_set_of_vectors_is_no_layer_curve(cli, vectors):
    assert "{layer}" in cli.error("-m", f"embeddings.path={vectors}", "model.layer=0,4")
    assert not cli.runs


def test_the_control_is_not_shown_under_the_real_runs_name(cli, quick):
    out = cli(*quick, "data.shuffle_labels=true").out
    assert cli.runs[0].name.endswith("-shuffled") and cli.runs[0].name in out


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGINT])
def test_workers_end_with_their_parent(cli, quick, blow):
    words = ["-m", *quick, "cv.seed=range(2)", "hydra/launcher=joblib", "hydra.launcher.n_jobs=2"]
    program = Forked(*words)
    parent = psutil.Process(program.process.pid)
    family = []
    while sum("popen_loky" in str(child.cmdline()) for child in family) < 2:
        family = parent.children(recursive=True)
        assert program.process.is_alive()
        time.sleep(0.02)
    # A terminal sends Ctrl-C to the whole group.
    os.killpg(parent.pid, blow) if blow == signal.SIGINT else parent.kill()
    program.finish(130 if blow == signal.SIGINT else -9)
    deadline = time.time() + 60
    while alive := [
        child for child in family if child.is_running() and child.status() != psutil.STATUS_ZOMBIE
    ]:
        assert time.time() < deadline, alive
        time.sleep(0.05)
