"""A table of scores, for the terminal, CSV and Markdown."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from textwrap import fill
from typing import Any, Literal

from disentangle.display import console
from disentangle.display.markup import csv_text, markdown

_EXTRAS = ("std", "low", "high", "before", "paper")


@dataclass
class Cell:
    value: float | None
    std: float | None = None
    low: float | None = None
    high: float | None = None
    before: float | None = None
    paper: float | None = None
    digits: int = 3
    signed: bool = False
    mark: Literal["", "best", "tied"] = ""  # among the rows of its block

    @classmethod
    def of(cls, metrics: Mapping[str, Any], name: str, *extras: str, **options: Any) -> "Cell":
        """A logged metric with some of its companions, such as "low" and "high"."""
        found = (metrics.get(key) for key in (name, *(f"{name}_{extra}" for extra in extras)))
        numbers: Any = [None if number is None or number == "" else float(number) for number in found]
        return cls(numbers[0], **options, **dict(zip(extras, numbers[1:], strict=True)))

    def _number(self, value: float) -> str:
        sign = "+" if self.signed and round(value, self.digits) else ""
        return f"{value:{sign}z.{self.digits}f}".replace("-", "−")

    @property
    def text(self) -> str:
        if self.value is None:
            return ""
        return ("" if self.before is None else f"{self._number(self.before)} → ") + self._number(self.value)

    @property
    def asides(self) -> list[str]:
        parts = [] if self.std is None else [f"± {self.std:.{self.digits}f}"]
        if self.low is not None and self.high is not None:
            parts.append(f"[{self._number(self.low)}, {self._number(self.high)}]")
        return parts + ([] if self.paper is None else [f"({self._number(self.paper)})"])

    @property
    def aside(self) -> str:
        return " ".join(self.asides)


@dataclass
class Row:
    labels: list[str]
    cells: list[Cell]


@dataclass
class Table:
    name: str
    title: str
    caption: str
    labels: list[str]
    columns: dict[str, str]  # heading -> name in the CSV
    rows: list[Row] = field(default_factory=list)
    block_labels: int = 0  # rows that share this many labels form a block

    def starts_block(self, number: int) -> bool:
        size = self.block_labels
        return number > 0 and self.rows[number].labels[:size] != self.rows[number - 1].labels[:size]

    def without(self, *headings: str) -> "Table":
        labels = [i for i, heading in enumerate(self.labels) if heading not in headings]
        columns = [i for i, heading in enumerate(self.columns) if heading not in headings]
        self.rows = [
            Row([row.labels[i] for i in labels], [row.cells[i] for i in columns]) for row in self.rows
        ]
        self.labels = [self.labels[i] for i in labels]
        self.columns = {heading: name for heading, name in self.columns.items() if heading not in headings}
        return self

    def without_empty_columns(self) -> "Table":
        return self.without(
            *(h for i, h in enumerate(self.columns) if all(r.cells[i].value is None for r in self.rows))
        )

    def csv(self) -> str:
        fields = [
            (name if part == "value" else f"{name}_{part}", i, part)
            for i, name in enumerate(self.columns.values())
            for part in ("value", *_EXTRAS)
            if any(getattr(row.cells[i], part) is not None for row in self.rows)
        ]
        header = [*(label.lower() for label in self.labels), *(name for name, _, _ in fields)]
        return csv_text(
            header,
            ([*row.labels, *(getattr(row.cells[i], part) for _, i, part in fields)] for row in self.rows),
        )

    def _texts(self, escape: Any, best: str, tied: str) -> list[list[str]]:
        def text(cell: Cell) -> str:
            marked = {"best": best, "tied": tied}.get(cell.mark, "%s") % escape(cell.text)
            return f"{marked} {escape(cell.aside)}".strip()

        header = [escape(heading) for heading in (*self.labels, *self.columns)]
        return [header, *([*map(escape, row.labels), *map(text, row.cells)] for row in self.rows)]

    def text(self) -> str:
        header, *rows = self._texts(str, "%s", "%s")
        return (
            "\n".join([self.title, console.table(header, rows), fill(self.caption, 110)]).strip()
            if rows
            else ""
        )

    def markdown(self) -> str:
        header, *rows = self._texts(markdown, "**%s**", "<u>%s</u>")
        rule = ["---"] * len(self.labels) + ["--:"] * len(self.columns)
        lines = "".join(f"| {' | '.join(cells)} |\n" for cells in (header, rule, *rows))
        return f"**{markdown(self.title)}.** {markdown(self.caption)}\n\n{lines}"
