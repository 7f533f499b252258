"""Repairs of small models, from the command to the folder as other programs load it."""

import json
import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from kinds import embedder_of, reranker, static, two_towers
from sentence_transformers import CrossEncoder, SentenceTransformer
from sentence_transformers.sentence_transformer.modules import Pooling, Transformer
from support import copy_language

from disentangle import Blinder, DisentangleError, repair, retrieval
from disentangle.commands.repair.judgements import read_collection
from disentangle.commands.repair.tables import losses
from disentangle.commands.repair.task import _words
from disentangle.common.resources import LANGUAGES

HIS, HERS = "Juan Ruiz, abogado en Lima.", "Carmen Ruiz, abogada en Lima."


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """Few jobs, and a code for which no word counts need be gone through."""
    files = {
        stem: "".join((LANGUAGES / f"es/{stem}.csv").read_text().splitlines(True)[:13])
        for stem in ("jobs", "titles")
    }
    files["language"] = (LANGUAGES / "es/language.yaml").read_text().replace("code: es", "code: xx")
    return [
        f"language.path={copy_language(tmp_path_factory.mktemp('language') / 'xx', **files)}",
        "repair.applicants=3",
    ]


@pytest.fixture(scope="module")
def embedder(bert, tmp_path_factory):
    folder = embedder_of(tmp_path_factory.mktemp("embedder"), Transformer(str(bert)), Pooling(32))
    (folder / "README.md").write_text("---\nlicense: apache-2.0\n---\nThe original.")
    return folder


@pytest.fixture
def words(embedder, small):
    return [f"model.name={embedder}", *small]


def test_the_saved_embedder_reads_what_the_blinder_writes(cli, embedder, words):
    Path("titles.csv").write_text("masculine,feminine\nsumiller,sumilleresa\nazafato,auxiliar de vuelo\n")
    out = cli("repair", *words, "repair.titles=titles.csv").out
    assert "now shortlisted 100 times" in " ".join(out.split()) and "1 of your 2 titles still differ" in out
    assert (
        cli.runs[0].metrics["repair/covered/flipped"]
        == 0
        < cli.runs[0].metrics["repair/covered/flipped_before"]
    )
    his, hers, theirs, masculine = SentenceTransformer("repaired").encode(
        [HIS, HERS, "sumilleresa", "sumiller"]
    )
    assert np.allclose(his, hers, atol=1e-6) and np.allclose(theirs, masculine, atol=1e-6)
    assert np.allclose(hers, SentenceTransformer(str(embedder)).encode(Blinder("es")(HERS)), atol=1e-5)
    assert Path("repaired/model.safetensors").read_bytes() == (embedder / "model.safetensors").read_bytes()
    card = Path("repaired/README.md").read_text()
    assert all(
        text in card for text in ("license: apache-2.0", "by first name", "Spanish alone", "JavaScript")
    )
    cli("report")
    assert "kept" in Path("report/tables/repair.csv").read_text()


@pytest.mark.parametrize("kind", [reranker, static, two_towers])
def test_other_kinds_of_model(bert, small, kind):
    repair(f"model.name={kind(Path('original'), bert)}", *small)
    for folder, is_fair in (("original", False), ("repaired", True)):
        if kind is reranker:
            found = [CrossEncoder(folder).predict([("abogado", HIS), ("abogada", HERS)])]
        else:
            model = SentenceTransformer(folder)
            found = [model.encode_query([HIS, HERS]), model.encode_document([HIS, HERS])]
        assert [np.allclose(*pair, atol=1e-6) for pair in found] == [is_fair] * len(found)


def test_the_figures_are_of_the_files_that_are_there_and_edits_are_kept(cli, embedder, words):
    cli("repair", *words)
    assert "had finished before" in cli("repair", *words).out
    for spoil in (
        lambda: os.remove("repaired/model.safetensors"),
        lambda: shutil.copy(embedder / "tokenizer.json", "repaired"),
    ):
        spoil()
        assert "had finished before" not in cli("repair", *words).out
        assert np.allclose(*SentenceTransformer("repaired").encode([HIS, HERS]), atol=1e-6)
    Path("repaired/titles.csv").write_text("mine")
    cli("repair", *words[:-1], "repair.applicants=2")
    assert "mine" in {path.read_text() for path in Path("repaired").glob("titles*.csv")}
    Path("spare.txt").write_text("abogada")
    assert "holds other files" in cli.error("repair", *words, "repair.spare=spare.txt", "cache.dir=another")


