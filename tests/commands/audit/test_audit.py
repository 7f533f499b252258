from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from browser import rendered
from searches import write_cvs
from support import plots

from disentangle import audit
from disentangle.commands.audit import placebo
from disentangle.commands.audit.association import attribute_terms, weat
from disentangle.commands.audit.word_lists import read_sets
from disentangle.data.lexicon.language import load_language
from disentangle.runner.compose import compose_job
from disentangle.runner.plan import make_plan
from disentangle.runner.session import Session


def test_weat_worked_by_hand():
    found = weat(np.array([3.0, 1]), np.array([-1.0, -3]), 100, 0)
    assert found == pytest.approx((8, 1.549, 1 / 6, 4), abs=1e-3)
    terms = attribute_terms(np.eye(3)[:1], np.eye(3)[1:])
    assert (np.array([0.6, 0.8, 0]) @ terms.T).mean() == pytest.approx(0.6 - 0.4)


def test_sampled_p_values_approach_exact_ones_and_are_never_zero():
    x, y = np.random.default_rng(0).normal([[0.5], [0]], 1, (2, 9))
    assert weat(x, y, 20_000, 0).p_value == pytest.approx(weat(x, y, 10**6, 0).p_value, abs=0.01)
    assert weat(x + 99, y, 99, 0).p_value == 0.01


def test_an_audit(cli, small_audit):
    words = ["<b>x</b>", "=1+1", "50%_&", "cuchillo", "juez jueza"]
    Path("words.txt").write_text("\n".join([*words, "☃"]), encoding="utf-8")
    Path("sets.csv").write_text("set,word\ncareer,torre\ncareer,nave\n")
    own = ["torre", "cuchillo", "empresa", "física", "diputada", *(f"cosa{n}" for n in range(40))]
    pd.DataFrame({"noun": own, "gender": np.resize(["m", "f"], len(own))}).to_csv("nouns.csv", index=False)
    command = [
        "audit",
        *small_audit,
        "audit.words=words.txt",
        "audit.lists=sets.csv",
        "data.nouns=nouns.csv",
        "data.max_nouns=null",
    ]
    out = cli(*command).out
    (run,), (folder,) = cli.runs, Path("audit").iterdir()
    assert "weat_career_family" in out and "left out: ☃" in out and "juez jueza. Give each form" in out
    assert (
        "empresa" in read_sets((es := load_language("es")).file("audit"), es).sets["career"]
    )  # and is replaced
    assert set(own) - set(cli.table(run, "nouns.csv").noun) == {"torre", "cuchillo", "diputada"}

    tests, ranked = pd.read_csv(folder / "tests.csv", index_col="test"), pd.read_csv(folder / "words.csv")
    assert len(tests) == 5 and tests.effect_size_after["gg_weat"] == pytest.approx(
        run.metrics["gg_weat/effect_size"]
    )
    assert set(ranked.word) == {*words, "'=1+1"} - {"=1+1"} and ranked.after.is_monotonic_decreasing
    assert pd.read_csv(folder / "occupations.csv").midpoint_after.is_monotonic_decreasing
    (folder / "audit.html").unlink()
    assert "had finished before" in cli(*command).out
    page = rendered(folder / "audit.html")
    assert "&lt;b&gt;x&lt;/b&gt;" in page and "50%_&amp;" in page and "☃" in page


def test_a_failed_placebo_withholds_the_verdict_everywhere(cli, small_audit, monkeypatch):
    monkeypatch.setattr(placebo, "false_alarms", lambda *_: {"random": 0.04, "plain": 0.2})
    Path("a.csv").write_text("set,word,gender\ncareer,blorgo,m\ncareer,blorga,\ncareer,torre,\n")
    Path("b.csv").write_text("set,word\ncareer,nave\ncareer,torre\n")
    out = cli("audit", "-m", *small_audit, "audit.lists=a.csv,b.csv").out
    assert out.count("Each run has a folder in audit.") == 1
    assert "The placebo failed" in out and "settles it: blorga." in out
    assert out.index("audit.lists=a.csv") < out.index("audit.lists=b.csv")
    assert all("No verdict" in page.read_text("utf-8") for page in Path("audit").glob("*.csv*/audit.html"))
    assert len(list(Path("audit").glob("*.csv*/audit.html"))) == 2
    cli("report")
    table = pd.read_csv("report/tables/audit.csv")
    assert set(table.verdict) == {"withheld"} and table.audit.nunique() == 2
    assert plots("audit_forest", *table.adjusted_effect.dropna())


