"""Rebuild the shipped noun lists: python tools/build_lexicon.py NLTK_DATA [ASPIRATED_H_JS]"""

import argparse
import csv
import re
from pathlib import Path

import dutch
import lexicon_sources as sources
import meanings
import nltk
import polish
import russian
from wordfreq import zipf_frequency

TOOLS = Path(__file__).parent
LANGUAGES = TOOLS.parent / "src" / "disentangle" / "languages"
PER_GENDER = 3000
MIN_ZIPF = dict.fromkeys(sources.ISO3, 2.0) | {"es": 1.8}
UNLISTED_ASPIRATED = (
    "hadith haïku harmattan hacker hammam handball hashtag hijab hobby hockey holding houmous hub"
).split()


def look_up(code: str, words: list[str]) -> dict[str, sources.Entry]:
    """The grammar of the words that are singular nouns of one gender."""
    match code:
        case "es" | "it":
            return sources.romance(code, words)
        case "pt" | "ca":
            return sources.commonest_spellings(code, sources.romance(code, words))
        case "fr":
            spelling = sources.ligatures()
            return {spelling.get(word, word): entry for word, entry in sources.lexique().items()}
        case "de":
            return sources.german()
    return {"nl": dutch.nouns, "ru": russian.nouns, "pl": polish.nouns}[code](words)


def inanimate_nouns(code: str, corpora: Path) -> dict[str, list[dict[str, str]]]:
    """Each gender's rows, the commonest noun first."""
    own, wiktionary = sources.senses(corpora, code)
    excluded = set((TOOLS / "excluded" / f"{code}.txt").read_text(encoding="utf-8").split())
    candidates = sorted(
        word
        for word in own.keys() | wiktionary.keys()
        if word.isalpha() and len(word) > 2
        if (word.istitle() if code == "de" else word.islower())
        if zipf_frequency(word, code) >= MIN_ZIPF[code]
    )
    entries = look_up(code, candidates)
    dictionary = sources.translations(code, entries)
    by_gender: dict[str, list[dict[str, str]]] = {}
    for word in sorted(candidates, key=lambda word: -zipf_frequency(word, code)):
        if word in excluded or word not in entries:
            continue
        confirmed = wiktionary.get(word, set())
        senses = meanings.weigh_senses(own.get(word, set()), confirmed)
        if not meanings.names_a_thing(senses):
            continue
        entry = entries[word]
        row = {
            "noun": word,
            "gender": entry.gender,
            "gloss": meanings.choose_gloss(word, senses, confirmed, dictionary.get(word, set())),
            "homograph": "yes" if entry.homograph else "no",
        }
        if entry.cases:
            row |= dict(zip(sources.CASES, entry.cases, strict=True), mined=" ".join(entry.mined))
        by_gender.setdefault(entry.gender, []).append(row)
    return by_gender


def write_nouns(code: str, corpora: Path) -> None:
    by_gender = inanimate_nouns(code, corpora)
    size = min(PER_GENDER, *map(len, by_gender.values()))
    print(code, {gender: len(rows) for gender, rows in by_gender.items()}, f"kept {size} of each")
    kept = sorted((row for rows in by_gender.values() for row in rows[:size]), key=lambda row: row["noun"])
    (LANGUAGES / code).mkdir(exist_ok=True)
    with (LANGUAGES / code / "nouns.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(kept[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(kept)


def write_aspirated_h(source: Path) -> None:
    aspirated = re.findall(r"'(h[^' ]+)'", source.read_text(encoding="utf-8"))
    lines = "".join(f"{word}\n" for word in sorted({*aspirated, *UNLISTED_ASPIRATED}))
    (LANGUAGES / "fr" / "aspirated_h.txt").write_text(lines, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nltk_data", type=Path, help="a folder with corpora/wordnet, omw-1.4, extended_omw")
    parser.add_argument("aspirated_h", type=Path, nargs="?", help="dist/index.js of french-h-muet-aspire")
    parser.add_argument("--languages", nargs="+", default=list(sources.ISO3), choices=list(sources.ISO3))
    arguments = parser.parse_args()
    nltk.data.path.insert(0, str(arguments.nltk_data))
    if arguments.aspirated_h:
        write_aspirated_h(arguments.aspirated_h)
    for code in arguments.languages:
        write_nouns(code, arguments.nltk_data / "corpora")


if __name__ == "__main__":
    main()
