"""A language's material for a repair, split into what it learns from and what proves it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import seeded_rank
from disentangle.lexicon.language import Language
from disentangle.lexicon.pairs import Pair, read_pairs
from disentangle.lexicon.person_frames import PersonFrame, read_frames
from disentangle.lexicon.tables import read_lines
from disentangle.lexicon.titles import WORD, Title, Titles, read_titles, titles_of
from disentangle.lexicon.turning_rules import turning_rules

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
    text: list[str]  # whose vectors must stay where they are
    unseen: Unseen

    @property
    def language(self) -> Language:
        return self.titles.language

    @property
    def contents(self) -> list[Any]:
        """All that a repair takes from it, in a form that JSON can hold."""
        titles = self.titles.listed, sorted(self.titles.homographs), self.titles.spelling.source
        return [titles, self.frames, self.names, self.agreeing, self.people, self.text]


def _drawn(items: Iterable[T], count: int, seed: int, name: Callable[[T], str] = str) -> list[T]:
    return sorted(items, key=lambda item: seeded_rank(seed, name(item)))[:count]


def by_head(titles: Titles) -> dict[str, list[Title]]:
    groups = defaultdict(list)
    for title in titles.listed:
        groups[titles.head(title)].append(title)
    return groups


def _words(texts: Iterable[str]) -> set[str]:
    return {word for text in texts for word in WORD.findall(text.lower())}


def _split_titles(
    titles: Titles, needed: Collection[Title], seed: int
) -> tuple[list[Title], list[Title], Titles]:
    """The covered, the held out and the rest. `needed` titles are always among the rest."""
    groups, kept = by_head(titles), {titles.head(title) for title in needed}
    # A head word with many titles is too useful to go without.
    spare = [
        head for head, own in groups.items() if head not in kept and head in titles.bare and len(own) < 5
    ]
    absent = set(_drawn(spare, min(PROOF_JOBS, len(groups) // 5), seed))
    held_out = [_drawn(groups[head], 1, seed)[0] for head in sorted(absent)]
    rest = [
        t for t in titles.listed if t in needed or absent.isdisjoint(map(titles.head_of_word, _words(t[:1])))
    ]
    longer = defaultdict(list)
    for title in rest:
        if (
            title not in needed
            and title.masculine.lower() != (head := titles.head(title))
            and head in titles.bare
        ):
            longer[head].append(title)
    covered = [_drawn(longer[head], 1, seed)[0] for head in _drawn(longer, PROOF_JOBS, seed)]
    return covered, held_out, replace(titles, listed=tuple(title for title in rest if title not in covered))


def _listed(language: Language, stem: str, are_names: bool = False) -> list[Pair]:
    return read_pairs(path, language, are_names=are_names) if (path := language.find(stem)) else []


def syllabus(language: Language, own: Sequence[Title], seed: int) -> Syllabus:
    """`own` are the user's titles. The split depends on `seed`, and not on the seed of the training."""
    shipped, rules = titles_of(language), turning_rules(language)
    frames, anchors = read_frames(language, "title_frames", "title", "name"), language.find("anchors")
    if not anchors:
        raise DisentangleError(f"{language.folder} has no anchors.txt, which a repair needs. Add that file.")
    needed = {Title(*title[:2]) for title in (*own, *read_titles(language.file("jobs"), language))}
    covered, held_out, titles = _split_titles(
        replace(shipped, listed=tuple(sorted({*shipped.listed, *needed}))), needed, seed
    )
    lines = list(dict.fromkeys(row.cell(0) for row in read_lines(anchors)))
    unseen_text = _drawn(lines, len(lines) // _UNSEEN_TEXT, seed)

    usual = _listed(language, "first_names", are_names=True)
    taken = {name for pair in usual for name in pair[:2]}
    further = [Pair(m.title(), f.title()) for m, f in (rules.names if rules else {}).items()]
    further = [pair for pair in further if taken.isdisjoint(pair[:2])]
    unseen_names = _drawn(further or usual, min(_UNSEEN_NAMES, len(further or usual) // 2), seed)
    taken = {name for pair in unseen_names for name in pair[:2]}

    people = list(
        {pair[:2]: pair for stem in ("gender_pairs", "people") for pair in _listed(language, stem)}.values()
    )
    met = _words(
        [*lines, *(frame.text for frame in frames), *(form for t in titles.listed for form in t[:2])]
    )
    met |= _words(word for pair in _listed(language, "gender_pairs") for word in pair[:2])
    unseen_people = _drawn(
        (pair for pair in people if met.isdisjoint(_words(pair[:2]))), _UNSEEN_PEOPLE, seed
    )
    agreeing = (rules.personal_adjectives | rules.participles).items() if rules else ()
    return Syllabus(
        titles,
        frames,
        [pair for pair in (*usual, *further) if taken.isdisjoint(pair[:2])],
        [Pair(*pair) for pair in agreeing if pair[0] != pair[1]],
        [pair for pair in people if pair not in unseen_people],
        [line for line in lines if line not in unseen_text],
        Unseen(covered, held_out, unseen_names, unseen_people, unseen_text),
    )
