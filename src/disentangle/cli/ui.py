"""MLflow's UI, on loopback."""

import http.client
import os
import socket
import subprocess
import sys
import tempfile
import time

from disentangle.common.errors import DisentangleError
from disentangle.runner.command import command_named
from disentangle.runner.registry import DEFAULT
from disentangle.settings import Config
from disentangle.tracking.secrets import redact
from disentangle.tracking.store import ENVIRONMENT, Store
from disentangle.tracking.views import table_view

_HOST = "127.0.0.1"
_USUAL_PORT = 5000
# The job runners take most of the start-up time, and the catalogue is fetched from the internet.
_SERVER_ENVIRONMENT = {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false", "MLFLOW_MODEL_CATALOG_URI": ""}
_ALL_RUNS = "scores"  # the key of their view


def serve(config: Config) -> None:
    store = Store(config.tracking.uri, config.tracking.experiment)
    if store.location.is_server:
        print(f"The tracking server has its own UI: {store.link(store.location.uri, store.newest_view())}")
        return
    if not store.exists:
        raise DisentangleError(
            f"There are no runs in {store.location.label}. Make one first, or set tracking.uri."
        )
    port = _free_port(config.ui.port)
    address = f"http://{_HOST}:{port}"
    link = store.link(address)
    if store.experiment_id():
        metrics = [metric.name for metric in command_named(DEFAULT).scores[:3]]
        store.save_view(
            _ALL_RUNS, table_view([], metrics)
        )  # like any write, it follows a folder that has moved
        link = store.link(address, _ALL_RUNS)
        if sweep := store.newest_view():
            link = f"{store.link(address, sweep)} for the newest sweep,\nor {link} for all runs."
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
