"""A model read by its sentence vector gets the checks that one read by word gets."""

import pickle
from pathlib import Path

import numpy as np
import pytest
import torch
import transformers
from huggingface_hub import hf_hub_download
from kinds import decoder, embedder_of, reranker, static, two_towers
from models import build, config_of, edit_json
from safetensors.torch import load_file, save_file
from sentence_transformers import SentenceTransformer
from sentence_transformers.sentence_transformer.modules import Pooling, Transformer, WeightedLayerPooling
from support import build_bert

from disentangle import Direction, DisentangleError, Encoder, audit, fit
from disentangle.estimators import LEACE, Centroid
from disentangle.method.linalg import unit

pytestmark = pytest.mark.filterwarnings("ignore")
SENTENCES = ["La mesa.", "Ayer vimos la mesa de la casa que es nueva."]
MODEL = Path("model")


def by_sentence(folder, sentences=SENTENCES):
    return Encoder(folder, pooling="sentence").embed(sentences)


def engine_of(folder):
    encoder = Encoder(folder, pooling="sentence")
    return encoder._loaded.engine(encoder._spec, encoder._compute)


def direction_for(folder, dim=32, estimator=Centroid, **options):
    fitted = estimator().fit(unit(np.random.default_rng(0).normal(1, 1, (60, dim))), [0, 1] * 30)
    return Direction.from_estimator(
        fitted, model=folder, language="es", semantic_axis=np.ones(dim), **options
    )


@pytest.mark.parametrize("towers", [False, True])
def test_missing_weights_are_refused(bert, towers):
    folder = two_towers(MODEL, bert) if towers else build_bert(MODEL)
    path = sorted(folder.rglob("model.safetensors"))[-1]
    save_file({name: value for name, value in load_file(path).items() if ".layer.1." not in f".{name}"}, path)
    with pytest.raises(DisentangleError, match="lack 16 weights"):
        by_sentence(folder)


def test_a_classifier_scores_no_paired_texts(bert, bare_language):
    Path("pairs.csv").write_text("masculine,feminine\nun actor,una actriz\nun rey,una reina")
    with pytest.raises(DisentangleError, match="is a classifier"):
        audit(f"model.name={reranker(MODEL, bert, 2)}", *bare_language, "audit.pairs=pairs.csv")


@pytest.mark.parametrize("way", ["limit", "prompt", "document_length"])
def test_a_cut_is_counted_however_the_limit_is_reached(bert, way):
    module = Transformer(
        str(bert),
        max_seq_length=6 if way == "limit" else 20,
        document_length=6 if way == "document_length" else None,
    )
    engine = engine_of(
        embedder_of(MODEL, module, Pooling(32), prompts={"document": "la " * 14 * (way == "prompt")})
    )
    assert engine.too_long(["la casa", "la casa de la mesa es nueva"], "document") == 1


def test_a_run_and_an_encoder_say_that_they_cut(bert, bare_language):
    folder = embedder_of(MODEL, Transformer(str(bert), max_seq_length=14), Pooling(32))
    with pytest.warns(UserWarning, match="cuts 1 text short"):
        by_sentence(folder)
    assert any(
        "its limit cuts" in n for n in fit("model.name=model", "model.pooling=sentence", *bare_language).notes
    )


def test_paired_texts_that_are_read_alike_give_no_verdict(bert, bare_language):
    for first, second in (("la " * 200 + "actor", "la " * 200 + "actriz"), ("☃", "☂")):
        Path("pairs.csv").write_text(
            f"masculine,feminine,query\n{first} a,{second} a,q\n{first},{second},r", "utf-8"
        )
        result = audit(f"model.name={bert}", *bare_language, "audit.pairs=pairs.csv")
        assert any("both versions of 2 of 2" in note and "no verdict" in note for note in result.notes)
        assert not any(name.startswith("pairs/") for name in result.metrics)


@pytest.mark.parametrize(
    ("options", "prompts"),
    [
        ({"prompts": {"query": "que ", "passage": "con "}}, ("que ", "con ")),
        ({"prompts": {"own": "un "}, "default_prompt_name": "own"}, ("un ", "un ")),
        ({"prompts": {"query": "que "}}, ("que ", "")),
    ],
)
def test_the_models_own_prompts_are_used(bert, options, prompts):
    engine = engine_of(embedder_of(MODEL, Transformer(str(bert)), Pooling(32), **options))
    for role, prompt in zip(("query", "document"), prompts, strict=True):
        assert np.allclose(
            engine.texts(SENTENCES, role), by_sentence(bert, [prompt + s for s in SENTENCES]), atol=1e-5
        )


