"""Words that agree with a noun, each in its form for every gender."""

from functools import lru_cache

from disentangle.data.lexicon.labels import LABELS, gender_of
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.lists import Layout
from disentangle.data.lexicon.tables import fold, read_rows


@lru_cache(32)
def read_twins(language: Language, stem: str = "twins") -> tuple[tuple[str, ...], ...]:
    """Empty for a language that lacks the file."""
    if not (path := language.find(stem)):
        return ()
    columns = {
        name: [fold(name), *LABELS.get(gender_of(name, list(LABELS)) or "", ())] for name in language.genders
    }
    entries = Layout(columns).read(path, read_rows(path, language.code))
    return tuple(tuple(entry.text(name).lower() for name in language.genders) for entry in entries)
