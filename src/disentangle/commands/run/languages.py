"""How the languages' grammatical directions lie against each other, within one model."""

from collections import defaultdict

import numpy as np
from matplotlib.figure import Figure

from disentangle.display.drawing import Picture, draw_shares
from disentangle.display.forest import draw_forest
from disentangle.display.table import Cell, Row, Table
from disentangle.evaluations.paper import COSINE
from disentangle.report.study import Entry, Study, baseline_of
from disentangle.stats import Estimate

_CAPTION = (
    "The share of the squared length of one language's leading direction that another language's removal "
    "takes, and the cosine of each removal with its own semantic axis, with a 95% interval. With three "
    "genders a removal has two directions, and the cosine is the axis's length within them."
)


def _by_model(study: Study) -> dict[str, dict[str, Entry]]:
    """For each model and method that ran in two languages or more, each language's run."""
    found: dict[str, dict[str, Entry]] = defaultdict(dict)
    for setting, entries in () if study.is_of_treebanks else study.grid.items():
        if entries[method := baseline_of(entries)].basis is not None:
            found[f"{str(setting).partition(' ')[2]}, {method}"][setting.language] = entries[method]
    return {name: entries for name, entries in found.items() if len(entries) > 1}


def _shares(entries: dict[str, Entry]) -> np.ndarray:
    bases = [np.asarray(entry.basis) for entry in entries.values()]
    return np.array([[np.sum((basis[:, 0] @ other) ** 2) for other in bases] for basis in bases])


def language_table(study: Study) -> Table:
    groups = _by_model(study)
    codes = list(dict.fromkeys(code for entries in groups.values() for code in entries))
    columns = {f"By {code}": f"removed_by_{code}" for code in codes} | {COSINE.label: COSINE.name}
    table = Table("languages", "Across languages", _CAPTION, ["Model", "Language"], columns, block_labels=1)
    for name, entries in groups.items():
        for (code, entry), row in zip(entries.items(), _shares(entries), strict=True):
            shares = dict(zip(entries, row.tolist(), strict=True))
            cosine = Cell.of(entry.having(COSINE.name), COSINE.name, "low", "high", digits=2)
            table.rows.append(
                Row([name, code], [*(Cell(shares.get(other), digits=2) for other in codes), cosine])
            )
    return table


def language_figure(study: Study) -> Picture | None:
    if not (groups := _by_model(study)):
        return None
    figure = Figure((7.5, 4 * len(groups)), layout="constrained")
    rows = figure.subplots(len(groups), 2, width_ratios=(2, 1), sharey="row", squeeze=False)
    for (grid, axis), (name, entries) in zip(rows, groups.items(), strict=True):
        draw_shares(grid, _shares(entries))
        places = np.arange(len(entries))
        grid.set(title=study.named(name), xlabel="removed by", ylabel="the direction of")
        grid.set_xticks(places, entries)
        grid.set_yticks(places, entries)
        cosines = [Estimate.logged(entry.having(COSINE.name), COSINE.name) for entry in entries.values()]
        draw_forest(axis, list(entries), {"": cosines}, line=0)
        axis.set_xlabel("cosine with the semantic axis")
    return Picture("languages", "Across languages", _CAPTION, figure)
