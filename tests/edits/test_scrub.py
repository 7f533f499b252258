"""Removal inside the model."""

import shutil
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import torch
from models import byte_tokenizer, edit_json
from support import bert_tokenizer, build_agreeing_bert, build_other_architecture, copy_language, corpus_lines
from transformers import AutoModel, AutoModelForMaskedLM, AutoTokenizer

from disentangle import Direction, DisentangleError, Encoder, audit, fit
from disentangle.data.contexts.occurrence import locate
from disentangle.data.lexicon.language import load_language
from disentangle.data.lexicon.pairs import pair_words
from disentangle.edits.scrub import edit_states
from disentangle.edits.tying import make_ties
from disentangle.estimators.scrub import Scrub
from disentangle.method.estimator import Sample
from disentangle.method.linalg import unit
from disentangle.models.cloze import hidden_words
from disentangle.runner.compose import compose_job
from disentangle.runner.plan import make_plan
from disentangle.runner.session import Session

QUICK = ["estimator=scrub", "cv.folds=2", "evaluation.strong_probes=false"]


@pytest.fixture(scope="module")
def fitted(bert, miniature, tmp_path_factory):
    cache = tmp_path_factory.mktemp("cache")
    return fit(f"model.name={bert}", miniature, "data.max_nouns=60", f"cache.dir={cache}", *QUICK), cache


@cache
def spanish_ties():
    return make_ties(load_language("es"), bert_tokenizer(), ["bueno", "buena"])


@pytest.fixture
def tiny(tiny, miniature):
    return [*tiny, miniature]


def test_a_layers_edit_joins_the_classes_and_spares_the_semantic_difference():
    generator, classes = np.random.default_rng(0), np.arange(200) % 2
    x, semantic = generator.normal(size=(200, 8)) + np.outer(classes, np.ones(8)), np.eye(8)[0] + 0.5
    sample = Sample(x, classes, np.ones(200), 2)
    for share in (0, 1):
        parts = (*Scrub(keep_semantic=share).fit_layer(sample, semantic, [0]), sample.mean())
        edited, moved = (edit_states(torch.tensor(rows), *parts).numpy() for rows in (x, x + semantic))
        assert np.abs(sample._replace(x=edited).differences()).max() < 1e-5
        assert np.allclose(moved - edited, semantic, atol=1e-4) == bool(share)


def test_agreeing_words_become_alike_and_people_and_the_target_do_not():
    tokenizer, ties = bert_tokenizer(), spanish_ties()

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


def test_a_saved_scrub_gives_the_runs_own_vectors(fitted):
    result, cache = fitted
    result.direction.save("scrub.npz")
    saved = Direction.load("scrub.npz")
    ours = Encoder(saved.model, direction=saved.folds[0]).embed(
        ["Aquí se lee abogada otra vez."], ["abogada"]
    )
    key, stored = locate("Aquí se lee abogada otra vez.", "abogada").key(), []
    for piece in map(np.load, cache.rglob("*.npz")):
        stored += [
            row for own, row in zip(piece["keys"], piece["vectors"], strict=True) if own.tobytes() == key
        ]
    distances = sorted(np.abs(np.array(stored) - ours).max(axis=1))
    assert len(distances) == 3 and distances[0] < 1e-5 < distances[1]  # the plain model's, and each fold's
    assert {
        "noun_reduction",
        "occ_preservation",
        "probe_linear",
        "neighbour_overlap",
    } <= result.metrics.keys()


def test_attach_equals_the_encoder_on_contractions_and_padded_batches_and_detaches_exactly(fitted, bert):
    direction, model = fitted[0].direction, AutoModel.from_pretrained(bert).eval()
    sentences = [
        "La mesa es nueva.",
        "Es la pata del todo nueva de aquella mesa.",
        "Al ver toda la mesa del sol.",
    ]
    inputs = AutoTokenizer.from_pretrained(bert)(sentences, padding=True, return_tensors="pt")
    at_mesa = [inputs.tokens(row).index("mesa") for row in range(3)]

    def vectors():
        return unit(model(**inputs).last_hidden_state[range(3), at_mesa].detach().numpy())

    plain, ours = vectors(), Encoder(bert, direction=direction).embed(sentences, ["mesa"] * 3)
    with direction.attach(model):
        assert np.abs(vectors() - ours).max() < 1e-5 < np.abs(plain - ours).max(axis=1).min()
        assert {state.shape[1] for state in model(**inputs, output_hidden_states=True).hidden_states} == {
            inputs["input_ids"].shape[1]
        }
    assert np.array_equal(vectors(), plain)


