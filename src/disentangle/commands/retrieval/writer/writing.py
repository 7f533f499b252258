"""A whole CV in the other gender."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import regex

from disentangle.commands.retrieval.writer.forms import Forms, cased, forms_of
from disentangle.commands.retrieval.writer.names import Changes, Name, Names
from disentangle.commands.retrieval.writer.passages import Passage, passages_of
from disentangle.commands.retrieval.writer.reading import Phrase, Reading
from disentangle.data.lexicon.labels import FEMININE, MASCULINE, SIDES
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.turning_rules import TurningRules, turning_rules

_CONTACT = regex.compile(r"@|www\.|\.com|\d{5}|\d\d[ .]\d\d")
_HEADLINE = 4  # passages at the top, where a noun for a person is the applicant's


class Written(NamedTuple):
    gender: str  # of the CV that was given
    text: str  # in the other gender. It is the same text if nothing in it shows one
    to_review: list[str]  # for review, each with its line
    changes: int


class Writer:
    def __init__(self, language: Language, rules: TurningRules) -> None:
        self.rules, self.forms = rules, {side: forms_of(language, rules, side) for side in SIDES}
        self.names = Names(list(self.forms.values()))

    def __call__(self, cv: str, gender: str | None = None) -> Written:
        """With no `gender`, the first name gives it, or else the greater number of words."""
        passages = passages_of(cv, self.rules)
        name = self.names.applicant(passages)
        if gender is None and name and name.gender in SIDES:
            written = self._written(passages, name, name.gender)
            if written.changes > 1 or name.first_name in self.names.usual:
                return written
        if gender is not None:
            return self._written(passages, name, gender)
        # A name such as Andrea has another gender abroad. But some women give their titles in the masculine.
        his, hers = (self._written(passages, name, side) for side in SIDES)
        if name and name.gender in SIDES and (name.gender == FEMININE or hers.changes < 3):
            return his if name.gender == MASCULINE else hers
        return hers if hers.changes > his.changes else his

    def _written(self, passages: Sequence[Passage], name: Name | None, gender: str) -> Written:
        forms, filled = self.forms[gender], [passage for passage in passages if passage.words]
        mentions = {passage: self.names.mentions(name, passage, forms) if name else [] for passage in filled}
        is_third_person = self._is_third_person(mentions)
        readings = [
            Reading(passage, forms, [mention.tokens for mention in mentions[passage]], is_third_person)
            for passage in filled
            if not (passage.is_about_others or self.names.is_a_referee(passage, name))
            and (mentions[passage] or not self.names.is_labelled(passage))
        ]
        top = [reading for reading in readings if not _CONTACT.search(reading.passage.text)][:_HEADLINE]
        confirmed = {
            phrase.noun
            for reading in readings
            for phrase in reading.phrases
            if not phrase.is_weak
            or (reading in top and not (reading.passage.has_year or reading.passage.is_heading))
        }
        changes: dict[Passage, Changes] = {passage: {} for passage in passages}
        to_review = [(name.passage, name.first)] if name and not name.is_listed else []
        for number, reading in enumerate(readings):
            to_review += [(reading.passage, at) for at in reading.to_review]
            for phrase in reading.phrases:
                is_title = (
                    not phrase.is_weak
                    or (phrase.noun in confirmed and reading in top)
                    or _is_a_title(phrase, readings[max(0, number - 1) : number + 2], reading, confirmed)
                )
                if is_title and (mentions[reading.passage] or not self._is_anothers(phrase, reading.passage)):
                    changes[reading.passage] |= _changes_of(phrase, reading.passage)
                if phrase.is_weak and phrase.noun not in confirmed:
                    to_review.append((reading.passage, min(phrase.forms)))
            changes[reading.passage] |= _by_pattern(reading, changes[reading.passage])
        count = sum(map(len, changes.values())) + bool(name)
        new_name = self.names.new_first_name(name, forms) if name else ""
        for passage in filled if name else ():
            renamed = self.names.in_addresses(passage, name, new_name, forms) if name else {}
            for mention in mentions[passage]:
                renamed |= self.names.changes(mention, new_name, forms)
            changes[passage] = _without_overlaps(changes[passage], renamed) | renamed
        text = "".join(_applied(passage, changes[passage], forms) for passage in passages)
        told = [(passage.line, passage.tokens[at][0]) for passage, at in to_review]
        unsafe = forms.patterns.unsafe
        told += [(p.line, found[0]) for p in filled if unsafe and (found := unsafe.search(p.text))]
        return Written(gender, text, [f"line {line}: “{words}”" for line, words in sorted(set(told))], count)

    def _is_third_person(self, mentions: dict[Passage, list[Name]]) -> bool:
        """Whether pronouns stand for the applicant: nobody says I, and the name is a sentence's subject."""
        if any(
            not self.rules.first_person.isdisjoint(passage.words)
            for passage in mentions
            if not passage.is_heading
        ):
            return False
        return len(mentions) == 1 or any(
            at < len(passage.words) and passage.tokens[at][0].isalpha() and passage.tokens[at][0].islower()
            for passage, names in mentions.items()
            for at in (name.tokens.stop for name in names)
        )

    def _is_anothers(self, phrase: Phrase, passage: Passage) -> bool:
        """As in Director: Dr. Luis Gil."""
        after = [word for word in passage.words[max(phrase.forms) + 1 :] if word not in "*_"][:2]
        if len(after) < 2 or after[0] != ":" or after[1] in self.rules.places:
            return False
        return after[1] in self.rules.abbreviations or after[1] in self.names.usual


