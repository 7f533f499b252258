"""What the languages' lists of agreeing words have in common."""

from collections.abc import Iterable

from wordfreq import top_n_list, word_frequency

Row = tuple[str, ...]
VOCABULARY = 100_000
MAX_EXCESS = 4


def vocabulary(code: str) -> list[str]:
    return [word for word in top_n_list(code, VOCABULARY) if word.isalpha()]


def has_inflated_form(code: str, row: Row, ambiguous: Iterable[str]) -> bool:
    """A form with another reading that is far commoner than its twin is mostly that other word."""
    rarest = min(word_frequency(form, code) for form in row)
    return any(word_frequency(form, code) > MAX_EXCESS * rarest for form in ambiguous)
