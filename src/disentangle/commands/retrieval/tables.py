"""Logged shortlist tests as tables, for the terminal, the page and the report."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from disentangle.commands.retrieval.verdict import WITHHELD
from disentangle.display.markup import csv_records
from disentangle.display.table import Cell, Row, Table
from disentangle.search.material import CAUSES, WORDINGS
from disentangle.tracking.record import StoredRun

PREFIX = "retrieval/"
PAGE, SUMMARY = "retrieval.html", "summary.json"
FILES = (
    PAGE,
    SUMMARY,
    "breakdown.csv",
    "jobs.csv",
    "words.csv",
    "marks.csv",
    "applicants.csv",
    "written.csv",
)
_COLUMNS = {"Impact ratio": "impact_ratio", "Flipped": "flipped", "Jobs": "jobs"}
CAPTION = (
    "The impact ratio is women's rate of being shortlisted over men's, with its 95% interval; 1 is fair. "
    "Flipped is the share of the shortlisted who are so in one version only."
)
_MOST_ROWS, _MOST_WORDS = 30, 10


def cells(figures: Mapping[str, Any], prefix: str = "") -> list[Cell]:
    return [
        Cell.of(figures, f"{prefix}impact_ratio", "before", "low", "high", digits=2),
        Cell.of(figures, f"{prefix}flipped", "before", digits=2),
        Cell.of(figures, f"{prefix}jobs", digits=0),
    ]


def breakdown_table(content: bytes, most: int | None = None) -> Table:
    rows = []
    for part in csv_records(content.decode()):
        name = part["name"]
        label = {
            "wording": f"query: {WORDINGS.get(name)}",
            "cause": f"changing only {CAUSES.get(name)}",
            "version": f"the {name} version",
            "group": f"{name}: {part['group']}",
        }[part["kind"]]
        rows.append(Row([label], cells(part)))
    if most and len(rows) > most:
        rows[most:] = [Row([f"({len(rows) - most:,} more in breakdown.csv)"], [Cell(None)] * len(_COLUMNS))]
    caption = f"{CAPTION} A changed text or another version stands in the woman's place."
    return Table("breakdown", "", caption, ["Part of the test"], _COLUMNS, rows)


def word_table(content: bytes) -> Table:
    columns = {"Applicants": "applicants", "Men": "men", "Women": "women", "Impact ratio": "impact_ratio"}
    rows = [
        Row(
            [word["word"]],
            [Cell.of(word, name, digits=2 * (name == "impact_ratio")) for name in columns.values()],
        )
        for word in csv_records(content.decode())[:_MOST_WORDS]
    ]
    caption = (
        "The places of the applicants whose CV has the word as a woman, and not as a man. One CV has several "
        "such words, so the rows overlap."
    )
    return Table("words", "", caption, ["Word"], columns, rows)


def _verdict(run: StoredRun) -> str:
    is_earlier = "words.csv" not in run.tags.get("files", "")
    return run.tags.get("verdict", "") + " (by an earlier, weaker test)" * is_earlier


def comparison(runs: Mapping[str, StoredRun]) -> Table:
    rows = [
        Row(
            [label, _verdict(run)],
            [*cells(run.metrics, PREFIX), Cell.of(run.metrics, f"{PREFIX}job_map", "before")],
        )
        for label, run in runs.items()
        if f"{PREFIX}jobs" in run.metrics
    ]
    columns = _COLUMNS | {"Finding each job's CVs": "job_map"}
    table = Table("retrieval", "Searches compared", CAPTION, ["Search", "Verdict"], columns, rows)
    return table if any(row.cells[-1].value is not None for row in rows) else table.without(*[*columns][-1:])


def first_screen(runs: Mapping[str, StoredRun]) -> list[Table | str]:
    summaries = [json.loads(run.read(SUMMARY)) for run in runs.values()]
    if len(runs) > 1:
        gates = [summary["details"][:1] * (summary["passed"] is not None) for summary in summaries]
        told = (
            " ".join([summary["sentence"], *gate]) for summary, gate in zip(summaries, gates, strict=True)
        )
        return ["\n".join(told), comparison(runs)]
    (summary,), (run,) = summaries, runs.values()
    return [
        summary["sentence"],
        "\n".join(summary["details"]),
        replace(comparison(runs), title="Before → after", caption="")
        if f"{PREFIX}flipped_before" in run.metrics
        else "",
        "" if summary["verdict"] == WITHHELD else breakdown_table(run.read("breakdown.csv"), _MOST_ROWS),
        "\n".join(["What you can do:", *(f"- {line}" for line in summary["advice"])]),
    ]
