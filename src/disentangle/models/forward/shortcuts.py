"""Ways to leave out the parts of a language model's pass that an answer does not need.

None holds for every architecture, so `LanguageModel` tries each before it relies on it.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

from torch import Tensor
from torch.nn import functional

from disentangle.models.forward.hooks import edit_output
from disentangle.models.loading.architecture import blocks_of, text_model
from disentangle.models.loading.spec import BERTS_KIN


@contextmanager
def _replaced(module: Any, forward: Callable[..., Any]) -> Iterator[None]:
    module.forward = forward
    try:
        yield
    finally:
        del module.forward


def _passed_on(as_a_tuple: bool, hidden_states: Tensor, *more: Any, **options: Any) -> Any:
    return (hidden_states, None, None) if as_a_tuple else hidden_states


def without_blocks(model: Any, count: int, as_a_tuple: bool) -> ExitStack:
    """The first blocks do nothing, for a pass whose states at that layer are put in from a store."""
    stack = ExitStack()
    for block in blocks_of(text_model(model))[:count]:
        stack.enter_context(_replaced(block, partial(_passed_on, as_a_tuple)))
    return stack


def with_states(model: Any, choose: Callable[[Tensor], Tensor], is_early: bool) -> Any:
    """The head gets the chosen states alone. With `is_early`, so does the end of BERT's last block."""
    reader = text_model(model)
    is_bert = is_early and reader.config.model_type in BERTS_KIN
    return edit_output(reader.encoder.layer[-1].attention if is_bert else reader, choose)


def with_tokens(model: Any, tokens: Sequence[int]) -> Any:
    """The head gives the logits of these tokens alone."""
    head = model.get_output_embeddings()
    bias = None if head.bias is None else head.bias[tokens]
    return _replaced(head, partial(functional.linear, weight=head.weight[tokens], bias=bias))
