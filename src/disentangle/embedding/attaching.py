"""Putting a removal into a user's own model, in a form that survives saving where there is one."""

from functools import partial
from typing import Any

from disentangle.common.errors import DisentangleError
from disentangle.embedding.architecture import text_model
from disentangle.embedding.hooks import Attachment, edit_layer, unsaved
from disentangle.embedding.spec import BERTS_KIN
from disentangle.estimators.contract import Eraser
from disentangle.estimators.scrub import ScrubEraser


def attach(eraser: Eraser, model: Any, layer: int, pooling: str, name: str) -> Attachment:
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
    if isinstance(eraser, ScrubEraser):
        return attach_scrub(eraser, inner)
    # An offset is scaled by each token's length, which no dense layer can do.
    is_dense = layer in (-1, config.num_hidden_layers) and not eraser.offset.any()
    if is_embedder and (pooling == "sentence" or is_dense):
        from disentangle.embedding.sentence import add_eraser

        return Attachment(add_eraser(model, eraser, to_tokens=pooling != "sentence").close)
    return unsaved(inner, edit_layer(inner, layer, eraser.on_states))


def attach_scrub(scrub: ScrubEraser, model: Any) -> Attachment:
    """With no target to spare, every agreeing word is tied, where that keeps the number of tokens."""
    reader = text_model(model)
    if reader.config.model_type not in BERTS_KIN or reader.config.num_hidden_layers < len(scrub.bases) - 1:
        raise DisentangleError(
            f"This scrub cannot edit a {reader.config.model_type} of {reader.config.num_hidden_layers} "
            "layers. Attach it to the model that it was fitted on."
        )

    def tie(table: Any, arguments: Any, output: Any) -> Any:
        ids = arguments[0]
        slots = [
            scrub.ties.apply(row, same_length=True)[0] for row in ids.reshape(-1, ids.shape[-1]).tolist()
        ]
        return table.weight[ids.new_tensor(slots)].mean(dim=2).view_as(output)

    hooks = [edit_layer(model, layer, partial(scrub.edit, layer)) for layer in range(len(scrub.bases))]
    return unsaved(model, *hooks, reader.get_input_embeddings().register_forward_hook(tie))
