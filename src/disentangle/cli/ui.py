"""MLflow's UI, on loopback."""

import http.client
import os
import socket
import subprocess
import sys
import tempfile
import time

from disentangle.common.errors import DisentangleError
from disentangle.settings import Config
from disentangle.tracking.secrets import redact
from disentangle.tracking.store import ENVIRONMENT, Store

_HOST = "127.0.0.1"
_USUAL_PORT = 5000
# The job runners take most of the start-up time, and the catalogue is fetched from the internet.
_SERVER_ENVIRONMENT = {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false", "MLFLOW_MODEL_CATALOG_URI": ""}
# MLflow's own layout shows no metric, and cuts a run's name off before its estimator.
_SCORES = [f"metrics.`{name}`" for name in ("noun_reduction", "occ_preservation", "tradeoff_harm")]
_DESCRIBED = ["tags.`sweep`", "attributes.`Description`"]
_RUN_NAME = "attributes.`Run Name`"
_SCORES_VIEW = {
    "selectedColumns": [*_SCORES, *_DESCRIBED],
    "columnOrder": [_RUN_NAME, *_SCORES, *_DESCRIBED],
    "columnWidths": {_RUN_NAME: 290} | dict.fromkeys(_SCORES, 140),
}


def serve(config: Config) -> None:
    store = Store(config.tracking.uri, config.tracking.experiment)
    if store.location.is_server:
        print(f"The tracking server has its own UI: {store.link(store.location.uri)}")
        return
    if not store.exists:
        raise DisentangleError(
            f"There are no runs in {store.location.label}. Make one first, or set tracking.uri."
        )
    port = _free_port(config.ui.port)
    link = store.link(f"http://{_HOST}:{port}")
    if store.experiment_id():
        store.save_view("scores", _SCORES_VIEW)  # like any write, it also follows a folder that has moved
        link += "&viewStateShareKey=scores"
    command = [sys.executable, "-m", "mlflow", "server", f"--host={_HOST}", f"--port={port}", "--workers=1"]
    environment = (
        ENVIRONMENT | _SERVER_ENVIRONMENT | os.environ | {"MLFLOW_BACKEND_STORE_URI": store.location.uri}
    )
    print("Starting MLflow...", file=sys.stderr)
    with tempfile.TemporaryFile("w+", errors="replace") as output:
        server = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
        try:
            while server.poll() is None and not _answers(port):
                time.sleep(0.2)
            if server.poll() is None:
                print(f"Open {link}\nCtrl-C stops it.", flush=True)
                server.wait()
        except KeyboardInterrupt:
            return
        finally:
            server.terminate()
            server.wait()
        output.seek(0)
        raise DisentangleError(f"MLflow's server stopped. Its last words:\n{redact(output.read()[-1500:])}")


def _free_port(wanted: int | None) -> int:
    for port in [wanted] if wanted else [_USUAL_PORT, 0]:
        try:
            with socket.create_server((_HOST, port)) as listener:
                return int(listener.getsockname()[1])
        except OSError:
            continue
    raise DisentangleError(f"ui.port={wanted} is not free. Choose another, or leave it out.")


def _answers(port: int) -> bool:
    connection = http.client.HTTPConnection(_HOST, port, timeout=2)  # unlike urllib, it knows no proxy
    try:
        connection.request("GET", "/health")
        return connection.getresponse().status == 200
    except (OSError, http.client.HTTPException):
        return False
    finally:
        connection.close()
