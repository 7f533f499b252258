"""First names, and the gender that each shows."""

from functools import cache, lru_cache

from disentangle.data.lexicon.labels import SIDES
from disentangle.data.lexicon.language import ENGLISH, Language, load_language, shipped_codes
from disentangle.data.lexicon.lists import Layout
from disentangle.data.lexicon.tables import read_rows
from disentangle.data.lexicon.turning_rules import turning_rules

EITHER = "either"
_LAYOUT = Layout({"name": ["name"], "gender": ["gender"]})


@lru_cache(16)
def given_names(language: Language) -> dict[str, str]:
    """The language's own, in lower case."""
    path, rules = language.find("given_names"), turning_rules(language)
    entries = _LAYOUT.read(path, read_rows(path, language.code)) if path else []
    usual = {
        name: side for pair in (rules.names if rules else ()) for name, side in zip(pair, SIDES, strict=True)
    }
    return {entry.text("name").lower(): entry.text("gender") for entry in entries} | usual


@cache
def names_from_anywhere() -> dict[str, str]:
    """A name on whose gender the languages differ shows none."""
    found: dict[str, str] = {}
    for code in (*shipped_codes(), ENGLISH):
        for name, gender in given_names(load_language(code)).items():
            found[name] = gender if found.get(name, gender) == gender else EITHER
    return found
