"""Polish words from the Grammatical Dictionary of Polish (SGJP), read with Morfeusz 2."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from lexicon_sources import Entry
from morfeusz2 import Morfeusz

_GENDERS = {"m3": "masculine", "f": "feminine", "n": "neuter"}
CASES = ("nom", "gen", "dat", "acc", "inst", "loc")
OUT_OF_USE = {"daw.", "przest.", "arch.", "gwar.", "rzad."}
_VULGAR = {"wulg.", "posp."}
# A noun that is spelled like another noun's form, a gerund or an imperative is still mostly that noun.
_HARMLESS_HOMOGRAPHS = {"subst", "depr", "ger", "impt"}

_analyser = cache(Morfeusz)


@dataclass(frozen=True)
class Reading:
    form: str
    lexeme: str  # the lemma, and after a colon what tells it from its homonyms
    part_of_speech: str
    features: frozenset[str]
    labels: frozenset[str]
    is_name: bool

    @property
    def lemma(self) -> str:
        return self.lexeme.partition(":")[0]


def _reading(form: str, lexeme: str, tag: str, kinds: list[str], labels: list[str]) -> Reading:
    part_of_speech, *features = re.split(r"[:.]", tag)
    usage = frozenset(label for group in labels for label in group.split(","))
    is_name = bool(kinds) and "nazwa_pospolita" not in kinds
    return Reading(form, lexeme, part_of_speech, frozenset(features), usage, is_name)


def analyse(word: str) -> list[Reading]:
    return [_reading(*fields) for _, _, fields in _analyser().analyse(word)]


def inflect(lexeme: str) -> list[Reading]:
    return [_reading(*fields) for fields in _analyser().generate(lexeme)]


def standard_form(forms: list[Reading], *features: str) -> str:
    """The form with these features that has the fewest usage labels, or nothing if there is a tie."""
    matches = [form for form in forms if form.features.issuperset(features)]
    fewest = min((len(form.labels) for form in matches), default=0)
    spellings = {form.form for form in matches if len(form.labels) == fewest}
    return spellings.pop() if len(spellings) == 1 else ""


def is_form_of(reading: Reading, noun: str, gender: str) -> bool:
    return reading.part_of_speech == "subst" and reading.lemma == noun and gender in reading.features


def noun(word: str) -> Entry | None:
    readings = [r for r in analyse(word) if not r.is_name and not r.labels & OUT_OF_USE]
    lemmas = [r for r in readings if r.part_of_speech == "subst" and {"sg", "nom"} <= r.features]
    genders = {gender for r in lemmas for gender in r.features & {"m1", "m2", *_GENDERS}}
    if len(genders) != 1 or not genders <= _GENDERS.keys() or any(r.labels & _VULGAR for r in lemmas):
        return None
    if any(r.part_of_speech not in _HARMLESS_HOMOGRAPHS for r in readings):
        return None
    gender = genders.pop()
    paradigm = [form for lemma in lemmas for form in inflect(lemma.lexeme)]
    forms = tuple(standard_form(paradigm, "sg", case, gender) for case in CASES)
    if forms[0] != word or not all(forms) or len(set(forms)) == 1:
        return None
    mined = [f for f in dict.fromkeys(forms) if all(is_form_of(r, word, gender) for r in analyse(f))]
    return Entry(_GENDERS[gender], False, forms[1:], tuple(mined))


def nouns(words: Iterable[str]) -> dict[str, Entry]:
    return {word: entry for word in words if (entry := noun(word))}
