"""CSV, TSV, xlsx, JSON and JSON Lines files as numbered rows of text."""

import csv
import io
import json
import re
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import islice, product
from pathlib import Path
from typing import Any, NamedTuple

from tqdm import tqdm

from disentangle.common.errors import DisentangleError, first_line
from disentangle.data.lexicon.remarks import remark
from disentangle.data.lexicon.text import MAX_LIST_BYTES, check_list_file, read_text

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".json", ".jsonl")
MAX_CELL_CHARACTERS = 10_000
MAX_PROSE_CHARACTERS = 100_000
MAX_UNPACKED_BYTES = 200 * 2**20
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")
_GARBLED = re.compile(r"[ÃÐÑÅ][\x80-\xbf€‚„…†‡‰‹™›]|\ufffd")  # UTF-8 that one bad byte made Windows-1252
_TREEBANK_ROW = re.compile(r"1(\t[^\t]+){5}\t(\d+|_)(\t[^\t]+){3}$")
_IS_A_TREEBANK = "{} is a treebank, and not a list. To use its sentences, give it as corpus.path."
_QUOTED = re.compile(r'"[^"]*"')
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_NO_MARK = "\x1f"  # for a file of one column, whose commas are its texts' own
HEADER_SEARCH_ROWS = 20

RawRows = list[tuple[int, list[Any]]]


