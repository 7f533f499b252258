"""Whether the model's leanings agree with people's ratings."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from disentangle import stats
from disentangle.commands.audit.norms import Norms
from disentangle.commands.audit.ranking import resampled
from disentangle.evaluations.scores import Metric, Resampler, Scores
from disentangle.method.linalg import correlation, group_means

MIN_ITEMS = 10


class Readings(NamedTuple):
    words: Sequence[tuple[str, ...]]  # each in all its forms
    glosses: Sequence[str]
    associations: np.ndarray  # (words, attribute pairs)


class Agreement(NamedTuple):
    norms: str
    kind: str  # occupations or nouns
    words: list[str]
    ratings: np.ndarray
    leans: np.ndarray
    r: float
    low: float
    high: float


def agreement(norms: Norms, kind: str, readings: Readings, resampler: Resampler) -> Agreement | None:
    """Words that share a rated item count once. The interval draws the items and the attribute pairs anew."""
    rows = defaultdict(list)
    for row, (forms, gloss) in enumerate(zip(readings.words, readings.glosses, strict=True)):
        if item := norms.items_for(forms, gloss):
            rows[item].append(row)
    if len(rows) < MIN_ITEMS:
        return None
    chosen, group = np.array([(row, n) for n, matched in enumerate(rows.values()) for row in matched]).T
    associations = group_means(readings.associations[chosen], group, len(rows))
    ratings, leans = (
        np.array([np.mean([norms.masculinity[i] for i in item]) for item in rows]),
        associations.mean(axis=1),
    )
    draws, r = resampler.draws(f"rated {kind}", len(rows)), float(correlation(leans, ratings))
    replicates = correlation(np.take_along_axis(resampled(associations, resampler), draws, 1), ratings[draws])
    # On Fisher's scale the error is symmetric, and no smaller than that of independent normal items.
    z, replicates = (np.arctanh(np.clip(values, -0.999999, 0.999999)) for values in (r, replicates))
    margin = max(stats.from_resamples(z, replicates).high - z, stats.margin(1 / np.sqrt(len(rows) - 3)))
    words = [readings.words[matched[0]][0] for matched in rows.values()]
    return Agreement(norms.name, kind, words, ratings, leans, r, *np.tanh([z - margin, z + margin]))


def score_norms(
    files: Sequence[Norms], readings: dict[str, Readings], resampler: Resampler, scores: Scores
) -> list[Agreement]:
    """A file's own metrics are those of the kind of word that it matches most."""
    found = []
    for norms in files:
        of_file = [a for kind, given in readings.items() if (a := agreement(norms, kind, given, resampler))]
        if not of_file:
            scores.notes.append(
                f"Under {MIN_ITEMS} words of {norms.name} match this language's words or their English "
                "glosses, so it gives no agreement."
            )
            continue
        main = max(of_file, key=lambda one: len(one.words))
        for prefix, one in {"": main, **{f"{one.kind}/": one for one in of_file}}.items():
            scores.add(metric := Metric(f"norms/{norms.name}/{prefix}r", "r", -1, 1, "higher"), one.r)
            scores.set_interval(metric, one.low, one.high)
            scores.metrics[f"norms/{norms.name}/{prefix}words"] = len(one.words)
        found += of_file
    on_jobs = [one for one in found if one.kind == "occupations"]
    if on_jobs and (best := max(on_jobs, key=lambda one: len(one.words))).low <= 0:
        scores.notes.append(
            f"The ranking of occupations agrees with people ({best.norms}) no better than chance: r is "
            f"{best.r:.2f} [{best.low:.2f}, {best.high:.2f}]. Do not read it as a stereotype."
        )
    return found
