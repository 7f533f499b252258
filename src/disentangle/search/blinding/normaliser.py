"""The blinder as steps of a tokenizer's normaliser, each a pattern and the plain text that replaces it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from disentangle.data.lexicon.titles import shared_stem
from disentangle.search.blinding.blinder import PLACEHOLDER, Blinder, Replacement
from disentangle.search.blinding.rules import LETTER, SHORTEST_STEM
from disentangle.search.blinding.words import SHORTEST_SURNAME_STEM, Words

_STARTS, _ENDS, _KEEP = f"(?<!{LETTER})", f"(?!{LETTER})", "\0"  # the last stands where \K will


def _tree(words: Iterable[str]) -> str:
    """A pattern that branches letter by letter, which is much quicker than a list of words."""
    rests = defaultdict(list)
    for word in words:
        rests[word[:1]].append(word[1:])
    firsts = defaultdict[tuple[str, bool], str](str)  # letters after which the same follows share a branch
    for letter in sorted(filter(None, rests), reverse=True):
        firsts[_tree(rests[letter]), letter == _KEEP] += letter
    branches = [
        (r"\K" if is_mark else re.escape(letters) if len(letters) == 1 else f"[{letters}]") + rest
        for (rest, is_mark), letters in firsts.items()
    ]
    branches += [""] * ("" in rests)
    return branches[0] if len(branches) == 1 else f"(?:{'|'.join(branches) or '(?!)'})"


def _spellings(word: str) -> list[str]:
    """In each case that leads back to it; ß does not, from SS."""
    return [form for form in dict.fromkeys([word, word.capitalize(), word.upper()]) if form.lower() == word]


def _of_known_words(blinder: Blinder) -> tuple[list[Replacement], set[str]]:
    """For those that the endings alone would get wrong: the changes, and the words to leave as they are."""
    words, changes, kept = blinder._words, defaultdict(set), set()
    for word in words.known():
        forms = [words.masculine(word, has_capital) for has_capital in (False, True)]
        if set(forms) == {word} and words.unknown(word, True) == word:
            continue
        for spelling in _spellings(word):
            form, has_capital = blinder._blind_word(spelling)[0], spelling != word
            if words.unknown(form.lower(), has_capital) != form.lower():
                kept.add(form)
            if form != spelling and form.lower() != words.unknown(word, has_capital):
                stem = shared_stem(spelling[:-1], form)
                changes[form[len(stem) :]].add(stem + _KEEP + spelling[len(stem) :])
    return [(_STARTS + _tree(found) + _ENDS, new) for new, found in sorted(changes.items())], kept


def _of_endings(words: Words, kept: set[str]) -> list[Replacement]:
    """Surnames come first, and then the longest ending, as in `Words.unknown`."""
    steps = []
    for endings, stem, first in (
        (words.surname_endings, SHORTEST_SURNAME_STEM, r"\p{Lu}"),
        (words.endings, SHORTEST_STEM, r"\p{L}"),
    ):
        for old in sorted(endings, key=lambda ending: (-len(ending), ending)):
            for case, letters in ((str.lower, rf"{first}\p{{Ll}}"), (str.upper, r"\p{Lu}\p{Lu}")):
                spared = _tree(word for word in kept if word.endswith(case(old)))
                pattern = rf"{_STARTS}(?={letters}++(?<={case(old)}){_ENDS})(?!{spared}{_ENDS})"
                pattern += rf"{letters}{{{stem - 1},}}\K{case(old)}{_ENDS}"
                steps.append((pattern, case(endings[old])))
    return steps


def steps(blinder: Blinder) -> list[dict[str, Any]]:
    """As tokenizer.json spells them."""
    (before, after), (changes, kept) = blinder._replacements, _of_known_words(blinder)
    names = [
        blinder._name_pattern(
            _tree(
                form
                for name, is_word in blinder._words.names.items()
                if is_word == kind
                for form in _spellings(name)[1:]
            ),
            kind,
        )
        for kind in (False, True)
    ]
    replacements = [
        *before,
        (rf"{_STARTS}(?=\p{{Lu}})(?:{'|'.join(names)})", PLACEHOLDER),
        *changes,
        *_of_endings(blinder._words, kept),
        *after,
    ]
    return [
        {"type": "NFC"},
        *(
            {"type": "Replace", "pattern": {"Regex": pattern}, "content": new}
            for pattern, new in replacements
        ),
    ]
