"""The slips that are easy to make in an evaluation of one's own."""

import sys
from pathlib import Path

import pandas as pd
import pytest

CODE = """
from disentangle import Evaluation, Metric, ScoreTable

M = Metric("NAME", "Score")


class Own(Evaluation):
    name = "NAME"
    tables = [ScoreTable(name, "Own", "A score.", METRICS)]

    def __init__(self, k=1):
        self.k = k

    def score(self, trial, scores):
        BODY
"""


def write(name, body="scores.add(M, 0.25)", metrics="[M]", yaml="NAME:\n  _target_: NAME.Own\n"):
    Path("mine/evaluations").mkdir(parents=True, exist_ok=True)
    code = CODE.replace("METRICS", metrics).replace("BODY", body)
    Path(f"mine/{name}.py").write_text(code.replace("NAME", name))
    Path(f"mine/evaluations/{name}.yaml").write_text(yaml.replace("NAME", name))
    return ["--config-dir", "mine", f"+evaluations={name}"]


@pytest.mark.parametrize(
    ("name", "slip", "remedy"),
    [
        ("twice", {"metrics": "[M.before, M]"}, "Leave out `.before`"),
        ("returns", {"body": "return 0.5"}, "scores.add(metric, value)"),
        ("short", {"body": "trial.resampler.record(scores, M, [1.0, 2.0])"}, "one value of short for each"),
        ("flat", {"yaml": "_target_: NAME.Own"}, "begins with `_target_: flat.Own`"),
    ],
)
def test_a_slip_is_named_with_its_remedy(cli, quick, name, slip, remedy):
    assert remedy in cli.error(*quick, *write(name, **slip))


def test_a_forgotten_config_folder(cli, quick):
    assert "--config-dir" in cli.error(*quick, "+evaluations=royals")


def test_a_table_shows_only_what_it_has(cli, quick):
    write("plain", "scores.add(M, 0.25); scores.add(M.before, 0.75)")
    write("swept", yaml="NAME:\n  _target_: NAME.Own\n  k: 5\n")
    assert "0.750 → 0.250" in cli(*quick, "--config-dir", "mine", "+evaluations=[plain,swept]").out
    cli("report")
    plain, swept = (Path(f"report/tables/{name}.md").read_text("utf-8") for name in ("plain", "swept"))
    assert "swept.k" in swept and "swept.k" not in plain and "Brackets" not in plain


def test_editing_it_moves_only_its_older_runs_out_of_the_report(cli, quick):
    cli("-m", *quick, "estimator=svm,lda")
    cli("-m", *quick, *write("edited"), "estimator=centroid,leace,random")
    del sys.modules["edited"]  # as in a new process
    cli(*quick, *write("edited", "scores.add(M, 0.125)"))
    assert "another version of edited" in cli("report").out
    kept = {method.split("-")[-1] for method in pd.read_csv("report/tables/runs.csv").method}
    assert kept == {"centroid", "svm", "lda"}
