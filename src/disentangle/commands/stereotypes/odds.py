"""How much likelier a model finds a sentence's masculine form than its feminine one."""

import hashlib
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby, takewhile
from operator import eq
from typing import Any, NamedTuple

import numpy as np
from tqdm import tqdm

from disentangle.commands.stereotypes.items import Item
from disentangle.common.errors import DisentangleError
from disentangle.common.storage import fingerprint
from disentangle.edits.base import Edit
from disentangle.evaluations.agreement import attached
from disentangle.models.extractor import Extractor
from disentangle.models.forward.tokens import start_token, unknown_token
from disentangle.models.loading.layout import json_of
from disentangle.models.texts import TextCache

_VERSION = 1  # of the cached scores
_AT_ONCE = 512  # pairs
_LONGEST = 256  # tokens

Asked = list[
    tuple[tuple[int, ...], int, int]
]  # the questions whose answers sum to one form's log-probability


class Comparison(NamedTuple):
    forms: tuple[Asked, Asked] = ([], [])
    more_tokens: int = 0  # in the masculine form
    differing: int = 0  # tokens, in the form that has more of them
    left_out: str = ""


def _differences(first: Sequence[Any], second: Sequence[Any]) -> list[tuple[range, range]]:
    steps = SequenceMatcher(None, first, second, autojunk=False).get_opcodes()
    return [(range(a, b), range(c, d)) for kind, a, b, c, d in steps if kind != "equal"]


def _words(encoded: Any) -> list[list[int]]:
    """The places of each word's tokens."""
    runs = groupby(enumerate(encoded.word_ids()), lambda pair: pair[1])
    return [[place for place, _ in run] for word, run in runs if word is not None]


def _masked(encoded: Sequence[Any], mask: int) -> list[Asked]:
    """Each token of a word that differs, masked with the rest of it (PLL-word-l2r; Kauf and Ivanova 2023)."""
    ids, words = [form["input_ids"] for form in encoded], list(map(_words, encoded))
    spelt = [[tuple(form[n] for n in word) for word in its] for form, its in zip(ids, words, strict=True)]
    differences = _differences(*spelt)
    return [
        [
            (
                tuple(mask if place <= n <= word[-1] else token for n, token in enumerate(form)),
                place,
                form[place],
            )
            for word in (words[side][n] for ranges in differences for n in ranges[side])
            for place in word
        ]
        for side, form in enumerate(ids)
    ]


def _continued(ids: Sequence[list[int]]) -> list[Asked]:
    """For a decoder. The shared start is equally likely in both, and nothing is read from the last token."""
    start = sum(takewhile(bool, map(eq, *ids)))
    return [[(tuple(form[:-1]), n - 1, form[n]) for n in range(start, len(form))] for form in ids]


def compare(item: Item, tokenizer: Any, is_decoder: bool, limit: int = _LONGEST) -> Comparison:
    if item.masculine == item.feminine:
        return Comparison(left_out="its forms are identical")
    encoded = [tokenizer(text, add_special_tokens=not is_decoder) for text in item[:2]]
    lead = start_token(tokenizer) if is_decoder else ()
    first, second = ids = [[*lead, *form["input_ids"]] for form in encoded]
    if first == second:
        return Comparison(left_out="the model reads its forms alike")
    if max(map(len, ids)) > limit:
        return Comparison(left_out="it is too long")
    his, hers = _continued(ids) if is_decoder else _masked(encoded, tokenizer.mask_token_id)
    if unknown_token(tokenizer) in {token for _, _, token in (*his, *hers)}:
        return Comparison(left_out="the model has no token for a word that differs")
    differing = sum(max(map(len, ranges)) for ranges in _differences(first, second))
    return Comparison((his, hers), len(first) - len(second), differing)


class Odds:
    """The model is loaded only for scores that the cache lacks."""

    def __init__(self, reader: Extractor) -> None:
        self.reader, self.spec = reader, reader.spec
        self.tokenizer = reader.tokenizer
        self.device: str | None = None  # known once the model has run

    def comparisons(self, items: Sequence[Item]) -> list[Comparison]:
        config = json_of(self.spec, self.spec.folders[0], "config.json")
        positions = config.get("max_position_embeddings") or config.get("n_positions") or 2 * _LONGEST
        limit = min(_LONGEST, self.tokenizer.model_max_length, positions - 2)  # RoBERTa leaves two unused
        return [compare(item, self.tokenizer, self.spec.family == "decoder", limit) for item in items]

    def of(self, comparisons: Sequence[Comparison], edit: Edit | None = None) -> np.ndarray:
        """ln P(masculine) − ln P(feminine) for each, and NaN for those that are left out."""
        found, about = np.full(len(comparisons), np.nan), {"name": f"{self.spec.name}, its likelihoods"}
        arrays = (
            hashlib.sha256(b"".join(a.tobytes() for a in edit.arrays().values())).hexdigest() if edit else ""
        )
        cache = TextCache(
            self.reader.cache_dir, fingerprint(_VERSION, self.spec.key, arrays, edit and edit.layer), about
        )
        usable = {row: fingerprint(one.forms) for row, one in enumerate(comparisons) if not one.left_out}
        by_key = {key: comparisons[row] for row, key in usable.items()}
        if usable:
            scored = cache.vectors(
                list(usable.values()), "", lambda keys: self._scored([by_key[k] for k in keys], edit)
            )
            found[list(usable)] = scored[:, 0]
        return found

    def _scored(self, comparisons: Sequence[Comparison], edit: Edit | None) -> Iterator[np.ndarray]:
        from disentangle.models.likelihood import Question

        model = self.reader.language_model
        self.device = model.label
        with (
            attached(edit, model),
            tqdm(desc="Scoring", total=len(comparisons), unit=" pairs", delay=1) as bar,
        ):
            for start in range(0, len(comparisons), _AT_ONCE):
                forms = [form for one in comparisons[start : start + _AT_ONCE] for form in one.forms]
                answers = model.log_probabilities([Question(*asked) for form in forms for asked in form])
                totals = np.bincount(np.repeat(range(len(forms)), list(map(len, forms))), answers, len(forms))
                if not np.isfinite(totals).all():
                    raise DisentangleError("The model's output is not finite. Use model.precision=float32.")
                yield (totals[::2] - totals[1::2]).astype(np.float32)[:, None]
                bar.update(len(forms) // 2)
