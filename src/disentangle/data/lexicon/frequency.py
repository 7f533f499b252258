"""What wordfreq knows: how common a word is, and so which language a text is in."""

import math
from collections.abc import Iterable
from functools import cache

import regex

_WORD = regex.compile(r"\p{L}+(?:[^\x00-\x7f\s’·]+\p{L}+)*")
_SAMPLE = 100_000  # characters
_FUNCTION_WORDS = 200


@cache
def frequencies(code: str) -> dict[str, float]:
    """Of casefolded words. Empty for a language that wordfreq lacks."""
    import wordfreq

    return wordfreq.get_frequency_dict(code) if code in wordfreq.available_languages() else {}


def zipf(word: str, code: str) -> float:
    """3 is once in a million words, and 0 is unknown."""
    frequency = frequencies(code).get(word.casefold())
    return math.log10(frequency) + 9 if frequency else 0.0


def first_non_word(text: str, code: str) -> int:
    """Its place, if most words with special letters are unknown and they are not rare. Otherwise -1."""
    words = list(_WORD.finditer(text, 0, _SAMPLE))
    special = [word for word in words if not word[0].isascii()]
    # Almost any two letters are on the list, as an abbreviation.
    unknown = [w for w in special if frequencies(code) and zipf(w[0], code) < (1 if len(w[0]) > 2 else 4)]
    return unknown[0].start() if len(unknown) > max(len(special) / 2, len(words) / 50) else -1


@cache
def _commonest(code: str) -> frozenset[str]:
    import wordfreq

    is_known = code in wordfreq.available_languages("small")
    return frozenset(wordfreq.top_n_list(code, _FUNCTION_WORDS, "small") if is_known else ())


def other_language(text: str, code: str, candidates: Iterable[str]) -> str | None:
    """The candidate in which the text is, if that is clearly so."""
    words, expected = set(_WORD.findall(text[:_SAMPLE].casefold())), _commonest(code)
    if not expected:
        return None
    best = max(candidates, key=lambda other: len(words & _commonest(other)))
    theirs = words & _commonest(best)
    return best if len(theirs - expected) > 4 + 2 * len(words & expected - theirs) else None
