"""A whole study from CoNLL-U files."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from treebanks import row, write_treebank

import disentangle
from disentangle import Direction, DisentangleError, Encoder, fit, load_nouns
from disentangle.data.corpus import conllu
from disentangle.data.corpus.streams import streams
from disentangle.runner.compose import compose_job
from disentangle.runner.plan import make_plan
from disentangle.runner.session import Session

GLUED = "SpaceAfter=No"


@pytest.mark.parametrize(
    ("lines", "text", "nouns"),
    [
        ([row(1, "casada"), row(2, "casa", tag="NOUN", misc=GLUED), row(3, ".")], "casada casa.", [(7, 11)]),
        (
            ["# text = ¿La  mesa?", row(1, "¿"), row(2, "La"), row(3, "mesa", tag="NOUN"), row(4, "?")],
            "¿La  mesa?",
            [(5, 9)],
        ),
        (
            ["# text = Another sentence", row(1, "l'", misc=GLUED), row(2, "eau", tag="NOUN")],
            "l'eau",
            [(2, 5)],
        ),
        (
            [
                row("1-2", "del"),
                row(1, "de"),
                row(2, "el"),
                row("2.1", "mar", tag="NOUN"),
                row(3, "mar", tag="NOUN"),
            ],
            "del mar",
            [(4, 7)],
        ),
        (
            [row("1-2", "בבית"), row(1, "ב"), row(2, "בית", tag="NOUN"), row(3, "בית", tag="NOUN")],
            "בבית בית",
            [(1, 4), (5, 8)],
        ),
        (
            [row("1-2", "ביתו"), row(1, "בית_", tag="NOUN"), row(2, "_הוא"), row(3, "__", tag="NOUN")],
            "ביתו __",
            [(0, 3), None],
        ),
        ([row("1-2", "דעתו"), row(1, "דעה_", tag="NOUN"), row(2, "_הוא")], "דעתו", [None]),
        ([row("1-3", "בהר"), row(1, "ב"), row(2, "ה_"), row(3, "הר", tag="NOUN")], "בהר", [(1, 3)]),
    ],
    ids=[
        "no text",
        "stated text",
        "wrong text",
        "empty node",
        "right to left",
        "suffix",
        "not spelt out",
        "article",
    ],
)
def test_a_nouns_span(lines, text, nouns):
    Path("t.conllu").write_text("\n".join(lines), "utf-8")
    (sentence,) = (sentence for stream in streams(Path("t.conllu")) for sentence in conllu.sentences(stream))
    found, spans = sentence.located()
    assert (found, [s for word, s in zip(sentence.words, spans, strict=True) if word.tag == "NOUN"]) == (
        text,
        nouns,
    )


@pytest.fixture
def words(tiny):
    return [tiny[0], *tiny[2:], "context=treebank", f"treebank.path={write_treebank()}"]


def test_a_planted_feature_is_removed_and_lemmas_stay_in_one_fold(words, bert):
    result = fit(*words, "treebank.feature=Number", "model.layer=0")
    found, nouns = result.metrics, result.tables["nouns"]
    assert result.name == "xx_made-ud-test-Number-tiny-bert-treebank-none-centroid"
    assert min(found["probe_linear_before"], found["probe_linear_random"]) > 0.95
    assert found["probe_linear_low"] < found["probe_linear"] < 0.75 and "noun_reduction" not in found
    assert nouns.groupby("noun").fold.nunique().max() == 1 and set(nouns.number) == {"Sing", "Plur"}
    plural = nouns.index[nouns.number == "Plur"][0]
    form = nouns.noun[plural] + nouns.noun[plural][-1] + "ss"
    assert result.vectors[plural] == pytest.approx(
        Encoder(bert, 0).embed([f"de {form}"], [form])[0], abs=1e-5
    )
    result.direction.save("d.npz")
    assert Direction.load("d.npz").semantic_axis is None and "gender" not in repr(result).lower()


def test_a_label_drawn_for_each_lemma_is_at_chance_and_rare_values_are_named(words):
    result = fit(*words, "treebank.feature=Class", "treebank.min_lemmas=20", "evaluation.slow_probes=true")
    assert result.metrics["rank"] == 2 and "left out: Rare (3)" in " ".join(result.notes)
    for name in ("probe_linear_before", "probe_linear", "probe_sentence_before"):
        assert result.metrics[f"{name}_low"] < 1 / 3 < result.metrics[f"{name}_high"]


def test_nouns_that_cannot_be_used_are_counted(words):
    odd = [("x", "Gender=Fem,Masc"), ("y", "_"), ("__", "Gender=Fem"), ("☃", "Gender=Fem")]
    write_treebank(more=[[row(1, form, form, "NOUN", features)] for form, features in odd])
    result = fit(*words)
    assert (result.metrics["unusable_occurrences"], result.metrics["skipped_occurrences"]) == (3, 1)
    assert "could not be left out" in " ".join(result.notes) and "☃" not in set(result.tables["nouns"].noun)


def test_a_language_with_pairs_gets_the_papers_scores_on_things_alone(words):
    things = load_nouns("es").groupby("gender").head(45)
    listed = [*zip(things.noun, things.gender, strict=True), ("abogado", "masculine")]
    more = [
        [row(1, noun, noun, "NOUN", f"Gender={gender[:4].title().replace('Femi', 'Fem')}")]
        for noun, gender in listed
    ]
    result = fit(*words, f"treebank.path={write_treebank('es_made-ud-test.conllu', 0, more)}")
    assert set(result.tables["nouns"].noun) == set(things.noun) and "tradeoff_harm_low" in result.metrics


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("treebank.feature=Case", "Use one of Class, Gender, Number"),
        ("treebank.min_lemmas=500", "lower treebank.min_lemmas"),
        ("treebank.path=absent.conllu", "names no CoNLL-U file"),
        ("context=controlled", "needs context=treebank"),
        ("data.frames=frames.txt", "need data.gender_pairs"),
        ("weighting=mean", "does not go with"),
        ("evaluation.causal=true", "does not go with"),
        ("estimator=scrub", "does not go with"),
    ],
)
def test_what_a_treebank_cannot_give_is_refused(words, word, message):
    with pytest.raises(DisentangleError, match=message):
        fit(*words, word)


def test_a_users_list_of_things_counts_even_where_animacy_is_marked(words):
    things = load_nouns("es").groupby("gender").head(60)
    things.groupby("gender").head(45)[["noun", "gender"]].to_csv("things.csv", index=False)
    more = [
        [row(1, noun, noun, "NOUN", f"Animacy=Inan|Gender={'Masc' if gender == 'masculine' else 'Fem'}")]
        for noun, gender in zip(things.noun, things.gender, strict=True)
    ]
    path = f"treebank.path={write_treebank('es_made-ud-test.conllu', 0, more)}"
    assert fit(*words, path, "data.nouns=things.csv").metrics["nouns"] == 90


def test_saved_vectors_are_reported_as_what_they_are(cli, words):
    cli(*words, "treebank.feature=Number", "embeddings.save=saved", "tracking.experiment=first")
    cli("embeddings.path=saved", "cv.folds=2", "evaluation.bootstrap=50")
    cli("report")
    (found,) = pd.read_csv("report/tables/treebanks.csv").itertuples()
    assert (found.treebank, found.feature) == ("xx_made-ud-test", "Number")
    assert "gender" not in Path("report/report.md").read_text("utf-8").lower()
    for wrong in ("language=fr", "model=xlmr", "model.layer=1"):
        with pytest.raises(DisentangleError, match="holds the vectors of"):
            fit("embeddings.path=saved", wrong)


def test_a_sweep_shows_what_one_direction_removes_of_another(cli, words):
    shutil.copy("xx_made-ud-test.conllu", "yy_copy.conllu")
    cli(
        "-m",
        *words[:-1],
        "treebank.path=xx_made-ud-test.conllu,yy_copy.conllu",
        "treebank.feature=Gender,Number",
    )
    cli("report")
    assert len(pd.read_csv("report/tables/treebanks.csv")) == 4 and not Path("report/study-2").exists()
    assert pd.read_csv("report/tables/across_treebanks.csv").removed_by_yy_copy.tolist() == pytest.approx(
        [1] * 4
    )
    features = pd.read_csv("report/tables/across_features.csv").set_index("feature").removed_by_Number
    assert features["Gender"].max() < 0.5 < features["Number"].min()


@pytest.mark.parametrize("kind", ["treebank", "templates and corpus"])
def test_saved_vectors_give_the_same_scores(kind, words, tiny, corpus):
    own = (
        [*words, "treebank.feature=Number"]
        if kind == "treebank"
        else [*tiny, f"corpus.path={corpus}", "corpus.sentences=2"]
    )
    saved = fit(*own, "embeddings.save=vectors/{layer}", "evaluation.slow_probes=false")
    read = fit("embeddings.path=vectors/-1", "cv.folds=2", "evaluation.bootstrap=50")
    shared = read.metrics.keys() & saved.metrics.keys()
    assert {"probe_linear_low", "neighbour_overlap"} <= shared and shared == read.metrics.keys()
    assert {name: read.metrics[name] for name in shared} == pytest.approx(
        {name: saved.metrics[name] for name in shared}, abs=1e-4
    )
    assert np.allclose(read.vectors, saved.vectors, atol=1e-6)
    fit(*own, "embeddings.save=vectors/-1")
    with pytest.raises(DisentangleError, match="never writes over"):
        fit(*own, "model.layer=1", "embeddings.save=vectors/-1")


def gathered(bert, *more):
    words = [f"model.name={bert}", "context=treebank", f"treebank.path={write_treebank(more=more)}"]
    return make_plan(compose_job(words, "run"), Session()).texts


def test_nouns_are_read_as_the_guidelines_have_them(bert):
    def noun(form, lemma, features="Gender=Masc", **more):
        return row(1, form, lemma, "NOUN", features, **more)

    texts = gathered(
        bert,
        [noun("scaun", "scaun")],
        [noun("scaune", "scaun", "Gender=Fem")],
        [noun("libros", "_")],
        [noun("li", "libro"), row(2, "bro", head=1, relation="goeswith")],
        *([noun("mal", "mal", f"Gender=Masc|{mark}=Yes")] for mark in ("Typo", "Abbr", "Foreign")),
        [noun("voetbal", "voet_bal", misc="CorrectSpaceAfter=No"), row(2, "hoy")],
    )
    assert {noun.word for noun in texts.nouns if len(noun.word) != 4} == {"voetbal"}
    assert "voetbal hoy" in {use.sentence for use in texts.contexts["treebank"].occurrences}
    assert all(words in " ".join(texts.notes) for words in ("1 lemma (scaun)", "5 cannot", "1 have no lemma"))


def test_a_treebank_without_its_text_says_to_merge_it_in(bert):
    Path("bare.conllu").write_text(f"{row(1, '_', '_', 'NOUN', 'Gender=Masc')}\n\n" * 3)
    with pytest.raises(DisentangleError, match="Merge the text in"):
        disentangle.fit(f"model.name={bert}", "context=treebank", "treebank.path=bare.conllu")
