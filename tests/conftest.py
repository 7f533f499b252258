import logging
import shutil
from pathlib import Path

import pytest
from hypothesis import settings
from support import Cli, build_bert, build_camembert, write_corpus, write_vectors

from disentangle.tracking.store import Store

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / "cache")
    for name in (None, "hydra", "disentangle"):  # Hydra configures logging for the whole process
        logger = logging.getLogger(name)
        monkeypatch.setattr(logger, "handlers", [*logger.handlers])
        monkeypatch.setattr(logger, "level", logger.level)


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Creating one takes seconds, so most tests start from a copy."""
    path = tmp_path_factory.mktemp("store") / "mlflow.db"
    Store(f"sqlite:///{path}", "other").experiment_id(create=True)
    return path


@pytest.fixture
def cli(tmp_path, empty_database, capsys):
    shutil.copy(empty_database, tmp_path / "mlflow.db")
    return Cli(capsys)


@pytest.fixture(scope="session")
def bert(tmp_path_factory):
    return build_bert(tmp_path_factory.mktemp("models") / "tiny-bert")


@pytest.fixture(scope="session")
def camembert(tmp_path_factory):
    return build_camembert(tmp_path_factory.mktemp("models") / "tiny-camembert")


@pytest.fixture
def tiny(bert):
    return [f"model.name={bert}", "data.max_nouns=60", "evaluation.bootstrap=50"]


@pytest.fixture(scope="session")
def vectors(tmp_path_factory):
    return write_vectors(tmp_path_factory.mktemp("vectors"))


@pytest.fixture(scope="session")
def corpus(tmp_path_factory):
    return write_corpus(tmp_path_factory.mktemp("corpus") / "es.txt")


@pytest.fixture(scope="session")
def shared():
    folder = Path(__file__).parents[2] / "shared"
    if not (folder / "reference").is_dir():
        pytest.skip("the authors' data is not beside the checkout")
    return folder
