"""Classifiers that look for gender after the removal, on nouns that the removal never saw."""

import warnings
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from sklearn import config_context
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.class_weight import compute_sample_weight
from threadpoolctl import threadpool_limits

from disentangle.data.contexts.occurrence import Occurrence
from disentangle.data.contexts.texts import NounText, Texts, fill
from disentangle.edits.crossfit import Fold
from disentangle.evaluations import caveats
from disentangle.evaluations.base import Evaluation, Metric, Scores, ScoreTable, Trial
from disentangle.method.folds import split
from disentangle.models.vectors import Context
from disentangle.settings import CONTROLLED, NATURAL, TREEBANK

INNER_FOLDS = 3
MIN_NOUNS_A_GENDER = 2 * INNER_FOLDS  # in each fold's held-out nouns

TRAINING_NOUNS = Metric("probe_training_nouns", "Trained on", digits=0)
CHANCE = Metric("probe_chance", "Chance", 0, 1, digits=2)
CONTROL = Metric("probe_linear_random", "Random removal", 0, 1, digits=2)
LINEAR, OTHER_CONTEXT, MLP, SENTENCE, UNSEEN = PROBES = tuple(
    Metric(f"probe_{name}", label, 0, 1, "lower", digits=2)
    for name, label in {
        "linear": "Linear",
        "other_context": "Other context",
        "mlp": "MLP",
        "sentence": "Sentence",
        "sentence_unseen": "Unseen template",
    }.items()
)


class Probes(Evaluation):
    name = "probes"
    is_routine = True
    other_metrics = (CHANCE,)
    tables = (
        ScoreTable(
            "probes",
            "Probes",
            "Balanced accuracy of a new classifier on held-out nouns, before → after removal. Chance is "
            "one over the number of classes, and accuracy rises with the probe's training size.",
            (TRAINING_NOUNS, *PROBES, CONTROL),
            explains={
                CONTROL.name: "Random removal is the control, with random directions of the same rank."
            },
        ),
    )

    def held_out(self, texts: Texts | None) -> NounText | None:
        """The nouns in templates that no fit sees, if the run probes those."""
        if texts and self.request.config.evaluation.slow_probes and (templates := texts.held_out_templates()):
            return fill(texts.nouns, templates, texts.language)
        return None

    def occurrences(self, texts: Texts) -> list[Occurrence]:
        return list(text.occurrences) if (text := self.held_out(texts)) else []

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        return {"held_out": text.fingerprint} if (text := self.held_out(texts)) else {}

    def score(self, trial: Trial, scores: Scores) -> None:
        if not score_linear(trial, scores):
            return
        if trial.fit.vectors.by_lemma:
            _score_control(trial, scores)
        context, contexts = trial.fit.context, trial.fit.vectors.contexts
        if NATURAL in contexts:
            other = NATURAL if context == CONTROLLED else CONTROLLED
            _record(trial, scores, OTHER_CONTEXT, other, partial(word_hits, linear()))
        if not self.request.config.evaluation.slow_probes:
            return
        _record(trial, scores, MLP, context, partial(word_hits, mlp()))
        if contexts[single := TREEBANK if context == TREEBANK else CONTROLLED].frame is None:
            scores.notes.append(f"No {SENTENCE.name}: this run has no controlled templates.")
        else:
            _record(trial, scores, SENTENCE, single, sentence_hits)
        if text := self.held_out(trial.texts):
            _record(trial, scores, UNSEEN, text, sentence_hits)
        else:
            scores.notes.append(f"No {UNSEEN.name}: this run has no held-out templates.")


def score_linear(trial: Trial, scores: Scores, prefix: str = "") -> bool:
    """The linear probe on the run's own word vectors. False if there are too few nouns for any probe."""
    genders, folds = trial.fit.vectors.genders, trial.fit.folds
    if min(len(cell) for cells in trial.resampler.cells for cell in cells) < MIN_NOUNS_A_GENDER:
        needed = MIN_NOUNS_A_GENDER * len(folds)
        scores.notes.append(f"Too few nouns for the probes: they need {needed} of each class.")
        return False
    scores.add(TRAINING_NOUNS.under(prefix), len(genders) / len(folds) * (1 - 1 / INNER_FOLDS))
    scores.add(CHANCE.under(prefix), 1 / len(set(genders)))
    _record(trial, scores, LINEAR.under(prefix), trial.fit.context, partial(word_hits, linear()))
    size, before = (scores.metrics[metric.under(prefix).name] for metric in (TRAINING_NOUNS, LINEAR.before))
    scores.notes += [
        note for note in caveats.about_a_probe(trial.fit.vectors, size, before) if note not in scores.notes
    ]
    return True


