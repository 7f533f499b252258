"""A model's files, read by `transformers` and checked."""

import logging
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import tokenizers
import torch
import transformers
from huggingface_hub import file_exists, try_to_load_from_cache
from transformers.models.auto import modeling_auto

from disentangle.common.errors import DisentangleError
from disentangle.embedding.loading.architecture import text_model
from disentangle.embedding.loading.spec import ModelSpec, loading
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


def describe(spec: ModelSpec) -> dict[str, Any]:
    """The fields of a ModelSpec that follow from the model's config and tokenizer."""
    config = transformers.AutoConfig.from_pretrained(spec.name, **spec.hub_arguments())
    text = config if config.is_encoder_decoder else config.get_text_config()
    is_misread = _misreads_its_file(spec)
    tokenizer, family = load_tokenizer(replace(spec, overrules_tokenizer=is_misread)), _family(config, text)
    has_masked_head = tokenizer.mask_token_id is not None and (
        not config.architectures or any(name.endswith(_MASKED_HEADS) for name in config.architectures)
    )
    return {
        "layers": text.num_hidden_layers,
        "dim": text.hidden_size,
        "family": family,
        "architecture": text.model_type,
        "predicts_words": family == "decoder" or (family == "encoder" and has_masked_head),
        "overrules_tokenizer": is_misread,
        "has_sentence_vector": _file(spec, "modules.json") is not None,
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


def _file(spec: ModelSpec, name: str) -> str | None:
    revision = spec.hub_arguments()["revision"]
    return transformers.utils.cached_file(
        spec.name, name, revision=revision, _raise_exceptions_for_missing_entries=False
    )


def _misreads_its_file(spec: ModelSpec) -> bool:
    """transformers builds the class that a model declares, even from a tokenizer.json of another kind."""
    if (path := _file(spec, "tokenizer.json")) is None:
        return False
    own = tokenizers.Tokenizer.from_file(path)
    own.no_padding()
    try:
        declared = load_tokenizer(spec).encode(_PLAIN_TEXT, add_special_tokens=False)
    except Exception as error:  # the tokenizers library raises nothing narrower
        if isinstance(error.__cause__, OSError) or "trust_remote_code" in str(error):
            raise
        return True
    return bool(declared != own.encode(_PLAIN_TEXT, add_special_tokens=False).ids)


def load_tokenizer(spec: ModelSpec) -> Any:
    return _tokenizer(
        ModelSpec(spec.name, spec.revision, trust_remote_code=spec.trust_remote_code),
        spec.overrules_tokenizer,
    )


@lru_cache(2)
def _tokenizer(spec: ModelSpec, from_its_file: bool) -> Any:
    kind = transformers.PreTrainedTokenizerFast if from_its_file else transformers.AutoTokenizer
    with loading(spec.name):
        tokenizer = kind.from_pretrained(spec.name, **spec.hub_arguments())
        # Without its files a tokenizer still loads, with its special tokens alone.
        if not tokenizer.is_fast or len(tokenizer) <= len(tokenizer.all_special_ids) + 3:
            raise ValueError("it has no tokenizer that gives character offsets.")
    return tokenizer


def require_weights(spec: ModelSpec) -> None:
    """Without downloading them."""
    with loading(spec.name):
        if Path(spec.name).is_dir():
            found = any(Path(spec.name, name).is_file() for name in _WEIGHTS)
        else:
            cached = (try_to_load_from_cache(spec.name, name, revision=spec.revision) for name in _WEIGHTS)
            found = any(isinstance(path, str) for path in cached) or any(
                file_exists(spec.name, name, revision=spec.revision) for name in _WEIGHTS
            )
        if not found:
            raise FileNotFoundError("it has no weights for PyTorch.")


def load_model(spec: ModelSpec, precision: str, with_head: bool = False) -> Any:
    """Frozen, and on the CPU. Without its head, only the part that reads the text."""
    kind = transformers.AutoModel
    if with_head:
        is_decoder = spec.family == "decoder"
        kind = transformers.AutoModelForCausalLM if is_decoder else transformers.AutoModelForMaskedLM
    with loading(spec.name):
        model, report = kind.from_pretrained(
            spec.name,
            dtype=getattr(torch, precision),
            weights_only=True,
            use_kernels=False,  # or it may fetch compiled code from the hub, and run it
            output_loading_info=True,
            **spec.hub_arguments(),
        )
        part = model if with_head else text_model(model)
        prefix = next(name for name, module in model.named_modules() if module is part)
        # transformers fills absent weights at random, which would give plausible nonsense.
        if absent := sorted(k for k in report["missing_keys"] if k.startswith(prefix) and "pooler" not in k):
            raise ValueError(f"its files lack {len(absent)} weights, among them {absent[0]}.")
    return part.eval().requires_grad_(False)


def load_embedder(spec: ModelSpec, device: Any) -> Any:
    from sentence_transformers import SentenceTransformer

    with loading(spec.name):
        options = {"dtype": getattr(torch, spec.precision), "use_kernels": False}
        model = SentenceTransformer(spec.name, device="cpu", model_kwargs=options, **spec.hub_arguments())
        if spec.overrules_tokenizer:
            model[0].processor = load_tokenizer(spec)
    return move(model, device, spec.name)
