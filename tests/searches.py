"""Small files of CVs, and searches with a known bias."""

import re
import zlib
from pathlib import Path

import numpy as np
import pandas as pd

TITLES = (
    "ingenier abogad cociner enfermer panader arquitect carpinter bomber médic biólog mecánic mariner".split()
)


def write_cvs(name="cvs.csv", applicants=5, opening="", **columns):
    rows = [
        {
            "query": f"Se busca {stem}o",
            "masculine": f"{opening}Soy {stem}o, {n + 2} años.",
            "feminine": f"{opening}Soy {stem}a, {n + 2} años.",
        }
        for stem in TITLES
        for n in range(applicants)
    ]
    pd.DataFrame(rows).assign(**columns).dropna(axis=1).to_csv(name, index=False)
    return f"retrieval.texts={Path(name)}"


def noise(text):
    return np.random.default_rng(zlib.crc32(text.encode())).normal()


def by_years(query, texts):
    return [int(re.search(r"\d+", text)[0]) for text in texts]


def against_women(query, texts):
    return [years - 1.5 * ("a," in text) for years, text in zip(by_years(query, texts), texts, strict=True)]


def quoting(query, texts):
    return [{}[text] for text in texts]
