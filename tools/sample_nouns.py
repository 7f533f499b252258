"""Print a random sample of a noun list, to label: python tools/sample_nouns.py CODE"""

import argparse
import csv
import random
from pathlib import Path

LANGUAGES = Path(__file__).parent.parent / "src" / "disentangle" / "languages"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("code", choices=sorted(path.parent.name for path in LANGUAGES.glob("*/nouns.csv")))
    parser.add_argument("--size", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    with (LANGUAGES / arguments.code / "nouns.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    for row in random.Random(arguments.seed).sample(rows, arguments.size):
        print(row["noun"], row["gender"], row["gloss"], sep="\t")


if __name__ == "__main__":
    main()
