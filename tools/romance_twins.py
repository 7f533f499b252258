"""The masculine and feminine forms of agreeing words in the Romance languages, from Apertium."""

import re
from collections import defaultdict

import apertium
from lexicon_sources import lexique_readings
from twin_rules import Row, has_inflated_form, vocabulary

# An adjective, a determiner (alone or joined to a preposition), a numeral or a past participle.
_AGREEING = re.compile(
    r"(?P<word>[^<]+(?:<pr>\+[^<]+)?(?:<(?:adj|det|predet|num|rel)>(?:<\w+>)*?|<vblex><pp>))"
    r"<(?P<gender>m|f)><(?P<number>sg|pl|sp)>"
)
MAX_NOUN_SHARE = 0.5


def has_other_reading(readings: list[str]) -> bool:
    """A determiner's use as a pronoun (esta, la) is no other word."""
    return any(not _AGREEING.fullmatch(r) and not re.search("<(prn|detnt|np)>", r) for r in readings)


def mostly_french_nouns() -> set[str]:
    return {
        word
        for word, rows in lexique_readings().items()
        if sum(row[4] for row in rows if row[0] == "NOM") > MAX_NOUN_SHARE * sum(row[4] for row in rows)
    }


def twins(code: str) -> set[Row]:
    readings = {word: text.split("/") for word, text in apertium.analyse(code, vocabulary(code)).items()}
    forms: dict[tuple[str, str], dict[str, list[str]]] = defaultdict(lambda: {"m": [], "f": []})
    for word in readings:
        for match in filter(None, map(_AGREEING.fullmatch, readings[word])):
            for number in ("sg", "pl") if match["number"] == "sp" else (match["number"],):
                forms[match["word"], number][match["gender"]].append(word)
    nouns = mostly_french_nouns() if code == "fr" else set()
    rows = set()
    for by_gender in forms.values():
        # French son is also feminine, before a vowel. Of variants (ce, cet), the commonest comes first.
        feminine = [form for form in by_gender["f"] if form not in by_gender["m"]]
        if by_gender["m"] and feminine:
            row = (by_gender["m"][0], feminine[0])
            ambiguous = [form for form in row if has_other_reading(readings[form])]
            if nouns.isdisjoint(row) and not has_inflated_form(code, row, ambiguous):
                rows.add(row)
    return rows
