"""The paper's scores. docs/method.md gives the formulas."""

from collections.abc import Sequence

import numpy as np
from scipy import stats

from disentangle.common.linalg import EPSILON, unit
from disentangle.contexts.settings import CONTROLLED, NATURAL
from disentangle.embedding.collect import pair_terms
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

    # Row 0 of each is the data as it is, and the others are its resamples.
    def pairs(defining: np.ndarray, jobs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        axes = unit(_with_whole(resampler.counts("definitions", len(defining))) @ defining)
        return axes, _with_whole(resampler.counts("occupations", len(jobs))) @ jobs

    def nouns(words: np.ndarray, held_out: np.ndarray) -> np.ndarray:
        weights = gap_weights(vectors.genders[held_out], vectors.contrast)
        return np.asarray((_with_whole(resampler.nouns[:, held_out]) * weights) @ words[held_out])

    (axes, occupation_gaps), folds = pairs(definitions, occupations), []
    for fold in trial.fit.folds:
        noun_gaps = nouns(trial.words, fold.held_out)
        if isinstance(fold.eraser, AffineEraser):
            folds.append(gap_scores(fold.eraser, axes, noun_gaps, occupation_gaps))
        else:  # the edited model has its own axis and its own gaps
            assert trial.texts and trial.model
            clean, jobs_after = pairs(*pair_terms(trial.texts, trial.model.edited(fold.eraser)))
            nouns_after = nouns(trial.edited(trial.context).words, fold.held_out)
            cosine = axes @ unit(noun_gaps[0] - nouns_after[0])
            folds.append(
                _ratios((noun_gaps, occupation_gaps), axes, (nouns_after, jobs_after), clean, cosine)
            )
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
    inside, gaps = semantic_axis @ eraser.basis, (noun_gap, occupation_gap)
    cosine = inside[..., 0] if eraser.rank == 1 else np.linalg.norm(inside, axis=-1)
    return _ratios(gaps, semantic_axis, gaps, eraser.clean_axis(semantic_axis), cosine)


def _ratios(
    before: Sequence[np.ndarray],
    axis: np.ndarray,
    after: Sequence[np.ndarray],
    clean: np.ndarray,
    cosine: np.ndarray,
) -> dict[str, np.ndarray]:
    """`before` and `after` each hold the nouns' gap and the occupations'."""
    noun_raw, occupation_raw = (np.abs((gap * axis).sum(axis=-1)) for gap in before)
    noun_clean, occupation_clean = (np.abs((gap * clean).sum(axis=-1)) for gap in after)
    reduction = 1 - noun_clean / np.maximum(noun_raw, EPSILON)
    preservation = occupation_clean / np.maximum(occupation_raw, EPSILON)
    gain = np.maximum(reduction, 0)
    return {
        "noun_gap_raw": noun_raw,
        "noun_gap_clean": noun_clean,
        "occ_gap_raw": occupation_raw,
        "occ_gap_clean": occupation_clean,
        "cos_semantic_grammatical": cosine,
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
        if trial.is_affine:
            controlled, natural = unit(fold.eraser(controlled)), unit(fold.eraser(natural))
        else:
            controlled, natural = (trial.edited(name).words[fold.held_out] for name in (CONTROLLED, NATURAL))
        after.append((controlled * natural).sum(axis=1).mean())
    scores.add_folds(CONTEXT_COSINE.before, before)
    scores.add_folds(CONTEXT_COSINE, after)
    scores.add_folds(STABILITY, np.subtract(after, before).tolist())
