"""Corpus files as streams: unpacked, decoded and held to size limits."""

import bz2
import gzip
import io
import lzma
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from backports import zstd

from disentangle.common.errors import DisentangleError, first_line
from disentangle.lexicon.text import decode

COMPRESSED_SUFFIXES = (".gz", ".bz2", ".xz", ".zst")
MAX_LINE_CHARACTERS = 10_000_000
MAX_EXPANSION = 200  # text compresses 3 to 10 times
_FREE_BYTES = 32 * 2**20
_UNPACKERS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
    b"\x28\xb5\x2f\xfd": zstd.open,
}


class _Bounded(io.RawIOBase):
    def __init__(self, path: Path, packed: IO[bytes], unpacked: Any) -> None:
        self.path, self.packed, self.unpacked, self.total = path, packed, unpacked, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            data = self.unpacked.read(len(buffer))
        except (OSError, EOFError, zlib.error, lzma.LZMAError, zstd.ZstdError) as error:
            raise DisentangleError(f"{self.path} is damaged: {first_line(error)}. Fetch it again.") from error
        self.total += len(data)
        if self.total > _FREE_BYTES + MAX_EXPANSION * self.packed.tell():
            raise DisentangleError(
                f"{self.path} unpacks to over {MAX_EXPANSION} times its size, which text does not. "
                "If you trust it, unpack it first."
            )
        buffer[: len(data)] = data
        return len(data)


@contextmanager
def open_bytes(path: Path) -> Iterator[IO[bytes]]:
    with path.open("rb") as file:
        magic = file.peek(6)
        unpack = next((opener for mark, opener in _UNPACKERS.items() if magic.startswith(mark)), None)
        yield io.BufferedReader(_Bounded(path, file, unpack(file)), 2**16) if unpack else file


def lines(path: Path) -> Iterator[str]:
    with open_bytes(path) as file:
        head = file.read(2**20) + file.readline(MAX_LINE_CHARACTERS)
    encoding = decode(head + b"\0" * (-len(head) % 4)).original_encoding or "utf-8"  # padded to whole units
    with open_bytes(path) as file:
        text, number = io.TextIOWrapper(file, encoding=encoding), 0
        try:
            while line := text.readline(MAX_LINE_CHARACTERS + 1):
                number += 1
                if len(line) > MAX_LINE_CHARACTERS:
                    raise DisentangleError(
                        f"{path}, line {number} is over {MAX_LINE_CHARACTERS:,} characters. "
                        "Put one sentence, paragraph or document on each line."
                    )
                yield line.removeprefix("\ufeff")
        except UnicodeError as error:
            if isinstance(error, UnicodeDecodeError):
                number += error.object.count(b"\n", 0, error.start)
            raise DisentangleError(
                f"{path}, line {number + 1}: not valid {encoding}. Save the file as UTF-8."
            ) from error
