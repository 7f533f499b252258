"""Errors that the user can mend. The command line prints them without a traceback."""


class DisentangleError(ValueError):
    """Bad input or an unusable resource. The message names it and the remedy."""


class ModelUnavailable(DisentangleError):
    """A model that cannot be fetched or loaded, so that every run on it would fail alike."""


def first_line(error: BaseException) -> str:
    """The gist of a library's error, for quoting in one of ours."""
    lines = str(error).strip().splitlines()
    return lines[0][:300] if lines else type(error).__name__
