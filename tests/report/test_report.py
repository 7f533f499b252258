import shutil
import subprocess
from pathlib import Path

import pandas as pd
import pytest
from browser import rendered
from support import write_vectors

from disentangle.commands.run import published

AWKWARD = "<b>x<-b>=1+1 50%_&$"


def table(name, folder="report"):
    return pd.read_csv(f"{folder}/tables/{name}.csv")


def test_the_tables_hold_the_runs_and_the_papers_figures(cli, vectors):
    source = [f"embeddings.path={vectors}", "cv.folds=2"]
    cli("-m", *source, "estimator=centroid,svm,lda", "weighting=none,mean")
    cli(*source, "context=natural")
    cli(*source, "force=true")
    assert (
        "Missing: es mbert controlled-none-centroid" not in (out := cli("report").out)
        and "natural-none-svm" in out
    )
    scores = {run.name.removeprefix("es-mbert-"): run.metrics["tradeoff_harm"] for run in cli.runs}
    plain, weighted = scores["controlled-none-centroid"], scores["controlled-mean-centroid"]

    centroid = table("table3").set_index("estimator").loc["centroid"]
    assert centroid.tradeoff_harm == pytest.approx(
        (plain + weighted) / 2
    )  # natural ran for no other estimator
    assert centroid.tradeoff_harm_paper == pytest.approx((0.870 + 0.855) / 2, abs=1e-3)
    assert list(table("table4").noun_reduction_paper) == pytest.approx([0.977, 0.917, 0.970], abs=1e-3)
    assert table("weight_sensitivity").delta_tradeoff_harm.item() == pytest.approx(weighted - plain)
    paired = table("paired_differences").set_index("method").loc["controlled-mean-centroid"]
    assert paired.delta_tradeoff_harm_low < weighted - plain < paired.delta_tradeoff_harm_high

    best, tex = table("table3").tradeoff_harm.max(), Path("report/tables/table3.tex").read_text()
    assert (
        rf"\underline{{{best:.3f}}}" in tex and rf"\textbf{{{best:.3f}}}" not in tex
    )  # it is no clear winner
    assert Path("report/tables/table4.tex").read_text().count(r"\begin{table") == 1
    assert {path.stem for path in Path("report/figures").glob("*.pdf")} == {
        "by_context",
        "by_estimator",
        "by_weighting",
        "tradeoff",
        "projections",
        "cosines",
        "contamination",
    }


def test_runs_on_other_data_or_settings_are_never_averaged(cli, vectors):
    source = [f"embeddings.path={vectors}", "cv.folds=2"]
    cli("-m", *source, "estimator=centroid,lda")
    cli(*source, "data.max_nouns=60")
    cli(*source, "estimator=lda", "estimator.shrinkage=0.9")
    assert "data.max_nouns=60" in cli("report").out
    assert list(table("runs").method) == [
        f"controlled-none-{name}" for name in ("centroid", "lda", "lda (shrinkage=0.9)")
    ]
    assert list(table("table3").tradeoff_harm) == list(table("runs").tradeoff_harm[:2])
    assert list(table("runs", "report/study-2").nouns) == [60]
    cli(*source, "tracking.experiment=new")
    cli("report", "tracking.experiment=new")
    assert not Path("report/study-2/index.html").exists()


def test_a_stray_run_does_not_split_a_finished_grid(cli, vectors):
    grid = [
        "-m",
        f"embeddings.path={vectors}",
        "language=es,fr",
        "estimator=centroid,lda",
        "evaluation.paper_only=true",
    ]
    cli(*grid, "language=es", "estimator=centroid", "data.seed=1")
    assert "same precomputed vectors" in cli(*grid).out
    Path("other").mkdir()
    cli(f"embeddings.path={write_vectors(Path('other'), nouns=80)}")
    cli("report")
    assert list(table("runs").nouns) == [80]
    assert list(table("runs", "report/study-2").nouns) == [120] * 4


def test_users_text_stays_text(cli, vectors):
    shutil.copytree(vectors, "own")
    for path in Path("own").glob("*nouns.meta.csv"):
        path.write_text(path.read_text().replace("\nn", "\n=$\\frac$"))
    cli("embeddings.path=own", f"model.name={AWKWARD}")
    cli("report")
    assert cli.table(cli.runs[0], "nouns.csv").noun.str.startswith("'=$").all()
    assert r"\textless{}b\textgreater{}x\textless{}-b\textgreater{}=1+1 50\%\_\&\$" in Path(
        "report/tables/table4.tex"
    ).read_text().replace(r"\allowbreak{}", "")
    assert "<b>x" not in Path("report/report.md").read_text()
    page = rendered(Path("report/index.html"))
    assert "&lt;b&gt;x" in page and "<b>x" not in page and 'src="http' not in page


@pytest.mark.draws
@pytest.mark.skipif(not shutil.which("pdflatex"), reason="no pdflatex")
def test_the_latex_compiles(cli, vectors):
    cli("-m", f"embeddings.path={vectors}", f"model.name={AWKWARD}", "estimator=centroid,lda")
    cli("report")
    subprocess.run(
        ["pdflatex", "-halt-on-error", "-interaction=batchmode", "report.tex"], cwd="report", check=True
    )
    assert Path("report/report.pdf").stat().st_size > 20_000


def test_the_published_figures_give_the_papers_table_3():
    for estimator, expected in {"centroid": 0.870, "svm": 0.771, "lda": 0.578}.items():
        values = [
            s["tradeoff_harm"]
            for (_, method), s in published.everything().items()
            if method.estimator == estimator
        ]
        assert len(values) == 36 and sum(values) / 36 == pytest.approx(expected, abs=5e-4)
