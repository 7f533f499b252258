"""The picture of steering: each measure against the strength."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from disentangle.display.drawing import PALETTE


def curves(runs: Mapping[str, Sequence[Any]], measures: Mapping[str, str]) -> Figure:
    """A row for each run's points."""
    shown = [name for name in measures if any(p.measure == name for points in runs.values() for p in points)]
    figure = Figure((6.3, 0.4 + 1.9 * len(runs)), layout="constrained")
    grid = figure.subplots(len(runs), max(1, len(shown)), squeeze=False)
    for panels, (label, points) in zip(grid, runs.items(), strict=True):
        for panel, name in zip(panels, shown, strict=False):
            for direction, colour, look in (("real", PALETTE[0], "o-"), ("random", "#999999", "s--")):
                if curve := [point[2:] for point in points if point[:2] == (name, direction)]:
                    strength, value, low, high = np.array(curve).T
                    panel.errorbar(
                        strength,
                        value,
                        [value - low, high - value],
                        fmt=look,
                        ms=3,
                        color=colour,
                        label=direction,
                    )
            panel.set(title=measures[name], xlabel="strength (masculine →)")
        panels[0].set_ylabel(textwrap.fill(label, 30), fontsize=7)
    grid[0, 0].legend()
    return figure
