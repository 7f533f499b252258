"""Small models of many families, with random weights and real tokenizers."""

import io
import json
from functools import cache

import sentencepiece
import torch
import transformers
from support import LETTERS, SIZES, WORDS, corpus_lines
from tokenizers import ByteLevelBPETokenizer

TEXT = [*corpus_lines(), *WORDS * 50, *LETTERS]
OPTIONS = {
    "gpt2": {},
    "bloom": {},
    "opt": {"ffn_dim": 64, "word_embed_proj_dim": 32},
    "t5": {"d_kv": 16, "d_ff": 64},
    "bart": {"encoder_ffn_dim": 64, "decoder_ffn_dim": 64, "decoder_layers": 3, "decoder_attention_heads": 2},
    "mistral": {"num_key_value_heads": 1, "sliding_window": 12},
    "qwen2": {"num_key_value_heads": 1},
    "qwen3": {"num_key_value_heads": 1, "head_dim": 16},
    "gemma": {"num_key_value_heads": 1, "head_dim": 16},
}


@cache
def byte_tokenizer():
    trained = ByteLevelBPETokenizer()
    trained.train_from_iterator(TEXT, 400, special_tokens=["<end>", "<mask>"], show_progress=False)
    marks = dict.fromkeys(("bos_token", "eos_token", "pad_token"), "<end>")
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=trained._tokenizer, mask_token="<mask>", **marks
    )


def config_of(family, vocabulary=400):
    ids = dict.fromkeys(("pad_token_id", "bos_token_id", "eos_token_id"), 0)
    if family == "modernbert":
        ids |= {"cls_token_id": 0, "sep_token_id": 0}
    options = SIZES | ids | OPTIONS.get(family, {})
    return transformers.AutoConfig.for_model(family, vocab_size=vocabulary, initializer_range=0.2, **options)


def build(folder, family, kind="AutoModel", config=None):
    torch.manual_seed(0)
    maker, config = getattr(transformers, kind), config or config_of(family)
    (maker.from_config(config) if kind.startswith("Auto") else maker(config)).save_pretrained(folder)
    byte_tokenizer().save_pretrained(folder)
    return folder


def sentencepiece_model(**options):
    out = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(TEXT), model_writer=out, vocab_size=220, hard_vocab_limit=False,
        character_coverage=1.0, minloglevel=2, **options,
    )  # fmt: skip
    return out.getvalue()


def edit_json(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text("utf-8")) | changes), "utf-8")


def to_bin(folder):
    from safetensors.torch import load_file

    torch.save(load_file(folder / "model.safetensors"), folder / "pytorch_model.bin")
    (folder / "model.safetensors").unlink()


def build_embedder(folder, bert, normalised=False):
    """Its own pooling, a dense layer that changes the size, and a prompt."""
    from sentence_transformers import SentenceTransformer
    from sentence_transformers.sentence_transformer.modules import Dense, Normalize, Pooling, Transformer

    torch.manual_seed(0)
    modules = [
        Transformer(str(bert)),
        Pooling(32, "cls"),
        Dense(32, 16),
        *([Normalize()] if normalised else []),
    ]
    prompts = {"query": "que: ", "document": "con: "}
    SentenceTransformer(modules=modules, prompts=prompts, default_prompt_name="query").save(str(folder))
    return folder
