"""A model's files, read by `transformers` and checked."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Any

import tokenizers
import torch
import transformers
from huggingface_hub import file_exists, try_to_load_from_cache
from transformers.models.auto import modeling_auto

from disentangle.common.errors import DisentangleError, ModelUnavailable, first_line
from disentangle.models.loading.architecture import text_model
from disentangle.models.loading.layout import file_of, json_of, layout
from disentangle.models.loading.spec import CLASSIFIER, RERANKER, STATIC, TWO_TOWERS, ModelSpec, loading
from disentangle.settings import ComputeSettings

log = logging.getLogger(__name__)
transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()

_WEIGHTS = [name + end for name in ("model.safetensors", "pytorch_model.bin") for end in ("", ".index.json")]
_MASKED_HEADS = ("ForMaskedLM", "ForPreTraining", "LMHeadModel")
# In lower case and without accents, on which a tokenizer's options may rightly differ from its file.
_PLAIN_TEXT = "la mesa de la casa es nueva et le livre und the table"


def choose_device(compute: ComputeSettings) -> torch.device:
    if compute.threads:  # torch may have loaded after the limit was set
        torch.set_num_threads(compute.threads)
    device = compute.device
    if device == "auto":
        device = (
            "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"
        )
        if device == "cpu" and torch.version.cuda and Path("/dev/nvidiactl").exists():
            log.warning(
                f"This machine's GPU is not used: torch needs a driver for CUDA {torch.version.cuda}."
            )
    try:
        return torch.zeros(1, device=device).device
    except (RuntimeError, AssertionError) as error:
        raise DisentangleError(f"The device {device!r} is not available. Use compute.device=auto.") from error


def device_label(device: torch.device) -> str:
    return f"{device} ({torch.cuda.get_device_name(device)})" if device.type == "cuda" else str(device)


def move(model: Any, device: torch.device, name: str) -> Any:
    try:
        return model.to(device)
    except RuntimeError as error:
        if "out of memory" not in str(error):
            raise
    raise DisentangleError(
        f"{name} does not fit in the memory of {device}. Use model.precision=bfloat16 or compute.device=cpu."
    )


def is_transformer(spec: ModelSpec) -> bool:
    """Whether the part that reads the text is one. A static embedder may have a config.json too."""
    return spec.kind != STATIC and (
        spec.kind != TWO_TOWERS or bool(file_of(spec, spec.folders[0], "config.json"))
    )


def _arguments(spec: ModelSpec) -> dict[str, Any]:
    return spec.hub_arguments() | {"subfolder": spec.folders[0].removeprefix(".")}


def describe(spec: ModelSpec) -> dict[str, Any]:
    """The fields of a ModelSpec that follow from the model's own files."""
    facts = layout(spec)
    spec = replace(spec, kind=facts["kind"], folders=tuple(facts["folders"]))
    if not is_transformer(spec):
        return facts | {"layers": 0, "dim": 0, "predicts_words": False}
    config = transformers.AutoConfig.from_pretrained(spec.name, **_arguments(spec))
    text = config if config.is_encoder_decoder else config.get_text_config()
    is_misread, heads = _misreads_its_file(spec), config.architectures or ()
    tokenizer, family = load_tokenizer(replace(spec, overrules_tokenizer=is_misread)), _family(config, text)
    has_masked_head = tokenizer.mask_token_id is not None and (not heads or heads[0].endswith(_MASKED_HEADS))
    if not spec.kind and any(name.endswith("ForSequenceClassification") for name in heads):
        facts["kind"] = RERANKER if config.num_labels == 1 else CLASSIFIER
    is_lowered = spec.kind and json_of(spec, spec.folders[0], "sentence_bert_config.json").get(
        "do_lower_case"
    )
    return facts | {
        "kind": facts["kind"] or family,
        "layers": text.num_hidden_layers,
        "dim": text.hidden_size,
        "family": family,
        "architecture": text.model_type,
        "predicts_words": family == "decoder" or (family == "encoder" and has_masked_head),
        "overrules_tokenizer": is_misread,
        "lowercases": bool(is_lowered) and tokenizer.tokenize("A La") != tokenizer.tokenize("a la"),
        "pads_left": tokenizer.padding_side == "left",
    }


def _family(config: Any, text: Any) -> str:
    if config.is_encoder_decoder:
        return "encoder-decoder"
    if getattr(text, "use_bidirectional_attention", False) or not getattr(text, "is_causal", True):
        return "encoder"
    generates = text.model_type in modeling_auto.MODEL_FOR_CAUSAL_LM_MAPPING_NAMES or any(
        name.endswith("ForCausalLM") for name in config.architectures or ()
    )
    is_masked = text.model_type in modeling_auto.MODEL_FOR_MASKED_LM_MAPPING_NAMES
    return "decoder" if getattr(text, "is_decoder", False) or (generates and not is_masked) else "encoder"


