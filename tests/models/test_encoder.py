import unicodedata

import numpy as np
import pytest
import torch
from support import build_bert, build_camembert, build_other_architecture
from transformers import AutoModel, AutoTokenizer

from disentangle import DisentangleError, Encoder
from disentangle.common.errors import ModelUnavailable
from disentangle.data.contexts.occurrence import locate
from disentangle.models.extractor import Extractor, LoadedModel
from disentangle.models.loading.resolving import resolve
from disentangle.settings import ComputeSettings, ModelSettings

SENTENCES = [
    "La casada vive en la casa.",
    "Veo un ñandú.",
    "L'étoile brille.",
    "La mesa es de la casa que vimos ayer.",
]
TARGETS = ["casa", "ñandú", "étoile", "mesa"]


def plain_vectors(name, layer):
    """A sentence at a time, through transformers alone."""
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).eval()
    rows = []
    for sentence, target in zip(SENTENCES, TARGETS, strict=True):
        start = sentence.rindex(target)
        inputs = tokenizer(sentence, return_tensors="pt")
        spans = zip(inputs.tokens(), inputs.encodings[0].offsets, strict=True)
        own = [token != "▁" and a < start + len(target) and b > start for token, (a, b) in spans]
        with torch.no_grad():
            states = model(inputs["input_ids"], output_hidden_states=True).hidden_states[layer][0]
        rows.append(torch.nn.functional.normalize(states[own].mean(0), dim=0).numpy())
    return np.array(rows)


@pytest.mark.parametrize("layer", [0, 1, 2, -1])
@pytest.mark.parametrize("build", [build_bert, build_camembert, build_other_architecture])
def test_vectors_equal_a_plain_forward_pass(build, layer, tmp_path):
    folder = build(tmp_path / "model")
    assert (
        np.abs(Encoder(folder, layer).embed(SENTENCES, TARGETS) - plain_vectors(folder, layer)).max() < 1e-5
    )


@pytest.mark.parametrize("name", ["mbert", "minilm"])
def test_real_encoders(name):
    try:
        encoder = Encoder(name)
        ours = encoder.embed(SENTENCES, TARGETS)
    except ModelUnavailable as error:
        pytest.skip(str(error))
    assert np.abs(ours - plain_vectors(encoder.model, -1)).max() < 1e-5

    def distance(first, second):
        return np.abs(np.subtract(*encoder.embed(*zip(first, second, strict=True)))).max()

    assert distance(("L’étoile brille…", "étoile"), ("L'étoile brille...", (2, 8))) < 1e-6
    assert distance(("La nin\u0303a ríe.", (3, 8)), ("La niña ríe.", "niña")) < 1e-6
    assert distance(("Una campaña.", "campaña"), ("Una campana.", "campana")) > 1e-3
    assert distance(("Es el capital.", "capital"), ("Es la capital.", "capital")) > 1e-3
    assert np.linalg.norm(encoder.embed(["palabra " * 600 + "mesa"], ["mesa"])) == pytest.approx(1)


@pytest.mark.parametrize(
    ("sentence", "target", "span"),
    [
        ("La casada vive en la casa.", "casa", (21, 25)),
        ("L’étoile brille.", "étoile", (2, 8)),
        (unicodedata.normalize("NFD", "Él y la niña."), (9, 14), (8, 12)),
    ],
)
def test_spans(sentence, target, span):
    assert locate(sentence, target)[1:] == span


@pytest.mark.parametrize(
    ("sentence", "target", "message"),
    [
        ("La casada.", "casa", "'casa' is not a whole word"),
        ("La casa es mi casa.", "casa", "span"),
        ("La casa.", (3, 99), "outside"),
        ("Veo ☃ hoy.", "☃", "no known token for '☃'"),
        ("Veo \u00ad hoy.", (4, 5), "no known token"),
    ],
)
def test_bad_targets_are_named(bert, sentence, target, message):
    with pytest.raises(DisentangleError, match=message):
        Encoder(bert).embed([sentence], [target])


@pytest.mark.parametrize("model", ["bert", "camembert"])
def test_a_long_sentence_is_windowed_and_leaves_its_neighbours_alone(model, request):
    encoder = Encoder(request.getfixturevalue(model))
    long = ["la " * 600 + "mesa" + " de" * 600, "casa " + "la " * 700 + "mesa" + " de" * 500, "La mesa."]
    vectors = encoder.embed(long, ["mesa"] * 3)
    assert np.allclose(vectors[0], vectors[1], atol=1e-6)
    assert np.allclose(vectors[2], encoder.embed(["La mesa."], ["mesa"])[0], atol=1e-6)


def test_faulty_tokenizers_are_warned_of(tmp_path, monkeypatch):
    warnings = []
    monkeypatch.setattr("disentangle.models.forward.tokens.log.warning", warnings.append)
    Encoder(build_bert(tmp_path / "a", do_lower_case=True)).embed(["la mesa"], ["mesa"])
    Encoder(build_camembert(tmp_path / "b", words=[])).embed(["la mesa"], ["mesa"])
    assert "strips accents" in warnings[0]
    assert "single characters" in warnings[1]


class Payload:
    def __reduce__(self):
        return open, ("ran", "w")


def test_no_code_of_a_models_own_runs_unasked(tmp_path):
    pickled = build_bert(tmp_path / "pickled")
    torch.save({"weight": Payload()}, pickled / "pytorch_model.bin")
    (pickled / "model.safetensors").unlink()
    with pytest.raises(ModelUnavailable, match="more than weights"):
        Encoder(pickled).embed(["la mesa"], ["mesa"])
    (custom := tmp_path / "custom").mkdir()
    (custom / "config.json").write_text('{"model_type": "own", "auto_map": {"AutoConfig": "own.Config"}}')
    (custom / "own.py").write_text("open('ran', 'w')")
    with pytest.raises(ModelUnavailable, match="trust_remote_code"):
        Encoder(custom)
    assert not (tmp_path / "ran").exists()


def test_batches_shrink_when_memory_runs_out(bert, tmp_path):
    engine = LoadedModel().engine(
        resolve(ModelSettings(str(bert)), tmp_path), ComputeSettings(batch_tokens=10_000)
    )
    occurrences = list(map(locate, SENTENCES, TARGETS))
    expected, forward = engine.encode(occurrences, [3])[0][3], engine.forward

    def cramped(inputs, rows, layers):
        if len(inputs) > 1:
            raise torch.OutOfMemoryError("CUDA out of memory")
        return forward(inputs, rows, layers)

    engine.forward = cramped
    assert np.allclose(engine.encode(occurrences, [3])[0][3], expected, atol=1e-6)
    assert engine.batch_tokens < 50


@pytest.mark.parametrize("precision", ["float16", "bfloat16"])
def test_half_precision_has_its_own_cache(bert, tmp_path, precision):
    specs = [resolve(ModelSettings(str(bert), precision=p), tmp_path) for p in ("float32", precision)]
    occurrences = list(map(locate, SENTENCES, TARGETS))
    full, half = (Extractor(spec, 3, tmp_path).embed(occurrences)[0] for spec in specs)
    assert 1e-5 < np.abs(full - half).max() < 0.05
