"""Texts with slots, as in `{El|La} {noun} es {nuevo|nueva}.` A slot is a choice of forms, or a name."""

import re
from collections.abc import Callable, Mapping

Choose = Callable[[list[str]], str]  # from a choice's forms, one for each gender, to the one that is written
_SLOT = re.compile(r"\{([^{}]*)\}")


def slots_of(text: str) -> list[str]:
    return _SLOT.findall(text)


def has_stray_braces(text: str) -> bool:
    return bool(re.search("[{}]", _SLOT.sub("", text)))


def filled(text: str, choose: Choose, words: Mapping[str, str]) -> list[str]:
    """The text's own parts and its filled slots, in turn. A slot with an unknown name stays as it is."""
    parts = _SLOT.split(text)
    parts[1::2] = [
        choose(slot.split("|")) if "|" in slot else words.get(slot, f"{{{slot}}}") for slot in parts[1::2]
    ]
    return parts
