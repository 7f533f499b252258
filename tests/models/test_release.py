"""The authors' archive, as one built in its layout."""

import io
import tarfile
from pathlib import Path

import pandas as pd
import pytest

NARROW = [
    "+sweep=authors",
    "context=natural",
    "weighting=none",
    "estimator=lda",
    "evaluation.paper_only=true",
]


@pytest.fixture
def archive(vectors):
    with tarfile.open("embeddings.tar.gz", "w:gz") as packed:
        for language, own in (("spanish", "beto"), ("french", "camembert")):
            for model in (f"{language}_{own}", "multilingual_mbert", "multilingual_xlmr"):
                packed.add(vectors, f"data/embeddings/{language}/{model}")
        for name in ("../../outside.npy", "spanish/spanish_beto/../../../../outside.npy"):
            packed.addfile(tarfile.TarInfo(name), io.BytesIO())
        link = tarfile.TarInfo("data/embeddings/spanish/spanish_beto/link.npy")
        link.type, link.linkname = tarfile.SYMTYPE, "../outside"
        packed.addfile(link)
    return Path("embeddings.tar.gz")


def test_from_the_hub_to_the_papers_table(cli, archive, hub):
    hub.repositories["xnxnhp/semantic-gender-direction-embeddings"] = {archive.name: archive.read_bytes()}
    cli(*NARROW)
    cli("report")
    table = pd.read_csv("report/tables/runs.csv")
    assert len(table) == 6 and table.tradeoff_harm_paper.notna().all()
    assert not [*Path().rglob("outside*"), *Path().rglob("link.npy")]


def test_a_local_copy_packed_or_not(cli, archive):
    cli(*NARROW, "model=beto", f"embeddings.path={archive}")
    with tarfile.open(archive) as packed:
        packed.extractall("copy", [m for m in packed if m.isfile() and m.size], filter="data")
    assert "had finished before" in cli(*NARROW, "model=beto", "embeddings.path=copy").out
    assert "It has french/french_camembert" in cli.error("embeddings.path=copy", "model=minilm")
    archive.write_bytes(archive.read_bytes()[:5000])
    assert "Fetch it again" in cli.error(f"embeddings.path={archive}")


def test_a_revision_in_a_hub_address_is_no_password(cli, archive, hub):
    hub.repositories["someone/vectors"] = {archive.name: archive.read_bytes()}
    words = [f"embeddings.path=hf://datasets/someone/vectors@v1/{archive.name}", "evaluation.paper_only=true"]
    assert "hf://datasets/someone/vectors@v1/" in cli(*words, "--cfg", "job").out
    cli(*words)
    assert any("/resolve/v1/" in request for request in hub.requests)
