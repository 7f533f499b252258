"""The singular forms of Russian and Polish agreeing words, a row a case."""

from difflib import get_close_matches

import polish
import russian
from lexicon_sources import plain_spelling
from pymorphy3.analyzer import Parse
from twin_rules import Row, has_inflated_form, vocabulary

_POLISH_GENDERS = ("m3", "f", "n")


def agrees_in_russian(parse: Parse) -> bool:
    return parse.tag.POS == "ADJF" or {"PRTF", "past"} in parse.tag or parse.tag.POS in ("ADJS", "PRTS")


def mostly_agrees_in_russian(form: str) -> bool:
    share = sum(parse.score for parse in russian.parses(form) if agrees_in_russian(parse))
    return share > russian.MIN_PART_OF_SPEECH_SHARE


def russian_row(masculine: Parse) -> Row:
    """Only the masculine marks animacy. Where forms share a tag (меньшая, малейшая), the nearest serves."""
    shared = masculine.tag.grammemes - {"masc", "inan"}
    lexeme = masculine.lexeme
    row = [masculine.word]
    for gender in ("femn", "neut"):
        forms = [form.word for form in lexeme if form.tag.grammemes == shared | {gender}]
        row += get_close_matches(masculine.word, forms, n=1, cutoff=0) or [""]
    return tuple(map(plain_spelling, row))


def russian_twins() -> set[Row]:
    rows = {
        russian_row(parse)
        for word in vocabulary("ru")
        for parse in russian.parses(word)
        if agrees_in_russian(parse) and {"masc", "sing"} in parse.tag
        if not parse.tag.grammemes & {"anim", *russian.NONSTANDARD}
    }
    return {row for row in rows if all(form and mostly_agrees_in_russian(form) for form in row)}


def agrees_in_polish(reading: polish.Reading) -> bool:
    return reading.part_of_speech in ("adj", "ppas")


def has_other_polish_reading(form: str) -> bool:
    """An adjective's form after po (po polsku) is no other word, nor is a noun's disparaging plural."""
    readings = [r for r in polish.analyse(form) if not r.is_name and not r.labels & polish.OUT_OF_USE]
    return any(not agrees_in_polish(r) and r.part_of_speech not in ("adjp", "depr") for r in readings)


def polish_twins() -> set[Row]:
    words = {
        (reading.lexeme, reading.part_of_speech, reading.features & {"pos", "com", "sup", "aff", "neg"})
        for word in vocabulary("pl")
        for reading in polish.analyse(word)
        if agrees_in_polish(reading) and {"sg", "nom", "m3"} <= reading.features
        if not reading.labels & polish.OUT_OF_USE
    }
    rows = set()
    for lexeme, part_of_speech, kind in words:
        forms = [form for form in polish.inflect(lexeme) if form.part_of_speech == part_of_speech]
        for case in polish.CASES:
            row = tuple(polish.standard_form(forms, "sg", case, gender, *kind) for gender in _POLISH_GENDERS)
            if all(row) and not has_inflated_form("pl", row, filter(has_other_polish_reading, row)):
                rows.add(row)
    return rows
