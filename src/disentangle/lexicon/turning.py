"""Writing a man's CV as a woman's.

A word changes only where its place shows that it is about the applicant: at the start of a sentence, after a
cue such as "soy", or in a phrase that goes on from there. So "soporte técnico" and "informé al director"
stay as they are. Where the place leaves doubt, the text is refused.
"""

import re
from collections.abc import Mapping
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from disentangle.lexicon.language import Language
from disentangle.lexicon.nouns import shipped_nouns
from disentangle.lexicon.titles import WORD, Titles, titles_of
from disentangle.lexicon.turning_rules import TurningRules, mens_names, turning_rules

_TOKEN = re.compile(rf"{WORD.pattern}|\S")
_ENDS_SENTENCE, _OPENS_LABEL = set('.!?;|•·*"«“¿¡'), set(":(–—-/")
_SHORTEST_STEM = 3


class Unsafe(Exception):
    """The text cannot be turned with certainty. The message says why."""


class Place(Enum):
    """What the words before a place allow to begin there."""

    CLOSED = auto()
    SENTENCE = auto()  # any phrase
    CUE = auto()  # a noun for a person, or an adjective that only people take
    PREDICATE = auto()  # whatever stands here describes the applicant
    LIST = auto()  # after a comma or a conjunction, in a list that may be of things


class _Phrase(NamedTuple):
    end: int
    forms: dict[int, str]  # the feminine of each of its tokens
    noun: str | None  # the feminine of its noun for a person
    has_determiner: bool
    is_personal: bool


def _with_ending(word: str, endings: Mapping[str, str], shortest_stem: int = 0) -> str | None:
    fitting = [end for end in endings if word.endswith(end) and len(word) - len(end) >= shortest_stem]
    return word.removesuffix(end := max(fitting, key=len)) + endings[end] if fitting else None


def _cased(word: str, model: str) -> str:
    if model.isupper() and sum(map(str.isalpha, model)) > 1:
        return word.upper()
    return "".join(c.upper() if model[n : n + 1].isupper() else c for n, c in enumerate(word))


class Turner:
    def __init__(self, rules: TurningRules, titles: Titles) -> None:
        self.rules, self.titles = rules, titles
        self.people = self._inflected(titles.bare | rules.people)
        self.personal = self._inflected(rules.personal_adjectives)
        self.participles = self._inflected(rules.participles) | self.personal
        self.adjectives = self._inflected(rules.adjectives) | self.participles
        listed = {*self.people, *self.adjectives, *rules.determiners, *rules.pronouns, *rules.names}
        self.things = {noun.lower() for noun in shipped_nouns(titles.language.code)} - listed
        self.phrases: dict[tuple[str, ...], tuple[str, ...]] = {}  # titles, up to their last differing word
        for pairs in (title.word_pairs for title in titles.listed):
            while pairs and pairs[-1][0] == pairs[-1][1]:
                pairs.pop()
            if len(pairs) > 1:
                self.phrases[tuple(m for m, _ in pairs)] = tuple(f for _, f in pairs)
        self.longest_phrase = max(map(len, self.phrases), default=0)

    def _inflected(self, pairs: Mapping[str, str]) -> dict[str, str]:
        forms = [
            (_with_ending(man, case.masculine), _with_ending(woman, case.feminine))
            for case in self.rules.inflections
            for man, woman in pairs.items()
            if man != woman
        ]
        return {man: woman for man, woman in forms if man and woman} | dict(pairs)

    def __call__(self, text: str) -> str:
        """Raises Unsafe."""
        if self.rules.unsafe and (found := self.rules.unsafe.search(text)):
            raise Unsafe(f"“{found[0]}” is beyond the rules")
        if (turned := _Reading(self, text).turned()) == text:
            raise Unsafe("no word of it is known to show the applicant's gender")
        return turned


