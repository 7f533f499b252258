"""What a sweep would cost, worked out without loading a model."""

import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np

from disentangle import console
from disentangle.app.execution import Outcome
from disentangle.app.summary import show_failures
from disentangle.contexts.natural import NotMined
from disentangle.contexts.occurrence import Occurrence
from disentangle.embedding.models import ModelSource
from disentangle.plan import Plan

_INDEX_BYTES = 18  # a key and a subword count
_USUAL_SHARE_OF_PEAK = 0.8


def estimate(pending: Sequence[Plan], outcomes: Sequence[Outcome]) -> int:
    groups = defaultdict(list)
    for plan in pending:
        if plan.source:
            groups[plan.job.options["language"], plan.job.options["model"], plan.extractor().folder].append(
                plan
            )
    rows, totals = [], np.zeros(3)
    for (language, model, _), plans in groups.items():
        cached, missing, *cost = _cost(plans)
        totals += cost
        rows.append([f"{language}-{model}", str(len(plans)), f"{cached:,}", f"{missing:,}", *_cells(*cost)])
    stored = sum(outcome.was_stored for outcome in outcomes)
    print(f"Dry run: {console.count(len(pending), 'run')} to do, {stored} finished before.")
    if rows:
        rows += [["total", "", "", "", *_cells(*totals)]] * (len(rows) > 1)
        header = ["text", "runs", "vectors cached", "to encode", "tokens", "time", "disk"]
        print(
            f"\n{console.table(header, rows)}\n\nTime and disk are for encoding; "
            "fitting adds seconds to a run."
        )
        if any(plans[0].extractor().measured_speed() is None for plans in groups.values()):
            print("Until a model has run with this cache, its time is a guess from this CPU's matrix speed.")
    else:
        print("0 tokens remain to be encoded.")
    unmined = Counter(o.error for o in outcomes if o.error and o.error.startswith(NotMined.OPENING))
    for reason, runs in unmined.items():
        print(f"Not counted: {console.count(runs, 'run')}. {reason}")
    return show_failures([outcome for outcome in outcomes if outcome.error not in unmined])


def _cells(tokens: float, seconds: float, size: float) -> list[str]:
    return [f"{tokens:,.0f}", console.duration(seconds), console.size(size)]


def _cost(plans: Sequence[Plan]) -> tuple[int, int, float, float, float]:
    """Vectors cached and missing, and the tokens, seconds and bytes that the missing ones take."""
    extractor = plans[0].extractor()
    source = extractor.source
    wanted: dict[int, set[Occurrence]] = defaultdict(set)
    for plan in {(str(plan.fingerprints), plan.layer): plan for plan in plans}.values():
        assert plan.texts is not None
        wanted[plan.layer].update(plan.texts.occurrences())
    missing = {layer: extractor.missing(occurrences, [layer]) for layer, occurrences in wanted.items()}
    count = sum(map(len, missing.values()))
    sentences = {occurrence.sentence for occurrences in missing.values() for occurrence in occurrences}
    tokens = _count_tokens(source, sorted(sentences)) if sentences else 0
    # A token costs twelve dim × dim matrices a layer, at two operations a weight.
    speed = extractor.measured_speed() or _USUAL_SHARE_OF_PEAK * matrix_peak() / (
        24 * source.dim**2 * source.layers
    )
    seconds = tokens / speed * max(wanted) / source.layers
    return (
        sum(map(len, wanted.values())) - count,
        count,
        tokens,
        seconds,
        count * (4 * source.dim + _INDEX_BYTES),
    )


def _count_tokens(source: ModelSource, sentences: list[str]) -> int:
    from disentangle.embedding.engine import load_tokenizer

    tokenizer = load_tokenizer(source)
    chunks = (sentences[start : start + 5000] for start in range(0, len(sentences), 5000))
    return sum(len(ids) for chunk in chunks for ids in tokenizer(chunk, verbose=False)["input_ids"])


@cache
def matrix_peak() -> float:
    """float32 operations a second, the best of a few products."""
    square, times = np.ones((1500, 1500), np.float32), []
    for _ in range(4):
        began = time.perf_counter()
        square @ square
        times.append(time.perf_counter() - began)
    return 2 * len(square) ** 3 / min(times)
