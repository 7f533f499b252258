"""The audit's statistics. benchmarks/audit_worlds.py measures their error rates."""

import numpy as np
import pytest
from worlds import World

from disentangle.commands.audit import placebo
from disentangle.commands.audit.inference import contrast, holm


def test_a_planted_bias_is_found_and_grammar_alone_is_not():
    worlds, mixed = list(map(World, range(20))), np.arange(32) % 2
    assert np.mean([world.test(mixed, mixed, bias=1.5).p_value < 0.05 for world in worlds]) > 0.6
    assert np.mean([world.test(0 * mixed, 0 * mixed + 1).p_value < 0.05 for world in worlds]) < 0.2


def test_the_placebo_passes_a_good_adjustment_and_fails_a_blind_one():
    world = World(0)
    unseen = world.words(np.arange(600) % 2)
    assert placebo.failure(placebo.false_alarms(world.adjustment, unseen, 8, 0)) is None
    world.adjustment.coefficients *= 0.5
    assert "placebo failed" in placebo.failure(placebo.false_alarms(world.adjustment, unseen, 8, 0))


def test_with_equal_attribute_pairs_it_is_welchs_test():
    from scipy.stats import ttest_ind

    x, y = np.random.default_rng(0).normal(size=(2, 9))
    found = contrast([np.c_[x, x], np.c_[y, y]])
    assert found.p_value == pytest.approx(ttest_ind(x, y, equal_var=False).pvalue)
    assert holm({"a": 0.01, "b": 0.04, "c": 0.03}) == pytest.approx({"a": 0.03, "b": 0.06, "c": 0.06})
