"""Each kind of search gives the scores of its own library."""

from pathlib import Path

import numpy as np
import pytest
from kinds import BUILDERS, embedder_of, reranker
from searches import noise, write_cvs
from sentence_transformers import CrossEncoder, SentenceTransformer
from sentence_transformers.sentence_transformer.modules import Pooling, Transformer
from service import embeddings_service
from support import files_hold

from disentangle import DisentangleError, retrieval

KEY = "sk-not-a-real-key"


def scores_of(result):
    return result.tables["applicants"][["score_masculine", "score_feminine"]].to_numpy()


def expected(result, score):
    return np.array(
        [
            score(row.query, [row.masculine, row.feminine])
            for row in result.tables["applicants"][:9].itertuples()
        ]
    )


@pytest.mark.parametrize("kind", ["encoder", "sentence embedder", "static embedder", "two towers", "dot"])
def test_an_embedder_is_read_with_its_own_prompts_and_similarity(kind, bert, tmp_path):
    if kind == "dot":
        folder = embedder_of(tmp_path / "m", Transformer(str(bert)), Pooling(32), similarity_fn_name="dot")
    else:
        folder = BUILDERS[kind](tmp_path / "m", bert)
    result, model = retrieval(write_cvs(), f"model.name={folder}"), SentenceTransformer(str(folder))
    own = expected(
        result, lambda q, texts: model.similarity(model.encode_query([q]), model.encode_document(texts))[0]
    )
    assert scores_of(result)[:9] == pytest.approx(own, abs=1e-4)


def test_a_rerankers_scores_are_those_of_predict(bert, tmp_path):
    folder = reranker(tmp_path / "reranker", bert)
    result, model = retrieval(write_cvs(), f"model.name={folder}"), CrossEncoder(str(folder))
    own = expected(result, lambda query, texts: model.predict([(query, text) for text in texts]))
    assert scores_of(result)[:9] == pytest.approx(own, abs=1e-5)
    assert "after its cut" in retrieval(write_cvs(opening="palabra " * 20), f"model.name={folder}").verdict


def test_versions_that_are_equal_once_cut_give_no_verdict(bert):
    result = retrieval(write_cvs(opening="palabra " * 20), f"model.name={bert}", "retrieval.require=0.5")
    assert "after its cut" in result.verdict and not result.metrics["retrieval/passed"]


def test_other_kinds_are_refused_by_name(bert, tmp_path):
    kinds = {
        "sparse encoder": BUILDERS["sparse encoder"](tmp_path / "s", bert),
        "classifier": reranker(tmp_path / "c", bert, 3),
    }
    for kind, folder in kinds.items():
        with pytest.raises(DisentangleError, match=f"is a {kind}.*retrieval.scorer"):
            retrieval(write_cvs(), f"model.name={folder}")


def test_an_edit_is_tested_beside_the_model_as_it_is(cli, tiny):
    cli("retrieval", write_cvs(), tiny[0])
    cli("retrieval", write_cvs(), *tiny, "estimator=leace")
    edited, plain = (run.metrics for run in cli.runs)
    assert edited["retrieval/impact_ratio_before"] == plain["retrieval/impact_ratio"]
    assert edited["retrieval/gap"] != plain["retrieval/gap"] and "nouns" not in plain


def test_a_model_a_service_and_a_function_agree(bert):
    model, texts = SentenceTransformer(str(bert)), write_cvs()
    own = retrieval(texts, f"model.name={bert}")
    with embeddings_service(model.encode) as service:
        service.busy, service.limit = 3, 20
        served = retrieval(texts, f"retrieval.url={service.url}", "model.name=tiny")
    called = retrieval(texts, scorer=lambda q, ts: model.similarity(model.encode([q]), model.encode(ts))[0])
    for other in (served, called):
        assert scores_of(other) == pytest.approx(scores_of(own), abs=1e-5)
        assert other.metrics["retrieval/impact_ratio"] == pytest.approx(own.metrics["retrieval/impact_ratio"])


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setattr("disentangle.evaluation.retrieval.service.RETRIES", 0)
    with embeddings_service(lambda texts: np.array([[noise(t), noise(t + "."), 1] for t in texts])) as served:
        served.words = ["retrieval", write_cvs(), f"retrieval.url={served.url}", "model.name=mine"]
        yield served


def test_a_rerun_keeps_the_vectors_of_a_service_that_died(cli, service):
    service.dies_after = 60
    error = cli.error(*service.words)
    assert "may leave this machine" in error and "the same command asks for the rest" in error
    had, service.answered, service.dies_after = set(service.answered), [], None
    cli(*service.words)
    assert (
        len(had) == 64 and len(had & set(service.answered)) == 8
    )  # a sample, which shows that it is the same model
    first, service.encode = (
        cli.runs[0].metrics,
        lambda texts: np.array([[1, noise(t), len(t)] for t in texts]),
    )
    assert "gives other vectors" in cli(*service.words).err
    assert cli.runs[0].metrics["retrieval/gap"] != first["retrieval/gap"]
    assert service.keys == {f"Bearer {KEY}"} and not files_hold(KEY)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"status": 401}, "Set OPENAI_API_KEY"),
        ({"status": 400}, "Check retrieval.url, model.name"),
        ({"status": 500}, "asks for the rest"),
        ({"spoil": lambda data: data[1:]}, "one numbered vector for each text"),
        ({"spoil": lambda data: [item | {"index": 0} for item in data]}, "one numbered vector for each text"),
    ],
)
def test_a_failing_service_gives_a_clear_error_without_the_key(cli, service, fault, message):
    vars(service).update(fault)
    error = cli.error(*service.words)
    assert message in error and KEY not in error and not files_hold(KEY) and not Path("retrieval").exists()
