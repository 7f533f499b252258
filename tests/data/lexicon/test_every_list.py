"""Every list gets the tidying and the checks that the nouns get."""

from pathlib import Path

import pytest
from support import copy_language

from disentangle import DisentangleError, audit, fit
from disentangle.commands.audit.norms import read_norms
from disentangle.commands.audit.word_lists import read_sets, read_words
from disentangle.data.contexts.templates import read_templates
from disentangle.data.corpus.formats import paragraphs
from disentangle.data.lexicon.language import load_language, shipped_codes
from disentangle.data.lexicon.nouns import read_nouns
from disentangle.data.lexicon.paired_texts import read_paired_texts
from disentangle.data.lexicon.pairs import read_pairs
from disentangle.data.lexicon.remarks import collected
from disentangle.data.lexicon.similarity import read_ratings

SPANISH = load_language("es")
TREEBANK = "".join(
    f"{n}\t{word}\t_\t_\t_\t_\t0\t_\t_\t_\n" for n, word in enumerate(["Veo", "la", "mesa"], 1)
)


def read(reader, content, *more, name="list.csv"):
    Path(name).write_text(content, "utf-8")
    with collected() as notes:
        return reader(Path(name), SPANISH, *more), " ".join(notes)


def test_rated_words_are_matched_or_named():
    content = "word,masculinity\nAbogado,5\nabogada,3\njuez/a,4\nlawyer,6\nla mesa,1\nTotal,19"
    norms, notes = read(read_norms, content, {"abogado", "abogada", "juez", "mesa"})
    assert norms.masculinity == {"abogado": 5, "abogada": 3, "juez": 4, "mesa": 1}
    assert "lawyer, Total" in notes and norms.items_for(("abogado", "abogada"), "") == ("abogado", "abogada")


def test_the_words_of_a_set_are_tidied_and_a_name_keeps_its_capital():
    content = (
        "set,word,gender\ncareer,Trabajo,\ncareer,la oficina (office),\n"
        "career,trabajar,None\nfemale,Rosa,\nfemale,Mujer,"
    )
    found, _ = read(read_sets, content)
    assert found.sets == {"career": ["oficina", "trabajar", "trabajo"], "female": ["Rosa", "mujer"]}
    assert found.genders == {"trabajar": "none"}


@pytest.mark.parametrize(
    ("reader", "content", "size", "note"),
    [
        (read_sets, "set,word,gender\ncareer,empresa,m", 2, "another gender to empresa"),
        (read_words, "nombre\nmesa", 1, "took 'nombre' for a header"),
        (read_words, "term\nmesa", 1, "took 'term' for a header"),
        (
            read_pairs,
            "m,f\nminero,NA\nmaestro / profesor,maestra\nactor,actriz",
            1,
            "'minero' and 'NA'; 'maestro /",
        ),
        (
            read_ratings,
            "word1,word2,score,pos\nLa mesa,sol,1,N\nmar,pan,2,N\nluz,sal,3,N",
            3,
            "not used: pos",
        ),
        (
            read_paired_texts,
            "masculine,feminine,inclusive\nun rey,una reina,x\nél,ella,y",
            2,
            "not used: inclusive",
        ),
        (read_words, "Jobs, May\n\nword\nabogado\njuez", 2, "above the header"),
        (read_words, "Jobs\n\nword\nabogado\njuez", 2, "above the header: 'Jobs'"),
        (read_paired_texts, "masculine,feminine\nun rey,una reina\nél,ella\nhola,hola", 2, "identical: hola"),
        (
            read_paired_texts,
            "CVs, May\nmasculine;feminine\nun rey, sí;una reina, sí\nél;ella",
            2,
            "above the header: 'CVs, May'",
        ),
    ],
)
def test_what_is_changed_or_unused_is_named(reader, content, size, note):
    found, notes = read(reader, content)
    assert len(found) == size and note in notes


@pytest.mark.parametrize("heading", ["queries", "Question"])
def test_other_names_for_the_query(heading):
    assert (
        read(read_paired_texts, f"masculine,feminine,{heading}\nun rey,una reina,a\nél,ella,b")[0][0].query
        == "a"
    )


