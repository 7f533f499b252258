"""From character spans to the positions of subword tokens."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np

from disentangle.common.errors import DisentangleError
from disentangle.data.contexts.occurrence import Occurrence
from disentangle.display.console import count, listing
from disentangle.models.loading.architecture import position_limit
from disentangle.models.loading.spec import ModelSpec

log = logging.getLogger(__name__)

_SPACE_MARKS = "▁Ġ "
_DEFAULT_LIMIT = 512


@dataclass
class Tokenised:
    """One input for the model, and the positions that make up each occurrence read from it."""

    ids: tuple[Any, ...]  # tokens, or once they are tied, tuples of them
    targets: dict[int, list[int]] = field(default_factory=dict)  # occurrence number -> positions


def token_limit(tokenizer: Any, model: Any) -> int:
    limits = tokenizer.model_max_length, position_limit(model)
    return int(min((limit for limit in limits if 0 < limit < 10**6), default=_DEFAULT_LIMIT))


def unknown_token(tokenizer: Any) -> int | None:
    """None for a byte-level tokenizer, which knows every letter and names its end mark as unknown."""
    return None if tokenizer.unk_token_id == tokenizer.eos_token_id else tokenizer.unk_token_id


def target_positions(encoding: Any, first: int, last: int) -> list[int]:
    """Of the tokens within a span of characters. A lone space mark borrows the next letter's offsets."""
    found = [place for place, (start, end) in enumerate(encoding.offsets) if start < last and end > first]
    tokens, special = encoding.tokens, encoding.special_tokens_mask
    return [place for place in found if not special[place] and tokens[place].strip(_SPACE_MARKS)]


def tokenise(tokenizer: Any, occurrences: Sequence[Occurrence], limit: int) -> list[Tokenised]:
    """One input per distinct sentence or window. An occurrence with no known token is in none."""
    by_sentence = defaultdict(list)
    for number, occurrence in enumerate(occurrences):
        by_sentence[occurrence.sentence].append(number)
    if not by_sentence:
        return []
    encodings = tokenizer(list(by_sentence), truncation=False, verbose=False).encodings
    inputs: dict[tuple[int, ...], Tokenised] = {}
    unknown = unknown_token(tokenizer)
    for encoding, numbers in zip(encodings, by_sentence.values(), strict=True):
        ids, special = encoding.ids, encoding.special_tokens_mask
        for number in numbers:
            positions = target_positions(encoding, *occurrences[number][1:])
            if all(ids[position] == unknown for position in positions):
                continue
            window, positions = _window(ids, special, positions, limit)
            inputs.setdefault(window, Tokenised(window)).targets[number] = positions
    return list(inputs.values())


