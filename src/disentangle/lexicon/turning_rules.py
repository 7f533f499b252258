"""A language's turning.yaml: what it takes to write a man's CV as a woman's. See docs/languages.md."""

from functools import cache, cached_property, lru_cache
from typing import Annotated, Any

import regex
from pydantic import BeforeValidator

from disentangle.lexicon.language import Language, Schema, load_language, parse_yaml, shipped_codes


def _pairs(text: str) -> dict[str, str]:
    """`nuevo|nueva feliz`: a word with no bar has one form."""
    return {entry.split("|")[0].lower(): entry.split("|")[-1].lower() for entry in str(text).split()}


def _phrases(text: str) -> set[tuple[str, ...]]:
    """`soy me_considero`: an underscore joins the words of a phrase."""
    return {tuple(entry.lower().split("_")) for entry in str(text).split()}


def _compiled(text: str) -> Any:
    try:
        return regex.compile(text, regex.IGNORECASE | regex.VERBOSE)
    except regex.error as error:
        raise ValueError(f"this is no regular expression ({error})") from error


_Pairs = Annotated[dict[str, str], BeforeValidator(_pairs)]
_Words = Annotated[frozenset[str], BeforeValidator(lambda text: str(text).lower().split())]
_Phrases = Annotated[frozenset[tuple[str, ...]], BeforeValidator(_phrases)]
_Pattern = Annotated[Any, BeforeValidator(_compiled)]


class Inflection(Schema):
    """Another case of titles and adjectives: for each gender, what replaces the longest ending that fits."""

    masculine: dict[str, str]
    feminine: dict[str, str]


class TurningRules(Schema):
    source: str = ""
    names: _Pairs = {}  # first names
    surname_endings: _Pairs = {}
    people: _Pairs = {}  # nouns for the applicant that are not job titles, or have one form
    pronouns: _Pairs = {}  # of the third person
    determiners: _Pairs = {}
    personal_adjectives: _Pairs = {}  # in a CV they describe the applicant alone
    participles: _Pairs = {}  # they describe the applicant unless another noun has come between
    adjectives: _Pairs = {}  # they describe things too
    adjective_endings: _Pairs = {}  # for an unlisted word that surely describes the applicant
    title_endings: _Pairs = {}  # for an unlisted title in a place where only a title is likely
    inflections: tuple[Inflection, ...] = ()
    adverbs: _Words = frozenset()  # may stand anywhere in a phrase about the applicant
    conjunctions: _Words = frozenset()
    prepositions: _Words = frozenset()  # and other words that are no nouns, and so may end a phrase
    before_others: _Words = frozenset()  # like a determiner, one shows that a title is someone else's
    first_person: _Words = frozenset()
    noun_cues: _Phrases = frozenset()  # a title after one is the applicant's
    own_copulas: _Phrases = frozenset()  # so is an adjective
    third_copulas: _Phrases = frozenset()  # the same, if the sentence is about the applicant
    name_cues: _Phrases = frozenset()
    suspect: _Pattern = None  # an unlisted word that may agree
    keep: _Pattern = None  # passages that never change
    unsafe: _Pattern = None  # passages that these rules cannot turn
    always: tuple[tuple[_Pattern, str], ...] = ()  # replacements that need no context
    elisions: tuple[tuple[_Pattern, str], ...] = ()  # replacements that begin in a word that was turned

    @cached_property
    def longest_cue(self) -> int:
        return max(
            map(len, self.noun_cues | self.own_copulas | self.third_copulas | self.name_cues), default=0
        )


@lru_cache(16)
def turning_rules(language: Language) -> TurningRules | None:
    path = language.folder / "turning.yaml"
    return parse_yaml(path, TurningRules) if path.is_file() else None


@cache
def mens_names() -> frozenset[str]:
    """Of all the shipped languages."""
    every = filter(None, (turning_rules(load_language(code)) for code in shipped_codes()))
    return frozenset(name for rules in every for name in rules.names)
