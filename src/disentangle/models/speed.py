"""How long a model will take, before it is loaded."""

import time
from functools import cache

import numpy as np

from disentangle.models.extractor import Extractor

_USUAL_SHARE_OF_PEAK = 0.8


def seconds_for(model: Extractor, tokens: float, layers: float) -> float:
    """By its last encoding, or else by this CPU: a token costs twelve dim × dim matrices a layer."""
    spec = model.spec
    usual = model.about().get("tokens_per_second")
    speed = usual or _USUAL_SHARE_OF_PEAK * matrix_peak() / (24 * spec.dim**2 * spec.layers)
    return float(tokens / speed * layers / spec.layers)


@cache
def matrix_peak() -> float:
    """float32 operations a second, the best of a few products."""
    square, times = np.ones((1500, 1500), np.float32), []
    for _ in range(4):
        began = time.perf_counter()
        square @ square
        times.append(time.perf_counter() - began)
    return 2 * len(square) ** 3 / min(times)
