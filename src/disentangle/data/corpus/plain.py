"""Text files, whose first lines show their layout: columns, numbered lines, or lines wrapped for the eye."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from disentangle.common.errors import DisentangleError
from disentangle.data.corpus.streams import Stream

HOLE = "{}"  # stands where words are lost, so that the sentence is rejected and not kept with a gap
_NUMBER = re.compile(r"^\s*\d+[.):]?\s+")
_STOP = re.compile(r"""[.!?…]["'»«”“)]*(\s|$)""")
_ENDS = (".", "!", "?", "…", '"', "»", "«", "”", "“")
_WIDEST_WRAP, _LEAST_FULL_LINE = 100, 40
_LONG_PARAGRAPH = 200  # lines
_THREE_LETTERS = dict(
    zip("es fr it de pt ca nl ru pl".split(), "spa fra ita deu por cat nld rus pol".split(), strict=True)
)


def read(stream: Stream, head: Sequence[str], text_field: str, code: str) -> Iterator[str]:
    filled = [line.rstrip() for line in head if line.strip()]
    if not filled:
        return stream.lines()
    delimiter = max("\t,;", key=filled[0].count)
    if stream.format in (".csv", ".tsv") and text_field in filled[0].replace('"', "").split(delimiter):
        return _column(stream, delimiter, text_field)
    if sum("\t" in line.strip() for line in filled) > len(filled) / 2:
        return _longest_cells(stream, code)
    if stream.format == ".csv":
        raise DisentangleError(f"{stream.name} has no column {text_field!r}. Set corpus.text_field.")
    if sum(bool(_NUMBER.match(line)) for line in filled) > 0.9 * len(filled):
        return (_NUMBER.sub("", line) for line in stream.lines())
    return _unwrapped(stream.lines()) if _is_wrapped(head, filled) else stream.lines()


def _column(stream: Stream, delimiter: str, field: str) -> Iterator[str]:
    quoting: Any = csv.QUOTE_NONE if delimiter == "\t" else csv.QUOTE_MINIMAL
    reader = csv.DictReader(stream.lines(), delimiter=delimiter, quoting=quoting)
    try:
        for row in reader:
            yield from (row.get(field) or "").splitlines()
    except csv.Error as error:
        raise DisentangleError(
            f"{stream.name}, line {reader.line_num}: {error}. Look for an open quote, or use JSON Lines."
        ) from error


def _longest_cells(stream: Stream, code: str) -> Iterator[str]:
    """As in Leipzig's id and sentence, and Tatoeba's id, language and sentence."""
    long_code = _THREE_LETTERS.get(code)
    for line in stream.lines():
        cells = line.split("\t")
        is_tagged = len(cells) > 2 and len(cells[1]) == 3 and cells[1].isalpha() and cells[1].islower()
        if not (long_code and is_tagged and cells[1] != long_code):
            yield max(cells, key=len)


def _is_wrapped(head: Sequence[str], filled: Sequence[str]) -> bool:
    is_narrow = sum(len(line) > _WIDEST_WRAP for line in filled) <= 0.02 * len(filled)
    has_stops = sum(bool(_STOP.search(line)) for line in filled) > 0.1 * len(filled)
    # A headline lacks a stop too, but the line after it opens a sentence.
    following = [after.strip() for line, after in pairwise(head) if _runs_on(line.rstrip()) and after.strip()]
    is_usual = (
        len(following) >= 0.15 * len(filled)
        or sum(line[0].islower() for line in following) > len(following) / 2
    )
    return is_narrow and has_stops and is_usual


def _runs_on(line: str) -> bool:
    return len(line) >= _LEAST_FULL_LINE and not line.endswith(_ENDS)


def _unwrapped(lines: Iterator[str]) -> Iterator[str]:
    """A blank line ends a paragraph, and so does a short one, such as a heading."""
    held: list[str] = []
    for line in map(str.strip, lines):
        # Nothing shows whether a hyphen at the end belongs to the word.
        held.append(line + HOLE if line.endswith("-") and line[-2:-1].isalpha() else line)
        if len(line) < _LEAST_FULL_LINE or (len(held) > _LONG_PARAGRAPH and not _runs_on(line)):
            yield " ".join(held)
            held = []
    yield " ".join(held)
