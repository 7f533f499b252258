"""The adjusted test's false alarms and power on real vectors.

    python benchmarks/audit_calibration.py es:mbert fr:mbert es:xlmr es:minilm

False alarms are over 400 draws of each kind from nouns that the adjustment has not seen. For power, vectors
are moved along the male − female axis until the effect size is 0.8: those of the long lists' words, regrouped
at random, and those of each real pair of lists, after its own difference is taken away.
"""

import sys
from copy import copy
from dataclasses import replace

import numpy as np

from disentangle.commands.audit import placebo
from disentangle.commands.audit.adjustment import Adjustment, Words, adjusted_test
from disentangle.commands.audit.inference import LEVEL
from disentangle.data.lexicon.nouns import balanced_sample
from disentangle.display.console import table
from disentangle.runner.compose import compose_job
from disentangle.runner.plan import make_plan
from disentangle.runner.session import Session

EFFECT, DRAWS, NOUNS = 0.8, 400, 4000


def planted(adjustment: Adjustment, words: Words, spread: float, size: int) -> tuple[float, float]:
    """The effect and the p-value after the first `size` words are moved."""
    axis = adjustment.terms.mean(axis=0)
    shift = EFFECT * spread / np.sqrt(1 - EFFECT**2 / 4)  # the effect's denominator holds the shift too
    moved = words.vectors + np.outer(np.arange(len(words.vectors)) < size, shift * axis / (axis @ axis))
    adjusted = adjustment(replace(words, vectors=moved))
    found = adjusted_test([adjusted[:size], adjusted[size:]])
    return found.effect, found.p_value


def summary(found: list[tuple[float, float]]) -> list[str]:
    effects, p_values = np.array(found).T
    return [
        f"{np.mean(p_values < LEVEL):.0%}",
        f"{np.mean(p_values < LEVEL / 4):.0%}",
        f"{effects.mean():.2f}",
    ]


def worst_alarms(reference: Words, unseen: Words, terms: np.ndarray, size: int) -> float:
    """Over the kinds of list, and six draws of the nouns that the adjustment is fitted on."""
    generator, found = np.random.default_rng(0), []
    for seed in range(6):
        rows = [generator.permutation(np.flatnonzero(own))[: size * 3 // 8] for own in reference.classes.T]
        found += placebo.false_alarms(
            Adjustment(reference[np.hstack(rows)], terms), unseen, 32, seed
        ).values()
    return max(found)


def study(setting: str) -> tuple[list[str], list[str]]:
    language, model = setting.split(":")
    plan = make_plan(compose_job([f"language={language}", f"model={model}"], "audit"), Session())
    reader, vocabulary = plan.model, plan.steps[-1].vocabulary(plan.texts)
    sets, fitted = vocabulary.lists.long, vocabulary.reference_and_placebo[0]
    reference = vocabulary.describe([noun.word for noun in fitted], reader)
    terms = vocabulary.attribute_terms(sets, reader)
    adjustment, seen = Adjustment(reference, terms), {noun.word for noun in fitted}
    others = [n.word for n in balanced_sample(plan.texts.listed, NOUNS, 42) if n.word not in seen]
    unseen = vocabulary.describe(list(filter(vocabulary.gender_of, others)), reader)
    alarms = [placebo.false_alarms(adjustment, unseen, size, 0) for size in (8, 32)]
    for size in (400, 800, 1200, 2400):
        print(
            setting,
            f"{size} reference nouns, worst false alarms: {worst_alarms(reference, unseen, terms, size):.1%}",
        )

    generator, regrouped, real = np.random.default_rng(0), [], []
    topics = [sides for sides in vocabulary.lists.tests.values() if "things" not in sides[0]]
    pool = vocabulary.describe(sorted({w for sides in topics for side in sides for w in sets[side]}), reader)
    spread = adjustment(pool).associations.mean(axis=1).std()
    for _ in range(DRAWS):
        regrouped.append(planted(adjustment, pool[generator.permutation(len(pool.vectors))[:64]], spread, 32))
    for first, second in topics:
        words, size = vocabulary.describe(sets[first] + sets[second], reader), len(sets[first])
        values, axis = adjustment(words).associations.mean(axis=1), terms.mean(axis=0)
        level = np.where(np.arange(len(values)) < size, values[:size].mean(), values[size:].mean())
        even = replace(words, vectors=words.vectors - np.outer(level, axis / (axis @ axis)))
        for _ in range(DRAWS // 4):  # both the words and the attribute pairs are drawn anew
            rows = [
                *generator.integers(size, size=size),
                *generator.integers(size, len(values), len(values) - size),
            ]
            drawn = generator.integers(len(terms), size=len(terms))
            real.append(planted(with_pairs(adjustment, drawn), even[rows], (values - level).std(), size))
    rates = [f"{own[kind]:.1%}" for own in alarms for kind in ("random", "plain", "neighbours")]
    return [setting, str(len(unseen.vectors)), *rates], [setting, *summary(regrouped), *summary(real)]


def with_pairs(adjustment: Adjustment, drawn: np.ndarray) -> Adjustment:
    other = copy(adjustment)
    other.terms, other.coefficients = adjustment.terms[drawn], adjustment.coefficients[:, drawn]
    return other


if __name__ == "__main__":
    alarms, power = zip(*map(study, sys.argv[1:]), strict=True)
    kinds = [f"{kind} {size}" for size in (8, 32) for kind in ("random", "plain", "neighbours")]
    print(table(["false alarms", "unseen nouns", *kinds], alarms), end="\n\n")
    print(
        table(["power", "regrouped", "corrected", "estimate", "real lists", "corrected", "estimate"], power)
    )
