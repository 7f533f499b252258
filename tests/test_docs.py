"""The manual's examples, run as they are written."""

import ast
import json
import re
import runpy
from pathlib import Path

import pandas as pd
import pytest
from support import ROOT, write_examples

import disentangle
from disentangle import Encoder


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


def test_the_weighting(cli, quick):
    write_examples("extending.md")
    cli(*quick, "--config-dir", "mine", "-m", "weighting=none,typical")
    assert len({run.metrics["noun_gap_clean"] for run in cli.runs}) == 2


def _example(page, holding):
    blocks = re.findall(r"```python\n([^`]+)```", (ROOT / "docs" / page).read_text("utf-8"))
    return next(block for block in blocks if holding in block)


def test_the_method_on_a_runs_arrays_and_the_blinder(quick):
    *lines, validated, scored = _example("python.md", "cross_validate").splitlines()
    names = {"result": disentangle.fit(*quick, "estimator=lda")}
    exec("\n".join(lines), names)
    assert eval(validated, names) == pytest.approx(names["result"].metrics["tradeoff_harm"], abs=1e-5)
    assert eval(scored, names) == pytest.approx(names["result"].metrics["occ_preservation"], abs=0.1)
    exec(_example("blinding.md", "assert blind"))


def test_the_evaluation_serves_every_kind_of_edit_from_a_users_own_folder(cli, tiny, miniature):
    write_examples("extending.md")
    words = [
        *tiny,
        miniature,
        "--config-dir",
        "mine",
        "+evaluations=similarity_kept",
        "evaluation.paper_only=true",
    ]
    out = cli("-m", *words, "estimator=centroid,leace,scrub").out
    cli("report")
    table = pd.read_csv("report/tables/similarity_kept.csv", index_col="method")
    for run in cli.runs:
        kept = run.metrics["similarity_kept"]
        assert 0.3 < kept < 1 and f"{kept:.3f}" in out
        assert table.similarity_kept[f"controlled-none-{run.params['estimator']}"] == pytest.approx(kept)
    nothing = ["estimator=scrub", "estimator.tie=false", "estimator.directions=none"]
    cli(*words, *nothing)
    assert cli.runs[0].metrics["similarity_kept"] == pytest.approx(1, abs=1e-5)


def test_the_notebook(tiny):
    cells = json.loads((ROOT / "examples" / "tour.ipynb").read_text("utf-8"))["cells"]
    names, shown = {}, []
    for source in ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"):
        *statements, last = ast.parse(source).body
        exec(compile(ast.Module(statements, []), "cell", "exec"), names)
        if isinstance(last, ast.Expr):
            shown.append(eval(ast.unparse(last), names))
        else:
            exec(f"{ast.unparse(last)} + {tiny!r}", names)
    result, _, reductions, difference = shown
    assert (
        "tradeoff_harm" in result._repr_html_() and reductions["centroid"] == result.metrics["noun_reduction"]
    )
    plain = Encoder(result.direction.model).embed(
        ["La mesa es roja.", "El libro es rojo."], ["mesa", "libro"]
    )
    mesa, libro = result.direction.remove(plain)
    assert difference == pytest.approx((libro - mesa) @ result.direction.semantic_axis, abs=1e-6)


def test_links_lead_somewhere():
    links = [
        (page.parent / target, anchor)
        for page in (*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md"))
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


def test_the_reference_is_up_to_date():
    page = runpy.run_path(str(ROOT / "scripts" / "reference.py"))["page"]()
    assert page == (ROOT / "docs" / "reference.md").read_text("utf-8")
    assert all(f"`{name}`" in page for name in (*disentangle.__all__, "attach", "words_after"))
