"""Bytes to text, for word lists and corpora alike."""

from pathlib import Path

from bs4.dammit import UnicodeDammit

from disentangle.common.errors import DisentangleError

MAX_LIST_BYTES = 50 * 2**20


def decode(data: bytes) -> UnicodeDammit:
    """As a byte order mark says, else as UTF-8, else as Windows-1252."""
    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])


def check_list_file(path: Path, max_bytes: int = MAX_LIST_BYTES) -> None:
    if not path.is_file():
        raise DisentangleError(f"{path} is not a file. Check the path.")
    if path.stat().st_size > max_bytes:
        raise DisentangleError(
            f"{path} is larger than {max_bytes // 2**20} MiB, the limit for a list. Is it the right file?"
        )


def read_text(path: Path, max_bytes: int = MAX_LIST_BYTES) -> str:
    check_list_file(path, max_bytes)
    return decode(path.read_bytes()).unicode_markup or ""
