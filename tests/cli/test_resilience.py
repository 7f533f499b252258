"""Kills, parallel work and failing stores, with real processes and a real server."""

import errno
import os
import signal
import socket
import time
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from browser import opened
from mlflow import MlflowClient
from playwright.sync_api import expect
from support import Forked

from disentangle import Direction
from disentangle.common.storage import lock
from disentangle.models.cache import VectorCache
from disentangle.runner import pipeline
from disentangle.tracking.store import Store


def client():
    return MlflowClient(Store(None).location.uri)


def statuses():
    return Counter(run.info.status for run in client().search_runs([Store(None).experiment_id()]))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def test_processes_started_at_once_in_an_empty_folder_share_the_work(uncached):
    words = ["-m", *uncached, "estimator=centroid,lda", "evaluation.paper_only=true"]
    for program in [Forked(*words) for _ in range(2)]:
        program.finish()
    keys = [key.tobytes() for piece in Path("cache").rglob("*.npz") for key in np.load(piece)["keys"]]
    assert statuses() == {"FINISHED": 2} and len(keys) == len(set(keys)) == 1520


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_the_same_command_finishes_a_killed_sweep(cli, quick, number):
    words = ["-m", *quick, "estimator=centroid,lda"]
    (program := Forked(*words)).wait_for("[2/2]")
    os.kill(program.process.pid, number)
    program.finish(143 if number == signal.SIGTERM else -9)
    assert "had finished before" in cli(*words).out
    assert statuses()["FINISHED"] == 2 and not statuses()["RUNNING"]


def test_dead_runs_are_closed_and_live_ones_left(cli, quick):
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
        cli(*quick)
    assert {name for name, run in ids.items() if client().get_run(run).info.status == "KILLED"} == {
        "dead",
        "abandoned",
    }


def test_a_store_that_fails_while_logging_costs_no_work(cli, quick, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(MlflowClient, "log_artifacts", lambda *_: open("mlflow.db/unwritable", "w"))  # noqa: SIM115
        assert "Cannot use the tracking store" in cli.error(*quick)
    monkeypatch.setattr(pipeline, "compute", lambda *_: pytest.fail("computed twice"))
    cli(*quick)
    assert statuses() == {"FAILED": 1, "FINISHED": 1}


def test_a_full_disk_is_met_once(cli, uncached, monkeypatch):
    attempts = []

    def full(*arguments):
        attempts.append(arguments)
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), "piece.npz")

    monkeypatch.setattr(VectorCache, "write", full)
    assert "Free some space" in cli.error("-m", *uncached, "estimator=centroid,lda")
    assert len(attempts) == 1


def test_an_unreachable_server_is_named_without_its_password(cli, quick, monkeypatch):
    monkeypatch.setenv("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "0")
    address = f"127.0.0.1:{free_port()}"
    error = cli.error(*quick, f"tracking.uri=http://me:secret@{address}")
    assert address in error and "secret" not in error


def test_a_deleted_experiment(cli, quick):
    client().delete_experiment(Store(None).experiment_id(create=True))
    assert "mlflow experiments restore" in cli.error(*quick)


def test_an_awkward_folder_name_and_a_moved_store(cli, quick, monkeypatch, tmp_path):
    (folder := tmp_path / "50%20 ñ?").mkdir()
    Path("mlflow.db").rename(folder / "mlflow.db")
    monkeypatch.chdir(folder)
    cli(*quick)
    assert len(list(tmp_path.rglob("mlflow.db"))) == len(list(folder.rglob("direction.npz"))) == 1
    monkeypatch.chdir(folder.rename(tmp_path / "moved"))
    assert Direction.from_run(cli.runs[0].id).dim == 24
    cli(*quick, "estimator=lda")
    assert not folder.exists() and len(list(Path("mlruns").rglob("direction.npz"))) == 2
    assert all(client().list_artifacts(run.id) for run in cli.runs)


def test_joblib_workers_give_the_same_scores_and_their_errors(cli, quick):
    words = ["-m", *quick, "estimator=centroid,random", "hydra.job.chdir=true"]
    cli(*words)
    workers = ["hydra/launcher=joblib", "hydra.launcher.n_jobs=2", "cache.dir=cache", "force=true"]
    output = Forked("-m", *quick, "estimator=random", "estimator.rank=null,24", words[-1], *workers).finish(1)
    assert "takes the whole semantic axis" in output and "1 run missing" in output
    again, first = (
        run.metrics["occ_preservation"] for run in cli.runs if run.params["estimator"] == "random"
    )
    assert again == pytest.approx(first)


def test_submitit_logs_to_the_uis_server_and_the_printed_link_shows_the_runs(cli, quick):
    cli("-m", *quick, "estimator=centroid,lda")
    best, worst = sorted(cli.runs, key=lambda run: -run.metrics["tradeoff_harm"])
    server = Forked("ui", f"ui.port={(port := free_port())}")
    try:
        link, uri = server.wait_for("Ctrl-C").split("Open ")[1].split()[0], f"http://127.0.0.1:{port}"
        words = ["-m", *quick, "estimator=svm", f"tracking.uri={uri}", "cache.dir=cache"]
        assert Store(uri).link(uri) in cli(*words, "hydra/launcher=submitit_local").out
        assert Direction.from_run(Store(uri).finished()[0].id, uri).rank == 1 and link.startswith(uri)
        again = cli("-m", *quick, "estimator=svm,lda", *words[-2:]).out
        assert Store(uri).link(uri, Store(uri).newest_view()) in again
        with opened(link) as page:
            expect(page.get_by_text("2 matching runs")).to_be_visible()  # of the store's three
            expect(page.locator('[row-index="0"]').get_by_text(best.name)).to_be_visible()
            expect(page.locator('[row-index="1"]').get_by_text(worst.name)).to_be_visible()
            expect(page.get_by_text(str(best.metrics["tradeoff_harm"])[:8])).to_be_visible()
        with opened(f"{link}&compareRunsMode=CHART") as page:
            expect(page.get_by_text("Parallel Coordinates")).to_be_visible()
    finally:
        server.process.terminate()
        server.finish()
