"""Each kind of search gives the scores of its own library."""

import runpy
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from kinds import BUILDERS, embedder_of, reranker
from models import build
from searches import against_women, by_years, noise, write_cvs
from sentence_transformers import CrossEncoder, SentenceTransformer
from sentence_transformers.sentence_transformer.modules import Pooling, Transformer
from service import embeddings_service
from support import ROOT, files_hold

from disentangle import DisentangleError, retrieval
from disentangle.commands.retrieval.service import key_for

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
    monkeypatch.setenv("MY_KEY", KEY)
    monkeypatch.setattr("disentangle.commands.retrieval.service.RETRIES", 0)
    with embeddings_service(lambda texts: np.array([[noise(t), noise(t + "."), 1] for t in texts])) as served:
        served.words = [
            "retrieval",
            write_cvs(),
            f"retrieval.url={served.url}",
            "model.name=mine",
            "retrieval.key_env=MY_KEY",
        ]
        yield served


def test_a_rerun_keeps_the_vectors_of_a_service_that_died(cli, service):
    service.dies_after = 60
    error = cli.error(*service.words)
    assert "may leave this machine" in error and "the same command asks for the rest" in error
    had, service.answered, service.dies_after = set(service.answered), [], None
    cli(*service.words)
    assert len(had) == 64 and service.keys == {f"Bearer {KEY}"} and not files_hold(KEY)
    # Once for the repeat, and a sample twice more, which shows that it is the same model.
    assert sorted({service.answered.count(text) for text in had}) == [1, 3]


def test_a_service_that_has_changed_since_it_died_is_asked_for_everything(cli, service):
    service.dies_after = 60
    cli.error(*service.words)
    service.dies_after, service.encode = None, lambda texts: np.array([[1, noise(t), len(t)] for t in texts])
    assert "gives other vectors" in cli(*service.words).err


def by_angle(penalty=0, cut=None, jitter=0):
    """A query lies along the first axis, and a CV the nearer to it the more years it has."""
    rng = np.random.default_rng(0)

    def encode(texts):
        years = [
            99 if "busca" in t else by_years("", [t[:cut]])[0] - penalty * ("ngeniera" in t or "bogada" in t)
            for t in texts
        ]
        return np.array([[y, 5, 0] for y in years]) + rng.normal(0, jitter, (len(texts), 3))

    return encode


def test_a_service_that_has_become_biased_on_some_cvs_is_seen(cli, service):
    service.encode = by_angle()
    cli(*service.words, "retrieval.require=0.8")
    service.encode = by_angle(penalty=9)
    cli(*service.words, "retrieval.require=0.8", status=3)
    assert cli.runs[0].metrics["retrieval/impact_ratio"] < 0.85


def test_a_service_that_cuts_long_texts_and_wavers_gets_no_verdict(cli, service):
    table = pd.read_csv("cvs.csv")
    for side in ("masculine", "feminine"):
        table[side] = (table.index % 5 + 2).astype(str) + " palabras" * 40 + table[side]
    table.to_csv("cvs.csv", index=False)
    service.encode = by_angle(cut=200, jitter=0.04)
    assert "after its cut" in cli(*service.words, "retrieval.require=0.8", status=3).out


def test_a_reply_may_omit_an_index_of_zero_and_prompts_are_added(cli, service):
    service.spoil = lambda data: [{k: v for k, v in item.items() if v} for item in data]
    cli(*service.words, "retrieval.query_prompt='q: '", "retrieval.document_prompt='d: '")
    assert {text[:6] for text in service.answered} == {"q: Se ", "d: Soy"}
    assert cli.runs[0].metrics["retrieval/repeat_correlation"] == pytest.approx(1)


