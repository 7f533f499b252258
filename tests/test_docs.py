"""The manual's examples, run as they are written."""

import re
import runpy
from pathlib import Path

import nbformat
import pandas as pd
import pytest
from nbclient import NotebookClient
from support import ROOT, write_examples

from disentangle.run import evaluations


def test_the_estimator_and_the_model(cli, tiny, bert):
    write_examples("extending.md")
    model = Path("mine/model/small.yaml")
    model.write_text(re.sub(r"distilbert/\S+", str(bert), model.read_text()))
    cli(
        *tiny[1:], "--config-dir", "mine", "-m", "estimator=centroid,medians", "model=small", "language=es,de"
    )
    medians, centroid = sorted(cli.runs, key=lambda run: run.name, reverse=True)
    assert medians.name == "es-small-controlled-none-medians"
    assert medians.metrics["noun_gap_raw"] == centroid.metrics["noun_gap_raw"]
    assert medians.metrics["noun_gap_clean"] != centroid.metrics["noun_gap_clean"]


def test_the_evaluation(cli, vectors, monkeypatch):
    write_examples("extending.md")
    cli(f"embeddings.path={vectors}")
    added = runpy.run_path("src/disentangle/evaluation/length.py")["Length"]
    monkeypatch.setattr(evaluations, "EVALUATIONS", [*evaluations.EVALUATIONS, added])
    cli(f"embeddings.path={vectors}")
    cli("report")
    kept = cli.runs[0].metrics["length_kept"]
    assert 0.9 < kept < 0.99 and pd.read_csv("report/tables/length.csv").length_kept.item() == pytest.approx(
        kept
    )


def test_the_notebook(tiny):
    notebook = nbformat.read(ROOT / "examples" / "tour.ipynb", 4)
    notebook.cells[1].source += f"\nsettings += {[*tiny, 'cache.dir=cache']!r}"
    NotebookClient(notebook, timeout=200).execute()
    assert "tradeoff_harm" in notebook.cells[2].outputs[-1].data["text/html"]
    assert abs(float(notebook.cells[-1].outputs[-1].data["text/plain"])) < 1


def test_links_lead_somewhere():
    links = [
        (page.parent / target, anchor)
        for page in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md"))
        for target, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", page.read_text("utf-8"))
    ]
    assert len(links) > 30
    for path, anchor in links:
        assert path.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings], (
                path
            )
