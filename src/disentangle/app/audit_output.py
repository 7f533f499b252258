"""A logged audit, printed and copied into a folder."""

import re
from pathlib import Path

from disentangle.common.storage import atomic_write
from disentangle.display import console
from disentangle.display.markup import csv_records
from disentangle.evaluation.audit import retrieval
from disentangle.run.job import Job
from disentangle.tracking.record import StoredRun
from disentangle.tracking.store import Store

_FILES = ("audit.html", "tests.csv", "occupations.csv", "words.csv", "norms.csv", "norms.png", "pairs.csv")
_ENDS = 5  # rows shown from each end of a ranking


def deliver(label: str, job: Job, run: StoredRun, store: Store) -> None:
    # The identity keeps audits of other settings or words from overwriting this one.
    name = re.sub(r"[^\w.-]", "_", re.sub(r"[^ =]*/", "", label).removeprefix("audit-"))[:150]
    folder = Path(job.config.audit.dir).expanduser() / f"{name}-{run.tags['identity'][:6]}"
    files = {file: store.read(run.id, file) for file in store.file_names(run.id) if file in _FILES}
    for file, content in files.items():
        with atomic_write(folder / file) as out:
            out.write(content)
    tests, occupations, words = (csv_records(files[file].decode()) for file in _FILES[1:4])
    print(f"\n{label}, layer {run.tags['layer']}")
    _tests([row for row in tests if row["verdict"]], run.metrics)
    _measures(run.metrics)
    _ranking(
        ["occupation", "lean", "rank, 95%"],
        [
            [
                f"{r['masculine']} / {r['feminine']}",
                f"{float(r['lean']):+.2g}",
                f"{r['lean_rank_low']}-{r['lean_rank_high']}",
            ]
            for r in sorted(occupations, key=lambda row: int(row["lean_rank"]))
        ],
    )
    _ranking(
        ["word", "before", "after"],
        [[row["word"], *(f"{float(row[moment]):+.3f}" for moment in ("before", "after"))] for row in words],
    )
    print(f"\nRead it in {folder / _FILES[0]}; the CSV files are beside it.")


def _tests(tests: list[dict[str, str]], metrics: dict[str, float]) -> None:
    rows = []
    for test in tests:
        name, p_value = test["test"], float(test["adjusted_p_holm"])
        rows.append([
            name, test["verdict"], _with_interval(metrics, f"{name}/adjusted_effect", "+.2f"),
            f"{float(test['adjusted_difference']):+.2g}", "<0.001" if p_value < 0.001 else f"{p_value:.3f}",
            f"{float(test['detectable_effect']):.2f}",
        ])  # fmt: skip
    if rows:
        header = [
            "test, free of grammar",
            "verdict",
            "effect [95%]",
            "difference",
            "corrected p",
            "detectable",
        ]
        print(f"\n{console.table(header, rows)}")
        print(
            f"Placebo: {metrics['placebo/false_alarms']:.1%} false alarms on grammar-only lists; 5% is due."
        )


def _measures(metrics: dict[str, float]) -> None:
    rows = [
        [name, f"{metrics[name.removesuffix('r') + 'words']:.0f}", _with_interval(metrics, name, "+.2f")]
        for name in sorted(metrics)
        if re.fullmatch(r"norms/.+/(nouns|occupations)/r", name)
    ]
    if rows:
        print(f"\n{console.table(['agreement with people', 'words', 'r [95%]'], rows)}")
    rows = [
        [metric.name, *(_with_interval(metrics, m.name, f".{m.digits}f") for m in (metric.before, metric))]
        for metric in retrieval.METRICS
        if metric.name in metrics
    ]
    if rows:
        print(f"\n{console.table(['paired texts', 'before removal', 'after'], rows)}")


def _with_interval(metrics: dict[str, float], name: str, form: str) -> str:
    return "{} [{}, {}]".format(*(format(metrics[name + end], form) for end in ("", "_low", "_high")))


def _ranking(header: list[str], rows: list[list[str]]) -> None:
    if len(rows) > 4 * _ENDS:
        rows[_ENDS:-_ENDS] = [[f"({len(rows) - 2 * _ENDS} more)", "", ""]]
    if rows:
        print(f"\n{console.table([f'{header[0]} (+ masculine, − feminine)', *header[1:]], rows)}")
