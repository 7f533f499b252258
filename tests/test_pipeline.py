"""Whole runs on small real encoders."""

from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from mlflow import MlflowClient
from scipy.stats import spearmanr
from support import plots

from disentangle import Direction, Encoder
from disentangle.method.linalg import unit
from disentangle.models.forward.engine import Engine


@pytest.fixture
def encoded(monkeypatch):
    """The occurrences that reach the model."""
    seen, encode = [], Engine.encode
    monkeypatch.setattr(
        Engine, "encode", lambda self, items, *more: seen.extend(items) or encode(self, items, *more)
    )
    return seen


@pytest.mark.draws
def test_a_sweep_logs_what_the_design_promises(cli, tiny):
    out = cli("estimator=centroid,svm,lda", "-m", *tiny).out
    runs = {run.params["estimator"]: run for run in cli.runs}
    run = runs["svm"]
    assert len(runs) == 3 and run.name == "es-tiny-bert-controlled-none-svm"
    assert f"{run.metrics['tradeoff_harm']:.3f}" in out and " ui" in out
    assert run.params["estimator.C"] == "1.0" and run.params["data.max_nouns"] == "60"
    assert {"model_revision", "fingerprint.nouns", "version.torch", "git_commit"} <= run.tags.keys()
    history = MlflowClient(f"sqlite:///{Path.cwd()}/mlflow.db").get_metric_history(
        run.id, "fold/noun_reduction"
    )
    folds = cli.table(run, "folds.csv").noun_reduction
    assert {point.step: point.value for point in history} == pytest.approx(dict(enumerate(folds, 1)))
    assert (run.metrics["noun_reduction"], run.metrics["noun_reduction_std"]) == pytest.approx(
        (folds.mean(), folds.std())
    )
    files = {path.name for path in Path("mlruns", run.id, "artifacts").iterdir()}
    assert files == {
        "direction.npz",
        "folds.csv",
        "nouns.csv",
        "direction.csv",
        "config.yaml",
        "projections.png",
        "bootstrap.npz",
    }


def test_nothing_is_done_twice(cli, uncached, encoded, monkeypatch):
    cli(*uncached)
    assert len(encoded) == len(set(encoded)) == 600 + 230 * 4
    encoded.clear()
    cli(*uncached, "data.max_nouns=70")
    assert len(encoded) == 100
    monkeypatch.setattr(Engine, "__init__", lambda *_: pytest.fail("a model was loaded"))
    assert "had finished before" in cli(*uncached, "model.layer=3", "compute.batch_tokens=99").out
    assert len(cli.runs) == 2
    cli(*uncached, "force=true")
    cli(*uncached, "cv.seed=1")
    assert len(cli.runs) == 4


def test_a_changed_file_is_a_new_run(cli, tiny):
    for text in ("Leo {word} hoy.", "Leo {word} ya."):
        Path("frames.txt").write_text(text)
        cli(*tiny, "data.frames=frames.txt")
    assert len({run.metrics["occ_preservation"] for run in cli.runs}) == 2


def test_one_pass_serves_every_layer(cli, uncached, encoded):
    cli("+sweep=layers", "model.layer=0,2,3", *uncached)
    assert len(encoded) == len(set(encoded))
    assert len({run.metrics["occ_preservation"] for run in cli.runs}) == 3
    cli("report")
    assert plots("layers", *(run.metrics["occ_preservation"] for run in cli.runs))


