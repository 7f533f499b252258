"""CVs and job adverts as users keep them: in a table, in JSON Lines, or in a folder. No text is tidied."""

import re
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from disentangle.common.errors import DisentangleError
from disentangle.data.lexicon.labels import FEMININE, LABELS, MASCULINE, SIDES
from disentangle.data.lexicon.lists import Entry, Layout, named_columns
from disentangle.data.lexicon.paired_texts import QUERY_HEADERS
from disentangle.data.lexicon.remarks import remark
from disentangle.data.lexicon.tables import (
    HEADER_SEARCH_ROWS,
    MAX_PROSE_CHARACTERS,
    Row,
    fold,
    read_exact_rows,
)
from disentangle.data.lexicon.text import read_text
from disentangle.display.console import count

QUERY, TEXT, SOURCE, REMARK = "query", "text", "source", "remark"  # written.csv has the last two
MAX_BYTES = 256 * 2**20
_PLAIN = (".txt", ".md")
_DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".html", ".htm")
_TEXT_HEADERS = {TEXT: [TEXT, "cv", "resume"], **{side: LABELS[side] for side in SIDES}}
_NAMES_A_SIDE = {MASCULINE: ["man", "men"], FEMININE: ["woman", "women"]}
_GUARD = re.compile("^'(?=[-=+@'\t\r])")


def _refuse_documents(paths: Sequence[Path]) -> None:
    if document := next((path for path in paths if path.suffix.lower() in _DOCUMENTS), None):
        raise DisentangleError(
            f"{document} is a document, and a search does not read it as it looks. Give the text that your "
            "search extracts and indexes, as .txt files or a table."
        )


def _folder(folder: Path, code: str, column: str) -> list[Entry]:
    inside = (path for path in sorted(folder.rglob("*")) if path.is_file())
    paths = [
        p
        for p in inside
        if not any(part[0] in ".~" or part == "__MACOSX" for part in p.relative_to(folder).parts)
    ]
    _refuse_documents(paths)
    if not (plain := [path for path in paths if path.suffix.lower() in _PLAIN]):
        raise DisentangleError(f"{folder} holds no .txt or .md file. Check the path.")
    if sum(path.stat().st_size for path in plain) > MAX_BYTES:
        raise DisentangleError(f"{folder} holds over {MAX_BYTES // 2**20} MiB of text. Give a sample of it.")
    if others := len(paths) - len(plain):
        remark(folder, f"passed over {count(others, 'file')} with another ending than .txt or .md.")
    entries = []
    for path in tqdm(plain, f"Reading {folder.name}", unit=" files", delay=2):
        text = read_text(path, code, MAX_BYTES)
        if not text.strip() or "\0" in text or len(text) > MAX_PROSE_CHARACTERS:
            raise DisentangleError(
                f"{path} is empty, is no text, or has over {MAX_PROSE_CHARACTERS:,} characters. Mend or "
                "remove it."
            )
        entries.append(Entry(str(path), {column: text, SOURCE: path.relative_to(folder).as_posix()}))
    return entries


def _table(path: Path, layout: Layout, rows: Sequence[Row]) -> list[Entry]:
    entries = layout.read(path, rows)
    for entry in entries:
        if REMARK in entry.cells:  # our own guard against formulas
            entry.cells.update({name: _GUARD.sub("", text) for name, text in entry.cells.items()})
        entry.cells[SOURCE] = entry.text(SOURCE) or entry.where.rpartition(", ")[2]
    return entries


def read_adverts(path: Path, code: str, columns: Sequence[str]) -> list[Entry]:
    """`columns` are further ones that the file may have."""
    if path.is_dir():
        return _folder(path, code, QUERY)
    _refuse_documents([path])
    layout = Layout({QUERY: QUERY_HEADERS}, named_columns(columns))
    return _table(path, layout, read_exact_rows(path, code, layout.headers))


def read_cvs(path: Path, code: str, columns: Sequence[str], has_adverts: bool) -> list[Entry]:
    """Each has a `text` in either gender, or a `masculine` or a `feminine`, and all of the `columns`."""
    if path.is_dir() and (columns or not has_adverts):
        problem = (
            f"has no column {columns[0]}. Use a table"
            if columns
            else "needs the job adverts. Give retrieval.queries"
        )
        raise DisentangleError(f"The folder {path} {problem}.")
    if path.is_dir():
        return _folder(path, code, TEXT)
    _refuse_documents([path])
    named = named_columns(columns)
    known = Layout(_TEXT_HEADERS | {QUERY: QUERY_HEADERS} | named, is_private=True)
    rows = read_exact_rows(path, code, known.headers, MAX_BYTES)
    header = max(rows[:HEADER_SEARCH_ROWS], key=lambda row: len(known.places(row)))
    found = known.places(header)
    if has_adverts and QUERY in found:
        raise DisentangleError(
            f"{path} has a column query, and retrieval.queries gives others. Drop one of them."
        )
    if found:
        _refuse_a_misnamed_version(path, header, rows[rows.index(header) + 1 :][:20], found)
    texts = {name: headers for name, headers in _TEXT_HEADERS.items() if name in found} or {TEXT: [TEXT]}
    required = ({} if has_adverts else {QUERY: QUERY_HEADERS}) | texts | named
    layout = Layout(required, {SOURCE: [SOURCE], REMARK: [REMARK]}, [*texts, *named], is_private=True)
    if REMARK not in map(fold, header.cells):  # a user's own column source may hold anything
        layout = layout._replace(optional={})
    entries = _table(path, layout, rows)
    for entry in entries:
        if bool(entry.text(TEXT)) == bool(entry.text(MASCULINE) or entry.text(FEMININE)):
            problem = (
                "has both a text and a gendered version. Keep one"
                if entry.text(TEXT)
                else "has no CV. Add it"
            )
            raise DisentangleError(f"{entry.where} {problem}, or delete the row.")
    return entries


def _refuse_a_misnamed_version(path: Path, header: Row, rows: Sequence[Row], found: dict[str, int]) -> None:
    """Where a version would be written, a column that seems to hold it must not be passed over."""
    given = [found[name] for name in _TEXT_HEADERS if name in found]

    def is_alike(place: int) -> bool:
        words = [(set(row.cell(place).split()), set(row.cell(given[0]).split())) for row in rows]
        return (
            sum(
                len(cell_words & cv) > len(cell_words | cv) / 2 and cell_words != cv
                for cell_words, cv in words
            )
            > len(rows) / 2
        )

    for place, name in enumerate(header.cells):
        parts = set(map(fold, re.findall(r"[^\W_][^\W_A-Z]*", name.title() if name.isupper() else name)))
        sides = [
            side for side in SIDES if parts & {*LABELS[side], *_NAMES_A_SIDE[side]} and side not in found
        ]
        is_version = sides or (len(given) == 1 and is_alike(place))
        if is_version and place not in found.values():
            raise DisentangleError(
                f"{path}: the column {name[:60]!r} seems to hold a version of the CVs, and would not be "
                f"used. Name it {' or '.join(sides or SIDES)}, list it in retrieval.versions, or delete it."
            )