def test_nested_weights_and_templates_are_part_of_the_cache_key(bert):
    keys = [Encoder(two_towers(MODEL, bert), pooling="sentence")._spec.key]
    path = MODEL / "query_0_Transformer" / "model.safetensors"
    save_file({name: value + 0.01 for name, value in load_file(path).items()}, path)
    keys.append(Encoder(MODEL, pooling="sentence")._spec.key)
    (MODEL / "chat_template.jinja").write_text("{{ messages }}")
    assert len({*keys, Encoder(MODEL, pooling="sentence")._spec.key}) == 3


def test_lower_case_and_the_limit_survive_a_replaced_tokenizer():
    folder = embedder_of(MODEL, Transformer(str(build(Path("plain"), "bert"))), Pooling(32))
    edit_json(folder / "sentence_bert_config.json", do_lower_case=True, max_seq_length=6)
    expected = SentenceTransformer("model").encode(SENTENCES, normalize_embeddings=True)
    edit_json(folder / "tokenizer_config.json", tokenizer_class="BertTokenizer", unk_token="<end>")
    assert Encoder(folder)._spec.overrules_tokenizer and np.abs(by_sentence(folder) - expected).max() < 1e-5


def test_a_word_is_lowered_before_it_is_called_unknown(bert):
    folder = embedder_of(MODEL, Transformer(str(bert)), Pooling(32))
    edit_json(folder / "sentence_bert_config.json", do_lower_case=True)
    for pooling in ("mean", "sentence"):  # the vocabulary has è, and no È
        upper, lower = Encoder(folder, pooling=pooling).embed(["la Ève", "la ève"], ["Ève", "ève"])
        assert np.allclose(upper, lower, atol=1e-6)


@pytest.mark.parametrize(
    ("head", "taken"), [("AutoModel", "the mean of all"), ("AutoModelForCausalLM", "last token")]
)
def test_a_decoders_sentence_vector_is_truly_described(head, taken):
    with pytest.warns(UserWarning, match=taken):
        Encoder(build(MODEL, "llama", head), pooling="sentence")


def test_a_long_text_stays_within_robertas_positions(camembert):
    assert np.isfinite(by_sentence(camembert, ["la " * 600])).all()


def test_sentences_are_batched_more_narrowly_when_memory_runs_out(bert):
    engine = engine_of(bert)
    expected, encode = engine.texts(SENTENCES), engine.model.encode

    def cramped(texts, batch_size, **options):
        if len(texts) > 1:
            raise torch.OutOfMemoryError("CUDA out of memory")
        return encode(texts, batch_size=batch_size, **options)

    engine.model.encode = cramped
    assert np.allclose(engine.texts(SENTENCES), expected, atol=1e-6)


def test_a_folder_is_read_without_the_hub_and_a_static_embedder_from_it(bert, hub):
    by_sentence(decoder(MODEL, bert))
    assert not hub.requests
    folder = static(Path("static"), bert)
    hub.repositories["o/static"] = {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*.*")
    }
    assert np.array_equal(by_sentence("o/static"), by_sentence(folder))


@pytest.mark.parametrize("estimator", [Centroid, LEACE])
def test_attach_to_a_truncated_vector_is_right_or_refused(bert, estimator):
    folder = embedder_of(MODEL, Transformer(str(bert)), Pooling(32), truncate_dim=8)
    direction, model = direction_for(folder, 8, estimator, pooling="sentence"), SentenceTransformer("model")
    before = model.encode(SENTENCES)
    if estimator is LEACE:  # its offset needs the length of a vector that is not cut yet
        with pytest.raises(DisentangleError, match="The model is as it was"):
            direction.attach(model)
    else:
        with direction.attach(model):
            assert np.allclose(model.encode(SENTENCES), direction.remove(before), atol=1e-5)
    assert np.array_equal(model.encode(SENTENCES), before)


