"""The forest plot: a row for each label, with a mark and an interval for each series."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from disentangle.display.drawing import look
from disentangle.stats import Estimate

Series = Mapping[str, Sequence[Estimate | None]]  # an estimate for each row
WITHHELD, HOLLOW = {"marker": "x", "color": "#555555"}, {"markerfacecolor": "white"}


def draw_forest(
    panel: Any, labels: Sequence[str], series: Series, line: float | None = None, marks: Sequence[Any] = ()
) -> None:
    """`marks` may change the look of each row, and `line` is the value that means no effect."""
    if line is not None:
        panel.axvline(line, color="#999999", linewidth=0.8)
    offsets = np.linspace(-0.4, 0.4, len(series) + 2)[1:-1]
    for number, ((name, estimates), offset) in enumerate(zip(series.items(), offsets, strict=True)):
        for row, estimate in enumerate(estimates):
            if estimate:
                style = look(number) | {"linestyle": ""} | (marks[row] if marks else {})
                panel.plot(estimate[1:], [row + offset] * 2, color=style["color"], linewidth=1)
                panel.plot(estimate.value, row + offset, markersize=4.5, label=name, **style)
    panel.set_yticks(range(len(labels)), [textwrap.fill(label, 50) for label in labels], fontsize=8)
    panel.set_ylim(len(labels) - 0.5, -0.5)


def height_of(labels: Sequence[str], series: int = 1) -> float:
    """In inches, without any legend."""
    lines = max(len(textwrap.wrap(label, 50)) for label in labels)
    return 1.0 + len(labels) * max(0.26, 0.13 * lines, 0.1 * (series + 1))


def forest(labels: Sequence[str], series: Series, axis: str, **options: Any) -> Figure:
    figure = Figure((6.3, height_of(labels, len(series))), layout="constrained")
    draw_forest(panel := figure.subplots(), labels, series, **options)
    panel.set_xlabel(axis)
    return figure