@pytest.mark.parametrize("words", ["todo toda", "primer primera", "político política", "técnico técnica"])
def test_the_commonest_agreeing_words_are_tied(words):
    tokenizer, ties = bert_tokenizer(), spanish_ties()
    assert len({ties.apply(tokenizer.encode(f"casa {word}"))[0] for word in words.split()}) == 1


def test_random_directions_are_drawn_for_each_seed(tiny):
    words = [
        *tiny,
        *QUICK,
        "estimator.directions=random",
        "estimator.tie=false",
        "evaluation.paper_only=true",
    ]
    bases = [
        fit(*words, "data.max_nouns=10", "model.layer=1", seed).direction.basis
        for seed in ("cv.seed=42", "cv.seed=1", "data.seed=1")
    ]
    assert np.abs(bases[0].T @ np.hstack(bases[1:])).max() < 0.9


def test_the_strong_test_can_use_real_sentences(tiny):
    lines = corpus_lines(200)
    Path("text.txt").write_text("\n".join(lines), "utf-8")
    nouns = {(line.split()[3], "m" if " el " in line else "f") for line in lines}
    pd.DataFrame(sorted(nouns), columns=["noun", "gender"]).to_csv("nouns.csv", index=False)
    copy_language("own", nouns=Path("nouns.csv").read_text("utf-8"), held_out_templates=None)
    words = [
        "language.path=own",
        "corpus.path=text.txt",
        "evaluation.strong_on_corpus=true",
        "estimator=random",
    ]
    metrics = fit(*tiny, *words).metrics
    assert 60 <= metrics["probe_strong_training_nouns"] <= 67 and metrics["probe_strong_linear_low"] > 0.5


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
    monkeypatch.setattr("disentangle.evaluations.strong.NOUNS", 90)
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
    copy_language("es", agreement="Su {noun} es {nuevo|nueva}.", twins=None, occupations=None)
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


def test_an_audit_and_the_loss_are_those_of_the_attached_scrub(small_audit, bert, corpus):
    Path("words.txt").write_text("mesa")
    words = [f"corpus.path={corpus}", "corpus.sentences=1", "evaluation.causal=true", "audit.words=words.txt"]
    result = audit(*small_audit, *QUICK, *words)
    tokenizer, model = AutoTokenizer.from_pretrained(bert), AutoModelForMaskedLM.from_pretrained(bert).eval()
    texts = make_plan(compose_job([*small_audit, *QUICK, *words], "audit"), Session()).texts
    clozes = hidden_words(
        tokenizer, sorted({use.sentence for use in texts.contexts["natural"].occurrences}), 200, 42, False
    )

    @torch.no_grad()
    def loss():
        return -np.mean(
            [model(torch.tensor([q.ids])).logits[0, q.place].log_softmax(0)[q.token] for (q,), _ in clozes]
        )

    assert result.metrics["loss/before"] == pytest.approx(before := loss(), abs=1e-4)
    with result.direction.attach(model):
        assert result.metrics["loss/change_scrub"] == pytest.approx(loss() - before, abs=1e-4)

    mentions = texts.mentions(["mesa", *pair_words(texts.gender_pairs)])
    vectors = Encoder(bert, direction=result.direction).embed(
        [m.sentence for m in mentions], [m[1:] for m in mentions]
    )
    mesa, *defining = unit(vectors.reshape(-1, len(texts.frames), 32).mean(axis=1))
    place = (mesa - np.mean(defining, axis=0)) @ result.direction.clean_axis
    assert result.tables["words"].after.item() == pytest.approx(place, abs=1e-5)


def test_each_gender_gets_the_same_mix_of_sentences(tiny):
    texts = make_plan(compose_job([*tiny, *QUICK], "run"), Session()).texts
    mix = {gender: [] for gender in texts.language.genders}
    for noun, use in zip(texts.nouns, texts.one_sentence_each(range(60), ["controlled"]), strict=True):
        fillings = [template.fill_noun(noun, texts.language) for template in texts.further_templates]
        mix[noun.gender].append(fillings.index(use) if use in fillings else -1)
    masculine, feminine = map(sorted, mix.values())
    assert masculine == feminine and len(set(masculine)) > 10


@pytest.mark.parametrize(("last", "layers"), [(0, [0]), (6, [0, 4, 6]), (12, [0, 4, 8, 12])])
def test_every_fourth_layer_and_the_last_are_edited(last, layers):
    assert Scrub().edited_layers(last) == layers and Scrub(layers=[0]).edited_layers(last) == [0]
