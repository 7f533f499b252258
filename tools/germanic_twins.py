"""The forms of German and Dutch agreeing words, by rule from attested adjectives."""

import re
from collections import Counter

import dutch
from lexicon_sources import freedict
from twin_rules import Row, vocabulary

_GERMAN_ARTICLES = {
    ("der", "die", "das"),
    ("den", "die", "das"),
    ("dem", "der", "dem"),
    ("des", "der", "des"),
}
_LIKE_EIN = "ein kein mein dein sein unser".split()
_LIKE_DIESER = "dies jen jed welch solch manch".split()
# Masculine, feminine and neuter endings. The weak ones differ in the accusative only.
_EIN_ENDINGS = [("", "e", ""), ("en", "e", ""), ("em", "er", "em"), ("es", "er", "es")]
_DIESER_ENDINGS = [("er", "e", "es"), ("en", "e", "es"), ("em", "er", "em"), ("es", "er", "es")]
_ADJECTIVE_ENDINGS = [*_DIESER_ENDINGS[:3], ("en", "er", "en"), ("en", "e", "e")]

_DUTCH_DETERMINERS = {
    ("de", "het"), ("deze", "dit"), ("die", "dat"), ("elke", "elk"), ("iedere", "ieder"), ("welke", "welk"),
}  # fmt: skip


def german_twins() -> set[Row]:
    articles = freedict("deu-eng")
    attested = set(vocabulary("de"))
    verbs = {word for word, article in articles.items() if re.search(r"/ .*<v\b", article)}
    # Adjectives like leer and verwendet share forms with a verb: leeren, verwendete.
    adjectives = {
        word.removesuffix("e")
        for word, article in articles.items()
        if re.search(r"/ .*<adj", article) and word.islower()
        if verbs.isdisjoint({f"{word}en", re.sub("e?t$", "en", word), re.sub("t$", "n", word)})
    }
    classes = [
        (_LIKE_EIN, _EIN_ENDINGS),
        (_LIKE_DIESER, _DIESER_ENDINGS),
        # wordfreq spells ß as ss. The dative's -em is the ending that no noun has.
        ([stem for stem in adjectives if f"{stem}em".casefold() in attested], _ADJECTIVE_ENDINGS),
    ]
    return _GERMAN_ARTICLES | {
        tuple(stem + ending for ending in row) for stems, rows in classes for stem in stems for row in rows
    }


def dutch_inflections(word: str) -> list[str]:
    """The spellings that adding -e may give, likeliest first: grote, lieve, dikke, nieuwe, officiële."""
    shortened = re.sub(r"([aeou])\1(?=[^aeiou]$)", r"\1", re.sub("ieel$", "iël", word))
    voiced = re.sub("s$", "z", re.sub("f$", "v", shortened))
    doubled = [word + word[-1]] if re.search(r"(?<![aeiou])[aeiou][^aeiouw]$", word) else []
    return [f"{stem}e" for stem in (*doubled, shortened, voiced)]


def dutch_twins() -> set[Row]:
    """After een, an adjective takes -e before a common noun and none before a neuter one."""
    counts = dutch.tag_counts()

    def is_attributive(word: str, ending: str) -> bool:
        tags = counts.get(word, Counter())
        kinds = ("ADJ(prenom,basis", "ADJ(prenom,comp", "WW(vd,prenom", "WW(od,prenom")
        attested = dutch.tokens(tags, *(f"{kind},{ending}" for kind in kinds))
        agreeing = dutch.tokens(tags, "ADJ", "WW(vd", "WW(od")
        return attested >= dutch.MIN_TOKENS and agreeing >= dutch.MIN_PART_OF_SPEECH_SHARE * tags.total()

    rows: set[Row] = set(_DUTCH_DETERMINERS)
    for word in vocabulary("nl"):
        if is_attributive(word, "zonder"):
            inflected = [form for form in dutch_inflections(word) if is_attributive(form, "met-e")]
            rows.update((form, word) for form in inflected[:1])
    return rows
