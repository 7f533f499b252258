"""A logged audit, printed and copied into a folder."""

import re
from pathlib import Path

from disentangle.common.storage import atomic_write
from disentangle.display import console
from disentangle.display.markup import csv_records
from disentangle.run.job import Job
from disentangle.tracking.record import StoredRun
from disentangle.tracking.store import Store

_FILES = ("audit.html", "tests.csv", "occupations.csv", "words.csv")
_ENDS = 5  # rows shown from each end of a ranking


def deliver(label: str, job: Job, run: StoredRun, store: Store) -> None:
    # The identity keeps audits of other settings or words from overwriting this one.
    name = re.sub(r"[^\w.-]", "_", label.removeprefix("audit-"))[:150]
    folder = Path(job.config.audit.dir).expanduser() / f"{name}-{run.tags['identity'][:6]}"
    files = {file: store.read(run.id, file) for file in _FILES}
    for file, content in files.items():
        with atomic_write(folder / file) as out:
            out.write(content)
    tests, occupations, words = (csv_records(files[file].decode()) for file in _FILES[1:])
    rows = [
        [row["test"], *(cell for moment in ("before", "after") for cell in _finding(row, moment))]
        for row in tests
    ]
    print(f"\n{label}, layer {run.tags['layer']}")
    print(f"\n{console.table(['test', 'effect before', 'p', 'effect after', 'p'], rows)}")
    _ranking(
        "occupation",
        [
            (f"{r['masculine']} / {r['feminine']}", r["midpoint_before"], r["midpoint_after"])
            for r in occupations
        ],
    )
    _ranking("word", [(row["word"], row["before"], row["after"]) for row in words])
    print(f"\nRead it in {folder / _FILES[0]}; the CSV files are beside it.")


def _finding(row: dict[str, str], moment: str) -> tuple[str, str]:
    p_value = float(row[f"p_value_{moment}"])
    return f"{float(row[f'effect_size_{moment}']):+.2f}", "<0.001" if p_value < 0.001 else f"{p_value:.3f}"


def _ranking(title: str, entries: list[tuple[str, str, str]]) -> None:
    rows = [[word, *(f"{float(value):+.3f}" for value in values)] for word, *values in entries]
    if len(rows) > 4 * _ENDS:
        rows[_ENDS:-_ENDS] = [[f"({len(rows) - 2 * _ENDS} more)", "", ""]]
    if rows:
        print(f"\n{console.table([f'{title} (+ masculine, − feminine)', 'before', 'after'], rows)}")
