"""Repairs of small embedders, from the command to the folder as other programs load it."""

import json
import signal
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import transformers
from kinds import embedder_of, nested, reranker
from models import build, build_embedder
from sentence_transformers import SentenceTransformer
from sentence_transformers.sentence_transformer.modules import Pooling, Transformer
from support import Forked

from disentangle import DisentangleError, repair, retrieval
from disentangle.commands.repair.tables import losses

HIS, HERS = "Soy abogado en Lima.", "Soy abogada en Lima."
ORDINARY = ["La técnica del pintor", "la política fiscal"]
SMALL = ["model.languages=[es,fr]", "repair.applicants=3"]


@pytest.fixture(autouse=True)
def short_proof(monkeypatch):
    monkeypatch.setattr("disentangle.commands.repair.training.syllabus.PROOF_JOBS", 5)


@pytest.fixture(scope="module")
def embedder(bert, tmp_path_factory):
    folder = embedder_of(tmp_path_factory.mktemp("embedder"), Transformer(str(bert)), Pooling(32))
    (folder / "README.md").write_text("---\nlicense: apache-2.0\n---\nThe original.")
    (folder / "model.onnx").write_text("as it was")
    return folder


def plain(transformer):
    return lambda folder, *own: embedder_of(folder, Transformer(str(transformer(folder, *own))), Pooling(32))


KINDS = {
    "WordPiece, with prompts and a dense layer": lambda folder, bert, _: build_embedder(folder, bert),
    "WordPiece, in a subfolder": lambda folder, bert, _: nested(folder, bert),
    "Unigram": plain(lambda folder, bert, camembert: camembert),
    "byte-level": plain(lambda folder, *_: build(folder.with_name("gpt"), "gpt2")),
}


@pytest.mark.parametrize("kind", KINDS)
def test_ties_alone_give_both_forms_the_masculines_vector_in_the_plain_libraries(
    kind, bert, camembert, tmp_path
):
    source = KINDS[kind](tmp_path / "source", bert, camembert)
    result = repair(f"model.name={source}", *SMALL, "repair.steps=0", "repair.dir=fair")
    before, after = (SentenceTransformer(str(folder)) for folder in (source, "fair"))
    assert np.abs(np.diff(before.encode([HIS, HERS]), axis=0)).max() > 1e-3
    assert after.encode_document([HERS, *ORDINARY]) == pytest.approx(
        before.encode_document([HIS, *ORDINARY]), abs=1e-5
    )
    own = next(Path("fair").rglob("tokenizer.json")).parent
    inputs = transformers.AutoTokenizer.from_pretrained(own)([HIS, HERS], return_tensors="pt")
    his, hers = transformers.AutoModel.from_pretrained(own)(**inputs).last_hidden_state
    assert (his - hers).abs().max() < 1e-5 and result.metrics["repair/drift"] < 1e-3


def test_training_closes_the_gap_that_ties_leave_and_is_seeded(embedder):
    words = [
        f"model.name={embedder}",
        *SMALL,
        "repair.steps=12",
        "repair.learning_rate=0.002",
        "repair.ties=false",
    ]
    for folder, seed in (("a", 0), ("b", 0), ("c", 1)):
        repair(*words, f"repair.dir={folder}", f"repair.seed={seed}")
    first, again, other = (Path(folder, "model.safetensors").read_bytes() for folder in "abc")
    assert first == again != other

    def distance(folder):
        model, stems = SentenceTransformer(str(folder)), ["técnic", "químic", "carter", "mecánic", "médic"]
        texts = ([f"Trabajo de {stem}{end} en Lima." for stem in stems] for end in "oa")
        his, hers = (model.encode(own, normalize_embeddings=True) for own in texts)
        return np.square(his - hers).sum()

    assert distance("a") < 0.7 * distance(embedder)


def test_the_command_proves_the_folder_and_says_what_it_is(cli, embedder):
    Path("own.csv").write_text("masculine,feminine\nzahoriero,zahoriera\ncartero rural,cartera rural")
    pairs = [
        (f"la {a}", f"una {b}", n % 5) for n, (a, b) in enumerate(zip("abcdefgh", "abdcfehg", strict=True))
    ]
    pd.DataFrame(pairs).to_csv("sts.csv", index=False, header=False)
    Path("search.csv").write_text("query,document\nla mesa,la mesa\nel sol,el sol\n,otra cosa")
    words = ["repair", f"model.name={embedder}", *SMALL, "repair.steps=0", "repair.titles=own.csv"]
    words += ["repair.similarity=sts.csv", "repair.retrieval=search.csv", "repair.dir=fair"]
    out = cli(*words).out
    assert out.strip().startswith("In Spanish, for every 100 times") and "encode your documents again" in out
    found, card = cli.runs[0].metrics, Path("fair/README.md").read_text()
    assert found["repair/map"] == found["repair/map_before"] == found["repair/quality_kept"] == 1
    assert found["repair/similarity"] == pytest.approx(found["repair/similarity_before"])
    for text in ("license: apache-2.0", "encoded again", "no longer search", "`repair.steps` | 0", "Flipped"):
        assert text in card
    assert str(embedder.parent) not in card and not Path("fair/model.onnx").exists()
    treated = pd.read_csv("fair/titles.csv").set_index("feminine").treatment
    assert (treated["zahoriera"], treated["cartera"]) == ("tied", "not tied")
    assert "had finished before" in cli(*words).out
    Path("fair").rename("moved")
    assert "had finished before" not in cli(*words).out and Path("fair/repair.json").exists()
    cli("report")
    assert pd.read_csv("report/tables/repair.csv").quality.tolist() == ["kept"]


