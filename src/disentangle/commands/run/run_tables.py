"""Tables with a row for each run, as the evaluations declare them, and the paired differences."""

import json
from collections import Counter
from dataclasses import replace

from disentangle.commands.run import published
from disentangle.commands.run.languages import language_table
from disentangle.display.table import Cell, Row, Table
from disentangle.evaluations.built_in import score_tables
from disentangle.evaluations.meaning import OVERLAP
from disentangle.evaluations.paper import HARMONIC, PRESERVATION, REDUCTION
from disentangle.evaluations.probes import LINEAR, OTHER_CONTEXT
from disentangle.report.evidence import resamples
from disentangle.report.score_tables import filled, richest, users_tables
from disentangle.report.study import Study, baseline_of
from disentangle.stats import from_resamples

_PAIRED = (REDUCTION, PRESERVATION, HARMONIC, replace(LINEAR, label="Linear probe"), OTHER_CONTEXT, OVERLAP)
_DATA = {
    "Nouns": "nouns", "Templates": "templates", "Sentences from templates": "controlled",
    "Varied sentences": "varied", "Natural sentences": "natural", "Treebank sentences": "treebank",
    "Definitional words": "pairs", "Occupations": "occupations",
}  # fmt: skip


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
    for setting, entries in study.by_setting.items():
        runs = {method: richest(e.whole, columns.values()) for method, e in entries.items() if e.whole}
        resampled = {method: resamples(run) for method, run in runs.items() if resamples(run)}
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


def data_table(study: Study) -> Table:
    """A run of an earlier release has only its nouns to count."""
    rows: dict[tuple[str, str], dict[str, int]] = {}
    for setting, _, entry in study.ordered():
        label = f"{setting.language} {setting.variant}".strip()
        sizes = json.loads(entry.runs[0].tags.get("sizes", "{}"))
        if not sizes and all(label != known for known, _ in rows):
            sizes = {
                name: {"nouns": n} for name, n in Counter([*noun.values()][1] for noun in entry.nouns).items()
            }
        for name, counts in sizes.items():
            rows[label, name] = rows.get((label, name), {}) | counts
    cells = [
        Row(list(labels), [Cell(counts.get(name), digits=0) for name in _DATA.values()])
        for labels, counts in rows.items()
    ]
    caption = "The nouns and their sentences, and the words that define the semantic axis and that test it."
    return Table(
        "data", "Data", caption, ["Language", "Class"], dict(_DATA), cells, 1
    ).without_empty_columns()


def run_tables(study: Study) -> list[Table]:
    sources = [
        ([str(s), str(m)], entry.runs, published.scores(study, s, m)) for s, m, entry in study.ordered()
    ]
    declared = score_tables() + users_tables(run for _, runs, _ in sources for run in runs)
    return [
        *(filled(t, ["Setting", "Method"], sources) for t in declared),
        paired_differences(study),
        language_table(study),
        data_table(study),
    ]
