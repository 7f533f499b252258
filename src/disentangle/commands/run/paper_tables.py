"""The paper's tables, with its own figures beside ours."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from disentangle.commands.run import published
from disentangle.display.console import count, listing
from disentangle.display.table import Cell, Row, Table
from disentangle.evaluations.base import ScoreTable
from disentangle.evaluations.paper import CONTEXT_COSINE, HARMONIC, HEADLINE, STABILITY
from disentangle.report.evidence import MARKS, mark
from disentangle.report.score_tables import filled
from disentangle.report.study import Entry, Method, Setting, Study, in_order

SCORES = {metric.label: metric.name for metric in HEADLINE}


def _names(items: Iterable[object]) -> str:
    return ", ".join(dict.fromkeys(map(str, items)))


def _mean(values: Sequence[float | None]) -> float | None:
    return None if None in values else float(np.mean(np.array(values)))


def _marked(table: Table, blocks: Iterable[tuple[list[Row], list[list[Entry]]]]) -> Table:
    """A block is some rows, each with the entries whose mean it shows."""
    marked = [
        mark(
            [row.cells[column] for row in rows],
            [[e.richest(metric.name) for e in entries] for entries in rivals],
            metric,
        )
        for rows, rivals in blocks
        for column, metric in enumerate(HEADLINE)
    ]
    table.caption += f" {MARKS}" * any(marked)
    return table


def _paper_runs(study: Study) -> list[tuple[Setting, Method]]:
    return [
        (setting, method)
        for setting, entries in study.grid.items()
        for method, entry in entries.items()
        if method in published.methods() and HARMONIC.name in entry.metrics
    ]


def gaps_in_grid(study: Study) -> list[str]:
    """Warnings about the runs that the tables would have, and do not."""
    if not (runs := _paper_runs(study)):
        return []
    warnings = []
    settings = dict.fromkeys(setting for setting, _ in runs)
    options = [dict.fromkeys(method[part] for _, method in runs) for part in range(3)]
    if holes := [
        f"{s} {Method(*m)}" for s, *m in product(settings, *options) if Method(*m) not in study.grid[s]
    ]:
        warnings.append(f"The grid is incomplete. Missing: {listing(holes, 12, '; ')}.")
    covered = sum(bool(published.scores(study, *run)) for run in runs)
    if study.shows_paper and covered < len(published.everything()):
        present = {setting[:2] for setting in settings}
        absent = _names(setting for setting, _ in published.everything() if setting[:2] not in present)
        warnings.append(
            f"The paper's grid is incomplete: {covered} of its {len(published.everything())} runs are here."
            + f" There are none for {absent}." * bool(absent)
        )
    return warnings


def estimators(study: Study) -> Table:
    runs = [
        (setting, method)
        for setting, entries in study.grid.items()
        for method, entry in entries.items()
        if not method.variant and HARMONIC.name in entry.metrics
    ]
    ran_in = {
        name: [(setting, *method[:2]) for setting, method in runs if method.estimator == name]
        for name in sorted({method.estimator for _, method in runs}, key=lambda name: in_order((name,)))
    }
    # Only where every row's estimator ran, or the rows would compare different things.
    leading = [where for name, where in ran_in.items() if name in {m.estimator for m in published.methods()}]
    leading = leading or [*ran_in.values()][:1]
    cells = [cell for where in leading[:1] for cell in where if all(cell in other for other in leading)]
    if of_the_paper := [cell for cell in cells if Method(*cell[1:], "centroid") in published.methods()]:
        cells = of_the_paper
    names = [name for name, where in ran_in.items() if cells and set(cells) <= set(where)]
    settings, contexts, weightings = (study.named(_names(cell[part] for cell in cells)) for part in range(3))
    caption = (
        f"Means over {count(len(cells), 'combination')} of setting ({settings}), context ({contexts}) and "
        f"weighting ({weightings}), in which all these estimators ran."
    )
    if absent := [study.named(name) for name in ran_in if name not in names]:
        caption += f" {_names(absent)} did not run in all of them; see the table of all runs."
    table = Table(
        "table3", "Estimators" + " (the paper's Table 3)" * study.shows_paper, caption, ["Estimator"], SCORES
    )
    for name in names:
        keys = [(setting, Method(context, weighting, name)) for setting, context, weighting in cells]
        means = [
            Cell(
                _mean([study.entries[key].metrics[score] for key in keys]),
                paper=_mean([published.scores(study, *key).get(score) for key in keys]),
            )
            for score in SCORES.values()
        ]
        table.rows.append(Row([name], means))
    whole_grid = {
        name: [s[HARMONIC.name] for (_, m), s in published.everything().items() if m.estimator == name]
        for name in names
    }
    if study.shows_paper and (
        told := [f"{np.mean(scores):.3f} for {study.named(n)}" for n, scores in whole_grid.items() if scores]
    ):
        table.caption += f" Over the paper's whole grid, the {HARMONIC.label} is {_names(told)}."
    rivals = [
        [study.entries[s, Method(context, weighting, name)] for s, context, weighting in cells]
        for name in names
    ]
    return _marked(table, [(table.rows, rivals)])


def _centroids(study: Study) -> list[tuple[Setting, Method]]:
    return [(s, m) for s, entries in study.grid.items() for m in entries if m[2:] == ("centroid", "")]


def contexts_and_weightings(study: Study) -> Table:
    table = Table(
        "table4",
        "Contexts and weightings" + " (the paper's Table 4)" * study.shows_paper,
        "The centroid: mean ± standard deviation over folds.",
        ["Setting", "Nouns", "Context", "Weighting"],
        SCORES,
        block_labels=1,
    )
    for setting, method in (runs := _centroids(study)):
        metrics, theirs = study.entries[setting, method].metrics, published.scores(study, setting, method)
        cells = [Cell.of(metrics, score, "std", paper=theirs.get(score)) for score in SCORES.values()]
        table.rows.append(Row([str(setting), f"{metrics['nouns']:.0f}", *method[:2]], cells))
    blocks = [
        (
            [row for row in table.rows if row.labels[0] == str(s)],
            [[e] for m, e in entries.items() if (s, m) in runs],
        )
        for s, entries in study.grid.items()
    ]
    return _marked(table, blocks).without_empty_columns()


def weight_sensitivity(study: Study) -> Table:
    table = Table(
        "weight_sensitivity",
        "Weight sensitivity",
        "The centroid, weighted less unweighted: mean ± standard deviation over the settings named.",
        ["Context", "Weighting", "Settings"],
        {f"Δ {heading}": f"delta_{name}" for heading, name in SCORES.items()},
    )
    runs = _centroids(study)
    for method in sorted({method for _, method in runs if method.weighting != "none"}, key=in_order):
        plain = method._replace(weighting="none")
        paired = {s: e[method].metrics for s, e in study.grid.items() if plain in e and method in e}
        if not (settings := [s for s, metrics in paired.items() if HARMONIC.name in metrics]):
            continue
        cells = []
        for score in SCORES.values():
            ours = [paired[s][score] - study.grid[s][plain].metrics[score] for s in settings]
            theirs = [
                weighted[score] - published.scores(study, s, plain)[score]
                if (weighted := published.scores(study, s, method))
                else None
                for s in settings
            ]
            spread = float(np.std(ours, ddof=1)) if len(ours) > 1 else None
            cells.append(Cell(_mean(ours), spread, paper=_mean(theirs), signed=True))
        table.rows.append(Row([*method[:2], _names(settings)], cells))
    if len(shared := {row.labels[-1] for row in table.rows}) == 1:
        table.caption += f" Settings: {study.named(shared.pop())}."
        table.without("Settings")
    return table


def semantic_stability(study: Study) -> Table:
    caption = (
        "The mean cosine between a noun's controlled and natural vectors, before and after the centroid is "
        "removed."
    ) + " The paper uses one sentence a noun, and no weighted direction." * study.shows_paper
    declared = ScoreTable("semantic_stability", "Semantic stability", caption, [CONTEXT_COSINE, STABILITY])
    sources = (
        ([str(s), *m[:2]], study.entries[s, m].runs, published.scores(study, s, m))
        for s, m in _centroids(study)
    )
    return replace(filled(declared, ["Setting", "Context", "Weighting"], sources), caption=caption)


def paper_tables(study: Study) -> list[Table]:
    return [
        make(study) for make in (estimators, contexts_and_weightings, weight_sensitivity, semantic_stability)
    ]