def test_attach_reaches_a_pooling_that_reads_the_layers(bert):
    module = Transformer(str(bert), config_kwargs={"output_hidden_states": True})
    model = SentenceTransformer(modules=[module, WeightedLayerPooling(32, 3, 3), Pooling(32)])
    before, direction = model.encode(SENTENCES), direction_for(bert)
    with direction.attach(model):
        assert np.allclose(model.encode(SENTENCES), direction.remove(before), atol=1e-5)


@pytest.mark.parametrize(("family", "options"), [("deberta-v2", {"conv_kernel_size": 3}), ("mpnet", {})])
@pytest.mark.parametrize("layer", [0, 1, 2])
def test_attach_edits_what_the_encoder_reads_or_refuses_at_once(family, options, layer):
    (config := config_of(family)).update(options)
    direction = direction_for(build(MODEL, family, config=config), layer=layer)
    model, tokenizer = (
        kind.from_pretrained(MODEL) for kind in (transformers.AutoModel, transformers.PreTrainedTokenizerFast)
    )
    ids, expected = (
        tokenizer("mesa", return_tensors="pt")["input_ids"],
        Encoder(MODEL, direction=direction).embed(["mesa"], ["mesa"]),
    )
    before = model(ids).last_hidden_state
    try:
        with direction.attach(model):
            states = model(ids, output_hidden_states=True).hidden_states[layer][0].detach().numpy()
        assert np.allclose(unit(states.mean(axis=0)), unit(expected[0]), atol=1e-4)
    except DisentangleError as error:
        assert family in str(error) and layer < 2
    assert torch.equal(model(ids).last_hidden_state, before)


def test_a_scrubbed_model_pickles(bert, bare_language):
    direction = fit(f"model.name={bert}", *bare_language, "estimator=scrub").direction
    model, ids = transformers.AutoModel.from_pretrained(bert), torch.tensor([[2, 5, 23, 3]])
    with direction.attach(model):
        edited, copy = model(ids).last_hidden_state, pickle.loads(pickle.dumps(model))
    assert torch.equal(copy(ids).last_hidden_state, edited) and not torch.equal(
        model(ids).last_hidden_state, edited
    )


def test_words_of_a_model_that_was_saved_with_an_edit_get_a_note(bert):
    with direction_for(bert).attach(model := SentenceTransformer(str(bert), local_files_only=True)):
        model.save("edited", create_model_card=False)
    with pytest.warns(UserWarning, match="before any edit that was saved"):
        Encoder("edited")


@pytest.mark.parametrize(
    ("family", "options"), [("opt", {"word_embed_proj_dim": 16, "ffn_dim": 64}), ("xmod", {})]
)
def test_an_architecture_that_cannot_be_read_is_refused_by_name(family, options):
    (config := config_of(family)).update(options)
    with pytest.raises(DisentangleError, match=f"architecture {family}"):
        Encoder(build(MODEL, family, config=config)).embed(["La mesa."], ["mesa"])


@pytest.mark.parametrize("pooling", ["mean", "sentence"])
def test_a_model_that_returns_tuples(pooling):
    expected = Encoder(build(MODEL, "distilbert"), pooling=pooling).embed(["La mesa."], ["mesa"])
    edit_json(MODEL / "config.json", return_dict=False)
    assert np.allclose(Encoder(MODEL, pooling=pooling).embed(["La mesa."], ["mesa"]), expected)


@pytest.mark.parametrize("is_offline", [False, True])
def test_a_model_loads_from_a_mirror_and_offline_from_the_librarys_cache(bert, hub, monkeypatch, is_offline):
    """Neither says why a file that most models lack, such as modules.json, is not there."""
    hub.is_mirror = True
    hub.repositories["org/bert"] = {path.name: path.read_bytes() for path in bert.iterdir()}
    if is_offline:
        for name in hub.repositories["org/bert"]:
            hf_hub_download("org/bert", name)
        monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    found, expected = (Encoder(name).embed(["La mesa."], ["mesa"]) for name in ("org/bert", bert))
    assert np.array_equal(found, expected)


def test_a_refusal_by_the_hub_is_named(hub):
    hub.status = 403
    with pytest.raises(DisentangleError, match=r"the hub answers 403\. Your token"):
        Encoder("beto")
