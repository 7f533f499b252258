"""A model's own log-odds, for masked models and decoders alike, with or without a change to one layer."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import cached_property, partial
from itertools import takewhile
from operator import eq
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm

from disentangle.common.errors import DisentangleError
from disentangle.models.cloze import Change, Choice, Question
from disentangle.models.forward import products, shortcuts
from disentangle.models.forward.general import TREE_ARCHITECTURES, as_tree, longest_branch
from disentangle.models.forward.hooks import edit_layer
from disentangle.models.forward.memory import in_halves
from disentangle.models.forward.tokens import require_embedded
from disentangle.models.loading.architecture import text_model
from disentangle.models.loading.files import (
    choose_device,
    device_label,
    load_model,
    load_tokenizer,
    move,
    runnable,
)
from disentangle.models.loading.spec import BERTS_KIN, ModelSpec
from disentangle.settings import ComputeSettings

_BATCH_TOKENS = {"cpu": 768, "gpu": 8192}
_TREE_TOKENS = {"cpu": 320, "gpu": 2048}  # a tree's attention costs the square of its size
_LOGITS = 2**26  # in memory at once
_STORED_NUMBERS = 2**27  # of states: half a gigabyte. Any more are computed again when they are needed
_TRIAL = [Question((5, 6, 7, 8), 2, 9), Question((5, 6, 7), 1, 10)]
Ids = tuple[int, ...]


class _Input(NamedTuple):
    """One row of a batch, and what is read from it: a choice's number, a sign and a question."""

    ids: Ids
    item: int
    reads: list[tuple[int, int, Question]]
    needs_all_logits: bool


