"""Rebuild the lists of words that agree with a noun: python tools/build_twins.py"""

import argparse
import csv
from pathlib import Path

import germanic_twins
import romance_twins
import slavic_twins
from twin_rules import Row
from wordfreq import word_frequency

TOOLS = Path(__file__).parent
LANGUAGES = TOOLS.parent / "src" / "disentangle" / "languages"
MAX_ROWS = 3000
CLASSES = {
    **dict.fromkeys(("es", "fr", "it", "pt", "ca"), ("masculine", "feminine")),
    **dict.fromkeys(("de", "ru", "pl"), ("masculine", "feminine", "neuter")),
    "nl": ("common", "neuter"),
}
_BUILDERS = {
    "de": germanic_twins.german_twins,
    "nl": germanic_twins.dutch_twins,
    "ru": slavic_twins.russian_twins,
    "pl": slavic_twins.polish_twins,
}


def commonest_twins(code: str) -> list[Row]:
    """A row goes if any of its forms is in the language's list of exclusions."""
    excluded = set((TOOLS / "excluded" / "twins" / f"{code}.txt").read_text(encoding="utf-8").split())
    found = _BUILDERS[code]() if code in _BUILDERS else romance_twins.twins(code)
    rows = sorted(row for row in found if len(set(row)) > 1 and excluded.isdisjoint(row))
    return sorted(rows, key=lambda row: -sum(word_frequency(form, code) for form in dict.fromkeys(row)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--languages", nargs="+", default=list(CLASSES), choices=list(CLASSES))
    for code in parser.parse_args().languages:
        rows = sorted(commonest_twins(code)[:MAX_ROWS])
        with (LANGUAGES / code / "twins.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows([CLASSES[code], *rows])
        print(code, len(rows), "rows")


if __name__ == "__main__":
    main()
