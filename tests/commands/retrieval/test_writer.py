"""The other version of a CV."""

import re

import pytest

from disentangle.commands.retrieval.writer.writing import writer_for
from disentangle.data.lexicon.language import load_language, shipped_codes
from disentangle.data.lexicon.nouns import shipped_nouns
from disentangle.data.lexicon.titles import Title, read_titles, titles_of

WHOLE = """# {@|@} Martín García
**{Ingeniero|Ingeniera} industrial** | {Jefe|Jefa} de proyectos
Santiago de Compostela\r

## Perfil
{Ingeniero|Ingeniera} de producción {especializado|especializada} en calidad. Soy una persona responsable,
metódica y resolutiva, y estoy {acostumbrado|acostumbrada} a trabajar con el director y la directora.

## Experiencia
- 2019-2023 | {Director|Directora} {técnico|técnica} | Restaurante El Pescador, Vigo
- Pastor & Hijos, S.L., {soldador|soldadora} (2015)

## Habilidades
Informática
Inglés: avanzado

## Referencias
Marta Gil, directora de planta
Luis Gil, director de planta"""
NAMES = {
    "es": ("Pedro", "Lucía"),
    "fr": ("Thomas", "Sophie"),
    "de": ("Jonas", "Anna"),
    "ru": ("Сергей", "Ольга"),
}


def written(code, text):
    return writer_for(load_language(code))(text)


@pytest.mark.parametrize(
    ("code", "both"),
    [
        ("es", WHOLE),
        ("es", "{@|@} Ruiz Alonso, {abogado|abogada}"),
        ("es", "{@|@} San Juan, {cocinero|cocinera}"),
        ("es", "Soy oﬁcial {cualiﬁcado|cualiﬁcada}, y {disen\u0303ador|disen\u0303adora}"),
        ("fr", "MARTIN {@|@}\n{Vendeur|Vendeuse}\n2019 – 2022 | {Vendeur|Vendeuse} | Boulanger, Lille"),
        ("de", "Profil\n{Erfahrener|Erfahrene} {Koch|Köchin}"),
        ("de", "{@|@} Koch\nZum Fischer, Ulm\nGasthof zum Fischer\nAusbildung {zum|zur} {Bäcker|Bäckerin}"),
        ("de", "{erfahrener|erfahrene} {koch|köchin} mit auto"),
        ("ru", "{Иванов|Иванова} {@|@} {Петрович|Петровна}"),
        ("ru", "{@|@} {Толстой|Толстая}"),
        ("es", "{Técnico|Técnica} de soporte técnico, informaba al director técnico."),
        (
            "es",
            "{@|@} Pérez, {abogado|abogada}. {Licenciado|Licenciada} por la Universidad Carlos III.",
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
    versions = [re.sub(r"\{(.*?)\|(.*?)\}", side, both) for side in (r"\1", r"\2")]
    for side, gender in enumerate(("masculine", "feminine")):
        name = NAMES.get(code, "  ")[side]
        found = written(code, versions[side].replace("@", name))
        assert found.gender == gender
        assert re.fullmatch(re.escape(versions[1 - side]).replace("@", rf"(?!{name})\w+"), found.text), (
            found.text
        )


def test_the_first_name_changes_wherever_it_is_the_applicants():
    cv = (
        "Nombre: José Luis\nApellidos: Herrero Pastor\njose.luis.herrero@example.com\nHospital San "
        "José\nJosé Luis Herrero"
    )
    found = written("es", cv).text
    name = found.split()[1]
    assert (
        found.casefold() == cv.replace("José Luis", name).replace("jose.luis", name).casefold()
        and name != "José"
    )


def test_a_doubtful_line_is_marked_and_loses_nothing():
    found = written("es", "Xoanciño Pérez\nPanadero\nVigo\nSoy panadero y estoy zurrumbático.")
    assert found.text.splitlines()[1] == "Panadera" and found.to_review[0] == "line 1: “Xoanciño”"
    assert written("es", "Analista de datos.").text == "Analista de datos."


@pytest.mark.parametrize("code", shipped_codes())
def test_nouns_for_things_never_change(code):
    language = load_language(code)
    job, nouns = read_titles(language.file("jobs"), language)[0], [*shipped_nouns(code)][::11]
    changed = [
        noun
        for noun in nouns
        for title in job[:2]
        if f", {noun}," not in written(code, f"{title}. Excel, {noun}, Word.").text
    ]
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
