"""One run of any command from Python, on the command line's own path."""

import io
import os
import re
import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from disentangle.common.errors import DisentangleError, require_type
from disentangle.common.storage import as_path
from disentangle.direction import Direction
from disentangle.display.markup import html
from disentangle.evaluations.built_in import score_tables
from disentangle.method.weights import Weighting
from disentangle.runner.compose import compose_job
from disentangle.runner.config import defaults
from disentangle.runner.delivery import deliver, withdraw_at_once
from disentangle.runner.execution import execute, finished_runs
from disentangle.runner.job import language_gap
from disentangle.runner.overrides import keys_of
from disentangle.runner.pipeline import compute
from disentangle.runner.plan import Plan, make_plan
from disentangle.runner.registry import DEFAULT
from disentangle.runner.session import Session
from disentangle.runner.stored import notes_of
from disentangle.runner.unused import refuse_unused
from disentangle.settings import NATURAL
from disentangle.tracking.result import Result

_TEXT_COLUMNS = (
    "noun",
    "gloss",
    "word",
    "masculine",
    "feminine",
    "query",
    "norms",
    "head",
    "group",
    "stereotype",
    "lemma",
    "right",
    "wrong",
    "source",
)
_ONE_AT_A_TIME = threading.RLock()  # Hydra's state and the limits on threads belong to the whole process


@dataclass(frozen=True, repr=False)
class RunResult:
    """What `fit` and the other commands return."""

    name: str
    direction: Direction | None
    """The edit that was fitted on all nouns; None with `estimator=none`."""
    metrics: dict[str, float]
    """Named as in MLflow."""
    notes: list[str]
    """Warnings. Read them before you quote a metric."""
    tables: dict[str, pd.DataFrame]
    """Named like the run's CSV files."""
    run_id: str | None
    """Its id in MLflow, with `track=True`."""
    verdict: str | None = None
    """The answer in one sentence, from `retrieval`, `repair` and `stereotypes`."""
    vectors: np.ndarray | None = None
    """The unit word vectors before the edit, a row for each of `tables["nouns"]`; None with no fit."""
    pairs: np.ndarray | None = None
    """(k, 2, dim): each definitional pair in each frame, the masculine first."""
    occupations: np.ndarray | None = None
    """(k, 2, dim) word vectors. With `fit`, `tables["occupations"]` spells each row."""
    contexts: list[np.ndarray] | None = None
    """Each noun's natural occurrences, if the run has any."""

    def _summary(self) -> pd.DataFrame:
        names = dict.fromkeys(
            m.name for table in score_tables() for m in table.metrics if m.name in self.metrics
        )
        parts = {"before": "_before", "value": "", "95% low": "_low", "95% high": "_high"}
        columns = {part: {n: self.metrics.get(n + suffix) for n in names} for part, suffix in parts.items()}
        return pd.DataFrame(columns, dtype=float).round(3)

    def __repr__(self) -> str:
        notes = [f"Note: {note}" for note in self.notes]
        table = [] if (summary := self._summary()).empty else [summary.to_string(na_rep="")]
        return "\n".join(filter(None, [self.name, self.verdict, *table, *notes]))

    def _repr_html_(self) -> str:
        tests = [self.tables["tests"].round(3)] if "tests" in self.tables else []
        tables = [table.to_html(na_rep="") for table in (*tests, self._summary()) if not table.empty]
        return html("result.html", result=self, tables=tables)


def fit(
    *overrides: str,
    estimator: Any = None,
    weighting: Weighting | None = None,
    track: bool = False,
    config_dir: str | os.PathLike[str] | None = None,
) -> RunResult:
    """One run, with the command line's overrides. `track` logs it to MLflow too.

    `estimator` and `weighting` take objects, in place of the overrides of those names.
    """
    return _run(DEFAULT, overrides, track, config_dir, estimator=estimator, weighting=weighting)


def audit(
    *overrides: str, track: bool = False, config_dir: str | os.PathLike[str] | None = None
) -> RunResult:
    """A run and its bias tests, as the command `audit` makes them."""
    return _run("audit", overrides, track, config_dir)


def retrieval(
    *overrides: str,
    scorer: Callable[[str, list[str]], Iterable[float]] | None = None,
    track: bool = False,
    config_dir: str | os.PathLike[str] | None = None,
) -> RunResult:
    """The shortlist test, as the command `retrieval` makes it.

    `scorer(query, texts)` is your own search: it returns a score for each text, and higher is better.
    """
    if scorer is not None:
        require_type("scorer", scorer, Callable, "a function of a query and a list of texts")
        if any(str(word).startswith("retrieval.scorer=") for word in overrides):
            raise DisentangleError("scorer and retrieval.scorer exclude each other. Drop one.")
        name = re.sub(r"\W", "", getattr(scorer, "__name__", type(scorer).__name__))
        overrides = (*overrides, f"retrieval.scorer={name}")
    return _run("retrieval", overrides, track, config_dir, scorer=scorer)


