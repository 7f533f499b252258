"""Rebuild the shipped noun lists: python tools/build_lexicon.py NLTK_DATA ASPIRATED_H_JS"""

import argparse
import csv
import re
from collections import Counter
from pathlib import Path
from typing import Any

import lexicon_sources as sources
import nltk
from nltk.corpus import wordnet
from wordfreq import zipf_frequency

TOOLS = Path(__file__).parent
LANGUAGES = TOOLS.parent / "src" / "disentangle" / "languages"
PER_GENDER = 3000
MIN_ZIPF = {"es": 1.8, "fr": 2.0, "it": 2.0, "de": 2.0}
MAX_ANIMATE_SHARE = 0.15
# WordNet's lexicographer files miss gods, germs and most groups of people.
BEINGS = {
    "person.n.01", "animal.n.01", "spiritual_being.n.01", "imaginary_being.n.01", "microorganism.n.01",
    "people.n.01", "animal_group.n.01", "gathering.n.01", "kin.n.02", "force.n.04", "military_unit.n.01",
    "social_class.n.01", "musical_organization.n.01", "team.n.01",
}  # fmt: skip
UNLISTED_ASPIRATED = (
    "hadith haïku harmattan hacker hammam handball hashtag hijab hobby hockey holding houmous hub"
).split()


def is_animate(synset: Any) -> bool:
    ancestors = {synset.name(), *(parent.name() for parent in synset.closure(lambda s: s.hypernyms()))}
    return synset.lexname() in ("noun.person", "noun.animal") or bool(ancestors & BEINGS)


def weigh_senses(own: set[int], wiktionary: set[int]) -> Counter[Any]:
    """Senses count by how often English uses them, and triple when Wiktionary confirms them."""
    weights: Counter[Any] = Counter()
    for offset in sorted(own | wiktionary):
        synset = wordnet.synset_from_pos_and_offset("n", offset)
        if synset is not None and not synset.instance_hypernyms():
            uses = sum(lemma.count() for lemma in synset.lemmas())
            weights[synset] = (1 + uses) ** 0.5 * (3 if offset in wiktionary else 1)
    return weights


def choose_gloss(word: str, senses: Counter[Any], wiktionary: set[int], article: str) -> str:
    """The English lemma that most senses share, preferring a dictionary's translation and a cognate."""
    translations = set(re.findall(r"[a-z]+(?: [a-z]+)*", article.partition("\n")[2]))
    votes: dict[str, float] = {}
    for synset in senses:
        for rank, lemma in enumerate(synset.lemma_names()):
            vote = (3 if synset.offset() in wiktionary else 1) / (1 + rank / 2)
            name = lemma.replace("_", " ")
            votes[name] = votes.get(name, 0) + vote

    def merit(name: str) -> float:
        cognate = name[:4].lower() == word[:4].lower()
        return votes[name] * (4 if name in translations else 1) * (3 if cognate else 1)

    return max(votes, key=merit)


def build(code: str, corpora: Path) -> list[tuple[str, str, str, str]]:
    own, wiktionary = sources.senses(corpora, code)
    excluded = set((TOOLS / "excluded" / f"{code}.txt").read_text(encoding="utf-8").split())
    candidates = sorted(
        word
        for word in own.keys() | wiktionary.keys()
        if word.isalpha() and len(word) > 2 and word not in excluded
        if (word.istitle() if code == "de" else word.islower())
        if zipf_frequency(word, code) >= MIN_ZIPF[code]
    )
    if code == "fr":
        spelling = sources.ligatures()
        entries = {spelling.get(word, word): entry for word, entry in sources.lexique().items()}
    else:
        entries = sources.german() if code == "de" else sources.apertium(code, candidates)
    dictionary = sources.freedict(f"{sources.ISO3[code]}-eng")
    by_gender: dict[str, list[tuple[str, str, str, str]]] = {}
    for word in sorted(candidates, key=lambda word: -zipf_frequency(word, code)):
        if word not in entries:
            continue
        senses = weigh_senses(own.get(word, set()), wiktionary.get(word, set()))
        if not senses or is_animate(senses.most_common(1)[0][0]):
            continue
        if sum(w for s, w in senses.items() if is_animate(s)) > MAX_ANIMATE_SHARE * senses.total():
            continue
        gloss = choose_gloss(word, senses, wiktionary.get(word, set()), dictionary.get(word, ""))
        entry = entries[word]
        by_gender.setdefault(entry.gender, []).append(
            (word, entry.gender, gloss, "yes" if entry.homograph else "no")
        )
    size = min(PER_GENDER, *map(len, by_gender.values()))
    print(code, {gender: len(rows) for gender, rows in by_gender.items()}, f"kept {size} of each")
    return sorted(row for rows in by_gender.values() for row in rows[:size])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nltk_data", type=Path, help="a folder with corpora/wordnet, omw-1.4, extended_omw")
    parser.add_argument("aspirated_h", type=Path, help="dist/index.js of french-h-muet-aspire")
    parser.add_argument("--languages", nargs="+", default=list(sources.ISO3), choices=list(sources.ISO3))
    arguments = parser.parse_args()
    nltk.data.path.insert(0, str(arguments.nltk_data))
    aspirated = re.findall(r"'(h[^' ]+)'", arguments.aspirated_h.read_text(encoding="utf-8"))
    lines = "".join(f"{word}\n" for word in sorted({*aspirated, *UNLISTED_ASPIRATED}))
    (LANGUAGES / "fr" / "aspirated_h.txt").write_text(lines, encoding="utf-8")
    for code in arguments.languages:
        rows = build(code, arguments.nltk_data / "corpora")
        with (LANGUAGES / code / "nouns.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows([("noun", "gender", "gloss", "homograph"), *rows])


if __name__ == "__main__":
    main()
