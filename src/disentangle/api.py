"""One run or one audit from Python, on the command line's own path."""

import io
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from disentangle.common.errors import DisentangleError
from disentangle.direction import Direction
from disentangle.display.markup import html
from disentangle.pipeline import compute
from disentangle.run.compose import compose_job
from disentangle.run.evaluations import score_tables
from disentangle.run.execution import execute
from disentangle.run.job import AUDIT, RUN, language_gap, refuse_unused_files
from disentangle.run.plan import make_plan
from disentangle.run.session import Session
from disentangle.run.stored import notes_of

_TEXT_COLUMNS = ("noun", "gloss", "word", "masculine", "feminine", "query", "norms")


@dataclass(frozen=True, repr=False)
class RunResult:
    name: str
    direction: Direction
    metrics: dict[str, float]
    notes: list[str]  # read these before you quote a metric
    tables: dict[str, pd.DataFrame]  # named like the run's CSV files
    run_id: str | None  # in MLflow, with track=True

    def _summary(self) -> pd.DataFrame:
        names = dict.fromkeys(
            m.name for table in score_tables() for m in table.metrics if m.name in self.metrics
        )
        parts = {"before": "_before", "value": "", "95% low": "_low", "95% high": "_high"}
        columns = {part: {n: self.metrics.get(n + suffix) for n in names} for part, suffix in parts.items()}
        return pd.DataFrame(columns, dtype=float).round(3)

    def __repr__(self) -> str:
        notes = [f"Note: {note}" for note in self.notes]
        return "\n".join([self.name, self._summary().to_string(na_rep=""), *notes])

    def _repr_html_(self) -> str:
        tests = [self.tables["tests"].round(3)] if "tests" in self.tables else []
        tables = [table.to_html(na_rep="") for table in (*tests, self._summary())]
        return html("result.html", result=self, tables=tables)


def fit(*overrides: str, track: bool = False, config_dir: str | os.PathLike[str] | None = None) -> RunResult:
    """One run, with the command line's overrides. `track` logs it to MLflow too."""
    return _run(RUN, overrides, track, config_dir)


def audit(
    *overrides: str, track: bool = False, config_dir: str | os.PathLike[str] | None = None
) -> RunResult:
    """A run and its bias tests, as the command `audit` makes them."""
    return _run(AUDIT, overrides, track, config_dir)


def _run(
    kind: str, overrides: Sequence[str], track: bool, config_dir: str | os.PathLike[str] | None
) -> RunResult:
    for word in overrides:
        if not isinstance(word, str) or word.startswith(("-", "+sweep=", "hydra/", "hydra.")):
            raise DisentangleError(
                f'{word!r}: give each override as one text, as in fit("language=fr", "estimator=svm"). '
                "Sweeps and Hydra's own settings are for the command line."
            )
        if word.startswith("tracking.") and not track:
            raise DisentangleError(
                f"{word.partition('=')[0]} is used only with track=True. Add that, or drop it."
            )
    job, session = compose_job(overrides, kind, None if config_dir is None else Path(config_dir)), Session()
    if gap := language_gap(job):
        raise DisentangleError(f"{gap}. Choose another model or language.")
    if job.config.dry_run:
        raise DisentangleError("dry_run=true is for the command line. Drop it.")
    refuse_unused_files([job])
    plan = make_plan(job, session)
    if not track:
        result = compute(plan, session)
        return _result(job.name, result.metrics, result.notes, result.files, None)
    run, store = execute(plan, session, compute, {}).run, session.store(job.config.tracking)
    assert run is not None
    metrics = {name: value for name, value in run.metrics.items() if not name.startswith("fold/")}
    files = {name: store.read(run.id, name) for name in store.file_names(run.id)}
    return _result(job.name, metrics, notes_of(run), files, run.id)


def _result(
    name: str, metrics: Mapping[str, float], notes: list[str], files: Mapping[str, bytes], run_id: str | None
) -> RunResult:
    tables = {Path(file).stem: _frame(content) for file, content in files.items() if file.endswith(".csv")}
    direction = Direction._from_bytes(files["direction.npz"], name)
    return RunResult(
        name, direction, {key: float(value) for key, value in metrics.items()}, notes, tables, run_id
    )


def _frame(content: bytes) -> pd.DataFrame:
    frame = pd.read_csv(
        io.BytesIO(content), dtype=dict.fromkeys(_TEXT_COLUMNS, str), keep_default_na=False, na_values=[""]
    )
    return frame.replace("^'", "", regex=True)  # what kept a spreadsheet from running the cell
