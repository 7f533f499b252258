"""Paragraphs into whole sentences."""

import re
from collections.abc import Sequence

import sentencex

from disentangle.data.contexts.occurrence import normalise
from disentangle.data.corpus.formats import Sentence
from disentangle.data.lexicon.language import Language

_INNER_STOP = re.compile(r"[.!?][\"»)]* +[^a-zа-я]")
_LAST_WORD = re.compile(r"(\w+)\.\s*$")


def sentences_of(paragraph: str, language: Language) -> Sequence[str]:
    text = normalise(paragraph).strip()
    if isinstance(paragraph, Sentence) or not _INNER_STOP.search(text):
        return (text,)
    whole: list[str] = []
    for part in sentencex.segment(language.code, text):
        if whole and ends_too_soon(whole[-1], language) and not _opens_a_sentence(part, language):
            whole[-1] = f"{whole[-1]} {part.strip()}"
        elif part.strip():
            whole.append(part.strip())
    return whole


def ends_too_soon(sentence: str, language: Language, ordinals: bool = True) -> bool:
    """Whether its last full stop may be that of an initial, an abbreviation or an ordinal number."""
    if not (last := _LAST_WORD.search(sentence[-12:])):
        return False
    word, cleaning = last[1], language.cleaning
    is_ordinal = ordinals and cleaning.ordinal_stops and len(word) <= 2 and word.isdecimal()
    is_initial = len(word) == 1 and word.isupper() and sentence[-3:-2] in " (-"
    return is_ordinal or is_initial or word in cleaning.abbreviations


def _opens_a_sentence(text: str, language: Language) -> bool:
    first = text.lstrip().partition(" ")[0]
    return first.istitle() and (
        first.lower() in language.determiner_forms or first.lower() in language.before_verbs
    )
