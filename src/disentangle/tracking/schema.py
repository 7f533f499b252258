"""A database's schema, read before MLflow opens it, because MLflow migrates what it opens."""

import logging
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from functools import cache
from importlib import metadata, resources
from pathlib import Path

from disentangle.common.errors import StoreUnavailable, first_line
from disentangle.common.storage import atomic_write, lock
from disentangle.tracking.location import Location, sqlite_uri

log = logging.getLogger(__name__)

# MLflow's client would migrate the file before it answered these.
# We alone put an experiment's artifacts straight into mlruns/, and tag every run.
_OURS = "SELECT count(*) FROM experiments WHERE artifact_location LIKE 'file:%/mlruns'"
_FOREIGN = """
    SELECT
        (SELECT count(*) FROM experiments
         WHERE experiment_id != 0 AND artifact_location NOT LIKE 'file:%/mlruns')
      + (SELECT count(*) FROM runs
         WHERE run_uuid NOT IN (SELECT run_uuid FROM tags WHERE key = 'identity'))
"""


def require_current(location: Location) -> None:
    """Refuse a database that opening would change.

    One that holds our runs alone is backed up and upgraded.
    """
    tables, revision = _read(location)
    if not tables:
        return
    ours = f"MLflow {metadata.version('mlflow')}"
    if revision is None:
        raise StoreUnavailable(
            f"{location.label} holds tables and is no MLflow database. Set another tracking.uri."
        )
    latest, *earlier = _revisions()
    if revision == latest:
        return
    if revision not in earlier:
        raise StoreUnavailable(
            f"{location.label} was made by a later MLflow than this program's {ours}, and is left as it is. "
            "Upgrade MLflow here, or set another tracking.uri."
        )
    if location.database and _holds_only_our_runs(location.database):
        return _upgrade(location, location.database, revision)
    raise StoreUnavailable(
        f"{location.label} was made by an earlier MLflow than this program's {ours}, and is left as it is. "
        "Either use another store, as in tracking.uri=sqlite:///disentangle.db; or serve it with your own "
        "`mlflow server` and give that address; or back it up and run this program's "
        "`mlflow db upgrade URI`, after which the earlier MLflow cannot open it."
    )


@cache
def _revisions() -> list[str]:
    from alembic.script import ScriptDirectory

    return [
        s.revision
        for s in ScriptDirectory(str(resources.files("mlflow.store.db_migrations"))).walk_revisions()
    ]


def _read(location: Location) -> tuple[list[str], str | None]:
    import sqlalchemy

    try:
        engine = sqlalchemy.create_engine(location.uri, poolclass=sqlalchemy.NullPool)
    except ImportError as error:
        package = {"psycopg2": "psycopg2-binary", "psycopg": "psycopg[binary]", "MySQLdb": "mysqlclient"}
        raise StoreUnavailable(
            f"{location.label} needs a database driver that is not installed ({first_line(error)}). "
            f"Run: {sys.executable} -m pip install '{package.get(str(error.name), error.name)}'"
        ) from error
    with engine.connect() as connection:
        tables = sqlalchemy.inspect(connection).get_table_names()
        if "alembic_version" not in tables:
            return tables, None
        return tables, connection.scalar(sqlalchemy.text("SELECT version_num FROM alembic_version"))


def _holds_only_our_runs(database: Path) -> bool:
    with closing(sqlite3.connect(database, timeout=60)) as connection:
        ours, foreign = (connection.execute(query).fetchone()[0] for query in (_OURS, _FOREIGN))
    return bool(ours and not foreign)


def _upgrade(location: Location, database: Path, revision: str) -> None:
    """On a copy that then takes its place, so that a kill leaves one or the other."""
    backup = database.with_name(f"{database.name}.before-upgrade-{revision}")
    with lock(database.with_name(f"{database.name}.lock")), tempfile.TemporaryDirectory() as folder:
        if _read(location)[1] != revision:  # another process has done it
            return
        log.warning(f"Upgrading {database} for this MLflow. The earlier file is kept as {backup.name}.")
        shutil.copy(database, backup)
        copy = Path(shutil.copy(database, folder))
        command = [sys.executable, "-m", "mlflow", "db", "upgrade", sqlite_uri(copy)]
        subprocess.run(command, check=True, capture_output=True)
        with atomic_write(database) as file, copy.open("rb") as upgraded:
            shutil.copyfileobj(upgraded, file)
