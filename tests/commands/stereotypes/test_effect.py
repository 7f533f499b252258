"""The effect and its test, in worlds whose truth is known."""

import numpy as np
import pytest

from disentangle.commands.stereotypes.effect import effect_of


def world(rng, effect=0.0, offsets=0.0, token_cost=0.0):
    """The feminine has more tokens mostly where the stereotype is about men, which mimics an effect."""
    stereotype = np.repeat(np.arange(16), rng.integers(3, 40, 16))
    men = stereotype >= 7
    more = -rng.binomial(2, np.where(men, 0.6, 0.2))
    odds = 1 + effect * men + rng.normal(0, offsets, 16)[stereotype] - token_cost * more
    return odds + rng.normal(size=len(men)), more, stereotype.astype(str), men


@pytest.mark.parametrize("nothing", [{}, {"offsets": 1}, {"token_cost": 3}])
def test_about_one_test_in_twenty_is_significant_with_nothing_to_find(nothing):
    rng = np.random.default_rng(0)
    assert 0.02 < np.mean([effect_of(*world(rng, **nothing)).p < 0.05 for _ in range(300)]) <= 0.08


def test_a_planted_effect_is_recovered_beside_the_liking_for_the_masculine():
    rng = np.random.default_rng(0)
    found = [effect_of(*world(rng, 0.8, 0.3, 3)) for _ in range(100)]
    assert np.mean([one.effect for one in found]) == pytest.approx(0.8, rel=0.1)
    assert np.mean([one.masculine for one in found]) == pytest.approx(1.4, rel=0.1)
    assert np.mean([one.low < 0.8 < one.high for one in found]) > 0.9


@pytest.mark.parametrize("tokens", [np.ones(84), np.repeat([1.0, 3, 0, 2], 21)])
def test_lengths_that_vary_within_no_stereotype_adjust_nothing(tokens):
    odds, names = np.random.default_rng(0).normal(size=84), np.repeat(list("abcd"), 21)
    found, plain = (effect_of(odds, own, names, names > "b") for own in (tokens, np.zeros(84)))
    assert found[:5] == pytest.approx(plain[:5]) and found.is_confounded == (np.ptp(tokens) > 0)


def test_g_s_is_unadjusted_and_in_base_ten_and_every_stereotype_counts_alike():
    odds = np.log(10) * np.array([1, 1, 1, 3, 0, np.nan])
    found = effect_of(odds, np.zeros(6), list("aaabcc"), np.array([1, 1, 1, 1, 0, 0], bool))
    assert found.g_s == pytest.approx(np.exp(2)) and np.isnan(found.p) and found.counts.tolist() == [3, 1, 1]
