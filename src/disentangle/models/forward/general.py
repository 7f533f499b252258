"""Forward passes through `transformers` itself, for any architecture. Their contract is PackedForward's."""

import threading
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import torch
from torch import Tensor

from disentangle.models.loading.architecture import blocks_of

# These take their positions and their mask as they are given.
TREE_ARCHITECTURES = {"gpt2", "gpt_neox", "llama", "mistral", "qwen2", "qwen3", "gemma", "olmo", "phi3"}
_LONGEST_BRANCH = 2048  # beyond their usual length, some models rescale every position in the batch


class _DeepEnough(Exception):
    pass


class PaddedForward:
    """Padded batches, up to the deepest layer that is asked for."""

    def __init__(self, model: Any, padding: int) -> None:
        self.model, self.padding, self.device = model, padding, model.device
        self.depth, self._pass = model.config.num_hidden_layers, threading.local()
        self.options = {"use_cache": False} if getattr(model.config, "use_cache", False) else {}
        hooks = [
            block.register_forward_pre_hook(partial(self._record, layer), with_kwargs=True)
            for layer, block in enumerate(blocks_of(model) or ())
        ]
        self.stops_early = bool(hooks) and self._blocks_take_the_hidden_states()

    def _record(self, layer: int, block: Any, args: Any, kwargs: Any) -> None:
        if (seen := getattr(self._pass, "seen", None)) is not None:
            seen[layer] = args[0] if args else kwargs.get("hidden_states")
            if layer == self._pass.deepest:
                raise _DeepEnough

    def _states(self, layers: Collection[int], early: bool, **inputs: Tensor) -> Any:
        """(batch, width, dim) states, by layer."""
        self._pass.seen, self._pass.deepest = {} if early else None, max(layers)
        if not early:
            return self.model(**inputs, **self.options, output_hidden_states=True).hidden_states
        with suppress(_DeepEnough):
            self.model(**inputs, **self.options)
        return self._pass.seen

    @torch.inference_mode()
    def _blocks_take_the_hidden_states(self) -> bool:
        ids = torch.arange(5, 11, device=self.device).view(2, 3)
        early, whole = (self._states([self.depth - 1], way, input_ids=ids) for way in (True, False))
        return all(
            isinstance(early.get(layer), Tensor) and torch.equal(early[layer], whole[layer])
            for layer in range(self.depth)
        )

    def states(self, layers: Collection[int], **inputs: Tensor) -> Any:
        return self._states(layers, self.stops_early and max(layers) < self.depth, **inputs)

    def is_causal(self) -> bool:
        """Whether a state ignores the tokens after it. An embedder made from a decoder may not."""
        with torch.inference_mode():
            first, second = (self([(5, 6, last)], [1], [self.depth])[self.depth] for last in (7, 8))
        return bool(torch.allclose(first, second, rtol=1e-4, atol=1e-6))

    def __call__(
        self, inputs: Sequence[Sequence[int]], rows: Sequence[int], layers: Collection[int]
    ) -> dict[int, Tensor]:
        width = max(map(len, inputs))
        ids = torch.tensor(
            [[*row, *[self.padding] * (width - len(row))] for row in inputs], device=self.device
        )
        mask = torch.tensor([[i < len(row) for i in range(width)] for row in inputs], device=self.device)
        states = self.states(layers, input_ids=ids, attention_mask=mask.long())
        return {layer: states[layer][:, :width][mask][list(rows)] for layer in layers}


def longest_branch(config: Any) -> int:
    return int(min(getattr(config, "sliding_window", None) or 10**9, _LONGEST_BRANCH))


def as_tree(inputs: Sequence[Sequence[int]], model: Any) -> tuple[dict[str, Tensor], list[list[int]]]:
    """A decoder's arguments for the inputs as one tree, and the node of each of their tokens.

    The tree's nodes make one sequence, and the mask shows each node its ancestors alone.
    """
    nodes: dict[tuple[int, int, int], int] = {}  # parent, position, token
    paths = []
    for ids in inputs:
        path = [-1]
        for position, token in enumerate(ids):
            path.append(nodes.setdefault((path[-1], position, token), len(nodes)))
        paths.append(path[1:])
    sees = torch.eye(len(nodes), dtype=torch.bool).numpy()
    for (parent, _, _), node in nodes.items():
        if parent >= 0:
            sees[node] |= sees[parent]
    mask = torch.where(torch.from_numpy(sees), 0, torch.finfo(model.dtype).min).to(model.device, model.dtype)
    _, positions, tokens = torch.tensor(list(nodes), device=model.device).T.contiguous()[:, None]
    return {"input_ids": tokens, "position_ids": positions, "attention_mask": mask[None, None]}, paths


class TreeForward:
    """For decoders: each shared prefix is computed once."""

    def __init__(self, padded: PaddedForward) -> None:
        self.padded, self.longest = padded, longest_branch(padded.model.config)

    def __call__(
        self, inputs: Sequence[Sequence[int]], rows: Sequence[int], layers: Collection[int]
    ) -> dict[int, Tensor]:
        if max(map(len, inputs)) > self.longest:
            return self.padded(inputs, rows, layers)
        arguments, paths = as_tree(inputs, self.padded.model)
        states, nodes = self.padded.states(layers, **arguments), [node for path in paths for node in path]
        wanted = [nodes[row] for row in rows]
        return {layer: states[layer][0, wanted] for layer in layers}
