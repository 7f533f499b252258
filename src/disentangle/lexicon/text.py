"""Bytes to text, for word lists and corpora alike."""

import re
from pathlib import Path

from bs4.dammit import UnicodeDammit

from disentangle.common.errors import DisentangleError

MAX_LIST_BYTES = 50 * 2**20
# What the letters of other old encodings look like in Windows-1252.
_SIGNS = "[‡†ˆ‰ŠŽšžŸ•˜™ƒ§³¹¯¥¼¾]"
_NO_LETTER = re.compile(rf"[a-z]{_SIGNS}|{_SIGNS}[a-z]|[a-z][–—¿][a-z]|[à-ÿ]{{4}}")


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


def read_text(path: Path, max_bytes: int = MAX_LIST_BYTES, prose: bool = False) -> str:
    check_list_file(path, max_bytes)
    decoded = decode(path.read_bytes())
    text = decoded.unicode_markup or ""
    is_legacy = not str(decoded.original_encoding).startswith("utf")
    if is_legacy and not prose and (odd := _NO_LETTER.search(text)):
        number = len(text[: odd.end()].splitlines())
        raise DisentangleError(
            f"{path}, row {number}: {text.splitlines()[number - 1][:60]!r} is garbled. Save the whole file "
            "as UTF-8."
        )
    return text
