"""Bytes to text, for word lists, CVs and corpora alike."""

from pathlib import Path

from bs4.dammit import UnicodeDammit

from disentangle.common.errors import DisentangleError
from disentangle.data.lexicon.frequency import first_non_word

MAX_LIST_BYTES = 50 * 2**20
# In which Windows saves each language's plain text. The others have 1252.
_CODE_PAGES = {
    1250: "bs cs hr hu pl ro sk sl sq", 1251: "be bg mk ru sr uk", 1253: "el", 1254: "tr", 1255: "he",
    1256: "ar fa ur", 1257: "et lt lv",
}  # fmt: skip


def decode(data: bytes, code: str) -> UnicodeDammit:
    """As a byte order mark says, else as UTF-8, else in the code page of the language with this code."""
    page = next((page for page, codes in _CODE_PAGES.items() if code in codes.split()), 1252)
    return UnicodeDammit(data, user_encodings=["utf-8", f"windows-{page}"])


def check_list_file(path: Path, max_bytes: int = MAX_LIST_BYTES) -> None:
    if not path.is_file():
        raise DisentangleError(f"{path} is not a file. Check the path.")
    if path.stat().st_size > max_bytes:
        raise DisentangleError(
            f"{path} is larger than {max_bytes // 2**20} MiB, the limit for such a file. Is it the right one?"
        )


def read_text(path: Path, code: str = "", max_bytes: int = MAX_LIST_BYTES) -> str:
    check_list_file(path, max_bytes)
    decoded = decode(path.read_bytes(), code)
    text = decoded.unicode_markup or ""
    if not str(decoded.original_encoding).startswith("utf") and (place := first_non_word(text, code)) >= 0:
        raise DisentangleError(
            f"{path}, row {len(text[: place + 1].splitlines())} is garbled: read as "
            f"{decoded.original_encoding}, its words are not those of language={code}. Save the whole file "
            "as UTF-8, or set its language."
        )
    return text