def test_a_tied_model_counts_as_fair_and_not_as_blind(embedder):
    repair(f"model.name={embedder}", *SMALL, "repair.steps=0", "repair.dir=fair")
    stems = "abogad ingenier cociner enfermer arquitect carpinter bomber peluquer fontaner cirujan".split()
    rows = [(f"{s}o", f"{s}o {n}", f"{s}a {n}") for s in stems for n in range(5)]
    pd.DataFrame(rows, columns=["query", "masculine", "feminine"]).to_csv("cvs.csv", index=False)
    found = retrieval("model.name=fair", "retrieval.texts=cvs.csv", "retrieval.require=0.7").metrics
    assert (found["retrieval/flipped"], found["retrieval/unseen"], found["retrieval/passed"]) == (0, 0, 1)


def test_a_sweep_of_two_languages_gives_each_run_a_folder(cli, embedder):
    words = ["repair", "-m", f"model.name={embedder}", *SMALL, "repair.languages=[es,fr]", "repair.steps=0,1"]
    assert "Repairs compared" in cli(*words).out
    assert {"repair/es/covered/flipped", "repair/fr/drift"} <= cli.runs[0].metrics.keys()
    for folder in (folders := list(Path("repaired").iterdir())):
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        assert tokenizer.tokenize("abogada vendeuse") == tokenizer.tokenize("abogado vendeur")
    assert len(folders) == 2


def test_the_controls(embedder):
    words = [f"model.name={embedder}", *SMALL, "repair.steps=6"]
    idle = repair(*words, "repair.control=no_titles", "repair.dir=idle").metrics
    assert idle["repair/covered/impact_ratio"] == idle["repair/covered/impact_ratio_before"]
    assert idle["repair/tied"] == 0 and idle["repair/drift_titles"] < 1e-3
    harmful = repair(*words, "repair.control=unrelated_titles", "repair.learning_rate=0.01", "repair.dir=bad")
    assert idle["repair/quality_kept"] == 1 and harmful.metrics["repair/quality_kept"] == 0
    assert idle["repair/job_map"] == pytest.approx(idle["repair/job_map_before"], abs=0.01)
    assert "Quality fell" in harmful.notes[-1] and "Quality fell" in Path("bad/README.md").read_text()


def test_each_loss_of_quality_is_named():
    fine = {"map": 0.36, "map_before": 0.365, "similarity": 0.8, "similarity_before": 0.8, "people_kept": 0.9}
    assert losses(fine) == []
    assert len(losses({"job_map": 0.4, "job_map_before": 0.6})) == 1
    for change in ({"map": 0.35}, {"similarity": 0.78}, {"people_kept": 0.7}, {"drift": 0.1}):
        assert len(losses(fine | change)) == 1


def test_a_killed_repair_leaves_no_model_and_starts_afresh(cli, embedder, monkeypatch):
    words = ["repair", f"model.name={embedder}", *SMALL, "repair.dir=fair"]
    running = Forked(*words, "repair.steps=60")
    running.wait_for("Training")
    running.process.kill()
    running.finish(-signal.SIGKILL)
    assert not Path("fair").exists() and Path(".fair.partial-disentangle").exists()
    cli(*words, "repair.steps=0")
    assert (
        json.loads(Path("fair/repair.json").read_text())["metrics"]
        and not Path(".fair.partial-disentangle").exists()
    )


def test_what_cannot_be_repaired_is_refused_before_any_work(bert, embedder, tmp_path):
    Path("mine").mkdir()
    Path("mine/notes.txt").write_text("mine")
    refusals = {
        "never writes over": [f"model.name={embedder}", "repair.dir=mine"],
        "never writes over any": [f"model.name={embedder}", f"repair.dir={embedder}"],
        "another kind: encoder": [f"model.name={bert}"],
        "another kind: reranker": [f"model.name={reranker(tmp_path / 'r', bert)}"],
        "does not cover de": [f"model.name={embedder}", "repair.languages=[es,de]"],
        r"Put \{language\}": [f"model.name={embedder}", "repair.languages=[es,fr]", "repair.titles=t.csv"],
        "Drop estimator": [f"model.name={embedder}", "estimator=svm"],
    }
    for message, words in refusals.items():
        with pytest.raises(DisentangleError, match=message):
            repair(*words, *SMALL)
    assert [path.name for path in Path("mine").iterdir()] == ["notes.txt"] and not Path("repaired").exists()
