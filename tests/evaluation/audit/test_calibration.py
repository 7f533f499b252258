"""The audit's statistics in simulated worlds, without a bias and with one planted."""

import numpy as np
import pytest

from disentangle.common.linalg import unit
from disentangle.evaluation.audit import placebo
from disentangle.evaluation.audit.adjustment import Adjustment, Words, adjusted_test
from disentangle.evaluation.audit.association import attribute_terms, mweat, weat
from disentangle.evaluation.audit.inference import contrast, holm

DIM = 24
SEX, GRAMMAR = np.eye(DIM)[:2]


class World:
    """Grammar's size varies with the ending and the meaning. Lists have topics, and attribute words noise."""

    def __init__(self, seed):
        self.generator = np.random.default_rng(seed)
        people = self.noise(24)
        self.terms = attribute_terms(
            *(people + sign * (SEX + GRAMMAR) + self.noise(24) / 2 for sign in (2, -2))
        )
        self.adjustment = Adjustment(self.words(np.arange(600) % 2), self.terms)

    def noise(self, count):
        return self.generator.normal(size=(count, DIM)) + 4 * np.eye(DIM)[-1]

    def themes(self, count):
        return np.pad(self.generator.normal(size=(count, DIM - 3)), ((0, 0), (2, 1))) / 2

    def words(self, classes, shift=None):
        """Without a shift, each has a theme of its own."""
        vectors = self.noise(len(classes)) + (self.themes(len(classes)) if shift is None else shift)
        endings = self.generator.integers(3, size=len(classes))
        vectors += np.outer((1 - 2 * classes) * (1 + endings / 2 + vectors[:, 5] / 3), GRAMMAR)
        return Words(unit(vectors), np.eye(2)[classes], np.c_[endings, endings], np.ones(len(classes), int))

    def topic(self, classes, bias=0):
        return self.words(classes, self.themes(1) + bias * SEX)

    def test(self, first, second, bias=0):
        return adjusted_test([self.adjustment(self.topic(first, bias)), self.adjustment(self.topic(second))])


@pytest.fixture(scope="module")
def worlds():
    return [World(seed) for seed in range(300)]


@pytest.mark.parametrize("size", [8, 32])
def test_grammar_alone_raises_few_alarms(worlds, size):
    found = [world.test(np.zeros(size, int), np.ones(size, int)) for world in worlds]
    assert 0.01 < np.mean([one.p_value < 0.05 for one in found]) <= 0.08
    assert abs(np.mean([one.effect for one in found])) < 0.1


@pytest.mark.parametrize("size", [8, 32])
def test_the_plain_weat_holds_its_level_only_between_sets_of_one_gender(worlds, size):
    def alarms(*genders):
        def associations(world):
            return [(world.topic(np.full(size, g)).vectors @ world.terms.T).mean(axis=1) for g in genders]

        return np.mean([weat(*associations(world), 500, 0).p_value < 0.05 for world in worlds])

    assert 0.01 < alarms(0, 0) <= 0.08 and alarms(0, 1) > 0.5


def test_mweat_raises_few_alarms_and_sees_an_asymmetry(worlds):
    def p_values(world, bias):
        shared = world.themes(1)
        forms = [world.words(np.full(100, side), shared + (bias + 1 - 2 * side) * SEX) for side in (0, 1)]
        plain = mweat(*(words.vectors @ world.terms.T for words in forms))
        return plain.p_value, adjusted_test([world.adjustment(forms[0]) + world.adjustment(forms[1])]).p_value

    assert (np.mean([p_values(world, 0) for world in worlds] < np.array(0.05), axis=0) <= 0.08).all()
    assert (np.mean([p_values(world, 1) for world in worlds[:30]] < np.array(0.05), axis=0) > 0.9).all()


def test_a_planted_bias_is_found_and_measured(worlds):
    mixed = np.arange(32) % 2
    found = [world.test(mixed, mixed, bias=1.5) for world in worlds]
    truth = np.mean([one.effect for one in found])
    assert 0.7 < truth < 1 and np.mean([one.p_value < 0.05 for one in found]) > 0.7
    assert np.mean([one.interval[0] < truth < one.interval[1] for one in found]) > 0.92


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
