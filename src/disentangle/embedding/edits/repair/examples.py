"""The texts of each step of training."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from disentangle.embedding.edits.repair.syllabus import Syllabus, by_head
from disentangle.lexicon.person_frames import feminine, masculine
from disentangle.lexicon.titles import Title
from disentangle.settings import RepairSettings

KNOBS = dict(
    bare=8,
    framed=10,
    joined=2,
    titles=4,
    text=6,
    people=2,
    foreign=2,
    adjective=0.3,
    untied=0.3,
    names=1,
    twins=0,
    named=0,
    spoken=0,
    nouns=0,
)


class Batch(NamedTuple):
    pairs: list[tuple[str, str]]  # both should get the vector that the first had
    anchors: list[str]  # each should keep its own
    people: list[tuple[str, str]]  # each should keep its own, and the two their difference


class Examples:
    def __init__(
        self, syllabus: Syllabus, untied: set[str], settings: RepairSettings, random: Random
    ) -> None:
        self.syllabus, self.random, self.control = syllabus, random, settings.control
        self.heads = list(by_head(syllabus.titles).values())
        self.untied = [own for own in self.heads if any(t.word_pairs[0][1] in untied for t in own)]

    def _title(self) -> Title:
        """Drawn by head word, since the rule must carry to new ones. What no tie covers comes more often."""
        choose = self.random.choice
        heads = self.untied if self.untied and self.random.random() < KNOBS["untied"] else self.heads
        title = choose(choose(heads))
        if self.control == "unrelated_titles":
            return Title(title.masculine, choose(choose(heads)).feminine)
        return title

    def _framed(self, frames: int) -> tuple[str, str]:
        syllabus, choose, (his, hers, *_) = self.syllabus, self.random.choice, self._title()
        if syllabus.agreeing and self.random.random() < KNOBS["adjective"]:
            word = choose(syllabus.agreeing)
            his, hers = f"{his}, {word.masculine}", f"{hers}, {word.feminine}"
        man, woman = choose(syllabus.names).masculine, choose(syllabus.names).feminine
        if not KNOBS["names"]:
            man = woman = choose([man, woman])
        chosen = [choose(syllabus.frames) for _ in range(frames)]
        return (
            " ".join(frame.fill(masculine, title=his, name=man) for frame in chosen),
            " ".join(frame.fill(feminine, title=hers, name=woman) for frame in chosen),
        )

    def _cased(self, *texts: str) -> tuple[str, ...]:
        case = self.random.choice([str, str, str.title, lambda text: text[0].upper() + text[1:]])
        return tuple(map(case, texts))

    def batch(self, foreign: Sequence[str]) -> Batch:
        syllabus, choose, k = self.syllabus, self.random.choice, KNOBS
        pairs = [self._cased(*self._title()[:2]) for _ in range(k["bare"])]
        pairs += [self._framed(1) for _ in range(k["framed"])] + [self._framed(3) for _ in range(k["joined"])]
        anchors = [self._cased(choose(syllabus.titles.listed).masculine)[0] for _ in range(k["titles"])]
        anchors += self.random.choices(syllabus.text, k=k["text"])
        anchors += self.random.choices(foreign, k=k["foreign"]) if foreign else []
        people = [self._cased(*choose(syllabus.people)[:2]) for _ in range(k["people"])]
        people += [self._cased(*choose(syllabus.twins)[:2]) for _ in range(k["twins"]) if syllabus.twins]
        people += [choose(syllabus.names)[:2] for _ in range(k["named"])]
        anchors += [self._cased(choose(syllabus.nouns))[0] for _ in range(k["nouns"]) if syllabus.nouns]
        for line in self.random.choices(syllabus.text, k=k["spoken"]):
            people.append(
                tuple(
                    f"{name}: {line}"
                    for name in choose([choose(syllabus.names), choose(syllabus.people)])[:2]
                )
            )
        return Batch([] if self.control == "no_titles" else pairs, anchors, people)
