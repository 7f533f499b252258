"""A model as sentence-transformers reads it, with the checks that a model read by word gets."""

from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from sentence_transformers import CrossEncoder, SentenceTransformer
from sentence_transformers.base.modules import Transformer

from disentangle.models.loading.architecture import position_limit
from disentangle.models.loading.files import is_transformer, load_model, load_tokenizer, move, runnable
from disentangle.models.loading.spec import ModelSpec, loading

_PROMPT_NAMES = {"query": ("query",), "document": ("document", "passage", "corpus")}


def load_reranker(spec: ModelSpec, device: Any) -> Any:
    load_model(
        spec, "float32", with_head=True
    )  # sentence-transformers would not say that weights are missing
    return load_embedder(spec, device, CrossEncoder)


def load_embedder(spec: ModelSpec, device: Any, kind: Any = SentenceTransformer) -> Any:
    with loading(spec.name):
        model = kind(
            spec.name,
            device="cpu",
            model_kwargs={"dtype": getattr(torch, spec.precision), "use_kernels": False},
            config_kwargs={"return_dict": True},
            local_files_only=Path(spec.name).is_dir() and not spec.trust_remote_code,
            **spec.hub_arguments(),
        )
    for module in (module for module in model.modules() if isinstance(module, Transformer)):
        longest = min(module.max_seq_length, position_limit(module.auto_model) or module.max_seq_length)
        if spec.overrules_tokenizer and module is model[0]:
            module.processor = deepcopy(load_tokenizer(spec))
        tokenizer, module.max_seq_length = module.tokenizer, longest
        if kind is SentenceTransformer:
            tokenizer.padding_side = "right"  # on the left, a vector would depend on the rest of its batch
        tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token or tokenizer.unk_token
    return move(model, device, spec.name)


def describe_embedder(spec: ModelSpec) -> dict[str, Any]:
    """The fields of a ModelSpec that only the loaded model shows."""
    for tower in (replace(spec, folders=(folder,)) for folder in spec.folders):
        if is_transformer(tower):
            load_model(tower, "float32")  # sentence-transformers would not say that weights are missing
    model = load_embedder(spec, "cpu")
    with runnable(spec):
        dim = model.encode(["La mesa."], show_progress_bar=False).shape[1]
    return {"dim": dim, "takes_last_token": getattr(model[-1], "pooling_mode", "") == "lasttoken"}


def prompt_for(model: Any, role: str | None) -> str:
    """The library adds empty prompts named query and document, which must not hide the model's own."""
    names = [*_PROMPT_NAMES.get(role or "", ())]
    if not (role == "document" and model.default_prompt_name == "query"):
        names.append(model.default_prompt_name)
    return next((model.prompts[name] for name in names if model.prompts.get(name)), "")
