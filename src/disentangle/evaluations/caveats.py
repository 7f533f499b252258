"""Reasons for which a score may mean nothing, each as a note that names its cause."""

import numpy as np
from scipy import stats

from disentangle.method.linalg import unit
from disentangle.models.vectors import Vectors
from disentangle.stats import margin

# Each fold divides by its own estimate of a gap, so the whole gap must be far clearer than "significant".
_CLEAR_GAP = 1e-4
_CLEAR_AXIS = 0.01
_LEAST_COSINE = 0.02  # between a gap and the axis
_LEAST_BALANCE = 0.6
_LEAST_PROBE_NOUNS = 50


def _is_positive(values: np.ndarray, level: float) -> bool:
    return len(values) > 1 and bool(values.mean() > margin(stats.sem(values), len(values) - 1, level))


def about_the_axis(vectors: Vectors) -> str | None:
    terms = vectors.people.definition_terms
    if _is_positive((terms * unit(terms.sum(axis=0) - terms)).sum(axis=1), _CLEAR_AXIS):
        return None
    return (
        f"The {len(terms)} definitional pairs do not agree on a direction, so the semantic axis may be "
        f"noise, and so may every score along it. Use more or clearer pairs, or another layer."
    )


def about_the_nouns(vectors: Vectors, words: np.ndarray) -> str | None:
    first, second = (words[vectors.genders == name] for name in vectors.contrast)
    axis = vectors.semantic_axis
    cosine = unit(first.mean(axis=0) - second.mean(axis=0)) @ axis
    if (
        abs(cosine) > _LEAST_COSINE
        and stats.ttest_ind(first @ axis, second @ axis, equal_var=False).pvalue < _CLEAR_GAP
    ):
        return None
    return (
        f"The gap between {' and '.join(vectors.contrast)} nouns on the semantic axis is near 0 for this "
        f"many nouns, so there is no gap to reduce: noun_reduction and the trade-offs are undefined."
    )


def about_the_occupations(vectors: Vectors) -> str | None:
    if not len(vectors.people.occupation_terms):
        return "There are no occupations, so this run cannot give occ_preservation or the trade-offs."
    along = vectors.people.occupation_terms @ vectors.semantic_axis
    cosine = unit(vectors.people.occupation_terms.sum(axis=0)) @ vectors.semantic_axis
    if abs(cosine) > _LEAST_COSINE and _is_positive(along * np.sign(cosine), _CLEAR_GAP):
        return None
    return (
        "The occupations' gap on the semantic axis is near 0 for this many pairs, so the ratio "
        "occ_preservation and the trade-offs are undefined."
    )


def about_a_probe(vectors: Vectors, training_nouns: float, before: float) -> list[str]:
    names, counts = np.unique(genders := vectors.genders, return_counts=True)
    notes = []
    if counts.min() < _LEAST_BALANCE * counts.max() and not vectors.by_lemma:  # whose probes weigh them alike
        sizes = ", ".join(f"{count} {name}" for name, count in zip(names, counts, strict=True))
        notes.append(
            f"The genders are out of balance ({sizes}), which blinds the probes: a low score does not mean "
            "that gender is removed. Set data.max_nouns for a balanced sample."
        )
    if training_nouns < _LEAST_PROBE_NOUNS:
        notes.append(
            f"The probes are trained on only {training_nouns:.0f} nouns, too few to find what is left. "
            f"Use {len(genders) * _LEAST_PROBE_NOUNS / training_nouns:.0f} nouns or more, which trains them "
            f"on {_LEAST_PROBE_NOUNS}."
        )
    if before < 1 / len(names) + 0.1:
        notes.append(
            "The linear probe is near chance before removal, so its score after removal shows nothing."
        )
    return notes
