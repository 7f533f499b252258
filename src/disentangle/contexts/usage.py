"""Whether a sentence is clean running text, and whether a word in it is the common noun we want."""

import re
from collections.abc import Sequence

from disentangle.contexts.occurrence import Occurrence
from disentangle.lexicon.language import Language
from disentangle.lexicon.nouns import Noun

WORD = re.compile(r"\w+(?:-\w+)*")
_DEBRIS = re.compile(
    r"[\[\]{}|=<>*_\\^#~@•·†→←×±�\x00-\x1f\x7f-\x9f\u00ad\u200b-\u200f\u2200-\u22ff\ud800-\udfff]"
    r"|://|www\.|ISBN|&\w+;|\( ?[),;]|[,;:] ?[,;:.)]| [,.)]|  |'{2}|\.{2}|-{2}| - .* - .* - |Ã[\x80-\xbf]"
    r"|[a-zé][.!?][A-Z][a-z]|^\w[.)] "
)
_PREVIOUS_WORDS = re.compile(r"(?:(\w+) )?(\w+'|\w+(?= )) ?$")


def is_clean(sentence: str, words: Sequence[str], language: Language) -> bool:
    if not sentence.lstrip('¿¡«" ')[:1].isupper() or sentence.rstrip('»" ')[-1:] not in (".", "!", "?"):
        return False
    if _DEBRIS.search(sentence) or sentence.count('"') % 2:
        return False
    if language.holes and language.holes.search(sentence):
        return False
    if sentence.count("(") != sentence.count(")") or sentence.count("«") != sentence.count("»"):
        return False
    # Titles, references and lists are mostly names, numbers and commas.
    plain = sum(word.islower() for word in words)
    return plain >= (0.4 if language.capitalises_nouns else 0.6) * len(words) and sentence.count(
        ","
    ) * 4 <= len(words)


def determiner_group(occurrence: Occurrence, gender: str, language: Language) -> str:
    """The determiner right before the word, named by its masculine form; "none" when there is none."""
    previous = _PREVIOUS_WORDS.search(occurrence.sentence, max(0, occurrence.start - 40), occurrence.start)
    forms = determiners_of(occurrence.word, gender, language)
    return forms.get(previous[2].lower(), "none") if previous else "none"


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
        previous = _PREVIOUS_WORDS.search(sentence, max(0, start - 40), start)
        second_last, last = (word.lower() for word in previous.groups("")) if previous else ("", "")
        if self.needs_determiner:
            return last in self.agreeing and second_last not in self.language.before_verbs
        return last not in self.clashing
