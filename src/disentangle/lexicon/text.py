"""Bytes to text, for word lists and corpora alike."""

import codecs
from pathlib import Path

from disentangle.errors import DisentangleError

MAX_LIST_BYTES = 50 * 2**20


def encoding_of(head: bytes, name: object) -> str:
    """UTF-16 or UTF-32 when a byte order mark says so, else UTF-8 if `head` is, else Windows-1252."""
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in head:
        raise DisentangleError(
            f"{name} is not text, or is UTF-16 without a byte order mark. Save it as UTF-8."
        )
    # A single valid multi-byte character marks UTF-8, so that a damaged file is refused and not garbled.
    is_utf8 = head.isascii() or not head.decode("utf-8", errors="ignore").isascii()
    return "utf-8-sig" if is_utf8 else "cp1252"


def check_list_file(path: Path, max_bytes: int = MAX_LIST_BYTES) -> None:
    if not path.is_file():
        raise DisentangleError(f"{path} is not a file. Check the path.")
    if path.stat().st_size > max_bytes:
        raise DisentangleError(
            f"{path} is larger than {max_bytes // 2**20} MiB, the limit for a list. Is it the right file?"
        )


def read_text(path: Path, max_bytes: int = MAX_LIST_BYTES) -> str:
    check_list_file(path, max_bytes)
    data = path.read_bytes()
    encoding = encoding_of(data, path)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise DisentangleError(
            f"{path}, line {line}: not valid {encoding.removesuffix('-sig')}. Save the file as UTF-8."
        ) from error
