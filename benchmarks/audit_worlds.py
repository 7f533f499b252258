"""The audit's statistics in simulated worlds, without a bias and with one planted.

pytest benchmarks/audit_worlds.py
"""

import numpy as np
import pytest
from worlds import SEX, World

from disentangle.commands.audit.adjustment import adjusted_test
from disentangle.commands.audit.association import mweat, weat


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
