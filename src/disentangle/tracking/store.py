"""The one module that knows MLflow's API."""

import json
import os
import re
import shutil
import sqlite3
import tempfile
import time
import uuid
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, nullcontext, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from filelock import Timeout

from disentangle.common.environment import default_environment
from disentangle.common.errors import DisentangleError, StoreUnavailable, first_line
from disentangle.common.storage import atomic_write, lock
from disentangle.tracking.location import follow_move, locate, sqlite_uri
from disentangle.tracking.record import FORMAT_VERSION, StoredRun, gathered, spread
from disentangle.tracking.result import Result
from disentangle.tracking.schema import require_current
from disentangle.tracking.secrets import redact

ENVIRONMENT = {
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "MLFLOW_LOGGING_LEVEL": "ERROR",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
    # MLflow's defaults keep trying an unreachable server for minutes.
    "MLFLOW_HTTP_REQUEST_MAX_RETRIES": "2",
    "MLFLOW_HTTP_REQUEST_BACKOFF_FACTOR": "1",
    "MLFLOW_HTTP_REQUEST_TIMEOUT": "30",
}
DEFAULT_EXPERIMENT = "disentangle"
_DATABASES = ("sqlite", "postgresql", "mysql", "mssql")
_REMEMBERED_SWEEPS = 100  # for each run
_NEWEST_VIEW = "newest_sweep"
_ABANDONED_AFTER_MS = 3_600_000  # a run is RUNNING only while it is logged, which takes seconds


def _now() -> int:
    return int(time.time() * 1000)


