"""Rules that make a tokenizer read a title's feminine and inclusive forms as its masculine."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from disentangle.data.lexicon.nouns import shipped_nouns
from disentangle.data.lexicon.titles import Titles, shared_stem

_COMMON = 3.0  # on Zipf's scale: once in a million words
_SHORTEST_ENDING = 7  # of a compound. Shorter ones end other words too
_UNICODE_FORMS: tuple[Any, ...] = ("NFC", "NFD")
_INCLUSIVE, _AFTER_HEAD, _HEAD = range(3)  # the order in which ties apply


class Tie(NamedTuple):
    stage: int
    before: str  # the words that must precede it
    word: str
    reading: str
    ends_compounds: bool = False


class Ties(NamedTuple):
    ties: list[Tie]
    things: list[str]  # head words that are not tied, since they also name things
    foreign: list[str]  # nor are these, which are common words in another language

    @property
    def heads(self) -> list[Tie]:
        return [tie for tie in self.ties if tie.stage == _HEAD]


def _inclusive(man: str, woman: str, titles: Titles) -> set[str]:
    forms = {titles.inclusive_word(man, woman, mark) for mark in titles.spelling.marks}
    bracketed = titles.inclusive_word(man, woman, "(")
    return forms | {f"{man}/{woman}", bracketed + ")" * ("(" in bracketed)}


@cache
def _counted() -> Collection[str]:
    """The languages whose words have been counted. A user's own may be none of them."""
    from wordfreq import available_languages

    return set(available_languages())


def _is_foreign(
    words: Sequence[str], own: Titles, languages: Sequence[Titles], others: Collection[str]
) -> bool:
    """Whether they are common in another language, but for one in which they get the same tie."""
    from wordfreq import zipf_frequency

    reading = own.masculine_of.get(words[0], "")
    codes = {
        *others,
        *(t.language.code for t in languages if t is not own and t.masculine_of.get(words[0]) != reading),
    }
    return any(
        all(zipf_frequency(word, code) >= _COMMON for word in words) for code in codes if code in _counted()
    )


def ties_for(languages: Sequence[Titles], others: Collection[str]) -> Ties:
    """`others` are the codes of the model's languages that are not being repaired."""
    things = {word for titles in languages for word in titles.homographs}
    things |= {noun.lower() for titles in languages for noun in shipped_nouns(titles.language.code)}
    ends_a_thing = {word[start:] for word in things for start in range(len(word))}
    found, of_things, foreign = set[Tie](), set[str](), set[str]()
    for titles in languages:
        compounds = titles.spelling.compounds
        for man, woman in {
            pair for title in titles.listed for pair in title.word_pairs if pair[0] != pair[1]
        }:
            found |= {Tie(_INCLUSIVE, "", form, man, compounds) for form in _inclusive(man, woman, titles)}
        for title in titles.listed:
            pairs, head = title.word_pairs, titles.head_place(title)
            man, woman = pairs[head]
            # In "analista financiera" the word that differs is no noun, so it is tied in that phrase alone.
            is_noun = head == 0 or (titles.head_of_word(man) and woman not in things)
            phrase = [feminine for _, feminine in pairs[head if is_noun else 0 : head + 1]]
            if phrase[0] in things or woman in titles.bare:
                of_things.add(phrase[0])
            elif _is_foreign(phrase, titles, languages, others):
                foreign.add(phrase[0])
            else:
                found |= _after_head(pairs[head if is_noun else 0 :])
                if is_noun:
                    is_ending = compounds and len(woman) >= _SHORTEST_ENDING and woman not in ends_a_thing
                    found.add(Tie(_HEAD, "", woman, titles.masculine_of.get(woman, man), is_ending))
    return Ties(sorted(found), sorted(of_things), sorted(foreign))


def _without_compounds(ties: Collection[Tie]) -> list[Tie]:
    """A compound needs no tie of its own where its last part has one."""
    endings = {(tie.word, tie.reading) for tie in ties if tie.ends_compounds}
    return [
        tie
        for tie in ties
        if not tie.ends_compounds
        or endings.isdisjoint(
            (tie.word[n:], tie.reading[n:]) for n in range(1, len(shared_stem(tie.word, tie.reading)) + 1)
        )
    ]


def _after_head(pairs: Sequence[tuple[str, str]]) -> set[Tie]:
    """A word between the head and this one may have been tied already, or not yet."""
    return {
        Tie(
            _AFTER_HEAD,
            "".join(word + " " * (not word.endswith("'")) for word in (pairs[0][1], *between)),
            woman,
            man,
        )
        for place, (man, woman) in enumerate(pairs)
        if place and man != woman
        for between in product(*map(set, pairs[1:place]))
    }


def _any_of(ways: Iterable[tuple[str, ...]]) -> str:
    """A pattern that branches piece by piece, which is much quicker than a list of words."""
    rests = defaultdict(set)
    for pieces in ways:
        rests[pieces[0] if pieces else ""].add(pieces[1:])
    branches = [piece + _any_of(rests[piece]) if piece else "" for piece in sorted(rests, reverse=True)]
    return branches[0] if len(branches) == 1 else f"(?:{'|'.join(branches)})"


def as_read(texts: Iterable[str], ties: Collection[Tie]) -> list[str]:
    """What the model's own normaliser is handed."""
    from tokenizers import Regex, normalizers

    steps = [normalizers.Replace(Regex(own["pattern"]["Regex"]), own["content"]) for own in normalisers(ties)]
    return list(map(normalizers.Sequence(steps).normalize_str, texts))


def normalisers(ties: Collection[Tie]) -> list[dict[str, Any]]:
    """As tokenizer.json spells them. Each writes one new ending, so the rest of a word keeps its case."""
    ways: dict[tuple[int, int, bool, str], set[tuple[str, ...]]] = defaultdict(set)
    for tie in _without_compounds(ties):
        stem = shared_stem(tie.word[:-1], tie.reading)  # the old ending shows which case the new one needs
        old, new = tie.word[len(stem) :], tie.reading[len(stem) :]
        turn = tie.stage, -tie.word.count("-"), tie.ends_compounds  # a hyphenated word before its parts
        for case, form in product((str.lower, str.upper, *[str.capitalize] * (not stem)), _UNICODE_FORMS):
            start, ending = (unicodedata.normalize(form, part) for part in (tie.before + stem, old))
            ending = f"(?-i:{re.escape(case(ending))})" if new else re.escape(ending)
            ways[*turn, case(new)].add((*map(re.escape, start), rf"\K{ending}"))
    return [
        {
            "type": "Replace",
            "pattern": {"Regex": r"\b" * (not in_compound) + rf"(?i:{_any_of(own)})(?!\w)"},
            "content": new,
        }
        for (_, _, in_compound, new), own in sorted(ways.items())
    ]
