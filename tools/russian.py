"""Russian words from the OpenCorpora dictionary, read with pymorphy3."""

from collections.abc import Iterable
from functools import cache

from lexicon_sources import Entry, plain_spelling
from pymorphy3 import MorphAnalyzer
from pymorphy3.analyzer import Parse

_GENDERS = {"masc": "masculine", "femn": "feminine", "neut": "neuter"}
_CASES = ("nomn", "gent", "datv", "accs", "ablt", "loct")
_NAMES = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"}
NONSTANDARD = {"Abbr", "Infr", "Slng", "Arch", "Erro", "Dist"}
_NO_SINGLE_PARADIGM = {"Fixd", "Pltm", "Ms-f", "ms-f", "Inmx"}
MIN_PART_OF_SPEECH_SHARE = 0.5

_analyser = cache(MorphAnalyzer)


def parses(word: str) -> list[Parse]:
    """The dictionary's readings, without the analyser's guesses. An е may stand for ё."""
    return [parse for parse in _analyser().parse(word) if parse.is_known]


def decline(lemma: Parse) -> tuple[str, ...]:
    """The singular in each case, or nothing if one is missing. Variants (чаю, в лесу) have other tags."""
    forms = {form.tag.grammemes: plain_spelling(form.word) for form in reversed(lemma.lexeme)}
    tags = [lemma.tag.grammemes - {"nomn"} | {case} for case in _CASES]
    return tuple(forms[tag] for tag in tags) if all(tag in forms for tag in tags) else ()


def is_form_of(parse: Parse, lemma: Parse) -> bool:
    return (
        {"NOUN", lemma.tag.gender} <= parse.tag.grammemes
        and parse.normal_form == lemma.normal_form
        and not parse.tag.grammemes & (_NAMES | {"anim"})
    )


def noun(word: str) -> Entry | None:
    readings = parses(word)
    lemmas = [p for p in readings if {"NOUN", "sing", "nomn"} in p.tag and not p.tag.grammemes & _NAMES]
    if any(p.tag.grammemes & {"anim", *NONSTANDARD, *_NO_SINGLE_PARADIGM} for p in lemmas):
        return None
    paradigms = {(p.tag.gender, decline(p)) for p in lemmas}
    if len(paradigms) != 1:
        return None
    gender, forms = paradigms.pop()
    share = sum(p.score for p in readings if is_form_of(p, lemmas[0]))
    if not forms or gender not in _GENDERS or share < MIN_PART_OF_SPEECH_SHARE:
        return None
    mined = [form for form in dict.fromkeys(forms) if all(is_form_of(p, lemmas[0]) for p in parses(form))]
    return Entry(_GENDERS[gender], False, forms[1:], tuple(mined))


def nouns(words: Iterable[str]) -> dict[str, Entry]:
    return {word: entry for word in words if (entry := noun(word))}
