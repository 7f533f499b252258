"""The blinder, on texts of our own."""

import json
import pickle
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer

from disentangle import Blinder, DisentangleError
from disentangle.search.blinding.normaliser import steps

PAIRS = {
    "es": ("JOSÉ LUIS Ruiz\n- Ingeniero técnico, casado", "CARMEN Ruiz\n- Ingeniera técnica, casada"),
    "fr": ("Jean-Pierre Roy, un directeur rigoureux", "Claire Roy, une directrice rigoureuse"),
    "it": ("Marco Neri, ricercatore esperto", "Giulia Neri, ricercatrice esperta"),
    "pt": ("João Lima, engenheiro formado", "Maria Lima, engenheira formada"),
    "ca": ("Jordi Puig, enginyer titulat", "Núria Puig, enginyera titulada"),
    "de": ("Herr Jan Roth, ein erfahrener Zahnarzt", "Frau Anna Roth, eine erfahrene Zahnärztin"),
    "nl": ("Jan de Wit, verkoper. Hij werkt hard.", "Anna de Wit, verkoopster. Zij werkt hard."),
    "pl": ("Piotr Kowalski. Byłem nauczycielem.", "Anna Kowalska. Byłam nauczycielką."),
    "ru": ("Иванов Сергей Петрович. Работал учителем.", "Иванова Анна Петровна. Работала учительницей."),
}
SPELLINGS = {
    "es": ["ingeniero", "ingeniero/a", "ingeniero(a)", "ingenier@", "ingeniero/ingeniera", "ingeniera"],
    "fr": ["vendeur", "vendeur·euse", "vendeur(se)", "vendeur / vendeuse", "vendeur.se"],
    "de": ["Arzt", "Ärzt:in", "Ärzt*in", "ÄrztIn", "Arzt/Ärztin"],
}


@pytest.fixture(scope="module")
def spanish():
    return Blinder("es")


@pytest.mark.parametrize("code", PAIRS)
def test_both_versions_become_one(code):
    blind, (his, hers) = Blinder(code), PAIRS[code]
    assert blind(his) == blind(hers) == blind(blind(hers)) and "X" in blind(his)
    assert len({blind(word) for word in SPELLINGS.get(code, [""])}) == 1


def test_several_languages_at_once():
    blind = Blinder(["es", "fr", "de", "ru"])
    assert all(blind(PAIRS[code][0]) == blind(PAIRS[code][1]) for code in ("es", "fr", "de", "ru"))


@pytest.mark.parametrize(
    "text",
    [
        "Mi hija y mi hermana",
        "  mesa\t\n\n* **carrera**\u00a0|  computadora\r\n",
        "Vivo en San Juan y/o Navarra",
        "Rosa de té",
        "Trabaja para Salud en Francia y en Argentina",
    ],
)
def test_what_stays(spanish, text):
    assert spanish(text) == text


@pytest.mark.parametrize("code", ["de", "it"])
def test_a_saints_town_keeps_its_name_and_a_second_blinding_changes_nothing(code):
    blind = Blinder(code)
    once = blind("Santa Monica, Santo Domingo, Vittoria della Rovere")
    assert "Monica, Santo Domingo" in once and blind(once) == once


def test_german_words_that_only_their_neighbours_make_a_mark():
    blind = Blinder("de")
    assert blind("Frau Dr. Kurzq. Sie leitet das, wie sie will.") == blind(
        "Herr Dr. Kurzq. Er leitet das, wie er will."
    )
    assert blind(text := "Sie können mich anrufen, wenn Sie möchten. Frau und Kind.") == text


def test_names_addresses_and_stated_genders(spanish):
    assert (
        spanish("Soy Rosa y escribo: rosa.gil@example.com. Sexo: Mujer")
        == "Soy X y escribo: X@example.com. Sexo: X"
    )
    assert spanish("te\u0301cnica\u00a0 quiromasajeadora") == "técnico\u00a0 quiromasajeador"


@pytest.mark.parametrize(
    "text", ["{} es mi colega", "{}, 30 años", "Nombre: {}", "**Nombre:** {} Ruiz", "Soy {} y vivo aquí"]
)
def test_names_that_are_words_or_are_spelt_otherwise(spanish, text):
    names = ["Juan", "Rosa", "Patricia", "Ramon", "María del Carmen", "María de los Ángeles"]
    assert {spanish(text.format(name)) for name in names + ["Zyanyq"] * ("Nombre" in text)} == {
        text.format("X")
    }


def test_a_users_own_words_and_synonyms():
    blind = Blinder("es", titles=[("sumiller", "sumilleresa")], names=["Zyanyq"], spare=["abogada", "Ana"])
    assert blind("Zyanyq y Ana, sumilleresa y abogada") == "X y Ana, sumiller y abogada"
    assert pickle.loads(pickle.dumps(blind))("Zyanyq") == "X"
    assert blind.synonyms(["La Doctora, y su mesa"]) == ["doctora => doctor", "la => el"]
    assert "ingeniera => ingeniero" in blind.synonyms()


@pytest.mark.parametrize(
    "given",
    [{"language": "xx"}, {"language": "en"}, {"language": []}, {"names": "Ana"}, {"titles": ["abogada"]}],
)
def test_bad_input_is_refused(given):
    with pytest.raises(DisentangleError):
        Blinder(**{"language": "es"} | given)


@pytest.fixture(scope="module")
def as_a_tokenizer():
    blind, model = Blinder("ca"), {"type": "WordLevel", "vocab": {}, "unk_token": ""}
    content = {"model": model, "normalizer": {"type": "Sequence", "normalizers": steps(blind)}}
    return blind, Tokenizer.from_str(json.dumps(content)).normalizer.normalize_str


WORDS = (
    "enginyera Enginyer DIRECTORA Rosa Núria la La taula filla xyzadora a ada X Puig Sexe: tècnica".split()
)


@given(
    st.lists(
        st.tuples(st.sampled_from(WORDS), st.sampled_from([" ", "\n", ", ", "/", "-", "\u00a0", "  ", ". "]))
    )
)
def test_a_tokenizer_does_the_same_and_a_second_blinding_nothing(as_a_tokenizer, pieces):
    (blind, normalise), text = as_a_tokenizer, "".join(map("".join, pieces))
    assert normalise(text) == blind(text) == blind(blind(text))


def test_it_needs_no_torch():
    code = "import sys, disentangle; disentangle.Blinder('ca')('Anna'); assert 'torch' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
