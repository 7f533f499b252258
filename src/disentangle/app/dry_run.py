"""What a sweep would cost, worked out without loading a model."""

import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from disentangle.common.errors import DisentangleError, NotDownloaded
from disentangle.contexts.occurrence import Occurrence
from disentangle.contexts.settings import NATURAL
from disentangle.display import console
from disentangle.embedding import precomputed
from disentangle.embedding.collect import model_notes
from disentangle.embedding.extractor import Extractor
from disentangle.embedding.tokens import require_readable
from disentangle.run.execution import Outcome
from disentangle.run.plan import Plan
from disentangle.run.session import Session

_INDEX_BYTES = 18  # a key and a subword count
_USUAL_SHARE_OF_PEAK = 0.8


def estimate(pending: Sequence[Plan], outcomes: Sequence[Outcome], session: Session) -> list[Outcome]:
    """Print the cost, and return the outcomes of the runs that would fail."""
    checked = [_check(plan, session) for plan in pending]
    notes = [note for found in checked if isinstance(found, list) for note in found]
    outcomes = [*outcomes, *(found for found in checked if isinstance(found, Outcome))]
    pending = [plan for plan, found in zip(pending, checked, strict=True) if isinstance(found, list)]
    groups, extractors = defaultdict(list), {}
    for plan in pending:
        if extractor := plan.extractor(session):
            key = plan.job.options["language"], plan.job.options["model"], extractor.folder
            groups[key].append(plan)
            extractors[key] = extractor
    rows, totals = [], np.zeros(3)
    for key, plans in groups.items():
        cached, missing, *cost = _cost(plans, extractors[key])
        totals += cost
        rows.append(["-".join(key[:2]), str(len(plans)), f"{cached:,}", f"{missing:,}", *_cells(*cost)])
    stored = sum(outcome.was_stored for outcome in outcomes)
    print(f"Dry run: {console.count(len(pending), 'run')} to do, {stored} finished before.")
    if rows:
        rows += [["total", "", "", "", *_cells(*totals)]] * (len(rows) > 1)
        header = ["text", "runs", "vectors cached", "to encode", "tokens", "time", "disk"]
        print(
            f"\n{console.table(header, rows)}\n\nTime and disk are for encoding; "
            "fitting adds seconds to a run."
        )
        if any(extractor.measured_speed() is None for extractor in extractors.values()):
            print("Until a model has run with this cache, its time is a guess from this CPU's matrix speed.")
    else:
        print("0 tokens remain to be encoded.")
    for note in dict.fromkeys(notes):
        print(f"Note: {note}")
    unmined = Counter(o.error for o in outcomes if o.error and o.error.startswith(NotDownloaded.OPENING))
    for reason, runs in unmined.items():
        print(f"Not counted: {console.count(runs, 'run')}. {reason}")
    return [outcome for outcome in outcomes if outcome.error and outcome.error not in unmined]


def _check(plan: Plan, session: Session) -> list[str] | Outcome:
    """A run's notes, or its failure, as far as they show without a model's weights."""
    config = plan.job.config
    key = str(plan.fingerprints), plan.spec, plan.layer, config.compute, config.cv.folds
    if key not in session.dry_checks:
        try:
            session.dry_checks[key] = _notes(plan, session)
        except DisentangleError as error:
            session.dry_checks[key] = str(error)
    found = session.dry_checks[key]
    return Outcome(plan.job, error=found) if isinstance(found, str) else found


def _notes(plan: Plan, session: Session) -> list[str]:
    config, model = plan.job.config, plan.extractor(session)
    if plan.folder:
        classes = session.language(config.language.source).genders
        precomputed.load(plan.folder, classes, plan.aligned, config.data, config.cv.folds)
        return []
    assert plan.texts and model
    if missing := model.missing(plan.texts.occurrences(), [plan.layer]):
        from disentangle.embedding.loading import choose_device, require_weights

        require_weights(model.spec)
        choose_device(config.compute.device)
        skippable = set(text.occurrences) if (text := plan.texts.contexts.get(NATURAL)) else set()
        unreadable = model.unreadable([use for use in missing if use not in skippable])
        require_readable(unreadable, np.zeros(len(unreadable)), model.spec.name)
    return [*plan.texts.notes, *model_notes(plan.texts, plan.occurrences(), model)]


def _cells(tokens: float, seconds: float, size: float) -> list[str]:
    return [f"{tokens:,.0f}", console.duration(seconds), console.size(size)]


def _cost(plans: Sequence[Plan], extractor: Extractor) -> tuple[int, int, float, float, float]:
    """Vectors cached and missing, and the tokens, seconds and bytes that the missing ones take."""
    spec = extractor.spec
    wanted: dict[int, set[Occurrence]] = defaultdict(set)
    for plan in {(str(plan.fingerprints), plan.layer): plan for plan in plans}.values():
        wanted[plan.layer].update(plan.occurrences())
    missing = {layer: extractor.missing(occurrences, [layer]) for layer, occurrences in wanted.items()}
    count = sum(map(len, missing.values()))
    sentences = {occurrence.sentence for occurrences in missing.values() for occurrence in occurrences}
    tokens = _count_tokens(extractor.loaded.tokenizer(spec), sorted(sentences)) if sentences else 0
    # A token costs twelve dim × dim matrices a layer, at two operations a weight.
    speed = extractor.measured_speed() or _USUAL_SHARE_OF_PEAK * matrix_peak() / (
        24 * spec.dim**2 * spec.layers
    )
    seconds = tokens / speed * max(wanted) / spec.layers
    return (
        sum(map(len, wanted.values())) - count,
        count,
        tokens,
        seconds,
        count * (4 * spec.dim + _INDEX_BYTES),
    )


def _count_tokens(tokenizer: Any, sentences: list[str]) -> int:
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
