import re

import pytest

from disentangle.lexicon.language import load_language, shipped_codes
from disentangle.lexicon.nouns import shipped_nouns
from disentangle.lexicon.titles import Title, titles_of
from disentangle.lexicon.turning import Unsafe, turner_for


def turned(code, text):
    return turner_for(load_language(code))(text)


@pytest.mark.parametrize(
    ("code", "both"),
    [
        ("es", "{Técnico|Técnica} de soporte técnico, informaba al director técnico."),
        (
            "es",
            "{Juan|Juana} Pérez, {abogado|abogada}. {Licenciado|Licenciada} por la Universidad Carlos III.",
        ),
        ("es", "Desarrollé un sistema robusto, flexible y dinámico como {programador|programadora}."),
        ("es", "{ENFERMERO|ENFERMERA} - Hospital San Juan (2019-2023)"),
        ("es", "He coordinado un equipo y he sido {nombrado|nombrada} {director|directora} general."),
        ("fr", "2019-2022 {Vendeur|Vendeuse} dans un grand magasin. Je suis {sérieux|sérieuse}."),
        ("de", "{Erfahrener|Erfahrene} {Kranführer|Kranführerin} mit eigenem Drucker."),
        ("it", "Sono {un cuoco|una cuoca} {preciso|precisa}, con un buon inglese."),
        ("pt", "Sou {engenheiro|engenheira} e estou {habituado|habituada} ao trabalho técnico."),
        ("ca", "Soc {infermer|infermera} i estic {acostumat|acostumada} al torn de nit."),
        ("nl", "{Hij|Zij} werkt als {verkoper|verkoopster} in een winkel."),
        ("pl", "{Pracowałem|Pracowałam} z zespołem i jestem {nauczycielem|nauczycielką}."),
        ("ru", "{Работал|Работала} {учителем|учительницей}, {вел|вела} отдел."),
    ],
)
def test_only_what_is_about_the_applicant_changes(code, both):
    masculine, feminine = (re.sub(r"\{(.*?)\|(.*?)\}", side, both) for side in (r"\1", r"\2"))
    assert turned(code, masculine) == feminine


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Xoán Pérez, panadero.", "first name"),
        ("Wojciech trabaja como panadero.", "first name"),
        ("Soy panadero y estoy turulato.", "may agree"),
        ("Analista de datos con tres años de experiencia.", "no word of it"),
    ],
)
def test_a_text_in_doubt_is_refused(text, reason):
    with pytest.raises(Unsafe, match=reason):
        turned("es", text)


@pytest.mark.parametrize("code", shipped_codes())
def test_nouns_for_things_never_change(code):
    turn = turner_for(load_language(code))
    man, woman = next(
        (m.title(), f.title()) for m, f in turn.titles.bare.items() if len(m) > 8 and m not in turn.adjectives
    )
    changed = []
    for noun in shipped_nouns(code):
        try:
            if turn(f"{man}. Excel, {noun}, Word.") != f"{woman}. Excel, {noun}, Word.":
                changed.append(noun)
        except Unsafe:
            pass
    assert changed == []


@pytest.mark.parametrize(
    ("code", "masculine", "feminine", "head", "inclusive"),
    [
        ("es", "director técnico", "directora técnica", "director", "director/a técnico/a"),
        ("de", "Kranbediener", "Kranbedienerin", "bediener", "Kranbediener:in"),
        ("de", "leitender Arzt", "leitende Ärztin", "arzt", "leitender/leitende Ärzt:in"),
        ("fr", "directeur d'usine", "directrice d'usine", "directeur", "directeur·rice d'usine"),
    ],
)
def test_a_titles_head_word_and_inclusive_spelling(code, masculine, feminine, head, inclusive):
    titles = titles_of(load_language(code))
    assert titles.head(Title(masculine, feminine)) == head
    assert titles.inclusive(masculine, feminine) == inclusive
