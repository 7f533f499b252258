"""The model-written CVs in cvs/, each in both genders. cvs/README.md has the format."""

import re
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("cvs")
SIDES = ("masculine", "feminine")
CHOICE = re.compile(r"\{(@?)([^{}|]*)\|([^{}]*)\}")
PROPER_NAME = re.compile(r"\[\[(.*?)\]\]", re.DOTALL)


class Cv(NamedTuple):
    gender: str  # in which it is given
    advert: str  # of a job that it would apply for
    marked: str

    def text(self, gender: str, marked: str | None = None) -> str:
        chosen = CHOICE.sub(lambda found: found[2 + SIDES.index(gender)].split("|")[0], marked or self.marked)
        return PROPER_NAME.sub(r"\1", chosen)


def read_cvs(path: Path) -> list[Cv]:
    parts = re.split(r"^=== (masculine|feminine): (.*)\n", path.read_text("utf-8"), flags=re.MULTILINE)
    return [Cv(*parts[n : n + 2], parts[n + 2].strip("\n") + "\n") for n in range(1, len(parts), 3)]
