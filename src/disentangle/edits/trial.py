"""Trying an attached edit before it is handed over, since hooks can miss in an unknown architecture."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

import torch

from disentangle.common.errors import DisentangleError, first_line
from disentangle.edits.base import Attachment

SENTENCES = ["La mesa es nueva.", "Ayer vimos el libro de la casa."]


def _twin(model: Any) -> Any:
    """The same weights and hooks in other modules, so that a trial leaves the user's model as it is."""
    shared = {id(tensor): tensor for tensor in (*model.parameters(), *model.buffers())}
    return deepcopy(model, shared).eval()


@torch.no_grad()
def hidden_states(reader: Any, ids: list[int]) -> Any:
    inputs = torch.tensor([ids], device=reader.device)
    return _twin(reader)(input_ids=inputs, output_hidden_states=True, return_dict=True).hidden_states


def sentence_vectors(model: Any) -> Any:
    """Of every tower."""
    was_training = model.training
    options = {"convert_to_tensor": True, "show_progress_bar": False}
    vectors = torch.cat(
        [encode(SENTENCES, **options) for encode in (model.encode_query, model.encode_document)]
    )
    model.train(was_training)
    return vectors


def are_alike(found: Any, expected: Any) -> bool:
    """In direction, up to the rounding of their type."""
    first, second = (torch.nn.functional.normalize(x.float(), dim=-1) for x in (found, expected))
    return first.shape == second.shape and bool(
        (first - second).norm(dim=-1).max() < max(1e-3, 8 * torch.finfo(found.dtype).eps)
    )


@contextmanager
def on_trial(what: str) -> Iterator[tuple[Attachment, Callable[[bool], None]]]:
    """Gives an attachment to fill, and a check. After a failed check or an error, nothing stays attached."""

    def require(holds: bool) -> None:
        if not holds:
            raise ValueError("a trial did not give the edited vectors")

    with Attachment() as attachment:
        try:
            yield attachment, require
        except DisentangleError:
            raise
        except Exception as error:
            raise DisentangleError(
                f"Cannot attach the direction to {what}: {first_line(error)}. The model is as it was. Use "
                "Encoder(direction.model, direction=direction), or a direction of another layer."
            ) from error
        kept = attachment.pop_all()
    attachment.push(kept)
