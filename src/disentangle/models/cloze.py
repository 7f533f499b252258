"""From sentences to the questions that a language model is asked about them."""

from collections.abc import Callable, Hashable, Sequence
from difflib import SequenceMatcher
from itertools import groupby, takewhile
from operator import eq
from typing import Any, NamedTuple

import numpy as np

from disentangle.data.contexts.occurrence import Occurrence
from disentangle.models.forward.tokens import start_token, target_positions, tokenise, unknown_token

LONGEST = 256  # tokens


class Question(NamedTuple):
    """How likely is `token`, by the model's state at `place`? That is a mask, or a decoder's token before."""

    ids: tuple[int, ...]
    place: int
    token: int
    noun: tuple[int, ...] = ()  # the places of the word that the answer should depend on


class Choice(NamedTuple):
    """Its log-odds are the sum of the `right` answers less that of the `wrong` ones."""

    right: tuple[Question, ...]
    wrong: tuple[Question, ...] = ()

    @property
    def questions(self) -> tuple[Question, ...]:
        return self.right + self.wrong

    @property
    def needs_all_logits(self) -> bool:
        """Where both sides are read from the same states, the rest of the vocabulary cancels."""
        return sorted(q[:2] for q in self.right) != sorted(q[:2] for q in self.wrong)


class Change(NamedTuple):
    """What is done to one layer's states."""

    layer: int
    apply: Callable[
        [int, Question, Any], Any
    ]  # from an item, an input's first question and its (tokens, dim)
    key: Hashable = None  # with one, the answers are remembered for as long as the model is loaded


class Comparison(NamedTuple):
    choice: Choice = Choice(())
    more_tokens: int = 0  # in the first text
    differing: int = 0  # tokens, in the text that has more of them
    left_out: str = ""  # why, if it is


def _differences(first: Sequence[Any], second: Sequence[Any]) -> list[tuple[range, range]]:
    steps = SequenceMatcher(None, first, second, autojunk=False).get_opcodes()
    return [(range(a, b), range(c, d)) for kind, a, b, c, d in steps if kind != "equal"]


def _words(encoding: Any, noun: Sequence[int]) -> list[list[int]]:
    """The places of each word's tokens. A noun is never masked, even where it is joined to the word."""
    runs = groupby(enumerate(encoding.word_ids), lambda pair: (pair[1], pair[0] in noun))
    return [[place for place, _ in run] for (word, _), run in runs if word is not None]


def _masked(encodings: Sequence[Any], nouns: Sequence[tuple[int, ...]], mask: int) -> list[list[Question]]:
    """Each token of a word that differs, masked with the rest of it (PLL-word-l2r; Kauf and Ivanova 2023)."""
    texts, words = [encoding.ids for encoding in encodings], list(map(_words, encodings, nouns))
    differences = _differences(
        *([tuple(ids[n] for n in word) for word in its] for ids, its in zip(texts, words, strict=True))
    )
    return [
        [
            Question(
                (*ids[:place], *[mask] * (word[-1] + 1 - place), *ids[word[-1] + 1 :]),
                place,
                ids[place],
                nouns[side],
            )
            for word in (words[side][n] for ranges in differences for n in ranges[side])
            for place in word
        ]
        for side, ids in enumerate(texts)
    ]


def _continued(texts: Sequence[list[int]], nouns: Sequence[tuple[int, ...]]) -> list[list[Question]]:
    """For a decoder. The shared start is equally likely in both, and nothing is read from the last token."""
    start = sum(takewhile(bool, map(eq, *texts)))
    return [
        [Question(tuple(ids[:-1]), n - 1, ids[n], noun) for n in range(start, len(ids))]
        for ids, noun in zip(texts, nouns, strict=True)
    ]


def compare(
    texts: Sequence[Occurrence], tokenizer: Any, is_decoder: bool, limit: int = LONGEST
) -> Comparison:
    """The first text against the second. Each one's span is its noun, and may be empty."""
    if texts[0].sentence == texts[1].sentence:
        return Comparison(left_out="its forms are identical")
    encodings = tokenizer([text.sentence for text in texts], add_special_tokens=not is_decoder).encodings
    lead = start_token(tokenizer) if is_decoder else ()
    first, second = ids = [[*lead, *encoding.ids] for encoding in encodings]
    if first == second:
        return Comparison(left_out="the model reads its forms alike")
    if max(map(len, ids)) > limit:
        return Comparison(left_out="it is too long")
    nouns = [
        tuple(len(lead) + place for place in target_positions(encoding, *text[1:]))
        for encoding, text in zip(encodings, texts, strict=True)
    ]
    right, wrong = (
        _continued(ids, nouns) if is_decoder else _masked(encodings, nouns, tokenizer.mask_token_id)
    )
    if unknown_token(tokenizer) in {question.token for question in (*right, *wrong)}:
        return Comparison(left_out="the model has no token for a word that differs")
    choice = Choice(tuple(q for q in right if q not in wrong), tuple(q for q in wrong if q not in right))
    differing = sum(max(map(len, ranges)) for ranges in _differences(first, second))
    return Comparison(choice, len(first) - len(second), differing)


def by_one_token(texts: Sequence[Occurrence], tokenizer: Any, is_decoder: bool) -> Choice | None:
    """The same where one token tells the texts apart, with the rest of its word in sight.

    A masked model needs that to be their only difference. A decoder is asked for the first.
    """
    if len(inputs := tokenise(tokenizer, texts, 512)) != 2:
        return None
    (right, wrong), noun = (item.ids for item in inputs), inputs[0].targets[0]
    gaps = [place for place, (a, b) in enumerate(zip(right, wrong, strict=False)) if a != b]
    if is_decoder and gaps and gaps[0] > noun[-1]:
        lead = () if noun[0] else start_token(tokenizer)
        ids, place, noun = (*lead, *right[: gaps[0]]), len(lead) + gaps[0] - 1, [n + len(lead) for n in noun]
    elif not is_decoder and len(gaps) == 1 and len(right) == len(wrong):
        ids, place = (*right[: gaps[0]], tokenizer.mask_token_id, *right[gaps[0] + 1 :]), gaps[0]
    else:
        return None
    return Choice(*((Question(ids, place, side[gaps[0]], tuple(noun)),) for side in (right, wrong)))


def hidden_words(
    tokenizer: Any, sentences: Sequence[str], count: int, seed: int, is_decoder: bool
) -> list[Choice]:
    """A sample of the sentences, each with one token to predict."""
    generator, choices = np.random.default_rng(seed), []
    for number in generator.permutation(len(sentences))[:count].tolist():
        ids = tokenizer(sentences[number], truncation=True, max_length=128)["input_ids"]
        gap = int(generator.integers(1, max(len(ids) - 1, 2)))
        shown = ids[:gap] if is_decoder else [*ids[:gap], tokenizer.mask_token_id, *ids[gap + 1 :]]
        choices.append(Choice((Question(tuple(shown), gap - is_decoder, ids[gap]),)))
    return choices


class Passes(NamedTuple):
    """Work for a dry run to count."""

    tokens: float
    layers: float  # that each token goes through
    shared_as: Hashable = None  # the runs of a sweep do what has one name once


def tokens_in(choices: Sequence[Choice]) -> int:
    return sum(map(len, {question.ids for choice in choices for question in choice.questions}))
