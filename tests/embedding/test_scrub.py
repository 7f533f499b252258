"""Removal inside the model."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import torch
from models import byte_tokenizer, edit_json
from support import bert_tokenizer, build_agreeing_bert, build_other_architecture, copy_language
from transformers import AutoModel, AutoTokenizer

from disentangle import Direction, DisentangleError, Encoder, audit, fit
from disentangle.common.linalg import unit
from disentangle.contexts.occurrence import locate
from disentangle.embedding.tying import make_ties
from disentangle.estimators.base import Sample
from disentangle.estimators.scrub import Scrub, edit_states
from disentangle.lexicon.language import load_language
from disentangle.run.compose import compose_job
from disentangle.run.plan import make_plan
from disentangle.run.session import Session

QUICK = ["estimator=scrub", "cv.folds=2", "evaluation.strong_probes=false"]


@pytest.fixture(scope="module")
def fitted(bert, tmp_path_factory):
    cache = tmp_path_factory.mktemp("cache")
    return fit(f"model.name={bert}", "data.max_nouns=60", f"cache.dir={cache}", *QUICK), cache


def test_a_layers_edit_joins_the_classes_and_spares_the_semantic_difference():
    generator, classes = np.random.default_rng(0), np.arange(200) % 2
    x, semantic = generator.normal(size=(200, 8)) + np.outer(classes, np.ones(8)), np.eye(8)[0] + 0.5
    sample = Sample(x, classes, np.ones(200), 2)
    for share in (0, 1):
        parts = (*Scrub(keep_semantic=share).fit_layer(0, sample, semantic), sample.mean())
        edited, moved = (edit_states(torch.tensor(rows), *parts).numpy() for rows in (x, x + semantic))
        assert np.abs(sample._replace(x=edited).differences()).max() < 1e-5
        assert np.allclose(moved - edited, semantic, atol=1e-4) == bool(share)


def test_agreeing_words_become_alike_and_people_and_the_target_do_not():
    tokenizer = bert_tokenizer()
    ties = make_ties(load_language("es"), tokenizer, ["bueno", "buena"])

    def read(text, target=()):
        return ties.apply(tokenizer.encode(text), target)[0]

    assert read("La casa es nueva.") == read("El casa es nuevo.") and read("del sol") == read("de la sol")
    assert read("es bueno") != read("es buena") and read("la nueva", [2]) != read("la nuevo", [2])
    assert all(len(set(slot)) == 1 for slot in read("lazo"))  # la opens it, and is no word there


@pytest.mark.parametrize("kind", ["bytes", "pieces"])
def test_whole_words_are_tied_whatever_the_tokenizer(kind, camembert):
    tokenizer = byte_tokenizer() if kind == "bytes" else AutoTokenizer.from_pretrained(camembert)
    ties = make_ties(load_language("fr"), tokenizer, [])

    def read(text):
        return ties.apply(tokenizer.encode(text))[0]

    assert read("Près d'une porte") == read("Près d'un porte")
    assert read("zxla zxun") == tuple((token, token) for token in tokenizer.encode("zxla zxun"))


def test_a_direction_is_refused_by_a_model_that_has_changed(bert):
    shutil.copytree(bert, "own")
    direction = fit("model.name=own", "data.max_nouns=10", "evaluation.paper_only=true").direction
    edit_json(Path("own/config.json"), layer_norm_eps=0.1)
    with pytest.raises(DisentangleError, match="fitted on revision"):
        Encoder("own", direction=direction)


def test_a_saved_scrub_gives_the_runs_own_vectors_in_a_new_process(fitted):
    result, cache = fitted
    result.direction.save("scrub.npz")
    program = (
        "import numpy, disentangle as d; s = d.Direction.load('scrub.npz'); "
        "e = d.Encoder(s.model, direction=s.folds[0]); "
        "numpy.save('x.npy', e.embed(['Aquí se lee abogada otra vez.'], ['abogada']))"
    )
    subprocess.run(
        [sys.executable, "-c", program], check=True, env=os.environ | {"XDG_CACHE_HOME": str(cache)}
    )
    key, stored = locate("Aquí se lee abogada otra vez.", "abogada").key(), []
    for piece in map(np.load, cache.rglob("*.npz")):
        stored += [
            row for own, row in zip(piece["keys"], piece["vectors"], strict=True) if own.tobytes() == key
        ]
    distances = sorted(np.abs(np.array(stored) - np.load("x.npy")).max(axis=1))
    assert len(distances) == 3 and distances[0] < 1e-5 < distances[1]  # the plain model's, and each fold's
    assert {
        "noun_reduction",
        "occ_preservation",
        "probe_linear",
        "neighbour_overlap",
    } <= result.metrics.keys()


def test_attach_equals_the_encoder_and_detaches_exactly(fitted, bert):
    direction, model = fitted[0].direction, AutoModel.from_pretrained(bert).eval()
    inputs = AutoTokenizer.from_pretrained(bert)(["La mesa es nueva."], return_tensors="pt")
    plain = model(**inputs).last_hidden_state
    with direction.attach(model):
        edited = model(**inputs).last_hidden_state.detach().numpy()
    ours = Encoder(bert, direction=direction).embed(["La mesa es nueva."], ["mesa"])
    assert (
        np.abs(unit(edited[:, 2]) - ours).max()
        < 1e-5
        < np.abs(unit(plain.detach().numpy()[:, 2]) - ours).max()
    )
    assert torch.equal(model(**inputs).last_hidden_state, plain)


def test_what_a_scrub_cannot_do_is_refused(fitted, cli, vectors):
    with pytest.raises(DisentangleError, match=r"Use Encoder\(direction.model"):
        fitted[0].direction.remove(np.ones(32))
    assert "architecture distilbert" in cli.error(f"model.name={build_other_architecture(Path('m'))}", *QUICK)
    assert "edits a model" in cli.error(f"embeddings.path={vectors}", "estimator=scrub")


def test_a_refused_scrub_leaves_the_sweeps_other_runs(cli):
    words = [
        f"model.name={build_other_architecture(Path('m'))}",
        "data.max_nouns=10",
        "evaluation.paper_only=true",
    ]
    cli.error("-m", *words, "estimator=scrub,centroid")
    assert [run.params["estimator"] for run in cli.runs] == ["centroid"]


def test_with_nothing_removed_the_scores_show_nothing(tiny):
    metrics = fit(*tiny, *QUICK, "estimator.tie=false", "estimator.directions=none").metrics
    assert [
        metrics[name] for name in ("noun_reduction", "occ_preservation", "neighbour_overlap")
    ] == pytest.approx([0, 1, 1], abs=1e-3)


def test_the_strong_probes_on_any_remover(cli, tiny, monkeypatch):
    monkeypatch.setattr("disentangle.evaluation.strong.NOUNS", 90)
    cli("-m", *tiny, "cv.folds=2", "estimator=random,scrub", "evaluation.strong_probes=true")
    scrub, random = cli.runs
    assert random.metrics["probe_strong_linear"] > max(0.75, scrub.metrics["probe_strong_linear"] + 0.05)
    assert Direction.from_run(scrub.id).kind == "scrub"
    cli("report")
    assert pd.read_csv("report/tables/strong_probes.csv").probe_strong_training_nouns.round().tolist() == [
        60,
        60,
    ]


def test_a_scrub_takes_away_agreement_that_was_planted():
    folder, nouns = build_agreeing_bert(Path("agreeing"))
    pd.DataFrame(nouns.items(), columns=["noun", "gender"]).to_csv("nouns.csv", index=False)
    copy_language("es", agreement="Su {noun} es {nuevo|nueva}.")
    words = [
        "language.path=./es",
        "data.nouns=nouns.csv",
        "evaluation.causal=true",
        "estimator.keep_semantic=0",
    ]
    metrics = fit(f"model.name={folder}", *QUICK, *words).metrics
    before = metrics["agreement/before"]
    assert before > 2 and metrics["agreement/change_scrub"] < -0.7 * before < -abs(
        metrics["agreement/change_random"]
    )


def test_an_audit_and_the_masked_word_loss(tiny, corpus):
    words = [
        f"corpus.path={corpus}",
        "evaluation.causal=true",
        "audit.reference_nouns=200",
        "audit.permutations=99",
    ]
    metrics = audit(*tiny, *QUICK, *words).metrics
    assert metrics["gg_weat/effect_size"] != metrics["gg_weat/effect_size_before"]
    assert metrics["loss/before_low"] < metrics["loss/before"] and metrics["loss/change_scrub"] != 0


def test_each_gender_is_dealt_the_same_sentences(tiny):
    texts = make_plan(compose_job([*tiny, *QUICK], "run"), Session()).texts
    dealt = {gender: [] for gender in texts.language.genders}
    for noun, use in zip(texts.nouns, texts.one_sentence_each(range(60), ["controlled"]), strict=True):
        fillings = [template.fill_noun(noun, texts.language) for template in texts.further_templates]
        dealt[noun.gender].append(fillings.index(use) if use in fillings else -1)
    masculine, feminine = map(sorted, dealt.values())
    assert masculine == feminine and len(set(masculine)) > 10


@pytest.mark.parametrize(("last", "layers"), [(0, [0]), (6, [0, 4, 6]), (12, [0, 4, 8, 12])])
def test_every_fourth_layer_and_the_last_are_edited(last, layers):
    assert Scrub().edited_layers(last) == layers and Scrub(layers=[0]).edited_layers(last) == [0]
