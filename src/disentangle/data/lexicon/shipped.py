"""The noun lists, for use from Python."""

import os

import pandas as pd

from disentangle.data.lexicon.language import load_language
from disentangle.data.lexicon.nouns import read_nouns


def load_nouns(language: str | os.PathLike[str]) -> pd.DataFrame:
    """The inanimate nouns of a language, given by code or folder, in the columns noun, gender and gloss."""
    loaded = load_language(os.fspath(language))
    nouns = read_nouns(loaded.file("nouns"), loaded)
    return pd.DataFrame([noun[:3] for noun in nouns], columns=["noun", "gender", "gloss"])