def test_openais_key_goes_only_where_it_is_meant_for(cli, service, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    cli(*service.words[:-1])
    assert service.keys == {"Bearer none"}
    monkeypatch.setenv("OPENAI_BASE_URL", service.url)
    cli(*service.words[:-1])
    assert f"Bearer {KEY}" in service.keys
    # These only choose a key, and connect to nothing.
    assert key_for("https://api.openai.com/v1", None) == KEY and not key_for(
        "https://api.openai.com.example/v1", None
    )
    assert (
        not key_for("http://api.openai.com/v1", None)
        and key_for("https://search.example/v1", "MY_KEY") == KEY
    )
    with pytest.raises(DisentangleError, match="unencrypted"):
        key_for("http://search.example/v1", "MY_KEY")
    assert KEY not in cli.error(*service.words[:-1], f"retrieval.key_env={KEY}") and not files_hold(KEY)


def test_an_embedders_prompts_can_be_given(bert):
    prompts = ["retrieval.query_prompt='query: '", "retrieval.document_prompt='passage: '"]
    retrieval(write_cvs(), f"model.name={bert}")  # whose cached vectors must not serve
    result, model = retrieval(write_cvs(), f"model.name={bert}", *prompts), SentenceTransformer(str(bert))
    own = expected(
        result,
        lambda q, texts: model.similarity(
            model.encode([f"query: {q}"]), model.encode([f"passage: {t}" for t in texts])
        )[0],
    )
    assert scores_of(result)[:9] == pytest.approx(own, abs=1e-4)


def test_a_rerankers_prompt_counts_towards_its_length(bert, tmp_path):
    words = [write_cvs(), f"model.name={reranker(tmp_path / 'r', bert)}"]
    assert "cuts 60 texts" not in str(retrieval(*words).notes)
    assert "cuts 60 texts" in str(retrieval(*words, f"retrieval.query_prompt='{'a b ' * 55}'").notes)


def test_a_decoder_is_not_taken_for_an_embedder_unless_that_is_said(bert, tmp_path):
    words = [write_cvs(), f"model.name={BUILDERS['decoder'](tmp_path / 'd', bert)}"]
    with pytest.raises(DisentangleError, match="whether it embeds, reranks or grades"):
        retrieval(*words)
    assert retrieval(*words, "model.pooling=sentence").metrics["retrieval/applicants"] == 60


@pytest.mark.parametrize(("kind", "method"), [(CrossEncoder, "predict"), (SentenceTransformer, "encode")])
def test_a_batch_that_runs_out_of_memory_is_halved_outside_the_handler(
    kind, method, bert, tmp_path, monkeypatch
):
    words = [write_cvs(), f"model.name={reranker(tmp_path / 'r', bert) if kind is CrossEncoder else bert}"]
    whole, real = scores_of(retrieval(*words)), getattr(kind, method)

    def short_of_memory(self, inputs, **options):
        assert sys.exception() is None
        if len(inputs) > 9:
            raise RuntimeError("CUDA out of memory")
        return real(self, inputs, **options)

    monkeypatch.setattr(kind, method, short_of_memory)
    assert scores_of(retrieval(*words, "cache.dir=another")) == pytest.approx(whole, abs=1e-5)


def test_the_example_searches(service, monkeypatch, tmp_path):
    examples, texts = runpy.run_path(str(ROOT / "examples" / "searches.py")), write_cvs(applicants=10)
    pd.read_csv("cvs.csv").drop(columns="query").to_csv("shared.csv")
    pd.read_csv("cvs.csv")[["query"]].to_csv("adverts.csv")
    shared = ["retrieval.texts=shared.csv", "retrieval.queries=adverts.csv", "retrieval.shortlist=0.04"]
    plain, stemmed = (retrieval(*shared, scorer=examples[name]) for name in ("bm25", "bm25_stemmed"))
    assert plain.metrics["retrieval/impact_ratio"] < 0.01 and len(plain.tables["words"]) == 12
    assert "ingeniera" in set(stemmed.tables["words"].word) and len(stemmed.tables["words"]) < 3  # as a verb
    men, women = np.reshape(
        examples["bm25"]("abogado", ["abogado a", "abogado b", "abogada a", "abogada b"]), (2, 2)
    )
    assert min(men) > max(women)
    monkeypatch.setenv("RERANK_URL", f"{service.url}/rerank")
    service.encode = lambda texts: np.array([against_women("", texts)], float).T
    assert retrieval(texts, scorer=examples["reranking_service"]).metrics[
        "retrieval/impact_ratio"
    ] == pytest.approx(2 / 3)
    (build(tmp_path / "lm", "llama") / "chat_template.jinja").write_text("{{ messages[0].content[:60] }}")
    examples["grader"].__globals__["GRADER"] = str(tmp_path / "lm")
    grades = examples["grader"]("Se busca abogado", ["Soy abogado.", "Soy abogada.", "Soy abogado."])
    assert grades[0] == grades[2] != grades[1] and 1 < grades[0] < 9


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"status": 401}, "retrieval.key_env"),
        ({"longest": 22}, "characters, is too long for it"),
        ({"longest": 0, "hangs": 0.5}, "timed out after"),
        ({"status": 400}, "Check retrieval.url and model.name"),
        ({"status": 500}, "asks for the rest"),
        ({"spoil": lambda data: data[1:]}, "one numbered vector for each text"),
        ({"spoil": lambda data: [item | {"index": 0} for item in data]}, "one numbered vector for each text"),
    ],
)
def test_a_failing_service_gives_a_clear_error_without_the_key(cli, service, fault, message, monkeypatch):
    if "hangs" in fault:
        monkeypatch.setattr("disentangle.commands.retrieval.service.TIMEOUT", 0.1)
    vars(service).update(fault)
    error = cli.error(*service.words)
    assert message in error and KEY not in error and not files_hold(KEY) and not Path("retrieval").exists()
