"""Texts about a person, with places for a job title, a first name and the words that agree."""

import re
from collections.abc import Callable
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.slots import filled, has_stray_braces, slots_of
from disentangle.data.lexicon.tables import read_lines

_OPENS_SENTENCE = re.compile(r"(^|[.!?] )[¿¡«\"]?$")

Choice = Callable[[str, str], str]  # from a word's masculine and feminine form to the one that is written


def masculine(first: str, second: str) -> str:
    return first


def feminine(first: str, second: str) -> str:
    return second


class PersonFrame(NamedTuple):
    """`{name} es {title} y está {acostumbrado|acostumbrada} a viajar.`"""

    text: str

    def has(self, slot: str) -> bool:
        return f"{{{slot}}}" in self.text

    def fill(self, choice: Choice, **slots: str) -> str:
        parts = filled(self.text, lambda forms: choice(*forms), slots)
        for place, slot in zip(range(1, len(parts), 2), slots_of(self.text), strict=True):
            if slot in slots and _OPENS_SENTENCE.search("".join(parts[:place])):
                parts[place] = parts[place][:1].upper() + parts[place][1:]
        return "".join(parts)


def read_frames(language: Language, stem: str, *slots: str) -> list[PersonFrame]:
    if not (path := language.find(stem)):
        raise DisentangleError(
            f"{language.folder} has no {stem}.txt, which this command needs. docs/languages.md describes it."
        )
    rows = read_lines(path, language.code)
    for number, (text,) in rows:
        unknown = [slot for slot in slots_of(text) if slot not in slots and slot.count("|") != 1]
        if unknown or has_stray_braces(text):
            raise DisentangleError(
                f"{path}, row {number}: put {', '.join(slots)} or masculine|feminine in paired braces."
            )
    if not rows:
        raise DisentangleError(f"{path} is empty. Add its rows.")
    return [PersonFrame(text) for text in dict.fromkeys(row.cell(0) for row in rows)]
