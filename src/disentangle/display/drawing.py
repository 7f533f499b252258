"""What all figures share: colours, plain labels and saving."""

import io
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import cycle
from typing import Any, NamedTuple

import matplotlib
import numpy as np
from matplotlib.figure import Figure

from disentangle.display.colours import PALETTE, class_colours
from disentangle.stats import Estimate

MARKERS, LINES, HATCHES = "os^DvP*X", ("-", "--", ":", "-."), ("", "////", "....", "xxxx")  # for grey print
_STYLE: Any = {
    "font.size": 9,
    "axes.titlesize": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "text.parse_math": False,  # a $ in a user's word is a dollar
    "pdf.fonttype": 42,  # publishers refuse Type 3 fonts
}

_LETTERS_AN_INCH = 17  # in a legend


class Picture(NamedTuple):
    name: str
    title: str
    caption: str
    figure: Figure


def look(number: int) -> dict[str, Any]:
    """Of a series. Shape and line repeat what colour says."""
    looks = {"color": PALETTE, "marker": MARKERS, "linestyle": LINES}
    return {name: options[number % len(options)] for name, options in looks.items()}


def add_legend(figure: Figure, columns: int = 3) -> None:
    """Below the panels, with each label once."""
    keys = {
        label: key
        for panel in figure.axes
        for key, label in zip(*panel.get_legend_handles_labels(), strict=True)
    }
    fitting = _LETTERS_AN_INCH * figure.get_figwidth() / (max(map(len, keys), default=0) + 8)
    columns = max(1, min(columns, int(fitting)))
    figure.legend(keys.values(), keys, loc="outside lower center", ncols=columns, fontsize=8)


@contextmanager
def style() -> Iterator[None]:
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def render(figure: Figure, kind: str, dpi: int = 150) -> bytes:
    out = io.BytesIO()
    figure.savefig(
        out, format=kind, dpi=dpi, metadata={"CreationDate": None} if kind == "pdf" else {"Software": None}
    )
    return out.getvalue()


def draw_projections(axes: Sequence[Any], genders: np.ndarray, raw: np.ndarray, clean: np.ndarray) -> None:
    """Each gender's nouns along the semantic axis, on one pair of axes: before and after."""
    edges = np.histogram_bin_edges(np.concatenate([raw, clean]), 40)
    for panel, values in zip(axes, (raw, clean), strict=True):
        panel.locator_params("x", nbins=5)
        for (gender, colour), line in zip(class_colours(genders).items(), cycle(LINES)):
            counts = np.histogram(values[genders == gender], edges)[0]
            panel.stairs(counts, edges, fill=True, alpha=0.25, color=colour)
            panel.stairs(counts, edges, color=colour, linestyle=line, linewidth=1.3, label=gender)
    axes[0].set(xlabel="semantic axis (masculine →)", ylabel="held-out nouns")
    axes[1].set(xlabel="clean axis (masculine →)")


def draw_shares(panel: Any, shares: np.ndarray) -> None:
    """A matrix of numbers from 0 to 1, each on its own shade."""
    panel.imshow(shares, cmap="Blues", vmin=0, vmax=1, aspect="auto")
    for (row, column), share in np.ndenumerate(shares):
        look = {"color": "white" if share > 0.6 else "black", "fontsize": min(8, 50 / len(shares))}
        panel.text(column, row, f"{share:.2f}", ha="center", va="center", **look)


def draw_curve(panel: Any, points: Mapping[Any, Estimate | None], **style: Any) -> None:
    """A line through the estimates, in a band of their intervals."""
    if known := {x: estimate for x, estimate in sorted(points.items()) if estimate}:
        value, low, high = np.array(list(known.values())).T
        panel.plot(list(known), value, markersize=4, **style)
        panel.fill_between(list(known), low, high, color=style["color"], alpha=0.13, linewidth=0)
