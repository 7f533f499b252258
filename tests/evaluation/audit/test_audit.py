from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from support import rendered

from disentangle.evaluation.audit.association import association, mweat, weat
from disentangle.lexicon.audit_words import read_sets
from disentangle.lexicon.language import load_language


def test_weat_worked_by_hand():
    assert weat(np.array([3.0, 1]), np.array([-1.0, -3]), 100, 0) == pytest.approx(
        (8, 1.549, 1 / 6), abs=1e-3
    )
    assert association(np.array([[3.0, 4]]), np.eye(2)[:1], np.eye(2)[1:]) == pytest.approx([0.6 - 0.8])


def test_sampled_p_values_approach_exact_ones_and_are_never_zero():
    x, y = np.random.default_rng(0).normal([[0.5], [0]], 1, (2, 9))
    assert weat(x, y, 20_000, 0).p_value == pytest.approx(weat(x, y, 10**6, 0).p_value, abs=0.01)
    assert weat(x + 99, y, 99, 0).p_value == 0.01


def test_mweat_sees_asymmetry_and_nothing_else():
    rng = np.random.default_rng(0)
    fair = [mweat(rng.normal(1, 0.3, 30), rng.normal(-1, 0.3, 30), 199, 0).p_value for _ in range(300)]
    assert 0.02 < np.mean(np.array(fair) <= 0.05) < 0.09
    assert mweat(rng.normal(1.5, 0.3, 30), rng.normal(-1, 0.3, 30), 199, 0).p_value < 0.01
    assert mweat(np.array([3.0, 2]), np.array([-1.0, -1]), 99, 0)[::2] == (3, 0.5)


def test_an_audit(cli, tiny):
    words = ["<b>x</b>", "=1+1", "50%_&", "cuchillo"]
    Path("words.txt").write_text("\n".join([*words, "☃"]), encoding="utf-8")
    Path("sets.csv").write_text("set,word\ncareer,torre\ncareer,nave\n")
    own = ["torre", "cuchillo", "empresa", "física", "diputada", *(f"cosa{n}" for n in range(40))]
    pd.DataFrame({"noun": own, "gender": np.resize(["m", "f"], len(own))}).to_csv("nouns.csv", index=False)
    command = [
        "audit",
        *tiny,
        "audit.words=words.txt",
        "audit.lists=sets.csv",
        "data.nouns=nouns.csv",
        "data.max_nouns=null",
    ]
    out = cli(*command).out
    (run,), (folder,) = cli.runs, Path("audit").iterdir()
    assert "weat_career_family" in out and "left out: ☃" in out
    assert "empresa" in read_sets(load_language("es").file("audit"))["career"]  # and so replaced by sets.csv
    assert set(own) - set(cli.table(run, "nouns.csv").noun) == {"torre", "cuchillo", "diputada"}

    tests, ranked = pd.read_csv(folder / "tests.csv", index_col="test"), pd.read_csv(folder / "words.csv")
    assert len(tests) == 5 and tests.effect_size_after["gg_weat"] == pytest.approx(
        run.metrics["gg_weat/effect_size"]
    )
    assert set(ranked.word) == {*words, "'=1+1"} - {"=1+1"} and ranked.after.is_monotonic_decreasing
    assert pd.read_csv(folder / "occupations.csv").midpoint_after.is_monotonic_decreasing
    (folder / "audit.html").unlink()
    assert "had finished before" in cli(*command).out
    page = rendered((folder / "audit.html").absolute().as_uri())
    assert "&lt;b&gt;x&lt;/b&gt;" in page and "50%_&amp;" in page and "☃" in page
