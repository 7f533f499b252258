"""A repaired model's folder: the original's files, with the blinder in each tokenizer.json.

Saving through the libraries would write their own versions' class names, which older ones cannot load.
"""

import json
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from disentangle.models.loading.files import is_transformer, load_tokenizer
from disentangle.models.loading.layout import file_of, json_of
from disentangle.models.loading.resolving import REPAIR_RECORD
from disentangle.models.loading.spec import ModelSpec

# A vocabulary in another form would let a loader pass the blinder by.
_LEFT_BEHIND = ("README.md", REPAIR_RECORD, "titles.csv", "vocab.txt", "vocab.json", "merges.txt", "*.model")
_TOKENS = ("bos_token", "eos_token", "unk_token", "sep_token", "pad_token", "cls_token", "mask_token")


def _write_tokenizer(spec: ModelSpec, steps: Sequence[dict[str, Any]], target: Path) -> None:
    """Under the generic class, because a model's own would build its normaliser anew and lose the steps."""
    tokenizer = load_tokenizer(spec)
    content = json.loads(tokenizer.backend_tokenizer.to_str()) | {"padding": None, "truncation": None}
    earlier = content["normalizer"] or {"normalizers": []}
    content["normalizer"] = {
        "type": "Sequence",
        "normalizers": [*steps, *earlier.get("normalizers", [earlier])],
    }
    (target / "tokenizer.json").write_text(json.dumps(content, ensure_ascii=False), "utf-8")
    if is_transformer(spec):
        stated = json_of(spec, spec.folders[0], "tokenizer_config.json")
        settings = {
            "tokenizer_class": "PreTrainedTokenizerFast",
            "model_max_length": stated.get("model_max_length", tokenizer.model_max_length),
            "model_input_names": list(tokenizer.model_input_names),
            "padding_side": tokenizer.padding_side,
            "truncation_side": tokenizer.truncation_side,
            **{name: str(token) for name in _TOKENS if (token := getattr(tokenizer, name))},
            **({"chat_template": stated["chat_template"]} if "chat_template" in stated else {}),
        }
        (target / "tokenizer_config.json").write_text(json.dumps(settings, indent=2), "utf-8")


def write_model(spec: ModelSpec, steps: Sequence[dict[str, Any]], target: Path) -> None:
    """The model must have been loaded, so that the hub's cache holds its files."""
    source = Path(str(file_of(spec, "modules.json") or file_of(spec, "config.json"))).parent
    for path in [path for path in source.rglob("*") if path.is_file()]:
        name = path.relative_to(source)
        if not any(part.startswith(".") for part in name.parts) and not any(map(name.match, _LEFT_BEHIND)):
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target / name)
    for folder in spec.folders:
        _write_tokenizer(replace(spec, folders=(folder,)), steps, target / folder)
