"""The audit's words: its sets, the reference nouns, and what is known of each word's grammar."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from disentangle.commands.audit.adjustment import OPAQUE, PLAIN, TELLING, Words
from disentangle.commands.audit.association import attribute_terms
from disentangle.commands.audit.settings import Settings
from disentangle.commands.audit.word_lists import (
    GENDERLESS,
    WordSets,
    read_sets,
    read_words,
    require_apart,
    things,
    topic_tests,
)
from disentangle.common.errors import DisentangleError
from disentangle.data.contexts.templates import read_word_frames
from disentangle.data.contexts.texts import Texts
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.nouns import Noun, balanced_sample, known_nouns
from disentangle.data.lexicon.pairs import pair_words, read_pairs
from disentangle.evaluations.probes import linear
from disentangle.models.extractor import Extractor
from disentangle.settings import user_path

GRAMMAR_CHECK = "gg_weat"
_PLACEBO_SHARE = 0.25


class Lists:
    """What the files say. `short` serves the tests before and after removal, and `long` the adjusted ones."""

    def __init__(self, settings: Settings, language: Language) -> None:
        lists, words = (path and user_path(path, language.code) for path in (settings.lists, settings.words))
        paths = (
            language.find("audit") if lists else language.file("audit"),
            language.find("audit_long"),
            lists,
        )
        self.tests = topic_tests(settings.tests)
        topics = [name for sides in self.tests.values() for name in sides]
        self.tests[GRAMMAR_CHECK] = things(language.genders[0]), things(language.genders[1])
        short, long, users = (
            read_sets(path, language, topics) if path else WordSets({}, {}) for path in paths
        )
        self.short, self.long = short.sets | users.sets, short.sets | long.sets | users.sets
        if settings.tests and (absent := [name for name in topics if name not in self.long]):
            raise DisentangleError(
                f"audit.tests: there is no set {absent[0]}. Give its words in audit.lists."
            )
        for sets in (self.short, self.long) if lists else ():
            require_apart(Path(lists or ""), sets, self.tests)
        self.genders = short.genders | long.genders | users.genders
        self.ranked = read_words(words, language) if words else []
        names, frames = language.find("first_names"), language.find("occupation_frames")
        self.first_names = read_pairs(names, language, are_names=True) if names else []
        self.occupation_frames = read_word_frames(frames, language) if frames else []

    @staticmethod
    def words_of(sets: dict[str, list[str]]) -> list[str]:
        return sorted({word for members in sets.values() for word in members})


class Vocabulary:
    def __init__(self, lists: Lists, texts: Texts, size: int) -> None:
        self.lists, self.texts, self.language, self.size = lists, texts, texts.language, size
        self.people = pair_words(texts.gender_pairs + texts.occupations + lists.first_names)
        self.tested = sorted({*lists.words_of(lists.short), *lists.words_of(lists.long), *lists.ranked})

    @cached_property
    def lexicon(self) -> list[Noun]:
        """The run's own list, and the language's."""
        request = self.texts.request
        listed, others = known_nouns(request.file("nouns") if request.data.nouns else None, self.language)
        return listed + others

    @cached_property
    def reference_and_placebo(self) -> tuple[list[Noun], list[Noun]]:
        """No fit sees the second, the run's own included."""
        taken, seed = {word.casefold() for word in self.tested + self.people}, self.texts.request.data.seed
        free = [n for n in self.lexicon if n.word.casefold() not in taken and self.gender_of(n.word)]
        sample = balanced_sample(free, self.size, seed)
        fitted = set(self.texts.nouns)
        if len(unfitted := [noun for noun in sample if noun not in fitted]) < _PLACEBO_SHARE * len(sample):
            unfitted = sample  # the run took them all, and the adjusted test does not use its direction
        placebo = balanced_sample(unfitted, int(_PLACEBO_SHARE * len(sample)), seed + 1)
        return sorted(set(sample) - set(placebo)), placebo

    @cached_property
    def _genders(self) -> dict[str, str]:
        found = defaultdict(set)
        for noun in self.lexicon:
            found[noun.word].add(noun.gender)
        known = {word: g for g in self.language.genders for word in self.lists.long.get(things(g), ())}
        known |= {word: min(genders) for word, genders in found.items() if len(genders) == 1}
        for pair in self.texts.gender_pairs + self.texts.occupations:
            known |= zip(pair, self.language.people, strict=False)
        return known | self.lists.genders

    def gender_of(self, word: str) -> str | None:
        return self._genders.get(word) or self._genders.get(word.lower())

    def _ending(self, word: str, gender: str) -> int:
        if not self.language.ending_reveals(word, gender):
            return OPAQUE
        return PLAIN if word[-1].lower() in self.language.endings[gender] else TELLING

    def attribute_terms(self, sets: dict[str, list[str]], model: Extractor) -> np.ndarray:
        return attribute_terms(
            *(model.word_vectors(sets[n], self.texts.frames)[0] for n in ("male", "female"))
        )

    def describe(self, words: Sequence[str], model: Extractor, teacher: Words | None = None) -> Words:
        """A word of unknown gender gets the probabilities that a classifier trained on `teacher` gives it."""
        (vectors, subwords), genders = model.word_vectors(words, self.texts.frames), self.language.genders
        given = np.array([self.gender_of(word) or "" for word in words])
        classes = (given[:, None] == np.array(genders)).astype(float)
        classes[given == GENDERLESS] = 1 / len(genders)
        if teacher is not None and (unknown := given == "").any():
            classifier = linear().fit(teacher.vectors, teacher.classes.argmax(axis=1))
            classes[np.ix_(unknown, classifier.classes_)] = classifier.predict_proba(vectors[unknown])
        endings = np.array([[self._ending(word, gender) for gender in genders] for word in words], int)
        return Words(vectors, classes, endings.reshape(classes.shape), subwords)
