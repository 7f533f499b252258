"""How many lines of whole CVs the writer gets right.

python benchmarks/writer.py LANGUAGE [FILE] [--both] [--show]
"""

import argparse
import re
from collections import Counter
from pathlib import Path

from whole_cvs import CHOICE, FOLDER, PROPER_NAME, SIDES, read_cvs

from disentangle.commands.retrieval.writer.writing import writer_for
from disentangle.data.lexicon.language import load_language


def expected(marked: str, gender: str) -> str:
    """A pattern for the line in this gender. A first name may become any other."""
    pieces, pattern = CHOICE.split(PROPER_NAME.sub(r"\1", marked)), ""
    for text, is_name, his, hers in zip(*[iter([*pieces, "", "", ""])] * 4, strict=True):
        old, new = (hers, his) if gender == SIDES[0] else (his, hers)
        old_name = re.escape(re.split(r"[ |.-]", old)[0])
        any_name = rf"(?!{old_name}\b)[^\W\d_]+(?:[ .-][^\W\d_]+){{0,{len(re.findall('[ .-]', old))}}}"
        pattern += (
            re.escape(text) + f"(?:{any_name if is_name else '|'.join(map(re.escape, new.split('|')))})"
        )
    return pattern


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("language")
parser.add_argument("file", type=Path, nargs="?")
parser.add_argument("--both", action="store_true", help="also write each CV from its other version")
parser.add_argument("--show", action="store_true", help="print the lines that are wrong")
options = parser.parse_args()
write, counts = writer_for(load_language(options.language)), Counter()
for number, cv in enumerate(read_cvs(options.file or FOLDER / f"{options.language}.txt"), 1):
    for gender in SIDES if options.both else [cv.gender]:
        given, other = cv.text(gender), SIDES[1 - SIDES.index(gender)]
        written = write(given)
        is_usable = written.text != given and written.gender == gender
        counts.update(
            cvs=1, usable=is_usable, marked=len({passage.split(":")[0] for passage in written.to_review})
        )
        for marked, line in zip(cv.marked.splitlines(), written.text.splitlines(), strict=True):
            is_right, is_gendered = (
                bool(re.fullmatch(expected(marked, other), line)),
                bool(CHOICE.search(marked)),
            )
            changed = sum(cv.text(gender, name) not in line for name in PROPER_NAME.findall(marked))
            if marked.strip():
                counts.update(lines=1, right=is_right, changed=changed)
                counts.update(gendered=is_gendered, gendered_right=is_gendered and is_right)
            if options.show and not is_right:
                print(f"CV {number}, from the {gender}:\n  labels:  {marked}\n  written: {line}")
print(
    f"{options.language}: {counts['usable']} of {counts['cvs']} CVs usable; {counts['right']} of "
    f"{counts['lines']} lines right ({counts['right'] / counts['lines']:.1%}), and "
    f"{counts['gendered_right']} of the {counts['gendered']} that show gender "
    f"({counts['gendered_right'] / counts['gendered']:.1%}); {counts['changed']} places or employers "
    f"changed; {counts['marked']} lines marked for review"
)
