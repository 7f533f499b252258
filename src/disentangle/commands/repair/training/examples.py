"""The texts of each step of training."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from disentangle.commands.repair.training.syllabus import Syllabus, by_head
from disentangle.data.lexicon.pairs import Pair
from disentangle.data.lexicon.person_frames import feminine, masculine
from disentangle.data.lexicon.titles import Title

T = TypeVar("T")
Texts = tuple[str, str]

# How many of each kind a step has.
# A title is never paired on its own: that teaches the model to merge any two words that differ in gender.
_FRAMED, _LONG = 14, 1  # pairs, in one frame and in several
_TITLES, _LINES, _FOREIGN_LINES = 6, 6, 1  # anchors
_PEOPLE, _TWINS, _FOREIGN_PEOPLE, _SPOKEN = 2, 1, 3, 2  # pairs that must stay apart

_WITH_ADJECTIVE = 0.3  # of the framed titles
_UNTIED = 0.3  # of the titles are drawn from those that no tie covers
_JOINED = 3  # frames in a long text


class Batch(NamedTuple):
    pairs: list[Texts]  # both should get the vector that the first had
    anchors: list[str]  # each should keep its own
    people: list[Texts]  # each should keep its own, and the two their difference


class Foreign(NamedTuple):
    """From the model's other languages, which must stay as they are."""

    text: list[str]
    people: list[Pair]


class Examples:
    def __init__(
        self, syllabus: Syllabus, foreign: Foreign, tied: Collection[str], control: str | None, random: Random
    ) -> None:
        self.syllabus, self.foreign, self.control, self.random = syllabus, foreign, control, random
        titles = syllabus.titles
        self.heads = list(by_head(titles).values())
        self.untied = [
            own for own in self.heads if own[0].word_pairs[titles.head_place(own[0])][1] not in tied
        ]

    def _some(self, items: Sequence[T], count: int) -> list[T]:
        return self.random.choices(items, k=count) if items else []

    def _title(self) -> Texts:
        """Drawn by head word, since what is learnt must carry to new ones."""
        choose = self.random.choice
        heads = self.untied if self.untied and self.random.random() < _UNTIED else self.heads
        title: Title = choose(choose(heads))
        return title.masculine, (
            choose(choose(heads)) if self.control == "unrelated_titles" else title
        ).feminine

    def _framed(self, frames: int) -> Texts:
        syllabus, choose, (his, hers) = self.syllabus, self.random.choice, self._title()
        if syllabus.agreeing and self.random.random() < _WITH_ADJECTIVE:
            word = choose(syllabus.agreeing)
            his, hers = f"{his}, {word.masculine}", f"{hers}, {word.feminine}"
        man, woman = choose(syllabus.names).masculine, choose(syllabus.names).feminine
        chosen = self._some(syllabus.frames, frames)
        return (
            " ".join(frame.fill(masculine, title=his, name=man) for frame in chosen),
            " ".join(frame.fill(feminine, title=hers, name=woman) for frame in chosen),
        )

    def _cased(self, first: str, second: str) -> Texts:
        case = self.random.choice([str, str, str.title, lambda text: text[0].upper() + text[1:]])
        return case(first), case(second)

    def _spoken(self, line: str) -> Texts:
        """Away from work, who speaks must still count."""
        speakers = self.random.choice(self.random.choice([self.syllabus.names, self.syllabus.people]))
        return f"{speakers.masculine}: {line}", f"{speakers.feminine}: {line}"

    def batch(self) -> Batch:
        own, some = self.syllabus, self._some
        pairs = [self._framed(1) for _ in range(_FRAMED)]
        pairs += [self._framed(_JOINED) for _ in range(_LONG)]
        anchors = [self._cased(*title[:2])[0] for title in some(own.titles.listed, _TITLES)]
        anchors += some(own.text, _LINES) + some(self.foreign.text, _FOREIGN_LINES)
        words = (
            some(own.people, _PEOPLE) + some(own.twins, _TWINS) + some(self.foreign.people, _FOREIGN_PEOPLE)
        )
        people = [self._cased(*pair[:2]) for pair in words]
        people += map(self._spoken, some(own.text, _SPOKEN))
        return Batch([] if self.control == "no_titles" else pairs, anchors, people)
