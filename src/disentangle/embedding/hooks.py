"""Editing one layer's hidden states inside a `transformers` model."""

from collections.abc import Callable
from typing import Any

from torch import Tensor, nn
from torch.utils.hooks import RemovableHandle

from disentangle.common.errors import DisentangleError

# In these the last block's output is the model's. Others may put a norm after it.
_ENDS_WITH_BLOCK = {"bert", "roberta", "xlm-roberta", "camembert", "distilbert", "electra"}

Edit = Callable[[Tensor], Tensor]


def edit_layer(model: Any, layer: int, edit: Edit) -> RemovableHandle:
    """Replace hidden_states[layer] by its edit, for everything that follows it."""
    base, depth = model.base_model, model.config.num_hidden_layers
    if not -depth - 1 <= layer <= depth:
        raise DisentangleError(
            f"This model has {depth} layers, so no layer {layer}. Use the direction's own model."
        )
    layer %= depth + 1
    if layer == depth and model.config.model_type not in _ENDS_WITH_BLOCK:
        return edit_output(base, edit)
    blocks = next((m for m in base.modules() if isinstance(m, nn.ModuleList) and len(m) == depth), None)
    if blocks is None:
        raise DisentangleError(
            f"Cannot find the {depth} blocks of {type(base).__name__}. Call "
            "remove() on its hidden states instead."
        )
    if layer:
        return edit_output(blocks[layer - 1], edit)

    def before_first_block(module: nn.Module, args: Any, kwargs: Any) -> tuple[Any, Any]:
        if args:
            return (edit(args[0]), *args[1:]), kwargs
        return args, kwargs | {"hidden_states": edit(kwargs["hidden_states"])}

    return blocks[0].register_forward_pre_hook(before_first_block, with_kwargs=True)


def edit_output(module: nn.Module, edit: Edit) -> RemovableHandle:
    def after(module: nn.Module, args: Any, output: Any) -> Any:
        if isinstance(output, Tensor):
            return edit(output)
        if isinstance(output, tuple):
            return (edit(output[0]), *output[1:])
        output.last_hidden_state = edit(output.last_hidden_state)
        if output.get("hidden_states"):
            output.hidden_states = (*output.hidden_states[:-1], output.last_hidden_state)
        return output

    # First in line, so that the hooks which record hidden_states see the edit.
    return module.register_forward_hook(after, prepend=True)