def repair(
    *overrides: str, track: bool = False, config_dir: str | os.PathLike[str] | None = None
) -> RunResult:
    """Saves a search model with the blinder in its tokenizer, in `repair.dir`."""
    return _run("repair", overrides, track, config_dir)


def stereotypes(
    *overrides: str, track: bool = False, config_dir: str | os.PathLike[str] | None = None
) -> RunResult:
    """The test of the command `stereotypes`. `tables["items"]` has each sentence pair's `log_odds`."""
    return _run("stereotypes", overrides, track, config_dir)


def _run(
    command: str,
    overrides: Sequence[str],
    track: bool,
    config_dir: str | os.PathLike[str] | None,
    **given: Any,
) -> RunResult:
    objects = {name: value for name, value in given.items() if value is not None}
    for word in overrides:
        if not isinstance(word, str) or word.startswith(("-", "+sweep=", "hydra/", "hydra.")):
            raise DisentangleError(
                f'{word!r}: give each override as one text, as in fit("language=fr", "estimator=svm"). '
                "Sweeps and Hydra's own settings are for the command line."
            )
        if (group := re.split(r"[.=]", word.lstrip("+"))[0]) in objects:
            raise DisentangleError(f"{word} and the argument {group} exclude each other. Drop one.")
        if word.startswith("tracking.") and not track:
            raise DisentangleError(
                f"{word.partition('=')[0]} is used only with track=True. Add that, or drop it."
            )
    folder = None if config_dir is None else as_path(config_dir, "config_dir")
    with _ONE_AT_A_TIME:
        if is_delivered := f"{command}.dir" in keys_of(overrides):
            withdraw_at_once(command, overrides, [folder] if folder else [])
        job = compose_job(overrides, command, folder, objects)
        if gap := language_gap(job):
            raise DisentangleError(f"{gap}. Choose another model or language.")
        if job.config.dry_run:
            raise DisentangleError("dry_run=true is for the command line. Drop it.")
        refuse_unused([job])
        plan = make_plan(job, Session(objects))
        result, run_id = _tracked(plan) if track else (compute(plan), None)
        files = result.files | result.private_files
        arrays, tables = _vectors(plan) if job.fitter else ({}, {})
        if is_delivered or job.settings.get(command, {}).get("dir") != defaults().get(f"{command}.dir"):
            deliver(job, plan.identity.key, files)
    return RunResult(
        job.name,
        Direction._read(io.BytesIO(files["direction.npz"]), job.name) if job.fitter else None,
        {name: float(value) for name, value in result.metrics.items() if not name.startswith("fold/")},
        result.notes,
        tables
        | {Path(file).stem: _frame(content) for file, content in files.items() if file.endswith(".csv")},
        run_id,
        result.sentence or None,
        **arrays,
    )


def _vectors(plan: Plan) -> tuple[dict[str, Any], dict[str, pd.DataFrame]]:
    """What `cross_validate` takes, and the occupations' spellings."""
    vectors = plan.vectors()
    people, natural = vectors.people, vectors.contexts.get(NATURAL)
    arrays = {
        "vectors": vectors.contexts[plan.job.config.context.sources[0]].words,
        "pairs": people.pairs if len(people.pairs) else None,
        "occupations": people.occupations if len(people.occupations) else None,
        "contexts": natural.by_noun if natural else None,
    }
    return arrays, {"occupations": pd.DataFrame(people.spellings, columns=["masculine", "feminine"])}


def _tracked(plan: Plan) -> tuple[Result, str]:
    made: dict[str, bytes] = {}
    if plan.is_reusable and (run := finished_runs([plan])[0]):
        plan.session.store(plan.job.config.tracking).mark_used(run, {}, run.name)
    else:
        run = execute(plan, compute, {}, made.update)
    files = {name: run.read(name) for name in run.file_names()}
    sentence = run.tags.get("sentence", "")
    return Result(run.metrics, {}, notes_of(run), 0, files, sentence=sentence, private_files=made), run.id


def _frame(content: bytes) -> pd.DataFrame:
    frame = pd.read_csv(
        io.BytesIO(content), dtype=dict.fromkeys(_TEXT_COLUMNS, str), keep_default_na=False, na_values=[""]
    )
    return frame.replace("^'", "", regex=True)  # what kept a spreadsheet from running the cell
