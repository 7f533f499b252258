"""Decoders, encoder-decoders and multimodal models, against a plain transformers loop."""

from pathlib import Path

import numpy as np
import pytest
import torch
import transformers
from models import build, config_of, edit_json
from support import build_bert

from disentangle import Direction, DisentangleError, Encoder, fit
from disentangle.data.contexts.occurrence import locate
from disentangle.data.contexts.templates import read_templates
from disentangle.data.lexicon.language import load_language
from disentangle.estimators import Centroid
from disentangle.models.cache import VectorCache
from disentangle.models.extractor import Extractor
from disentangle.models.forward.general import TREE_ARCHITECTURES, TreeForward
from disentangle.models.loading.architecture import text_model
from disentangle.models.loading.resolving import resolve
from disentangle.settings import ModelSettings

LANGUAGE = load_language("es")
CASES = [
    ("La mesa es nueva.", "mesa"),
    ("La mesa es buena.", "mesa"),
    ("La mesa es buena.", "buena"),
    ("La casa de la mesa.", "mesa"),
    ("El libro.", "libro"),
]
SENTENCES, TARGETS = map(list, zip(*CASES, strict=True))


def plain(folder, layer, cases=CASES, pick=slice(None)):
    tokenizer = transformers.PreTrainedTokenizerFast.from_pretrained(folder)
    model, rows = text_model(transformers.AutoModel.from_pretrained(folder).eval()), []
    for sentence, target in cases:
        inputs, start = tokenizer(sentence, return_tensors="pt"), sentence.index(target)
        spans = zip(inputs.tokens(), inputs.encodings[0].offsets, strict=True)
        own = [token != "Ġ" and a < start + len(target) and b > start for token, (a, b) in spans]
        with torch.no_grad():
            states = model(inputs["input_ids"], output_hidden_states=True).hidden_states[layer][0]
        rows.append(torch.nn.functional.normalize(states[own][pick].mean(0), dim=0).numpy())
    return np.array(rows)


@pytest.mark.parametrize("family", [*sorted(TREE_ARCHITECTURES), "bloom", "modernbert", "t5", "bart"])
def test_vectors_equal_a_plain_pass(family):
    folder = build(Path(family), family)
    for layer in (0, 2, -1):
        encoder = Encoder(folder, layer)
        assert np.abs(encoder.embed(SENTENCES, TARGETS) - plain(folder, layer)).max() < 1e-5
    engine = encoder._loaded.engine(encoder._spec, encoder._compute)
    assert isinstance(engine.forward, TreeForward) == (family in TREE_ARCHITECTURES)
    long = [("la casa de " * 9 + "mesa", "mesa")]  # beyond Mistral's window
    assert np.abs(encoder.embed(*zip(*long, strict=True)) - plain(folder, -1, long)).max() < 1e-5


@pytest.mark.parametrize(("pooling", "pick"), [("first", slice(1)), ("last", slice(-1, None))])
def test_one_subword_can_stand_for_the_word(pooling, pick):
    folder = build(Path("model"), "modernbert")
    ours = Encoder(folder, pooling=pooling).embed(SENTENCES, TARGETS)
    assert np.abs(ours - plain(folder, -1, pick=pick)).max() < 1e-5 < np.abs(ours - plain(folder, -1)).max()


def test_a_decoders_first_word_follows_a_start_token_and_no_older_vector_serves(tmp_path):
    folder, use = build(Path("model"), "gpt2"), locate("mesa es buena", "mesa")
    extractor = Extractor(resolve(ModelSettings(str(folder)), tmp_path), 3, tmp_path)
    VectorCache(extractor.folder / "layer-3").write([use.key()], np.ones((1, 32), np.float32), np.ones(1))
    ours = extractor.embed([use, locate("mesa es buena", "buena")])[0]
    assert np.abs(ours - plain(folder, -1, [("<end>mesa", "mesa"), ("mesa es buena", "buena")])).max() < 1e-5


def test_zeros_that_a_failed_run_cached_are_encoded_again(bert, tmp_path):
    extractor, use = Extractor(resolve(ModelSettings(str(bert)), tmp_path), 3, tmp_path), locate(*CASES[0])
    VectorCache(extractor.folder / "layer-3").write([use.key()], np.zeros((1, 32), np.float32), np.zeros(1))
    vectors, subwords = extractor.embed([use, unreadable := locate("Un ☃.", "☃")])
    assert np.linalg.norm(vectors, axis=1) == pytest.approx([1, 0]) and subwords.tolist() == [1, 0]
    assert not any(extractor.key(unreadable) in bytes(np.load(p)["keys"]) for p in tmp_path.rglob("*.npz"))


@pytest.mark.parametrize("declared", ["BertTokenizer", "CamembertTokenizer"])
def test_the_tokenizers_own_file_beats_its_declared_class(declared):
    folder = build(Path("model"), "bert")
    expected, key = plain(folder, -1), Encoder(folder)._spec.non_default
    edit_json(folder / "tokenizer_config.json", tokenizer_class=declared, unk_token="<end>")
    encoder = Encoder(folder)
    assert np.abs(encoder.embed(SENTENCES, TARGETS) - expected).max() < 1e-5
    assert encoder._spec.non_default != key


