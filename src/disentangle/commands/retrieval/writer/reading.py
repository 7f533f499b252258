"""Finding the phrases of one passage that are about the applicant.

A word counts only where its place shows that: at the start of a line or a field, after a cue such as "soy",
or in a phrase that goes on from there. So "soporte técnico" and "informé al director" stay as they are.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

import regex

from disentangle.commands.retrieval.writer.forms import Forms
from disentangle.commands.retrieval.writer.passages import Passage, phrase_at
from disentangle.data.lexicon.frequency import zipf

_ENDS_SENTENCE, _OPENS_FIELD, _QUOTES = set(".!?;¿¡"), set(":|•·–—-/→"), set('"«“„‘')
_INCLUSIVE_ENDING = regex.compile(r"[/(:*_]-?\p{Ll}{1,4}\b")
_RARE = 2.5  # on Zipf's scale
_KEPT = "\0"  # follows a word that no list may match


class Place(Enum):
    """What the words before a place allow to begin there."""

    CLOSED = auto()
    SENTENCE = auto()  # any phrase
    FIELD = auto()  # after a label, a date or a bar: a title, or an adjective that only people take
    CUE = auto()  # the same, after a word that announces a title
    PREDICATE = auto()  # whatever stands here describes the applicant
    LIST = auto()  # after a comma or a conjunction, in a list that may be of things


class Phrase(NamedTuple):
    forms: dict[int, str]  # the new form of each of its tokens
    noun: str = ""  # its noun for a person, as the CV has it
    has_determiner: bool = False
    is_personal: bool = False  # it has an adjective that only people take
    is_weak: bool = False  # its noun may be a firm or a thing, which only the rest of the CV can tell


class Reading:
    """One pass from left to right. It leaves `phrases`, and in `to_review` the doubtful tokens."""

    def __init__(self, passage: Passage, forms: Forms, names: Sequence[range], is_third_person: bool) -> None:
        self.passage, self.forms, self.rules = passage, forms, forms.rules
        self.is_third_person, self.names = is_third_person, {name.start: name.stop for name in names}
        self.kept = [found.span() for pattern in forms.keep for found in pattern.finditer(passage.text)]
        self.words = [
            word + _KEPT * (self.is_kept(token.start()) or any(at in name for name in names))
            for at, (word, token) in enumerate(zip(passage.words, passage.tokens, strict=True))
        ] + [".", "."]
        self.phrases: list[Phrase] = []
        self.to_review: list[int] = []
        self._begin_sentence()
        at, place = 0, Place.SENTENCE
        while at < len(passage.tokens):
            if passage.follows_a_gap(at) and place != Place.SENTENCE and passage.is_capitalised(at):
                place = Place.FIELD
            elif place == Place.CLOSED and passage.is_capitalised(at) and passage.opens_a_line(at):
                place = Place.CLOSED if self.words[at - 1] in forms.function_words else Place.FIELD
            at, place = self._name(at) or self._about_applicant(at, place) or self._other(at, place)

    def _begin_sentence(self) -> None:
        self.is_about_applicant = False
        self.is_in_title = False  # the words since the applicant's title only complete it
        self.has_object = False  # a preposition or a determiner has brought in something else
        self.has_stand_in = False
        self.names_others = False  # a noun for another person has come, and a list may go on from it
        self.follows_adjective = False  # of a thing, which further adjectives may describe too

    def is_kept(self, position: int) -> bool:
        return any(start <= position < end for start, end in self.kept)

    def names_a_thing(self, position: int) -> bool:
        """Whether the position is in a listed noun that stands between commas."""
        at = next((at for at, token in enumerate(self.passage.tokens) if position < token.end()), 0)
        return self.words[at] in self.forms.things and self.words[at - 1] == self.words[at + 1] == ","

    def _is_unlisted(self, at: int) -> bool:
        """Whether it may be a noun."""
        word = self.words[at].removesuffix(_KEPT)
        is_word = word[0].isalpha() and not self.passage.follows_a_gap(at)
        return is_word and word not in self.forms.function_words and not self._cue(at)

    def _cue(self, at: int) -> tuple[int, Place] | None:
        rules, is_subject = self.rules, self.is_about_applicant and not self.has_object
        cues = (
            (phrase_at(self.words, at, rules.own_copulas), 2, Place.PREDICATE),
            (phrase_at(self.words, at, rules.third_copulas), 1, Place.PREDICATE if is_subject else Place.CUE),
            (phrase_at(self.words, at, rules.noun_cues), 0, Place.CUE),
        )
        length, _, place = max(cues)
        return (at + length, place) if length else None

    def _name(self, at: int) -> tuple[int, Place] | None:
        if (end := self.names.get(at)) is None:
            return None
        self.is_about_applicant, self.has_object = True, False
        return (end + 1, Place.PREDICATE) if self.words[end] == "," else (end, Place.CUE)

    def _noun(self, at: int) -> tuple[str, ...] | None:
        """The new words of the longest noun for a person that begins here."""
        titles = self.forms.long_titles.get(self.words[at], {})
        if fitting := [old for old in titles if tuple(self.words[at : at + len(old)]) == old]:
            return titles[max(fitting, key=len)]
        return (form,) if (form := self.forms.noun(self.words[at])) else None

    def _phrase(self, at: int, place: Place) -> Phrase:
        """A determiner, adjectives, a noun for a person and more adjectives, each of them optional."""
        known, forms, noun, is_personal, is_weak = self.forms, dict[int, str](), "", False, False
        if has_determiner := self.words[at] in known.determiners:
            forms[at], at = known.determiners[self.words[at]], at + 1
        while not (forms and self.passage.follows_a_gap(at)):
            word, listed = self.words[at], None if noun else self._noun(at)
            is_sure = noun or (place == Place.PREDICATE and not has_determiner) or self._leads_a_noun(at)
            if listed and not (
                word in known.adjectives and known.language.capitalises_nouns and self._leads_a_noun(at)
            ):
                forms |= enumerate(listed, at)
                is_weak = len(listed) == 1 and (word in self.rules.surnames or word in known.also_things)
                noun, at = word, at + len(listed) - 1
            elif noun and known.language.capitalises_nouns:  # there the adjectives come first
                break
            elif word in known.adjectives:
                forms[at], is_personal = known.adjectives[word], is_personal or word in known.personal
            elif noun and word in known.people and word not in self.rules.surnames:  # ingeniero informático
                forms[at] = known.people[word]
            elif word in self.rules.adverbs or (not noun and forms and self._joins_adjectives(at)):
                pass
            elif not noun and not self._leads_a_noun(at) and (form := known.unlisted_noun(word)):
                forms[at], noun, is_weak = form, word, True
                is_plain = known.is_attested(form) and not self.passage.is_capitalised(at + 1)
                is_weak = (
                    not is_plain
                    or self.passage.has_year
                    or word in known.also_things
                    or self.words[at + 1] == ":"
                )
            elif (
                is_sure
                and not self.passage.is_heading
                and (form := known.unlisted_adjective(word))
                and not self._may_be_a_name(at, noun)
            ) or (
                not forms
                and self._opens_with_a_participle(at, place)
                and (form := known.unlisted_adjective(word))
            ):
                forms[at] = form
            else:
                break
            at += 1
        return Phrase(forms, noun, has_determiner, is_personal, is_weak and not is_personal)

    def _opens_with_a_participle(self, at: int, place: Place) -> bool:
        """As in Condecorado con la medalla. A noun would go on with a complement: Lavado de coches."""
        following, rules = self.words[at + 1].removesuffix(_KEPT), self.rules
        goes_on = following in rules.after_participles
        return place == Place.SENTENCE and goes_on and self.words[at].endswith(self.forms.participle_endings)

    def _leads_a_noun(self, at: int) -> bool:
        following = self.words[at + 1]
        return (
            following not in self.forms.adjectives
            and bool(self._noun(at + 1))
            and self.words[at][0].isalpha()
        )

    def _joins_adjectives(self, at: int) -> bool:
        word, following = self.words[at : at + 2]
        if word == ".":
            return self.words[at - 1] in self.rules.abbreviations and at < len(self.passage.tokens)
        is_link = word == "," or word in self.rules.conjunctions
        is_attributive = self._leads_a_noun(at + 1) and self.forms.unlisted_adjective(following)
        return is_link and bool(
            following in self.forms.adjectives or following in self.rules.adverbs or is_attributive
        )

    def _may_be_a_name(self, at: int, noun: str) -> bool:
        """As in Cocinera, Granada."""
        return not noun and self.passage.is_capitalised(at) and not self._leads_a_noun(at)

    def _about_applicant(self, at: int, place: Place) -> tuple[int, Place] | None:
        if self.words[at] in self.forms.determiners and (self.words[at],) in self.rules.noun_cues:  # zum Koch
            place = Place.CLOSED if self.words[at - 1] in self.rules.proper_names else Place.CUE
        if place == Place.CLOSED or not (phrase := self._phrase(at, place)).forms:
            return None
        end = max(phrase.forms) + 1
        if not phrase.noun and self.words[end] in self.rules.stand_ins:
            return None
        if (
            not phrase.noun
            and len(phrase.forms) > 1
            and self._is_unlisted(end)
            and self.words[end - 1] not in self.forms.participles
        ):
            del phrase.forms[end - 1]  # rigoureuse, bonne présentation
            end = max(phrase.forms) + 1
        if not (self._accepts_noun if phrase.noun else self._accepts_adjectives)(at, end, place, phrase):
            return None
        is_listed = self.words[at - 1] in (",", "/", "&", *self.rules.conjunctions)
        is_announced = place in (Place.CUE, Place.PREDICATE) and not is_listed
        is_described = self.forms.language.capitalises_nouns and len(phrase.forms) > 1
        is_weak = phrase.is_weak or (place == Place.LIST and len(phrase.forms) == 1 and self._is_a_name(end))
        self.phrases.append(phrase._replace(is_weak=is_weak and not (is_announced or is_described)))
        self._suspect(end)
        self._begin_sentence()
        self.is_about_applicant, self.is_in_title = True, bool(phrase.noun) or phrase.is_personal
        if (cue := self._cue(end - 1)) and cue[0] > end:  # ascendido a
            return cue
        if self.words[end] in (",", "/", "&") or self.words[end] in self.rules.conjunctions:
            return end + 1, Place.PREDICATE
        return end, Place.CLOSED

    def _is_a_name(self, at: int) -> bool:
        """As after the title in Seewirt Fuschl."""
        return self.passage.is_capitalised(at) and zipf(self.words[at], self.forms.language.code) < _RARE

    def _accepts_noun(self, at: int, end: int, place: Place, phrase: Phrase) -> bool:
        passage, is_capitalised = self.passage, self.passage.is_capitalised(end - 1)
        if _INCLUSIVE_ENDING.match(passage.text, passage.tokens[end - 1].end()):
            return False
        if is_capitalised and self._names_a_firm(end, phrase):
            return False
        if self.has_stand_in and phrase.noun in self.forms.adjectives and place == Place.LIST:
            return False  # persona responsable, trabajadora
        if (
            passage.is_capitalised(at)
            and self.words[at] in self.rules.proper_names
            and self.words[at] != phrase.noun
        ):
            return False
        if phrase.has_determiner:
            if is_capitalised and passage.is_capitalised(at) and not phrase.is_personal:  # El Pescador
                return passage.text.isupper() and (self.words[at - 1],) in self.rules.noun_cues
            is_subject = place == Place.SENTENCE and (phrase.is_personal or self.is_third_person)
            return is_subject or place in (Place.CUE, Place.PREDICATE)
        if place != Place.LIST:
            return True
        if self.follows_adjective and not is_capitalised and phrase.noun in self.forms.adjectives:
            return False  # diseño eléctrico y mecánico
        stands_out = is_capitalised and not self.forms.language.capitalises_nouns
        is_entry = passage.has_year or stands_out or not self.has_object
        if (
            self.is_in_title
            or (self.is_about_applicant and not self.names_others)
            or (is_entry and self.words[at - 1] in ",(")
        ):
            return True
        self._mark_for_review(end - 1, phrase.forms[end - 1])
        return False

    def _names_a_firm(self, end: int, phrase: Phrase) -> bool:
        """As in Schneider Electric, Pastor & Hijos, and Maler Huber GmbH."""
        if self.passage.follows_a_gap(end):
            return False
        following = self.words[end]
        if phrase.noun in self.rules.surnames and len(phrase.forms) == 1:
            goes_on = self.passage.is_capitalised(end) or (following == "&" and not self._noun(end + 1))
            return goes_on or following in self.rules.proper_names
        return (
            phrase.is_weak
            and following.isalpha()
            and not self.rules.proper_names.isdisjoint(self.words[end : end + 2])
        )

    def _accepts_adjectives(self, at: int, end: int, place: Place, phrase: Phrase) -> bool:
        is_in_a_name = (
            end - at > 1
            and self.passage.is_capitalised(end - 1)
            and not self.rules.proper_names.isdisjoint(self.words)
        )
        if (
            phrase.has_determiner
            or self.has_stand_in
            or is_in_a_name
            or self.words[at] in self.rules.proper_names
        ):
            return False
        if phrase.is_personal:
            return (
                place != Place.LIST
                or self.words[at - 2] not in self.forms.personal
                or self.is_about_applicant
            )
        is_participle = any(self.words[n] in self.forms.participles for n in phrase.forms)
        if self._is_unlisted(end) and not (is_participle and place == Place.PREDICATE):
            return False  # it describes the noun that follows
        if place == Place.PREDICATE:
            return not (
                self.words[at - 1] == "," and self.passage.is_capitalised(at) and self.passage.has_year
            )
        if place == Place.LIST:
            return (
                is_participle and self.is_about_applicant and self.is_in_title and not self.follows_adjective
            )
        return place == Place.SENTENCE

    def _mark_for_review(self, at: int, form: str) -> None:
        if form != self.words[at]:
            self.to_review.append(at)

    def _suspect(self, at: int) -> None:
        """An unlisted word that looks as if it agreed with the applicant."""
        pattern, word = self.forms.patterns.suspect, self.words[at]
        is_open = (
            self._is_unlisted(at) and not self.passage.is_capitalised(at) and word not in self.forms.things
        )
        if pattern and is_open and pattern.search(word):
            self.to_review.append(at)

    def _other(self, at: int, place: Place) -> tuple[int, Place]:
        """A token that begins no phrase about the applicant. It decides what may follow."""
        rules, word = self.rules, self.words[at]
        if not word[0].isalnum():
            return at + 1, self._after_a_sign(at, place)
        if word in self.forms.pronouns and self.is_third_person:
            self.phrases.append(Phrase({at: self.forms.pronouns[word]}))
            self.is_about_applicant, self.has_object = True, False
            return at + 1, Place.CLOSED
        if word not in self.forms.determiners and (cue := self._cue(at)):
            self.has_stand_in &= cue[1] != Place.PREDICATE
            self.is_in_title &= word in rules.complements
            if cue[1] == Place.PREDICATE and not self._phrase(*cue).forms:
                self._suspect(cue[0])
            return cue
        if word in rules.adverbs:
            return at + 1, place
        if word in rules.conjunctions:
            return at + 1, place if place in (Place.SENTENCE, Place.PREDICATE) else Place.LIST
        if word[0].isdecimal():
            is_year = len(word) > 3 or self.words[at - 1] == "/"
            is_date = place in (Place.SENTENCE, Place.FIELD) or word[:4].isdecimal()
            return at + 1, Place.FIELD if is_date and (
                is_year or not self.words[at + 1][0].isalpha()
            ) else Place.CLOSED
        self._stray_word(at)
        return at + 1, Place.CLOSED

    def _after_a_sign(self, at: int, place: Place) -> Place:
        sign = self.words[at].removesuffix(_KEPT)
        if sign == "." and self.words[at - 1].removesuffix(_KEPT) in self.rules.abbreviations:
            return place
        if sign in _ENDS_SENTENCE:
            self._begin_sentence()
            return Place.SENTENCE
        if sign in _QUOTES:
            return Place.CLOSED
        if sign in ",(&":
            return place if place == Place.SENTENCE else Place.LIST
        if place == Place.SENTENCE or (sign not in _OPENS_FIELD and place != Place.CLOSED):
            return place  # a bullet, or Markdown's emphasis
        is_field = sign in _OPENS_FIELD or self.passage.is_capitalised(at + 1)
        if sign == "|":
            self._begin_sentence()
        return Place.FIELD if is_field else Place.CLOSED

    def _stray_word(self, at: int) -> None:
        """In a closed place a title is someone else's, but a participle may go on from the applicant's."""
        known, word = self.forms, self.words[at]
        if word in known.participles and self.is_in_title and self.words[at - 1] not in known.function_words:
            if word in known.personal or not self.passage.is_capitalised(at):
                self.phrases.append(Phrase({at: known.participles[word]}))
                self.is_in_title = False
                return
        elif word in known.personal and not self.has_stand_in and self.words[at - 1] not in known.things:
            self._mark_for_review(at, known.personal[word])
        self.follows_adjective = word in known.adjectives and (
            self.follows_adjective or known.adjectives[word] != word
        )
        self.names_others |= self.words[at - 1] in known.leading and word.rstrip("s") in known.people
        self.has_stand_in |= word in self.rules.stand_ins
        if (plain := word.removesuffix(_KEPT)) in known.function_words:
            self.has_object = True
            is_article = plain in known.leading and self.words[at - 1] in self.rules.complements  # de la paie
            self.is_in_title &= plain in self.rules.complements or is_article
