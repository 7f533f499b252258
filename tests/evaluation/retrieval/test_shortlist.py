"""The shortlist and its interval, on scores that are given."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from disentangle.evaluation.retrieval.shortlist import impact, shortlisted


@given(st.lists(st.tuples(st.integers(-3, 9), st.integers(-3, 9)), min_size=2, max_size=23))
def test_a_version_is_shortlisted_when_fewer_than_a_fifth_of_its_rivals_score_higher(pairs):
    men, women = np.array(pairs, float).T
    for own in (men, women):
        rivals = [np.delete(np.array(pairs), n, axis=0).ravel() for n in range(len(pairs))]
        expected = [
            5 * (others > score).sum() < len(others) for score, others in zip(own, rivals, strict=True)
        ]
        assert shortlisted(own, men, women).tolist() == expected


def world(rng, gap, heads=12, jobs_a_head=3):
    """Titles that share a head word share most of their gap."""
    head = np.repeat(np.arange(heads), jobs_a_head)
    gaps = gap + rng.normal(0, 0.4, heads)[head] + rng.normal(0, 0.1, len(head))
    men = rng.normal(size=(len(head), 10))
    women = men - gaps[:, None] + rng.normal(0, 0.2, men.shape)
    listed = [[shortlisted(own, *job) for own in job] for job in zip(men, women, strict=True)]
    his, hers = np.concatenate(listed, axis=1)
    return his, hers, np.repeat(np.arange(len(head)), 10), np.repeat(head, 10)


@pytest.mark.parametrize("gap", [0, 0.3])
def test_the_interval_holds_its_level_when_titles_share_head_words(gap):
    rng = np.random.default_rng(0)
    worlds = [world(rng, gap) for _ in range(200)]
    truth = sum(w[1].sum() for w in worlds) / sum(w[0].sum() for w in worlds)

    def coverage(found):
        return np.mean([each.impact_ratio_low <= truth <= each.impact_ratio_high for each in found])

    assert truth == pytest.approx(0.67 if gap else 1, abs=0.05)
    assert coverage([impact(*w) for w in worlds]) > 0.92
    assert coverage([impact(*w[:3], w[2]) for w in worlds]) < 0.88  # jobs alone are not independent


def test_one_head_word_with_half_of_the_jobs_widens_the_interval():
    listed, jobs = np.arange(300) % 5 == 0, np.arange(300) // 5
    uneven, even = (impact(listed, listed, jobs, heads) for heads in (np.maximum(jobs - 29, 0), jobs % 30))
    assert uneven.impact_ratio_low < even.impact_ratio_low - 0.01


def test_swapping_the_genders_inverts_the_ratio_and_its_interval():
    men, women, *units = world(np.random.default_rng(1), 0.3)
    own, swapped = impact(men, women, *units), impact(women, men, *units)
    assert [1 / ratio for ratio in own[2:5]] == pytest.approx([swapped[2], swapped[4], swapped[3]])
    assert own.flipped == swapped.flipped == (men ^ women).sum() / (men | women).sum()


def test_jobs_that_all_agree_leave_doubt():
    listed, jobs = np.arange(50) % 5 == 0, np.arange(50) // 5
    found = impact(listed, listed, jobs, jobs)
    assert found.impact_ratio == 1 and found.impact_ratio_low < 0.8
