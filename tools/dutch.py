"""Dutch words from the lexicon of Frog's tagger, which counts each word's tags in a corpus."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import apertium
from lexicon_sources import Entry

_LEXICON = Path("/usr/share/frog/nld/Frog.mbt.1.0.lex")
_GENDERS = {"zijd": "common", "onz": "neuter"}
MIN_TOKENS = 3
MIN_PART_OF_SPEECH_SHARE = 0.7
MIN_GENDER_SHARE = 0.9


def tag_counts() -> dict[str, Counter[str]]:
    words = {}
    for line in _LEXICON.read_text(encoding="utf-8").splitlines():
        _, word, *tags = line.split()
        words[word] = Counter({tag: int(count) for tag, count in (tag.rsplit(":", 1) for tag in tags)})
    return words


def tokens(tags: Counter[str], *prefixes: str) -> int:
    return sum(count for tag, count in tags.items() if tag.startswith(prefixes))


def nouns(words: Iterable[str]) -> dict[str, Entry]:
    """Diminutives are left out: their ending alone makes them neuter."""
    counts = tag_counts()
    second_opinion = apertium.analyse("nl", words)
    entries = {}
    for word in counts.keys() & set(words):
        tags, readings = counts[word], second_opinion.get(word, "")
        singular = tokens(tags, "N(soort,ev,basis")
        if singular < max(MIN_TOKENS, MIN_PART_OF_SPEECH_SHARE * tags.total()):
            continue
        others = {"onz" if tag == "nt" else "zijd" for tag in re.findall(r"<n><(nt|mf|m|f)><sg>", readings)}
        for tag, gender in _GENDERS.items():
            if tokens(tags, f"N(soort,ev,basis,{tag}") >= MIN_GENDER_SHARE * singular and others <= {tag}:
                homograph = tokens(tags, "WW", "ADJ") > 0 or "<vblex>" in readings or "<adj>" in readings
                entries[word] = Entry(gender, homograph)
    return entries
