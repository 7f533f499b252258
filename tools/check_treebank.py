"""Compare a noun list's genders with a treebank's: python tools/check_treebank.py CODE TREEBANK"""

import argparse
import csv
import gzip
from collections import Counter, defaultdict
from pathlib import Path

LANGUAGES = Path(__file__).parent.parent / "src" / "disentangle" / "languages"
GENDERS = {"Masc": "masculine", "Fem": "feminine", "Neut": "neuter", "Com": "common"}


def count_genders(treebank: Path) -> dict[str, Counter[str]]:
    """How many of each noun lemma's tokens have each gender. The lists write Russian ё as е."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    opener = gzip.open if treebank.suffix == ".gz" else open
    with opener(treebank, "rt", encoding="utf-8") as file:
        for line in file:
            fields = line.split("\t")
            if len(fields) == 10 and fields[3] == "NOUN":
                for feature in fields[5].split("|"):
                    name, _, value = feature.partition("=")
                    if name == "Gender" and value in GENDERS:
                        counts[fields[2].replace("ё", "е")][GENDERS[value]] += 1
    return dict(counts)


def share(nouns: set[str], misses: set[str]) -> str:
    right = len(nouns - misses)
    return f"{right} of {len(nouns)}, {right / len(nouns):.1%}" if nouns else "none in the treebank"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("code", choices=sorted(path.parent.name for path in LANGUAGES.glob("*/nouns.csv")))
    parser.add_argument("treebank", type=Path, help="a CoNLL-U file, plain or gzipped")
    arguments = parser.parse_args()
    with (LANGUAGES / arguments.code / "nouns.csv").open(encoding="utf-8", newline="") as file:
        listed = {row["noun"]: row["gender"] for row in csv.DictReader(file)}
    counts = count_genders(arguments.treebank)
    found = listed.keys() & counts.keys()
    seen = {noun for noun in found if 2 * max(counts[noun].values()) > counts[noun].total()}
    misses = {noun for noun in seen if counts[noun].most_common(1)[0][0] != listed[noun]}
    print("have the treebank's majority gender:", share(seen, misses))
    print("of those seen twice or more:", share({noun for noun in seen if counts[noun].total() > 1}, misses))
    print("left out, as the treebank has no majority:", ", ".join(sorted(found - seen)) or "none")
    for noun in sorted(misses):
        tokens = ", ".join(f"{gender} {count}" for gender, count in counts[noun].most_common())
        print(f"{noun}: listed as {listed[noun]}; treebank has {tokens}")


if __name__ == "__main__":
    main()
