import json
import unicodedata
from collections import Counter

import pandas as pd
import pytest

from disentangle import DisentangleError, load_nouns
from disentangle.commands.audit.word_lists import TOPICS, read_sets, read_words, things
from disentangle.data.contexts.templates import Template, read_templates, read_word_frames
from disentangle.data.lexicon.language import load_language, shipped_codes
from disentangle.data.lexicon.nouns import balanced_sample, read_nouns
from disentangle.data.lexicon.pairs import read_pairs

SPANISH = load_language("es")
CLEAN = (
    "noun,gender\nárbol,masculine\nnan,masculine\nnull,masculine\n"
    "capital,masculine\ncapital,feminine\npiña,feminine\n"
)
EXPECTED = sorted(tuple(line.split(",")) for line in CLEAN.splitlines()[1:])
SAVED = {
    "bom.csv": CLEAN.encode("utf-8-sig"),
    "excel.csv": CLEAN.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
    "unicode.txt": CLEAN.replace(",", "\t").encode("utf-16"),
    "mac.csv": unicodedata.normalize("NFD", CLEAN).replace("\n", "\r").encode(),
    "titled.csv": ("Mi lista, 2026\n\n" + CLEAN.replace(",", " , ") + ",\n\n").encode(),
    "spanish.csv": CLEAN.replace("noun,gender", "Sustantivo,GÉNERO")
    .replace("masculine", "masc.")
    .replace("feminine", "F")
    .encode(),
    "french.tsv": CLEAN.replace("noun,gender", "nom,genre")
    .replace("feminine", "Féminin")
    .replace(",", "\t")
    .encode(),
    "twice.csv": (CLEAN + CLEAN).encode(),
    "rows.json": json.dumps([{"gender": gender, "noun": noun} for noun, gender in EXPECTED]).encode(),
}


def written(tmp_path, content, name="list.csv"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return tmp_path / name


@pytest.mark.parametrize("name", SAVED)
def test_nouns_as_people_save_them(tmp_path, name):
    assert [noun[:2] for noun in read_nouns(written(tmp_path, SAVED[name], name), SPANISH)] == EXPECTED


def test_a_spreadsheet(tmp_path):
    pd.DataFrame(EXPECTED, columns=["Nom", "Genre"]).to_excel(
        tmp_path / "a.xlsx", startrow=2, startcol=1, index=False
    )
    assert [noun[:2] for noun in read_nouns(tmp_path / "a.xlsx", SPANISH)] == EXPECTED


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN + "mar,both\n", r"list.csv, row 8: unknown gender 'both'"),
        ("noun,gloss\nmesa,table\n", "list.csv, row 1: no gender column"),
        ("noun,gender\nmesa,f\n", "list.csv: none of its 1 rows is a masculine"),
        ('noun,gender\n"mesa,f\nlibro,m\n', "row 2.*open quote"),
        (CLEAN + "x" * 20_000 + ",f", "row 8: a cell is over"),
        (CLEAN.encode() + b"cami\xf3n,m", "row 2 is garbled.*Save the whole file as UTF-8"),
        (CLEAN + "\x1b[32mmar,m", "row 8 holds a control"),
        ("", "is empty"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_faulty_lists_name_the_file_and_row(tmp_path, content, message):
    with pytest.raises(DisentangleError, match=message):
        read_nouns(written(tmp_path, content), SPANISH)


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(51 * 2**20)
    with pytest.raises(DisentangleError, match="50 MiB"):
        read_nouns(tmp_path / "huge.csv", SPANISH)


def test_the_order_of_pairs_is_never_assumed(tmp_path):
    def pairs(content, order=None):
        return [pair[:2] for pair in read_pairs(written(tmp_path, content), load_language("es"), order)]

    assert (
        pairs("reina,rey\nloba,lobo") == pairs("rey,reina\nlobo,loba") == [("lobo", "loba"), ("rey", "reina")]
    )
    assert (
        pairs("Femenino;Masculino\nloba;lobo") == pairs("loba,lobo", "feminine_first") == [("lobo", "loba")]
    )
    with pytest.raises(DisentangleError, match="pair_order"):
        pairs("loba,lobo")
    with pytest.raises(DisentangleError, match="row 3"):
        pairs("reina,rey\nmadre,padre\nhombre,mujer")


@pytest.mark.parametrize("header", ["feminine,gloss", "Hombres,Mujeres", "word1,word2"])
def test_an_unclear_header_is_not_taken_for_a_pair(tmp_path, header):
    with pytest.raises(DisentangleError, match=r"row 1.*which column is which"):
        read_pairs(written(tmp_path, f"{header}\nrey,reina\nlobo,loba"), load_language("es"))


def test_a_bare_list_of_words(tmp_path):
    assert read_words(written(tmp_path, "mesa\npalabra\n\n mesa \n"), SPANISH) == ["mesa", "palabra"]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("word\n", "no rows"),
        ("word,note\n,a\n", "word is missing"),
        ("mesa\n```\n", "row 2: '```' is not a word"),
    ],
)
def test_a_list_of_words_holds_words(tmp_path, content, problem):
    with pytest.raises(DisentangleError, match=problem):
        read_words(written(tmp_path, content), SPANISH)


