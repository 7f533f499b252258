"""Models from an empty cache, on repositories that hold the same files as the real ones."""

import json
from pathlib import Path

import transformers
from models import build, config_of, edit_json, sentencepiece_model, to_bin
from support import build_bert, build_camembert

UNREAD = {"README.md": b"# A model", ".gitattributes": b"*.bin filter=lfs"}


def files_of(folder, **more):
    return {path.name: path.read_bytes() for path in folder.iterdir()} | UNREAD | more


def special_tokens(folder):
    return json.dumps(transformers.AutoTokenizer.from_pretrained(folder).special_tokens_map).encode()


def beto(folder):
    to_bin(build_bert(folder))
    vocabulary = transformers.AutoTokenizer.from_pretrained(folder).get_vocab()
    (folder / "vocab.txt").write_text("\n".join(sorted(vocabulary, key=vocabulary.get)), "utf-8")
    return files_of(folder, **{"tf_model.h5": b"-", "flax_model.msgpack": b"-"})


def camembert(folder):
    (build_camembert(folder) / "tokenizer_config.json").write_text('{"model_max_length": 512}')
    extra = {"sentencepiece.bpe.model": sentencepiece_model(), "pytorch_model.bin": b"-", "tf_model.h5": b"-"}
    return files_of(folder, **extra)


def deberta(folder):
    to_bin(build(folder, "deberta-v2"))
    (folder / "tokenizer.json").unlink()
    (folder / "tokenizer_config.json").write_text('{"do_lower_case": false, "vocab_type": "spm"}')
    marks = {"pad_piece": "[PAD]", "bos_piece": "[CLS]", "eos_piece": "[SEP]", "unk_piece": "[UNK]"}
    return files_of(
        folder, **{"spm.model": sentencepiece_model(pad_id=0, bos_id=1, eos_id=2, unk_id=3, **marks)}
    )


def sharded(folder, family):
    model = transformers.AutoModelForCausalLM.from_pretrained(build(folder, family, "AutoModelForCausalLM"))
    (folder / "model.safetensors").unlink()
    model.save_pretrained(folder, max_shard_size="100KB")
    edit_json(folder / "tokenizer_config.json", tokenizer_class="LlamaTokenizer")
    return files_of(folder, **{"tokenizer.model": sentencepiece_model(), "consolidated.safetensors": b"-"})


def test_every_family_runs_from_an_empty_cache(cli, hub):
    repositories = {"o/beto": beto(Path("beto")), "o/camembert": camembert(Path("camembert"))}
    repositories["o/deberta"] = deberta(Path("deberta"))
    repositories |= {f"o/{family}": sharded(Path(family), family) for family in ("llama", "mistral")}
    for family in ("bloom", "modernbert", "eurobert"):
        folder = build(Path(family), family, config=config_of(family))
        repositories[f"o/{family}"] = files_of(folder, **{"special_tokens_map.json": special_tokens(folder)})
    Path("pairs.csv").write_text("masculine,feminine\nactor,actriz\npintor,pintora\n")
    words = ["-m", "data.max_nouns=10", "evaluation.paper_only=true", "data.occupations=pairs.csv"]
    hub.repositories |= repositories | {"o/gated": None}
    done = cli(*words, "cv.folds=2", f"model.name={','.join(hub.repositories)}", status=1)
    assert sorted(run.params["model"] for run in cli.runs) == sorted(repositories), done.err
    assert "hf auth login" in done.err and "single characters" not in done.err
    assert {run.tags["device"] for run in cli.runs} == {"cpu"} and "on cpu" in done.err
    assert not [
        line for line in hub.requests if line.endswith((".h5", ".msgpack", "consolidated.safetensors"))
    ]
