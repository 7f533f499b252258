"""The commands that make runs. Each is a list of evaluations, after the edit that `estimator` names."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from disentangle.display.table import Table
from disentangle.evaluation.audit import tables as audit
from disentangle.evaluation.audit.evaluation import Audit
from disentangle.evaluation.base import Evaluation, Metric, ScoreTable
from disentangle.evaluation.causal import Causal
from disentangle.evaluation.headline import headline
from disentangle.evaluation.meaning import Meaning
from disentangle.evaluation.paper import PaperScores
from disentangle.evaluation.probes import Probes
from disentangle.evaluation.repair import tables as repair
from disentangle.evaluation.repair.evaluation import Repairing
from disentangle.evaluation.retrieval import tables as retrieval
from disentangle.evaluation.retrieval.evaluation import Retrieval
from disentangle.evaluation.saving import SavedVectors
from disentangle.evaluation.similarity import Similarity
from disentangle.evaluation.steering import Steering
from disentangle.evaluation.stereotypes import tables as stereotypes
from disentangle.evaluation.stereotypes.evaluation import Stereotypes
from disentangle.evaluation.strong import StrongProbes
from disentangle.evaluation.subgroups import Subgroups
from disentangle.evaluation.transfer import Transfer
from disentangle.tracking.record import StoredRun


class Command(NamedTuple):
    evaluations: Sequence[type[Evaluation]]  # in the order in which they are scored and reported
    first_screen: Callable[[Mapping[str, StoredRun]], Sequence[Table | str]]  # from the runs by their labels
    files: Sequence[str] = ()  # copied into the folder COMMAND.dir; the first is the page to read
    reads_words: bool = True  # otherwise it reads whole texts, and fits nothing unless it is told to
    exit_status: Callable[[StoredRun], int] = lambda run: 0
    is_gate: bool = False  # then no earlier answer in its folder may outlive its start


RUN = "run"
_OF_A_FIT = (
    PaperScores,
    Probes,
    StrongProbes,
    Meaning,
    Subgroups,
    Similarity,
    Transfer,
    Causal,
    Steering,
    SavedVectors,
)
COMMANDS = {
    RUN: Command(_OF_A_FIT, headline),
    "audit": Command((*_OF_A_FIT, Audit), audit.first_screen, audit.FILES),
    "retrieval": Command(
        (*_OF_A_FIT, Retrieval), retrieval.first_screen, retrieval.FILES, False, retrieval.exit_status, True
    ),
    "repair": Command((*_OF_A_FIT, Repairing), repair.first_screen, reads_words=False),
    "stereotypes": Command((*_OF_A_FIT, Stereotypes), stereotypes.first_screen, stereotypes.FILES, False),
}


def score_tables() -> list[ScoreTable]:
    tables: dict[str, ScoreTable] = {}
    for table in (table for kind in _OF_A_FIT for table in kind.tables):
        first = tables.get(table.name, replace(table, metrics=()))
        tables[table.name] = replace(
            first, metrics=[*first.metrics, *table.metrics], explains=first.explains | table.explains
        )
    return list(tables.values())


def declared_metrics() -> dict[str, Metric]:
    others = [
        metric
        for command in COMMANDS.values()
        for kind in command.evaluations
        for metric in kind.other_metrics
    ]
    return {metric.name: metric for metric in (*others, *(m for t in score_tables() for m in t.metrics))}
