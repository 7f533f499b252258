"""Agreeing words, made the same for every gender before a model reads them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

import numpy as np

Tokens = tuple[int, ...]
Slots = tuple[Tokens, ...]  # for each position, the tokens whose embeddings are averaged
_NONE = -1


@dataclass(frozen=True, eq=False)
class Ties:
    spellings: np.ndarray  # (words, longest) tokens of each agreeing word, padded
    slots: np.ndarray  # (words, longest, genders) what stands in its place, padded
    continuing: np.ndarray  # packed bits: the tokens that can go on with a word, and that end in a letter

    @classmethod
    def of(cls, rules: Mapping[Tokens, Slots], continuing: Sequence[Sequence[bool]], genders: int) -> "Ties":
        longest = max((max(len(spelling), len(slots)) for spelling, slots in rules.items()), default=1)
        spellings = np.full((len(rules), longest), _NONE, np.int32)
        table = np.full((len(rules), longest, genders), _NONE, np.int32)
        for row, (spelling, slots) in enumerate(rules.items()):
            spellings[row, : len(spelling)], table[row, : len(slots)] = spelling, slots
        return cls(spellings, table, np.packbits(continuing, axis=1))

    @classmethod
    def none(cls, genders: int) -> "Ties":
        return cls.of({}, [[False], [False]], genders)

    @cached_property
    def _rules(self) -> dict[Tokens, Slots]:
        return {
            tuple(t for t in spelling if t != _NONE): tuple(tuple(s) for s in slots if s[0] != _NONE)
            for spelling, slots in zip(self.spellings.tolist(), self.slots.tolist(), strict=True)
        }

    @cached_property
    def _kinds(self) -> list[frozenset[int]]:
        return [frozenset(np.flatnonzero(np.unpackbits(bits)).tolist()) for bits in self.continuing]

    def _is_within_word(self, ids: Sequence[int], place: int) -> bool:
        return 0 < place < len(ids) and ids[place] in self._kinds[0] and ids[place - 1] in self._kinds[1]

    def apply(
        self, ids: Sequence[int], target: Collection[int] = (), limit: int | None = None
    ) -> tuple[Slots, list[int]]:
        """The input with its agreeing words tied, the target aside, and where each token now is.

        An input that would grow beyond `limit` keeps its length.
        """
        tied, places = self._tied(ids, target, same_length=False)
        return self._tied(ids, target, same_length=True) if limit and len(tied) > limit else (tied, places)

    def _tied(
        self, ids: Sequence[int], target: Collection[int], same_length: bool
    ) -> tuple[Slots, list[int]]:
        tied: list[Tokens] = []
        places, start = [], 0
        while start < len(ids):
            for end in range(min(start + self.spellings.shape[1], len(ids)), start, -1):
                slots = self._rules.get(tuple(ids[start:end]))
                if (
                    slots
                    and not (self._is_within_word(ids, start) or self._is_within_word(ids, end))
                    and not any(start <= position < end for position in target)
                    and (not same_length or len(slots) == end - start)
                ):
                    break
            else:
                slots, end = ((ids[start],) * self.slots.shape[2],), start + 1
            places += [len(tied) + min(n, len(slots) - 1) for n in range(end - start)]
            tied += slots
            start = end
        return tuple(tied), places


class InnerEdit(Protocol):
    """What a forward pass needs to know of an edit inside the model."""

    @property
    def ties(self) -> Ties: ...

    @property
    def fingerprint(self) -> str: ...

    def edit_layer(self, layer: int, x: Any) -> Any: ...
