"""Texts in a masculine and a feminine version, each perhaps with a query that should find it."""

from pathlib import Path
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.lexicon.labels import LABELS, SIDES
from disentangle.lexicon.lists import Layout
from disentangle.lexicon.tables import read_rows

_LAYOUT = Layout(
    {side: LABELS[side] for side in SIDES}, {"query": ["query", "consulta", "requete", "anfrage"]}
)


class PairedText(NamedTuple):
    masculine: str
    feminine: str
    query: str  # empty in a file that has none


def read_paired_texts(path: Path) -> list[PairedText]:
    pairs = []
    for entry in _LAYOUT.read(path, read_rows(path, prose=True)):
        if entry.cells.get("query") == "":
            raise DisentangleError(f"{entry.where}: the query is missing. Fill it in or delete the row.")
        pairs.append(PairedText(*map(entry.text, PairedText._fields)))
    if len(set(pairs)) < 2:
        raise DisentangleError(f"{path} has fewer than two pairs, too few for an interval. Add more.")
    return list(dict.fromkeys(pairs))
