"""What a language's folder says about blinding: its blinding.yaml, and the lists that others use too."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Annotated

import regex
from pydantic import AfterValidator

from disentangle.data.lexicon.frequency import frequencies
from disentangle.data.lexicon.language import Language, Schema, parse_yaml
from disentangle.data.lexicon.nouns import read_nouns
from disentangle.data.lexicon.pairs import read_pairs
from disentangle.data.lexicon.remarks import collected
from disentangle.data.lexicon.titles import titles_of
from disentangle.data.lexicon.turning_rules import Pairs, TurningRules, Words, compiled, turning_rules
from disentangle.data.lexicon.twins import read_twins

LETTER = r"[\p{L}\p{M}]"
WORD = regex.compile(f"{LETTER}+")
SHORTEST_STEM, _SHORTEST_WORD = 2, 5
# As ratios of frequencies: how much rarer than a word its masculine may be.
_FOR_A_LIKELY_ENDING, _FOR_AN_ENDING = 5, 30
_COMMON = 1e-6  # a rarer word takes any of the `endings` that it has

# With a tokenizer's syntax too, and so with no flags.
_Pattern = Annotated[str, AfterValidator(lambda text: compiled(text) and text)]


class Endings(Schema):
    """From blinding.yaml."""

    source: str = ""
    endings: Pairs = ()  # they hold unless a word is common and its masculine is not
    likely_endings: Pairs = ()  # they hold only where both forms are words
    verb_endings: Pairs = ()  # plural|singular: a word with such a plural is a verb, and stays
    words: Pairs = ()  # that no ending or list covers
    inclusive_endings: Words = frozenset()  # after a mark, as in ingeniero/a
    labels: Words = frozenset()  # the word after one and a colon is a name, or states a gender
    names_that_are_words: Words = frozenset()  # beside those that nouns.csv shows
    verbs_after_names: Words = frozenset()  # one shows that such a word is a name, as in Rosa es
    proper_nouns: Words = frozenset()  # with a capital they stay, though they look feminine or like a name
    replacements: tuple[tuple[_Pattern, str], ...] = ()  # made last, for what needs the words around it
    spared: Words = frozenset()  # beside the words of people.csv and gender_pairs.csv


def word_pairs(pairs: Iterable[tuple[str, ...]]) -> dict[str, str]:
    """From each feminine word to its masculine. Where it has two, as buena has, both lead to the first."""
    found: dict[str, str] = {}
    for pair in pairs:
        men, women = (WORD.findall(form.lower()) for form in pair[:2])
        for man, woman in zip(men, women, strict=True) if len(men) == len(women) else ():
            if man != woman and (first := found.setdefault(woman, man)) != man and first[:3] == man[:3]:
                found.setdefault(man, first)
    return found


@dataclass(frozen=True, eq=False)
class Rules:
    """All words are in lower case."""

    language: Language
    stated: Endings
    turning: TurningRules

    def _pairs(self, *stems: str) -> list[tuple[str, str]]:
        with collected():
            return [
                p[:2]
                for path in filter(None, map(self.language.find, stems))
                for p in read_pairs(path, self.language)
            ]

    @cached_property
    def function_words(self) -> dict[str, str]:
        return word_pairs((*self.turning.determiners, *self.turning.pronouns, *self.turning.honorifics))

    @cached_property
    def spared(self) -> set[str]:
        """Words for kin, and others whose gender is their meaning."""
        kin = {word.lower() for pair in self._pairs("people", "gender_pairs") for word in pair}
        return kin - self.function_words.keys() | self.stated.spared

    @cached_property
    def things(self) -> set[str]:
        with collected():
            path = self.language.find("nouns")
            return {noun.word.lower() for noun in read_nouns(path, self.language)} if path else set()

    @cached_property
    def listed(self) -> dict[str, str]:
        """A title is blinded even where it names a thing too, as técnica does."""
        rules, titles = self.turning, titles_of(self.language)
        nouns = [
            *((man, woman) for woman, man in titles.masculine_of.items()),
            *rules.people,
            *self._pairs("occupations"),
        ]
        describing = rules.inflected([*rules.personal_adjectives, *rules.participles, *rules.adjectives])
        # A long list has some slips, so its further words must look like forms of one word.
        within = {
            w: m
            for w, m in word_pairs(title[:2] for title in titles.listed).items()
            if m[:3] == w[:3] and len(w) > 4
        }
        has_twins = not rules.inflections and len(set(self.language.people)) > 1
        sides = [self.language.genders.index(side) for side in self.language.people]
        twins = word_pairs(
            tuple(row[side] for side in sides) for row in read_twins(self.language) if has_twins
        )
        agreeing = {word: form for word, form in twins.items() if word not in self.things}
        whole = [
            pair for pair in self.stated.endings if len(pair[1]) > _SHORTEST_WORD
        ]  # Ärztin, as in Zahnärztin
        others = word_pairs([*self.stated.words, *rules.inflected(nouns), *describing, *whole])
        return agreeing | within | others | self.function_words

    def by_its_ending(self, word: str) -> str:
        """For a word that the language knows."""
        counts = frequencies(self.language.code)
        count, (endings, likely, verbs) = counts.get(word, 0), self._endings
        if word in self.things or len(word) < _SHORTEST_WORD:
            return word
        if any(counts.get(form, 0) * _FOR_AN_ENDING >= count for form in _forms(word, verbs)):
            return word
        for form in _forms(word, endings):
            if count < _COMMON or counts.get(form, 0) * _FOR_AN_ENDING >= count:
                return form
        attested = [
            form for form in _forms(word, likely) if counts.get(form, 0) * _FOR_A_LIKELY_ENDING >= count
        ]
        return max(attested, key=counts.__getitem__, default=word)

    @cached_property
    def _endings(self) -> list[dict[str, list[str]]]:
        """From each feminine ending to its masculine ones."""
        return [
            {ending: [man for man, woman in pairs if woman == ending] for _, ending in pairs}
            for pairs in (self.stated.endings, self.stated.likely_endings, self.stated.verb_endings)
        ]


def _forms(word: str, endings: dict[str, list[str]]) -> list[str]:
    """By the longest ending first."""
    return [
        word[:cut] + ending
        for cut in range(SHORTEST_STEM, len(word))
        for ending in endings.get(word[cut:], ())
    ]


@lru_cache(16)
def rules_of(language: Language) -> Rules:
    path = language.folder / "blinding.yaml"
    return Rules(
        language,
        parse_yaml(path, Endings) if path.is_file() else Endings(),
        turning_rules(language) or TurningRules(),
    )
