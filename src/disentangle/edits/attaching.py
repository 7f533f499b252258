"""Putting an edit into a user's own model, in a form that survives saving where there is one."""

import warnings
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import torch
from torch.utils.hooks import RemovableHandle

from disentangle.common.errors import DisentangleError
from disentangle.edits.base import Attachment
from disentangle.edits.trial import are_alike, hidden_states, on_trial, sentence_vectors
from disentangle.method.eraser import AffineEraser
from disentangle.models.forward.hooks import edit_layer
from disentangle.models.forward.ties import InnerEdit, Ties
from disentangle.models.loading.architecture import position_limit, text_model
from disentangle.models.loading.spec import BERTS_KIN, EMBEDDER, RERANKER, SPARSE, STATIC, TWO_TOWERS


def _warn_of_saving(*arguments: Any) -> None:
    warnings.warn(
        "The attached direction is a hook, which is not saved with the model. Attach it again after "
        "loading. Only an edit of a SentenceTransformer's last layer or sentence vector can be saved.",
        stacklevel=2,
    )


def unsaved(model: Any, *hooks: RemovableHandle) -> Attachment:
    """Hooks are no part of a model's files, so saving it while they are on gives a warning."""
    attachment = Attachment()
    for hook in (*hooks, text_model(model).register_state_dict_pre_hook(_warn_of_saving)):
        attachment.enter_context(hook)
    return attachment


def _require_size(found: int, wanted: int) -> None:
    if found != wanted:
        raise DisentangleError(
            f"This model's states have {found} dimensions, but the direction has {wanted}. "
            "Attach it to the model that it was fitted on."
        )


def _is(model: Any, name: str) -> bool:
    return any(kind.__name__ == name for kind in type(model).__mro__)


def _layers_of(model: Any) -> Any:
    """The `transformers` model within one of sentence-transformers."""
    if not hasattr(type(model), "transformers_model"):
        return model
    if _is(model[0], "Router") or not hasattr(model[0], "auto_model"):
        raise DisentangleError(
            f"This is a {TWO_TOWERS if _is(model[0], 'Router') else STATIC}, which has no one stack of "
            "layers to edit. Fit its direction with model.pooling=sentence."
        )
    return model.transformers_model


def _hooked(
    model: Any, layer: int, edit: Callable[[Any], Any], ids: list[int], hook: Callable[[], Attachment]
) -> Attachment:
    reader = text_model(model)
    with on_trial(f"layer {layer} of this {reader.config.model_type}") as (attachment, require):
        before = hidden_states(reader, ids)
        attachment.push(hook())
        require(are_alike(hidden_states(reader, ids)[layer], edit(before[layer])))
    return attachment


def attach_map(eraser: AffineEraser, model: Any, layer: int, pooling: str) -> Attachment:
    if pooling == "sentence":
        return _attach_to_sentences(eraser, model)
    inner = _layers_of(model)
    config = text_model(inner).config
    _require_size(config.hidden_size, len(eraser.basis))
    edit = eraser.at_any_length
    hooks = _hooked(inner, layer, edit, [5, 6, 7, 8], lambda: unsaved(inner, edit_layer(inner, layer, edit)))
    # An offset is scaled by each token's length, which no dense layer can do.
    if (
        not _is(model, "SentenceTransformer")
        or layer not in (-1, config.num_hidden_layers)
        or eraser.offset.any()
    ):
        return hooks
    with hooks:
        expected = sentence_vectors(model)
    dense = _add_dense(model, eraser, by_sentence=False)
    if are_alike(sentence_vectors(model), expected):
        return dense
    dense.remove()  # its pooling reads the layers themselves
    return unsaved(inner, edit_layer(inner, layer, edit))


def _attach_to_sentences(eraser: AffineEraser, model: Any) -> Attachment:
    if not _is(model, "SentenceTransformer"):
        kind = RERANKER if _is(model, "CrossEncoder") else SPARSE if _is(model, "SparseEncoder") else "model"
        raise DisentangleError(
            f"This direction edits sentence vectors, which this {kind} does not give. Attach it to "
            "SentenceTransformer(direction.model)."
        )
    with on_trial(f"this {EMBEDDER}") as (attachment, require):
        before = sentence_vectors(model)
        _require_size(before.shape[1], len(eraser.basis))
        attachment.push(_add_dense(model, eraser, by_sentence=True))
        require(are_alike(sentence_vectors(model), eraser.at_any_length(before)))
    return attachment


