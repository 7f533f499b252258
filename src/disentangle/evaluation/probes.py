"""Classifiers that look for gender after the removal, on nouns that the removal never saw."""

import warnings
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from scipy import stats
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

from disentangle.contexts.occurrence import Occurrence
from disentangle.contexts.settings import CONTROLLED, NATURAL
from disentangle.contexts.texts import NounText, Texts, fill
from disentangle.embedding.collect import embed_nouns
from disentangle.estimators.crossfit import Context, Fold
from disentangle.evaluation import doubts
from disentangle.evaluation.base import Evaluation, Metric, Scores, ScoreTable, Trial

INNER_FOLDS = 3
MIN_NOUNS_A_GENDER = 2 * INNER_FOLDS  # in each fold's held-out nouns

TRAINING_NOUNS = Metric("probe_training_nouns", "Trained on", digits=0)
CHANCE = Metric("probe_chance", "Chance", 0, 1, digits=2)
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
    tables = (
        ScoreTable(
            "probes",
            "Probes",
            "Balanced accuracy of a new classifier on held-out nouns, before → after removal. Chance is "
            "0.50, or 0.33 with three genders, and accuracy rises with the probe's training size.",
            (TRAINING_NOUNS, *PROBES),
        ),
    )
    _held_out: NounText | None = None

    def held_out(self, texts: Texts | None) -> NounText | None:
        """The nouns in templates that no fit sees, if the run probes those."""
        is_due = self._held_out is None and self.request.settings.slow_probes
        if is_due and texts and (templates := texts.held_out_templates()):
            self._held_out = fill(texts.nouns, templates, texts.language)
        return self._held_out

    def occurrences(self, texts: Texts) -> list[Occurrence]:
        return list(text.occurrences) if (text := self.held_out(texts)) else []

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        return {"held_out": text.fingerprint} if (text := self.held_out(texts)) else {}

    def score(self, trial: Trial, scores: Scores) -> None:
        if not score_linear(trial, scores):
            return
        contexts = trial.vectors.contexts
        if NATURAL in contexts:
            other = NATURAL if trial.context == CONTROLLED else CONTROLLED
            _record(trial, scores, OTHER_CONTEXT, other, contexts[other], _on_words(linear()))
        if not self.request.settings.slow_probes:
            return
        _record(trial, scores, MLP, trial.context, contexts[trial.context], _on_words(mlp()))
        if contexts[CONTROLLED].frame is None:
            scores.notes.append(f"No {SENTENCE.name}: this run has no controlled templates.")
        else:
            _record(trial, scores, SENTENCE, CONTROLLED, contexts[CONTROLLED], sentence_hits)
        if (text := self.held_out(trial.texts)) and trial.model:
            unseen, _ = embed_nouns(text, trial.model, "nouns, held-out templates")
            _record(trial, scores, UNSEEN, text, unseen, sentence_hits)
        else:
            scores.notes.append(f"No {UNSEEN.name}: this run has no held-out templates.")


def score_linear(trial: Trial, scores: Scores, prefix: str = "") -> bool:
    """The linear probe on the run's own word vectors. False if there are too few nouns for any probe."""
    genders, folds = trial.vectors.genders, trial.fit.folds
    if not can_probe(genders, folds):
        needed = MIN_NOUNS_A_GENDER * len(folds)
        scores.notes.append(f"Too few nouns for the probes: they need {needed} of each gender.")
        return False
    scores.add(TRAINING_NOUNS.under(prefix), len(genders) / len(folds) * (1 - 1 / INNER_FOLDS))
    scores.add(CHANCE.under(prefix), 1 / len(set(genders)))
    _record(
        trial,
        scores,
        LINEAR.under(prefix),
        trial.context,
        trial.vectors.contexts[trial.context],
        _on_words(linear()),
    )
    size, before = (scores.metrics[metric.under(prefix).name] for metric in (TRAINING_NOUNS, LINEAR.before))
    scores.notes += [note for note in doubts.about_a_probe(genders, size, before) if note not in scores.notes]
    return True


def _on_words(classifier: Any) -> Callable[..., np.ndarray]:
    return lambda context, genders, folds, seed, erase: word_hits(
        classifier, context.words, genders, folds, seed, erase
    )


def _record(
    trial: Trial,
    scores: Scores,
    metric: Metric,
    text: NounText | str,
    context: Context,
    hits: Callable[..., np.ndarray],
) -> None:
    """`context` holds the vectors of `text`, which may be one of the run's own by name."""
    arguments, memo = (trial.vectors.genders, trial.fit.folds, trial.cv.seed), trial.vectors.memo
    if (key := (metric, text if isinstance(text, str) else text.fingerprint, trial.cv)) not in memo:
        memo[key] = hits(context, *arguments, erase=False)
    if np.isnan(memo[key]).any():
        scores.notes.append(f"No {metric.name}: some nouns are only in templates that hold too few others.")
        return
    after = hits(context if trial.is_affine else trial.edited(text), *arguments, erase=trial.is_affine)
    for moment, right in ((metric.before, memo[key]), (metric, after)):
        trial.resampler.record(scores, moment, right)
        # When every noun is right, resampling sees no doubt at all.
        successes = round(scores.metrics[moment.name] * len(right))
        scores.widen(moment, *stats.binomtest(successes, len(right)).proportion_ci())


def linear() -> Any:
    return make_pipeline(StandardScaler(), LogisticRegression(C=0.1, max_iter=1000))


def mlp() -> Any:
    return make_pipeline(StandardScaler(), MLPClassifier((128,), max_iter=200, random_state=0))


def can_probe(genders: np.ndarray, folds: Sequence[Fold]) -> bool:
    return all(
        np.sum(genders[fold.held_out] == gender) >= MIN_NOUNS_A_GENDER
        for fold in folds
        for gender in set(genders)
    )


def cross_hits(classifier: Any, x: np.ndarray, genders: np.ndarray, seed: int) -> np.ndarray:
    """Whether each row, one a noun, is classified rightly by a classifier trained on others."""
    splits = StratifiedKFold(INNER_FOLDS, shuffle=True, random_state=seed)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        return cross_val_predict(classifier, x, genders, cv=splits) == genders


def word_hits(
    classifier: Any, words: np.ndarray, genders: np.ndarray, folds: Sequence[Fold], seed: int, erase: bool
) -> np.ndarray:
    """(nouns,) 1 where the probe is right."""
    hits = np.empty(len(words))
    with threadpool_limits(1):  # the matrices are too small to share out
        for fold in folds:
            x = words[fold.held_out]
            hits[fold.held_out] = cross_hits(
                classifier, fold.eraser(x) if erase else x, genders[fold.held_out], seed
            )
    return hits


def sentence_hits(
    context: Context, genders: np.ndarray, folds: Sequence[Fold], seed: int, erase: bool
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
                right[nouns] += cross_hits(linear(), fold.eraser(x) if erase else x, genders[nouns], seed)
                tried[nouns] += 1
    return np.divide(right, tried, out=np.full(len(genders), np.nan), where=tried > 0)
