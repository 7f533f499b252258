"""The paragraphs of a corpus, whatever its format, one at a time."""

import glob
import json
import os
from collections.abc import Iterator
from pathlib import Path

from disentangle.common.errors import DisentangleError, first_line
from disentangle.contexts.corpus.streams import COMPRESSED_SUFFIXES, lines

_NOT_TEXT = (".md", ".pdf", ".zip", ".tar", ".tgz", ".docx", ".xlsx", ".html", ".csv", ".tsv")


def corpus_files(pattern: str, code: str) -> list[Path]:
    """The files meant by a file name, folder or glob."""
    name = os.path.expanduser(pattern.replace("{language}", code))
    matches = [name] if os.path.exists(name) else glob.glob(name, recursive=True)
    files = set()
    for match in map(Path, matches):
        if match.is_dir():
            files |= {
                path
                for path in match.rglob("*")
                if _is_corpus_file(path.relative_to(match)) and path.is_file()
            }
        elif _format(match) in _NOT_TEXT:
            raise DisentangleError(
                f"corpus.path: {match} is not in a corpus format. "
                "Use plain text, JSON Lines, Parquet, CoNLL-U or MediaWiki XML."
            )
        else:
            files.add(match)
    if not files:
        raise DisentangleError(f"corpus.path: no corpus file at {name}. Check the path.")
    return sorted(files)


def _is_corpus_file(path: Path) -> bool:
    hidden = any(part.startswith(".") for part in path.parts)
    return not hidden and _format(path) not in _NOT_TEXT and not path.name.startswith(("README", "LICEN"))


def _format(path: Path) -> str:
    name = Path(path.name.lower())
    suffix = name.with_suffix("").suffix if name.suffix in COMPRESSED_SUFFIXES else name.suffix
    return ".xml" if suffix.startswith(".xml-") else suffix  # Wikimedia's parts end in .xml-p1p9


def paragraphs(path: Path, text_field: str = "text") -> Iterator[str]:
    match _format(path):
        case ".jsonl" | ".ndjson" | ".json":
            documents = _json_lines(path, text_field)
        case ".parquet":
            documents = _parquet(path, text_field)
        case ".conllu" | ".conll":
            documents = _conllu(path)
        case ".xml":
            from disentangle.contexts.corpus.mediawiki import articles

            documents = articles(path)
        case _:
            return lines(path)
    return (line for document in documents for line in document.splitlines())


def _json_lines(path: Path, field: str) -> Iterator[str]:
    for number, line in enumerate(lines(path), 1):
        if line.isspace():
            continue
        try:
            record = json.loads(line)
        except (ValueError, RecursionError) as error:
            raise DisentangleError(
                f"{path}, line {number} is not JSON. Put one object on each line."
            ) from error
        text = record.get(field, 0) if isinstance(record, dict) else record
        if not isinstance(text, str | None):
            raise DisentangleError(
                f"{path}, line {number} has no text under {field!r}. Set corpus.text_field."
            )
        yield text or ""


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


def _conllu(path: Path) -> Iterator[str]:
    stated, built, covered = "", "", 0
    for number, line in enumerate(lines(path), 1):
        if line.isspace():
            yield stated or built
            stated, built, covered = "", "", 0
        elif line.startswith("#"):
            key, _, value = line[1:].partition("=")
            stated = value if key.strip() == "text" else stated
        else:
            fields = line.rstrip("\n").split("\t")
            first, _, last = fields[0].partition("-")
            if len(fields) != 10 or not (first + last).replace(".", "").isdecimal():
                raise DisentangleError(
                    f"{path}, line {number} is not CoNLL-U. It needs ten tab-separated fields."
                )
            if first.isdecimal() and int(first) > covered:  # "del" stands for the "de" and "el" after it
                built += fields[1] + ("" if "SpaceAfter=No" in fields[9] else " ")
                covered = int(last or first)
    yield stated or built
