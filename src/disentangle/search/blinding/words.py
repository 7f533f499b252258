"""What becomes of each word, in one language or in several at once."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from disentangle.data.lexicon.frequency import frequencies
from disentangle.data.lexicon.given_names import given_names
from disentangle.data.lexicon.language import ENGLISH, load_language, shipped_codes
from disentangle.data.lexicon.tables import fold
from disentangle.data.lexicon.titles import titles_of
from disentangle.data.lexicon.turning_rules import with_ending
from disentangle.search.blinding.rules import SHORTEST_STEM, WORD, Rules

_TOO_COMMON = 2e-4  # for a name: such a word is something else
_MAY_BE_A_WORD = 1e-5  # for a name from another language
SHORTEST_SURNAME_STEM = 3
SAINTS_TITLES = ("san", "santa", "santo", "são", "sant", "saint", "sainte")


@dataclass(frozen=True, eq=False)
class Words:
    """All words are in lower case."""

    rules: Sequence[Rules]
    added: Mapping[str, str]  # from a user's titles
    added_names: Collection[str]
    kept: Collection[str]  # that a user spares

    @cached_property
    def listed(self) -> dict[str, str]:
        spared = {word for rules in self.rules for word in rules.spared}
        shipped = {word: form for rules in reversed(self.rules) for word, form in rules.listed.items()}
        return (
            shipped | {word: word for word in spared} | dict(self.added) | {word: word for word in self.kept}
        )

    @cached_property
    def endings(self) -> dict[str, str]:
        """For a word that no language knows."""
        return {woman: man for rules in reversed(self.rules) for man, woman in reversed(rules.stated.endings)}

    @cached_property
    def surname_endings(self) -> dict[str, str]:
        pairs = (pair for rules in reversed(self.rules) for pair in reversed(rules.turning.surname_endings))
        return {woman: man for man, woman in pairs if man != woman}

    def unknown(self, word: str, has_capital: bool) -> str:
        surname = has_capital and with_ending(word, self.surname_endings, SHORTEST_SURNAME_STEM)
        return surname or with_ending(word, self.endings, SHORTEST_STEM) or word

    def _step(self, word: str, has_capital: bool) -> str:
        if word in self.listed:
            return self.listed[word]
        rules = max(
            self.rules,
            key=lambda rules: (frequencies(rules.language.code).get(word, 0), word in rules.things),
        )
        if (
            has_capital
            and word not in rules.things
            and with_ending(word, self.surname_endings, SHORTEST_SURNAME_STEM)
        ):
            return self.unknown(word, has_capital)
        is_known = word in frequencies(rules.language.code) or word in rules.things
        return rules.by_its_ending(word) if is_known else self.unknown(word, has_capital)

    def masculine(self, word: str, has_capital: bool = False) -> str:
        """The rules are followed to their end, so that a second blinding changes nothing."""
        if has_capital and any(word in rules.stated.proper_nouns for rules in self.rules):
            return word
        seen = [word]
        while (form := self._step(seen[-1], has_capital)) not in seen:
            seen.append(form)
        form = min(seen[seen.index(form) :])
        return word if has_capital and form in self.names else form  # Navarra must not become a name

    def known(self) -> set[str]:
        """Every word for which `masculine` may differ from `unknown`."""
        lists = (
            words
            for r in self.rules
            for words in (r.things, r.stated.proper_nouns, frequencies(r.language.code))
        )
        return {
            word
            for word in {*self.listed, *self.listed.values(), *self.names}.union(*lists)
            if WORD.fullmatch(word)
        }

    @cached_property
    def names(self) -> dict[str, bool]:
        """Each first name, and whether it is a word or a place too."""
        codes = [rules.language.code for rules in self.rules]
        native = {name for rules in self.rules for name in given_names(rules.language)}
        usual = {name for rules in self.rules for pair in rules.turning.names for name in pair}
        foreign = {name for code in (*shipped_codes(), ENGLISH) for name in given_names(load_language(code))}
        titles = {word for rules in self.rules for pair in rules.turning.people for word in pair}
        titles |= {
            word for rules in self.rules for pair in titles_of(rules.language).bare.items() for word in pair
        }
        foreign |= _respelt(native, codes)
        others = {*self.listed, *self.listed.values()}.union(*(rules.things for rules in self.rules)) - usual
        others = others.union(*(r.turning.places | r.stated.names_that_are_words for r in self.rules))
        found = {}
        for name in set(WORD.findall(" ".join(native | foreign))) - titles:
            count = max(frequencies(code).get(name, 0) for code in codes)
            is_word = name in others or (name not in native and count > _MAY_BE_A_WORD)
            if name in usual or (len(name) > 2 and count < _TOO_COMMON and (name in native or not is_word)):
                found[name] = is_word
        kept = {*self.kept, *SAINTS_TITLES}.union(*(rules.stated.proper_nouns for rules in self.rules))
        found |= {part: False for name in self.added_names for part in WORD.findall(name.lower())}
        return {name: is_word for name, is_word in found.items() if name not in kept}


def _respelt(names: set[str], codes: list[str]) -> set[str]:
    """Without their accents, and with other accents that the languages attest, as in Gines and Cécilia."""
    bare = set(map(fold, names))
    accented = (word for code in codes for word in frequencies(code) if not word.isascii())
    return {name for name in bare if name.isascii()} | {word for word in accented if fold(word) in bare}
