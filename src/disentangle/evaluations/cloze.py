"""A model's choice between two tokens at one place of a sentence, with and without an edit."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from disentangle.data.contexts.templates import Template
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.nouns import Noun
from disentangle.edits.base import Edit
from disentangle.models.forward.hooks import edit_layer
from disentangle.models.forward.tokens import start_token, tokenise
from disentangle.models.likelihood import LanguageModel

BATCH = 64


class Cloze(NamedTuple):
    ids: list[int]
    noun_tokens: list[int]
    gap: int  # where the prediction is read: at the mask, or at a decoder's last token
    right: int  # the token that agrees
    wrong: int
    item: int  # the noun or sentence that it belongs to
    cued: bool = False  # whether an article shows the gender too


def make_cloze(
    tokenizer: Any, language: Language, template: Template, noun: Noun, number: int, is_decoder: bool
) -> Cloze | None:
    """The two forms of the template's last choice, if one token tells them apart.

    A masked model needs that to be their only difference. A decoder is asked for the first.
    """
    first, second = language.genders[:2]
    opposite = second if noun.gender == first else first
    pair = [template.fill_noun(noun, language, last) for last in (noun.gender, opposite)]
    if len(inputs := tokenise(tokenizer, pair, 512)) != 2:
        return None
    (right, wrong), places = (list(item.ids) for item in inputs), inputs[0].targets[0]
    gaps = [position for position, (a, b) in enumerate(zip(right, wrong, strict=False)) if a != b]
    if not gaps:
        return None
    gap, cued = gaps[0], template.choices > 1
    if is_decoder and gap > places[-1]:
        lead = () if places[0] else start_token(tokenizer)
        ids, places = [*lead, *right[:gap]], [place + len(lead) for place in places]
        return Cloze(ids, places, len(ids) - 1, right[gap], wrong[gap], number, cued)
    if not is_decoder and len(gaps) == 1 and len(right) == len(wrong):
        ids = [*right[:gap], tokenizer.mask_token_id, *right[gap + 1 :]]
        return Cloze(ids, places, gap, right[gap], wrong[gap], number, cued)
    return None


def hidden_words(
    tokenizer: Any, sentences: Sequence[str], count: int, seed: int, is_decoder: bool
) -> list[Cloze]:
    """A sample of the sentences, each with one token to predict."""
    generator, clozes = np.random.default_rng(seed), []
    for number in generator.permutation(len(sentences))[:count].tolist():
        ids = tokenizer(sentences[number], truncation=True, max_length=128)["input_ids"]
        gap = int(generator.integers(1, max(len(ids) - 1, 2)))
        shown = ids[:gap] if is_decoder else [*ids[:gap], tokenizer.mask_token_id, *ids[gap + 1 :]]
        clozes.append(Cloze(shown, [], gap - is_decoder, ids[gap], ids[gap], number))
    return clozes


def log_probabilities(model: LanguageModel, clozes: Sequence[Cloze]) -> np.ndarray:
    """(2, clozes) of the right token and of the wrong one, in one padded batch."""
    places = [(row, c.gap, token) for row, c in enumerate(clozes) for token in (c.right, c.wrong)]
    return model.read([cloze.ids for cloze in clozes], places).reshape(-1, 2).T


def edit_the_noun(
    model: LanguageModel, clozes: Sequence[Cloze], edit: Edit, condition: str, mean: np.ndarray, seed: int
) -> Any:
    """A hook that removes or flips the noun's gender, or moves its states as far in a random direction."""
    at_noun = model.padded([[i in c.noun_tokens for i in range(len(c.ids))] for c in clozes])[..., None]
    random = np.random.default_rng([seed, clozes[0].item]).standard_normal((len(clozes), 1, len(mean)))

    def edited(x: Tensor) -> Tensor:
        # A flip mirrors the state about the mean noun, which lies between the genders.
        change = edit.shift(x) if condition.endswith("remove") else 2 * edit.shift(x, x.new_tensor(mean))
        if condition.startswith("random"):
            change = change.norm(dim=-1, keepdim=True) * torch.nn.functional.normalize(
                x.new_tensor(random), dim=-1
            )
        return x + change * at_noun

    return edit_layer(model.model, edit.layer, edited)
