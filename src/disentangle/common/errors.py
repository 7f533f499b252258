"""Errors that the user can mend. The command line prints them without a traceback."""

import errno
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from disentangle.method.errors import DisentangleError as DisentangleError

T = TypeVar("T")


class ModelUnavailable(DisentangleError):
    """A model that cannot be fetched or loaded, so that every run on it would fail alike."""


class NotDownloaded(DisentangleError):
    """An input that is not at hand, where the caller asked for no download."""

    OPENING = "A dry run does not download"


class StoreUnavailable(DisentangleError):
    """A tracking store that cannot be read or written."""


def first_line(error: BaseException) -> str:
    """The gist of a library's error, for quoting in one of ours."""
    lines = str(error).strip().splitlines()
    return lines[0][:300] if lines else type(error).__name__


def explain(error: Exception) -> str:
    """What went wrong, and what to do about it."""
    if isinstance(error, MemoryError):
        return "Out of memory. Lower data.max_nouns, or use fewer workers."
    if not isinstance(error, OSError):
        return str(error) if isinstance(error, DisentangleError) else f"{type(error).__name__}: {error}"
    where = f"{error.filename}: " if error.filename else ""
    remedy = "Check the path and its permissions."
    if is_disk_full(error):
        remedy = "Free some space (see `disentangle cache`) or set cache.dir, and run the same command again."
    return f"{where}{error.strerror or first_line(error)}. {remedy}"


def is_disk_full(error: BaseException) -> bool:
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def require_type(name: str, value: object, kinds: Any, wanted: str) -> None:
    if not isinstance(value, kinds):
        raise DisentangleError(f"{name} is {value!r:.80}. Give {wanted}.")


def remembered(function: Callable[..., T]) -> Callable[..., T]:
    """Cached with its errors, so that a sweep meets each faulty input once."""

    @lru_cache(8)
    def outcome(*arguments: Any) -> T | DisentangleError:
        try:
            return function(*arguments)
        except DisentangleError as error:
            return error

    def call(*arguments: Any) -> T:
        if isinstance(found := outcome(*arguments), DisentangleError):
            raise found
        return found

    return call
