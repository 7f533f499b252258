"""Lists as people really keep them."""

from pathlib import Path

import openpyxl
import pytest

from disentangle import DisentangleError
from disentangle.commands.audit.word_lists import read_sets, read_words
from disentangle.data.contexts.templates import read_templates
from disentangle.data.lexicon.language import load_language
from disentangle.data.lexicon.nouns import read_nouns
from disentangle.data.lexicon.pairs import read_pairs
from disentangle.data.lexicon.remarks import collected


def read(reader, code, content, *more, name="list.csv"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return reader(Path(name), load_language(code), *more)


def entries(code, content):
    return " ".join(f"{noun.word}:{noun.gender[0]}" for noun in read(read_nouns, code, content))


@pytest.mark.parametrize(
    ("code", "content", "expected"),
    [
        ("fr", "noun,mot,genre\nchair,chaise,f\nwall,mur,m", "chaise:f mur:m"),
        ("de", "Wort,Artikel\nTisch,der\nTür,die\nHaus,das", "Haus:n Tisch:m Tür:f"),
        ("de", "der Tisch,m\ntür,f", "Tisch:m Tür:f"),
        ("es", "noun,gender\nagua,el\nlibro,el", "agua:f libro:m"),
        ("nl", "woord,lidwoord\ntafel,de\nhuis,het", "huis:n tafel:c"),
        ("ru", "Слово;Род\nстол;м.\nкнига;ж.\nокно;ср.", "книга:f окно:n стол:m"),
        ("pl", "rzeczownik,rodzaj\nstół,męski\nksiążka,żeński", "książka:f stół:m"),
    ],
)
def test_headers_labels_and_articles(code, content, expected):
    assert entries(code, content) == expected


def test_what_is_no_bare_noun_is_mended_or_named():
    content = (
        "nom,genre\nl’arbre,m\nla chaise,f\nChaise,f\nmur (m.),m\nlunettes,f\nportes,f\nvélo/bicyclette,m"
    )
    with collected() as notes:
        assert entries("fr", content) == "arbre:m chaise:f mur:m portes:f"
    assert "l’arbre as arbre" in notes[0] and "lunettes, vélo/bicyclette" in notes[1]
    assert "kept portes. Delete any that is a plural" in notes[2]


def test_a_singular_that_looks_like_a_plural_is_not_lost():
    assert entries("fr", "nom,genre\nlogos,m\nmargaux,m\nporte,f") == "logos:m margaux:m porte:f"


@pytest.mark.parametrize(
    ("reader", "code", "content", "message"),
    [
        (read_nouns, "it", "word,lemma,gender\ncase,casa,f", "'word' and 'lemma' may each hold"),
        (read_nouns, "it", "gloss,genere\nhouse,f", "no noun column"),
        (read_nouns, "fr", "nom,article\nmur,le\nabcès,l'\nazerty,l'", "does not show the gender"),
        (read_nouns, "fr", "nom,genre\nle chaise,f", "row 2.*its article is masculine"),
        (read_nouns, "fr", "nom,genre\nmur,m\nclé,f".encode("mac_roman"), "row 3.*garbled"),
        (read_nouns, "ru", "noun,gender\nстол,m".encode("cp866"), "row 2.*garbled"),
        (read_pairs, "it", "masculine,feminine\nla lupa,il lupo", "row 2.*its article is feminine"),
        (read_templates, "fr", "{Une|Un} {noun} tombe.", "wrong order"),
        (read_templates, "it", "{Il|La} {noun} è {nuova|nuovo}.", "wrong order"),
        (read_templates, "es", "Hablo del/de la [NOUN].", "'del/de' is unclear"),
        (read_templates, "ru", "Нет {noun:abl} здесь.", "no case 'abl'"),
    ],
)
def test_an_ambiguous_list_names_the_cause(reader, code, content, message):
    with pytest.raises(DisentangleError, match=message):
        read(reader, code, content)


def test_an_article_in_an_audit_list():
    assert read(read_sets, "es", "set,word,gender\nmaths,área,el\nmaths,sumar,none").genders == {
        "área": "feminine",
        "sumar": "none",
    }


def test_a_workbook_says_which_sheet_is_read(caplog):
    book = openpyxl.Workbook()
    book.active.append(["pilote"])
    for word in ("danse", "boxe"):
        (book["sports"] if "sports" in book else book.create_sheet("sports")).append([word])
    book.save("words.xlsx")
    assert read_words(Path("words.xlsx"), load_language("fr")) == ["boxe", "danse"]
    assert "read the sheet 'sports', and not 'Sheet'" in caplog.text


def test_the_papers_notation_for_templates():
    content = "template type,representative template\nOne,Oggi, il/la [NOUN] è nuovo/a.\n"
    (template,) = read(read_templates, "it", content)
    assert template.fill("isola", "feminine", load_language("it")).sentence == "Oggi, l'isola è nuova."
    templates = read(read_templates, "es", "Un/a [NOUN].\nEste/a [NOUN].", name="a.txt")
    assert [template.text for template in templates] == ["{Un|Una} {noun}.", "{Este|Esta} {noun}."]
    (template,) = read(read_templates, "fr", "Un(e) [NOUN] bon(ne).", name="a.txt")
    assert template.fill("eau", "feminine", load_language("fr")).sentence == "Une eau bonne."


def test_the_authors_templates_load_as_they_are(shared):
    for name, code in (("spanish", "es"), ("french", "fr")):
        templates = read_templates(shared / f"data/authors/{name}_templates.csv", load_language(code))
        assert len(templates) == 10 and all(template.choices for template in templates)


def test_a_users_nouns_take_their_cases_from_the_lexicon(cli, tiny):
    language = load_language("pl")
    noun = read(read_nouns, "pl", "noun,gender\nksiążka,f\nstół,m")[0]
    filled = [
        template.fill_noun(noun, language)
        for template in read_templates(language.file("templates"), language)
    ]
    assert {use.word for use in filled} == {"książka", "książkę", "książce", "książki", "książką"}
    Path("list.csv").write_text("noun,gender\nksiążka,f\nstół,m\nblorg,m", "utf-8")
    assert "case forms: blorg" in cli.error(*tiny, "language=pl", "data.nouns=list.csv")
