"""A forward pass for BERT and its kin that spends nothing on padding or on tokens nobody reads."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import groupby
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from disentangle.models.forward.products import Product
from disentangle.models.loading.spec import BERTS_KIN


def supports(model: Any) -> bool:
    config = model.config
    return (
        config.model_type in BERTS_KIN
        and type(model).__module__.startswith("transformers.models.")
        and config.hidden_act == "gelu"
        and getattr(config, "position_embedding_type", "absolute") == "absolute"
        and not getattr(config, "is_decoder", False)
    )


class _Block:
    def __init__(self, layer: Any, heads: int, rounded: bool) -> None:
        attention, product = layer.attention.self, partial(Product, rounded=rounded)
        self.heads = heads
        self.query_key_value = product(attention.query, attention.key, attention.value)
        self.mix, self.mix_norm = product(layer.attention.output.dense), layer.attention.output.LayerNorm
        self.widen = product(layer.intermediate.dense)
        self.narrow, self.norm = product(layer.output.dense), layer.output.LayerNorm

    def attend(self, projected: Tensor, shapes: list[tuple[int, int]]) -> Tensor:
        """Attention within each sentence. `shapes` holds (sentences, length) runs, in order."""
        attended = projected.new_empty(len(projected), projected.shape[1] // 3)
        start = 0
        for count, length in shapes:
            rows = slice(start, start := start + count * length)
            query, key, value = projected[rows].view(count, length, 3, self.heads, -1).permute(2, 0, 3, 1, 4)
            result = functional.scaled_dot_product_attention(query, key, value)
            attended[rows].view(count, length, self.heads, -1).copy_(result.transpose(1, 2))
        return attended

    def finish(self, x: Tensor, attended: Tensor) -> Tensor:
        x = self.mix_norm(self.mix(attended).add_(x))
        return self.norm(self.narrow(self.widen.with_gelu(x)).add_(x))


class PackedForward:
    """Takes over a model's weights: the model is unusable afterwards, and memory holds one copy."""

    def __init__(self, model: Any, rounded: bool = False) -> None:
        self.embeddings = model.embeddings
        padding = getattr(model.embeddings, "padding_idx", None)
        self.first_position = 0 if padding is None else padding + 1
        self.device = model.device
        self.blocks = []
        while len(model.encoder.layer):
            self.blocks.append(_Block(model.encoder.layer.pop(0), model.config.num_attention_heads, rounded))

    def embed(self, inputs: Sequence[Sequence[Any]]) -> tuple[Tensor, list[int]]:
        """Layer 0's distinct states, and each token's row among them. A tuple of tokens is their mean.

        Until the first attention a state depends on token and position alone, and templates repeat both.
        """
        distinct: dict[tuple[int, Any], int] = {}
        repeats = [distinct.setdefault(pair, len(distinct)) for ids in inputs for pair in enumerate(ids)]
        positions, tokens = (torch.tensor([part], device=self.device) for part in zip(*distinct, strict=True))
        words = self.embeddings.word_embeddings(tokens)
        first = self.embeddings(
            inputs_embeds=words.mean(dim=2) if tokens.ndim == 3 else words,
            token_type_ids=torch.zeros_like(positions),
            position_ids=positions + self.first_position,
        )
        return first[0], repeats

    @torch.no_grad()
    def step(self, depth: int, x: Tensor, inputs: Sequence[Sequence[Any]]) -> Tensor:
        """From all states of the layer before, if there is one, to those of this one."""
        if not depth:
            first, repeats = self.embed(inputs)
            return first[repeats]
        block = self.blocks[depth - 1]
        return block.finish(x, block.attend(block.query_key_value(x), _shapes(inputs)))

    def __call__(
        self,
        inputs: Sequence[Sequence[Any]],
        rows: Sequence[int],
        layers: Collection[int],
        edit: Callable[[int, Tensor], Tensor] = lambda layer, x: x,
    ) -> dict[int, Tensor]:
        """Each layer's states at `rows`, which count through the inputs laid end to end."""
        shapes, wanted = _shapes(inputs), torch.tensor(rows, device=self.device)
        first, repeats = self.embed(inputs)
        x = (first := edit(0, first))[repeats]
        states, last = {0: x[wanted]}, max(layers)
        for depth, block in enumerate(self.blocks[:last], 1):
            projected = block.query_key_value(first)[repeats] if depth == 1 else block.query_key_value(x)
            attended = block.attend(projected, shapes)
            if depth == last:
                states[depth] = edit(depth, block.finish(x[wanted], attended[wanted]))
            else:
                x = edit(depth, block.finish(x, attended))
                states[depth] = x[wanted]
        return {layer: states[layer] for layer in layers}


def _shapes(inputs: Sequence[Sequence[Any]]) -> list[tuple[int, int]]:
    return [(len(list(run)), length) for length, run in groupby(map(len, inputs))]