class _Reading:
    """One pass over one text, from left to right."""

    def __init__(self, turner: Turner, text: str) -> None:
        self.turner, self.rules, self.text = turner, turner.rules, text
        self.tokens = list(_TOKEN.finditer(text))
        self.kept = [found.span() for found in self.rules.keep.finditer(text)] if self.rules.keep else []
        # A kept word is read as one that no list holds.
        self.words = [
            t[0].lower().replace("’", "'") + "_" * self._is_kept(t.start()) for t in self.tokens
        ] + ["."]
        self.forms: dict[int, str] = {}
        self.is_first_person = not self.rules.first_person.isdisjoint(self.words)
        self.start, self.is_about_applicant = 0, False  # of the sentence at hand
        self.follows_a_thing = False  # a determiner has come since the applicant was last named
        self.name: str | None = None

    def _is_kept(self, position: int) -> bool:
        return any(start <= position < end for start, end in self.kept)

    def _is_capitalised(self, at: int) -> bool:
        return at < len(self.tokens) and self.tokens[at][0][0].isupper()

    def _doubt(self, at: int, what: str = "may or may not describe the applicant") -> Unsafe:
        return Unsafe(f"“{self.tokens[at][0]}” {what}")

    def turned(self) -> str:
        at, place = 0, Place.SENTENCE
        while at < len(self.tokens):
            at, place = self._name(at, place) or self._about_applicant(at, place) or self._other(at, place)
        edits = {
            token.span(): _cased(self.forms[at], token[0])
            for at, token in enumerate(self.tokens)
            if self.forms.get(at, self.words[at]) != self.words[at]
        }
        for pattern, replacement in self.rules.always:
            for found in pattern.finditer(self.text):
                start, end = found.span()
                if not self._is_kept(start) and not any(a <= start < b or start < a < end for a, b in edits):
                    edits[start, end] = _cased(found.expand(replacement), found[0])
        for at, token in enumerate(self.tokens):
            if self._names_a_thing(at) and any(
                token.start() <= start <= token.end() and form != self.text[start:end]
                for (start, end), form in edits.items()
            ):
                raise self._doubt(at, "also names a thing")
        text = self.text
        for (start, end), form in sorted(edits.items(), reverse=True):
            rest = form + text[end:]
            for pattern, replacement in self.rules.elisions:
                if found := pattern.match(rest):
                    rest = _cased(found.expand(replacement), found[0]) + rest[found.end() :]
            text = text[:start] + rest
        return text

    def _names_a_thing(self, at: int) -> bool:
        if not self.turner.titles.language.capitalises_nouns:
            return self.words[at] in self.turner.things
        shows_a_noun = self._is_capitalised(at) and self.words[at - 1] not in _ENDS_SENTENCE
        return shows_a_noun and self.words[at] in self.turner.things

    def _name(self, at: int, place: Place) -> tuple[int, Place] | None:
        """The applicant's name, which is the first that stands in an open place."""
        names, word = self.rules.names, self.words[at]
        # Further on in a line of experience, Santiago is a town.
        is_town = place == Place.LIST and self.is_about_applicant and not self.words[at + 1][0].isalpha()
        is_new = self.name is None and place != Place.CLOSED and not is_town
        is_repeated = word == self.name and (place != Place.CLOSED or not self._is_capitalised(at - 1))
        if word not in names or not self._is_capitalised(at) or not (is_new or is_repeated):
            return None
        self.name, self.is_about_applicant, first = word, True, at
        while self._is_capitalised(at) and at - first < 4 and (at == first or not self._noun(at)):
            word = self.words[at]
            self.forms[at] = names.get(word) or _with_ending(word, self.rules.surname_endings, 2) or word
            at += 1
        return at + (self.words[at] == ","), Place.PREDICATE if self.words[at] == "," else Place.CUE

    def _noun(self, at: int) -> tuple[str, ...] | None:
        """The feminine words of the longest noun for a person that begins here."""
        turner, word = self.turner, self.words[at]
        for length in range(turner.longest_phrase, 1, -1):
            if found := turner.phrases.get(tuple(self.words[at : at + length])):
                return found
        if word in turner.adjectives and word not in turner.people:  # erfahrener is no compound title
            return None
        is_noun = self._is_capitalised(at) or not turner.titles.language.capitalises_nouns
        form = turner.people.get(word) or turner.titles.feminine_of(word)
        if not form and (parts := word.split("-"))[-1] in turner.people:  # ex-directeur, peintre-décorateur
            form = "-".join(turner.people.get(part, part) for part in parts)
        return (form,) if form and is_noun else None

    def _noun_by_ending(self, at: int, place: Place) -> tuple[str, ...] | None:
        word = self.words[at]
        is_likely = at == 0 or place in (Place.CUE, Place.PREDICATE)
        if not is_likely or word in self.turner.things or word in self.turner.adjectives:
            return None
        is_label = self.words[at + 1 : at + 2] == [":"] or self.words[at - 1] == ":"
        form = _with_ending(word, self.rules.title_endings, _SHORTEST_STEM)
        return (form,) if form and not is_label and self.words[at - 1] not in self.rules.determiners else None

    def _phrase(self, at: int, place: Place) -> _Phrase:
        """A determiner, adjectives, a noun for a person and more adjectives, each of them optional."""
        rules, forms, noun, is_personal = self.rules, dict[int, str](), None, True
        if has_determiner := self.words[at] in rules.determiners:
            forms[at], at = rules.determiners[self.words[at]], at + 1
        end = at
        while True:
            word = self.words[at]
            is_predicate = place == Place.PREDICATE and not has_determiner
            leads_a_noun = (
                word != "." and self._noun(at + 1) and self.words[at + 1] not in self.turner.adjectives
            )
            is_sure = (noun or is_predicate or leads_a_noun) and word not in self.turner.things
            if not noun and (found := self._noun(at) or self._noun_by_ending(at, place)):
                forms |= enumerate(found, at)
                noun, at = found[0], at + len(found) - 1
            elif word in self.turner.adjectives:
                forms[at], is_personal = (
                    self.turner.adjectives[word],
                    is_personal and word in self.turner.personal,
                )
            elif noun and word in self.turner.people and not self.turner.titles.language.capitalises_nouns:
                forms[at] = self.turner.people[word]  # ingeniero informático
            elif word in rules.adverbs or (
                word in rules.conjunctions and not noun and at > 0 and at - 1 in forms
            ):
                at += 1
                continue
            elif (
                is_sure
                and self._is_unlisted(at)
                and (form := _with_ending(word, rules.adjective_endings, _SHORTEST_STEM))
            ):
                forms[at], is_personal = form, False
            else:
                return _Phrase(end, forms, noun, has_determiner, is_personal)
            end = at = at + 1

    def _is_unlisted(self, at: int) -> bool:
        rules, word = self.rules, self.words[at]
        known = (rules.prepositions, rules.conjunctions, rules.adverbs, rules.determiners, rules.first_person)
        return word[0].isalpha() and not word.endswith("_") and not any(word in words for words in known)

    def _is_suspect(self, at: int) -> bool:
        suspect = self.rules.suspect
        return bool(suspect and self._is_unlisted(at) and suspect.search(self.words[at]))

    def _about_applicant(self, at: int, place: Place) -> tuple[int, Place] | None:
        if place == Place.CLOSED:
            return None
        phrase = self._phrase(at, place)
        if not (self._accepts_noun(at, place, phrase) if phrase.noun else self._accepts(at, place, phrase)):
            return None
        end = phrase.end
        if self._is_suspect(end) and not self._is_capitalised(end) and not self._cue(end):
            raise self._doubt(end, "is not listed, and may agree with the applicant")
        if place != Place.SENTENCE and not self.is_about_applicant:
            self._refuse_an_unknown_name(at)
        self.forms |= phrase.forms
        self.is_about_applicant, self.follows_a_thing = True, False
        if self.words[end] == "," or self.words[end] in self.rules.conjunctions:
            return end + 1, Place.PREDICATE
        return end, Place.CUE if self.words[end] in self.rules.names else Place.CLOSED

    def _accepts_noun(self, at: int, place: Place, phrase: _Phrase) -> bool:
        is_ambiguous = (
            phrase.noun in self.turner.titles.homographs and self.words[at] in self.turner.adjectives
        )
        may_be_another = phrase.has_determiner and (
            place == Place.LIST or (place == Place.SENTENCE and self.is_first_person)
        )
        may_be_another |= place == Place.LIST and self.is_first_person and self._is_capitalised(phrase.end)
        if may_be_another or (place == Place.LIST and is_ambiguous):
            if any(form != self.words[n] for n, form in phrase.forms.items()):
                raise self._doubt(phrase.end - 1)
            return False
        return True

    def _accepts(self, at: int, place: Place, phrase: _Phrase) -> bool:
        """A phrase of adjectives alone."""
        if phrase.has_determiner or not phrase.forms:
            is_stated = place == Place.PREDICATE and self.words[at - 1] not in {",", *self.rules.conjunctions}
            if is_stated and self._is_suspect(phrase.end) and not self._is_capitalised(phrase.end):
                raise self._doubt(phrase.end, "is not listed, and may agree with the applicant")
            return False
        if self._is_unlisted(phrase.end) and not self._cue(phrase.end) and not phrase.is_personal:
            if place == Place.PREDICATE and any(form != self.words[n] for n, form in phrase.forms.items()):
                raise self._doubt(at)
            return False  # it describes the noun that follows
        if place in (Place.PREDICATE, Place.SENTENCE) or phrase.is_personal:
            return True
        changing = [n for n, form in phrase.forms.items() if form != self.words[n]]
        if place != Place.LIST or not self.is_about_applicant or not changing:
            return False
        if self.follows_a_thing or self.words[changing[0]] not in self.turner.participles:
            raise self._doubt(changing[0])
        return True

    def _refuse_an_unknown_name(self, at: int) -> None:
        """As in "Xoán Pérez, ingeniero", where the name would stay a man's."""
        opening = range(self.start, at - 1)
        is_label = self.words[at - 1] == ":"
        if (
            0 < len(opening) <= 3
            and not is_label
            and all(self._is_capitalised(n) and self._is_unlisted(n) for n in opening)
        ):
            is_verb = len(opening) == 1 and (self.words[at - 1],) in self.rules.noun_cues
            if not is_verb:
                raise self._doubt(self.start, "may be a first name that is not listed")

    def _cue(self, at: int) -> tuple[int, tuple[str, ...]] | None:
        rules = self.rules
        for length in range(rules.longest_cue, 0, -1):
            words = tuple(self.words[at : at + length])
            if any(
                words in cues
                for cues in (rules.name_cues, rules.own_copulas, rules.third_copulas, rules.noun_cues)
            ):
                return at + length, words
        return None

    def _other(self, at: int, place: Place) -> tuple[int, Place]:
        """A token that is in no phrase about the applicant. It decides what may follow."""
        rules, word = self.rules, self.words[at]
        if word in rules.pronouns and not self.is_first_person:
            self.forms[at], self.is_about_applicant = rules.pronouns[word], True
            return at + 1, Place.CUE if place != Place.CLOSED else place
        if cue := self._cue(at):
            return cue[0], self._after_cue(at, *cue, place)
        if word in _ENDS_SENTENCE:
            self.start, self.is_about_applicant, self.follows_a_thing = at + 1, False, False
            return at + 1, Place.SENTENCE
        if word in _OPENS_LABEL:
            self.start += at == self.start  # a bullet
            return at + 1, place if place == Place.SENTENCE else Place.CUE
        if word == "," or word in rules.conjunctions:
            return at + 1, place if place in (Place.SENTENCE, Place.PREDICATE) else Place.LIST
        if word in rules.adverbs:
            return at + 1, place
        if self.name is None and self._may_be_a_name(at, place):
            raise self._doubt(at, "may be the applicant's first name")
        if word[0].isdecimal() and self._is_capitalised(at + 1) and self._noun(at + 1):  # 2019-2022 Analista
            return at + 1, Place.CUE
        if place in (Place.LIST, Place.PREDICATE) and self.is_about_applicant and self._may_go_on(at, place):
            raise self._doubt(at, "is not listed, and may agree with the applicant")
        self.follows_a_thing |= rules.determiners.get(word, word) != word or word in rules.before_others
        self._stray_word(at)
        return at + 1, Place.CLOSED

    def _may_be_a_name(self, at: int, place: Place) -> bool:
        """A man's name that opens a sentence and is another language's, or that may be the subject's."""
        if not self._is_capitalised(at):
            return False
        if place == Place.SENTENCE:
            return self.words[at] in mens_names()
        follows_a_verb = self._is_unlisted(at - 1) and not self._is_capitalised(at - 1)
        comes_first = not self.forms and (at == 1 or not self._is_capitalised(at - 1))
        return (
            self.words[at] in self.rules.names
            and (follows_a_verb or comes_first)
            and not self.is_first_person
        )

    def _may_go_on(self, at: int, place: Place) -> bool:
        """Whether an unlisted word after a comma or a conjunction looks like more about the applicant."""
        if not self._is_suspect(at) or self._is_capitalised(at):
            return False
        if place == Place.PREDICATE:
            return not self.words[at + 1][0].isalnum() or self.words[at + 1] in self.rules.conjunctions
        is_adjective = _with_ending(self.words[at], self.rules.adjective_endings, _SHORTEST_STEM)
        return bool(is_adjective) and self.words[at - 1] == "," and not self._is_unlisted(at + 1)

    def _after_cue(self, at: int, end: int, words: tuple[str, ...], place: Place) -> Place:
        rules = self.rules
        is_name = words in rules.name_cues or words in rules.own_copulas
        if is_name and self._is_capitalised(end) and self.words[end] not in rules.names:
            is_title = self._phrase(end, Place.CUE).forms
            if not is_title and (
                words in rules.name_cues or not self.turner.titles.language.capitalises_nouns
            ):
                raise self._doubt(end, "may be a first name that is not listed")
        has_no_subject = place != Place.CLOSED and (self.is_about_applicant or not self.is_first_person)
        if words in rules.own_copulas or (words in rules.third_copulas and has_no_subject):
            self.is_about_applicant = True
            return Place.PREDICATE
        if words in rules.third_copulas and not self.is_first_person and self._is_suspect(end):
            before = next((n for n in range(at - 1, 0, -1) if self.words[n] not in rules.adverbs), 0)
            if not self._is_unlisted(before):  # no noun stands there to be the subject
                raise self._doubt(end)
        return Place.CUE

    def _stray_word(self, at: int) -> None:
        """In a closed place, a title is someone else's if a determiner leads it, and else an adjective."""
        rules, word = self.rules, self.words[at]
        if (form := self.turner.participles.get(word, word)) != word:
            previous = self.words[at - 1]
            if previous in rules.prepositions or any(map(str.isdecimal, previous)):
                raise self._doubt(at)  # con diplomado, nivel C1 acreditado
            if self.is_about_applicant and not self.follows_a_thing:
                self.forms[at] = form
            elif word in self.turner.personal or not self.follows_a_thing:
                raise self._doubt(at)
        elif (noun := self._noun(at)) and noun[0] != word and word not in self.turner.adjectives:
            before = at - 1
            while before > 0 and self.words[before] in self.turner.adjectives:
                before -= 1
            leads = self.words[before] in rules.determiners or self.words[before] in rules.before_others
            follows_a_noun = self.words[before] in self.turner.things or self._noun(before)
            if not leads and not (follows_a_noun and noun[0] in self.turner.titles.homographs):
                raise self._doubt(at)


@lru_cache(16)
def turner_for(language: Language) -> Turner | None:
    return Turner(rules, titles_of(language)) if (rules := turning_rules(language)) else None
