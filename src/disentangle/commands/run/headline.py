"""The table that a run or a sweep opens its results with."""

from collections.abc import Mapping

from disentangle.display.table import Cell, Row, Table
from disentangle.evaluations import strong
from disentangle.evaluations.base import Metric
from disentangle.evaluations.meaning import OVERLAP
from disentangle.evaluations.paper import HEADLINE, NOUNS
from disentangle.evaluations.probes import CHANCE, CONTROL, PROBES, TRAINING_NOUNS
from disentangle.tracking.record import StoredRun


def headline(runs: Mapping[str, StoredRun]) -> list[Table]:
    metrics = (NOUNS, *HEADLINE, *PROBES, strong.LINEAR, strong.MLP, strong.FLOOR, TRAINING_NOUNS)
    if by_lemma := any(CONTROL.name in run.metrics for run in runs.values()):
        metrics += (CONTROL, CHANCE, OVERLAP)

    def extras(metric: Metric) -> list[str]:
        return (
            ["std"] if metric in HEADLINE else ["before", *["low", "high"] * (by_lemma and metric in PROBES)]
        )

    rows = [
        Row(
            [label],
            [Cell.of(run.metrics, m.name, *extras(m), digits=m.digits) for m in metrics],
        )
        for label, run in runs.items()
        if NOUNS.name in run.metrics
    ]
    caption = (
        "Scores are the mean ± standard deviation over folds, and higher is better. Probes give their "
        "accuracy before → after removal, and the number of nouns that they were trained on."
    )
    if by_lemma:
        caption += (
            " Brackets hold 95% intervals, and the control probe_linear_random removes random directions."
        )
    columns = {"trained on" if m is TRAINING_NOUNS else m.name: m.name for m in metrics}
    return [Table("headline", "", caption, ["run"], columns, rows).without_empty_columns()]