def _window(
    ids: list[int], special: list[int], positions: list[int], limit: int
) -> tuple[tuple[int, ...], list[int]]:
    """At most `limit` tokens centred on the target, between the sentence's own special tokens."""
    if len(ids) <= limit:
        return tuple(ids), positions
    head, tail = special.index(0), len(ids) - special[::-1].index(0)
    room = limit - head - (len(ids) - tail)
    start = min(max((positions[0] + positions[-1] + 1 - room) // 2, head), tail - room)
    kept = [position - start + head for position in positions if start <= position < start + room]
    return (*ids[:head], *ids[start : start + room], *ids[tail:]), kept


def for_decoder(inputs: list[Tokenised], tokenizer: Any, limit: int) -> list[Tokenised]:
    """Cut after the last target, which nothing later can change, and with no target in first place.

    A decoder's first state is an attention sink, which is nearly the same for every word.
    """
    cut: dict[tuple[int, ...], Tokenised] = {}
    for item in inputs:
        opening = {number: places for number, places in item.targets.items() if places[0] == 0}
        later = {number: places for number, places in item.targets.items() if places[0] > 0}
        for lead, targets in ((start_token(tokenizer) if opening else (), opening), ((), later)):
            if targets:
                ids = (*lead, *item.ids[: max(places[-1] for places in targets.values()) + 1])[:limit]
                cut.setdefault(ids, Tokenised(ids)).targets.update(
                    (number, [place + len(lead) for place in places if place + len(lead) < limit])
                    for number, places in targets.items()
                )
    return list(cut.values())


@lru_cache(2)
def start_token(tokenizer: Any) -> tuple[int]:
    """What the tokenizer itself puts before a text, which for XGLM is its end mark, or else a mark of its."""
    marked, bare = (tokenizer("a", add_special_tokens=marks)["input_ids"] for marks in (True, False))
    for token in (*marked[: marked.index(bare[0])], tokenizer.bos_token_id, tokenizer.eos_token_id):
        if token is not None:
            return (token,)
    raise DisentangleError(
        "This decoder has no start token, so a target cannot open its sentence. Reword it."
    )


def require_embedded(highest: int, spec: ModelSpec, tokenizer: Any, embedded: int) -> None:
    if highest >= embedded:
        token = tokenizer.convert_ids_to_tokens(highest)
        role = "its start token " if highest in (tokenizer.bos_token_id, tokenizer.eos_token_id) else ""
        raise DisentangleError(
            f"{spec.name} has no embedding for {role}{token}, which its tokenizer numbers {highest} of "
            f"{embedded}. Correct the token in a copy's tokenizer_config.json, or use another model."
        )


def token_count(tokenizer: Any, texts: list[str]) -> int:
    chunks = (texts[start : start + 5000] for start in range(0, len(texts), 5000))
    return sum(len(ids) for chunk in chunks for ids in tokenizer(chunk, verbose=False)["input_ids"])


def subword_counts(tokenizer: Any, occurrences: Sequence[Occurrence]) -> np.ndarray:
    """(n,) with 0 for a word that cannot be read."""
    counts = np.zeros(len(occurrences), np.int16)
    for item in tokenise(tokenizer, occurrences, 10**9):
        counts[list(item.targets)] = list(map(len, item.targets.values()))
    return counts


def partly_unknown(tokenizer: Any, occurrences: Sequence[Occurrence]) -> list[str]:
    """The words that hold an unknown token beside known ones."""
    unknown = unknown_token(tokenizer)
    return sorted({
        occurrences[number].word
        for item in tokenise(tokenizer, occurrences, 10**9)
        for number, positions in item.targets.items()
        if any(item.ids[position] == unknown for position in positions)
    })  # fmt: skip


def partly_unknown_note(words: Sequence[str], model: str) -> str:
    return (
        f"The tokenizer of {model} lacks some letters of {count(len(words), 'word')}, so different words may "
        f"get one vector: {listing(words)}. Use a model that covers the language, or drop them."
    )


@lru_cache(2)
def warn_of_faults(tokenizer: Any, name: str) -> None:
    if tokenizer.tokenize("campaña papá") == tokenizer.tokenize("campana papa"):
        log.warning(f"The tokenizer of {name} strips accents: campaña and campana get the same vector.")
    common = ["la", "de", "une", "que", "con", "pour", "und", "the"]
    if all(len(token.strip(_SPACE_MARKS + "#")) <= 1 for token in tokenizer.tokenize(" ".join(common))):
        log.warning(
            f"The tokenizer of {name} splits common words into single characters. "
            "Unless it is a character model, it has loaded wrongly: try another transformers version."
        )


def require_readable(occurrences: Sequence[Occurrence], subwords: np.ndarray, model: str) -> None:
    unreadable = [occurrences[row] for row in np.flatnonzero(subwords == 0).tolist()]
    if unreadable:
        words = list(dict.fromkeys(repr(occurrence.word) for occurrence in unreadable))
        raise DisentangleError(
            f"The tokenizer of {model} has no known token for {listing(words)} "
            f"(as in {unreadable[0].sentence[:200]!r}). Remove or respell such words."
        )


def cut_note(texts: int, model: str) -> str:
    return (
        f"{model} reads only the start of a long text, so its limit cuts {count(texts, 'text')} short. Texts "
        "that differ only further on look alike to it."
    )
