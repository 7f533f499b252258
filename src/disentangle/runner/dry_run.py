"""What a sweep would cost, worked out without loading a model."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from disentangle.common.errors import DisentangleError, NotDownloaded
from disentangle.data.contexts.occurrence import Occurrence
from disentangle.display import console
from disentangle.models.collect import model_notes
from disentangle.models.extractor import Extractor
from disentangle.models.forward.tokens import require_readable, token_count
from disentangle.models.speed import seconds_for
from disentangle.runner.invocation import Outcome
from disentangle.runner.plan import Plan
from disentangle.settings import NATURAL, TREEBANK

_INDEX_BYTES = 18  # a key and a subword count


def estimate(pending: Sequence[Plan], outcomes: Sequence[Outcome]) -> list[Outcome]:
    """Print the cost, and return the outcomes of the runs that would fail."""
    failed, notes, groups = [outcome for outcome in outcomes if outcome.error], [], defaultdict(list)
    readable: dict[object, set[Occurrence]] = defaultdict(set)  # by model, since runs share their text
    for plan in pending:
        try:
            notes += _notes(plan, readable[plan.spec])
        except DisentangleError as error:
            failed.append(Outcome(plan.job, error=str(error)))
            continue
        groups[plan.job.options["language"], plan.job.options["model"], plan.spec].append(plan)
    rows, totals = [], np.zeros(3)
    extractors = {key: model for key, plans in groups.items() if plans[0].texts and (model := plans[0].model)}
    for key, extractor in extractors.items():
        cached, missing, *cost = _cost(plans := groups[key], extractor)
        totals += cost
        rows.append([f"{key[0]}-{key[1]}", str(len(plans)), f"{cached:,}", f"{missing:,}", *_cells(*cost)])
    stored = sum(bool(outcome.run) for outcome in outcomes)
    print(f"Dry run: {console.count(sum(map(len, groups.values())), 'run')} to do, {stored} finished before.")
    if rows:
        rows += [["total", "", "", "", *_cells(*totals)]] * (len(rows) > 1)
        header = ["text", "runs", "vectors cached", "to encode", "tokens", "time", "disk"]
        print(
            f"\n{console.table(header, rows)}\n\nThe time is for encoding and for any tests of the model's "
            "behaviour; fitting adds seconds to a run."
        )
        if any(not extractor.about().get("tokens_per_second") for extractor in extractors.values()):
            print("Until a model has run with this cache, its time is a guess from this CPU's matrix speed.")
    further = [
        f"{plan.job.name}: {work}." for plan in pending for step in plan.steps if (work := step.cost())
    ]
    if further or not rows:
        print("\n".join(further) or "0 tokens remain to be encoded.")
    for note in dict.fromkeys(notes):
        print(f"Note: {note}")
    unmined = Counter(o.error for o in failed if o.error and o.error.startswith(NotDownloaded.OPENING))
    for reason, runs in unmined.items():
        print(f"Not counted: {console.count(runs, 'run')}. {reason}")
    return [outcome for outcome in failed if outcome.error not in unmined]


def _notes(plan: Plan, readable: set[Occurrence]) -> list[str]:
    """Raises what the run would, as far as that shows without a model's weights. Adds to `readable`."""
    if not plan.job.reads_words:
        return plan.notes
    if not (plan.texts and (model := plan.model)):
        plan.vectors()
        return []
    if missing := model.missing(plan.texts.occurrences() if plan.job.fitter else [], [plan.layer]):
        from disentangle.models.loading.files import choose_device, require_weights

        require_weights(model.spec)
        choose_device(model.compute)
        real = plan.texts.contexts.get(NATURAL) or plan.texts.contexts.get(TREEBANK)
        skippable = set(real.occurrences if real else ())
        unchecked = [use for use in missing if use not in skippable and use not in readable]
        unreadable = model.unreadable(unchecked)
        require_readable(unreadable, np.zeros(len(unreadable)), model.spec.name)
        readable.update(unchecked)
    return [*plan.notes, *model_notes(plan.texts, plan.occurrences(), model)]


def _cells(tokens: float, seconds: float, size: float) -> list[str]:
    return [f"{tokens:,.0f}", console.duration(seconds), console.size(size)]


def _seconds_of_tests(plans: Sequence[Plan]) -> float:
    """Of the passes through the language model. Those that a sweep's runs share count once."""
    passes: dict[object, float] = {}
    for number, plan in enumerate(plans):
        for part in (plan.job.fitter, *plan.steps):
            if part and plan.texts and plan.model and hasattr(part, "passes"):
                for tokens, layers, shared_as in part.passes(plan.texts, plan.model):
                    passes[shared_as or (number, len(passes))] = seconds_for(plan.model, tokens, layers)
    return sum(passes.values())


def _cost(plans: Sequence[Plan], extractor: Extractor) -> tuple[int, int, float, float, float]:
    """Vectors cached and missing, and the tokens, seconds and bytes that the missing ones take."""
    spec = extractor.spec
    wanted: dict[int, set[Occurrence]] = defaultdict(set)
    for plan in plans:
        wanted[plan.layer].update(plan.occurrences())
    missing = {layer: extractor.missing(occurrences, [layer]) for layer, occurrences in wanted.items()}
    count = sum(map(len, missing.values()))
    sentences = {occurrence.sentence for occurrences in missing.values() for occurrence in occurrences}
    tokens = token_count(extractor.loaded.tokenizer(spec), sorted(sentences)) if sentences else 0
    seconds = seconds_for(extractor, tokens, max(wanted)) + _seconds_of_tests(plans)
    return (
        sum(map(len, wanted.values())) - count,
        count,
        tokens,
        seconds,
        count * (4 * spec.dim + _INDEX_BYTES),
    )
