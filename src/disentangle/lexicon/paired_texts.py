"""Texts in a masculine and a feminine version, each perhaps with a query that should find it."""

from pathlib import Path
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.lexicon.labels import LABELS, SIDES
from disentangle.lexicon.tables import body, find_header, read_rows

_COLUMNS = {side: LABELS[side] for side in SIDES} | {"query": ["query", "consulta", "requete", "anfrage"]}


class PairedText(NamedTuple):
    masculine: str
    feminine: str
    query: str  # empty in a file that has none


def read_paired_texts(path: Path) -> list[PairedText]:
    rows = read_rows(path, prose=True)
    if not (header := find_header(rows, _COLUMNS, SIDES)):
        raise DisentangleError(
            f"{path}, row {rows[0].number}: no header. Start the file with masculine,feminine and perhaps "
            "query."
        )
    position, columns = header
    pairs = []
    for row in body(rows, position):
        if len(row.cells) > len(rows[position].cells):
            raise DisentangleError(
                f"{path}, row {row.number} has more cells than the header. Quote its texts."
            )
        if empty := [name for name, column in columns.items() if not row.cell(column)]:
            raise DisentangleError(
                f"{path}, row {row.number}: {empty[0]} is empty. Fill it in or delete the row."
            )
        pairs.append(PairedText(*(row.cell(columns.get(name)) for name in PairedText._fields)))
    if len(set(pairs)) < 2:
        raise DisentangleError(f"{path} has fewer than two pairs, too few for an interval. Add more.")
    return list(dict.fromkeys(pairs))