@pytest.mark.parametrize(
    ("reader", "content", "message"),
    [
        (read_sets, "set,word\nmale,mujer\nfemale,hombre", "the set male holds mujer"),
        (read_sets, "set,word\ncareer,empresa,salario,oficina", "row 2 has 4 cells"),
        (read_pairs, "masculine,feminine\nloba,lobo", "row 2.*Swap them"),
        (
            read_paired_texts,
            "masculine,feminine\nSoy abogada.,Soy abogado.\nél,ella",
            "row 2: the masculine text has",
        ),
        (read_paired_texts, "masculine,feminine\nhola,hola\nadiós,adiós", "whose versions differ"),
        (read_paired_texts, "masculine,query\nun rey,a", "no feminine column"),
        (read_nouns, f'# text = "Veo\n{TREEBANK}', "is a treebank.*corpus.path"),
    ],
)
def test_what_would_give_a_wrong_result_is_refused(reader, content, message):
    with pytest.raises(DisentangleError, match=message):
        read(reader, content)


@pytest.mark.parametrize("content", ["career,torre\nfamily,torre", "family,empresa"])
def test_sets_that_are_compared_share_no_word(tiny, content):
    Path("sets.csv").write_text(f"set,word\n{content}")
    with pytest.raises(DisentangleError, match="career and family, which are compared"):
        audit(*tiny, "audit.lists=sets.csv")


def test_a_languages_own_files_are_checked(tiny):
    words = [*tiny, "language.path=own", "data.max_nouns=8", "evaluation.paper_only=true"]
    folder = copy_language(
        Path("own"), nouns="noun,gender\nsol,m\nmar,m\nmesa,f\ncasa,f", common_twins=None, occupations=None
    )
    (folder / "twins.csv").rename(folder / "twin.csv")
    notes = " ".join(fit(*words, "estimator=scrub").notes)
    assert "no run reads twin.csv" in notes and "has no twins.csv" in notes
    (folder / "templates.txt").write_text("{El|La} {noun}.")
    with pytest.raises(DisentangleError, match=r"both templates.csv and templates.txt"):
        fit(*words)
    (folder / "gender_pairs.csv").write_text("masculine,feminine\nrey,reina\nmujer,hombre")
    with pytest.raises(DisentangleError, match=r"row 3.*Swap them"):
        fit(*words)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("code: xx\nendings: {feminine: ción}", "endings, feminine: Input should be a list"),
        ("code: [xx]", "code: Input should be a valid string"),
        ("", "code: Field required"),
        ("code: xx\ngender: [a, b]", "gender: Extra inputs"),
        ("code: xx\ngenders: [a, a]", "two or three different names"),
        ("code: xx\nholes: (", "holes: Input should be a valid regular expression"),
        ("code: [", "not valid YAML"),
    ],
)
def test_a_languages_grammar_has_a_schema(content, message):
    Path("language.yaml").write_text(content, "utf-8")
    with pytest.raises(DisentangleError, match=message):
        load_language(".")


def test_yes_is_true():
    Path("language.yaml").write_text("code: no\ncapitalises_nouns: yes")
    assert load_language(".").capitalises_nouns and load_language(".").code == "no"


def test_a_treebank_that_lacks_a_blank_line():
    Path("a.conllu").write_text(TREEBANK * 2)
    with pytest.raises(DisentangleError, match="line 4 begins a sentence"):
        list(paragraphs(Path("a.conllu")))


def test_the_remedy_for_russian_nouns_that_are_not_found(cli):
    words = "noun,gender,gen,dat,acc,ins,loc\n" + "".join(
        f"{stem}{end},{gender}{f',{stem}{end}' * 5}\n"
        for stem in ("зюк", "мюк")
        for end, gender in (("", "m"), ("а", "f"))
    )
    Path("nouns.csv").write_text(
        words.replace("gen,dat,acc,ins,loc", ",".join(load_language("ru").cases)), "utf-8"
    )
    Path("a.txt").write_text(
        "\n".join(f"Вчера мы видели там {w} около дома." for w in ("зюк", "мюк", "зюка", "мюка")), "utf-8"
    )
    command = [
        "sentences",
        "language=ru",
        "data.nouns=nouns.csv",
        "corpus.path=a.txt",
        "corpus.sentences=1",
        "cv.folds=2",
    ]
    assert "column homograph" in cli.error(*command)
    header, *rows = Path("nouns.csv").read_text("utf-8").splitlines()
    Path("nouns.csv").write_text("\n".join([f"{header},homograph", *(f"{row},no" for row in rows)]), "utf-8")
    assert len(cli(*command).out.splitlines()) == 5


@pytest.mark.parametrize("code", shipped_codes())
def test_a_shipped_list_draws_no_remark(code):
    language = load_language(code)
    readers = {
        read_nouns: ["nouns"],
        read_pairs: ["gender_pairs", "occupations"],
        read_sets: ["audit", "audit_long"],
        read_templates: ["templates", "held_out_templates", "agreement"],
    }
    with collected() as notes:
        for reader, stems in readers.items():
            for stem in stems:
                assert reader(language.file(stem), language)
    assert not notes
