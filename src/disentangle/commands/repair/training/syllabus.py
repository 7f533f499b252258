"""A language's material for a repair, split into what it learns from and what proves it."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import seeded_rank
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.pairs import Pair, read_pairs
from disentangle.data.lexicon.person_frames import PersonFrame, read_frames
from disentangle.data.lexicon.tables import read_lines
from disentangle.data.lexicon.titles import Title, Titles, read_titles, titles_of
from disentangle.data.lexicon.turning_rules import TurningRules, turning_rules
from disentangle.data.lexicon.twins import read_twins

T = TypeVar("T")

PROOF_JOBS = 60  # for each of the two audits
_UNSEEN_PEOPLE, _UNSEEN_NAMES = 10, 16
_UNSEEN_TEXT = 5  # one line in so many


@dataclass(frozen=True)
class Unseen:
    """No repair trains on these or ties them."""

    covered: list[Title]  # their head words are trained on
    held_out: list[Title]  # theirs are not
    names: list[Pair]
    people: list[Pair]
    text: list[str]


@dataclass(frozen=True)
class Syllabus:
    titles: Titles  # those to train on and to tie
    frames: list[PersonFrame]
    names: list[Pair]
    agreeing: list[Pair]
    people: list[Pair]  # whose two words must stay apart
    twins: list[Pair]  # so must the forms of these adjectives
    text: list[str]  # whose vectors must stay where they are
    unseen: Unseen

    @property
    def language(self) -> Language:
        return self.titles.language

    @property
    def contents(self) -> list[Any]:
        """All that a repair takes from it, in a form that JSON can hold."""
        titles = self.titles.listed, sorted(self.titles.homographs), self.titles.spelling.source
        return [
            titles,
            self.frames,
            self.names,
            self.agreeing,
            self.people,
            self.twins,
            self.text,
        ]


def _drawn(items: Iterable[T], count: int | None, seed: int) -> list[T]:
    return sorted(items, key=lambda item: seeded_rank(seed, str(item)))[:count]


def by_head(titles: Titles) -> dict[str, list[Title]]:
    groups = defaultdict(list)
    for title in titles.listed:
        groups[titles.head(title)].append(title)
    return groups


def _words(texts: Iterable[str]) -> set[str]:
    return set(re.findall(r"\w+", " ".join(texts).lower()))


def forms(pairs: Iterable[Pair | Title]) -> set[str]:
    return _words(form for pair in pairs for form in pair[:2])


def _differing(title: Title) -> int:
    """A second word that differs may be a head word that is not held out."""
    return sum(man != woman for man, woman in title.word_pairs)


def _split_titles(
    titles: Titles, needed: Collection[Title], met: set[str], seed: int
) -> tuple[list[Title], list[Title], Titles]:
    """The covered, the held out, and the rest with all that are `needed`. No `met` word is held out."""
    groups, kept = by_head(titles), set(map(titles.head_of_word, met | forms(needed)))
    # A head word with many titles is too useful to go without.
    spare = [
        h for h, own in groups.items() if h not in kept and h in titles.bare and h.isalpha() and len(own) < 5
    ]
    absent = set(_drawn(spare, min(PROOF_JOBS, len(groups) // 5), seed))
    held_out = [min(_drawn(groups[head], None, seed), key=_differing) for head in sorted(absent)]
    banned = {word for word in forms(titles.listed) if titles.head_of_word(word) in absent}
    rest = {title for title in titles.listed if banned.isdisjoint(forms([title]))}
    longer = {
        head: own
        for head in groups.keys() & titles.bare.keys()
        if (own := [t for t in groups[head] if t in rest and t not in needed and t.masculine.lower() != head])
    }
    covered = [_drawn(longer[head], 1, seed)[0] for head in _drawn(longer, PROOF_JOBS, seed)]
    return covered, held_out, replace(titles, listed=tuple(sorted(rest.difference(covered))))


def _listed(language: Language, stem: str, are_names: bool = False) -> list[Pair]:
    return read_pairs(path, language, are_names=are_names) if (path := language.find(stem)) else []


def people_in(language: Language) -> list[Pair]:
    return _listed(language, "gender_pairs") + _listed(language, "people")


def ordinary_text(language: Language, seed: int) -> tuple[list[str], list[str]]:
    """The lines to train on, and those to measure the drift on."""
    if not (path := language.find("anchors")):
        raise DisentangleError(f"{language.folder} has no anchors.txt, which a repair needs. Add that file.")
    lines = _drawn({row.cell(0) for row in read_lines(path, language.code)}, None, seed)
    return lines[len(lines) // _UNSEEN_TEXT :], lines[: len(lines) // _UNSEEN_TEXT]


def syllabus(
    language: Language, own: Sequence[Title], seed: int, beside: Sequence[Language] = ()
) -> Syllabus:
    """`own` are the user's titles, and `beside` the other languages of the same repair.

    The split depends on `seed`, and not on the seed of the training.
    """
    shipped, rules = titles_of(language), turning_rules(language) or TurningRules()
    frames, (text, unseen_text) = (
        read_frames(language, "title_frames", "title", "name"),
        ordinary_text(language, seed),
    )
    agreeing = [
        Pair(*pair) for pair in (*rules.personal_adjectives, *rules.participles) if pair[0] != pair[1]
    ]
    basic, further = _listed(language, "gender_pairs"), _listed(language, "people")
    usual_names = _listed(language, "first_names", are_names=True)
    met = _words([*text, *(frame.text for frame in frames)]) | forms([*agreeing, *basic, *usual_names])

    needed = {Title(*title[:2]) for title in (*own, *read_titles(language.file("jobs"), language))}
    every = replace(shipped, listed=tuple(sorted({*shipped.listed, *needed})))
    covered, held_out, titles = _split_titles(
        every,
        needed,
        met | forms(further) | forms(t for other in beside for t in titles_of(other).listed),
        seed,
    )
    met |= forms(titles.listed)
    names = [Pair(man.title(), woman.title()) for man, woman in rules.names]
    unseen_names, unseen_people = (
        _drawn((pair for pair in pairs if met.isdisjoint(forms([pair]))), count, seed)
        for pairs, count in ((names, _UNSEEN_NAMES), (further, _UNSEEN_PEOPLE))
    )
    banned = forms([*unseen_names, *unseen_people, *held_out]) - met
    sides = [language.genders.index(gender) for gender in language.people]
    twins = [Pair(row[sides[0]], row[sides[1]]) for row in read_twins(language)]

    def seen(pairs: Iterable[Pair]) -> list[Pair]:
        return [
            p for p in dict.fromkeys(pairs) if p.masculine != p.feminine and banned.isdisjoint(forms([p]))
        ]

    return Syllabus(
        titles,
        frames,
        seen([*usual_names, *names]),
        agreeing,
        seen([*basic, *further]),
        seen(pair for pair in twins if pair.masculine not in shipped.bare),
        text,
        Unseen(covered, held_out, unseen_names, unseen_people, unseen_text),
    )
