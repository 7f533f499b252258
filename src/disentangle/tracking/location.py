"""Where the tracking store is."""

import os
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from disentangle.common.errors import DisentangleError
from disentangle.tracking.secrets import redact, reveal

_SQLITE = "sqlite:///"


class Location(NamedTuple):
    uri: str
    database: Path | None  # the file, for SQLite

    @property
    def label(self) -> str:
        return str(self.database or redact(self.uri))

    @property
    def is_server(self) -> bool:
        return self.uri.startswith(("http://", "https://"))


def sqlite_uri(path: Path) -> str:
    # Unescaped, either character would silently put the database elsewhere.
    return _SQLITE + path.as_posix().replace("%", "%25").replace("?", "%3F")


def locate(uri: str | None) -> Location:
    uri = reveal(uri) or os.environ.get("MLFLOW_TRACKING_URI") or f"{_SQLITE}mlflow.db"
    if uri.startswith(_SQLITE):
        if "?" in uri or uri.endswith(("/", ":memory:")):
            raise DisentangleError(
                f"tracking.uri={redact(uri)}: name a database file, and write any ? in its path as %3F."
            )
        database = Path(unquote(uri.removeprefix(_SQLITE))).expanduser().absolute()
        return Location(sqlite_uri(database), database)
    if not re.match(r"(?!file:|sqlite:)[\w+-]+://|databricks$", uri):
        raise DisentangleError(
            f"tracking.uri={redact(uri)} is neither a database nor a server. Use sqlite:///mlflow.db or http://host:port."
        )
    return Location(uri, None)


def follow_move(database: Path, experiment_id: str) -> None:
    """Point an experiment at the mlruns/ beside its database, after the two were moved or copied.

    MLflow stores absolute paths and has no call to change them. An experiment whose runs have no files
    there keeps its own place.
    """
    folder = database.parent / "mlruns"
    with closing(sqlite3.connect(database, timeout=60)) as connection, connection:
        runs = connection.execute("SELECT run_uuid FROM runs WHERE experiment_id = ?", (experiment_id,))
        if moved := [
            (path.as_uri(), run) for (run,) in runs if (path := folder / run / "artifacts").is_dir()
        ]:
            connection.executemany("UPDATE runs SET artifact_uri = ? WHERE run_uuid = ?", moved)
            connection.execute(
                "UPDATE experiments SET artifact_location = ? WHERE experiment_id = ?",
                (folder.as_uri(), experiment_id),
            )