def _misreads_its_file(spec: ModelSpec) -> bool:
    """transformers builds the class that a model declares, even from a tokenizer.json of another kind."""
    if (path := file_of(spec, spec.folders[0], "tokenizer.json")) is None:
        return False
    from_file = tokenizers.Tokenizer.from_file(str(path))
    from_file.no_padding()
    try:
        declared = load_tokenizer(spec).encode(_PLAIN_TEXT, add_special_tokens=False)
    except Exception as error:  # the tokenizers library raises nothing narrower
        if isinstance(error.__cause__, OSError) or "trust_remote_code" in str(error):
            raise
        return True
    return bool(declared != from_file.encode(_PLAIN_TEXT, add_special_tokens=False).ids)


def load_tokenizer(spec: ModelSpec) -> Any:
    plain = ModelSpec(
        spec.name, spec.revision, trust_remote_code=spec.trust_remote_code, folders=spec.folders
    )
    return _tokenizer(plain, is_transformer(spec), spec.overrules_tokenizer, spec.lowercases)


@lru_cache(2)
def _tokenizer(spec: ModelSpec, has_class: bool, is_overruled: bool, lowercases: bool) -> Any:
    kind = transformers.PreTrainedTokenizerFast if is_overruled else transformers.AutoTokenizer
    with loading(spec.name):
        if has_class:
            tokenizer = kind.from_pretrained(spec.name, **_arguments(spec))
        else:
            from_file = tokenizers.Tokenizer.from_file(str(file_of(spec, spec.folders[0], "tokenizer.json")))
            unknown = getattr(from_file.model, "unk_token", None)
            tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=from_file, unk_token=unknown)
        # Without its files a tokenizer still loads, with its special tokens alone.
        if not tokenizer.is_fast or len(tokenizer) <= len(tokenizer.all_special_ids) + 3:
            raise ValueError("it has no tokenizer that gives character offsets.")
    if lowercases:
        steps = [tokenizers.normalizers.Lowercase(), tokenizer.backend_tokenizer.normalizer]
        tokenizer.backend_tokenizer.normalizer = tokenizers.normalizers.Sequence(list(filter(None, steps)))
    return tokenizer


def require_weights(spec: ModelSpec) -> None:
    """Without downloading them."""
    names = [PurePosixPath(spec.folders[0], name).as_posix() for name in _WEIGHTS]
    with loading(spec.name):
        if Path(spec.name).is_dir():
            found = any(Path(spec.name, name).is_file() for name in names)
        else:
            cached = (try_to_load_from_cache(spec.name, name, revision=spec.revision) for name in names)
            found = any(isinstance(path, str) for path in cached) or any(
                file_exists(spec.name, name, revision=spec.revision) for name in names
            )
        if not found:
            raise FileNotFoundError("it has no weights for PyTorch.")


def load_model(spec: ModelSpec, precision: str, with_head: bool = False) -> Any:
    """Frozen, and on the CPU. Without its head, only the part that reads the text."""
    kind = transformers.AutoModel
    if with_head:
        is_decoder = spec.family == "decoder"
        kind = transformers.AutoModelForCausalLM if is_decoder else transformers.AutoModelForMaskedLM
        if spec.kind == RERANKER and not is_decoder:
            kind = transformers.AutoModelForSequenceClassification
    with loading(spec.name):
        model, report = kind.from_pretrained(
            spec.name,
            dtype=getattr(torch, precision),
            weights_only=True,
            use_kernels=False,  # or it may fetch compiled code from the hub, and run it
            output_loading_info=True,
            **_arguments(spec),
        )
        model.config.return_dict = True
        part = model if with_head else text_model(model)
        prefix = next(name for name, module in model.named_modules() if module is part)
        # transformers fills absent weights at random, which would give plausible nonsense.
        if absent := sorted(k for k in report["missing_keys"] if k.startswith(prefix) and "pooler" not in k):
            raise ValueError(f"its files lack {len(absent)} weights, among them {absent[0]}.")
    return part.eval().requires_grad_(False)


@contextmanager
def runnable(spec: ModelSpec) -> Iterator[None]:
    """Around a model's first pass, which is where an unusual architecture fails."""
    try:
        yield
    except (ValueError, TypeError, AttributeError, IndexError, KeyError, RuntimeError) as error:
        raise ModelUnavailable(
            f"{spec.name} ({spec.kind}, of the architecture {spec.architecture}) cannot be run on plain "
            f"text: {first_line(error)} Use another model."
        ) from error