@pytest.mark.parametrize(
    "damage", [lambda data: data[: len(data) // 2], lambda data: data[:-9000] + b"x" * 9 + data[-8991:]]
)
def test_a_damaged_cache_file_is_rebuilt(cli, uncached, damage):
    cli(*uncached)
    piece = next(Path("cache").rglob("*.npz"))
    piece.write_bytes(damage(piece.read_bytes()))
    assert "damaged" in cli(*uncached, "force=true").err
    assert cli.runs[0].metrics["tradeoff_harm"] == pytest.approx(
        cli.runs[1].metrics["tradeoff_harm"], abs=1e-5
    )


def test_a_dry_run_counts_the_tokens_and_changes_nothing(cli, uncached, monkeypatch):
    Path("mlflow.db").rename("kept.db")
    estimate = cli(*uncached, "dry_run=true").out
    assert not Path("mlflow.db").exists() and not list(Path("cache").rglob("*.npz"))
    Path("kept.db").rename("mlflow.db")
    engines, start = [], Engine.__init__
    monkeypatch.setattr(
        Engine, "__init__", lambda self, *arguments: engines.append(self) or start(self, *arguments)
    )
    cli(*uncached)
    assert f" {engines[0].tokens_encoded:,} " in estimate
    assert "0 runs to do, 1 finished" in cli(*uncached, "dry_run=true").out


def test_clearing_the_cache_spares_other_files(cli, uncached):
    cli(*uncached)
    assert "tiny-bert" in cli("cache").out
    (mine := Path("cache/models/mine.json")).write_text("{}")
    cli("cache", "clear")
    assert "empty" in cli("cache").out and mine.exists() and len(cli.runs) == 1


def test_natural_contexts(cli, tiny, corpus):
    out = cli("-m", *tiny, f"corpus.path={corpus}", "context=controlled,natural,both", "weighting=median").out
    runs = {run.params["context"]: run for run in cli.runs}
    assert "fewer than 10 sentences" in out and "same nouns" not in out
    assert [runs[context].metrics["rank"] for context in ("controlled", "natural", "both")] == [1, 1, 2]
    assert {"probe_other_context", "semantic_stability"} <= runs["natural"].metrics.keys()
    nouns = cli.table(runs["natural"], "nouns.csv").sort_values("contamination")
    assert list(nouns.gender.value_counts()) == [30, 30]
    assert nouns.weight.is_monotonic_decreasing and (nouns.weight.max(), nouns.weight.min()) == (1, 0.05)


def test_the_slow_tests(cli, tiny):
    pairs = list(combinations(["mesa", "silla", "sol", "luna", "mar", "pan"], 2))
    rows = [f"{first}\t{second}\t{score}" for score, (first, second) in enumerate(pairs)]
    Path("rated.tsv").write_text("\n".join(["word1\tword2\tscore", *rows]))
    switches = ["slow_probes=true", "similarity=rated.tsv", "transfer=fr", "causal=true"]
    out = cli(
        *tiny,
        "model.layer=1",
        "estimator=subspace",
        "data.varied_per_noun=3",
        *(f"evaluation.{s}" for s in switches),
    ).out
    metrics, direction = cli.runs[0].metrics, Direction.from_run(cli.runs[0].id)
    assert metrics["rank"] == 8 and np.isfinite(list(metrics.values())).all()
    words = [word for pair in pairs for word in pair]
    plain = Encoder(direction.model, 1).embed(
        [f"El término {word} figura en la lista." for word in words], words
    )
    for name, vectors in (("similarity_before", plain), ("similarity", unit(direction.remove(plain)))):
        cosines = (vectors[::2] * vectors[1::2]).sum(axis=1)
        assert metrics[name] == pytest.approx(spearmanr(cosines, range(len(pairs))).statistic)
    assert metrics["similarity"] != metrics["similarity_before"]
    # The article shows gender in a single sentence. The fit takes much of that out of its own templates.
    assert metrics["probe_sentence"] < metrics["probe_sentence_before"]
    assert metrics["probe_sentence"] < metrics["probe_sentence_unseen"]
    assert {"probe_mlp", "transfer/probe_linear"} <= metrics.keys()
    assert all(f"{abs(metrics[name]):.3f}" in out for name in ("transfer/tradeoff_harm", "similarity_before"))
    cli("report")
    assert all(Path(f"report/tables/{name}.tex").exists() for name in ("causal", "transfer", "probes"))
    assert "model.layer" in cli.error(*tiny, "evaluation.causal=true")


def test_too_few_nouns_for_a_probe_is_a_note(cli, tiny):
    assert "Too few nouns for the probes" in cli(*tiny, "data.max_nouns=20").out
    assert "probe_linear" not in cli.runs[0].metrics


def test_french_on_camembert_and_three_genders(cli, tiny, camembert):
    cli("-m", *tiny, f"model.name={camembert}", "language=fr,de", "data.max_nouns=12")
    assert {run.params["language"]: run.metrics["rank"] for run in cli.runs} == {"fr": 1, "de": 2}


def test_a_model_is_skipped_for_a_language_it_lacks(cli, tiny):
    err = cli("-m", *tiny[1:], "--config-dir", _own_model(tiny), "model=own", "language=es,fr").err
    assert err.count("Skipping") == 1 and [run.name for run in cli.runs] == [
        "es-own-controlled-none-centroid"
    ]


def _own_model(tiny):
    Path("own/model").mkdir(parents=True)
    Path("own/model/own.yaml").write_text(f"name: {tiny[0].partition('=')[2]}\nlanguages: [es]")
    return "own"
