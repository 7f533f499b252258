"""A model's own probabilities for tokens, for masked models and decoders alike."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile
from operator import eq
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from disentangle.models.forward.general import TREE_ARCHITECTURES, as_tree, longest_branch
from disentangle.models.forward.hooks import edit_output
from disentangle.models.forward.memory import in_halves
from disentangle.models.loading.files import choose_device, device_label, load_model, move, runnable
from disentangle.models.loading.spec import ModelSpec
from disentangle.settings import ComputeSettings

_BATCH_TOKENS = {"cpu": 768, "gpu": 8192}
_TREE_TOKENS = {"cpu": 320, "gpu": 2048}  # a tree's attention costs the square of its size
_LOGITS = 2**26  # in memory at once


class Question(NamedTuple):
    """How likely is `token`, by the model's state at `place`? That is a mask, or a decoder's token before."""

    ids: tuple[int, ...]
    place: int
    token: int


class LanguageModel:
    def __init__(self, spec: ModelSpec, compute: ComputeSettings, precision: str = "float32") -> None:
        self.spec, device = spec, choose_device(compute)
        self.model, self.label = (
            move(load_model(spec, precision, with_head=True), device, spec.name),
            device_label(device),
        )
        is_ours = type(self.model).__module__.startswith("transformers.models.")
        self.shares_prefixes = (
            spec.family == "decoder" and is_ours and spec.architecture in TREE_ARCHITECTURES
        )
        usual = _TREE_TOKENS if self.shares_prefixes else _BATCH_TOKENS
        self.batch_tokens = compute.batch_tokens or usual["cpu" if device.type == "cpu" else "gpu"]
        self.options = {"use_cache": False} if spec.family == "decoder" else {}

    def log_probabilities(self, questions: Sequence[Question]) -> np.ndarray:
        """Natural logarithms. Equal inputs are encoded once, and so is a decoder's shared prefix."""
        asked, found = defaultdict(list), np.zeros(len(questions))
        for number, question in enumerate(questions):
            asked[question.ids].append(number)
        is_tree = self.shares_prefixes and max(map(len, asked), default=0) <= longest_branch(
            self.model.config
        )

        def answer(inputs: Sequence[Any]) -> None:
            numbers = [number for ids in inputs for number in asked[ids]]
            places = [(row, *questions[n][1:]) for row, ids in enumerate(inputs) for n in asked[ids]]
            found[numbers] = self.read(inputs, places, is_tree)

        for inputs in self._batches(sorted(asked, key=tuple if is_tree else len), asked, is_tree):
            in_halves(answer, inputs)
        return found

    def _batches(self, inputs: list[Any], asked: dict[Any, list[int]], is_tree: bool) -> Iterator[list[Any]]:
        batch, tokens, read = list[Any](), 0, 0
        most_read = _LOGITS // self.model.config.get_text_config().vocab_size
        for ids in inputs:
            shared = sum(takewhile(bool, map(eq, batch[-1], ids))) if is_tree and batch else 0
            if batch and (
                tokens + len(ids) - shared > self.batch_tokens or read + len(asked[ids]) > most_read
            ):
                yield batch
                batch, tokens, read, shared = [], 0, 0, 0
            batch.append(ids)
            tokens, read = tokens + len(ids) - shared, read + len(asked[ids])
        if batch:
            yield batch

    def padded(self, rows: Sequence[Sequence[Any]], padding: int = 0) -> Tensor:
        width = max(map(len, rows))
        return torch.tensor(
            [[*row, *[padding] * (width - len(row))] for row in rows], device=self.model.device
        )

    @torch.inference_mode()
    def read(
        self, inputs: Sequence[Sequence[int]], places: Sequence[tuple[int, int, int]], as_a_tree: bool = False
    ) -> np.ndarray:
        """One pass. `places` hold an input's number, a place in it, and the token to score there."""
        if as_a_tree:
            arguments, nodes = as_tree(inputs, self.model)
            states = [nodes[row][place] for row, place, _ in places]
        else:
            ids = self.padded(inputs, getattr(self.model.config, "pad_token_id", None) or 0)
            arguments = {"input_ids": ids, "attention_mask": self.padded([[1] * len(row) for row in inputs])}
            states = [row * ids.shape[1] + place for row, place, _ in places]
        wanted, rows = np.unique(states, return_inverse=True)
        narrowed = []

        def only_wanted(x: Tensor) -> Tensor:
            narrowed.append(True)
            return x.flatten(0, 1)[wanted.tolist()][None]

        # The vocabulary layer can cost more than the rest, so it sees only the states that are read.
        with edit_output(self.model.base_model, only_wanted), runnable(self.spec):
            logits = self.model(**arguments, **self.options).logits
        logits = (logits if narrowed else only_wanted(logits))[0].float()  # some heads bypass the base model
        own = (
            logits[rows.tolist(), [token for _, _, token in places]] - logits.logsumexp(dim=1)[rows.tolist()]
        )
        return np.asarray(own.cpu().numpy(), float)
