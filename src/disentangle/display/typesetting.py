"""Tables in LaTeX that fit the ACL style's column or page as they are, with no scaling.

The widths are estimated for Computer Modern, which is wider than the style's Times.
"""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from disentangle.display.markup import latex
from disentangle.display.table import Cell, Table

COLUMN, PAGE = 218, 455  # points
_GUTTER = 6  # between two columns
_EM = 9.3  # \footnotesize
_LINES = 48  # of a float's body, which leaves room for its caption
_WIDEST_LABEL = (200, 120, 80, 55)  # tried in turn
_LONGEST_PIECE = 10  # characters, after which a line may break anyway
_BOLD = 1.16


@lru_cache(2**16)
def _width(text: str) -> float:
    def share(character: str) -> float:
        if character in " .,:;'|!ijl[]":
            return 0.34
        if character in "→%&@mwMW" or (ord(character) > 0x2200 and character != "−"):
            return 1.03
        return (
            0.8
            if character.isupper() or character in "±−+=<>×#_"
            else 0.52
            if character.isdecimal()
            else 0.56
        )

    return _EM * sum(map(share, text))


def _pieces(text: str) -> list[str]:
    """What a line does not break within. Only a word that is no ordinary one is cut at a fixed length."""
    found = re.findall(r"[^ \-_/=,]*[ \-_/=,]|[^ \-_/=,]+", text)
    return [
        piece[start : start + size]
        for piece in found
        for size in [len(piece) if len(piece) <= _LONGEST_PIECE + 4 else _LONGEST_PIECE]
        for start in range(0, len(piece), size)
    ]


@lru_cache(2**12)
def _breakable(text: str) -> str:
    return "".join(
        latex(piece) + r"\allowbreak{}" * (piece[-1] != " ") for piece in _pieces(text)
    ).removesuffix(r"\allowbreak{}")


@lru_cache(2**12)
def _least(text: str) -> float:
    return max(map(_width, _pieces(text)), default=0)


def _parts(cell: Cell, breaks: int) -> list[str]:
    """A cell's lines. The first break is after the value, and further ones between what stands beside it."""
    parts = [cell.text, *cell.asides]
    return list(filter(None, [*parts[:breaks], " ".join(parts[breaks:])]))


class _Layout(NamedTuple):
    labels: list[float]  # each column's width
    numbers: list[float]
    breaks: int  # at most, in a cell

    def width(self, columns: Sequence[int]) -> float:
        widths = [*self.labels, *(self.numbers[n] for n in columns)]
        return sum(widths) + _GUTTER * (len(widths) - 1)


def _layout(table: Table, widest_label: float, breaks: int) -> _Layout:
    labels = [[heading, *(row.labels[n] for row in table.rows)] for n, heading in enumerate(table.labels)]
    cells = [[row.cells[n] for row in table.rows] for n in range(len(table.columns))]
    return _Layout(
        [max(min(widest_label, max(map(_width, column))), *map(_least, column)) + 1 for column in labels],
        [
            max(
                _least(heading),
                *(
                    _width(part) * (_BOLD if cell.mark else 1)
                    for cell in column
                    for part in _parts(cell, breaks) or [""]
                ),
            )
            + 1
            for heading, column in zip(table.columns, cells, strict=True)
        ],
        breaks,
    )


def _chosen(table: Table) -> tuple[_Layout, list[list[int]]]:
    """The plainest layout that fits the page. Failing that, the columns go into several tables."""
    every = list(range(len(table.columns)))
    layouts = [_layout(table, widest, breaks) for widest in _WIDEST_LABEL for breaks in range(3)]
    if fitting := next((layout for layout in layouts if layout.width(every) <= PAGE), None):
        return fitting, [every]
    layout, groups = layouts[-4] if layouts[-4].width([]) < PAGE / 2 else layouts[-1], [list[int]()]
    for column in every:
        if groups[-1] and layout.width([*groups[-1], column]) > PAGE:
            groups.append([])
        groups[-1].append(column)
    return layout, groups


def _cell(cell: Cell, breaks: int) -> str:
    value = {"best": r"\textbf{%s}", "tied": r"\underline{%s}"}.get(cell.mark, "%s") % latex(cell.text)
    return r"\par ".join(map(latex, _parts(cell, breaks))).replace(latex(cell.text), value, 1)


def _line(labels: Sequence[str], numbers: Sequence[str]) -> str:
    """Each cell aligns itself, so that a paper needs no further package."""
    cells = [rf"\raggedright {_breakable(label)}" for label in labels]
    return " & ".join(cells + [rf"\raggedleft {number}" for number in numbers]) + r" \tabularnewline"


def _height(labels: Sequence[str], cells: Sequence[Cell], layout: _Layout) -> int:
    """Of a row, in lines."""
    wrapped = (
        math.ceil(_width(label) / width * (1.3 if _width(label) > width else 1))
        for label, width in zip(labels, layout.labels, strict=True)
    )
    return max(1, *wrapped, *(len(_parts(cell, layout.breaks)) for cell in cells))


def _pages(table: Table, layout: _Layout) -> list[list[int]]:
    pages, lines = [list[int]()], 0
    for number, row in enumerate(table.rows):
        lines += _height(_new_labels(table, number), row.cells, layout) + table.starts_block(number)
        if pages[-1] and lines > _LINES:
            pages, lines = [*pages, []], _height(row.labels, row.cells, layout)
        pages[-1].append(number)
    return pages


def _new_labels(table: Table, number: int) -> list[str]:
    """A block's labels stand only in its first row."""
    above, labels = table.rows[number - 1].labels if number else [], table.rows[number].labels
    return [
        "" if n < table.block_labels and labels[: n + 1] == above[: n + 1] else label
        for n, label in enumerate(labels)
    ]


def latex_table(table: Table) -> str:
    """One float or more, which need the package booktabs."""
    (layout, groups), headings, lines = _chosen(table), list(table.columns), list[str]()
    for columns in groups:
        kind = "table" if layout.width(columns) <= COLUMN else "table*"
        shapes = [f"p{{{width:.0f}pt}}" for width in (*layout.labels, *(layout.numbers[n] for n in columns))]
        header = _line(table.labels, [_breakable(headings[n]) for n in columns])
        for page in _pages(table, layout):
            body = [
                "\\midrule\n" * (number == page[0] or table.starts_block(number))
                + _line(
                    row.labels if number == page[0] else _new_labels(table, number),
                    [_cell(row.cells[n], layout.breaks) for n in columns],
                )
                for number, row in ((number, table.rows[number]) for number in page)
            ]
            caption = f"{table.title}, continued." if lines else f"{table.title}. {table.caption}"
            label = "" if lines else rf"\label{{tab:{table.name}}}"
            lines += [
                rf"\begin{{{kind}}}[tp]\centering\footnotesize\setlength{{\tabcolsep}}{{{_GUTTER // 2}pt}}",
                rf"\begin{{tabular}}{{@{{}}{''.join(shapes)}@{{}}}}",
                r"\toprule", header, *body, r"\bottomrule",
                r"\end{tabular}",
                rf"\caption{{{latex_prose(caption)}}}{label}",
                rf"\end{{{kind}}}",
            ]  # fmt: skip
    return "\n".join(lines) + "\n"


def latex_prose(text: str) -> str:
    """Running text, in which a path or a key may be longer than a line."""
    return " ".join(
        _breakable(word) if len(word) > 2 * _LONGEST_PIECE else latex(word) for word in text.split(" ")
    )
