from pathlib import Path

import numpy as np
import pytest
from sklearn.utils.estimator_checks import check_estimator
from support import Forked

import disentangle
from disentangle import DisentangleError, estimators

MEANS = """
class Mine:
    def fit(self, X, y, sample_weight=None):
        self.components_ = X[y == "feminine"].mean(axis=0) - X[y == "masculine"].mean(axis=0)
"""
EXCEPTIONS = {
    name: {"check_sample_weight_equivalence_on_dense_data": "liblinear stops at a tolerance of 1e-4"}
    for name in ("SVM", "INLP")
}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", sorted(set(estimators.__all__) - {"AffineEraser"}))
def test_scikit_learns_checks(name):
    results = check_estimator(getattr(estimators, name)(), on_fail=None, on_skip=None)
    failed = {result["check_name"]: result["exception"] for result in results if result["status"] == "failed"}
    assert len(results) > 40 and failed.keys() <= EXCEPTIONS.get(name, {}).keys(), failed


def own_estimator(module, source):
    Path("mine/estimator").mkdir(parents=True, exist_ok=True)
    Path(f"mine/{module}.py").write_text(source)
    Path("mine/estimator/mine.yaml").write_text(f"_target_: {module}.Mine")


@pytest.mark.parametrize("context", ["controlled", "both"])
def test_a_plain_class_scores_like_ours(vectors, context):
    own_estimator("plain_means", MEANS)
    words = [f"embeddings.path={vectors}", f"context={context}", "evaluation.paper_only=true"]
    mine = disentangle.fit(*words, "estimator=mine", config_dir="mine")
    assert mine.metrics == pytest.approx(disentangle.fit(*words).metrics)


def test_editing_the_class_makes_a_new_run(cli, quick):
    words = [*quick, "--config-dir", "mine", "estimator=mine"]
    for source in (MEANS, MEANS + "        self.components_[1] += 1\n"):
        own_estimator("edited_means", source)
        Forked(*words).finish()
    assert "had finished before" in cli(*words).out
    assert np.ptp([run.metrics["occ_preservation"] for run in cli.runs]) > 0.1


@pytest.mark.parametrize(
    ("module", "body", "message"),
    [
        ("unfit", "pass", "has no method fit"),
        ("unweighted", "def fit(self, X, y): pass", "sample_weight"),
        ("silent", "def fit(self, X, y, sample_weight=None): pass", "has no components_"),
        ("turned", "def fit(self, X, y, sample_weight=None): self.components_ = X[:1].T", r"\(24, 1\)"),
        ("empty", "def fit(self, X, y, sample_weight=None): self.components_ = 0 * X[0]", "all zero"),
        ("importing", "import absent_module", "absent_module"),
    ],
)
def test_a_broken_class_is_told_what_it_lacks(vectors, module, body, message):
    own_estimator(module, f"class Mine:\n    {body}")
    with pytest.raises(DisentangleError, match=message):
        disentangle.fit(f"embeddings.path={vectors}", "estimator=mine", config_dir="mine")
