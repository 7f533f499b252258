"""The strong probes and the occupations' intervals, on noise and on a planted effect."""

import numpy as np
import pytest

from disentangle.commands.audit.ranking import resampled
from disentangle.evaluations.probes import linear, mlp
from disentangle.evaluations.scores import Resampler
from disentangle.evaluations.strong import hits
from disentangle.models.vectors import Context


@pytest.mark.parametrize("classifier", [linear, mlp])
@pytest.mark.parametrize(("size", "accuracy"), [(0, 0.5), (6, 1)])
def test_the_strong_probes_find_a_gender_whose_sign_turns_with_the_template(classifier, size, accuracy):
    noun, frame = np.divmod(np.arange(1200), 2)
    vectors = np.random.default_rng(0).normal(size=(1200, 16))
    vectors[:, 0] += size * (noun % 2 == frame)
    genders = np.array(["masculine", "feminine"] * 300)
    found = hits(classifier(), Context(vectors, noun, frame), genders, 0)
    assert found.mean() == pytest.approx(accuracy, abs=0.04)


@pytest.mark.parametrize(("lean", "least", "most"), [(0, 0.03, 0.08), (1, 0.99, 1)])
def test_a_leans_interval_seldom_leaves_zero_without_cause(lean, least, most):
    associations = lean + np.random.default_rng(0).normal(size=(2000, 32))
    replicates = resampled(associations, Resampler(1000, 0))
    low, high = np.percentile(replicates, [2.5, 97.5], axis=0)
    assert least <= np.mean((low > 0) | (high < 0)) <= most