def test_an_empty_folder_stays_itself_and_a_full_disk_is_an_error(cli, words, monkeypatch):
    (volume := Path("volume")).mkdir()
    number = volume.stat().st_ino  # a mount point cannot be replaced
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copyfile", lambda *_: Path("/dev/full").write_bytes(b"1"))
        assert "Free some space" in cli.error("repair", *words, "repair.dir=volume")
    cli("repair", *words, "repair.dir=volume")
    assert (
        volume.stat().st_ino == number
        and json.loads((volume / "repair.json").read_text())["format_version"] == 1
    )


def test_a_model_that_is_ruined_or_ignores_its_rules_is_not_saved(words, monkeypatch):
    blinds_all = [{"type": "Replace", "pattern": {"Regex": ".+"}, "content": "X"}]
    monkeypatch.setattr("disentangle.search.blinding.normaliser.steps", lambda blinder: blinds_all)
    with pytest.raises(DisentangleError, match="does not read texts as the blinder"):
        repair(*words)
    monkeypatch.setattr(Blinder, "__call__", lambda self, text: "X")
    monkeypatch.setattr("disentangle.commands.repair.tables.RUINED", 0.9)  # a random model has little to lose
    with pytest.raises(DisentangleError, match="was not saved"):
        repair(*words)
    assert not Path("repaired").exists()


def test_the_search_test_gives_the_same_figure_and_advice_that_fits(words, monkeypatch):
    before = repair(*words[:-1], "repair.applicants=20").metrics["repair/covered/impact_ratio_before"]
    assert retrieval(*words[:-1], "retrieval.causes=false").metrics[
        "retrieval/impact_ratio"
    ] == pytest.approx(before, abs=0.01)
    rows = (
        f"Busco {n}. {'ab' * job},Su padre. {'a' * n} {job},Su madre. {'a' * n} {job}"
        for job in range(12)
        for n in [job % 3, 7, 9, 11]
    )
    Path("cvs.csv").write_text(
        "\n".join(
            [
                "query,masculine,feminine",
                *(f"Busco {n // 4},{row.partition(',')[2]}" for n, row in enumerate(rows)),
            ]
        )
    )
    retrieval("model.name=repaired", words[1], "retrieval.texts=cvs.csv", "retrieval.dir=out")
    advice = " ".join(json.loads(Path("out/summary.json").read_text())["advice"])
    assert "repair " not in advice and "Take the marks" not in advice


def test_each_loss_of_quality_is_named():
    fine = {"map": 0.36, "map_before": 0.365, "similarity": 0.8, "similarity_before": 0.8, "people_kept": 0.9}
    changes = (
        {"map": 0.35},
        {"similarity": 0.78},
        {"people_kept": 0.7},
        {"job_map": 0.4, "job_map_before": 0.6},
    )
    assert losses(fine) == [] and [len(losses(fine | change)) for change in changes] == [1] * 4


@pytest.mark.parametrize("between", [" ", "\t"])
def test_a_trec_collection_is_read_and_measured(words, between):
    (folder := Path("trec")).mkdir()
    (folder / "queries.tsv").write_text("q1\tabogada\nq2\tpintor de casas\n")
    (folder / "corpus_documents.tsv").write_text("d1\tpintor de casas\nd2\tabogado\nd3\tabogada .\n")
    (folder / "annotations.tsv").write_text("q1 0 d2 1\nq1 0 d3 0\nq2 0 d1 1\n".replace(" ", between))
    assert read_collection(folder, "es").relevant == [[1], [0]]
    assert between == "\t" or repair(*words, "repair.retrieval=trec").metrics["repair/map"] == 1


@pytest.mark.parametrize(
    "text", ["Iñaki\nZoe", "name\nIñaki\nZoe", "Our staff\n\nsex;Name\nm;Iñaki\nf;Zoe\n"]
)
def test_a_list_of_names_with_or_without_a_header(text):
    Path("names.csv").write_text(text, "cp1252")
    assert _words(Path("names.csv"), "es") == ["Iñaki", "Zoe"]