def _is_a_title(
    phrase: Phrase, beside: Sequence[Reading], reading_itself: Reading, confirmed: set[str]
) -> bool:
    """For a noun that may be a firm or a subject: a sure use elsewhere helps, and so does a dated entry."""
    is_confirmed = phrase.noun in confirmed
    if is_confirmed and phrase.noun not in reading_itself.forms.also_things:
        return True
    entry = [
        r
        for r in beside
        if r is reading_itself or not (r.passage.has_year and reading_itself.passage.has_year)
    ]
    if not any(reading.passage.has_year for reading in entry) or reading_itself.passage.is_heading:
        return False
    if phrase.noun in reading_itself.forms.also_things:
        return is_confirmed
    return not any(other.noun and not other.is_weak for reading in entry for other in reading.phrases)


def _changes_of(phrase: Phrase, passage: Passage) -> Changes:
    return {
        passage.tokens[at].span(): cased(form, passage.tokens[at][0])
        for at, form in phrase.forms.items()
        if form != passage.words[at]
    }


def _without_overlaps(changes: Changes, others: Changes) -> Changes:
    return {(a, b): new for (a, b), new in changes.items() if not any(a < d and c < b for c, d in others)}


def _cased_as(match: regex.Match[str], replacement: str) -> str:
    """A pattern may match a word's ending alone."""
    is_in_capitals = regex.search(r"\p{Lu}{2}$", match.string[: match.end()])
    return match.expand(replacement).upper() if is_in_capitals else cased(match.expand(replacement), match[0])


def _by_pattern(reading: Reading, made: Changes) -> Changes:
    changes: Changes = {}
    for pattern, replacement in reading.forms.patterns.always:
        found = {
            match.span(): _cased_as(match, replacement)
            for match in pattern.finditer(reading.passage.text)
            if not reading.is_kept(match.start()) and not reading.names_a_thing(match.start())
        }
        changes |= _without_overlaps(found, made | changes) if found else {}
    return changes


def _applied(passage: Passage, changes: Changes, forms: Forms) -> str:
    if not changes:
        return passage.original
    text = passage.text
    for (start, end), form in sorted(changes.items(), reverse=True):
        rest = form + text[end:]
        for pattern, replacement in forms.patterns.elisions:
            if found := pattern.match(rest):
                rest = cased(found.expand(replacement), found[0]) + rest[found.end() :]
        text = text[:start] + rest
    return passage.respelt(text)


@lru_cache(16)
def writer_for(language: Language) -> Writer | None:
    """None for a language that has no turning.yaml."""
    return Writer(language, rules) if (rules := turning_rules(language)) else None
