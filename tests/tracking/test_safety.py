"""A user's store is never changed unasked, and their password is never written down."""

import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support import ROOT

from disentangle.tracking.secrets import hide, reveal
from disentangle.tracking.store import Store


@pytest.fixture
def older(cli):
    """Made by MLflow 3.7, with an experiment and a run of its owner's."""
    path = Path("mlflow.db")
    path.write_bytes(lzma.decompress((ROOT / "tests/fixtures/mlflow-3.7.db.xz").read_bytes()))
    return path


def execute(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


@pytest.mark.parametrize("words", [[], ["dry_run=true"], ["report"], ["ui"]])
def test_an_older_database_is_left_as_it_is(cli, vectors, older, words):
    before = older.read_bytes()
    assert "mlflow db upgrade" in cli.error(*words, f"embeddings.path={vectors}")
    assert older.read_bytes() == before


def test_an_older_database_of_our_runs_alone_is_backed_up_and_opened(cli, vectors, older):
    execute(
        older,
        "UPDATE experiments SET artifact_location = 'file:///somewhere/mlruns' WHERE experiment_id != 0;"
        "INSERT INTO tags SELECT 'identity', 'x', run_uuid FROM runs",
    )
    before = older.read_bytes()
    cli(f"embeddings.path={vectors}")
    (backup,) = Path().glob("mlflow.db.before-upgrade-*")
    assert backup.read_bytes() == before and len(cli.runs) == 1


def test_a_later_database_is_left_as_it_is(cli, vectors):
    execute("mlflow.db", "UPDATE alembic_version SET version_num = 'ffffffffffff'")
    assert "a later MLflow" in cli.error(f"embeddings.path={vectors}")


def test_mlflows_variables_name_the_experiment(cli, vectors, monkeypatch):
    monkeypatch.setenv("MLFLOW_EXPERIMENT_NAME", "memoria")
    cli(f"embeddings.path={vectors}")
    cli(f"embeddings.path={vectors}", "tracking.experiment=own", "estimator=lda")
    assert [run.params["estimator"] for run in Store(None, "memoria").finished()] == ["centroid"]
    monkeypatch.delenv("MLFLOW_EXPERIMENT_NAME")
    monkeypatch.setenv("MLFLOW_EXPERIMENT_ID", Store(None, "own").experiment_id())
    assert [run.params["estimator"] for run in cli.runs] == ["lda"]


@pytest.mark.parametrize(
    "uri",
    ["postgresql+pg8000://me:hunter2@127.0.0.1/db", "postgresql+pg8000://127.0.0.1/db?password=hunter2"],
)
@pytest.mark.parametrize("words", [["-m"], [], ["--cfg", "job"], ["--cfg", "all"]])
@pytest.mark.parametrize("in_a_file", [False, True])
def test_a_password_reaches_no_file_or_terminal(cli, vectors, uri, words, in_a_file):
    given = [f"tracking.uri={uri}"]
    if in_a_file:
        Path("own.yaml").write_text(f"defaults: [config, _self_]\ntracking: {{uri: '{uri}'}}")
        given = ["--config-name", "own"]
    done = cli(*words, *given, f"embeddings.path={vectors}", status=int("--cfg" not in words))
    assert "--cfg" in words or "pip install 'pg8000'" in done.err
    files = [path for path in Path().rglob("*") if path.is_file() and path.name != "own.yaml"]
    assert "hunter2" not in done.out + done.err and not any(b"hunter2" in p.read_bytes() for p in files)
    assert reveal(hide(uri)) == uri


def test_a_read_only_store(cli, vectors):
    with open("mlflow.db", "r+b") as file:  # unlike a file's mode, SQLite's own mark binds root too
        file.seek(18)
        file.write(b"\x03")
    assert "is read-only" in cli.error(f"embeddings.path={vectors}")
