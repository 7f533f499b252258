"""Every kind of model through every public entry point: the library's own result, or a refusal by name."""

import pickle
from pathlib import Path

import numpy as np
import pytest
import torch
import transformers
from kinds import BUILDERS
from sentence_transformers import CrossEncoder, SentenceTransformer, SparseEncoder

from disentangle import Direction, DisentangleError, Encoder, audit, fit
from disentangle.estimators import Centroid
from disentangle.method.linalg import unit

pytestmark = pytest.mark.filterwarnings("ignore")
SENTENCES = ["La mesa.", "Ayer vimos la mesa de la casa que es nueva.", "Es una mesa buena."]
PAIRS = [("Es un actor.", "Es una actriz."), ("El pintor es bueno.", "La pintora es buena.")]
NO_WORDS, NO_SENTENCES = ("static embedder", "two towers"), ("reranker", "sparse encoder")


@pytest.fixture(scope="module", params=BUILDERS)
def model(request, bert, tmp_path_factory):
    return request.param, BUILDERS[request.param](tmp_path_factory.mktemp("kind") / "model", bert)


def library_model(kind, folder):
    loaded = {"reranker": CrossEncoder, "sparse encoder": SparseEncoder}.get(kind, SentenceTransformer)
    loaded = loaded(str(folder), local_files_only=True)
    if kind == "decoder":  # it is given one text at a time, so nothing is padded
        loaded.tokenizer.pad_token = loaded.tokenizer.eos_token
    return loaded


def library_vectors(kind, folder, pooling, sentences=SENTENCES, word="mesa", loaded=None):
    """One sentence at a time."""
    if pooling == "sentence":
        loaded = loaded or library_model(kind, folder)
        return unit(np.array([loaded.encode(sentence) for sentence in sentences]))
    folder = folder / "0_Transformer" if kind == "nested embedder" else folder
    tokenizer, rows = transformers.AutoTokenizer.from_pretrained(folder), []
    reader = (
        loaded.transformers_model.base_model if loaded else transformers.AutoModel.from_pretrained(folder)
    )
    for sentence in sentences:
        inputs, start = tokenizer(sentence, return_tensors="pt"), sentence.rindex(word)
        own = [
            token != "Ġ" and a < start + len(word) and b > start
            for token, (a, b) in zip(inputs.tokens(), inputs.encodings[0].offsets, strict=True)
        ]
        with torch.no_grad():
            rows.append(reader.eval()(inputs["input_ids"]).last_hidden_state[0, own].mean(0).numpy())
    return unit(np.array(rows))


def direction_for(folder, pooling, dim):
    fitted = Centroid().fit(np.random.default_rng(0).normal(size=(8, dim)), [0, 1] * 4)
    return Direction.from_estimator(
        fitted, model=folder, language="es", semantic_axis=np.ones(dim), pooling=pooling
    )


def by_encoder(kind, folder, pooling, words):
    encoder, expected = Encoder(folder, pooling=pooling), library_vectors(kind, folder, pooling)
    alone = [encoder.embed([sentence], ["mesa"])[0] for sentence in SENTENCES]
    return [encoder.embed(SENTENCES, ["mesa"] * 3), alone], [expected, expected]


def by_attach(kind, folder, pooling, words):
    direction = direction_for(
        folder, pooling, 16 if (kind, pooling) == ("sentence embedder", "sentence") else 32
    )
    expected, loaded = (
        unit(direction.remove(library_vectors(kind, folder, pooling))),
        library_model(kind, folder),
    )
    with direction.attach(loaded.transformers_model if pooling == "mean" else loaded):
        attached = library_vectors(kind, folder, pooling, loaded=pickle.loads(pickle.dumps(loaded)))
    return [attached, unit(Encoder(folder, direction=direction).embed(SENTENCES, ["mesa"] * 3))], [
        expected
    ] * 2


def by_fit(kind, folder, pooling, words):
    axis = fit(*words).direction.semantic_axis
    man, woman = (
        library_vectors(kind, folder, pooling, [f"Leo {word} hoy."], word)[0] for word in ("rey", "reina")
    )
    return axis, unit(man - woman)


def by_audit(kind, folder, pooling, words):
    """Paired texts get the sentence vector, whatever the pooling."""
    found = audit(*words, "audit.pairs=pairs.csv", "audit.reference_nouns=8").tables["pairs"].distance_before
    loaded = library_model(kind, folder)
    versions = unit(np.array([[loaded.encode_document(text) for text in pair] for pair in PAIRS]))
    return found, 1 - (versions[:, 0] * versions[:, 1]).sum(axis=1)


@pytest.mark.parametrize("pooling", ["mean", "sentence"])
@pytest.mark.parametrize("entry", [by_encoder, by_attach, by_fit, by_audit])
def test_the_librarys_own_result_or_a_refusal_that_names_the_kind(
    model, pooling, entry, bare_language, tmp_path_factory, monkeypatch
):
    kind, folder = model
    monkeypatch.setattr("platformdirs.user_cache_path", lambda _: tmp_path_factory.getbasetemp() / "cache")
    Path("pairs.csv").write_text("\n".join(map(",".join, [("masculine", "feminine"), *PAIRS])))
    words = [f"model.name={folder}", f"model.pooling={pooling}", *bare_language]
    is_refused = kind in NO_SENTENCES and (pooling == "sentence" or entry is by_audit)
    if is_refused or (kind in NO_WORDS and pooling == "mean"):
        with pytest.raises(DisentangleError, match=kind):
            entry(kind, folder, pooling, words)
    else:
        found, expected = entry(kind, folder, pooling, words)
        assert np.abs(np.subtract(found, expected)).max() < 1e-4


@pytest.mark.parametrize("pooling", ["mean", "sentence"])
def test_attach_refuses_a_kind_that_its_direction_cannot_edit(model, bert, pooling):
    (kind, folder), direction = model, direction_for(bert, pooling, 32)
    loaded = library_model(kind, folder)
    if kind in (NO_WORDS if pooling == "mean" else NO_SENTENCES):
        with pytest.raises(DisentangleError, match=kind):
            direction.attach(loaded)
    elif kind == "reranker":
        before = loaded.predict(PAIRS)
        with direction.attach(loaded):
            assert np.abs(loaded.predict(PAIRS) - before).min() > 1e-6
        assert np.array_equal(loaded.predict(PAIRS), before)
