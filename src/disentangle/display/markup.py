"""Text that stays text in CSV, Markdown, LaTeX and HTML."""

import csv
import io
import math
import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

_LATEX = {
    **{mark: f"\\{mark}" for mark in "&%$#_{}"},
    "\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "<": r"\textless{}",
    ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "]": "{]}", "*": "{*}", "±": r"$\pm$", "−": "$-$",
    "→": r"$\rightarrow$", "×": r"$\times$", "Δ": r"$\Delta$", "\n": " ",
    "↑": r"$\uparrow$", "↓": r"$\downarrow$", "←": r"$\leftarrow$",
}  # fmt: skip
_LATEX_TABLE = str.maketrans(_LATEX)


def csv_text(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(
        [_csv_cell(cell) for cell in row] for row in (header, *rows)
    )
    return out.getvalue()


def _csv_cell(cell: Any) -> Any:
    if isinstance(cell, str):
        # A spreadsheet would run it as a formula. Doubling an apostrophe makes this reversible.
        return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "\t", "\r", "'")) else cell
    return "" if isinstance(cell, float) and math.isnan(cell) else cell


def csv_records(text: str) -> list[dict[str, str]]:
    """The rows of a file written by csv_text."""
    return [
        {key: cell.removeprefix("'") for key, cell in row.items()}
        for row in csv.DictReader(io.StringIO(text))
    ]


def latex(text: str) -> str:
    return text.translate(_LATEX_TABLE)


def markdown(text: str) -> str:
    # An underscore inside a word, and a bracket with no link after it, mean nothing to Markdown.
    return re.sub(r"[\\`*<>|&~$]|(?<![^\W_])_|_(?![^\W_])|\](?=[(\[:])", r"\\\g<0>", text).replace("\n", " ")


def html(template: str, **values: Any) -> str:
    return str(_environment().get_template(template).render(**values))


@cache
def _environment() -> Any:
    import jinja2

    return jinja2.Environment(
        loader=jinja2.PackageLoader("disentangle.display", "pages"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
