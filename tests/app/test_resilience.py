"""Kills, parallel work and failing stores, with real processes and a real server."""

import errno
import os
import signal
import socket
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from mlflow import MlflowClient
from support import finish, rendered, start

from disentangle import Direction, pipeline
from disentangle.app.ui import _SERVER_ENVIRONMENT, _answers
from disentangle.common.storage import lock
from disentangle.embedding.cache import VectorCache
from disentangle.tracking.store import Store


def client():
    return MlflowClient(Store(None).location.uri)


def statuses():
    return Counter(run.info.status for run in client().search_runs([Store(None).experiment_id()]))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def test_processes_started_at_once_in_an_empty_folder(vectors):
    for process in [
        start("-m", f"embeddings.path={vectors}", "estimator=centroid,lda", "evaluation.paper_only=true")
        for _ in range(2)
    ]:
        finish(process)
    assert statuses() == {"FINISHED": 2}


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_the_same_command_finishes_a_killed_sweep(cli, vectors, number):
    words = ["-m", f"embeddings.path={vectors}", "estimator=centroid,lda,svm", "evaluation.paper_only=true"]
    process = start(*words)
    while "[2/3]" not in process.stderr.readline():
        assert process.poll() is None
    process.send_signal(number)
    assert "Traceback" not in finish(process, 143 if number == signal.SIGTERM else -9).err
    assert "had finished before" in cli(*words).out
    assert statuses()["FINISHED"] == 3 and not statuses()["RUNNING"]


def test_dead_runs_are_closed_and_live_ones_left(cli, vectors):
    experiment, now, owners = (
        Store(None).experiment_id(create=True),
        int(time.time() * 1000),
        Path("cache/results/owners"),
    )
    ours = {"identity": "x", "format_version": "1"}
    cases = {"dead": now, "alive": now, "remote": now, "abandoned": 0}
    ids = {
        name: client().create_run(experiment, tags=ours | {"owner": f"{name} {since}"}).info.run_id
        for name, since in cases.items()
    }
    ids["foreign"] = client().create_run(experiment).info.run_id
    with lock(owners / "alive"):
        (owners / "dead").touch()
        cli(f"embeddings.path={vectors}")
    assert {name for name, run in ids.items() if client().get_run(run).info.status == "KILLED"} == {
        "dead",
        "abandoned",
    }


def test_a_store_that_fails_while_logging_costs_no_work(cli, vectors, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(MlflowClient, "log_artifacts", lambda *_: open("mlflow.db/unwritable", "w"))  # noqa: SIM115
        assert "Cannot use the tracking store" in cli.error(f"embeddings.path={vectors}")
    monkeypatch.setattr(pipeline, "compute", lambda *_: pytest.fail("computed twice"))
    cli(f"embeddings.path={vectors}")
    assert statuses() == {"FAILED": 1, "FINISHED": 1}


def test_a_full_disk_is_met_once(cli, tiny, monkeypatch):
    attempts = []

    def full(*arguments):
        attempts.append(arguments)
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), "piece.npz")

    monkeypatch.setattr(VectorCache, "write", full)
    assert "Free some space" in cli.error("-m", *tiny, "estimator=centroid,lda")
    assert len(attempts) == 1


def test_an_unreachable_server_is_named_without_its_password(cli, vectors, monkeypatch):
    monkeypatch.setenv("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "0")
    address = f"127.0.0.1:{free_port()}"
    error = cli.error(f"embeddings.path={vectors}", f"tracking.uri=http://me:secret@{address}")
    assert address in error and "secret" not in error


def test_a_deleted_experiment(cli, vectors):
    client().delete_experiment(Store(None).experiment_id(create=True))
    assert "mlflow experiments restore" in cli.error(f"embeddings.path={vectors}")


def test_an_awkward_folder_name_and_a_moved_store(cli, vectors, monkeypatch, tmp_path):
    (folder := tmp_path / "50%20 ñ?").mkdir()
    Path("mlflow.db").rename(folder / "mlflow.db")
    monkeypatch.chdir(folder)
    cli(f"embeddings.path={vectors}")
    assert len(list(tmp_path.rglob("mlflow.db"))) == len(list(folder.rglob("direction.npz"))) == 1
    monkeypatch.chdir(folder.rename(tmp_path / "moved"))
    assert Direction.from_run(cli.runs[0].id).dim == 24
    cli(f"embeddings.path={vectors}", "estimator=lda")
    assert not folder.exists() and len(list(Path("mlruns").rglob("direction.npz"))) == 2
    assert all(client().list_artifacts(run.id) for run in cli.runs)


def test_joblib_workers_share_the_encoding(cli, tiny):
    words = ["-m", *tiny, "estimator=centroid,lda", "evaluation.paper_only=true"]
    finish(start(*words, "hydra/launcher=joblib", "hydra.launcher.n_jobs=2", "hydra.job.chdir=true"))
    keys = [key.tobytes() for piece in Path("cache").rglob("*.npz") for key in np.load(piece)["keys"]]
    assert len(keys) == len(set(keys)) == 1520
    cli(*words, "force=true", "cache.dir=another")
    scores = sorted(run.metrics["occ_preservation"] for run in cli.runs)
    assert scores[::2] == pytest.approx(scores[1::2], abs=1e-5)


def test_submitit_logs_to_a_server(cli, vectors):
    uri = f"http://127.0.0.1:{(port := free_port())}"
    command = [sys.executable, "-m", "mlflow", "server", "--port", str(port), "--workers", "1"]
    with subprocess.Popen(command, env=os.environ | _SERVER_ENVIRONMENT) as server:
        try:
            while not _answers(port):
                assert server.poll() is None
                time.sleep(0.2)
            words = ["-m", f"embeddings.path={vectors}", "estimator=centroid,lda", f"tracking.uri={uri}"]
            out = finish(start(*words, "hydra/launcher=submitit_local")).out
            runs = Store(uri).finished()
            assert len(runs) == 2 and Direction.from_run(runs[0].id, uri).rank == 1
            assert Store(uri).link(uri) in out
        finally:
            server.terminate()


def test_the_printed_link_shows_the_runs(cli, vectors):
    cli("-m", f"embeddings.path={vectors}", "estimator=centroid,svm,lda")
    process = start("ui", f"ui.port={free_port()}")
    try:
        link = process.stdout.readline().split()[1]
        assert link.startswith("http://127.0.0.1:")
        page = rendered(link)
    finally:
        process.terminate()
        finish(process)
    assert all(f"es-mbert-controlled-none-{name}" in page for name in ("centroid", "svm", "lda"))
    assert all(str(run.metrics["noun_reduction"])[:8] in page for run in cli.runs)
