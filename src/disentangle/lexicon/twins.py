"""Words that agree with a noun, each in its form for every gender."""

from functools import lru_cache

from disentangle.lexicon.language import Language
from disentangle.lexicon.lists import Layout
from disentangle.lexicon.tables import fold, read_rows


@lru_cache(32)
def read_twins(language: Language, stem: str = "twins") -> tuple[tuple[str, ...], ...]:
    """Empty for a language that lacks the file."""
    if not (path := language.find(stem)):
        return ()
    entries = Layout({gender: [fold(gender)] for gender in language.genders}).read(path, read_rows(path))
    return tuple(tuple(map(entry.text, language.genders)) for entry in entries)
