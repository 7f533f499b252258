"""Corpora as people really have them: sentences come out whole, or are left out."""

import bz2
import io
import json
import tarfile
import textwrap
import zipfile
from pathlib import Path

import pandas as pd
import pytest

from disentangle import DisentangleError
from disentangle.data.contexts.natural import natural_sentences
from disentangle.data.corpus.files import find_corpus
from disentangle.data.corpus.formats import paragraphs
from disentangle.data.corpus.mediawiki import plain_text
from disentangle.data.lexicon.language import load_language
from disentangle.data.lexicon.nouns import Noun, shipped_nouns
from disentangle.settings import CorpusSettings

SHORT = "Ieri abbiamo visto la casa dei nonni."
LONG = "Quando il sole è tramontato dietro le colline, siamo tornati verso la casa dei nonni a piedi."
ITALIAN = [SHORT, LONG]
CASA = Noun("casa", "feminine")


def uses(content, code="it", noun=CASA, name="text.txt"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    settings = CorpusSettings(name, "text", 10, 1, 6, 40, None, 0)
    return natural_sentences([noun], [noun], load_language(code), settings, Path("cache")).get(noun, [])


def found(*arguments, **options):
    return sorted(use.sentence for use in uses(*arguments, **options))


def zipped(**files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def tarred(name, content):
    out, member = io.BytesIO(), tarfile.TarInfo(name)
    member.size = len(content)
    with tarfile.open(fileobj=out, mode="w:gz") as archive:
        archive.addfile(member, io.BytesIO(content))
    return out.getvalue()


RECORD = json.dumps({"id": "1", "text": " ".join(ITALIAN)})
LAYOUTS = {
    "wiki_00": RECORD,
    "leipzig.txt": f"1\t{SHORT}\n2\t{LONG}\n",
    "numbered.txt": f"1. {SHORT}\n2. {LONG}\n",
    "tatoeba.tsv": f"1\tita\t{SHORT}\n2\tspa\tAyer vimos la casa de los abuelos.\n3\tita\t{LONG}\n",
    "table.csv": pd.DataFrame({"id": [1, 2], "text": ITALIAN}).to_csv(index=False),
    "book.txt": "Capitolo primo\n" + textwrap.fill(" ".join(ITALIAN), 60),
    "headline.txt": f"{SHORT}\n" * 9 + f"Nuove misure del governo per il prossimo anno\n{LONG}",
    "emoji.jsonl": RECORD + '\n{"text": "Che bella la casa \\ud83d al mare. Andiamo."}',
    "a.zip": zipped(
        **{"AA/wiki_00.bz2": bz2.compress(RECORD.encode()), "README": "Ecco la casa di tutti i testi."}
    ),
    "a.tar.gz": tarred("../outside.txt", "\n".join(ITALIAN).encode()),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_layouts(name):
    assert found(LAYOUTS[name], name=name) == ITALIAN and not Path("../outside.txt").exists()


def test_an_archive_is_held_to_its_limit():
    Path("a.zip").write_bytes(zipped(**{f"{n}.txt": (b"a" * 999 + b"\n") * 20_000 for n in range(5)}))
    with pytest.raises(DisentangleError, match="200 times"):
        sum(1 for _ in paragraphs(Path("a.zip")))


def test_a_folder_names_what_it_passes_over():
    Path("text").mkdir()
    others = {
        "README": "Hi",
        "counts.csv": "word,n",
        "dataset_info.json": '{\n"size": 1}',
        "stats.xml": "<a/>",
    }
    for name, content in (others | {"a.txt": SHORT}).items():
        Path("text", name).write_text(content)
    assert find_corpus("text", "it", "text") == ([Path("text/a.txt")], list(others))


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("dell'''[[Iliade]]'' e", "dell'Iliade e"),
        ("l''''isola''' e", "l'isola e"),
        ("l{{'}}''isola'' e", "l'isola e"),
        ("l'''Eneide'' e l'''Iliade'' e", "l'Eneide e l'Iliade e"),
        ("'''Roma''' e ''Milano''", "Roma e Milano"),
        ("il XX{{e}} secolo", "il XX{} secolo"),
    ],
)
def test_apostrophes_in_wiki_markup(markup, text):
    assert plain_text(markup) == text


@pytest.mark.parametrize(
    ("code", "noun", "sentence"),
    [
        ("it", CASA, "Abbiamo comprato la casa da G. Rossi prima di partire per il mare."),
        ("it", CASA, "Abbiamo comprato la casa dal dott. Rossi prima di partire per il mare."),
        (
            "pl",
            shipped_nouns("pl")["szkoła"],
            "Zbudowano wtedy szkołę dla 3. Dywizji oraz dla okolicznych dzieci.",
        ),
    ],
)
def test_a_stop_that_ends_no_sentence(code, noun, sentence):
    assert found(f"{sentence} Ok.", code, noun) == [sentence]


def test_a_treebanks_sentence_is_never_split():
    sentence = "Ha visto la casa di via Roma n. Dodici e poi è uscito! Davvero, dice lui."
    assert found(f"# text = {sentence}\n1" + "\t_" * 9 + "\n\n", name="a.conllu") == [sentence]


@pytest.mark.parametrize(
    "sentence",
    [
        "Hanno pagato la casa circa euro dopo la guerra.",
        "Si sa che la casa misura di lunghezza ed è alta.",
        "Abbiamo comprato la casa dei nonni da G.",
        "Abbiamo comprato la casa dei non-\nni prima di partire per il mare con tutta la famiglia.",
    ],
)
def test_broken_sentences_are_left_out(sentence):
    assert found(f"Era una giornata molto bella e calda di fine\nestate. {sentence}") == []


def test_nouns_are_found_in_their_cases_and_no_other_word_is():
    steel = Noun("сталь", "feminine", forms=("стали", "стали", "сталь", "сталью", "стали"), mined=("сталью",))
    text = "Они стали жить в новом доме у реки.\nЭтот мост был покрыт сталью много лет назад."
    assert [use.word for use in uses(text, "ru", steel)] == ["сталью"]
    assert found("Ahir vam veure la col·lecció del museu.", "ca", Noun("col·lecció", "feminine"))


def test_a_shortage_counts_what_each_rule_rejected(cli):
    Path("a.txt").write_text("\n".join([SHORT.lower()] * 3 + [SHORT[:-1]] * 2 + [SHORT[:-1] + " ."]))
    error = cli.error("sentences", "language=it", "corpus.path=a.txt")
    assert "3 that do not begin with a capital; 2 that do not end with a full stop; 1 with spaces" in error


def test_samples_of_other_rules_are_not_reused(monkeypatch):
    found(SHORT)
    monkeypatch.setattr("disentangle.data.contexts.natural._RULES_VERSION", 1)
    found(SHORT)
    assert len(list(Path("cache").glob("sentences/v1/*.json"))) == 2
