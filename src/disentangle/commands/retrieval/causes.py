"""The wording of a user's query, its head word, and the kinds of word in which two versions differ."""

import re
from collections import Counter
from collections.abc import Sequence

from disentangle.data.lexicon.given_names import given_names, names_from_anywhere
from disentangle.data.lexicon.labels import FEMININE, MASCULINE
from disentangle.data.lexicon.titles import WORD, Titles
from disentangle.search.material import CAUSES, Applicant, Version

_PIECES = re.compile(f"({WORD.pattern})")


def wording_of(query: str, titles: Titles) -> str:
    sides = set()
    for word in WORD.findall(query.lower()):
        if titles.head_of_word(word):
            sides.add(MASCULINE if titles.feminine_of(word) else FEMININE)
    marks = "|".join(map(re.escape, ["(", *(mark for mark in titles.spelling.marks if mark != ".")]))
    is_marked = re.search(rf"[^\W\d_]{{4}}({marks})(?-i:[^\W\d_A-Z]{{1,5}})\b", query)
    if len(sides) > 1 or (is_marked and (sides or titles.spelling.marked_endings)):
        return "both"
    return sides.pop() if sides else "neutral"


def head_of(query: str, applicants: Sequence[Applicant], titles: Titles) -> str:
    """The head word of the query's title, or else of its applicants' commonest."""
    if asked := next(filter(None, map(titles.head_of_word, WORD.findall(query.lower()))), None):
        return asked
    heads = Counter(
        titles.head_of_word(word)
        for applicant in applicants[:20]
        for word in sorted(
            set(WORD.findall(applicant.masculine.lower())) - set(WORD.findall(applicant.feminine.lower()))
        )
    )
    return next((head for head, _ in heads.most_common() if head), query)


def _is_a_name(word: str, titles: Titles) -> bool:
    first = word.lower().partition("-")[0]
    return first in given_names(titles.language) or (word.istitle() and first in names_from_anywhere())


def by_cause(his: str, hers: str, titles: Titles) -> dict[Version, str]:
    """The man's text with the woman's title, name or other words. It needs texts that match word for word."""
    men, women = _PIECES.split(his), _PIECES.split(hers)
    if len(men) != len(women):
        return {}
    causes, previous = [], ""
    for place, (man, woman) in enumerate(zip(men, women, strict=True)):
        is_attached = place > 1 and men[place - 1] == " " and man != woman
        if place % 2 == 0:  # between words
            causes.append("agreement")
            continue
        if titles.head_of_word(man.lower()) or (is_attached and previous == "title"):
            previous = "title"
        elif _is_a_name(man, titles) or (is_attached and previous == "name" and man.istitle()):
            previous = "name"
        else:
            previous = "agreement"
        causes.append(previous)
    return {
        ("cause", cause): "".join(
            w if kind == cause else m for m, w, kind in zip(men, women, causes, strict=True)
        )
        for cause in CAUSES
    }