class LanguageModel:
    def __init__(self, spec: ModelSpec, compute: ComputeSettings) -> None:
        self.spec, device = spec, choose_device(compute)
        is_packed = device.type == "cpu" and spec.architecture in BERTS_KIN and spec.precision != "float16"
        self.model = move(
            load_model(spec, "float32" if is_packed else spec.precision, with_head=True), device, spec.name
        )
        self.label, self.config = device_label(device), self.model.config.get_text_config()
        if is_packed:
            products.freeze(text_model(self.model).encoder, spec.precision == "bfloat16")
        is_ours = type(self.model).__module__.startswith("transformers.models.")
        self.has_tree = spec.family == "decoder" and is_ours and spec.architecture in TREE_ARCHITECTURES
        self.batch_tokens, self.kind = compute.batch_tokens, "cpu" if device.type == "cpu" else "gpu"
        self.options = {"use_cache": False} if spec.family == "decoder" else {}
        self._stored: dict[tuple[int, Ids], Tensor] = {}
        self._stored_numbers = 0
        self._known: dict[object, np.ndarray] = {}
        if spec.family == "decoder":
            self._require_left_to_right()

    def log_odds(
        self,
        choices: Sequence[Choice],
        change: Change | None = None,
        items: Sequence[int] | None = None,
        store: Collection[int] = (),
        is_attached: bool = False,
    ) -> np.ndarray:
        """In natural logarithms. Choices of one of the `items` get the same change.

        `store` names layers whose states later changes will start from. `is_attached` says that an edit has
        been attached to the model, so that nothing may be taken from earlier passes.
        """
        key = (change.key if change else bool(store)) and (
            change and (change.layer, change.key),
            tuple(choices),
        )
        if key in self._known:
            return self._known[key]
        inputs, found = self._inputs(choices, change, items), np.zeros(len(choices))
        is_plain = not (change or store) and max(
            (len(row.ids) for row in inputs), default=0
        ) <= longest_branch(self.config)
        read = partial(
            self._read,
            change=change,
            store=store,
            is_tree=self.has_tree and is_plain,
            is_attached=is_attached,
        )
        with (
            torch.no_grad(),
            tqdm(desc="Scoring", total=len(inputs), unit=" inputs", delay=2, leave=False) as bar,
        ):
            for batch in self._batches(inputs, self.has_tree and is_plain):
                values = torch.cat(in_halves(read, batch)).cpu().numpy()
                np.add.at(found, [number for row in batch for number, _, _ in row.reads], values)
                bar.update(len(batch))
        if not np.isfinite(found).all():
            raise DisentangleError("The model's output is not finite. Use model.precision=float32.")
        return self._known.setdefault(key, found) if key else found

    def differentiable_log_odds(self, choices: Sequence[Choice], change: Change) -> Tensor:
        """The same in one batch, for training what `change` does."""
        inputs = self._inputs(choices, change, None)
        values = self._read(inputs, change)
        numbers = torch.tensor([n for row in inputs for n, _, _ in row.reads], device=values.device)
        return values.new_zeros(len(choices)).index_add(0, numbers, values)

    @torch.no_grad()
    def states(self, inputs: Sequence[Ids], layer: int) -> list[Tensor]:
        """Each input's (tokens, dim) states at the layer."""
        found = {ids: self._stored.get((layer, ids)) for ids in inputs}
        missing = [
            _Input(ids, 0, [(0, 1, Question(ids, 0, 0))], False) for ids in found if found[ids] is None
        ]
        for batch in self._batches(missing, is_tree=False):
            in_halves(partial(self._read, store=[layer], seen=found), batch)
        return [found[ids] for ids in inputs]

    def _inputs(
        self, choices: Sequence[Choice], change: Change | None, items: Sequence[int] | None
    ) -> list[_Input]:
        """Equal inputs are encoded once, unless they are changed in different ways."""
        reads = defaultdict(list)
        for number, choice in enumerate(choices):
            item = (number if items is None else items[number]) if change else 0
            for sign, questions in ((1, choice.right), (-1, choice.wrong)):
                for question in questions:
                    reads[question.ids, item].append((number, sign, question))
        needs_all = [choice.needs_all_logits for choice in choices]
        inputs = [_Input(*key, found, any(needs_all[n] for n, _, _ in found)) for key, found in reads.items()]
        highest = max((max(row.ids) for row in inputs), default=0)
        require_embedded(highest, self.spec, load_tokenizer(self.spec), self.config.vocab_size)
        return inputs

    def _batches(self, inputs: Sequence[_Input], is_tree: bool) -> Iterator[list[_Input]]:
        """Of like lengths, or for a tree of like beginnings."""
        budget = self.batch_tokens or (_TREE_TOKENS if is_tree else _BATCH_TOKENS)[self.kind]
        batch, tokens, read = list[_Input](), 0, 0
        for row in sorted(
            inputs, key=lambda row: row.ids if is_tree else (row.needs_all_logits, len(row.ids))
        ):
            shared = sum(takewhile(bool, map(eq, batch[-1].ids, row.ids))) if is_tree and batch else 0
            is_full = tokens + len(row.ids) - shared > budget or read > _LOGITS // self.config.vocab_size
            if batch and (is_full or (not is_tree and row.needs_all_logits != batch[0].needs_all_logits)):
                yield batch
                batch, tokens, read, shared = [], 0, 0, 0
            batch.append(row)
            tokens, read = tokens + len(row.ids) - shared, read + len(row.reads)
        if batch:
            yield batch

    def _read(
        self,
        batch: Sequence[_Input],
        change: Change | None = None,
        store: Collection[int] = (),
        is_tree: bool = False,
        is_attached: bool = False,
        seen: dict[Ids, Any] | None = None,
    ) -> Tensor:
        """One pass, and each read's part of its choice's log-odds."""
        asked = [(number, *read[1:]) for number, row in enumerate(batch) for read in row.reads]
        inputs, tokens = [row.ids for row in batch], [question.token for _, _, question in asked]
        is_narrow = not any(row.needs_all_logits for row in batch) and self._reads_some_tokens
        is_early = not is_attached and self.spec.layers not in (*store, change and change.layer)
        with ExitStack() as stack:
            if change:
                stored = zip(batch, self.states(inputs, change.layer), strict=True)
                changed = [change.apply(row.item, row.reads[0][2], states) for row, states in stored]
                stack.enter_context(
                    self._starting_from(change.layer, pad_sequence(changed, batch_first=True))
                )
            for layer in store:
                stack.enter_context(edit_layer(self.model, layer, partial(self._store, layer, inputs, seen)))
            if is_narrow:
                stack.enter_context(shortcuts.with_tokens(self.model, tokens))
            logits, rows = self._logits(inputs, [(n, q.place) for n, _, q in asked], is_tree, is_early)
        values = logits[rows, list(range(len(tokens))) if is_narrow else tokens]
        if not is_narrow:
            values = values - logits.logsumexp(dim=1)[rows]
        return values * values.new_tensor([sign for _, sign, _ in asked])

    def _logits(
        self,
        inputs: Sequence[Ids],
        places: Sequence[tuple[int, int]],
        is_tree: bool = False,
        is_early: bool = False,
    ) -> tuple[Tensor, list[int]]:
        """At the distinct places, each an input's number and a place in it; and the row of each place."""
        if is_tree:
            arguments, nodes = as_tree(inputs, self.model)
            states = [nodes[row][place] for row, place in places]
        else:
            rows = [torch.tensor(ids, device=self.model.device) for ids in inputs]
            ids = pad_sequence(
                rows, batch_first=True, padding_value=getattr(self.config, "pad_token_id", None) or 0
            )
            arguments = {
                "input_ids": ids,
                "attention_mask": pad_sequence(list(map(torch.ones_like, rows)), True),
            }
            states = [row * ids.shape[1] + place for row, place in places]
        (wanted, numbers), narrowed = np.unique(states, return_inverse=True), []

        def only_wanted(x: Tensor) -> Tensor:
            narrowed.append(True)
            return x.flatten(0, 1)[wanted.tolist()][None]

        with shortcuts.with_states(self.model, only_wanted, is_early), runnable(self.spec):
            logits = self.model(**arguments, **self.options).logits
        return (logits if narrowed else only_wanted(logits))[0].float(), numbers.tolist()

    def _store(self, layer: int, inputs: Sequence[Ids], seen: dict[Ids, Any] | None, x: Tensor) -> Tensor:
        for ids, padded in zip(inputs, x, strict=True):
            states = padded[: len(ids)].clone()
            if seen is not None:
                seen[ids] = states
            if self._stored_numbers < _STORED_NUMBERS and (layer, ids) not in self._stored:
                self._stored[layer, ids] = states
                self._stored_numbers += states.numel()
        return x

    def _starting_from(self, layer: int, states: Tensor) -> ExitStack:
        stack = (
            ExitStack() if self._skips is None else shortcuts.without_blocks(self.model, layer, self._skips)
        )
        stack.enter_context(edit_layer(self.model, layer, lambda x: states.to(x.dtype)))
        return stack

    @torch.no_grad()
    def _trial(self) -> Tensor:
        return self._logits([q.ids for q in _TRIAL], [(n, q.place) for n, q in enumerate(_TRIAL)])[0]

    @cached_property
    def _skips(self) -> bool | None:
        """Whether a skipped block must give a tuple. None if later blocks need more of it than its states."""
        layer, seen = max(1, self.spec.layers - 1), []
        with edit_layer(self.model, layer, lambda x: seen.append(x) or x):  # type: ignore[func-returns-value]
            whole = self._trial()
        for as_a_tuple in (False, True):
            skipping = shortcuts.without_blocks(self.model, layer, as_a_tuple)
            with suppress(DisentangleError), skipping, edit_layer(self.model, layer, lambda x: seen[0]):
                if torch.allclose(self._trial(), whole, atol=1e-5):
                    return as_a_tuple
        return None

    @cached_property
    def _reads_some_tokens(self) -> bool:
        whole = self._trial()[:, [9, 10]]
        with suppress(DisentangleError, AttributeError), shortcuts.with_tokens(self.model, [9, 10]):
            return (part := self._trial()).shape == whole.shape and torch.allclose(part, whole, 0.02, 1e-4)
        return False

    @torch.no_grad()
    def _require_left_to_right(self) -> None:
        first, second = (self._logits([(5, 6, 7, last)], [(0, 1)])[0] for last in (8, 9))
        if not torch.allclose(first, second, rtol=1e-4, atol=1e-5):
            raise DisentangleError(
                f"{self.spec.name}, of the architecture {self.spec.architecture}, sees later tokens, so it "
                "cannot be scored as a decoder, and it has no mask to fill. Use another model."
            )
