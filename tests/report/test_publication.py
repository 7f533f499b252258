"""The report as it goes into a paper."""

import re
import shutil
import subprocess
from pathlib import Path

import pandas as pd
import pytest
from support import copy_language
from treebanks import write_treebank

from disentangle.display.table import Cell, Row, Table
from disentangle.display.typesetting import latex_table
from disentangle.report.documents import _PREAMBLE

needs_latex = pytest.mark.skipif(not shutil.which("pdflatex"), reason="no pdflatex")


def text(name):
    return Path("report", name).read_text()


def compiled(folder, name="report"):
    subprocess.run(["pdflatex", "-halt-on-error", "-interaction=batchmode", name], cwd=folder, check=True)
    return Path(folder, f"{name}.log").read_text("latin-1")


def test_labels_rows_columns_and_the_papers_figures_can_be_chosen(cli, quick):
    cli("-m", *quick, "language=es,fr", "estimator=centroid,lda,leace")
    cli("report")
    assert "| Spanish mBERT | Centroid, templates |" in text("tables/runs.md") and "in parentheses" in text(
        "tables/runs.md"
    )
    assert pd.read_csv("report/tables/table3.csv").estimator.tolist() == ["centroid", "lda", "leace"]
    chosen = ["report.rows=[fr,centroid,lda]", "report.columns=[tradeoff_harm,nouns]", "report.paper=false"]
    cli("report", *chosen, "report.labels={lda:'Fisher & co',tradeoff_harm:H}")
    runs = pd.read_csv("report/tables/runs.csv")
    assert runs.columns.tolist() == ["setting", "method", "tradeoff_harm", "nouns"] and len(runs) == 2
    assert r"Fisher \& co" in text("tables/runs.tex") and "| H | Nouns |" in text("tables/runs.md")
    assert "paper" not in text("report.md")
    for word in ("report.rows=[svm]", "report.columns=[harm]", "report.labels={svn:x}"):
        assert "the report has no" in cli.error("report", word)


def test_captions_describe_their_tables(cli, tiny):
    words = [*tiny, "data.max_nouns=100"]
    cli("-m", *words, "estimator=centroid,leace")
    cli(*words, "language=fr")
    cli("-m", *words, "cv.seed=1", "model.layer=3")
    cli("report")
    assert "LEACE did not run in all of them" in text("tables/table3.md")
    assert "Spearman" not in text("tables/damage.md") and "Neighbours kept is" in text("tables/damage.md")
    assert "Probe is the linear probe's accuracy, before → after" in text("tables/subgroups.md")
    assert "The probe is the linear one, after removal" in text("tables/seeds.md")
    cli("report", "report.rows=[es]")
    assert "over 1 combination of" in text("tables/table3.md")


def test_another_folder_with_a_shipped_code_is_a_study_of_its_own(cli, quick):
    cli("-m", *quick, "cv.seed=42,1")
    cli(*quick, "data.max_nouns=60")
    cli(*quick, "cv.folds=3", f"language.path={copy_language('own')}")
    cli("report")
    caption = text("tables/runs.md")
    assert caption.count("language.path=own") == 1 and "paper" not in text("report.md")
    assert not Path("report/tables/seeds.csv").exists() and Path("report/study-3/tables/seeds.csv").exists()
    assert "noun_reduction_paper" in pd.read_csv("report/study-3/tables/runs.csv")


def test_what_was_asked_for_is_printed(cli, tiny):
    out = cli(*tiny, "model.layer=1", "evaluation.transfer=fr", "evaluation.causal=true").out
    for name, digits in (("transfer/noun_reduction", 3), ("causal/log_odds_before", 2)):
        assert f"{cli.runs[0].metrics[name]:z.{digits}f}".replace("-", "−") in out


@needs_latex
def test_a_table_of_any_shape_fits_without_scaling():
    cell, label = Cell(-0.5, 0.1, -0.6, -0.4, 0.9, 0.5, mark="best"), "WWWWmmmm/MODEL_name-" * 4
    tables = [
        Table(
            "t",
            "Title",
            "Caption " + label,
            ["A", "B"],
            {f"Heading number {n}": str(n) for n in range(columns)},
            [Row([own, "b"], [cell] * columns)] * rows,
        )
        for own, columns, rows in (("a", 1, 2), ("Spanish mBERT", 4, 70), (label, 12, 30))
    ]
    tables[0].rows = [Row(["a", "b"], [Cell(0.5)])]
    bodies = list(map(latex_table, tables))
    Path("t.tex").write_text("\n".join([_PREAMBLE, r"\begin{document}x", *bodies, r"\end{document}"]))
    assert not re.search("Overfull|Float too large", compiled(".", "t"))
    assert (
        r"\begin{table}" in bodies[0]
        and r"\begin{table*}" in bodies[1]
        and "resizebox" not in "".join(bodies)
    )


def test_a_blocks_label_is_typeset_once():
    rows = [Row([block, "same"], [Cell(1)]) for block in ("first", "first", "second")]
    body = latex_table(Table("t", "", "", ["Run", "Measure"], {"x": "x"}, rows, 1))
    assert [body.count(word) for word in ("first", "second", "same")] == [1, 1, 3]


@needs_latex
@pytest.mark.draws
def test_a_treebank_study_compiles_and_cites_what_it_used(cli, uncached):
    cli(
        uncached[0],
        "cv.folds=2",
        "context=treebank",
        f"treebank.path={write_treebank()}",
        "treebank.feature=Number",
    )
    cli("report")
    assert "Overfull" not in compiled("report")
    subprocess.run(["bibtex", "report"], cwd="report", check=True)
    assert re.findall(r"\]\{(\w+)\}", text("report.bbl")) == ["ud2021", "xiao2026"]
    assert "grammatical number" in text("methods.tex") and "in 2 folds (seed 42)" in text("methods.tex")
    assert "gender" not in text("report.md").lower()
    assert b"/Type3" not in Path("report/figures/treebank_probes.pdf").read_bytes()
