import os
import re
import runpy
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import torch
from hydra.core.config_store import ConfigStore

import disentangle
from disentangle import Direction, DisentangleError, Encoder
from disentangle.common.environment import limited_threads
from disentangle.estimators import LEACE

HOST = """
import hydra, disentangle
from dataclasses import make_dataclass
from hydra.core.config_store import ConfigStore
from hydra.core.hydra_config import HydraConfig

ConfigStore.instance().store("config", make_dataclass("Own", [("path", str, "")]))

@hydra.main(config_name="config", version_base="1.2")
def main(config):
    words = f"embeddings.path={config.path}", "evaluation.paper_only=true"
    names = [disentangle.fit(*words, f"estimator={e}").name for e in ("svm", "lda")]
    print(names, HydraConfig.get().job.name, list(hydra.compose("config")))

main()
"""


def test_fit_equals_the_command_line_and_leaves_no_store(cli, tiny):
    Path("mlflow.db").rename("kept.db")
    result = disentangle.fit(*tiny, "estimator=svm")
    assert set(os.listdir()) == {"kept.db"} and result.run_id is None
    Path("kept.db").rename("mlflow.db")
    cli(*tiny, "estimator=svm")
    tracked = disentangle.fit(*tiny, "estimator=svm", track=True)
    assert [run.id for run in cli.runs] == [tracked.run_id]
    assert tracked.metrics == pytest.approx(result.metrics) and tracked.notes == result.notes
    assert tracked.tables["nouns"].equals(result.tables["nouns"])
    assert "tradeoff_harm" in repr(result) and "<table" in result._repr_html_()


def test_a_second_call_sees_an_edited_file(tiny):
    scores = []
    for text in ("Leo {word} hoy.", "Leo {word} ya."):
        Path("frames.txt").write_text(text)
        scores.append(disentangle.fit(*tiny, "data.frames=frames.txt").metrics["occ_preservation"])
    assert scores[0] != scores[1]


def test_an_audit_keeps_words_as_they_were_written(small_audit):
    Path("words.txt").write_text("nan\n=1+1\n<b>x")
    result = disentangle.audit(*small_audit, "audit.words=words.txt")
    assert (
        set(result.tables["words"].word) == {"nan", "=1+1", "<b>x"}
        and len(result.tables["occupations"]) == 100
    )
    assert "gg_weat" in set(result.tables["tests"].test)


def test_inside_another_hydra_application(vectors, monkeypatch, capsys):
    Path("host.py").write_text(HOST)
    monkeypatch.setattr("sys.argv", ["host.py", f"path={vectors}"])
    monkeypatch.setattr(ConfigStore.instance(), "repo", dict(ConfigStore.instance().repo))
    runpy.run_path("host.py", run_name="__main__")
    assert capsys.readouterr().out.strip().endswith("-svm', 'es-mbert-controlled-none-lda'] host ['path']")


def test_calls_from_several_threads_are_right_and_leave_the_environment_alone(quick, monkeypatch):
    def score(estimator):
        return disentangle.fit(*quick, f"estimator={estimator}", "compute.threads=1").metrics["tradeoff_harm"]

    monkeypatch.setenv("OMP_NUM_THREADS", "3")
    expected, before = [score("centroid"), score("lda")], dict(os.environ)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(score, ["centroid", "lda"] * 3)) == expected * 3
    assert dict(os.environ) == before


def test_a_direction_is_saved_in_the_home_folder(quick, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    disentangle.fit(*quick).direction.save("~/d.npz")
    assert Path("home/d.npz").exists() and Direction.load("~/d.npz").dim == 24


@pytest.mark.parametrize(
    "call",
    [
        lambda model, direction: Direction.from_run(None),
        lambda model, direction: Direction.load(None),
        lambda model, direction: Encoder(None),
        lambda model, direction: Encoder(model, direction="d.npz"),
        lambda model, direction: Encoder(model, "2"),
        lambda model, direction: Encoder(model).embed([float("nan")], ["mesa"]),
        lambda model, direction: Encoder(model).embed(["La mesa."], [float("nan")]),
        lambda model, direction: direction().attach("./model"),
    ],
)
def test_arguments_of_the_wrong_type_get_our_own_error(cli, bert, quick, call):
    with pytest.raises(DisentangleError):
        call(bert, lambda: disentangle.fit(*quick).direction)


@pytest.mark.parametrize(
    "word", ["-m", "+sweep=paper", "estimator=svm,lda", "dry_run=True", "tracking.experiment=x"]
)
def test_what_one_untracked_run_cannot_honour_is_refused(word):
    with pytest.raises(DisentangleError, match=r"command line|several values|track=True"):
        disentangle.fit(word)


def test_a_direction_from_an_estimator_and_an_encoder_that_applies_it(bert, camembert):
    nouns = disentangle.load_nouns("es").head(40)
    sentences, words = [f"Veo {noun} hoy." for noun in nouns.noun], list(nouns.noun)
    x = Encoder(bert, 2).embed(sentences, words)
    fitted = LEACE().fit(x, nouns.gender)
    direction = Direction.from_estimator(
        fitted, model=bert, layer=-2, language="es", semantic_axis=x[0] - x[1]
    )
    assert direction.layer == 2
    assert np.allclose(
        Encoder(bert, direction=direction).embed(sentences, words), fitted.transform(x), atol=1e-6
    )
    for model, layer in ((bert, 3), (camembert, 2)):
        with pytest.raises(DisentangleError, match="was fitted on layer 2"):
            Encoder(model, layer, direction=direction)
    with pytest.raises(DisentangleError, match="not fitted"):
        Direction.from_estimator(LEACE(), model=bert, language="es", semantic_axis=x[0])


def test_a_limit_on_threads_reaches_torchs_own_blas():
    torch.set_num_threads(before := max(2, torch.get_num_threads()))
    with limited_threads(1):
        assert set(re.findall(r"get_(?:max|num)_threads\(\) : (\d+)", torch.__config__.parallel_info())) == {
            "1"
        }
    assert torch.get_num_threads() == before
