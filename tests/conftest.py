import gc
import io
import logging
import os
import pickle
import shutil
import sys
from functools import cache
from pathlib import Path

import pytest
from hub import serve
from hypothesis import settings
from omegaconf import OmegaConf
from support import Cli, build_bert, build_camembert, contents, copy_language, write_corpus, write_vectors

from disentangle import load_nouns
from disentangle.tracking.store import Store

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def less_overhead():
    gc.freeze()  # or each collection walks through all of torch
    gc.set_threshold(50_000)
    load = OmegaConf.load
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", lambda _: None)
        patch.setattr(gc, "collect", lambda: 0)  # the tests' models are too small to be worth it
        # Hydra parses the same few files for every job.
        parsed = cache(lambda text: pickle.dumps(load(io.StringIO(text))))
        patch.setattr(
            OmegaConf, "load", lambda f: pickle.loads(parsed(f.read())) if hasattr(f, "read") else load(f)
        )
        yield


@pytest.fixture(scope="session")
def miniature(tmp_path_factory):
    """Spanish with few agreeing words and occupations, on which a scrub is fitted quickly."""
    files = {
        "twins": "masculine,feminine\nnuevo,nueva\nbueno,buena\nconocido,conocida\nraro,rara\n",
        "common_twins": "masculine,feminine\ntodo,toda\n",
        "occupations": "masculine,feminine\nabogado,abogada\nactor,actriz\npintor,pintora\n",
        "nouns": load_nouns("es").query("noun > 'b'").groupby("gender").head(200).to_csv(index=False),
    }
    return f"language.path={copy_language(tmp_path_factory.mktemp('languages') / 'es', **files)}"


@pytest.fixture(scope="session")
def bare_language(tmp_path_factory):
    """The settings of the smallest language that a run and an audit can use."""
    files = {
        "language.yaml": "code: xx\ndeterminers: [el|la]",
        "nouns.csv": "noun,gender\nsol,m\nlibro,m\nmesa,f\ncasa,f",
        "gender_pairs.csv": "masculine,feminine\nrey,reina",
        "templates.txt": "Ayer vimos {el|la} {noun}.",
        "frames.txt": "Leo {word} hoy.",
        "audit.csv": "set,word\nmale,rey\nfemale,reina",
    }
    folder = tmp_path_factory.mktemp("bare")
    for name, content in files.items():
        (folder / name).write_text(content)
    return [f"language.path={folder}", "cv.folds=2", "evaluation.paper_only=true"]


@pytest.fixture(autouse=True)
def figures(request, monkeypatch):
    """Drawing is slow, so a figure's file holds its numbers and labels, unless the test is marked."""
    if not request.node.get_closest_marker("draws"):
        monkeypatch.setattr("disentangle.display.drawing.render", lambda figure, *_, **__: contents(figure))


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / "cache")
    monkeypatch.setattr(sys, "path", [*sys.path])  # a run adds its config folders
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
def uncached(bert):
    """A small run on a small model, with an empty cache in the test's own folder."""
    return [f"model.name={bert}", "data.max_nouns=60", "evaluation.bootstrap=50", "cv.folds=2"]


@pytest.fixture
def tiny(uncached, tmp_path_factory):
    """The same, with a cache that the tests share."""
    return [*uncached, f"cache.dir={tmp_path_factory.getbasetemp() / 'cache'}"]


@pytest.fixture
def quick(vectors):
    """The quickest run there is."""
    return [f"embeddings.path={vectors}", "evaluation.paper_only=true"]


@pytest.fixture
def small_audit(tiny, monkeypatch):
    monkeypatch.setattr("disentangle.commands.audit.placebo._DRAWS", 40)
    monkeypatch.setattr("disentangle.commands.audit.verdicts.LEAST_REFERENCE", 100)
    return [*tiny, "audit.reference_nouns=200", "audit.permutations=99"]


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


@pytest.fixture
def hub(monkeypatch):
    with serve(monkeypatch) as served:
        yield served
