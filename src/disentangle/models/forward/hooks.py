"""Editing one layer's hidden states inside a `transformers` model."""

from collections.abc import Callable
from functools import partial
from typing import Any

from torch import Tensor, nn
from torch.utils.hooks import RemovableHandle

from disentangle.common.errors import DisentangleError
from disentangle.models.loading.architecture import blocks_of, text_model

# In these the last block's output is the model's. Others may put a norm after it.
_ENDS_WITH_BLOCK = {"bert", "roberta", "xlm-roberta", "camembert", "distilbert", "electra"}

StateEdit = Callable[[Tensor], Tensor]


def edit_layer(model: Any, layer: int, edit: StateEdit) -> RemovableHandle:
    """Replace the text model's hidden_states[layer] by its edit, for everything that follows it."""
    base = text_model(model)
    depth = base.config.num_hidden_layers
    if not -depth - 1 <= layer <= depth:
        raise DisentangleError(
            f"This model has {depth} layers, so no layer {layer}. Use the direction's own model."
        )
    layer %= depth + 1
    if layer == depth and base.config.model_type not in _ENDS_WITH_BLOCK:
        return edit_output(base, edit)
    blocks = blocks_of(base)
    if blocks is None:
        raise DisentangleError(
            f"Cannot find the {depth} blocks of {type(base).__name__}. Call "
            "remove() on its hidden states instead."
        )
    if layer:
        return edit_output(blocks[layer - 1], edit)
    return blocks[0].register_forward_pre_hook(partial(_before, edit), with_kwargs=True)


def edit_output(module: nn.Module, edit: StateEdit) -> RemovableHandle:
    # First in line, so that the hooks which record hidden_states see the edit.
    return module.register_forward_hook(partial(_after, edit), prepend=True)


def _before(edit: StateEdit, module: nn.Module, args: Any, kwargs: Any) -> tuple[Any, Any]:
    if args:
        return (edit(args[0]), *args[1:]), kwargs
    return args, kwargs | {"hidden_states": edit(kwargs["hidden_states"])}


def _after(edit: StateEdit, module: nn.Module, args: Any, output: Any) -> Any:
    if isinstance(output, Tensor):
        return edit(output)
    if isinstance(output, tuple):
        return (edit(output[0]), *output[1:])
    output.last_hidden_state = edit(output.last_hidden_state)
    if output.get("hidden_states"):
        output.hidden_states = (*output.hidden_states[:-1], output.last_hidden_state)
    return output
