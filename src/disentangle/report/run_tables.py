"""Tables with a row for each run: intervals, probes and the other tests that can fail."""

from collections.abc import Callable, Mapping

from disentangle.evaluation.scores import interval
from disentangle.report import published
from disentangle.report.study import Method, Setting, Study, baseline_of
from disentangle.report.table import Cell, Row, Table

_INTERVALS = "Brackets hold 95% bootstrap intervals."
_GAPS = {"Noun red.": "noun_reduction", "Occ. pres.": "occ_preservation", "H-trade-off": "tradeoff_harm"}
_PROBES = {
    "Linear": "probe_linear",
    "Other context": "probe_other_context",
    "MLP": "probe_mlp",
    "Sentence": "probe_sentence",
    "Unseen template": "probe_sentence_unseen",
}
_SUBGROUPS = {
    "All": "all",
    "Opaque ending": "opaque_ending",
    "1 subword": "subwords_1",
    "2 subwords": "subwords_2",
    "3 or more": "subwords_3_up",
}
_EDITS = {
    "Remove": "remove",
    "Random, as large": "random_remove",
    "Flip": "flip",
    "Random, as large as the flip": "random_flip",
}


def _cell(metrics: Mapping[str, float], name: str) -> Cell:
    if name.endswith(("rank", "nouns")):
        return Cell.of(metrics, name, digits=0)
    if "probe_" in name:
        return Cell.of(metrics, name, "before", "low", "high", digits=2)
    return Cell.of(
        metrics, name, "low", "high", digits=2 if name.startswith("causal") else 3, signed="change" in name
    )


def _per_run(
    study: Study,
    name: str,
    title: str,
    caption: str,
    columns: dict[str, str],
    needs: str,
    extra: Callable[[Setting, Method], Mapping[str, float]] = lambda *_: {},
) -> Table:
    """A row for each run that has the metric `needs`. `extra` gives the paper's figures."""
    table = Table(name, title, caption, ["Setting", "Method"], columns, block_labels=1)
    for setting, method, entry in study.ordered():
        if needs in entry.metrics:
            cells = [_cell(entry.metrics, metric) for metric in columns.values()]
            for cell, metric in zip(cells, columns.values(), strict=True):
                cell.paper = extra(setting, method).get(metric)
            table.rows.append(Row([str(setting), str(method)], cells))
    return table.without_empty_columns()


def paired_differences(study: Study) -> Table:
    columns = _GAPS | {
        "Linear probe": "probe_linear",
        "Other context": "probe_other_context",
        "Neighbours": "neighbour_overlap",
    }
    table = Table(
        "paired_differences",
        "Paired differences",
        "Each method less the baseline of its setting. Both are scored on the same "
        "resampled nouns and pairs, so a 95% "
        "interval that leaves out 0 shows a difference, even where the methods' own intervals overlap.",
        ["Setting", "Baseline", "Method"],
        {f"Δ {heading}": f"delta_{name}" for heading, name in columns.items()},
        block_labels=1,
    )
    for setting, entries in study.grid.items():
        resampled = {method: entry for method, entry in entries.items() if entry.replicates}
        baseline = baseline_of(resampled)
        for method in (method for method in resampled if method != baseline):
            ours, base, cells = resampled[method], resampled[baseline], []
            for name in columns.values():
                cells.append(cell := Cell(None, signed=True))
                if name in ours.replicates and name in base.replicates:
                    cell.value = ours.metrics[name] - base.metrics[name]
                    cell.low, cell.high = interval(cell.value, ours.replicates[name] - base.replicates[name])
            table.rows.append(Row([str(setting), str(baseline), str(method)], cells))
    return table.without_empty_columns()


def _causal(study: Study, prefix: str, title: str, sentences: str) -> Table:
    columns = {"Nouns": "nouns", "Log-odds before": "log_odds_before"} | {
        h: f"change_{edit}" for h, edit in _EDITS.items()
    }
    return _per_run(
        study, prefix, title,
        f"The model's log-odds for the form that agrees with the noun, {sentences}, "
        "and their change when the direction "
        f"is edited at the noun in this layer. {_INTERVALS}",
        {heading: f"{prefix}/{name}" for heading, name in columns.items()}, f"{prefix}/nouns",
    )  # fmt: skip


def run_tables(study: Study) -> list[Table]:
    damage = {
        "Rank": "rank", "Neighbours kept": "neighbour_overlap", "Similarity before": "similarity_before",
        "Similarity change": "similarity_change", "Fold stability": "direction_stability",
    }  # fmt: skip
    subgroups = {
        f"{heading}: {label}": f"{group}/{name}"
        for heading, group in _SUBGROUPS.items()
        for label, name in (("red.", "noun_reduction_pooled"), ("probe", "probe_linear"))
    }
    transfer = {
        heading: f"transfer/{name}" for heading, name in (_GAPS | {"Linear probe": "probe_linear"}).items()
    }
    return [
        _per_run(
            study,
            "runs",
            "All runs",
            f"{_INTERVALS} The paper's figure is in parentheses.",
            {"Nouns": "nouns", "Rank": "rank"} | _GAPS | {"Cosine with semantic": "cos_semantic_grammatical"},
            "nouns",
            published.scores,
        ),
        _per_run(
            study,
            "probes",
            "Probes",
            "Balanced accuracy of a new classifier on held-out nouns, before → "
            "after removal. Chance is 0.50, or 0.33 "
            f"with three genders, and accuracy rises with the probe's training size. {_INTERVALS}",
            {"Trained on": "probe_training_nouns"} | _PROBES,
            "probe_linear",
        ),
        _per_run(
            study,
            "damage",
            "Damage and stability",
            "The share of 10 nearest same-gender nouns that stay so, the "
            "Spearman correlation with people's "
            f"similarity ratings, and the mean cosine between the folds' directions. {_INTERVALS}",
            damage,
            "direction_stability",
        ),
        paired_differences(study),
        _per_run(
            study,
            "subgroups",
            "Kinds of noun",
            "Noun reduction, pooled over folds and so higher than elsewhere, and "
            "the linear probe, for nouns whose ending does "
            "not give their gender away, and by subword count.",
            subgroups,
            "subwords_1/nouns",
        ),
        _transfer(study, transfer),
        _causal(study, "causal", "Causal test", "in all test sentences"),
        _causal(
            study,
            "causal_noun_only",
            "Causal test, noun alone",
            "in sentences where no article shows the gender",
        ),
    ]


def _transfer(study: Study, columns: dict[str, str]) -> Table:
    needs = "transfer/noun_reduction"
    caption = f"The removal, scored on another language's nouns and pairs. {_INTERVALS}"
    table = _per_run(study, "transfer", "Transfer between languages", caption, columns, needs)
    table.labels.append("Scored on")
    runs = [
        next(run for run in e.runs if needs in run.metrics)
        for _, _, e in study.ordered()
        if needs in e.metrics
    ]
    for row, run in zip(table.rows, runs, strict=True):
        row.labels.append(run.params["evaluation.transfer"])
    return table
