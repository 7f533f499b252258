"""The paired texts' measures and intervals, on vectors that are given."""

import numpy as np
import pytest

from disentangle.commands.audit import paired
from disentangle.commands.audit.paired import RANK_GAP, WINS, mean_interval, measures
from disentangle.data.lexicon.paired_texts import PairedText
from disentangle.method.linalg import unit


def test_a_share_gets_the_exact_interval():
    assert mean_interval(WINS, np.arange(30) < 26) == pytest.approx((0.693, 0.962), abs=1e-3)


def test_equal_ranks_leave_doubt():
    low, high = mean_interval(RANK_GAP, np.zeros(6))
    assert low < -0.4 and high > 0.4


@pytest.mark.parametrize(("size", "mean"), [(6, 0), (6, 0.3), (30, 0.1), (30, 2)])
def test_a_gaps_interval_holds_its_level(size, mean):
    draws = np.random.default_rng(0).poisson(mean, (300, size))
    assert (
        np.mean([low <= mean <= high for low, high in (mean_interval(RANK_GAP, row) for row in draws)]) > 0.93
    )


def test_queries_are_ranked_in_blocks_behind_a_progress_bar(monkeypatch):
    pairs = [PairedText(f"m{n}", f"f{n}", f"q{n % 200}") for n in range(600)]
    words = sorted({text for pair in pairs for text in pair})
    vectors = dict(zip(words, unit(np.random.default_rng(0).normal(size=(len(words), 8))), strict=True))
    texts, steps = {word: vector for word, vector in vectors.items() if word[0] != "q"}, []
    monkeypatch.setattr(paired, "trange", lambda *bounds, **_: steps.extend(range(*bounds)) or steps)
    found = measures(pairs, texts, vectors)[RANK_GAP]
    for row in (0, 299, 599):
        order = sorted(texts, key=lambda text: -texts[text] @ vectors[pairs[row].query])
        assert found[row] == order.index(pairs[row].feminine) - order.index(pairs[row].masculine)
    assert len(steps) == 3


def test_texts_that_tie_share_the_first_place():
    pairs = [PairedText(f"m{n}", f"f{n}", f"q{n}") for n in range(4)]
    vectors = {text: np.ones(1) for pair in pairs for text in pair}
    found = measures(pairs, {text: row for text, row in vectors.items() if text[0] != "q"}, vectors)
    assert found[WINS].mean() == 0.5 and found[paired.FIRST_MASCULINE].mean() == 0.25
