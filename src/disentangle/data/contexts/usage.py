"""Whether a sentence is clean running text, and whether a word in it is the common noun we want."""

import re
from collections.abc import Sequence

from disentangle.data.contexts.occurrence import Occurrence
from disentangle.data.contexts.splitting import ends_too_soon
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.nouns import Noun

WORD = re.compile(r"\w+(?:[-·]\w+)*")  # Catalan has a dot within col·lecció
_SPACE_OUT_LATIN_1 = bytes(code if WORD.match(chr(code)) else ord(" ") for code in range(256))
# Three kinds of debris, apart because one pattern for all of them is much slower.
_DEBRIS_MARKS = re.compile(
    r"[\[\]{}|=<>*_\\^#~@•†→←×±�\x00-\x1f\x7f-\x9f\u00ad\u200b-\u200f\u2200-\u22ff\ud800-\udfff]"
)
_DEBRIS_STRINGS = ("://", "www.", "ISBN", " ,", " .", " )", "  ", "''", "..", "--")
_DEBRIS_PUNCTUATION = re.compile(
    r"""[&(,;:Ã.!?·](?:
          (?<=&)\w+;                     # an HTML entity
        | (?<=\()[ ]?[),;]               # emptied brackets
        | (?<=[,;:])[ ]?[,;:.)]          # a lost list item
        | (?<=·)(?![lL])                 # a bullet
        | (?<=Ã)[\x80-\xbf]              # UTF-8 read as Latin-1
        | (?<=[a-zé][.!?])[A-Z][a-z]     # two sentences run together
    )""",
    re.VERBOSE,
)
_TOKENISED = re.compile(" [,.]")
_LIST_ITEM = re.compile(r"\w[.)] ")
# Matched on reversed text, because a search for what ends at a place tries every start before it.
_TWO_WORDS_BACKWARDS = re.compile(r"(?: ?('\w+)| (\w+))(?: (\w+))?")


def words_of(sentence: str) -> list[str]:
    """WORD.findall, by a faster path for most sentences."""
    packed = sentence.encode("latin-1", "ignore")
    if len(packed) < len(sentence) or "-" in sentence or "·" in sentence:
        return WORD.findall(sentence)
    return packed.translate(_SPACE_OUT_LATIN_1).decode("latin-1").split()


def _has_debris(sentence: str) -> bool:
    return bool(
        _DEBRIS_MARKS.search(sentence)
        or any(map(sentence.__contains__, _DEBRIS_STRINGS))
        or _DEBRIS_PUNCTUATION.search(sentence)
        or _LIST_ITEM.match(sentence)
        or sentence.count(" - ") > 2
    )


def fault_of(sentence: str, words: Sequence[str], language: Language) -> str | None:
    """The first rule that it breaks, in words that follow "sentences"."""
    if not sentence.lstrip('¿¡«" ')[:1].isupper():
        return "that do not begin with a capital"
    if sentence.rstrip('»" ')[-1:] not in (".", "!", "?"):
        return "that do not end with a full stop"
    if _has_debris(sentence):
        return (
            "with spaces before punctuation, as in tokenised text"
            if _TOKENISED.search(sentence)
            else "with markup or debris"
        )
    if sentence.count('"') % 2 or any(sentence.count(a) != sentence.count(b) for a, b in ("()", "«»")):
        return "with an open quote or bracket"
    # Titles, references and lists are mostly names, numbers and commas.
    least_plain = (0.4 if language.capitalises_nouns else 0.6) * len(words)
    if sum(map(str.islower, words)) < least_plain or sentence.count(",") * 4 > len(words):
        return "that are mostly names, numbers or a list"
    is_broken = any(rule and rule.search(sentence) for rule in (language.holes, language.cleaning.broken))
    if is_broken or ends_too_soon(sentence, language, ordinals=False):
        return "that have lost words or are cut short"
    return None


def _previous_words(sentence: str, start: int) -> tuple[str, str]:
    """The second last and the last word before a place, in lower case; empty where punctuation intervenes."""
    if not (found := _TWO_WORDS_BACKWARDS.match(sentence[max(0, start - 40) : start][::-1])):
        return "", ""
    return (found[3] or "")[::-1].lower(), (found[1] or found[2])[::-1].lower()


def determiner_group(occurrence: Occurrence, gender: str, language: Language) -> str:
    """The determiner right before the word, named by its masculine form; "none" when there is none."""
    _, last = _previous_words(occurrence.sentence, occurrence.start)
    return determiners_of(occurrence.word, gender, language).get(last, "none")


def determiners_of(word: str, gender: str, language: Language) -> dict[str, str]:
    """Each form that a determiner takes before this noun, with the determiner's masculine form."""
    changed, index = language.before(word, gender), language.genders.index(gender)
    found: dict[str, str] = {}
    for forms in language.determiners:
        found.setdefault(changed.get(forms[index], forms[index]), forms[0])
    return found


class NounFinder:
    """Finds one noun's first use as a common noun of its gender."""

    def __init__(self, noun: Noun, needs_determiner: bool, language: Language) -> None:
        self.word, self.needs_determiner, self.language = noun.word, needs_determiner, language
        self.agreeing = determiners_of(noun.word, noun.gender, language).keys()
        others = (determiners_of(noun.word, gender, language) for gender in language.genders)
        self.clashing = {form for forms in others for form in forms} - self.agreeing

    def find(self, sentence: str) -> int | None:
        """Where the use starts. Case must match the list's, which keeps names such as Rosa out."""
        start = 0  # the first word is capitalised whatever it is
        while (start := sentence.find(self.word, start + 1)) > 0:
            end = start + len(self.word)
            if (
                sentence[start - 1] in " '"
                and sentence[end : end + 1] in " ,.;:!?)"
                and self._fits(sentence, start)
            ):
                return start
        return None

    def _fits(self, sentence: str, start: int) -> bool:
        second_last, last = _previous_words(sentence, start)
        if self.needs_determiner:
            return last in self.agreeing and second_last not in self.language.before_verbs
        return last not in self.clashing
