"""Every key does to a run's identity what it declares."""

import pytest

from disentangle.common.resources import GROUPS
from disentangle.runner.compose import compose_job
from disentangle.runner.config import defaults
from disentangle.runner.identity import Identity, conflicts
from disentangle.runner.plan import make_plan
from disentangle.runner.session import Session


@pytest.mark.parametrize(
    ("key", "another_run", "another_row", "another_table"),
    [
        ("compute.threads", False, False, False),
        ("audit.dir", False, False, False),
        ("evaluation.slow_probes", True, False, False),
        ("audit.permutations", True, False, False),
        ("audit.reference_nouns", True, True, False),
        ("data.shuffle_labels", True, True, False),
        ("model.pooling", True, True, True),
        ("cv.seed", True, True, True),
        ("corpus.sentences", True, True, True),
        ("data.nouns", False, True, True),  # the file counts by its content
    ],
)
def test_what_a_key_changes(key, another_run, another_row, another_table):
    params = defaults() | dict.fromkeys(GROUPS, "x")
    base, other = (
        Identity("audit", params | more, "3", {"natural": "a"}, "") for more in ({}, {key: "other"})
    )
    assert (other.key != base.key, other.request != base.request) == (another_run, another_row)
    assert bool(conflicts(base.study, other.study)) == another_table


@pytest.mark.parametrize(
    ("override", "is_same"),
    [
        ("model.layer=3", True),
        ("compute.threads=1", True),
        ("model.layer=2", False),
        ("evaluation.transfer=fr", False),
        ("model.pooling=first", False),
        ("evaluation.strong_probes=true", False),
    ],
)
def test_keys_that_count_by_what_they_select(tiny, override, is_same):
    session = Session()
    first, second = (
        make_plan(compose_job([*tiny, *more], "run"), session).identity.key for more in ([], [override])
    )
    assert (first == second) == is_same