class Store:
    def __init__(self, uri: str | None, experiment: str | None = None) -> None:
        self.location, self._named = locate(uri), experiment
        self._ready: str | None = None  # the experiment's id, once it is known to exist in this place

    @cached_property
    def experiment(self) -> str:
        """The id comes before the name, because that is what `mlflow.set_experiment` sets."""
        if self._named or not (number := os.environ.get("MLFLOW_EXPERIMENT_ID")):
            return self._named or os.environ.get("MLFLOW_EXPERIMENT_NAME") or DEFAULT_EXPERIMENT
        with self._reachable():
            from mlflow.exceptions import MlflowException

            try:
                if self.exists:
                    return str(self._client.get_experiment(number).name)
            except MlflowException as error:
                if error.get_http_status_code() not in (400, 404):
                    raise
        raise StoreUnavailable(
            f"MLFLOW_EXPERIMENT_ID={number} is no experiment of {self.location.label}. Correct or unset it."
        )

    def require_writable(self) -> None:
        """So that no work is done for a store that cannot take it."""
        if self.exists and (database := self.location.database):
            with self._reachable(), closing(sqlite3.connect(database, timeout=60)) as connection:
                connection.executescript("BEGIN; PRAGMA user_version = 0; ROLLBACK")
                if not os.access(database.parent, os.W_OK):  # SQLite keeps its journal there
                    raise PermissionError("readonly")

    @property
    def exists(self) -> bool:
        database = self.location.database
        return database is None or (database.exists() and database.stat().st_size > 0)

    @contextmanager
    def _reachable(self) -> Iterator[None]:
        try:
            with default_environment(**ENVIRONMENT):
                yield
        except DisentangleError:
            raise
        except Exception as error:  # MLflow, SQLAlchemy, requests and the file system each have their own
            reason = (
                "no answer" if "Max retries exceeded" in str(error) else redact(first_line(error)).rstrip(".")
            )
            if isinstance(error, PermissionError) or re.search("(?i)read-?only|permission.denied", reason):
                raise StoreUnavailable(
                    f"The tracking store {self.location.label} is read-only. Get leave to write to it and "
                    f"to its artifacts, or set another tracking.uri. Finished work is kept."
                ) from error
            remedy = (
                "that it is an MLflow database, and that its disk has room"
                if self.location.database
                else "your password, and that the server is running"
            )
            raise StoreUnavailable(
                f"Cannot use the tracking store {self.location.label}: {reason}. "
                f"Check tracking.uri and {remedy}. "
                "Finished work is kept, and the same command does the rest."
            ) from error

    def _creating(self) -> Any:
        return lock(Path(f"{self.location.database}.lock")) if self.location.database else nullcontext()

    @cached_property
    def _client(self) -> Any:
        from mlflow import MlflowClient

        if self.exists and self.location.uri.startswith(_DATABASES):
            require_current(self.location)
        if not self.exists and (database := self.location.database):
            with self._creating(), tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                if not self.exists:
                    # A database whose creation is cut short never opens again, so it is moved in whole.
                    MlflowClient(sqlite_uri(Path(folder) / "new.db")).search_experiments(max_results=1)
                    with atomic_write(database) as file, (Path(folder) / "new.db").open("rb") as built:
                        shutil.copyfileobj(built, file)
        return MlflowClient(self.location.uri)

    def experiment_id(self, create: bool = False) -> str | None:
        if self._ready or not (create or self.exists):
            return self._ready
        with self._reachable():
            found = self._client.get_experiment_by_name(self.experiment)
            if found is None and create:
                found = self._create_experiment()
            if create and (database := self.location.database):
                place = found.artifact_location
                if re.fullmatch("file:.*/mlruns", place) and place != (database.parent / "mlruns").as_uri():
                    follow_move(database, found.experiment_id)
        if found is not None and found.lifecycle_stage != "active":
            raise StoreUnavailable(
                f"The experiment {self.experiment!r} was deleted, and MLflow keeps its name. Set another "
                f"tracking.experiment, or run `mlflow experiments restore -x {found.experiment_id}`."
            )
        self._ready = str(found.experiment_id) if create else None
        return None if found is None else str(found.experiment_id)

    def _create_experiment(self) -> Any:
        database = self.location.database
        with self._creating():
            try:
                self._client.create_experiment(
                    self.experiment, database and (database.parent / "mlruns").as_uri()
                )
            except Exception:
                if self._client.get_experiment_by_name(self.experiment) is None:  # else another process won
                    raise
            return self._client.get_experiment_by_name(self.experiment)

    def _search(self, condition: str) -> list[Any]:
        if (experiment := self.experiment_id()) is None:
            return []
        with self._reachable():
            runs = list(page := self._client.search_runs([experiment], condition))
            while page.token:
                runs += (page := self._client.search_runs([experiment], condition, page_token=page.token))
        return [run for run in runs if {"identity", "format_version"} <= run.data.tags.keys()]

    def _stored(self, run: Any) -> StoredRun:
        info, data = run.info, run.data
        files = partial(self.file_names, info.run_id), partial(self.read, info.run_id)
        return StoredRun(
            info.run_id,
            info.run_name,
            info.end_time or 0,
            data.params,
            spread(data.tags),
            data.metrics,
            *files,
        )

    def finished(self, params: Mapping[str, str] | None = None, identity: str = "") -> list[StoredRun]:
        """The experiment's finished runs, the last made or reused first. The arguments narrow the search."""
        plain = [f"params.{k} = '{v}'" for k, v in (params or {}).items() if v.isalnum()]
        plain += [f"tags.identity = '{identity}'"] * bool(identity)
        runs = list(map(self._stored, self._search(" and ".join(["status = 'FINISHED'", *plain]))))
        if newer := next((run for run in runs if int(run.tags["format_version"]) > FORMAT_VERSION), None):
            raise DisentangleError(f"Run {newer.id} was logged by a later disentangle. Upgrade to read it.")
        return sorted(runs, key=lambda run: (-run.used, -run.ended))

    def log(
        self, name: str, params: dict[str, str], tags: dict[str, str], result: Result, results: Path
    ) -> StoredRun:
        """`results` is a folder for the lock that shows other processes that this one is alive."""
        experiment, now, owner = self.experiment_id(create=True), _now(), uuid.uuid4().hex
        from mlflow.entities import Dataset, DatasetInput, InputTag, Metric, Param

        metrics = [Metric(key, value, now, 0) for key, value in result.metrics.items()] + [
            # MLflow may chart them against time, so each fold has a second of its own.
            Metric(f"fold/{key}", value, now + 1000 * (step - len(values)), step)
            for key, values in result.by_fold.items()
            for step, value in enumerate(values, 1)
        ]
        lists = [
            DatasetInput(
                Dataset(
                    name, digest, "local", json.dumps({"uri": source}), profile=json.dumps({"num_rows": rows})
                ),
                [InputTag("mlflow.data.context", use)],
            )
            for name, digest, source, rows, use in result.word_lists
        ]
        owners = results / "owners"
        tags = gathered(
            tags | {"owner": f"{owner} {now}", "last_used": f"{now} {tags.get('sweep', '')}".strip()}
        )
        with lock(owners / owner), self._reachable(), tempfile.TemporaryDirectory() as folder:
            run_id = self._client.create_run(
                experiment, now - int(result.seconds * 1000), tags, name
            ).info.run_id
            try:
                self._client.log_batch(run_id, metrics, [Param(*item) for item in params.items()])
                if lists:
                    self._client.log_inputs(run_id, lists)
                for file, content in result.files.items():
                    Path(folder, file).parent.mkdir(parents=True, exist_ok=True)
                    Path(folder, file).write_bytes(content)
                self._client.log_artifacts(run_id, folder)
            except BaseException as error:
                with suppress(Exception):
                    self._client.set_terminated(
                        run_id, "FAILED" if isinstance(error, Exception) else "KILLED"
                    )
                raise
            self._client.set_terminated(run_id, "FINISHED")
            stored = self._stored(self._client.get_run(run_id))
        (owners / owner).unlink(missing_ok=True)
        return stored

    def close_dead_runs(self, results: Path) -> None:
        owners = results / "owners"
        for run in self._search("status = 'RUNNING'"):
            owner, _, since = spread(run.data.tags).get("owner", "").partition(" ")
            if not (owner.isalnum() and since.isdecimal()):
                continue
            # Without its lock file the owner uses another cache, and only its age can tell.
            if not (owners / owner).exists() and _now() - int(since) < _ABANDONED_AFTER_MS:
                continue
            with suppress(Timeout), lock(owners / owner).acquire(timeout=0), self._reachable():
                if self._client.get_run(run.info.run_id).info.status == "RUNNING":  # it may have ended
                    self._client.set_terminated(run.info.run_id, "KILLED")

    def read(self, run_id: str, name: str) -> bytes:
        """One of a run's files."""
        if not self.exists:
            raise DisentangleError(
                f"There is no tracking store at {self.location.label}. Give its tracking URI."
            )
        if (beside := self._beside(run_id)) and (beside / name).is_file():
            return (beside / name).read_bytes()
        with self._reachable():
            client = self._client
        try:
            with default_environment(**ENVIRONMENT), tempfile.TemporaryDirectory() as folder:
                return Path(client.download_artifacts(run_id, name, folder)).read_bytes()
        except Exception as error:
            raise DisentangleError(
                f"Cannot read {name} of run {run_id} in {self.location.label}: {redact(first_line(error))} "
                "Check the run id, or give the run's command again."
            ) from error

    def file_names(self, run_id: str) -> list[str]:
        if (folder := self._beside(run_id)) and folder.is_dir():
            paths = (path for path in folder.rglob("*") if path.is_file() and path.stat().st_size)
            return [path.relative_to(folder).as_posix() for path in paths]
        with self._reachable():
            listed = self._client.list_artifacts(run_id)
            for entry in listed:  # it grows by what each folder holds
                listed += self._client.list_artifacts(run_id, entry.path) if entry.is_dir else []
        return [entry.path for entry in listed if not entry.is_dir]

    def _beside(self, run_id: str) -> Path | None:
        """A run's files beside its database. MLflow's own paths are absolute, and go stale in a move."""
        database = self.location.database
        return database.parent / "mlruns" / run_id / "artifacts" if database and run_id.isalnum() else None

    def mark_used(self, run: StoredRun, tags: dict[str, str], name: str) -> None:
        """Record that a command found this run done. It gets a fuller name, unless its user has named it."""
        sweeps = " ".join(filter(None, [tags.get("sweep"), *run.sweeps[:_REMEMBERED_SWEEPS]]))
        with self._reachable():
            self._client.set_tag(run.id, "last_used", f"{_now()} {sweeps}".strip())
            if set(run.name.split()) < set(name.split()):
                self._client.update_run(run.id, name=name)

    def link(self, server: str, view: str | None = None) -> str:
        # The experiment's own address opens a page on which no runs are shown.
        experiment = self.experiment_id()
        page = f"experiments/{experiment}/runs?workflowType=machine_learning" if experiment else "experiments"
        return f"{redact(server).rstrip('/')}/#/{page}" + f"&viewStateShareKey={view}" * bool(view)

    def save_view(self, key: str, view: dict[str, Any], is_a_sweep: bool = False) -> None:
        """Keeps a layout of the UI, which a link opens by its key."""
        tags = {f"mlflow.sharedViewState.{key}": json.dumps(view)} | (
            {_NEWEST_VIEW: key} if is_a_sweep else {}
        )
        with self._reachable():
            for tag, value in tags.items():
                self._client.set_experiment_tag(self.experiment_id(create=True), tag, value)

    def newest_view(self) -> str | None:
        with self._reachable():
            experiment = self.experiment_id()
            return experiment and self._client.get_experiment(experiment).tags.get(_NEWEST_VIEW)
