"""Whole evaluations, where the right value is known."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from support import build_agreeing_bert, copy_language, plots

import disentangle
from disentangle.evaluations import probes


def test_the_causal_test_finds_a_planted_cause_and_nothing_in_random_edits():
    model, nouns = build_agreeing_bert(Path("model"))
    listed = "noun,gender\n" + "".join(f"{noun},{gender}\n" for noun, gender in nouns.items())
    copy_language("own", nouns=listed, agreement="Su {noun} es {nuevo|nueva}.")
    words = [f"model.name={model}", "language.path=own", "model.layer=0", "evaluation.causal=true"]
    scores = {name.removeprefix("causal/"): v for name, v in disentangle.fit(*words).metrics.items()}
    before = scores["log_odds_before"]
    assert before > 2 and scores["accuracy_before"] == 1 and scores["accuracy_flip"] == 0
    assert scores["change_flip"] == pytest.approx(-2 * before, rel=0.2)
    assert scores["change_flip"] < scores["change_remove"] < -0.4 * before
    assert abs(scores["change_random_remove"]) < 0.2 * before
    assert scores["agreement/change_affine"] < -0.4 * before < -abs(scores["agreement/change_random"])


def test_subgroups_equal_a_count_by_hand(tiny):
    result = disentangle.fit(*tiny, "data.max_nouns=200")
    nouns = result.tables["nouns"]
    telling = {"masculine": "(o|or|aje|án|és|ín)$", "feminine": "(a|[csx]ión|dad|tad|tud|umbre|ez|itis)$"}
    assert result.metrics["opaque_ending/nouns"] == sum(
        (~group.noun.str.match(f".*{telling[gender]}")).sum() for gender, group in nouns.groupby("gender")
    )
    long = nouns[(nouns.noun.str.len() >= 3) & ~nouns.noun.isin(["casa", "mesa"])]  # a token a letter
    raw, clean = long.groupby("gender")[["projection_raw", "projection_clean"]].mean().diff().iloc[1].abs()
    assert result.metrics["subwords_3_up/nouns"] == len(long)
    assert result.metrics["subwords_3_up/noun_reduction_pooled"] == pytest.approx(1 - clean / raw, abs=1e-3)
    assert result.metrics["all/probe_linear"] == pytest.approx(result.metrics["probe_linear"])


def test_transfer_to_a_copy_gives_the_runs_own_scores(tiny):
    grammar = (copy_language(Path("twin")) / "language.yaml").read_text("utf-8")
    Path("twin/language.yaml").write_text(grammar.replace("code: es", "code: xx"), "utf-8")
    twin, french = (
        disentangle.fit(*tiny, f"evaluation.transfer={other}").metrics for other in ("twin", "fr")
    )
    for name in ("noun_reduction", "occ_preservation", "probe_linear"):
        assert twin[f"transfer/{name}"] == pytest.approx(twin[name])
    assert french["transfer/occ_preservation"] != pytest.approx(french["occ_preservation"], abs=1e-3)


def test_keep_semantic_spares_the_centroids_clean_axis(vectors):
    words = [f"embeddings.path={vectors}", "evaluation.paper_only=true"]
    axis = disentangle.fit(*words).direction.clean_axis
    kept, lost = (
        disentangle.fit(*words, "estimator=subspace", f"estimator.keep_semantic={keep}").direction.basis
        for keep in (True, False)
    )
    assert np.linalg.norm(axis @ kept) < 1e-8 and np.linalg.norm(axis @ lost) > 0.02


def test_the_thorough_preset_and_the_search(cli, tiny, corpus, monkeypatch):
    monkeypatch.setattr("disentangle.evaluations.probes.mlp", probes.linear)
    tiny += ["corpus.sentences=2", "evaluation.bootstrap=0"]
    cli(*tiny, f"corpus.path={corpus}", "+preset=thorough", "estimator.rank=6")
    assert cli.runs[0].tags["variant"] == "rank=6, whiten=true, keep_semantic=true, varied_per_noun=12"
    assert cli.runs[0].metrics["rank"] == 6 and cli.runs[0].params["context"] == "both"
    cli(*tiny, f"corpus.path={corpus}", "+sweep=search", "estimator.rank=2,8", "data.varied_per_noun=0")
    cli("report")
    overlap = pd.read_csv("report/tables/damage.csv").set_index("rank").neighbour_overlap
    assert overlap[2] > overlap[8] and plots("ranks", overlap[2], overlap[8])


@pytest.mark.parametrize("is_shuffled", [False, True])
def test_the_floor_is_what_the_glosses_give_away(tiny, is_shuffled):
    nouns = disentangle.load_nouns("es").groupby("gender").head(150)
    glosses = np.where(nouns.gender == "masculine", "thing ", "object ") + nouns.gloss.str[:2]
    copy_language(
        "own",
        nouns=nouns.assign(
            gloss=np.random.default_rng(0).permutation(glosses) if is_shuffled else glosses
        ).to_csv(index=False),
    )
    found = disentangle.fit(*tiny, "language.path=own", "evaluation.strong_probes=true").metrics
    assert (found["probe_floor_low"] < 0.5 < found["probe_floor_high"]) == is_shuffled
    assert is_shuffled or found["probe_floor"] > 0.9
    assert found["probe_above_floor"] == pytest.approx(found["probe_strong_linear"] - found["probe_floor"])
