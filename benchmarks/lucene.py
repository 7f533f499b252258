"""How many German pairs of titles Lucene reads alike, with the blinder's synonyms and without.

apt-get install liblucene8-java default-jdk-headless
python benchmarks/lucene.py PAIRS.tsv
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import pandas as pd
from blinder import part_of, without_part

from disentangle import Blinder
from disentangle.data.lexicon.titles import Title

JARS = ":".join(
    str(jar)
    for name in ("core", "analyzers-common")
    for jar in Path("/usr/share/java").glob(f"lucene-{name}-8*")
)
JAVA = ["java", "-Dfile.encoding=UTF-8", "-cp", JARS, Path(__file__).with_name("Analyse.java").resolve()]


def read_alike(pairs: list[Title], synonyms: list[str], folder: Path) -> float:
    (folder / "gender.txt").write_text("\n".join(synonyms), "utf-8")
    lines = "\n".join(form for pair in pairs for form in pair[:2])
    command = [*JAVA, *["gender.txt"] * bool(synonyms)]
    terms = subprocess.check_output(command, input=lines, cwd=folder, encoding="utf-8").splitlines()
    return sum(his == hers for his, hers in zip(terms[::2], terms[1::2], strict=True)) / len(pairs)


if __name__ == "__main__":
    table = pd.read_csv(sys.argv[1], sep="\t", keep_default_na=False, quoting=3)
    pairs = [Title(*pair) for pair in table[["masculine", "feminine"]].to_numpy() if pair[0] != pair[1]]
    unlisted = [pair for pair in pairs if part_of(pair, "de") == 0]
    with tempfile.TemporaryDirectory() as name:
        blind = Blinder(without_part("de", 0, folder := Path(name)))
        for label, some, synonyms in (
            ("no synonyms", pairs, []),
            ("the listed words' synonyms", pairs, Blinder("de").synonyms()),
            ("unlisted titles, from their own words", unlisted, blind.synonyms(t.feminine for t in unlisted)),
        ):
            print(f"{label}: {read_alike(some, synonyms, folder):.1%} of {len(some):,} pairs")
