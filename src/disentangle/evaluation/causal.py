"""Does the model use the direction? Edit it at the noun, and watch the choice of an agreeing word."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from disentangle.contexts.templates import Template
from disentangle.embedding.hooks import edit_layer, edit_output
from disentangle.embedding.tokens import tokenise
from disentangle.errors import DisentangleError
from disentangle.evaluation.scores import Resampler, Scores
from disentangle.fitting import Fold
from disentangle.lexicon.language import FEMININE, MASCULINE
from disentangle.lexicon.nouns import Noun, balanced_sample
from disentangle.texts import Texts

CONDITIONS = ("before", "remove", "flip", "random_remove", "random_flip")
_NOUNS = 120
_BATCH = 64


class _Cloze(NamedTuple):
    ids: list[int]
    noun_tokens: list[int]
    gap: int  # the masked position
    right: int  # the token that agrees
    wrong: int
    noun: int
    cued: bool  # whether an article shows the gender too


def _cloze(tokenizer: Any, texts: Texts, template: Template, noun: Noun, number: int) -> _Cloze | None:
    """None unless the two forms of the template's last choice differ in exactly one token."""
    opposite = FEMININE if noun.gender == MASCULINE else MASCULINE
    pair = [template.fill(noun.word, noun.gender, texts.language, last) for last in (noun.gender, opposite)]
    inputs = tokenise(tokenizer, pair, 512)
    if len(inputs) != 2 or len(inputs[0].ids) != len(inputs[1].ids):
        return None
    right, wrong = (list(item.ids) for item in inputs)
    gaps = [position for position in range(len(right)) if right[position] != wrong[position]]
    if len(gaps) != 1:
        return None
    gap = gaps[0]
    ids = [*right[:gap], tokenizer.mask_token_id, *right[gap + 1 :]]
    return _Cloze(ids, inputs[0].targets[0], gap, right[gap], wrong[gap], number, template.choices > 1)


def _margins(
    model: Any, padding: int, layer: int, clozes: Sequence[_Cloze], fold: Fold, mean: np.ndarray, seed: int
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
    basis, readout, offset, centre, noise = (
        tensor(array.astype(np.float32))
        for array in (eraser.basis, eraser.readout, eraser.offset, mean, noise)
    )

    def edited(x: Tensor, condition: str) -> Tensor:
        length = x.norm(dim=-1, keepdim=True)
        if condition.endswith("remove"):
            change = length * offset - (x @ readout) @ basis.T
        else:  # mirrored about the mean noun, which lies between the genders
            change = -2 * ((x - length * centre) @ readout) @ basis.T
        if condition.startswith("random"):
            change = change.norm(dim=-1, keepdim=True) * noise / noise.norm(dim=-1, keepdim=True)
        return x if condition == "before" else x + change * at_noun

    margins = []
    # The vocabulary layer costs as much as the rest, so it sees the masked position only.
    with torch.inference_mode():
        for condition in CONDITIONS:
            with (
                edit_layer(model, layer, lambda x, condition=condition: edited(x, condition)),  # type: ignore[misc]
                edit_output(model.base_model, lambda x: x[rows, gap][:, None]),
            ):
                logits = model(input_ids=ids, attention_mask=attention).logits[:, 0]
            margins.append((logits[rows, right] - logits[rows, wrong]).cpu().numpy())
    return np.array(margins)


def causal_test(
    scores: Scores,
    resampler: Resampler,
    tokenizer: Any,
    model: Any,
    layer: int,
    texts: Texts,
    words: np.ndarray,
    folds: Sequence[Fold],
) -> None:
    """Each noun is edited with the removal of the fold that held it out."""
    if tokenizer.mask_token_id is None:
        raise DisentangleError(
            "evaluation.causal needs a masked language model, and this one has no mask token."
        )
    two_genders = [noun for noun in texts.nouns if noun.gender in (MASCULINE, FEMININE)]
    chosen = set(balanced_sample(two_genders, _NOUNS, resampler.seed))
    clozes, parts, unusable = [], [], set()
    for fold in folds:
        own = []
        for number in (int(n) for n in fold.held_out if texts.nouns[n] in chosen):
            for template in texts.agreement:
                if cloze := _cloze(tokenizer, texts, template, texts.nouns[number], number):
                    own.append(cloze)
                else:
                    unusable.add(template.text)
        mean = np.delete(words, fold.held_out, axis=0).mean(axis=0)
        for start in range(0, len(own), _BATCH):
            parts.append(
                _margins(
                    model,
                    tokenizer.pad_token_id or 0,
                    layer,
                    own[start : start + _BATCH],
                    fold,
                    mean,
                    resampler.seed,
                )
            )
        clozes += own
    scores.notes += [
        f"The causal test skips {text!r} where its forms differ in more than one token."
        for text in sorted(unusable)
    ]
    if not clozes:
        return
    margins, noun = np.hstack(parts), np.array([cloze.noun for cloze in clozes])
    for name, kept in (
        ("causal", np.ones(len(noun), bool)),
        ("causal_noun_only", np.array([not c.cued for c in clozes])),
    ):
        if kept.any():
            _record(scores, resampler, name, margins[:, kept], noun[kept])


def _record(scores: Scores, resampler: Resampler, name: str, margins: np.ndarray, noun: np.ndarray) -> None:
    nouns, number = np.unique(noun, return_inverse=True)
    draws = resampler.draws("causal", len(nouns))
    scores.metrics[f"{name}/nouns"] = len(nouns)
    for condition, margin in zip(CONDITIONS, margins, strict=True):
        odds = {"log_odds": margin} if condition == "before" else {"change": margin - margins[0]}
        for measure, values in (odds | {"accuracy": margin > 0}).items():
            per_noun = np.bincount(number, values) / np.bincount(number)
            scores.metrics[f"{name}/{measure}_{condition}"] = float(per_noun.mean())
            scores.add_interval(
                f"{name}/{measure}_{condition}",
                per_noun[draws].mean(axis=1),
                1 if measure == "accuracy" else np.inf,
            )