def _score_control(trial: Trial, scores: Scores) -> None:
    """The linear probe once random directions of the same rank are removed."""
    fit, vectors = trial.fit, trial.fit.vectors
    folds = [
        Fold(held_out, edit.controls(trial.seed + n)["random"])
        for n, (held_out, edit) in enumerate(fit.folds)
    ]
    right = word_hits(
        linear(), fit.before(fit.context), vectors.classes, folds, trial.seed, True, vectors.lemmas
    )
    trial.resampler.record(scores, CONTROL, right)
    scores.widen_share(CONTROL, len(right))


def _record(
    trial: Trial, scores: Scores, metric: Metric, text: NounText | str, hits: Callable[..., np.ndarray]
) -> None:
    fit = trial.fit
    hits = partial(hits, lemmas=fit.vectors.lemmas)
    arguments, memo = (fit.vectors.classes, fit.folds, trial.seed), fit.vectors.memo
    if (key := (metric, text if isinstance(text, str) else text.fingerprint, trial.seed)) not in memo:
        memo[key] = hits(fit.before(text), *arguments, erase=False)
    if np.isnan(memo[key]).any():
        scores.notes.append(f"No {metric.name}: some nouns are only in templates that hold too few others.")
        return
    for moment, right in (
        (metric.before, memo[key]),
        (metric, hits(fit.inside(text), *arguments, erase=True)),
    ):
        trial.resampler.record(scores, moment, right)
        scores.widen_share(moment, len(right))


def linear() -> Any:
    return make_pipeline(StandardScaler(), LogisticRegression(C=0.1, max_iter=1000))


def mlp() -> Any:
    return make_pipeline(StandardScaler(), MLPClassifier((128,), max_iter=200, random_state=0))


def cross_hits(
    classifier: Any, x: np.ndarray, genders: np.ndarray, seed: int, lemmas: np.ndarray | None = None
) -> np.ndarray:
    """Whether each row, one a noun, is classified rightly by a classifier trained on others.

    With `lemmas`, those are of other lemmas, and the classes are weighed alike.
    """
    right, numbers = np.empty(len(x), bool), np.unique(genders, return_inverse=True)[1]
    # Called directly: on small probes a pipeline's checks cost more than its fits.
    (_, scaler), (_, probe) = classifier.steps
    with (
        warnings.catch_warnings(action="ignore", category=ConvergenceWarning),
        config_context(skip_parameter_validation=True),
    ):
        for train, test in split(numbers, INNER_FOLDS, seed, lemmas):
            weights = None if lemmas is None else compute_sample_weight("balanced", numbers[train])
            probe.fit(scaler.fit_transform(x[train]), numbers[train], sample_weight=weights)
            right[test] = probe.predict(scaler.transform(x[test])) == numbers[test]
    return right


def _among(lemmas: np.ndarray | None, nouns: np.ndarray) -> np.ndarray | None:
    return None if lemmas is None else lemmas[nouns]


def word_hits(
    classifier: Any,
    context: Context,
    genders: np.ndarray,
    folds: Sequence[Fold],
    seed: int,
    erase: bool,
    lemmas: np.ndarray | None = None,
) -> np.ndarray:
    """(nouns,) 1 where the probe is right."""
    hits = np.empty(len(genders))
    with threadpool_limits(1):  # the matrices are too small to share out
        for held_out, edit in folds:
            x = context.words[held_out]
            hits[held_out] = cross_hits(
                classifier, edit.map(x) if erase else x, genders[held_out], seed, _among(lemmas, held_out)
            )
    return hits


def sentence_hits(
    context: Context,
    genders: np.ndarray,
    folds: Sequence[Fold],
    seed: int,
    erase: bool,
    lemmas: np.ndarray | None = None,
) -> np.ndarray:
    """(nouns,) the share of templates in which a probe fitted within that template is right; NaN for none."""
    assert context.frame is not None
    right, tried = np.zeros(len(genders)), np.zeros(len(genders))
    with threadpool_limits(1):
        for frame in np.unique(context.frame):
            for fold in folds:
                rows = np.flatnonzero((context.frame == frame) & np.isin(context.noun, fold.held_out))
                nouns, first = np.unique(context.noun[rows], return_index=True)
                if min(np.sum(genders[nouns] == gender) for gender in set(genders)) < INNER_FOLDS:
                    continue
                x = context.occurrences[rows[first]].astype(np.float64)
                right[nouns] += cross_hits(
                    linear(), fold.edit.map(x) if erase else x, genders[nouns], seed, _among(lemmas, nouns)
                )
                tried[nouns] += 1
    return np.divide(right, tried, out=np.full(len(genders), np.nan), where=tried > 0)
