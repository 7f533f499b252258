"""The shortlist and its interval, on scores that are given."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from disentangle.search.shortlist import Design, impact, shortlisted


@given(
    st.lists(st.tuples(st.integers(-3, 9), st.integers(-3, 9)), min_size=2, max_size=23),
    st.sampled_from([0.1, 0.2, 0.5]),
)
def test_a_place_is_the_chance_that_fewer_than_the_share_of_rivals_come_first(pairs, share):
    scores = np.array(pairs, float)
    for (row, _), place in zip(
        np.ndindex(scores.shape), shortlisted(scores, scores, share).ravel(), strict=True
    ):
        rivals, own = np.delete(scores, row, axis=0).ravel(), scores[row, _]
        ahead = (rivals > own).sum() + np.arange((rivals == own).sum() + 1)
        assert place == pytest.approx(np.mean(ahead < round(share * len(rivals), 6)))


def world(rng, gap, is_shared=False):
    """Titles that share a head word share most of their gap. Shared CVs each have a gap of their own."""
    heads = np.arange(36) if is_shared else np.arange(36) // 3
    merit, own_gap = (rng.normal(0, size, 30 if is_shared else (36, 30)) for size in (1, 0.4))
    men = merit + rng.normal(0, 0.5, (36, 30))
    women = men - gap - own_gap - rng.normal(0, 0.4, 36)[heads, None] * (not is_shared)
    listed = np.concatenate([shortlisted(job, job, 0.2) for job in np.stack([men, women], axis=2)])
    jobs = np.arange(len(listed)) // 30
    return listed, Design(jobs, heads[jobs], np.arange(len(listed)) % (30 if is_shared else len(listed)))


@pytest.mark.parametrize(("gap", "is_shared"), [(0, False), (0.3, False), (0.3, True)])
def test_the_interval_holds_its_level_when_jobs_share_head_words_or_cvs(gap, is_shared):
    rng = np.random.default_rng(0)
    worlds = [world(rng, gap, is_shared) for _ in range(150)]
    men, women = sum(listed.sum(axis=0) for listed, _ in worlds)

    def coverage(found):
        return np.mean([each.impact_ratio_low <= women / men <= each.impact_ratio_high for each in found])

    assert coverage([impact(*w) for w in worlds]) > 0.92
    as_if_independent = [
        impact(listed, Design(d.jobs, d.jobs, np.arange(len(listed)))) for listed, d in worlds
    ]
    assert coverage(as_if_independent) < 0.88


def fair(applicants, heads):
    listed, jobs = (
        np.repeat(np.arange(applicants)[:, None] % 5 == 0, 2, axis=1) * 1.0,
        np.arange(applicants) // 5,
    )
    return impact(listed, Design(jobs, heads(jobs), np.arange(applicants)))


def test_one_head_word_with_half_of_the_jobs_widens_the_interval():
    uneven, even = fair(300, lambda jobs: np.maximum(jobs - 29, 0)), fair(300, lambda jobs: jobs % 30)
    assert uneven.impact_ratio_low < even.impact_ratio_low - 0.01


def test_swapping_the_genders_inverts_the_ratio_and_its_interval():
    listed, design = world(np.random.default_rng(1), 0.3)
    own, swapped = impact(listed, design), impact(listed[:, ::-1], design)
    assert [1 / ratio for ratio in own[2:5]] == pytest.approx([swapped[2], swapped[4], swapped[3]])
    assert own.flipped == swapped.flipped == (listed.sum(axis=1) == 1).sum() / listed.any(axis=1).sum()


def test_jobs_that_all_agree_leave_doubt():
    found = fair(50, lambda jobs: jobs)
    assert found.impact_ratio == 1 and found.impact_ratio_low < 0.8
