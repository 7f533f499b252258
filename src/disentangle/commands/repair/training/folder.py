"""A repaired model's folder: the original's files, with new weights and a new tokenizer.json.

Saving through the libraries would write their own versions' class names, which older ones cannot load.
"""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from disentangle.models.loading.layout import file_of, json_of
from disentangle.models.loading.spec import ModelSpec

_SETTINGS = ("config.json", "sentence_bert_config.json")
_LICENCES = ("LICENSE", "LICENSE.md", "LICENSE.txt", "NOTICE")
_TOKENS = ("bos_token", "eos_token", "unk_token", "sep_token", "pad_token", "cls_token", "mask_token")


def _copy_settings(spec: ModelSpec, target: Path) -> None:
    """Exports such as ONNX stay behind, since they would be the model as it was."""
    source, own = Path(str(file_of(spec, "modules.json"))).parent, spec.folders[0]
    names = [
        "modules.json",
        "config_sentence_transformers.json",
        *_LICENCES,
        *(Path(own, n) for n in _SETTINGS),
    ]
    paths = [*filter(None, (file_of(spec, str(name)) for name in names))]
    paths += [path for pattern in ("*.py", "*.jinja") for path in (source / own).glob(pattern)]
    for module in json_of(spec, "modules.json")[1:]:
        paths += (source / module["path"]).rglob("*") if module["path"] else []
    for path in filter(Path.is_file, paths):
        (copy := target / path.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)


def _write_tokenizer(tokenizer: Any, ties: Sequence[dict[str, Any]], spec: ModelSpec, target: Path) -> None:
    """Under the generic class, because a model's own would build its normaliser anew and lose the ties."""
    content = json.loads(tokenizer.backend_tokenizer.to_str()) | {"padding": None, "truncation": None}
    if ties:
        own = content["normalizer"] or {"type": "Sequence", "normalizers": []}
        content["normalizer"] = {"type": "Sequence", "normalizers": [*ties, *own.get("normalizers", [own])]}
    settings = {
        "tokenizer_class": "PreTrainedTokenizerFast",
        "model_max_length": json_of(spec, spec.folders[0], "tokenizer_config.json").get(
            "model_max_length", tokenizer.model_max_length
        ),
        "model_input_names": list(tokenizer.model_input_names),
        "padding_side": tokenizer.padding_side,
        "truncation_side": tokenizer.truncation_side,
        **{name: str(token) for name in _TOKENS if (token := getattr(tokenizer, name))},
    }
    (target / "tokenizer.json").write_text(json.dumps(content, ensure_ascii=False), "utf-8")
    (target / "tokenizer_config.json").write_text(json.dumps(settings, indent=2), "utf-8")


def write_model(model: Any, ties: Sequence[dict[str, Any]], spec: ModelSpec, target: Path) -> None:
    from safetensors.torch import save_model

    _copy_settings(spec, target)
    own = target / spec.folders[0]
    save_model(model[0].auto_model, str(own / "model.safetensors"), {"format": "pt"})
    shutil.copymode(own / "config.json", own / "model.safetensors")  # the library leaves it private
    _write_tokenizer(model.tokenizer, ties, spec, own)