class Row(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def fold(text: str) -> str:
    """A header or label without its case, accents and punctuation."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if c.isalnum())


def tidy(text: str) -> str:
    """With single spaces, composed accents and nothing invisible."""
    return " ".join(
        (text if text.isascii() else unicodedata.normalize("NFC", text.translate(_INVISIBLE))).split()
    )


def read_rows(path: Path, code: str, max_bytes: int = MAX_LIST_BYTES, prose: bool = False) -> list[Row]:
    """The non-blank rows of a list in the language with this code, tidied.

    `prose` is for cells of running text, whose commas, quotes and line breaks are their own.
    """
    raw = _structured_rows(path, code, max_bytes)
    if raw is None:
        raw = _delimited_rows(path, read_text(path, code, max_bytes), prose)
    longest = MAX_PROSE_CHARACTERS if prose else MAX_CELL_CHARACTERS
    return _without_margin(path, [_clean_row(path, number, cells, longest) for number, cells in raw])


def read_exact_rows(
    path: Path, code: str, headers: Collection[str], max_bytes: int = MAX_LIST_BYTES
) -> list[Row]:
    """The same for texts that a search is to get, with each cell exactly as the file has it.

    Such texts hold any marks, so the folded `headers` must show what parts the columns.
    """
    raw = _structured_rows(path, code, max_bytes)
    if raw is None:
        raw = _rows_by_header(path, read_text(path, code, max_bytes), headers)
    rows = []
    for number, values in tqdm(raw, f"Reading {path.name}", unit=" rows", delay=2):
        cells = _texts(path, number, values, MAX_PROSE_CHARACTERS)
        rows.append(_row(number, [cell if cell.strip() else "" for cell in cells]))
    return _without_margin(path, rows)


def read_lines(path: Path, code: str) -> list[Row]:
    """A text file with one entry a line, commas and all."""
    lines = enumerate(read_text(path, code).splitlines(), 1)
    rows = [_clean_row(path, number, [line]) for number, line in lines]
    return [row for row in rows if row.cells and not row.cells[0].startswith("#")]


def _structured_rows(path: Path, code: str, max_bytes: int) -> RawRows | None:
    if {".conllu", ".conll"} & set(path.suffixes):
        raise DisentangleError(_IS_A_TREEBANK.format(path))
    if (suffix := path.suffix.lower()) == ".xlsx":
        return _sheet_rows(path)
    if suffix in (".json", ".jsonl", ".ndjson"):
        return _json_rows(path, read_text(path, code, max_bytes), by_line=suffix != ".json")
    return None


def _without_margin(path: Path, rows: list[Row]) -> list[Row]:
    if not (rows := [row for row in rows if row.cells]):
        raise DisentangleError(f"{path} is empty. Add its rows, or check the path.")
    margin = min(next(i for i, cell in enumerate(row.cells) if cell) for row in rows)
    return [Row(row.number, row.cells[margin:]) for row in rows]


def _texts(path: Path, number: int, values: Iterable[Any], longest: int) -> list[str]:
    cells = ["" if value is None else str(value) for value in values]
    if any(len(cell) > longest for cell in cells):
        raise DisentangleError(
            f"{path}, row {number}: a cell is over {longest:,} characters. Look for an open quote."
        )
    return cells


def _row(number: int, cells: list[str]) -> Row:
    while cells and not cells[-1]:
        cells.pop()
    return Row(number, cells)


def _clean_row(path: Path, number: int, values: Iterable[Any], longest: int = MAX_CELL_CHARACTERS) -> Row:
    cells = list(map(tidy, _texts(path, number, values, longest)))
    if _CONTROL.search("".join(cells)):
        raise DisentangleError(
            f"{path}, row {number} holds a control character. Retype it, or save the file as UTF-8."
        )
    if garbled := next((cell for cell in cells if _GARBLED.search(cell)), None):
        raise DisentangleError(
            f"{path}, row {number}: {garbled[:60]!r} is garbled. Save the whole file as UTF-8."
        )
    return _row(number, cells)


def _lines(text: str) -> Iterator[str]:
    return (line[0] for line in _LINE.finditer(text))


def _rows_by_header(path: Path, text: str, headers: Collection[str]) -> RawRows:
    def known(line: str, mark: str) -> float:
        names = sum(fold(cell) in headers for cell in line[:2000].split(mark))
        return names and names + (mark in line) / 2

    opening = list(islice(_lines(text), HEADER_SEARCH_ROWS))
    header, mark = max(product(opening or [""], _NO_MARK + "\t;,"), key=lambda choice: known(*choice))
    if known(header, mark) == 0:
        return _delimited_rows(
            path, "".join(opening).replace('"', ""), prose=True
        )  # for the error on its header
    skipped = opening.index(header)
    rows: RawRows = [(n, [line.strip(' \r\n\t;,"')]) for n, line in enumerate(opening[:skipped], 1)]
    lines = islice(_lines(text.rstrip("\x1a")), skipped, None)
    reader, start = (
        csv.reader(lines, delimiter=mark, skipinitialspace=f"{mark} " in header, strict=True),
        skipped,
    )
    try:
        for cells in reader:
            rows.append((start + 1, cells))
            start = skipped + reader.line_num
    except csv.Error as error:
        if mark != "\t" or any("\n" in cell for _, cells in rows for cell in cells):
            raise DisentangleError(f"{path}, row {start + 1}: {error}. Look for an open quote.") from error
        return [
            (n, line.rstrip("\r\n").split("\t")) for n, line in enumerate(_lines(text), 1)
        ]  # it has no quoting
    return [(n, cells) for n, cells in rows if n > skipped or not cells[0].startswith(("# ", "sep="))]


def _delimited_rows(path: Path, text: str, prose: bool) -> RawRows:
    lines = io.StringIO(text.rstrip("\x1a"), newline=None).readlines()
    if any(_TREEBANK_ROW.match(line) for line in lines[:20]):
        raise DisentangleError(_IS_A_TREEBANK.format(path))
    marks = "\t;," if prose or "{" in text else "\t;,|"  # a template's choices have bars
    # Commas in a title or in running text come in no fixed number, unlike those between columns.
    widths = {
        mark: Counter(_QUOTED.sub("", line).count(mark) for line in lines[:200] if mark in line)
        for mark in marks
    }
    delimiter = max(marks, key=lambda mark: max(widths[mark].values(), default=0))
    reader, start = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=prose), 1
    rows: RawRows = []
    try:
        for cells in reader:
            if not prose and any(delimiter in cell.partition("\n")[2] for cell in cells):
                raise csv.Error("a quoted cell runs on into the next rows")
            # A text may begin with a Markdown heading.
            if cells and not (
                cells[0].startswith(("# ", "sep=")) and not (prose and rows and len(cells) > 1)
            ):
                rows.append((start, cells))
            start = reader.line_num + 1
    except csv.Error as error:
        if not prose or delimiter != "\t":
            raise DisentangleError(f"{path}, row {start}: {error}. Look for an open quote.") from error
        return list(enumerate((line.split("\t") for line in lines), 1))  # plain TSV has no quoting
    return rows


def _sheet_rows(path: Path) -> RawRows:
    import openpyxl

    check_list_file(path)
    try:
        with zipfile.ZipFile(path) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > MAX_UNPACKED_BYTES:
            raise ValueError(f"it unpacks to more than {MAX_UNPACKED_BYTES // 2**20} MiB")
        book = openpyxl.load_workbook(path, read_only=True, data_only=True)
        sheets = {}
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # some writers state a wrong size, which would cut rows off
            rows = [(n, list(cells)) for n, cells in enumerate(sheet.values, 1) if any(cells)]
            if rows and sheet.sheet_state == "visible":
                sheets[sheet.title] = rows
        book.close()
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise DisentangleError(f"{path} cannot be read: {first_line(error)}. Save it as CSV.") from error
    tables = [title for title, rows in sheets.items() if sum(sum(map(bool, c)) > 1 for _, c in rows) > 1]
    if len(tables) > 1:
        raise DisentangleError(f"{path} has tables on the sheets {', '.join(tables)}. Keep only one.")
    chosen = tables[0] if tables else max(sheets, key=lambda title: len(sheets[title]), default="")
    if others := [title for title in sheets if title != chosen]:
        remark(path, f"read the sheet {chosen!r}, and not {', '.join(map(repr, others))}.")
    return sheets.get(chosen, [])


def _json_rows(path: Path, text: str, by_line: bool) -> RawRows:
    items, number = list[Any](), 0
    try:
        for number, line in enumerate(_lines(text)) if by_line else ():  # noqa: B007
            items += [json.loads(line)] if line.strip() else []
        items = items if by_line else json.loads(text)
    except json.JSONDecodeError as error:
        where = number + 1 if by_line else error.lineno
        raise DisentangleError(f"{path}, line {where}: {error.msg}. Correct the JSON.") from None
    except RecursionError as error:
        raise DisentangleError(f"{path} is nested too deeply. Use a flat list of rows.") from error
    if isinstance(items, dict) and len(items) == 1:  # {"nouns": [...]}
        items = next(iter(items.values()))
    if not isinstance(items, list):
        raise DisentangleError(
            f'{path} must hold a list of rows, such as [{{"noun": "mesa", "gender": "f"}}]. Reshape it.'
        )
    rows: RawRows
    if items and all(isinstance(item, dict) for item in items):
        keys = list(dict.fromkeys(key for item in items for key in item))
        rows = [(0, keys)] + [(n, [item.get(key) for key in keys]) for n, item in enumerate(items, 1)]
    else:
        rows = [(n, item if isinstance(item, list) else [item]) for n, item in enumerate(items, 1)]
    # An empty cell is refused where its column is used, and otherwise does no harm.
    return [(n, [None if isinstance(cell, dict | list) else cell for cell in cells]) for n, cells in rows]
