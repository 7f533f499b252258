"""Putting a removal into a user's own model, in a form that survives saving where there is one."""

from typing import Any

from disentangle.common.errors import DisentangleError
from disentangle.embedding.architecture import text_model
from disentangle.embedding.hooks import Attachment, edit_layer, unsaved
from disentangle.estimators.eraser import AffineEraser


def attach(eraser: AffineEraser, model: Any, layer: int, pooling: str, name: str) -> Attachment:
    """`name` is the model that it was fitted on."""
    is_embedder = hasattr(model, "transformers_model")
    if pooling == "sentence" and not is_embedder:
        raise DisentangleError(
            f"This direction edits sentence vectors. Attach it to SentenceTransformer({name!r})."
        )
    inner = model.transformers_model if is_embedder else model
    config = text_model(inner).config
    dim = model.get_embedding_dimension() if pooling == "sentence" else config.hidden_size
    if dim != len(eraser.basis):
        raise DisentangleError(
            f"This model's states have {dim} dimensions, but the direction has {len(eraser.basis)}. "
            f"Attach it to {name}."
        )
    # An offset is scaled by each token's length, which no dense layer can do.
    is_dense = layer in (-1, config.num_hidden_layers) and not eraser.offset.any()
    if is_embedder and (pooling == "sentence" or is_dense):
        from disentangle.embedding.sentence import add_eraser

        return Attachment(add_eraser(model, eraser, to_tokens=pooling != "sentence").close)
    return unsaved(inner, edit_layer(inner, layer, eraser.on_states))
