"""Doing a batch in smaller parts when a device runs out of memory."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import torch

from disentangle.common.errors import DisentangleError

T = TypeVar("T")
Answer = TypeVar("Answer")


def in_halves(work: Callable[[Sequence[T]], Answer], batch: Sequence[T]) -> list[Answer]:
    """The answers for the parts, in order. It is one answer if all goes well."""
    try:
        return [work(batch)]
    except RuntimeError as error:
        if "out of memory" not in str(error):  # MPS raises no OutOfMemoryError
            raise
    # Inside `except`, the error would still hold the failed pass's tensors.
    if len(batch) == 1:
        raise DisentangleError(
            "The device has too little memory for one text. Use compute.device=cpu or "
            "model.precision=float16."
        )
    torch.cuda.empty_cache()
    return in_halves(work, batch[: len(batch) // 2]) + in_halves(work, batch[len(batch) // 2 :])
