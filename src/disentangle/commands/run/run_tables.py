"""Tables with a row for each run, as the evaluations declare them, and the paired differences."""

from dataclasses import replace

from disentangle.commands.run import published
from disentangle.commands.run.languages import language_table
from disentangle.display.table import Cell, Row, Table
from disentangle.evaluations.built_in import score_tables
from disentangle.evaluations.meaning import OVERLAP
from disentangle.evaluations.paper import HARMONIC, PRESERVATION, REDUCTION
from disentangle.evaluations.probes import LINEAR, OTHER_CONTEXT
from disentangle.report.score_tables import filled, richest, users_tables
from disentangle.report.study import Study, arrays, baseline_of
from disentangle.stats import from_resamples

_PAIRED = (REDUCTION, PRESERVATION, HARMONIC, replace(LINEAR, label="Linear probe"), OTHER_CONTEXT, OVERLAP)


def paired_differences(study: Study) -> Table:
    columns = {metric.label: metric.name for metric in _PAIRED}
    table = Table(
        "paired_differences",
        "Paired differences",
        "Each method less the baseline of its setting. Both are scored on the same "
        "resampled data, so a 95% "
        "interval that leaves out 0 shows a difference, even where the methods' own intervals overlap.",
        ["Setting", "Baseline", "Method"],
        {f"Δ {heading}": f"delta_{name}" for heading, name in columns.items()},
        block_labels=1,
    )
    for setting, entries in study.grid.items():
        runs = {method: richest(e.whole, columns.values()) for method, e in entries.items() if e.whole}
        resampled = {
            method: arrays(run, "bootstrap.npz")
            for method, run in runs.items()
            if any(f"{metric.name}_low" in run.metrics for metric in _PAIRED)
        }
        baseline = baseline_of(resampled)
        for method in (method for method in resampled if method != baseline):
            ours, base, cells = resampled[method], resampled[baseline], []
            for name in columns.values():
                cells.append(cell := Cell(None, signed=True))
                if name in ours and name in base:
                    cell.value = runs[method].metrics[name] - runs[baseline].metrics[name]
                    _, cell.low, cell.high = from_resamples(cell.value, ours[name] - base[name])
            table.rows.append(Row([str(setting), str(baseline), str(method)], cells))
    return table.without_empty_columns()


def run_tables(study: Study) -> list[Table]:
    sources = [
        ([str(s), str(m)], entry.runs, published.scores(study, s, m)) for s, m, entry in study.ordered()
    ]
    declared = score_tables() + users_tables(run for _, runs, _ in sources for run in runs)
    return [
        *(filled(t, ["Setting", "Method"], sources) for t in declared),
        paired_differences(study),
        language_table(study),
    ]
