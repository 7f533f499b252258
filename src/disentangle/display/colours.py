"""The colours of every figure."""

from collections.abc import Iterable

# Okabe and Ito's palette, which people with colour blindness can tell apart.
PALETTE = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#555555")
_USUAL_CLASSES = ("masculine", "feminine", "neuter")


def class_colours(classes: Iterable[str]) -> dict[str, str]:
    """The usual genders have the same colours in every figure."""
    present = set(classes)
    names = [*_USUAL_CLASSES, *sorted(present.difference(_USUAL_CLASSES))]
    return {name: PALETTE[i % len(PALETTE)] for i, name in enumerate(names) if name in present}
