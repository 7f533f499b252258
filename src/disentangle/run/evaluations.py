"""The evaluations, in the order in which they are scored and reported."""

from dataclasses import replace
from importlib import import_module

from disentangle.evaluation.base import Evaluation, Metric, Request, ScoreTable

# Each is a module of disentangle.evaluation and its class.
_LISTED = (
    "paper.PaperScores",
    "probes.Probes",
    "strong.StrongProbes",
    "meaning.Meaning",
    "subgroups.Subgroups",
    "similarity.Similarity",
    "transfer.Transfer",
    "causal.Causal",
    "side_effects.SideEffects",
    "audit.evaluation.Audit",
)
EVALUATIONS: list[type[Evaluation]] = [
    getattr(import_module(f"disentangle.evaluation.{module}"), name)
    for module, _, name in (entry.rpartition(".") for entry in _LISTED)
]


def wanted(request: Request) -> list[Evaluation]:
    return [
        kind(request)
        for kind in EVALUATIONS
        if kind.is_wanted(request) and (request.has_model or not kind.needs_model)
    ]


def declared_metrics() -> dict[str, Metric]:
    others = [metric for kind in EVALUATIONS for metric in kind.other_metrics]
    return {
        metric.name: metric for metric in (*others, *(m for table in score_tables() for m in table.metrics))
    }


def score_tables() -> list[ScoreTable]:
    tables: dict[str, ScoreTable] = {}
    for table in (table for kind in EVALUATIONS for table in kind.tables):
        first = tables.get(table.name, replace(table, metrics=()))
        tables[table.name] = replace(first, metrics=[*first.metrics, *table.metrics])
    return list(tables.values())