def test_a_t5_encoder_alone_and_a_text_tower():
    t5 = build(Path("t5"), "t5", "T5EncoderModel")
    vision = {
        "model_type": "clip_vision_model",
        "hidden_size": 16,
        "num_attention_heads": 2,
        "image_size": 32,
    }
    config = transformers.LlavaConfig(
        vision_config=vision | {"num_hidden_layers": 1}, text_config=config_of("llama"), image_token_index=1
    )
    for folder in (t5, build(Path("llava"), "llava", config=config)):
        assert np.abs(Encoder(folder).embed(SENTENCES, TARGETS) - plain(folder, -1)).max() < 1e-5


@pytest.mark.parametrize("family", ["t5", "bart"])
@pytest.mark.parametrize("layer", [1, 3])
def test_attach_edits_the_encoder(family, layer):
    folder, generator = build(Path(family), family), np.random.default_rng(0)
    fitted = Centroid().fit(generator.normal(size=(8, 32)), [0, 1] * 4)
    direction = Direction.from_estimator(
        fitted, model=folder, layer=layer, language="es", semantic_axis=np.ones(32)
    )
    model, ids = transformers.AutoModel.from_pretrained(folder), torch.tensor([[5, 20, 21, 6]])

    def states():
        return model(ids, decoder_input_ids=ids, output_hidden_states=True).encoder_hidden_states[layer]

    expected = direction.remove(states())
    with direction.attach(model):
        assert torch.allclose(states(), expected, atol=1e-5)
        with pytest.warns(UserWarning, match="not saved"):
            model.save_pretrained("saved")


def test_words_with_unknown_letters_are_named(camembert):
    with pytest.warns(UserWarning, match="2 words.*: ałun, kőr"):
        Encoder(camembert).embed(["Un ałun", "Un kőr", "Un sol"], ["ałun", "kőr", "sol"])
    Path("nouns.csv").write_text("noun,gender\nałun,m\nsol,m\nmesa,f\ncasa,f\n", "utf-8")
    notes = fit(f"model.name={camembert}", "data.nouns=nouns.csv", "cv.folds=2").notes
    assert any("1 word," in note and "ałun" in note for note in notes)


def test_a_decoder_is_warned_against_short_numbers():
    words = [f"model.name={build(Path('model'), 'llama')}", "data.max_nouns=10", "evaluation.paper_only=true"]
    for precision in ("float32", "bfloat16"):
        notes = fit(*words, f"model.precision={precision}").notes
        assert any("Prefer float32" in note for note in notes) == (precision == "bfloat16")


def test_a_decoder_gets_a_next_token_test_and_a_note_on_the_templates():
    folder = build(Path("model"), "llama", "AutoModelForCausalLM")
    result = fit(f"model.name={folder}", "data.max_nouns=20", "model.layer=1", "evaluation.causal=true")
    assert any("10 templates give 7 distinct" in note for note in result.notes)
    tokenizer, model = (
        k.from_pretrained(folder) for k in (transformers.AutoTokenizer, transformers.AutoModelForCausalLM)
    )
    odds = []
    for noun, gender in result.tables["nouns"][["noun", "gender"]].values:
        for template in read_templates(LANGUAGE.file("agreement"), LANGUAGE):
            sides = [gender, "feminine" if gender == "masculine" else "masculine"]
            right, wrong = (
                tokenizer.encode(template.fill(noun, gender, LANGUAGE, s).sentence) for s in sides
            )
            gap = next(i for i, token in enumerate(right) if token != wrong[i])
            logits = model(torch.tensor([right[:gap]])).logits[0, -1].detach()
            odds.append(float(logits[right[gap]] - logits[wrong[gap]]))
    assert result.metrics["causal/log_odds_before"] == pytest.approx(np.mean(odds), abs=1e-4)


def test_a_dry_run_finds_what_a_run_would_fail_on(cli, tiny, uncached):
    (build_bert(Path("bare")) / "model.safetensors").unlink()
    assert "no weights" in cli.error("model.name=bare", "dry_run=true")
    Path("pairs.csv").write_text("masculine,feminine\n☃,actriz\n", "utf-8")
    assert "no known token for '☃'" in cli.error(*tiny, "data.occupations=pairs.csv", "dry_run=true")
    both = cli("-m", *tiny, "data.occupations=pairs.csv", "estimator=centroid,lda", "dry_run=true", status=1)
    assert "no known token for '☃'" in both.err and "0 runs to do" in both.out
    assert "not available" in cli.error(*uncached, "compute.device=cuda:99", "dry_run=true")
    headless = f"model.name={build(Path('t5'), 't5')}"
    assert "does neither" in cli.error(headless, "model.layer=1", "evaluation.causal=true", "dry_run=true")


def test_a_model_too_large_for_its_device(bert, monkeypatch):
    def refuse(*arguments):
        raise torch.OutOfMemoryError("CUDA out of memory")

    monkeypatch.setattr(transformers.BertModel, "to", refuse)
    with pytest.raises(DisentangleError, match="does not fit in the memory"):
        Encoder(bert).embed(["La mesa."], ["mesa"])


def test_a_models_own_code_has_its_own_vectors(bert):
    assert Encoder(bert)._spec.key != Encoder(bert, trust_remote_code=True)._spec.key
