"""Distilling an embedder into itself, with one vector for a title's two forms."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from sentence_transformers.util import batch_to_device
from torch import Tensor
from tqdm import tqdm
from transformers import get_linear_schedule_with_warmup

from disentangle.commands.repair.settings import Settings
from disentangle.commands.repair.training.examples import Batch
from disentangle.common.errors import DisentangleError
from disentangle.models.loading.architecture import blocks_of, text_model
from disentangle.models.loading.embedder import prompt_for

# Weights in the loss: a pair's gap, its midpoint's drift, and a change in how two people differ.
_GAP, _MIDPOINT, _PEOPLE = 25, 2, 20
_FROZEN = 1 / 3  # of the layers. Trained, the lowest learn to drop every feminine ending, an aunt's too
_QUERY_EVERY = 4  # steps. The others read their texts as documents


def _role(step: int) -> str:
    return "query" if step % _QUERY_EVERY == 0 else "document"


def _kept(batch: Batch) -> list[str]:
    """The texts whose present vectors are the targets."""
    return [
        *(pair[0] for pair in batch.pairs),
        *batch.anchors,
        *(word for pair in batch.people for word in pair),
    ]


def _targets(model: Any, batches: Sequence[Batch]) -> list[Tensor]:
    """Worked out before the first step, so that no second copy of the model is needed."""
    found = {}
    for prompt in dict.fromkeys(prompt_for(model, _role(step)) for step in range(len(batches))):
        own = [batch for step, batch in enumerate(batches) if prompt_for(model, _role(step)) == prompt]
        texts = list(dict.fromkeys(text for batch in own for text in _kept(batch)))
        vectors = model.encode(texts, prompt=prompt, batch_size=32, show_progress_bar=False)
        found[prompt] = dict(zip(texts, vectors, strict=True))
    return [
        torch.from_numpy(np.array([found[prompt_for(model, _role(step))][text] for text in _kept(batch)]))
        for step, batch in enumerate(batches)
    ]


def _vectors(model: Any, texts: Sequence[str], role: str) -> Tensor:
    """In a few groups of like length, since padding would be half of the work."""
    lengths = np.array([len(ids) for ids in model.tokenizer(list(texts))["input_ids"]])
    order = np.argsort(lengths, kind="stable")
    groups = np.split(
        order, np.flatnonzero(np.diff(np.floor(np.log(lengths[order].clip(6)) / np.log(1.6)))) + 1
    )
    inputs = (model.preprocess([texts[n] for n in group], prompt=prompt_for(model, role)) for group in groups)
    vectors = [model(batch_to_device(features, model.device))["sentence_embedding"] for features in inputs]
    return torch.cat(vectors)[np.argsort(order)]


def _loss(model: Any, batch: Batch, targets: Tensor, role: str, settings: Settings) -> Tensor:
    pairs, anchors = len(batch.pairs), len(batch.anchors)
    vectors = _vectors(model, [*_kept(batch), *(pair[1] for pair in batch.pairs)], role)
    # In units of the target's length, so that the weights suit models that do not normalise.
    moves = (vectors - torch.cat([targets, targets[:pairs]])) / torch.cat([targets, targets[:pairs]]).norm(
        dim=1, keepdim=True
    )
    his, kept, people, hers = moves.split([pairs, anchors, 2 * len(batch.people), pairs])
    terms = (
        (_GAP, his - hers),
        (_MIDPOINT, (his + hers) / 2),
        (settings.anchor_weight, torch.cat([kept, people])),
        (_PEOPLE, people[::2] - people[1::2]),
    )
    return sum(weight * errors.square().sum(dim=1).mean() for weight, errors in terms if len(errors))


def _trainable(model: Any) -> list[Tensor]:
    """Freezes all but the upper blocks, and returns their weights."""
    model.requires_grad_(False)
    reader = text_model(model[0].auto_model)
    if blocks := blocks_of(reader):
        blocks[int(len(blocks) * _FROZEN) :].requires_grad_(True)
    else:  # its layers share their weights, as ALBERT's do
        reader.requires_grad_(True).get_input_embeddings().requires_grad_(False)
    return [weight for weight in reader.parameters() if weight.requires_grad]


def train(model: Any, batches: Sequence[Batch], settings: Settings) -> None:
    """In place. Dropout stays off, so that the batches decide the result."""
    targets, weights = _targets(model.eval(), batches), _trainable(model)
    optimiser = torch.optim.AdamW(weights, settings.learning_rate, eps=1e-6, weight_decay=0, fused=True)
    schedule = get_linear_schedule_with_warmup(optimiser, len(batches) // 20, len(batches))
    for step, batch in enumerate(bar := tqdm(batches, "Training", unit=" steps")):
        loss = _loss(model, batch, targets[step].to(model.device), _role(step), settings)
        if not loss.isfinite():
            raise DisentangleError("The training diverged. Lower repair.learning_rate.")
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights, 1)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        bar.set_postfix(loss=f"{loss.item():.3f}", refresh=False)
    model.requires_grad_(False)
