"""Treebank runs side by side, and how much of one's direction another's removes."""

from collections import defaultdict

import numpy as np

from disentangle.display.drawing import Picture, add_legend
from disentangle.display.forest import forest
from disentangle.display.table import Cell, Row, Table
from disentangle.evaluations.meaning import OVERLAP
from disentangle.evaluations.paper import NOUNS, RANK, REDUCTION
from disentangle.evaluations.probes import CHANCE, CONTROL, LINEAR
from disentangle.report.study import Entry, Study
from disentangle.stats import Estimate

_SHARE = (
    "The share of a row's directions, by squared length, that a column's removal takes. A random direction "
    "would take about one part in as many as the model has dimensions."
)


def _entries(study: Study) -> dict[tuple[str, str, str], Entry]:
    """By treebank, feature, and the model and method."""
    found = {}
    for setting, entries in study.grid.items() if study.is_of_treebanks else ():
        treebank, feature = setting.language.rsplit("-", 1)
        for method, entry in entries.items():
            found[treebank, feature, f"{str(setting).removeprefix(setting.language).strip()} {method}"] = (
                entry
            )
    return found


def _named_once(table: Table) -> Table:
    """A method that all rows share is named in the caption."""
    if len(shared := {row.labels[table.labels.index("Method")] for row in table.rows}) == 1:
        table.caption += f" All rows are for {shared.pop()}."
        table.without("Method")
    return table


def _overview(study: Study) -> Table:
    columns = {"Lemmas": NOUNS, "Rank": RANK, "Chance": CHANCE, "Probe": LINEAR, "Control": CONTROL}
    columns |= {"Neighbours kept": OVERLAP, "Noun reduction": REDUCTION}
    rows = [
        Row(
            [treebank, feature, study.named(method)],
            [
                Cell.of(
                    entry.having(m.name),
                    m.name,
                    *["before", "low", "high"] * (m is LINEAR),
                    digits=min(m.digits, 2),
                )
                for m in columns.values()
            ],
        )
        for (treebank, feature, method), entry in _entries(study).items()
    ]
    caption = (
        "The balanced accuracy of a linear probe on held-out lemmas, before → after removal, with a 95% "
        "interval for the second. The control removes random directions of the same rank."
    )
    headings = {heading: metric.name for heading, metric in columns.items()}
    table = Table("treebanks", "Treebanks", caption, ["Treebank", "Feature", "Method"], headings, rows, 1)
    return _named_once(table).without_empty_columns()


def _across(study: Study, name: str, title: str, varying: int) -> Table:
    """`varying` is 0 to compare treebanks for one feature, and 1 to compare one treebank's features."""
    groups: dict[tuple[str, str], dict[str, np.ndarray]] = defaultdict(dict)
    for key, entry in _entries(study).items():
        if entry.basis is not None:
            groups[key[1 - varying], key[2]][key[varying]] = entry.basis
    groups = {key: bases for key, bases in groups.items() if len(bases) > 1}
    others = list(dict.fromkeys(other for bases in groups.values() for other in bases))
    rows = [
        Row(
            [fixed, name, study.named(method)],
            [
                Cell(
                    float(np.sum((basis.T @ bases[o]) ** 2) / basis.shape[1]) if o in bases else None,
                    digits=2,
                )
                for o in others
            ],
        )
        for (fixed, method), bases in groups.items()
        for name, basis in bases.items()
    ]
    labels = [("Treebank", "Feature")[place] for place in (1 - varying, varying)]
    columns = {f"By {study.named(other)}": f"removed_by_{other}" for other in others}
    return _named_once(Table(name, title, _SHARE, [*labels, "Method"], columns, rows, 1))


def treebank_tables(study: Study) -> list[Table]:
    return [
        _overview(study),
        _across(study, "across_features", "Across features", 1),
        _across(study, "across_treebanks", "Across treebanks", 0),
    ]


def probe_figure(study: Study) -> Picture | None:
    scored = {key: entry.having(LINEAR.name) for key, entry in _entries(study).items()}
    if not (scored := {key: metrics for key, metrics in scored.items() if LINEAR.name in metrics}):
        return None
    is_one_method = len({key[2] for key in scored}) == 1
    labels = [study.named(" ".join(key[: 3 - is_one_method])) for key in scored]
    series = {
        label: [Estimate.logged(metrics, metric.name) for metrics in scored.values()]
        for label, metric in (("after", LINEAR), ("before", LINEAR.before))
    }
    figure = forest(labels, series, "balanced accuracy of a linear probe")
    chances = [metrics[CHANCE.name] for metrics in scored.values()]
    figure.axes[0].plot(chances, range(len(scored)), "|", color="black", label="chance")
    figure.axes[0].set_xlim(0, 1.02)
    add_legend(figure)
    caption = "How well the feature can be read from held-out lemmas, with 95% intervals."
    return Picture("treebank_probes", "Before and after removal", caption, figure)
