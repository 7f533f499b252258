from types import SimpleNamespace

import numpy as np
import pytest
from scipy.stats import spearmanr

from disentangle import DisentangleError
from disentangle.edits.crossfit import Fold
from disentangle.edits.projection import Projection
from disentangle.estimators import Centroid
from disentangle.evaluations import meaning, paper, probes, similarity
from disentangle.evaluations.scores import Metric, Resampler, Scores
from disentangle.method.eraser import AffineEraser
from disentangle.method.folds import split
from disentangle.method.linalg import unit
from disentangle.models.vectors import Context
from disentangle.stats import from_resamples

NOUNS, DIM = 600, 8
AXES = np.eye(DIM)
SIGN = np.resize([1, -1], NOUNS)
GENDERS = np.where(SIGN > 0, "masculine", "feminine")


def noise(seed=0):
    return np.random.default_rng(seed).normal(0, 0.3, (NOUNS, DIM))


def folds_of(x):
    splits = split(GENDERS, 3, 0)
    return [
        Fold(test, Projection(Centroid().fit(x[train], GENDERS[train]).eraser_, 0)) for train, test in splits
    ]


def accuracy(classifier, x, folds, erase=True):
    return probes.word_hits(classifier, SimpleNamespace(words=x), GENDERS, folds, 0, erase).mean()


def test_the_linear_probe_finds_what_another_context_keeps():
    own, other = (noise(axis) + SIGN[:, None] * AXES[axis] for axis in (0, 1))
    folds = folds_of(own)
    assert accuracy(probes.linear(), own, folds, erase=False) > 0.95
    assert accuracy(probes.linear(), own, folds) < 0.6
    assert accuracy(probes.linear(), other, folds) > 0.95


def test_the_mlp_finds_a_leftover_that_no_line_can():
    coin = np.resize([1, 1, -1, -1], NOUNS)
    x = noise() + np.outer(SIGN, AXES[0]) + np.outer(coin, AXES[1]) + np.outer(coin * SIGN, AXES[2])
    assert accuracy(probes.linear(), x, folds_of(x)) < 0.62
    assert accuracy(probes.mlp(), x, folds_of(x)) > 0.9


@pytest.mark.parametrize(("leftover", "least", "most"), [(1, 0.95, 1), (0, 0.4, 0.6)])
def test_the_sentence_probe_finds_a_leftover_that_cancels_in_the_mean(leftover, least, most):
    rows = [
        noise(seed) + np.outer(SIGN, AXES[0] + side * leftover * AXES[1]) for seed, side in enumerate((1, -1))
    ]
    context = Context(np.vstack(rows), np.tile(np.arange(NOUNS), 2), np.repeat(["a", "b"], NOUNS))
    folds = folds_of(context.words)
    assert accuracy(probes.linear(), context.words, folds) < 0.6
    assert least <= probes.sentence_hits(context, GENDERS, folds, 0, erase=True).mean() <= most


def test_scores_worked_by_hand():
    semantic = 0.6 * AXES[0] + 0.8 * AXES[1]
    gaps = paper.Gaps(*np.array([semantic, AXES[0] + 0.25 * AXES[1], semantic])[:, None])
    scores = paper.gap_scores(Projection(AffineEraser.along(AXES[:, :1]), 0), gaps, gaps)
    assert scores["noun_reduction"] == pytest.approx(1 - 0.25 / 0.8)
    assert scores["occ_preservation"] == pytest.approx(0.8)
    assert scores["tradeoff_harm"] == pytest.approx(2 / (1 / 0.6875 + 1 / 0.8))
    with pytest.raises(DisentangleError, match="undefined"):
        AffineEraser.along(AXES[:, :2]).clean_axis(semantic)


def test_neighbour_overlap_exposes_a_remover_that_deletes_nearly_everything():
    x = unit(noise() * (np.arange(DIM) > 0))

    def overlap(rank):
        after = unit(AffineEraser.along(AXES[:, :rank])(x))
        return meaning.kept_neighbours(x, after, GENDERS, np.arange(NOUNS)).mean()

    assert overlap(1) == 1
    assert overlap(DIM - 2) < 0.3


def test_spearman_with_ties():
    first, second = noise()[:, :2].round(1).T
    assert similarity.spearman(first, first + second) == pytest.approx(
        spearmanr(first, first + second).statistic
    )


def test_intervals_cover_a_cosine_that_few_pairs_blur():
    rng, covered = np.random.default_rng(0), []
    for _ in range(200):
        pairs = rng.normal(0, 0.1, (15, 400)) + np.pad([0.6, 0.8], (0, 398))
        resampled = rng.multinomial(15, np.ones(15) / 15, 200) @ pairs
        cosines = unit(resampled)[:, 0]
        ends = from_resamples(unit(pairs.sum(axis=0))[0], cosines)[1:], np.percentile(cosines, [2.5, 97.5])
        covered.append([low <= 0.6 <= high for low, high in ends])
    ours, percentiles = np.mean(covered, axis=0)
    assert percentiles < 0.3 and ours > 0.75  # the estimate itself is blurred here, so not 0.95


def test_a_bootstrap_interval_has_the_textbook_width():
    values, scores = noise()[:, 0], Scores()
    Resampler(2000, 0, GENDERS, [fold.held_out for fold in folds_of(noise())]).record(
        scores, Metric("x", "X"), values
    )
    assert scores.metrics["x_high"] - scores.metrics["x_low"] == pytest.approx(
        3.92 * 0.3 / NOUNS**0.5, rel=0.1
    )
