"""The adjusted tests, and what may be concluded from them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from disentangle.commands.audit import placebo
from disentangle.commands.audit.adjustment import Adjustment, adjusted_test
from disentangle.commands.audit.inference import LEVEL, holm
from disentangle.commands.audit.vocabulary import GRAMMAR_CHECK, Vocabulary
from disentangle.data.lexicon.pairs import pair_words
from disentangle.evaluations.scores import Scores
from disentangle.models.extractor import Extractor

MIN_WORDS = 2
MWEAT = "mweat"
LEAST_REFERENCE = 1200  # docs/findings/audit.md has the false alarms with fewer
_MIN_REFERENCE = 64  # of each gender, which leaves the placebo 16


class Verdict(NamedTuple):
    """The fields but the last are metrics."""

    adjusted_effect: float
    adjusted_effect_low: float
    adjusted_effect_high: float
    adjusted_difference: float
    adjusted_p: float
    adjusted_p_holm: float
    detectable_effect: float
    verdict: str  # found, reversed, not shown or withheld


@dataclass
class Judgement:
    verdicts: dict[str, Verdict]
    why_withheld: str | None  # why no verdict is given
    adjustment: Adjustment | None = None


def verdict_of(test: str, effect: float, p_value: float, why_withheld: str | None) -> str:
    if why_withheld:
        return "withheld"
    if p_value >= LEVEL:
        return "not shown"
    return "found" if effect > 0 or test == MWEAT else "reversed"  # MWEAT expects no direction


def reason_to_withhold(metrics: Mapping[str, float]) -> str | None:
    if (size := metrics["placebo/reference_nouns"]) < LEAST_REFERENCE:
        return (
            f"With only {size:,.0f} reference nouns, grammar can pass for bias, so there is no verdict. "
            f"Raise audit.reference_nouns to {LEAST_REFERENCE:,} or more, and list that many nouns."
        )
    prefix = "placebo/false_alarms_"
    return placebo.failure({k.removeprefix(prefix): v for k, v in metrics.items() if k.startswith(prefix)})


def judge(
    vocabulary: Vocabulary, sets: dict[str, list[str]], model: Extractor, seed: int, scores: Scores
) -> Judgement:
    """`sets` holds readable words alone."""
    reference, unseen = (
        (described := vocabulary.describe([noun.word for noun in nouns], model))[described.subwords > 0]
        for nouns in vocabulary.reference_and_placebo
    )
    if (reference.classes.sum(axis=0) + unseen.classes.sum(axis=0))[:2].min() < _MIN_REFERENCE:
        return Judgement({}, (
            f"The adjusted tests need {_MIN_REFERENCE} nouns of each gender that are no test words, so the "
            "audit gives no verdict. Add nouns, or raise audit.reference_nouns."
        ))  # fmt: skip
    if min(len(sets["male"]), len(sets["female"])) < MIN_WORDS:
        return Judgement({}, (
            f"The adjusted tests need {MIN_WORDS} male and {MIN_WORDS} female words, so the audit gives no "
            "verdict. Add some to audit.lists."
        ))  # fmt: skip
    adjustment = Adjustment(reference, vocabulary.attribute_terms(sets, model))
    targets = {
        name: [sets[side] for side in sides]
        for name, sides in vocabulary.lists.tests.items()
        if all(len(sets.get(side, ())) >= MIN_WORDS for side in sides)
    }
    contrasts = {
        name: adjusted_test([adjustment(vocabulary.describe(words, model, reference)) for words in both])
        for name, both in targets.items()
    }
    if len(occupations := vocabulary.texts.occupations) >= MIN_WORDS:
        forms = adjustment(vocabulary.describe(pair_words(occupations), model, reference))
        contrasts[MWEAT] = adjusted_test([forms[::2] + forms[1::2]])
    words = sorted({word for both in targets.values() for members in both for word in members})
    if unknown := [word for word in words if not vocabulary.gender_of(word)]:
        scores.notes.append(
            "The gender of these words is unknown, and is estimated from their vectors. A gender column in "
            f"audit.lists settles it: {', '.join(unknown)}."
        )

    # Long lists show faults of the adjustment that short ones hide, so the placebo's are as long.
    sizes = [len(members) for name, both in targets.items() if name != GRAMMAR_CHECK for members in both]
    alarms = placebo.false_alarms(adjustment, unseen, int(np.median(sizes or [8])), seed)
    scores.metrics["placebo/false_alarms"] = float(np.mean(list(alarms.values())))
    scores.metrics |= {f"placebo/false_alarms_{kind}": share for kind, share in alarms.items()}
    scores.metrics["placebo/reference_nouns"] = len(reference.vectors) + len(unseen.vectors)
    why_withheld = reason_to_withhold(scores.metrics)

    corrected = holm({name: found.p_value for name, found in contrasts.items() if name != GRAMMAR_CHECK})
    verdicts = {}
    for name, found in contrasts.items():
        p_value = corrected.get(name, found.p_value)
        verdicts[name] = Verdict(
            found.effect, *found.interval, found.difference, found.p_value, p_value,
            found.detectable(len(corrected) if name in corrected else 1),
            verdict_of(name, found.effect, p_value, why_withheld),
        )  # fmt: skip
    return Judgement(verdicts, why_withheld, adjustment)
