"""The one reader of lists. A list declares its columns, and every list gets the same checks."""

import math
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.data.lexicon.remarks import remark
from disentangle.data.lexicon.tables import HEADER_SEARCH_ROWS, Row, fold
from disentangle.display.console import count, listing

Places = dict[str, int]  # each column's index
Columns = Mapping[str, Sequence[str]]  # each column's folded spellings, the most telling first


def named_columns(names: Sequence[str]) -> dict[str, list[str]]:
    """Columns that a user has named in a setting."""
    return {name: [fold(name)] for name in names}


class Entry(NamedTuple):
    where: str
    cells: dict[str, str]  # without the optional columns that the file lacks

    def text(self, column: str) -> str:
        return self.cells.get(column, "")

    def number(self, column: str) -> float:
        try:
            if math.isfinite(value := float(self.text(column).replace(",", ".").replace("−", "-"))):
                return value
        except ValueError:
            pass
        raise DisentangleError(f"{self.where}: {self.text(column)!r} is not a number. Correct the row.")


class Layout(NamedTuple):
    required: Columns
    optional: Columns = MappingProxyType({})
    may_be_empty: Sequence[str] = ()  # of the required columns
    names_other_columns: bool = True
    is_private: bool = False  # no note may quote a row

    @property
    def headers(self) -> set[str]:
        return {
            name for spellings in (*self.required.values(), *self.optional.values()) for name in spellings
        }

    def places(self, row: Row) -> Places:
        folded = [fold(cell[:200]) for cell in row.cells]
        named = {
            name: [s for s in spellings if s in folded]
            for name, spellings in {**self.required, **self.optional}.items()
        }
        return {name: folded.index(found[0]) for name, found in named.items() if found}

    def header(self, rows: Sequence[Row]) -> int | None:
        """The position of the first row that names all required columns."""
        heads = enumerate(rows[:HEADER_SEARCH_ROWS])
        return next((n for n, row in heads if self.required.keys() <= self.places(row).keys()), None)

    def read(
        self, path: Path, rows: Sequence[Row], settle: Callable[[Row], Places] = lambda header: {}
    ) -> list[Entry]:
        """The rows under the header. `settle` may choose among columns of like names."""
        if (position := self.header(rows)) is None:
            best = max(rows[:HEADER_SEARCH_ROWS], key=lambda row: (len(self.places(row)), len(row.cells) > 1))
            absent = " or ".join(name for name in self.required if name not in self.places(best))
            among = "" if self.is_private else f" among {', '.join(best.cells)[:200]!r}"
            raise DisentangleError(
                f"{path}, row {best.number}: no {absent} column{among}. "
                f"Start the list with the header {','.join(self.required)}."
            )
        header = rows[position]
        body = [row for row in rows[position + 1 :] if row.cells != header.cells]  # files get pasted together
        places = self.places(header) | settle(header)
        if position:
            titles = [repr(" ".join(row.cells).strip()[:60]) for row in rows[:position]]
            told = count(position, "row") if self.is_private else listing(titles, 3)
            remark(path, f"skipped what stands above the header: {told}.")
        unused = [cell for place, cell in enumerate(header.cells) if cell and place not in places.values()]
        if unused and self.names_other_columns:
            remark(path, f"these columns are not used: {listing(unused)}.")
        return self.entries(path, body, places, len(header.cells))

    def entries(self, path: Path, rows: Sequence[Row], places: Places, width: int) -> list[Entry]:
        entries = []
        for row in rows:
            entry = Entry(
                f"{path}, row {row.number}", {name: row.cell(place) for name, place in places.items()}
            )
            if len(row.cells) > width:
                raise DisentangleError(
                    f"{entry.where} has {len(row.cells)} cells, and the list {width} columns. Give each "
                    "entry its own row, and put a text with commas in quotes."
                )
            for name in self.required:
                if (
                    name not in self.may_be_empty
                    and not any(map(str.isalnum, entry.text(name)))
                    and entry.text(name).isascii()
                ):
                    problem = (
                        f"{entry.text(name)!r} is not a {name}"
                        if entry.text(name)
                        else f"the {name} is missing"
                    )
                    raise DisentangleError(f"{entry.where}: {problem}. Correct or delete the row.")
            entries.append(entry)
        if not entries:
            raise DisentangleError(f"{path} has a header and no rows. Add some.")
        return entries
