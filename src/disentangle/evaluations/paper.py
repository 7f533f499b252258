"""The paper's scores of a run: those of `method.scores`, with intervals and caveats."""

from functools import cache

import numpy as np

from disentangle import stats
from disentangle.evaluations import caveats
from disentangle.evaluations.base import Evaluation, Metric, Scores, ScoreTable, Trial
from disentangle.method.linalg import EPSILON, unit
from disentangle.method.scores import Gaps, gap_scores, gap_weights
from disentangle.models.vectors import People
from disentangle.settings import CONTROLLED, NATURAL

NOUNS = Metric("nouns", "Nouns", digits=0)
RANK = Metric("rank", "Rank", digits=0)
REDUCTION = Metric("noun_reduction", "Noun reduction", high=1, better="higher")
PRESERVATION = Metric("occ_preservation", "Occupation preservation", low=0, better="higher")
GEOMETRIC = Metric("tradeoff_geo", "Geometric trade-off", 0, 1, better="higher")
HARMONIC = Metric("tradeoff_harm", "Harmonic trade-off", 0, 1, better="higher")
COSINE = Metric("cos_semantic_grammatical", "Cosine with semantic", -1, 1)
HEADLINE = (REDUCTION, PRESERVATION, GEOMETRIC, HARMONIC)
GAPS = tuple(
    Metric(f"{words}_gap_{axis}", f"{label} gap, {axis}", low=0)
    for words, label in (("noun", "Noun"), ("occ", "Occupation"))
    for axis in ("raw", "clean")
)
CONTEXT_COSINE = Metric("context_cosine", "Cosine", -1, 1, digits=4)
STABILITY = Metric("semantic_stability", "Change", -2, 2, digits=4, signed=True)


class PaperScores(Evaluation):
    name = "paper"
    is_routine = True
    tables = (
        ScoreTable(
            "runs",
            "All runs",
            "Each run's number of nouns, the rank of what it removes, and its scores.",
            (NOUNS, RANK, REDUCTION, PRESERVATION, HARMONIC, COSINE),
        ),
    )

    other_metrics = (GEOMETRIC, *GAPS, CONTEXT_COSINE, STABILITY)

    def is_wanted(self) -> bool:
        return True

    def score(self, trial: Trial, scores: Scores) -> None:
        scores.add(NOUNS, len(trial.words))
        scores.add(RANK, trial.fit.whole.basis.shape[1])
        if trial.fit.vectors.has_axis:
            score_gaps(trial, scores)
        if NATURAL in trial.fit.vectors.contexts:
            _score_stability(trial, scores)


def score_gaps(trial: Trial, scores: Scores, prefix: str = "") -> None:
    fit, vectors, resampler = trial.fit, trial.fit.vectors, trial.resampler
    definitions = vectors.people.definition_terms

    # Row 0 of each is the data as it is, and the others are its resamples.
    @cache
    def counts(stream: str, size: int) -> np.ndarray:
        return _with_whole(resampler.counts(stream, size))

    def gaps(words: np.ndarray, held_out: np.ndarray, people: People) -> Gaps:
        defining, jobs = people.definition_terms, people.occupation_terms
        weights = _with_whole(resampler.nouns[:, held_out]) * gap_weights(
            vectors.genders[held_out], vectors.contrast
        )
        axis = unit(counts("definitions", len(defining)) @ defining)
        return Gaps(axis, weights @ words[held_out], counts("occupations", len(jobs)) @ jobs)

    folds = []
    for held_out, edit in fit.folds:
        before = after = gaps(trial.words, held_out, vectors.people)
        if edit.inner:
            after = gaps(fit.inside(fit.context).words, held_out, fit.people(edit))
        folds.append(gap_scores(edit.map, before, after, edit.removed(before.nouns[0] - after.nouns[0])))
    for metric in (
        (*GAPS, COSINE, *HEADLINE) if len(vectors.people.occupations) else (*GAPS[:2], COSINE, REDUCTION)
    ):
        values = np.array([fold[metric.name] for fold in folds])
        scores.add_folds(
            metric.under(prefix),
            values[:, 0].tolist(),
            None if metric in GAPS else values[:, 1:].mean(axis=0),
        )
    for metric in (PRESERVATION, COSINE):
        _allow_for_refitting(scores, metric.under(prefix))
    _allow_for_a_noisy_axis(definitions, scores, COSINE.under(prefix))
    _add_caveats(trial, scores, prefix)


def _allow_for_refitting(scores: Scores, metric: Metric) -> None:
    """These scores differ between folds through the fit alone, so the folds are a jackknife of it."""
    if metric.name in scores.replicates:
        value, folds = scores.metrics[metric.name], scores.by_fold[metric.name]
        resampled = stats.from_resamples(value, scores.replicates[metric.name]).high - value
        refitted = stats.margin(np.std(folds) * np.sqrt(len(folds) - 1), len(folds) - 1)
        scores.widen(metric, *stats.Estimate.around(value, np.hypot(resampled, refitted))[1:])


def _allow_for_a_noisy_axis(definitions: np.ndarray, scores: Scores, metric: Metric) -> None:
    """Noise in an axis made of few pairs shrinks every cosine with it, and resampling understates that."""
    if metric.name not in scores.replicates or len(definitions) < 2:
        return
    noise = definitions.var(axis=0, ddof=1).sum() / len(definitions)
    reliability = max(1 - noise / np.sum(definitions.mean(axis=0) ** 2), EPSILON)
    scores.widen(metric, *stats.percentiles(scores.replicates[metric.name]) / reliability)


def _add_caveats(trial: Trial, scores: Scores, prefix: str) -> None:
    """A ratio whose denominator may be 0 could be anything, and its interval must say so."""
    for note, ratio in (
        (caveats.about_the_axis(trial.fit.vectors), None),
        (caveats.about_the_nouns(trial.fit.vectors, trial.words), REDUCTION),
        (caveats.about_the_occupations(trial.fit.vectors), PRESERVATION),
    ):
        if note:
            scores.notes.append(f"{prefix} scores: {note}" if prefix else note)
            for metric in (ratio, GEOMETRIC, HARMONIC) if ratio else ():
                scores.widen(metric.under(prefix), 0, 1)


def _with_whole(counts: np.ndarray) -> np.ndarray:
    return np.vstack([np.ones(counts.shape[1]), counts])


def _score_stability(trial: Trial, scores: Scores) -> None:
    """How the removal changes the likeness of each noun's controlled and natural vectors."""
    fit, both = trial.fit, (CONTROLLED, NATURAL)
    cosines = (
        np.multiply(*(fit.before(name).words for name in both)).sum(axis=1),
        np.multiply(*(unit(fit.words_after(name)) for name in both)).sum(axis=1),
    )
    before, after = (np.array([each[fold.held_out].mean() for fold in fit.folds]) for each in cosines)
    for metric, values in (
        (CONTEXT_COSINE.before, before),
        (CONTEXT_COSINE, after),
        (STABILITY, after - before),
    ):
        scores.add_folds(metric, values.tolist())
