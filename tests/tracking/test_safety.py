"""A user's store is never changed unasked, and their password is never written down."""

import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import mlflow
import pytest
from support import ROOT

from disentangle import fit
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
def test_an_older_database_is_left_as_it_is(cli, quick, older, words):
    before = older.read_bytes()
    assert "mlflow db upgrade" in cli.error(*words, *([] if words in (["report"], ["ui"]) else quick))
    assert older.read_bytes() == before


def test_an_older_database_of_our_runs_alone_is_backed_up_and_opened(cli, quick, older):
    execute(
        older,
        "UPDATE experiments SET artifact_location = 'file:///somewhere/mlruns' WHERE experiment_id != 0;"
        "INSERT INTO tags SELECT 'identity', 'x', run_uuid FROM runs",
    )
    before = older.read_bytes()
    cli(*quick)
    (backup,) = Path().glob("mlflow.db.before-upgrade-*")
    assert backup.read_bytes() == before and len(cli.runs) == 1


def test_a_later_database_is_left_as_it_is(cli, quick):
    execute("mlflow.db", "UPDATE alembic_version SET version_num = 'ffffffffffff'")
    assert "a later MLflow" in cli.error(*quick)


def test_mlflows_variables_name_the_experiment(cli, quick, monkeypatch):
    monkeypatch.setenv("MLFLOW_EXPERIMENT_NAME", "memoria")
    cli(*quick)
    cli(*quick, "tracking.experiment=own", "estimator=lda")
    assert [run.params["estimator"] for run in Store(None, "memoria").finished()] == ["centroid"]
    monkeypatch.delenv("MLFLOW_EXPERIMENT_NAME")
    monkeypatch.setenv("MLFLOW_EXPERIMENT_ID", Store(None, "own").experiment_id())
    assert [run.params["estimator"] for run in cli.runs] == ["lda"]


IN_FRONT, IN_QUERY = (
    "postgresql+pg8000://me:hunter2@127.0.0.1/db",
    "postgresql+pg8000://127.0.0.1/db?password=hunter2",
)


@pytest.mark.parametrize(
    ("uri", "words"),
    [(IN_FRONT, ["-m"]), (IN_QUERY, []), (IN_QUERY, ["--cfg", "job"]), (IN_FRONT, ["--cfg", "all"])],
)
@pytest.mark.parametrize("in_a_file", [False, True])
def test_a_password_reaches_no_file_or_terminal(cli, quick, uri, words, in_a_file):
    given = [f"tracking.uri={uri}"]
    if in_a_file:
        Path("own.yaml").write_text(f"defaults: [config, _self_]\ntracking: {{uri: '{uri}'}}")
        given = ["--config-name", "own"]
    done = cli(*words, *given, *quick, status=int("--cfg" not in words))
    assert "--cfg" in words or "pip install 'pg8000'" in done.err
    files = [path for path in Path().rglob("*") if path.is_file() and path.name != "own.yaml"]
    assert "hunter2" not in done.out + done.err and not any(b"hunter2" in p.read_bytes() for p in files)
    assert reveal(hide(uri)) == uri


def test_a_read_only_store(cli, quick):
    with open("mlflow.db", "r+b") as file:  # unlike a file's mode, SQLite's own mark binds root too
        file.seek(18)
        file.write(b"\x03")
    assert "is read-only" in cli.error(*quick)


def test_an_experiment_is_found_among_thousands(cli, quick, monkeypatch):
    oldest = Store(None, "oldest").experiment_id(create=True)
    rows = ",".join(f"('e{n}', 'active', {2 * 10**12}, {2 * 10**12})" for n in range(1100))
    execute(
        "mlflow.db",
        f"INSERT INTO experiments (name, lifecycle_stage, creation_time, last_update_time) VALUES {rows}",
    )
    monkeypatch.setenv("MLFLOW_EXPERIMENT_ID", oldest)
    assert Store(None).experiment == "oldest"
    monkeypatch.setenv("MLFLOW_EXPERIMENT_ID", "99999")
    assert "is no experiment" in cli.error(*quick)


def test_fit_logs_where_mlflow_itself_would(cli, quick, monkeypatch):
    monkeypatch.setenv("MLFLOW_EXPERIMENT_NAME", "from the shell")
    monkeypatch.setenv("MLFLOW_EXPERIMENT_ID", "0")  # so that it is put back afterwards
    monkeypatch.setenv("MLFLOW_TRACKING_URI", Store(None).location.uri)
    monkeypatch.setattr("mlflow.tracking.fluent._active_experiment_id", None)
    chosen = mlflow.set_experiment("from the script")
    assert mlflow.get_run(fit(*quick, track=True).run_id).info.experiment_id == chosen.experiment_id


def test_an_experiment_with_its_artifacts_elsewhere_is_left_so(cli, quick, tmp_path):
    place = (tmp_path / "disk" / "mlruns").as_uri()
    (client := mlflow.MlflowClient(Store(None).location.uri)).create_experiment("disentangle", place)
    for estimator in ("centroid", "lda"):
        cli(*quick, f"estimator={estimator}")
    assert client.get_experiment_by_name("disentangle").artifact_location == place
    assert len(list(Path("disk").rglob("direction.npz"))) == 2 and not Path("mlruns").exists()
