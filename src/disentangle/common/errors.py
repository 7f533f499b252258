"""Errors that the user can mend. The command line prints them without a traceback."""

import errno


class DisentangleError(ValueError):
    """Bad input or an unusable resource. The message names it and the remedy."""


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


def explain(error: OSError) -> str:
    """What the system refused, and what to do about it."""
    where = f"{error.filename}: " if error.filename else ""
    remedy = "Check the path and its permissions."
    if is_disk_full(error):
        remedy = "Free some space (see `disentangle cache`) or set cache.dir, and run the same command again."
    return f"{where}{error.strerror or first_line(error)}. {remedy}"


def is_disk_full(error: BaseException) -> bool:
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
