"""Every key does to a run's identity what it declares."""

import pytest

from disentangle.run.compose import compose_job
from disentangle.run.identity import Identity, conflicts
from disentangle.run.plan import make_plan
from disentangle.run.session import Session
from disentangle.settings import KEYS, Changes, changes


def test_each_key_changes_what_it_says(tiny, corpus):
    base = make_plan(compose_job([*tiny, f"corpus.path={corpus}"], "audit"), Session()).identity
    for key in KEYS.keys() & base.params.keys() - {"model.layer"}:
        other = Identity(base.command, {**base.params, key: "other"}, base.layer, base.contents, "")
        kinds = changes(key)
        assert (other.key != base.key) == (bool(kinds) and Changes.BY_CONTENT not in kinds), key
        assert (other.request != base.request) == (bool(kinds) and Changes.SCORES not in kinds), key
        if Changes.STUDY in kinds and key != "corpus.path":
            assert conflicts(base.study, other.study), key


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
