import re
import subprocess
import sys

import pytest
import yaml
from hydra.core.override_parser.overrides_parser import OverridesParser
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT
from treebanks import write_treebank

from disentangle.common.resources import GROUPS
from disentangle.runner.compose import compose_job
from disentangle.runner.config import KEYS, defaults
from disentangle.runner.identity import Identity
from disentangle.runner.invocation import Outcome
from disentangle.runner.job import language_gap
from disentangle.runner.overrides import quote


@pytest.mark.parametrize("group", GROUPS)
def test_every_option_composes_and_instantiates(group):
    for path in set((ROOT / "conf" / group).glob("*.yaml")) - {ROOT / "conf/language/auto.yaml"}:
        needed = [f"treebank.path={write_treebank()}"] if path.stem == "treebank" else []
        job = compose_job([f"{group}={path.stem}", *needed], "run")
        assert job.options[group] == path.stem and not job.variant


@pytest.mark.parametrize(("sweep", "nouns"), [("paper", None), ("quick", 600)])
def test_the_papers_grid(cli, monkeypatch, sweep, nouns):
    jobs = []

    def record(batch, current, launch):
        jobs.extend(job for job in batch if not language_gap(job))
        return [Outcome(job) for job in batch]

    monkeypatch.setattr("disentangle.runner.sweep.run_batch", record)
    cli(f"+sweep={sweep}", "context=natural", "weighting=mean", "estimator=lda")
    assert len(jobs) == 6
    assert {(job.config.data.max_nouns, job.config.data.align) for job in jobs} == {(nouns, True)}
    grid = yaml.safe_load(cli(f"+sweep={sweep}", "--cfg", "hydra", "-p", "hydra.sweeper.params").out)
    assert [len(grid[group].split(",")) for group in ("context", "weighting", "estimator")] == [2, 3, 3]


def test_a_run_is_named_after_the_contexts_that_it_uses():
    assert compose_job(["context.sources=[natural]"], "run").options["context"] == "natural"


def test_a_model_by_name_has_no_language_limit():
    job = compose_job(["model=beto", "language=fr", "model.name=me/mine"], "run")
    assert job.name == "fr-mine-controlled-none-centroid" and language_gap(job) is None


@given(st.text("ñ (){}'\\,=:*1a", min_size=1).filter(lambda text: text[0] != "'"))
def test_paths_need_no_quotes(path):
    assert OverridesParser.create().parse_override(quote(f"data.nouns={path}", False)).value() == path


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("estimator=svn", "Use one of centroid, das"),
        ("data.max_noun=5", "Did you mean data.max_nouns?"),
        ("+data.max_noun=5", "data.max_noun is not a key"),
        ("data.max_nouns=many", "data.max_nouns is 'many'"),
        ("data.max_nouns=6", "too few for 5 folds"),
        ("cv.folds=1", "cv.folds=1: use 2 or more"),
        ("cv.seed=true", "no switch"),
        ("data.nouns=", "data.nouns is empty"),
        ("data.nouns=año(1).csv", "año(1).csv is not a file"),
        ("estimator=svm,lda", "Add -m"),
        ("estimator=lda estimator.shrinkage=3", "estimator.shrinkage=3"),
        ("weighting=mean weighting.floor=3", "weighting.floor=3"),
        ("context=natural data.align=false", "data.align=false"),
        ("model=beto language=fr", "covers es and not fr"),
        ("model.name=./nowhere", "no such folder"),
        ("+sweep=papr", "layers, optuna, paper"),
        ("tracking.uri=mlruns", "neither a database nor a server"),
        ("cache clear dry_run=true", "has no dry run"),
        ("+sweep=layers,paper", "one name"),
        ("evaluation.transfer=es", "was fitted on"),
        ("audit.words=w.txt", "only with the command audit"),
        ("estimator=none", "nothing to score"),
        ("audit estimator=none evaluation.causal=true", "Causal scores a fit"),
        ("audit estimator=none weighting=mean", "only with an estimator"),
        ("report language=fr", "no use for language"),
        ("reprot", "not a command"),
        ("report", "no finished runs"),
    ],
)
def test_mistakes_name_the_key_and_the_remedy(cli, words, message):
    assert message in cli.error(*words.split())


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", ROOT / "main.py", "--help"]
    finished = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "centroid" in finished.stdout and "argparse" in finished.stderr
    assert not re.search(r"\| +(torch|mlflow|numpy|hydra)$", finished.stderr, re.MULTILINE)


def test_a_repeated_sweep_imports_neither_torch_nor_matplotlib(cli, tiny):
    sweep = ["-m", "estimator=centroid,lda", *tiny]
    cli(*sweep)
    command = [sys.executable, "-X", "importtime", ROOT / "main.py", *sweep]
    finished = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "2 runs had finished before" in finished.stdout and "mlflow" in finished.stderr
    assert not re.search(r"\| +(torch|matplotlib)$", finished.stderr, re.MULTILINE)


def test_a_run_of_an_edited_default_is_not_found_done(cli, quick, monkeypatch):
    cli(*quick)
    Identity.of.cache_clear()
    monkeypatch.setitem(defaults(), "cv.seed", "7")
    cli(*quick, "cv.seed=7")
    assert sorted(run.params["cv.seed"] for run in cli.runs) == ["42", "7"]


@pytest.mark.parametrize(
    ("command", "objective"), [("run", "tradeoff_harm"), ("retrieval", "retrieval/flipped")]
)
def test_a_sweeper_gets_the_commands_own_score(command, objective):
    assert compose_job([], command).config.objective == objective


def test_every_key_is_documented():
    page = (ROOT / "docs" / "configuration.md").read_text(encoding="utf-8")
    page += (ROOT / "docs" / "blinding.md").read_text(encoding="utf-8").replace("\n| `", "\n| `repair.")
    assert [
        key for key in KEYS if f"`{key}`" not in page and key not in ("weighting", "estimator", "evaluations")
    ] == []
