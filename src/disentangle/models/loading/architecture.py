"""Where the parts that we read and edit are, in any `transformers` model."""

from typing import Any


def text_model(model: Any) -> Any:
    """The part that reads the text: an encoder-decoder's encoder, or a multimodal model's text tower."""
    base = model.base_model
    if base.config.is_encoder_decoder or "T5" in type(base).__name__:  # a T5 encoder is saved as neither
        return getattr(base, "encoder", None) or base
    for name in ("language_model", "text_model"):
        if hasattr(base, name):
            base = getattr(base, name).base_model
            break
    return getattr(base, "model", base) if hasattr(base, "lm_head") else base  # Llama 4 is its own base model


def blocks_of(reader: Any) -> Any:
    """The blocks of a `text_model`, if it holds one for each layer."""
    from torch import nn  # a run on cached vectors imports no torch

    depth = reader.config.num_hidden_layers
    return next((m for m in reader.modules() if isinstance(m, nn.ModuleList) and len(m) == depth), None)


def position_limit(model: Any) -> int:
    """0 if it has none. RoBERTa and its kin number positions from just after the padding index."""
    padding = getattr(getattr(model.base_model, "embeddings", None), "padding_idx", None)
    positions = getattr(model.config, "max_position_embeddings", None) or 0
    return int(max(positions - (0 if padding is None else padding + 1), 0))
