"""Corpus files as streams: unpacked, decoded and held to size limits."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import IO, Any, NamedTuple

from backports import zstd

from disentangle.common.errors import DisentangleError, first_line
from disentangle.data.lexicon.text import decode

COMPRESSED_SUFFIXES = (".gz", ".bz2", ".xz", ".zst")
ARCHIVES = (".zip", ".tar")
MAX_LINE_CHARACTERS = 10_000_000
MAX_EXPANSION = 200  # text compresses 3 to 10 times
_FREE_BYTES = 32 * 2**20
_HEAD_BYTES = 2**20
_DAMAGE = (
    OSError,
    EOFError,
    NotImplementedError,
    zlib.error,
    lzma.LZMAError,
    zstd.ZstdError,
    zipfile.BadZipFile,
    tarfile.TarError,
)
_UNPACKERS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
    b"\x28\xb5\x2f\xfd": zstd.open,
}


class Stream(NamedTuple):
    """A file, or a member of an archive, already unpacked."""

    name: str  # for messages
    format: str  # its suffix, less that of any compression
    file: Any  # buffered, and binary
    code: str = ""  # of its language

    def head(self) -> str:
        """Its first lines, which stay unread."""
        return decode(self._first_bytes(), self.code).unicode_markup or ""

    def _first_bytes(self) -> bytes:
        head = self.file.peek()
        if len(head) == _HEAD_BYTES:  # it may end within a character
            head = head[: max(head.rfind(b"\n"), head.rfind(b" ")) + 1]
        return head + b"\0" * (-len(head) % 4) if head.startswith((b"\xff\xfe", b"\xfe\xff")) else head

    def lines(self) -> Iterator[str]:
        encoding = decode(self._first_bytes(), self.code).original_encoding or "utf-8"
        text, number = io.TextIOWrapper(self.file, encoding=encoding), 0
        try:
            while line := text.readline(MAX_LINE_CHARACTERS + 1):
                number += 1
                if len(line) > MAX_LINE_CHARACTERS:
                    raise DisentangleError(
                        f"{self.name}, line {number} is over {MAX_LINE_CHARACTERS:,} characters. "
                        "Put one sentence, paragraph or document on each line."
                    )
                yield line.removeprefix("\ufeff")
        except UnicodeError as error:
            if isinstance(error, UnicodeDecodeError):
                number += error.object.count(b"\n", 0, error.start)
            raise DisentangleError(
                f"{self.name}, line {number + 1}: not valid {encoding}. Save the file as UTF-8."
            ) from error


def format_of(name: str) -> str:
    path = PurePath(name.lower())
    suffix = path.with_suffix("").suffix if path.suffix in COMPRESSED_SUFFIXES else path.suffix
    if suffix.startswith(".xml-"):  # Wikimedia's parts end in .xml-p1p9
        return ".xml"
    return ".tar" if suffix == ".tgz" else suffix


class _Allowance:
    """How much more one file on disk may unpack to, however its parts are nested."""

    def __init__(self, path: Path) -> None:
        self.path, self.left = path, _FREE_BYTES + MAX_EXPANSION * path.stat().st_size

    def spend(self, size: int) -> None:
        self.left -= size
        if self.left < 0:
            raise DisentangleError(
                f"{self.path} unpacks to over {MAX_EXPANSION} times its size, which text does not. "
                "If you trust it, unpack it first."
            )


@contextmanager
def _intact(name: object) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise DisentangleError(f"{name} is damaged: {first_line(error)}. Fetch it again.") from error


class _Bounded(io.RawIOBase):
    def __init__(self, source: Any, allowance: _Allowance) -> None:
        self.source, self.allowance = source, allowance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with _intact(self.allowance.path):
            data = self.source.read(len(buffer))
        self.allowance.spend(len(data))
        buffer[: len(data)] = data
        return len(data)


def _unpacked(name: str, source: Any, allowance: _Allowance) -> Stream:
    file = io.BufferedReader(_Bounded(source, allowance), _HEAD_BYTES)
    if unpack := next((opener for mark, opener in _UNPACKERS.items() if file.peek().startswith(mark)), None):
        file = io.BufferedReader(_Bounded(unpack(file), allowance), _HEAD_BYTES)
    return Stream(name, format_of(name), file)


def streams(path: Path) -> Generator[Stream]:
    """The file itself, or each file in an archive. Nothing is written to disk."""
    allowance = _Allowance(path)
    with path.open("rb") as file:
        if format_of(path.name) == ".zip":
            with _intact(path), zipfile.ZipFile(file) as archive:
                for entry in archive.infolist():
                    if entry.flag_bits & 1:
                        raise DisentangleError(f"{path} needs a password. Unpack it first.")
                    if not entry.is_dir():
                        yield _unpacked(f"{path}/{entry.filename}", archive.open(entry), allowance)
        elif format_of(path.name) == ".tar":
            whole = _unpacked(str(path), file, allowance).file
            with _intact(path), tarfile.open(fileobj=whole, mode="r|") as members:
                for member in members:
                    if member.isfile():
                        yield _unpacked(f"{path}/{member.name}", members.extractfile(member), allowance)
        else:
            yield _unpacked(str(path), file, allowance)
