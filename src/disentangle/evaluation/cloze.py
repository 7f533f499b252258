"""A model's choice between the two forms of an agreeing word, with its states edited at the noun."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from disentangle.contexts.templates import Template
from disentangle.contexts.texts import Texts
from disentangle.embedding.attaching import attach_scrub
from disentangle.embedding.hooks import edit_layer, edit_output
from disentangle.embedding.tokens import start_token, tokenise
from disentangle.estimators.crossfit import Fold
from disentangle.estimators.scrub import ScrubEraser
from disentangle.lexicon.nouns import Noun


class Cloze(NamedTuple):
    ids: list[int]
    noun_tokens: list[int]
    gap: int  # where the prediction is read: at the mask, or at a decoder's last token
    right: int  # the token that agrees
    wrong: int
    noun: int
    cued: bool  # whether an article shows the gender too


def make_cloze(
    tokenizer: Any, texts: Texts, template: Template, noun: Noun, number: int, is_decoder: bool
) -> Cloze | None:
    """The two forms of the template's last choice, if one token tells them apart.

    A masked model needs that to be their only difference. A decoder is asked for the first.
    """
    first, second = texts.language.genders[:2]
    opposite = second if noun.gender == first else first
    pair = [template.fill_noun(noun, texts.language, last) for last in (noun.gender, opposite)]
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


def margins_under_edits(
    model: Any,
    padding: int,
    layer: int,
    clozes: Sequence[Cloze],
    fold: Fold,
    mean: np.ndarray,
    seed: int,
    conditions: Sequence[str],
) -> np.ndarray:
    """(conditions, clozes) log-odds of the agreeing form against the other."""
    width, rows = max(len(cloze.ids) for cloze in clozes), torch.arange(len(clozes))

    def tensor(values: Any) -> Tensor:
        return torch.tensor(values, device=model.device)

    ids = tensor([cloze.ids + [padding] * (width - len(cloze.ids)) for cloze in clozes])
    attention = tensor([[int(i < len(cloze.ids)) for i in range(width)] for cloze in clozes])
    at_noun = tensor([[i in cloze.noun_tokens for i in range(width)] for cloze in clozes])[..., None]
    gap, right, wrong = tensor([cloze[2:5] for cloze in clozes]).T
    eraser = fold.eraser
    noise = np.random.default_rng([seed, clozes[0].noun]).standard_normal((len(clozes), 1, len(mean)))
    centre, noise = (tensor(array.astype(np.float32)) for array in (mean, noise))

    def edited(x: Tensor, condition: str) -> Tensor:
        length = x.norm(dim=-1, keepdim=True)
        if condition.endswith("remove"):
            change = eraser(x, length) - x
        else:  # mirrored about the mean noun, which lies between the genders
            change = 2 * (eraser(x - length * centre, 0) - (x - length * centre))
        if condition.startswith("random"):
            change = change.norm(dim=-1, keepdim=True) * noise / noise.norm(dim=-1, keepdim=True)
        return x if condition == "before" else x + change * at_noun

    margins = []
    # The vocabulary layer costs as much as the rest, so it sees the masked position only.
    with torch.inference_mode():
        for condition in conditions:
            with (
                edit_layer(model, layer, lambda x, condition=condition: edited(x, condition)),  # type: ignore[misc]
                edit_output(model.base_model, lambda x: x[rows, gap][:, None]),
            ):
                logits = model(input_ids=ids, attention_mask=attention).logits[:, 0]
            margins.append((logits[rows, right] - logits[rows, wrong]).cpu().numpy())
    return np.array(margins)


def masked_words(tokenizer: Any, sentences: Sequence[str], count: int, seed: int) -> list[Cloze]:
    """A sample of the sentences, each with one token masked at random."""
    generator, clozes = np.random.default_rng(seed), []
    for number in generator.permutation(len(sentences))[:count].tolist():
        ids = tokenizer(sentences[number], truncation=True, max_length=128)["input_ids"]
        gap = int(generator.integers(1, len(ids) - 1))
        masked = [*ids[:gap], tokenizer.mask_token_id, *ids[gap + 1 :]]
        clozes.append(Cloze(masked, [], gap, ids[gap], ids[gap], number, False))
    return clozes


@torch.inference_mode()
def log_probabilities(model: Any, clozes: Sequence[Cloze], scrub: ScrubEraser | None) -> np.ndarray:
    """(2, clozes) of the right token and of the wrong one."""
    found = np.empty((2, len(clozes)))
    lengths = np.array([len(cloze.ids) for cloze in clozes])
    for length in np.unique(lengths):
        chosen = np.flatnonzero(lengths == length).tolist()
        ids = torch.tensor([clozes[row].ids for row in chosen], device=model.device)
        rows, (gap, *tokens) = range(len(chosen)), ids.new_tensor([clozes[row][2:5] for row in chosen]).T
        with (
            attach_scrub(scrub, model) if scrub else nullcontext(),
            edit_output(model.base_model, lambda x, rows=rows, gap=gap: x[rows, gap][:, None]),  # type: ignore[misc]
        ):
            scores = model(input_ids=ids).logits[:, 0].log_softmax(dim=1)
        found[:, chosen] = [scores[rows, token].cpu().numpy() for token in tokens]
    return found