def _add_dense(model: Any, eraser: AffineEraser, by_sentence: bool) -> Attachment:
    """The map as sentence-transformers' own modules, which `save()` keeps."""
    from sentence_transformers.sentence_transformer.modules import Dense, Normalize

    size = dim = len(eraser.basis)
    if by_sentence and model.truncate_dim:  # the library cuts the vector only after the last module
        size = model.encode("a", truncate_dim=10**9, show_progress_bar=False).shape[0]
    weight = torch.tensor((np.eye(dim) - eraser.basis @ eraser.readout.T) @ np.eye(dim, size))
    dense = Dense(
        size,
        dim,
        activation_function=None,
        init_weight=weight,
        init_bias=torch.tensor(eraser.offset),
        module_input_name="sentence_embedding" if by_sentence else "token_embeddings",
    ).to(model.device, next(model.parameters()).dtype)
    place, added = 1, [dense]
    if by_sentence:
        is_unit = isinstance(model[-1], Normalize)
        before = [Normalize()] if eraser.offset.any() and not is_unit else []  # it was fitted on unit vectors
        place, added = len(model), [*before, dense, *([Normalize()] if is_unit else [])]
    _set_modules(model, [*list(model)[:place], *added, *list(model)[place:]])
    attachment = Attachment()
    attachment.callback(
        lambda: _set_modules(model, [m for m in model if all(m is not extra for extra in added)])
    )
    return attachment


def _set_modules(model: Any, modules: list[Any]) -> None:
    """The library keeps each module's options under its name, so the names follow the modules."""
    options = {
        id(module): (model.module_kwargs or {}).get(name, []) for name, module in model.named_children()
    }
    model._modules.clear()
    for number, module in enumerate(modules):
        model.add_module(str(number), module)
    model.module_kwargs = {str(number): options.get(id(module), []) for number, module in enumerate(modules)}


def attach_inner(edit: InnerEdit, model: Any, lowest: int, layers: int, dim: int) -> Attachment:
    reader = text_model(model := _layers_of(model))
    _require_size(reader.config.hidden_size, dim)
    if reader.config.model_type not in BERTS_KIN or reader.config.num_hidden_layers < layers - 1:
        raise DisentangleError(
            f"This direction cannot edit a {reader.config.model_type} of {reader.config.num_hidden_layers} "
            "layers. Attach it to the model that it was fitted on."
        )

    def hook() -> Attachment:
        attachment = unsaved(
            model, *(edit_layer(model, n, partial(edit.edit_layer, n)) for n in range(layers))
        )
        users_forward = vars(reader).get("forward")
        reader.forward = partial(
            _tied_forward, reader, users_forward or partial(type(reader).forward, reader), edit.ties
        )
        attachment.callback(
            lambda: setattr(reader, "forward", users_forward) if users_forward else delattr(reader, "forward")
        )
        return attachment

    untied = np.setdiff1d(np.arange(5, reader.config.vocab_size), edit.ties.spellings[:, 0])[:4].tolist()
    return _hooked(model, lowest, partial(edit.edit_layer, lowest), untied, hook)


def _tied_forward(
    reader: Any,
    forward: Any,
    ties: Ties,
    input_ids: Any = None,
    attention_mask: Any = None,
    *more: Any,
    **options: Any,
) -> Any:
    """Tying can change the number of tokens, so the states are carried back to the caller's positions."""
    if input_ids is None or more:
        raise DisentangleError(
            "An edit with ties needs input_ids, and the inputs after attention_mask by name."
        )
    real = torch.ones_like(input_ids).bool() if attention_mask is None else attention_mask.bool()
    rows = [
        ties.apply(ids[kept].tolist(), (), position_limit(reader))
        for ids, kept in zip(input_ids, real, strict=True)
    ]
    slots = input_ids.new_zeros(len(rows), max(len(tied) for tied, _ in rows), ties.slots.shape[2])
    mask, place = torch.zeros_like(slots[..., 0]), torch.zeros_like(input_ids)
    for row, (tied, places) in enumerate(rows):
        slots[row, : len(tied)], mask[row, : len(tied)] = slots.new_tensor(tied), 1
        place[row, real[row]] = place.new_tensor(places)
    if (types := options.get("token_type_ids")) is not None:
        options["token_type_ids"] = (
            torch.zeros_like(mask).scatter_reduce(1, place, types * real, "amax").cummax(1)[0]
        )
    options |= {"inputs_embeds": reader.get_input_embeddings()(slots).mean(dim=2), "position_ids": None}
    output = forward(attention_mask=mask, **options | {"return_dict": True})

    def restored(states: Any) -> Any:
        return states[torch.arange(len(rows))[:, None], place]

    output.last_hidden_state = restored(output.last_hidden_state)
    if output.hidden_states:
        output.hidden_states = tuple(map(restored, output.hidden_states))
    return output.to_tuple() if options.get("return_dict") is False else output
