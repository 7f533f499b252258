"""Sentence embedders, against sentence-transformers itself."""

import json
from pathlib import Path

import numpy as np
import pytest
from models import build_embedder
from sentence_transformers import SentenceTransformer

from disentangle import Direction, DisentangleError, Encoder, fit
from disentangle.estimators import LEACE, Centroid
from disentangle.method.linalg import unit

SENTENCES = ["La mesa es nueva.", "L’étoile brille…", "El libro.", "La mesa es nueva."]


def direction_for(folder, estimator, dim, **options):
    fitted = estimator.fit(unit(np.random.default_rng(0).normal(1, 1, (60, dim))), [0, 1] * 30)
    return Direction.from_estimator(
        fitted, model=folder, language="es", semantic_axis=np.ones(dim), **options
    )


@pytest.mark.filterwarnings("ignore:The tokenizer")
def test_the_vector_is_the_models_own(bert):
    folder = build_embedder(Path("own"), bert)
    expected = SentenceTransformer("own").encode(SENTENCES, normalize_embeddings=True)
    assert np.abs(Encoder(folder, pooling="sentence").embed(SENTENCES) - expected).max() < 1e-5
    direction = fit("model.name=own", "model.pooling=sentence", "data.max_nouns=20").direction
    assert (direction.pooling, direction.dim) == ("sentence", 16)
    assert (
        np.abs(Encoder(folder, direction=direction).embed(SENTENCES) - direction.remove(expected)).max()
        < 1e-5
    )
    for options, message in (({"layer": 1}, "after the last layer"), ({"pooling": "mean"}, "fitted with")):
        with pytest.raises(DisentangleError, match=message):
            Encoder(folder, direction=direction, **options)
    with pytest.warns(UserWarning, match="no sentence vector of its own"):
        Encoder(bert, pooling="sentence")


@pytest.mark.parametrize("normalised", [False, True])
@pytest.mark.parametrize("estimator", [Centroid, LEACE])
def test_an_edit_of_the_sentence_vector_survives_saving(bert, estimator, normalised):
    direction = direction_for(
        build_embedder(Path("own"), bert, normalised), estimator(), 16, pooling="sentence"
    )
    before = (model := SentenceTransformer("own")).encode(SENTENCES)
    with direction.attach(model):
        model.save("edited")
    after = SentenceTransformer("edited").encode(SENTENCES)
    assert np.abs(unit(after) - unit(direction.remove(before))).max() < 1e-5 < np.abs(after - before).max()
    assert np.allclose(np.linalg.norm(after, axis=1), 1) == normalised
    kinds = [module["type"] for module in json.loads(Path("edited/modules.json").read_text())]
    assert all(kind.startswith("sentence_transformers.") for kind in kinds)
    assert np.array_equal(model.encode(SENTENCES), before)


def test_an_edit_of_the_tokens_is_saved_or_says_that_it_is_not(bert):
    last, inner = (direction_for(build_embedder(Path("own"), bert), Centroid(), 32, layer=n) for n in (3, 1))
    model = SentenceTransformer("own")
    with last.attach(model.transformers_model):
        expected = model.encode(SENTENCES)
    with last.attach(model):
        model.save("edited")
    assert np.abs(SentenceTransformer("edited").encode(SENTENCES) - expected).max() < 1e-5
    with inner.attach(model), pytest.warns(UserWarning, match="not saved"):
        model.save("unedited")
