"""An option is honoured or refused, and one job's fault is not another's."""

from pathlib import Path

import pytest
from kinds import reranker

from disentangle import DisentangleError, fit


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("model.languages=[es] language=fr", "covers es and not fr"),
        ("model.revision=v1", "is a folder"),
        ("corpus.sentences=3", "corpus.sentences is used only with natural contexts"),
        ("audit.permutations=9", "only with the command audit"),
        ("audit.reference_nouns=900", "only with the command audit"),
        ("report.dir=x", "only with the command of that name"),
        ("data.pair_order=feminine_first", "only with data.occupations"),
        ("+preset=thorough estimator=scrub", r"Scrub .*'rank'.* \+preset"),
    ],
)
def test_what_a_run_cannot_honour_is_refused(tiny, words, message):
    with pytest.raises(DisentangleError, match=message):
        fit(*tiny, *words.split())


def test_the_causal_test_with_sentence_pooling_gets_one_remedy(tiny):
    for layer in ([], ["model.layer=1"]):
        with pytest.raises(DisentangleError, match=r"[Dd]rop model.pooling=sentence"):
            fit(*tiny, "model.pooling=sentence", "evaluation.causal=true", *layer)


def test_a_job_does_not_inherit_the_error_of_one_with_another_pooling(cli, tiny, bert):
    reranker(Path("own"), bert)
    words = [
        "model.name=own",
        "model.pooling=sentence,mean",
        "evaluation.paper_only=true",
        "data.max_nouns=10",
    ]
    assert "1 run missing" in cli.error("-m", *tiny, *words)
    assert [run.params["model.pooling"] for run in cli.runs] == ["mean"]


def test_a_malformed_sweep_stops_only_the_command_that_names_it(cli, quick):
    Path("sweeps").mkdir()
    Path("sweeps/bad.yaml").write_text("hydra: [")
    cli(*quick)
    assert "sweeps/bad.yaml" in cli.error("+sweep=bad")


def test_the_versions_include_sentence_transformers(cli, quick):
    cli(*quick)
    assert cli.runs[0].tags["version.sentence-transformers"][0].isdigit()
