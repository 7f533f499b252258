"""The paper's scores. docs/method.md gives the formulas."""

from collections.abc import Sequence

import numpy as np
from scipy import stats

from disentangle.common.linalg import EPSILON, unit
from disentangle.contexts.settings import CONTROLLED, NATURAL
from disentangle.estimators.eraser import AffineEraser
from disentangle.evaluation import doubts
from disentangle.evaluation.base import CoreEvaluation, Metric, Request, Scores, ScoreTable, Trial
from disentangle.evaluation.scores import interval

NOUNS = Metric("nouns", "Nouns", digits=0)
RANK = Metric("rank", "Rank", digits=0)
REDUCTION = Metric("noun_reduction", "Noun red.", high=1, better="higher")
PRESERVATION = Metric("occ_preservation", "Occ. pres.", low=0, better="higher")
GEOMETRIC = Metric("tradeoff_geo", "G-trade-off", 0, 1, better="higher")
HARMONIC = Metric("tradeoff_harm", "H-trade-off", 0, 1, better="higher")
COSINE = Metric("cos_semantic_grammatical", "Cosine with semantic", -1, 1)
HEADLINE = (REDUCTION, PRESERVATION, GEOMETRIC, HARMONIC)
GAPS = tuple(
    Metric(f"{words}_gap_{axis}", f"{label} gap, {axis}", low=0)
    for words, label in (("noun", "Noun"), ("occ", "Occupation"))
    for axis in ("raw", "clean")
)
CONTEXT_COSINE = Metric("context_cosine", "After", -1, 1, digits=4)
STABILITY = Metric("semantic_stability", "Change", -2, 2, digits=4, signed=True)


class PaperScores(CoreEvaluation):
    name = "paper"
    tables = (
        ScoreTable(
            "runs",
            "All runs",
            "The paper's figure is in parentheses.",
            (NOUNS, RANK, REDUCTION, PRESERVATION, HARMONIC, COSINE),
        ),
    )

    other_metrics = (GEOMETRIC, *GAPS, CONTEXT_COSINE, STABILITY)

    @classmethod
    def is_wanted(cls, request: Request) -> bool:
        return True

    def score(self, trial: Trial, scores: Scores) -> None:
        scores.add(NOUNS, len(trial.words))
        scores.add(RANK, trial.fit.whole.rank)
        score_gaps(trial, scores)
        if NATURAL in trial.vectors.contexts:
            _score_stability(trial, scores)


def score_gaps(trial: Trial, scores: Scores, prefix: str = "") -> None:
    vectors, resampler = trial.vectors, trial.resampler
    definitions, occupations = vectors.definition_terms, vectors.occupation_terms
    # Row 0 is the data as it is, and the others are its resamples.
    axes = np.vstack(
        [vectors.semantic_axis, unit(resampler.counts("definitions", len(definitions)) @ definitions)]
    )
    occupation_gaps = _with_whole(resampler.counts("occupations", len(occupations))) @ occupations
    folds = []
    for fold in trial.fit.folds:
        weights = gap_weights(vectors.genders[fold.held_out], vectors.contrast)
        noun_gaps = (_with_whole(resampler.nouns[:, fold.held_out]) * weights) @ trial.words[fold.held_out]
        folds.append(gap_scores(fold.eraser, axes, noun_gaps, occupation_gaps))
    for metric in (*GAPS, COSINE, *HEADLINE) if len(occupations) else (*GAPS[:2], COSINE, REDUCTION):
        values = np.array([fold[metric.name] for fold in folds])
        scores.add_folds(
            metric.under(prefix),
            values[:, 0].tolist(),
            None if metric in GAPS else values[:, 1:].mean(axis=0),
        )
    for metric in (PRESERVATION, COSINE):
        _allow_for_refitting(scores, metric.under(prefix))
    _allow_for_a_noisy_axis(definitions, scores, COSINE.under(prefix))
    _admit_doubts(trial, scores, prefix)


def _allow_for_refitting(scores: Scores, metric: Metric) -> None:
    """These scores differ between folds through the fit alone, so the folds are a jackknife of it."""
    if metric.name in scores.replicates:
        value, folds = scores.metrics[metric.name], scores.by_fold[metric.name]
        resampled = interval(value, scores.replicates[metric.name])[1] - value
        reach = np.hypot(
            resampled, stats.t.isf(0.025, len(folds) - 1) * np.std(folds) * np.sqrt(len(folds) - 1)
        )
        scores.widen(metric, value - reach, value + reach)


def _allow_for_a_noisy_axis(definitions: np.ndarray, scores: Scores, metric: Metric) -> None:
    """Noise in an axis made of few pairs shrinks every cosine with it, and resampling understates that."""
    if metric.name not in scores.replicates or len(definitions) < 2:
        return
    noise = definitions.var(axis=0, ddof=1).sum() / len(definitions)
    reliability = max(1 - noise / np.sum(definitions.mean(axis=0) ** 2), EPSILON)
    scores.widen(metric, *np.percentile(scores.replicates[metric.name], [2.5, 97.5]) / reliability)


def _admit_doubts(trial: Trial, scores: Scores, prefix: str) -> None:
    """A ratio whose denominator may be 0 could be anything, and its interval must say so."""
    for note, ratio in (
        (doubts.about_the_axis(trial.vectors), None),
        (doubts.about_the_nouns(trial.vectors, trial.words), REDUCTION),
        (doubts.about_the_occupations(trial.vectors), PRESERVATION),
    ):
        if note:
            scores.notes.append(f"{prefix} scores: {note}" if prefix else note)
            for metric in (ratio, GEOMETRIC, HARMONIC) if ratio else ():
                scores.widen(metric.under(prefix), 0, 1)


def _with_whole(counts: np.ndarray) -> np.ndarray:
    return np.vstack([np.ones(counts.shape[1]), counts])


def gap_weights(genders: np.ndarray, contrast: Sequence[str]) -> np.ndarray:
    """Weights that turn a sum over nouns into the first class's mean less the second's."""
    first, second = (genders == name for name in contrast)
    return first / first.sum() - second / second.sum()


def gap_scores(
    eraser: AffineEraser, semantic_axis: np.ndarray, noun_gap: np.ndarray, occupation_gap: np.ndarray
) -> dict[str, np.ndarray]:
    """The arguments after `eraser` are (dim,) vectors, or (replicates, dim) to score many at once."""
    clean = eraser.clean_axis(semantic_axis)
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


def _score_stability(trial: Trial, scores: Scores) -> None:
    """How the removal changes the likeness of each noun's controlled and natural vectors."""
    before, after = [], []
    for fold in trial.fit.folds:
        controlled, natural = (
            trial.vectors.contexts[name].words[fold.held_out] for name in (CONTROLLED, NATURAL)
        )
        before.append((controlled * natural).sum(axis=1).mean())
        after.append((unit(fold.eraser(controlled)) * unit(fold.eraser(natural))).sum(axis=1).mean())
    scores.add_folds(CONTEXT_COSINE.before, before)
    scores.add_folds(CONTEXT_COSINE, after)
    scores.add_folds(STABILITY, np.subtract(after, before).tolist())
