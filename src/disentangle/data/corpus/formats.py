"""The paragraphs of a corpus, whatever its format, one at a time."""

import json
import logging
import re
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath

from disentangle.common.errors import DisentangleError, first_line
from disentangle.data.corpus import conllu, plain
from disentangle.data.corpus.files import holds_text, is_hidden
from disentangle.data.corpus.streams import ARCHIVES, Stream, format_of, streams
from disentangle.display.console import listing

log = logging.getLogger(__name__)

_SURROGATE = re.compile("[\ud800-\udfff]")  # half of an emoji, which no encoder can take


class Sentence(str):
    """One that its file marks as a whole sentence, and that is never split."""


def paragraphs(path: Path, text_field: str = "text", code: str = "") -> Iterator[str]:
    """`code` picks the rows of a table that holds several languages."""
    if format_of(path.name) == ".parquet":
        yield from _lines_of(_parquet(path, text_field))
        return
    is_archive, passed = format_of(path.name) in ARCHIVES, []
    for stream in streams(path):
        member = PurePath(stream.name.removeprefix(f"{path}/"))
        if not is_archive or (not is_hidden(member) and holds_text(stream, text_field)):
            yield from _read(stream._replace(code=code), text_field, code)
        elif not is_hidden(member):
            passed.append(str(member))
    if passed:
        log.warning(f"In {path}, these files hold no corpus and are passed over: {listing(passed)}.")


def _read(stream: Stream, text_field: str, code: str) -> Iterator[str]:
    if stream.format == ".xml":
        from disentangle.data.corpus.mediawiki import articles

        return _lines_of(articles(stream))
    if stream.format in (".conllu", ".conll"):
        return (Sentence(sentence.stated or sentence.built) for sentence in conllu.sentences(stream))
    head = stream.head()
    if stream.format in (".jsonl", ".ndjson", ".json") or head.lstrip().startswith('{"'):
        return _lines_of(_json_lines(stream, text_field))
    return plain.read(stream, head.splitlines()[:500], text_field, code)


def _lines_of(documents: Iterable[str]) -> Iterator[str]:
    return (line for document in documents for line in document.splitlines())


def _json_lines(stream: Stream, field: str) -> Iterator[str]:
    for number, line in enumerate(stream.lines(), 1):
        if line.isspace():
            continue
        try:
            record = json.loads(line)
        except (ValueError, RecursionError) as error:
            raise DisentangleError(
                f"{stream.name}, line {number} is not JSON. Put one object on each line."
            ) from error
        text = record.get(field, 0) if isinstance(record, dict) else record
        if not isinstance(text, str | None):
            raise DisentangleError(
                f"{stream.name}, line {number} has no text under {field!r}. Set corpus.text_field."
            )
        yield _SURROGATE.sub("\ufffd", text or "")


def _parquet(path: Path, field: str) -> Iterator[str]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        file = pq.ParquetFile(path, buffer_size=2**20, pre_buffer=False)
        columns = [
            column.name
            for column in file.schema_arrow
            if "string" in str(column.type) and not pa.types.is_nested(column.type)
        ]
        if field not in columns:
            raise DisentangleError(
                f"{path} has no text column {field!r}. Set corpus.text_field to one of: {', '.join(columns)}."
            )
        for batch in file.iter_batches(256, columns=[field], use_threads=False):
            yield from filter(None, batch.column(0).to_pylist())
    except (pa.ArrowException, OSError) as error:
        raise DisentangleError(
            f"{path} is not readable Parquet: {first_line(error)} Fetch it again."
        ) from error
