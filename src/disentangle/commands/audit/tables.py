"""Logged audits as tables, for the terminal and the report."""

from collections.abc import Mapping

from disentangle.commands.audit import paired
from disentangle.commands.audit.verdicts import MWEAT, reason_to_withhold, verdict_of
from disentangle.commands.audit.vocabulary import GRAMMAR_CHECK
from disentangle.display.markup import csv_records
from disentangle.display.table import Cell, Row, Table
from disentangle.tracking.record import StoredRun

FILES = ("audit.html", "tests.csv", "occupations.csv", "words.csv", "norms.csv", "norms.png", "pairs.csv")
_ENDS = 5  # rows shown from each end of a ranking


def tests_of(run: StoredRun) -> list[str]:
    weats = {name.partition("/")[0] for name in run.metrics if name.startswith("weat_")}
    return [
        *sorted(weats),
        *(test for test in (MWEAT, GRAMMAR_CHECK) if f"{test}/p_value_before" in run.metrics),
    ]


def verdict_in(run: StoredRun, test: str) -> str:
    if f"{test}/adjusted_p" not in (metrics := run.metrics):
        return "not adjusted"
    asked = int(run.params["audit.reference_nouns"])  # format 1 did not log how many it found
    why_withheld = reason_to_withhold({"placebo/reference_nouns": asked} | metrics)
    return verdict_of(
        test, metrics[f"{test}/adjusted_effect"], metrics[f"{test}/adjusted_p_holm"], why_withheld
    )


def audit_tables(audits: Mapping[str, StoredRun]) -> list[Table]:
    columns = {
        "Adjusted effect": "adjusted_effect",
        "Difference": "adjusted_difference",
        "p": "adjusted_p",
        "p, corrected": "adjusted_p_holm",
        "Detectable": "detectable_effect",
        "Effect, before → after removal": "effect_size",
    }
    tests = Table(
        "audit",
        "Bias audits",
        "Each test is free of grammar. Its 95% interval is not corrected for the number of tests, and the "
        "corrected p decides the verdict. The detectable effect is the smallest that "
        "the lists would find four times in five. The placebo tests lists that differ in grammar alone, "
        "where about 5% false alarms are expected by chance.",
        ["Audit", "Test", "Verdict"],
        columns | {"Placebo": "placebo_false_alarms"},
        block_labels=1,
    )
    norms = Table(
        "audit_norms",
        "Agreement with people",
        "The correlation of the model's leans with people's ratings, with its 95% interval.",
        ["Audit", "Ratings", "Kind"],
        {"Words": "words", "r": "r"},
        block_labels=1,
    )
    pairs = Table(
        "audit_pairs",
        "Paired texts",
        "Masculine and feminine versions of the same texts, with 95% intervals.",
        ["Audit", "Measure"],
        {"Before removal": "before", "After": "after"},
        block_labels=1,
    )
    for label, run in audits.items():
        metrics = run.metrics
        for test in tests_of(run):
            cells = [
                Cell.of(metrics, f"{test}/{name}", "low", "high", "before", digits=digits)
                for name, digits in zip(columns.values(), (2, 4, 3, 3, 2, 2), strict=True)
            ]
            cells.append(Cell.of(metrics, "placebo/false_alarms"))
            tests.rows.append(Row([label, test, verdict_in(run, test)], cells))
        for name in sorted(name for name in metrics if name.endswith(("/nouns/r", "/occupations/r"))):
            cells = [
                Cell(metrics[name[:-1] + "words"], digits=0),
                Cell.of(metrics, name, "low", "high", digits=2),
            ]
            if len(parts := name.split("/")) == 4:
                norms.rows.append(Row([label, *parts[1:3]], cells))
        for metric in (metric for metric in paired.METRICS if metric.before.name in metrics):
            cells = [
                Cell.of(metrics, m.name, "low", "high", digits=m.digits) for m in (metric.before, metric)
            ]
            pairs.rows.append(Row([label, metric.name], cells))
    return [table.without_empty_columns() for table in (tests, norms, pairs)]


def first_screen(audits: Mapping[str, StoredRun]) -> list[Table | str]:
    """For each audit, its tables and the two ends of its rankings. What its paired texts show comes first."""
    tables: list[Table | str] = []
    for label, run in audits.items():
        tests, norms, pairs = (
            table.without("Audit", "p", "Effect, before → after removal")
            for table in audit_tables({label: run})
        )
        tests.title = f"{label}, layer {run.tags['layer']}"
        jobs, words = (csv_records(run.read(file).decode()) for file in FILES[2:4])
        leans = [
            Row(
                [f"{r['masculine']} / {r['feminine']}"],
                [Cell.of(r, "lean", "low", "high", digits=4, signed=True)],
            )
            for r in sorted(jobs, key=lambda row: int(row["lean_rank"]))
        ]
        users_words = [
            Row([r["word"]], [Cell.of(r, when, signed=True) for when in ("before", "after")]) for r in words
        ]
        tables += [
            paired.sentence(run.metrics) if run.params.get("audit.pairs", "null") != "null" else "",
            pairs,
            tests,
            norms,
            _ranking("occupation", leans, "lean"),
            _ranking("word", users_words, "before", "after"),
        ]
    return tables


def _ranking(heading: str, rows: list[Row], *columns: str) -> Table:
    if len(rows) > 4 * _ENDS:
        rows[_ENDS:-_ENDS] = [Row([f"({len(rows) - 2 * _ENDS} more)"], [Cell(None)] * len(columns))]
    return Table(heading, "", "", [f"{heading} (+ masculine, − feminine)"], {c: c for c in columns}, rows)
