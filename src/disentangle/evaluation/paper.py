"""The paper's scores. docs/method.md gives the formulas."""

import numpy as np

from disentangle.errors import DisentangleError
from disentangle.estimators.eraser import Eraser
from disentangle.lexicon.language import FEMININE, MASCULINE
from disentangle.linalg import EPSILON, unit

HEADLINE = ("noun_reduction", "occ_preservation", "tradeoff_geo", "tradeoff_harm")


def clean_axis(eraser: Eraser, semantic_axis: np.ndarray) -> np.ndarray:
    pulled = eraser.pull_back(semantic_axis)
    if np.linalg.norm(pulled, axis=-1).min() < 1e-6:
        raise DisentangleError(
            f"The removal (rank {eraser.rank}) takes the whole semantic axis with it, so the clean axis and "
            "the scores along it are undefined. Remove fewer dimensions."
        )
    return unit(pulled)


def gap_weights(genders: np.ndarray) -> np.ndarray:
    """Weights that turn a sum over nouns into masculine mean − feminine mean."""
    masculine, feminine = genders == MASCULINE, genders == FEMININE
    return masculine / masculine.sum() - feminine / feminine.sum()


def gap_scores(
    eraser: Eraser, semantic_axis: np.ndarray, noun_gap: np.ndarray, occupation_gap: np.ndarray
) -> dict[str, np.ndarray]:
    """The arguments after `eraser` are (dim,) vectors, or (replicates, dim) to score many at once."""
    clean = clean_axis(eraser, semantic_axis)
    noun_raw, noun_clean, occupation_raw, occupation_clean = (
        np.abs((gap * axis).sum(axis=-1))
        for gap in (noun_gap, occupation_gap)
        for axis in (semantic_axis, clean)
    )
    inside = semantic_axis @ eraser.basis
    reduction = 1 - noun_clean / np.maximum(noun_raw, EPSILON)
    preservation = occupation_clean / np.maximum(occupation_raw, EPSILON)
    gain = np.maximum(reduction, 0)
    return {
        "noun_gap_raw": noun_raw,
        "noun_gap_clean": noun_clean,
        "occ_gap_raw": occupation_raw,
        "occ_gap_clean": occupation_clean,
        "cos_semantic_grammatical": inside[..., 0] if eraser.rank == 1 else np.linalg.norm(inside, axis=-1),
        "noun_reduction": reduction,
        "occ_preservation": preservation,
        "tradeoff_geo": np.sqrt(gain * preservation),
        "tradeoff_harm": 2 * gain * preservation / (gain + preservation + EPSILON),
    }


def semantic_stability(eraser: Eraser, controlled: np.ndarray, natural: np.ndarray) -> dict[str, float]:
    """How the removal changes the likeness of each noun's two vectors."""
    before = float((controlled * natural).sum(axis=1).mean())
    after = float((unit(eraser(controlled)) * unit(eraser(natural))).sum(axis=1).mean())
    return {"context_cosine_before": before, "context_cosine": after, "semantic_stability": after - before}
