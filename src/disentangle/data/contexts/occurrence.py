"""One word in one sentence, located by characters."""

import hashlib
import re
import unicodedata
from typing import NamedTuple

import numpy as np

from disentangle.common.errors import DisentangleError, require_type

# mBERT's vocabulary lacks these, and an [UNK] beside a word changes its vector.
_PLAIN = {
    "’": "'", "‘": "'", "‚": "'", "“": '"', "”": '"', "„": '"', "…": "...", "—": "-", "–": "-",
    "\u00a0": " ", "\u202f": " ", "\u2009": " ",
}  # fmt: skip
_TYPOGRAPHIC = re.compile(f"[{''.join(_PLAIN)}]")


def normalise(text: str) -> str:
    if text.isascii():
        return text
    return _TYPOGRAPHIC.sub(lambda match: _PLAIN[match[0]], unicodedata.normalize("NFC", text))


class Occurrence(NamedTuple):
    """A normalised sentence and the span of its target word."""

    sentence: str
    start: int
    end: int

    @classmethod
    def between(cls, before: str, word: str, after: str) -> "Occurrence":
        before, word = normalise(before), normalise(word)
        return cls(before + word + normalise(after), len(before), len(before) + len(word))

    @property
    def word(self) -> str:
        return self.sentence[self.start : self.end]

    @property
    def opens_sentence(self) -> bool:
        return not any(map(str.isalnum, self.sentence[: self.start]))

    def key(self, salt: str = "") -> bytes:
        text = f"{salt}{self.start}:{self.end}:{self.sentence}"
        return hashlib.blake2b(text.encode(), digest_size=16).digest()


def locate(sentence: str, target: str | tuple[int, int]) -> Occurrence:
    """Find a whole word in a sentence, or take a (start, end) span of the caller's string."""
    if isinstance(target, str):
        return _locate_word(sentence, target)
    require_type("A target", target, tuple | list | np.ndarray, "a word, or a (start, end) span")
    start, end = (int(position) for position in target)
    if not 0 <= start < end <= len(sentence):
        raise DisentangleError(
            f"The span ({start}, {end}) is empty or outside {sentence!r}. "
            f"Give 0 <= start < end <= {len(sentence)}."
        )
    while end < len(sentence) and unicodedata.combining(sentence[end]):
        end += 1
    return Occurrence.between(sentence[:start], sentence[start:end], sentence[end:])


def _locate_word(sentence: str, target: str) -> Occurrence:
    text, word = normalise(sentence), normalise(target).strip()
    matches = list(re.finditer(rf"(?<!\w){re.escape(word)}(?!\w)", text)) if word else []
    if not matches:
        raise DisentangleError(
            f"{target!r} is not a whole word of {sentence!r}. "
            "Check its spelling and case, or give a (start, end) span."
        )
    if len(matches) > 1:
        raise DisentangleError(
            f"{target!r} occurs {len(matches)} times in {sentence!r}. Give a (start, end) span instead."
        )
    return Occurrence(text, *matches[0].span())
