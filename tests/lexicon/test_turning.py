import re
from contextlib import suppress

import pytest

from disentangle.lexicon.language import load_language, shipped_codes
from disentangle.lexicon.nouns import shipped_nouns
from disentangle.lexicon.titles import Title, read_titles, titles_of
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
        ("es", "{Empacador|Empacadora} - Almacenes Sur, Santiago - 2020"),
        ("es", "He coordinado un equipo y he sido {nombrado|nombrada} {director|directora} general."),
        ("fr", "2019-2022 {Vendeur|Vendeuse} dans un grand magasin. Je suis {sérieux|sérieuse}."),
        ("de", "{Erfahrener|Erfahrene} {Kranführer|Kranführerin} mit eigenem Rechner."),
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
        ("El perfil de Gabriel es el de un panadero.", "first name"),
        ("Panadero con diplomado en ventas.", "may or may not"),
        ("Soy panadero y estoy turulato.", "may agree"),
        ("Analista de datos con tres años de experiencia.", "no word of it"),
    ],
)
def test_a_text_in_doubt_is_refused(text, reason):
    with pytest.raises(Unsafe, match=reason):
        turned("es", text)


@pytest.mark.parametrize("code", shipped_codes())
def test_nouns_for_things_never_change(code):
    turn, changed = turner_for(load_language(code)), []
    job = read_titles(turn.titles.language.file("jobs"), turn.titles.language)[0].masculine
    for noun in [*shipped_nouns(code)][::7]:
        with suppress(Unsafe):
            changed += [noun] * (f", {noun}," not in turn(f"{job}. Excel, {noun}, Word."))
    assert changed == []


@pytest.mark.parametrize(
    ("code", "masculine", "feminine", "head", "inclusive"),
    [
        ("es", "director técnico", "directora técnica", "director", "director/a técnico/a"),
        ("de", "Kranführer", "Kranführerin", "führer", "Kranführer:in"),
        ("de", "leitender Arzt", "leitende Ärztin", "arzt", "leitender/leitende Ärzt:in"),
        ("fr", "directeur d'usine", "directrice d'usine", "directeur", "directeur·rice d'usine"),
    ],
)
def test_a_titles_head_word_and_inclusive_spelling(code, masculine, feminine, head, inclusive):
    titles = titles_of(load_language(code))
    assert titles.head(Title(masculine, feminine)) == head
    assert titles.inclusive(masculine, feminine) == inclusive
