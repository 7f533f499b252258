"""A CV cut into passages: its lines, with those of a wrapped paragraph together."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property, lru_cache

import regex

from disentangle.data.lexicon.turning_rules import TurningRules

ADDRESS = regex.compile(
    r"[\w.+-]+@[\w.-]+|(?:https?://|www\.|\b[\w-]+\.(?:com|org|net|io)/)[^\s|)]+|(?<!\w)@\w+"
)
# The l' of l'ingénieur is a word of its own.
_TOKEN = regex.compile(rf"{ADDRESS.pattern}|[^\W_]+(?:(?:[-·]|-\s(?:und|en|&)\s)[^\W_]+)*(?:['’](?=\w))?|\S")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_YEAR = regex.compile(r"(?<!\d)(19|20)\d\d(?!\d)")
_WRAPPED = 45  # characters. A shorter line ends where its author ended it
_LONGEST_HEADING, _LONGEST_REFERENCE = 5, 25  # words


def _plain(text: str) -> str:
    """Without the ligatures and loose accents that a PDF leaves."""
    return text if text.isascii() else unicodedata.normalize("NFC", text.translate(_LIGATURES))


@lru_cache(256)
def _openings(phrases: frozenset[tuple[str, ...]]) -> set[str]:
    return {phrase[0] for phrase in phrases}


def phrase_at(words: Sequence[str], at: int, phrases: frozenset[tuple[str, ...]]) -> int:
    """The length of the longest of the phrases that begins here, or 0."""
    if at >= len(words) or words[at] not in _openings(phrases):
        return 0
    return next((n for n in range(min(4, len(words) - at), 0, -1) if tuple(words[at : at + n]) in phrases), 0)


@dataclass(eq=False)
class Passage:
    original: str  # with its line's end
    line: int
    is_heading: bool = False
    is_about_others: bool = False

    @cached_property
    def text(self) -> str:
        return _plain(self.original)

    @cached_property
    def tokens(self) -> list[regex.Match[str]]:
        return list(_TOKEN.finditer(self.text))

    @cached_property
    def words(self) -> list[str]:
        return [token[0].lower().replace("’", "'") for token in self.tokens]

    @cached_property
    def has_year(self) -> bool:
        return bool(_YEAR.search(self.text))

    def is_capitalised(self, at: int) -> bool:
        return 0 <= at < len(self.tokens) and self.tokens[at][0][0].isupper()

    def follows_a_gap(self, at: int) -> bool:
        """Whether a column begins here."""
        space = (
            self.text[self.tokens[at - 1].end() : self.tokens[at].start()]
            if 0 < at < len(self.tokens)
            else ""
        )
        return "\n" not in space and (len(space) > 1 or space == "\t")

    def opens_a_line(self, at: int) -> bool:
        return self.text[: self.tokens[at].start()].rstrip(" ").endswith(("\n", "\r"))

    def respelt(self, turned: str) -> str:
        """The turned text with the original's own characters, so that gender is the only difference."""
        if self.text == self.original:
            return turned
        pieces = regex.findall(r"\X", self.original)
        joined = sorted({piece for piece in map(_plain, pieces) if len(piece) > 1}, key=len, reverse=True)
        new = regex.findall("|".join([*map(regex.escape, joined), r"\X"]), turned)
        steps = SequenceMatcher(None, list(map(_plain, pieces)), new, autojunk=False).get_opcodes()
        return "".join("".join(pieces[a:b] if step == "equal" else new[c:d]) for step, a, b, c, d in steps)


def _goes_on(line: str, following: str, rules: TurningRules) -> bool:
    opening, last = following.lstrip()[:1], line.rstrip().rpartition(" ")[2]
    if len(line) < _WRAPPED or not opening.isalpha() or last.endswith((".", ":", "|")) or following.isupper():
        return False
    is_prose = last.islower() and len(following.split()) > _LONGEST_HEADING and not _YEAR.search(following)
    is_unfinished = last in rules.prepositions or last in rules.conjunctions or (last,) in rules.noun_cues
    return opening.islower() or is_prose or is_unfinished or any(last in pair for pair in rules.determiners)


def passages_of(cv: str, rules: TurningRules) -> list[Passage]:
    passages, lines = list[Passage](), cv.splitlines(keepends=True)
    for number, line in enumerate(lines):
        if number and _goes_on(lines[number - 1], line, rules):
            passages[-1].original += line
        else:
            passages.append(Passage(line, number + 1))
    among_others = False
    for passage in passages:
        words = [word for word in passage.words if word[0].isalpha()]
        others, heading = (
            phrase_at(words, 0, phrases) for phrases in (rules.others_headings, rules.headings)
        )
        has_value = ":" in passage.text.rstrip(" :*_\r\n")
        is_short = len(words) <= _LONGEST_HEADING and not has_value and not passage.has_year
        passage.is_heading = is_short and bool(others or heading)
        if passage.is_heading or (heading and not has_value) or len(words) > _LONGEST_REFERENCE:
            among_others = passage.is_heading and bool(others) and len(words) <= others + 1
        passage.is_about_others = among_others or bool(others)
    return passages
