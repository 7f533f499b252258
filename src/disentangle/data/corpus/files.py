"""Which files a corpus path means, and which of those hold no corpus."""

import glob
import json
import os
import re
from contextlib import closing
from pathlib import Path, PurePath
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.data.corpus.streams import ARCHIVES, Stream, format_of, streams
from disentangle.display.console import listing

_NOT_TEXT = (".md", ".pdf", ".docx", ".xlsx", ".html", ".py", ".png", ".jpg", ".arrow", ".sql", ".7z", ".rar")
_FORMATS = "Use plain text, TSV, CSV, JSON Lines, Parquet, CoNLL-U or MediaWiki XML."


class Corpus(NamedTuple):
    files: list[Path]
    passed_over: list[str]


def find_corpus(pattern: str, code: str, text_field: str) -> Corpus:
    """The files meant by a file name, folder or glob."""
    name = os.path.expanduser(pattern.replace("{language}", code))
    if os.path.isfile(name):
        if format_of(name) in _NOT_TEXT:
            raise DisentangleError(f"corpus.path: {name} is not in a corpus format. {_FORMATS}")
        return Corpus([Path(name)], [])
    found: dict[Path, Path] = {}
    for match in map(Path, [name] if os.path.exists(name) else glob.glob(name, recursive=True)):
        inside = {path: path.relative_to(match) for path in match.rglob("*")}
        found |= inside if match.is_dir() else {match: Path(match.name)}
    corpus = Corpus([], [])
    for path, short in sorted(found.items()):
        if path.is_file() and not is_hidden(short):
            with closing(streams(path)) as opened:
                is_text = format_of(path.name) in (".parquet", *ARCHIVES) or holds_text(
                    next(opened), text_field
                )
            corpus.files.append(path) if is_text else corpus.passed_over.append(str(short))
    if corpus.passed_over and not corpus.files:
        raise DisentangleError(
            f"corpus.path: {name} holds no corpus, only {listing(corpus.passed_over)}. {_FORMATS} "
            "For JSON and CSV, set corpus.text_field."
        )
    if not corpus.files:
        raise DisentangleError(f"corpus.path: no corpus file at {name}. Check the path.")
    return corpus


def is_hidden(path: PurePath) -> bool:
    return any(part.startswith((".", "__MACOSX")) and part not in (".", "..") for part in path.parts)


def holds_text(stream: Stream, text_field: str) -> bool:
    """For a file that was not asked for by name, such as the notes and statistics beside a corpus."""
    if stream.format in (*_NOT_TEXT, *ARCHIVES, ".parquet"):
        return False
    if PurePath(stream.name).name.upper().startswith(("README", "LICEN")):
        return False
    head = stream.head().lstrip()
    first = head.partition("\n")[0]
    if stream.format == ".xml":
        return "<mediawiki" in head[:2000]
    if stream.format == ".csv":
        return text_field in re.split(r"[,;\t]", first.replace('"', "").strip()) or "\t" in first
    if stream.format == ".json":
        try:
            record = json.loads(first)
        except (ValueError, RecursionError):
            return False
        return isinstance(record, str) or (isinstance(record, dict) and text_field in record)
    return "\0" not in head