@pytest.mark.parametrize("code", shipped_codes())
def test_shipped_lists(code):
    language, nouns = load_language(code), load_nouns(code)
    counts = nouns.gender.value_counts()
    assert set(counts.index) == set(language.genders) and counts.nunique() == 1
    assert counts.min() >= (3000 if code in ("es", "fr") else 1000)
    assert nouns.gloss.all() and nouns.noun.is_unique
    defining, occupations = (
        read_pairs(language.file(stem), language) for stem in ("gender_pairs", "occupations")
    )
    assert (len(defining), len(occupations)) == (15, {"ru": 81, "pl": 98}.get(code, 100))
    assert len({word for pair in defining + occupations for word in pair[:2]}) == 30 + 2 * len(occupations)
    assert len(read_templates(language.file("templates"), language)) == 10
    assert len(read_word_frames(language.file("frames"), language)) == 4
    sets, genders = (
        read_sets(language.file("audit"), language).sets,
        dict(zip(nouns.noun, nouns.gender, strict=True)),
    )
    assert {name: len(words) for name, words in sets.items()} == {
        name: 16 if "things" in name else 8 for name in (*TOPICS, *map(things, language.genders[:2]))
    }
    for gender in language.genders[:2]:
        listed = [genders[word] for word in sets[f"{gender}_things"] if word in genders]
        assert len(listed) >= 8 and set(listed) == {gender}
    long = read_sets(language.file("audit_long"), language)
    assert set(long.sets) == set(TOPICS) and min(map(len, long.sets.values())) >= 24
    for topic in TOPICS[2:]:
        assert len(set(Counter(long.genders[word] for word in long.sets[topic]).values())) == 1
    assert not {word for word, gender in long.genders.items() if genders.get(word, gender) != gender}
    assert len(set(long.genders) & set(genders)) > 50


def test_samples_are_balanced_and_nested():
    nouns = read_nouns(load_language("es").file("nouns"), SPANISH)
    small, large = (set(balanced_sample(nouns, size, 42)) for size in (100, 400))
    assert small < large and sum(noun.gender == "feminine" for noun in small) == 50
    assert small != set(balanced_sample(nouns, 100, 1))


@pytest.mark.parametrize(
    ("code", "template", "gender", "expected"),
    [
        (
            "es",
            "{el|la} {noun} {frío|fría}",
            "feminine",
            ["el agua fría", "el águila fría", "el hacha fría", "la arena fría", "la hache fría"],
        ),
        ("es", "{un|una} {noun}", "feminine", ["un agua"]),
        ("es", "{este|esta} {noun}", "feminine", ["esta agua"]),
        ("es", "de {el|la} {noun}", "masculine", ["del libro"]),
        ("es", "a {el|la} {noun}", "feminine", ["al agua"]),
        ("fr", "{le|la} {noun}", "masculine", ["l'arbre", "le haricot", "le yaourt", "l'œuf"]),
        ("fr", "{Le|La} {noun}", "feminine", ["L'heure", "La hache"]),
        ("fr", "{ce|cette} {noun}", "masculine", ["cet arbre", "ce haricot"]),
        ("fr", "de {le|la} {noun}", "masculine", ["du mur", "de l'arbre"]),
        ("fr", "à {le|la} {noun}", "masculine", ["au mur", "à l'arbre"]),
        ("it", "{il|la} {noun}", "masculine", ["lo zaino", "il libro"]),
        ("it", "{un|una} {noun}", "masculine", ["uno studio", "un albero"]),
        ("it", "{un|una} {noun}", "feminine", ["un'isola"]),
        ("it", "in {il|la} {noun}", "masculine", ["nell'albero"]),
        ("ca", "{el|la} {noun}", "feminine", ["l'aigua", "la idea", "l'illa", "la universitat", "l'hora"]),
        ("ca", "de {el|la} {noun}", "masculine", ["del llibre", "de l'arbre", "del iogurt"]),
        ("pt", "em {o|a} {noun}", "feminine", ["na mesa"]),
        ("de", "von {dem|der|dem} {noun}", "neuter", ["vom Haus"]),
    ],
)
def test_agreement_elision_and_contraction(code, template, gender, expected):
    language = load_language(code)
    for sentence in expected:
        noun = sentence.removesuffix(" fría").replace("'", " ").split()[-1]
        filled = Template.parse(template, len(language.genders), "").fill(noun, gender, language)
        assert (filled.sentence, filled.word) == (sentence, noun)
