"""The report's figures. Each function returns None when the study has no runs for it."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle
from textwrap import fill
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from disentangle.commands.run import published
from disentangle.display.drawing import (
    HATCHES,
    MARKERS,
    PALETTE,
    Picture,
    add_legend,
    class_colours,
    draw_projections,
    draw_shares,
)
from disentangle.evaluations.meaning import subspace_cosine
from disentangle.report.study import Entry, Method, Setting, Study, baseline_of, in_order
from disentangle.stats import Estimate

_AXES = ("noun_reduction", "occ_preservation")
_MOST_METHODS = 12
_MOST_NOUNS = 15


def panels(titles: Sequence[object], height: float, **options: Any) -> tuple[Figure, list[Any]]:
    """Two to a row, at the width of a page."""
    columns, rows = min(2, len(titles)), -(-len(titles) // 2)
    figure = Figure((7 if columns == 2 else 5, height * rows + 0.6), layout="constrained")
    axes = list(figure.subplots(rows, columns, squeeze=False, **options).flat)
    for panel, title in zip(axes, titles, strict=False):
        panel.set_title(fill(str(title), 45))
        panel.xaxis.set_tick_params(labelbottom=True)
    for spare in axes[len(titles) :]:
        spare.remove()
    return figure, axes[: len(titles)]


def tradeoff(study: Study) -> Picture | None:
    """A panel for each setting and context, a colour for each estimator, and a shape for each weighting."""
    grid: dict[tuple[Setting, str], dict[Method, Entry]] = defaultdict(dict)
    for setting, entries in study.grid.items():
        for method in (method for method, entry in entries.items() if "tradeoff_harm" in entry.metrics):
            grid[setting, method.context][method] = entries[method]
    if not grid:
        return None
    methods = sorted({method for entries in grid.values() for method in entries}, key=in_order)
    colours = dict(zip(dict.fromkeys(method.estimator for method in methods), cycle(PALETTE)))
    shapes = dict(zip(dict.fromkeys(method.weighting for method in methods), cycle(MARKERS)))
    titles = [f"{study.named(setting)}, {study.named(context)}" for setting, context in grid]
    figure, axes = panels(titles, 2.7, sharex=True, sharey=True)
    has_paper = False
    for panel, ((setting, _), entries) in zip(axes, grid.items(), strict=True):
        firsts = {method.estimator: method for method in reversed(entries)}.values()
        for method, entry in entries.items():
            style = {"color": colours[method.estimator], "marker": shapes[method.weighting], "linestyle": ""}
            x, y = (Estimate.logged(entry.having(name), name) for name in _AXES)
            assert x and y
            panel.plot(x.value, y.value, markersize=6, markeredgecolor="white", markeredgewidth=0.5, **style)
            if method in firsts:
                panel.plot(
                    x[1:], [y.value] * 2, [x.value] * 2, y[1:], color=style["color"], lw=0.7, alpha=0.5
                )
                is_below = list(colours).index(method.estimator) % 2  # neighbours' names take turns
                end = np.nan_to_num(y.low if is_below else y.high, nan=y.value)
                place = {"xytext": (0, -12 if is_below else 5), "textcoords": "offset points", "ha": "center"}
                panel.annotate(study.named(method.estimator), (x.value, end), color=style["color"], **place)
            if theirs := published.scores(study, setting, method):
                panel.plot(
                    *(theirs[name] for name in _AXES), fillstyle="none", markersize=4, alpha=0.6, **style
                )
                has_paper = True
        panel.set(xlabel="noun reduction", ylabel="occupation preservation")
        panel.margins(0.15)
    keys: list[Any] = [(study.named.weighting(name), shape, "full") for name, shape in shapes.items()]
    keys += [("the paper's", "o", "none")] * has_paper
    handles = [
        Line2D([], [], color="black", marker=m, fillstyle=f, linestyle="", label=text) for text, m, f in keys
    ]
    figure.legend(handles=handles, loc="outside lower center", ncols=min(len(keys), 4))
    caption = "Up and to the right is better. Bars are the 95% intervals of each estimator's first run."
    return Picture("tradeoff", "Reduction against preservation", caption, figure)


def _with_files(study: Study) -> dict[Setting, dict[Method, Entry]]:
    grid = {
        s: {method: e for method, e in entries.items() if e.whole and "noun_reduction" in e.metrics}
        for s, entries in study.grid.items()
    }
    return {setting: entries for setting, entries in grid.items() if entries}


def projections(study: Study) -> Picture | None:
    if not (grid := _with_files(study)):
        return None
    figure = Figure((7, 1.9 * len(grid) + 0.4), layout="constrained")
    rows = figure.subplots(len(grid), 2, squeeze=False, sharey="row")
    for axes, (setting, entries) in zip(rows, grid.items(), strict=True):
        nouns = entries[method := baseline_of(entries)].nouns
        raw, clean = (
            np.array([float(noun[f"projection_{part}"]) for noun in nouns]) for part in ("raw", "clean")
        )
        draw_projections(axes, np.array([noun["gender"] for noun in nouns]), raw, clean)
        axes[0].set_title(f"{study.named(setting)}, before")
        axes[1].set_title(f"after {study.named(method)}", wrap=True)
    add_legend(figure)
    caption = "Nouns along the semantic gender axis, centred. Each is held out from its fit."
    return Picture("projections", "Projections before and after", caption, figure)


def cosines(study: Study) -> Picture | None:
    chosen = {}
    for setting, entries in study.grid.items():
        methods = [method for method, entry in entries.items() if entry.basis is not None]
        if len(methods) > _MOST_METHODS:
            methods = [method for method in methods if method.weighting == "none" and not method.variant]
        if len(methods) > 1:
            chosen[setting] = methods[:_MOST_METHODS]
    if not chosen:
        return None
    figure, axes = panels(list(map(study.named, chosen)), 2.7)
    for panel, (setting, methods) in zip(axes, chosen.items(), strict=True):
        bases = [np.asarray(study.grid[setting][method].basis) for method in methods]
        draw_shares(panel, np.array([[subspace_cosine(a, b) for b in bases] for a in bases]))
        ticks = range(len(methods))
        panel.set_yticks(
            ticks,
            [f"{study.named(method)} {n}".replace(" (", "\n(") for n, method in enumerate(methods, 1)],
            fontsize=7,
        )
        panel.set_xticks(ticks, range(1, len(methods) + 1), fontsize=7)
    caption = (
        "The absolute cosine between directions fitted on all nouns; for subspaces, "
        "the root mean square over principal "
        f"angles. A setting with over {_MOST_METHODS} methods shows the unweighted "
        "ones with default parameters."
    )
    return Picture("cosines", "Cosine between directions", caption, figure)


def contamination(study: Study) -> Picture | None:
    scored = {}
    for setting, entries in _with_files(study).items():
        method = baseline_of(entries)
        if nouns := [noun for noun in entries[method].nouns if noun["contamination"]]:
            statistic = "median" if method.weighting == "median" else "mean"
            scored[f"{study.named(setting)} ({statistic})"] = sorted(
                nouns, key=lambda noun: float(noun["contamination"])
            )[-_MOST_NOUNS:]
    if not scored:
        return None
    figure, axes = panels(list(scored), 2.9)
    palette = class_colours(noun["gender"] for nouns in scored.values() for noun in nouns)
    hatches = dict(zip(palette, cycle(HATCHES)))
    for panel, nouns in zip(axes, scored.values(), strict=True):
        colours = [palette[noun["gender"]] for noun in nouns]
        panel.barh(
            range(len(nouns)),
            [float(noun["contamination"]) for noun in nouns],
            color=colours,
            hatch=[hatches[noun["gender"]] for noun in nouns],
            edgecolor="white",
        )
        labels = [noun["noun"] + f" ({noun['gloss'][:20]})" * bool(noun["gloss"]) for noun in nouns]
        panel.set_yticks(range(len(nouns)), labels, fontsize=7)
        panel.set_xlabel("contamination")
    keys = [
        Patch(facecolor=c, hatch=hatches[name], edgecolor="white", label=name) for name, c in palette.items()
    ]
    figure.legend(handles=keys, loc="outside lower center", ncols=3)
    caption = "The nouns whose natural sentences lie farthest along the semantic axis, in either direction."
    return Picture("contamination", "The most contaminated nouns", caption, figure)