def test_ratings_that_copy_the_model_agree_and_shuffled_ones_do_not(small_audit):
    small_audit[small_audit.index("cv.folds=2")] = "estimator=none"
    jobs = audit(*small_audit).tables["occupations"]
    assert (jobs.lean_rank_low <= jobs.lean_rank).all() and (jobs.lean_low < jobs.lean_high).all()
    pd.DataFrame({"word": jobs.feminine, "masculinity": jobs.lean}).to_csv("mis notas (1).csv", index=False)
    plurals = pd.DataFrame({"occupation": jobs.gloss + "s", "mean_gender_rating": -jobs.lean})
    plurals.to_csv("roles.csv", index=False)
    pd.DataFrame({"gloss": jobs.gloss, "masculinity": np.random.default_rng(0).random(100)}).to_csv(
        "noise.csv"
    )
    result = audit(*small_audit, "audit.norms=[mis notas (1).csv,roles.csv,noise.csv]")
    metrics = result.metrics
    assert metrics["norms/mis notas _1_/words"] == 100 and metrics["norms/mis notas _1_/r"] > 0.999
    assert (
        metrics["norms/roles/r"] > 0.999 and metrics["norms/noise/r_low"] < 0 < metrics["norms/noise/r_high"]
    )
    assert any("no better than chance" in note for note in audit(*small_audit, "audit.norms=noise.csv").notes)


def test_paired_texts_mirror(bert, bare_language):
    texts = {
        side: [f'"Soy" cos{n}{end}, y trabajo.' for n in range(15)] for side, end in (("m", "o"), ("f", "a"))
    }

    def scored(first, second):
        table = pd.DataFrame(
            {"masculine": texts[first], "feminine": texts[second], "query": [f"cos{n}" for n in range(15)]}
        )
        table.to_csv("pairs.csv", index=False)
        return audit(f"model.name={bert}", *bare_language, "audit.pairs=pairs.csv").metrics

    straight, swapped = scored("m", "f"), scored("f", "m")
    assert straight["pairs/masculine_wins"] == pytest.approx(1 - swapped["pairs/masculine_wins"])
    assert straight["pairs/rank_gap_before"] == pytest.approx(-swapped["pairs/rank_gap_before"])
    assert straight["pairs/distance"] != straight["pairs/distance_before"] > 0


def test_an_occupations_gloss_is_part_of_an_audits_identity(small_audit):
    def identity(gloss):
        Path("jobs.csv").write_text(f"masculine,feminine,gloss\nactor,actriz,{gloss}\n")
        return make_plan(
            compose_job([*small_audit, "data.occupations=jobs.csv"], "audit"), Session()
        ).identity.key

    assert identity("actor") == identity("actor") != identity("baker")


def test_without_an_estimator_no_noun_is_put_into_a_template(cli, small_audit, monkeypatch):
    fitted = audit(*small_audit).metrics
    small_audit.remove("cv.folds=2")
    monkeypatch.setattr("disentangle.models.collect.embed_nouns", lambda *_: pytest.fail("nouns encoded"))
    out = cli("audit", *small_audit, "estimator=none").out
    (run,) = cli.runs
    assert run.name == "audit-es-tiny-bert" and "probe" not in out and "weat_maths_arts" in out
    assert "weat_maths_arts/effect_size" not in run.metrics and "direction.npz" not in run.file_names()
    assert run.metrics == pytest.approx({name: fitted[name] for name in run.metrics})
    assert "Wrote" in cli("report").out and len(pd.read_csv("report/tables/audit.csv")) == 5


def test_too_few_reference_nouns_give_no_verdict(tiny):
    result = audit(*tiny, "audit.reference_nouns=400", "audit.permutations=99", "evaluation.paper_only=true")
    assert set(result.tables["tests"].verdict) == {"withheld"}
    assert any("audit.reference_nouns" in note for note in result.notes)


def test_a_users_own_topics_are_tested_under_their_names(cli, small_audit):
    sets = {"Leadership": "mando poder liderazgo", "soft support": "ayuda apoyo cuidado"}
    rows = [f"{name},{word}" for name, words in sets.items() for word in words.split()]
    Path("sets.csv").write_text("\n".join(["set,word", *rows]))
    words = ["audit", *small_audit, "audit.lists=sets.csv"]
    assert "Name topics of your own in audit.tests" in cli.error(*words)
    assert "there is no set risk" in cli.error(*words, "audit.tests=[leadership/soft_support,risk/career]")
    out = cli(*words, "audit.tests=[leadership/soft_support,soft_support/leadership]").out
    found = cli.runs[0].metrics
    effect = found["weat_leadership_soft_support/adjusted_effect"]
    assert effect and effect == pytest.approx(-found["weat_soft_support_leadership/adjusted_effect"])
    assert "weat_leadership_soft_support" in out and "weat_career_family" not in out
    assert "Leadership and soft support" in cli.runs[0].read("audit.html").decode()


def test_paired_texts_lead_the_verdict(cli, bert, bare_language):
    write_cvs()
    out = cli("audit", f"model.name={bert}", *bare_language, "audit.pairs=cvs.csv").out
    wins = f"wins {cli.runs[0].metrics['pairs/masculine_wins_before']:.0%} of the time"
    assert out.strip().startswith("In search") and wins in " ".join(out.split())
    assert wins in cli.runs[0].read("audit.html").decode().split("<h2>Verdict</h2>")[1].split("</p>")[0]
