"""The evaluations that score a fit, in the order in which they are scored and reported."""

from dataclasses import replace

from disentangle.evaluations.base import Evaluation, Metric, ScoreTable
from disentangle.evaluations.causal import Causal
from disentangle.evaluations.interchange import Interchange
from disentangle.evaluations.meaning import Meaning
from disentangle.evaluations.paper import PaperScores
from disentangle.evaluations.probes import Probes
from disentangle.evaluations.similarity import Similarity
from disentangle.evaluations.steering import Steering
from disentangle.evaluations.strong import StrongProbes
from disentangle.evaluations.subgroups import Subgroups
from disentangle.evaluations.transfer import Transfer

EVALUATIONS: tuple[type[Evaluation], ...] = (
    PaperScores, Probes, StrongProbes, Meaning, Subgroups, Similarity, Transfer, Causal, Interchange,
    Steering,
)  # fmt: skip


def score_tables() -> list[ScoreTable]:
    tables: dict[str, ScoreTable] = {}
    for table in (table for kind in EVALUATIONS for table in kind.tables):
        first = tables.get(table.name, replace(table, metrics=()))
        tables[table.name] = replace(
            first, metrics=[*first.metrics, *table.metrics], explains=first.explains | table.explains
        )
    return list(tables.values())


def declared_metrics() -> list[Metric]:
    others = [metric for kind in EVALUATIONS for metric in kind.other_metrics]
    return [*others, *(metric for table in score_tables() for metric in table.metrics)]
