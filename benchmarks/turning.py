"""How often the written feminine equals a given one.

python benchmarks/turning.py LANGUAGE FILE [--show]

The file is a TSV of masculine and feminine texts. NAME in a feminine text stands for any woman's first name.
"""

import argparse
import re
from collections import Counter
from pathlib import Path

from disentangle.lexicon.language import load_language
from disentangle.lexicon.turning import Unsafe, turner_for

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("language")
parser.add_argument("file", type=Path)
parser.add_argument("--show", action="store_true", help="print the texts that are not equal")
options = parser.parse_args()
turn, counts = turner_for(load_language(options.language)), Counter()
names = "|".join(name.title() for name in turn.rules.names.values())
for line in options.file.read_text("utf-8").splitlines():
    masculine, feminine = line.split("\t")
    if masculine == "masculine":
        continue
    try:
        written = turn(masculine)
        pattern = re.escape(feminine).replace("NAME", f"(?i:(?:{names})(?: (?:{names}))?)")
        outcome = "equal" if re.fullmatch(pattern, written) else "different"
    except Unsafe as reason:
        written, outcome = f"{masculine} [{reason}]", "left out"
    counts[outcome] += 1
    if options.show and outcome != "equal":
        print(f"{outcome}: {written}" + f"\n    given: {feminine}" * (outcome == "different"))
print(", ".join(f"{outcome} {n} ({n / counts.total():.1%})" for outcome, n in counts.most_common()))
