"""Figures of scores along a swept quantity: the layer, or the rank."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from disentangle.display.drawing import Picture, draw_curve, look
from disentangle.report.study import Entry, Study
from disentangle.stats import Estimate

_BY_LAYER = {
    "Gaps on the semantic axis": {"occ_gap_raw": "occupations", "noun_gap_raw": "nouns"},
    "How far the two separate": {
        "occ_preservation": "preservation",
        "cos_semantic_grammatical": "cosine of the axes",
    },
    "Linear probe for grammar": {"probe_linear_before": "before", "probe_linear": "after"},
}
_BY_RANK = {
    "probe_sentence_unseen": "Sentence probe, unseen templates",
    "occ_preservation": "Occupation preservation",
    "neighbour_overlap": "Neighbour overlap",
    "similarity_change": "Change in word similarity",
}


def _curve(panel: Any, entries: Mapping[int, Entry], metric: str, **style: Any) -> None:
    draw_curve(
        panel, {x: Estimate.logged(entry.having(metric), metric) for x, entry in entries.items()}, **style
    )


def layers(study: Study) -> Picture | None:
    if not (series := study.layer_series()):
        return None
    figure = Figure((8, 2.9 * len(series)), layout="constrained")
    for part, ((setting, method), entries) in zip(
        figure.subfigures(len(series), squeeze=False).flat, series.items(), strict=True
    ):
        part.suptitle(study.named(f"{setting}, {method}"), fontsize=10)
        known = {name for entry in entries.values() for run in entry.runs for name in run.metrics}
        shown = {title: metrics for title, metrics in _BY_LAYER.items() if known & metrics.keys()}
        grid = part.subplots(1, max(1, len(shown)), squeeze=False)[0]
        for panel, (title, metrics) in zip(grid, shown.items(), strict=False):
            for n, (metric, label) in enumerate(metrics.items()):
                _curve(panel, entries, metric, label=label, **look(n))
            panel.set(title=title, xlabel="layer")
            panel.xaxis.set_major_locator(MaxNLocator(7, integer=True))
            panel.legend(fontsize=8)
    caption = "Layer 0 is the embeddings. Bands are 95% intervals; the gaps are drawn without."
    return Picture("layers", f"{study.features.capitalize()} through the layers", caption, figure)


def ranks(study: Study) -> Picture | None:
    families: dict[str, dict[int, Entry]] = defaultdict(dict)
    for setting, entries in study.grid.items():
        for method, entry in entries.items():
            if "probe_sentence_unseen" in entry.having("probe_sentence_unseen"):
                rest = re.sub(r"\b(rank|rounds)=\w+(, )?", "", method.variant).removesuffix(", ")
                families[f"{setting} {method._replace(variant=rest)}"][int(entry.metrics["rank"])] = entry
    if all(len(family) < 2 for family in families.values()):
        return None
    figure = Figure((7.5, 5.2 + 0.17 * len(families)), layout="constrained")
    axes = figure.subplots(2, 2).flatten()
    ticks = sorted({rank for family in families.values() for rank in family})
    for panel, (metric, title) in zip(axes, _BY_RANK.items(), strict=True):
        for number, (label, family) in enumerate(families.items()):
            _curve(panel, family, metric, label=study.named(label), **look(number))
        panel.set(title=title, xlabel="rank removed", xscale="log")
        panel.set_xticks(ticks, map(str, ticks))
        panel.minorticks_off()
        panel.set_visible(
            any(metric in entry.having(metric) for family in families.values() for entry in family.values())
        )
    figure.legend(*axes[0].get_legend_handles_labels(), loc="outside lower center", fontsize=7.5)
    caption = "What each further dimension removes, and what it costs. Bands are 95% bootstrap intervals."
    return Picture("ranks", "Removal against damage", caption, figure)
