import numpy as np
import pytest
import torch
from concept_erasure import LeaceFitter
from hypothesis import given
from hypothesis import strategies as st
from sklearn.base import clone
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline

from disentangle import DisentangleError
from disentangle.estimators import INLP, LDA, LEACE, SVM, Centroid, Random, Subspace

LEARNERS = [
    Centroid(),
    SVM(C=0.01),
    LDA(),
    LEACE(),
    INLP(rounds=2, C=0.01),
    Subspace(rank=1),
    Subspace(1, whiten=True),
]
DIM = 12


def planted(seed=0, rows=900, classes=2):
    """Class c > 0 is shifted along axis c − 1."""
    rng, y = np.random.default_rng(seed), np.arange(rows) % classes
    return rng.normal(size=(rows, DIM)) + 3 * np.eye(DIM + 1)[y, 1:], y


@pytest.mark.parametrize("estimator", LEARNERS, ids=repr)
def test_a_planted_direction_is_recovered(estimator):
    assert clone(estimator).fit(*planted()).components_[0, 0] > 0.97


@pytest.mark.parametrize("estimator", [Centroid(), SVM(C=0.01), LDA(), LEACE(), Subspace()], ids=repr)
def test_three_classes_give_rank_two(estimator):
    components = clone(estimator).fit(*planted(classes=3)).components_
    assert len(components) == 2
    assert np.linalg.norm(components[:, :2], axis=0).min() > 0.95


@pytest.mark.parametrize("estimator", [*LEARNERS, Random(3)], ids=repr)
@given(seed=st.integers(0, 1000))
def test_removal_is_idempotent(estimator, seed):
    x, y = planted(seed, 60)
    fitted = clone(estimator).fit(x, y)
    once = fitted.transform(x)
    assert not np.allclose(once, x)
    assert np.allclose(fitted.transform(once), once)


@pytest.mark.parametrize("estimator", LEARNERS, ids=repr)
def test_a_weight_of_two_is_a_repeated_row(estimator):
    x, y = planted(rows=300)
    weights = np.where(x[:, 5] * (2 * y - 1) > 0, 2, 1)
    weighted, plain = (clone(estimator).fit(x, y, w).transform(x) for w in (weights, None))
    repeated = clone(estimator).fit(np.repeat(x, weights, axis=0), np.repeat(y, weights)).transform(x)
    assert np.abs(weighted - repeated).max() < 0.01 < np.abs(weighted - plain).max()


def test_in_a_pipeline_the_classifier_falls_to_chance():
    x, y = planted()
    assert cross_val_score(LogisticRegression(), x, y).mean() > 0.9
    assert cross_val_score(make_pipeline(Centroid(), LogisticRegression()), x, y).mean() < 0.6
    assert cross_val_score(make_pipeline(Random(), LogisticRegression()), x, y).mean() > 0.85


@pytest.mark.parametrize("classes", [2, 3])
def test_leace_equals_the_concept_erasure_package(classes):
    x, y = planted(classes=classes)
    x = x @ np.random.default_rng(1).normal(size=(DIM, DIM)) + 5
    labels = torch.nn.functional.one_hot(torch.tensor(y)).double()
    fitter = LeaceFitter.fit(
        torch.tensor(x), labels, shrinkage=False, constrain_cov_trace=False, svd_tol=1e-9
    )
    assert (
        np.abs(LEACE(shrinkage=0).fit(x, y).transform(x) - fitter.eraser(torch.tensor(x)).numpy()).max()
        < 1e-8
    )


@pytest.mark.parametrize("estimator", [Subspace(rank=3), Centroid()], ids=repr)
def test_each_groups_own_direction_is_removed(estimator):
    rng, y, frame = np.random.default_rng(0), np.arange(1800) % 2, np.arange(1800) % 3
    x = rng.normal(size=(1800, DIM)) + 3 * y[:, None] * np.eye(DIM)[frame]
    assert np.linalg.norm(clone(estimator).fit(x, y, groups=frame).components_[:, :3], axis=0).min() > 0.97


def test_the_random_control_has_the_rank_asked_for():
    assert [len(Random(r).fit(*planted(), groups=np.arange(900) % 3).components_) for r in (None, 2)] == [
        3,
        2,
    ]


def test_a_protected_axis_survives():
    x, y = planted()
    axis = np.eye(DIM)[:2].sum(axis=0)
    assert np.allclose(Subspace().fit(x, y, protect=axis).transform(x) @ axis, x @ axis)
    assert not np.allclose(Subspace().fit(x, y).transform(x) @ axis, x @ axis)


@pytest.mark.parametrize(
    ("estimator", "labels", "weights", "message"),
    [
        (Centroid(), [0, 0, 0, 0], None, "one class"),
        (Centroid(), [0, 1, 0, 1], [1, -1, 1, 1], "sample_weight"),
        (LDA(shrinkage=2), [0, 1, 0, 1], None, "shrinkage=2"),
        (Subspace(rank=1.5), [0, 1, 0, 1], None, "rank=1.5"),
    ],
)
def test_bad_arguments_are_named(estimator, labels, weights, message):
    with pytest.raises(DisentangleError, match=message):
        estimator.fit(np.eye(4), labels, weights)
