"""What each word of one gender becomes in the other."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import regex

from disentangle.data.lexicon.frequency import frequencies, zipf
from disentangle.data.lexicon.labels import MASCULINE
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.nouns import shipped_nouns
from disentangle.data.lexicon.titles import titles_of
from disentangle.data.lexicon.turning_rules import TurningRules, with_ending
from disentangle.data.lexicon.twins import read_twins

_SHORTEST_STEM = 3


def cased(word: str, model: str) -> str:
    """The word with the capitals of its model."""
    if model.isupper() and sum(map(str.isalpha, model)) > 1:
        return word.upper()
    if model.istitle() and len(model) > 1:
        return regex.sub(r"(?<![^ -])\w", lambda first: first[0].upper(), word)
    return "".join(c.upper() if model[n : n + 1].isupper() else c for n, c in enumerate(word))


class Forms:
    """Each mapping leads from a word in the CV's own gender, in lower case, to its other form."""

    def __init__(self, language: Language, rules: TurningRules, gender: str) -> None:
        self.language, self.rules, self.gender = language, rules, gender
        self.patterns = rules if gender == MASCULINE else rules.to_masculine
        self.keep = list(dict.fromkeys(filter(None, (rules.keep, self.patterns.keep))))
        self.titles = titles = titles_of(language)
        bare = [*titles.bare.items(), *((man, woman) for woman, man in titles.masculine_of.items())]
        self.people = self._inflected([*rules.people, *bare])
        self.personal = self._inflected(rules.personal_adjectives)
        self.participles = self._inflected(rules.participles) | self.personal
        self.adjectives = self._inflected(rules.adjectives) | self.participles
        self.participle_endings = tuple(self._mapping(rules.participle_endings))
        self.honorifics = self._mapping(rules.honorifics)
        self.names, self.pronouns, self.determiners = map(
            self._mapping, (rules.names, rules.pronouns, rules.determiners)
        )
        self.surname_endings, self._title_endings, self._adjective_endings = map(
            self._mapping, (rules.surname_endings, rules.title_endings, rules.adjective_endings)
        )
        twins = (
            () if rules.inflections or len(set(language.people)) == 1 else read_twins(language)
        )  # of one case
        men, women = (language.genders.index(side) for side in language.people)
        self._twins = self._mapping((row[men], row[women]) for row in twins if not row[women].endswith("s"))
        self.leading = {word for pair in rules.determiners for word in pair} | rules.before_others
        self.function_words = self.leading.union(
            rules.prepositions, rules.complements, rules.conjunctions, rules.adverbs, rules.first_person
        )
        listed = {*self.people, *self.adjectives, *self.function_words}
        things = {noun.lower() for noun in shipped_nouns(language.code)}
        self.things, self.also_things = things - listed, rules.also_things | (things & self.people.keys())
        self.long_titles = self._long_titles()

    def _mapping(self, pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
        """Where a word has two partners, the first counts."""
        turned = [pair if self.gender == MASCULINE else pair[::-1] for pair in pairs]
        return dict(reversed(turned))

    def _inflected(self, pairs: Sequence[tuple[str, str]]) -> dict[str, str]:
        return self._mapping(self.rules.inflected(pairs))

    def _long_titles(self) -> dict[str, dict[tuple[str, ...], tuple[str, ...]]]:
        """By their first word: the titles of several words, up to the last word that differs."""
        found: dict[str, dict[tuple[str, ...], tuple[str, ...]]] = {}
        for pairs in (title.word_pairs for title in self.titles.listed):
            is_ambiguous = not self.also_things.isdisjoint(pairs[0])  # then the rest shows it is a title
            while pairs and pairs[-1][0] == pairs[-1][1] and not is_ambiguous:
                pairs.pop()
            if len(pairs) > 1:
                his, hers = zip(*pairs, strict=True)
                old, new = (his, hers) if self.gender == MASCULINE else (hers, his)
                found.setdefault(old[0], {})[old] = new
        return found

    def noun(self, word: str) -> str | None:
        """A listed noun for a person, or a compound of one."""
        if word in self.people:
            return self.people[word]
        if word in self.adjectives or word in self.things or word in self.function_words:
            return None
        if self.titles.spelling.compounds:
            part = next((part for part in self.titles.last_parts(word) if part in self.people), None)
            return word.removesuffix(part) + self.people[part] if part else None
        for prefix in self.rules.prefixes:
            if (
                word.startswith(prefix)
                and (form := self.people.get(word.removeprefix(prefix)))
                and len(form) > 4
            ):
                return prefix + form
        parts = word.split("-")  # ex-directeur, peintre-décorateur
        if parts[0] in self.people or parts[-1] in self.people:
            return "-".join(self.people.get(part, part) for part in parts)
        return None

    def unlisted_noun(self, word: str) -> str | None:
        return None if word in self.adjectives else self._by_ending(word, self._title_endings)

    def is_attested(self, word: str) -> bool:
        return zipf(word, self.language.code) > 0

    def unlisted_adjective(self, word: str) -> str | None:
        if word in self._twins and word not in self.things and word not in self.function_words:
            return self._twins[word]
        return self._by_ending(word, self._adjective_endings)

    def _by_ending(self, word: str, endings: dict[str, str]) -> str | None:
        """The new form must be a word of the language, unless the old one is too rare to tell."""
        if word in self.things or word in self.function_words or not word.replace("-", "").isalnum():
            return None
        form, code = with_ending(word, endings, _SHORTEST_STEM), self.language.code
        return form if form and (not frequencies(code) or zipf(form, code) or zipf(word, code) < 2) else None


@lru_cache(32)
def forms_of(language: Language, rules: TurningRules, gender: str) -> Forms:
    return Forms(language, rules, gender)
