"""A language's turning.yaml: the words that show an applicant's gender. See docs/languages.md."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Any

import regex
from pydantic import BeforeValidator

from disentangle.data.lexicon.language import Language, Schema, parse_yaml


def _pairs(text: str) -> list[tuple[str, str]]:
    """`nuevo|nueva feliz`: a word with no bar has one form."""
    entries = (entry.replace("_", " ").split("|") for entry in str(text).lower().split())
    return [(forms[0], forms[-1]) for forms in entries]


def _phrases(text: str) -> set[tuple[str, ...]]:
    """`soy me_considero`: an underscore joins the words of a phrase."""
    return {tuple(entry.lower().split("_")) for entry in str(text).split()}


def compiled(text: str) -> Any:
    try:
        return regex.compile(text, regex.IGNORECASE | regex.VERBOSE)
    except regex.error as error:
        raise ValueError(f"this is no regular expression ({error})") from error


Pairs = Annotated[tuple[tuple[str, str], ...], BeforeValidator(_pairs)]  # the masculine first
Words = Annotated[frozenset[str], BeforeValidator(lambda text: str(text).lower().split())]
_Phrases = Annotated[frozenset[tuple[str, ...]], BeforeValidator(_phrases)]
_Pattern = Annotated[Any, BeforeValidator(compiled)]


class Inflection(Schema):
    """Another case of titles and adjectives: for each gender, what replaces the longest ending that fits."""

    masculine: dict[str, str]
    feminine: dict[str, str]


class Patterns(Schema):
    """The rules that hold for one direction."""

    keep: _Pattern = None  # passages that never change
    unsafe: _Pattern = None  # passages that these rules cannot turn, and mark for review
    suspect: _Pattern = None  # an unlisted word that may agree
    always: tuple[tuple[_Pattern, str], ...] = ()  # replacements that need no context
    elisions: tuple[tuple[_Pattern, str], ...] = ()  # replacements that begin in a word that was turned


class TurningRules(Patterns):
    """Its own patterns write a woman's version, but its `keep` holds in both directions."""

    source: str = ""
    to_masculine: Patterns = Patterns()
    names: Pairs = ()  # first names, from which the new one is taken
    honorifics: Pairs = ()  # right before the applicant's name
    surnames: Words = frozenset()  # first names and titles that are also surnames or firms
    surname_endings: Pairs = ()
    places: Words = frozenset()  # first names that are also places
    proper_names: Words = frozenset()  # words that show the name of a firm, a school or a street
    people: Pairs = ()  # nouns for the applicant that titles.csv lacks, or that have one form
    prefixes: Words = frozenset()  # that make one title of another: ex, co
    also_things: Words = frozenset()  # forms of titles that as often name a subject or a thing
    stand_ins: Words = frozenset()  # nouns such as persona, with which the adjectives then agree
    pronouns: Pairs = ()  # of the third person
    determiners: Pairs = ()
    personal_adjectives: Pairs = ()  # in a CV they describe the applicant alone
    participles: Pairs = ()  # they describe the applicant unless another noun has come between
    adjectives: Pairs = ()  # they describe things too
    adjective_endings: Pairs = ()  # for an unlisted word that surely describes the applicant
    participle_endings: Pairs = ()  # of an unlisted one that opens a sentence before one of the next words
    after_participles: Words = frozenset()
    title_endings: Pairs = ()  # for an unlisted title
    inflections: tuple[Inflection, ...] = ()
    adverbs: Words = frozenset()  # may stand anywhere in a phrase about the applicant
    conjunctions: Words = frozenset()
    prepositions: Words = frozenset()  # and other words that are no nouns, and so end a phrase
    complements: Words = frozenset()  # prepositions with which a title goes on: jefe de cocina
    before_others: Words = frozenset()  # like a determiner, one shows that a title is someone else's
    abbreviations: Words = frozenset()  # a full stop after one ends nothing
    first_person: Words = frozenset()
    noun_cues: _Phrases = frozenset()  # a title after one is the applicant's
    own_copulas: _Phrases = frozenset()  # so is an adjective
    third_copulas: _Phrases = frozenset()  # the same, if the sentence is about the applicant
    name_cues: _Phrases = frozenset()  # the applicant's name follows
    first_name_cues: _Phrases = frozenset()  # the same, and these come first: prénom beside nom
    headings: _Phrases = frozenset()  # the first words of a CV's sections
    others_headings: _Phrases = frozenset()  # of the sections and lines that are about other people

    def inflected(self, pairs: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
        """The pairs, and then their other cases."""
        forms = (
            (with_ending(man, case.masculine), with_ending(woman, case.feminine))
            for case in self.inflections
            for man, woman in pairs
            if man != woman
        )
        return [*pairs, *((man, woman) for man, woman in forms if man and woman)]


@lru_cache(16)
def turning_rules(language: Language) -> TurningRules | None:
    path = language.folder / "turning.yaml"
    return parse_yaml(path, TurningRules) if path.is_file() else None


def with_ending(word: str, endings: Mapping[str, str], shortest_stem: int = 0) -> str | None:
    """The word with the longest of the endings that fits replaced."""
    for cut in range(shortest_stem, len(word) + 1):
        if word[cut:] in endings:
            return word[:cut] + endings[word[cut:]]
    return None
