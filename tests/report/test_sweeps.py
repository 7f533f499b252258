"""A sweep answers its own question: in the terminal, in MLflow and in the report."""

import json
import runpy
from pathlib import Path

import mlflow
import pandas as pd
import pytest
from support import ROOT, plots

from disentangle.display.table import Cell
from disentangle.runner.axes import swept_keys
from disentangle.tracking.store import Store


@pytest.fixture
def client(cli):
    return mlflow.MlflowClient(Store(None).location.uri)


def view_of(client):
    experiment = client.get_experiment_by_name("disentangle")
    view = json.loads(experiment.tags[f"mlflow.sharedViewState.{Store(None).newest_view()}"])
    return view, client.search_runs(
        [experiment.experiment_id], view["searchFilter"], order_by=[view["orderByKey"]]
    )


@pytest.mark.parametrize("runs", [3, 18])
def test_a_winner_needs_evidence_and_a_planted_gap_gives_it(runs):
    simulate = runpy.run_path(str(ROOT / "benchmarks/winners.py"))["simulate"]
    assert simulate(runs, 0, 200)[0] < 0.05 and simulate(runs, 5, 200)[0] > 0.78


def test_the_swept_keys_leave_out_what_only_follows_them():
    runs = [
        {
            "model": model,
            "model.name": f"org/{model}",
            "estimator.C": c,
            "cv.folds": folds,
            "compute.threads": c,
        }
        for model, c, folds in [("a", "1", "2"), ("a", "2", "3"), ("b", "3", "4")]
    ]
    assert swept_keys(runs) == ["model", "cv.folds", "estimator.C"]


def test_the_answer_the_view_and_the_marks(cli, client, vectors):
    given = f"embeddings.path={vectors}"
    cli(given, "estimator=lda")
    cli(given, "estimator=random", "estimator.seed=5")
    out = " ".join(cli("-m", given, "estimator=centroid,random").out.split())
    assert (
        "with estimator=centroid; it is clearly better than every other run. The differences are paired"
        in out
    )
    out = " ".join(cli("-m", given, "estimator=centroid,random", "weighting=none,centred").out.split())
    assert "-centroid; it cannot be told from" in out and "random" not in out.split("The best")[1]

    view, shown = view_of(client)
    assert len(shown) == 4 and {run.data.params["estimator"] for run in shown} == {"centroid", "random"}
    assert view["selectedColumns"][:3] == [
        "metrics.`tradeoff_harm`",
        "params.`weighting`",
        "params.`estimator`",
    ]
    assert [chart["type"] for chart in view["compareRunCharts"]][:3] == ["PARALLEL", "SCATTER", "BAR"]
    run = client.get_run(shown[0].info.run_id)
    assert len(run.data.tags) <= 16 and len(cli.runs) == 6
    assert {given.dataset.name for given in run.inputs.dataset_inputs} == {
        "es nouns",
        "es gender_pairs",
        "es occupations",
    }
    assert len({m.timestamp for m in client.get_metric_history(run.info.run_id, "fold/tradeoff_harm")}) == 5
    ends = cli.table(next(run for run in cli.runs if run.name.endswith("none-centroid")), "direction.csv")
    assert ends.gender.tolist() == ["masculine"] * 10 + ["feminine"] * 10

    cli("report", "report.paper=false")
    assert Path("report/tables/table4.md").read_text().count("<u>0.78") >= 2
    assert "| centred | Centroid | **" in Path("report/tables/by_estimator.md").read_text()
    assert "head of the report" not in Path("report/report.md").read_text()
    data = pd.read_csv("report/tables/data.csv", index_col="class")
    assert data.loc["feminine"].tolist() == ["es", 60, 3, 180, 180, 15, 15]


def test_layers_and_sizes_give_names_and_curves_in_one_report(cli, tiny):
    words = [word for word in tiny if "max_nouns" not in word]
    out = cli("-m", *words, "model.layer=1,2", "data.max_nouns=30,40,60", "estimator=centroid,lda").out
    assert "not paired" in " ".join(out.split()) and "data.align" not in out
    assert len({run.name for run in cli.runs}) == 12 and cli.runs[0].name.endswith("lda max_nouns=60 layer=2")
    cli("report")
    assert not Path("report/study-2").exists()
    table = pd.read_csv("report/tables/by_data.max_nouns.csv", index_col=[0, 1, 2])
    assert table.tradeoff_harm["lda", 2, 60] == pytest.approx(cli.runs[0].metrics["tradeoff_harm"])
    assert len(table) == 12 and plots("by_data.max_nouns", *table.tradeoff_harm, "LDA, layer 2")
    assert plots("by_estimator", *table.tradeoff_harm_low) and plots("by_model.layer", *table.noun_reduction)
    assert pd.read_csv("report/tables/paired_differences.csv").setting.nunique() == 6


def test_a_run_that_is_found_done_gets_a_fuller_name_unless_its_user_named_it(cli, client, quick):
    for folds in (2, 3):
        cli(*quick, f"cv.folds={folds}")
    client.update_run(cli.runs[0].id, name="mine")
    assert "nothing says whether" in " ".join(cli("-m", *quick, "cv.folds=2,3").out.split())
    assert {run.name for run in cli.runs} == {"mine", "es-mbert-controlled-none-centroid folds=2"}


def test_a_value_that_rounds_to_zero_has_no_sign():
    assert [Cell(value, digits=2, signed=True).text for value in (-0.0017, 0.01, -0.01)] == [
        "0.00",
        "+0.01",
        "−0.01",
    ]
