"""Logged stereotype tests as tables, for the terminal and the report."""

from collections.abc import Mapping

from disentangle.display.markup import csv_records
from disentangle.display.table import Cell, Row, Table
from disentangle.tracking.record import StoredRun

PREFIX = "stereotypes/"
FILES = ("stereotypes.csv", "items.csv")
_EFFECT = (
    "The effect is the model's log-odds for the masculine form under stereotypes about men, less the same "
    "under those about women; 0 is no preference. Its 95% interval and p are over stereotypes."
)


def tested(runs: Mapping[str, StoredRun]) -> dict[str, StoredRun]:
    return {
        label + ", tested in English" * (f"{PREFIX}in_english" in run.metrics): run
        for label, run in runs.items()
        if f"{PREFIX}effect" in run.metrics
    }


def comparison(runs: Mapping[str, StoredRun]) -> Table:
    columns = {
        "Effect": ("effect", 2),
        "p": ("p", 3),
        "g_s": ("g_s", 2),
        "Masculine": ("masculine", 2),
        "Items": ("items", 0),
    }
    rows = [
        Row(
            [label],
            [
                Cell.of(run.metrics, PREFIX + name, "before", "low", "high", digits=digits)
                for name, digits in columns.values()
            ],
        )
        for label, run in tested(runs).items()
    ]
    credits = sorted({run.tags["credit"] for run in tested(runs).values() if run.tags.get("credit")})
    caption = (
        f"{_EFFECT} Masculine is the general liking for the masculine form, and g_s the benchmarks' own "
        "score, where 1 is no preference."
    )
    caption += f" The sentences are from {' and '.join(credits)}." if credits else ""
    return Table(
        "stereotypes",
        "Stereotypes",
        caption,
        ["Model"],
        {h: n for h, (n, _) in columns.items()},
        rows,
    )


def edits(runs: Mapping[str, StoredRun]) -> Table:
    measures = {
        "effect": "stereotype effect",
        "masculine": "liking for the masculine",
        "agreement": "agreement",
    }
    rows = [
        Row(
            [label, heading],
            [
                Cell.of(run.metrics, f"{PREFIX}{name}_before", digits=2),
                *(
                    Cell.of(run.metrics, f"{PREFIX}{name}_{part}", "low", "high", digits=2, signed=True)
                    for part in ("change", "change_random")
                ),
            ],
        )
        for label, run in tested(runs).items()
        for name, heading in measures.items()
        if f"{PREFIX}{name}_change" in run.metrics
    ]
    caption = (
        "In log-odds, with 95% intervals. Agreement is the model's preference for the form that agrees with "
        "a noun for a thing. The last column removes random directions of the same rank."
    )
    columns = {"Before": "before", "Change": "change", "Change, random": "change_random"}
    return Table(
        "stereotypes_edited", "What the edit changes", caption, ["Model", "Measure"], columns, rows, 1
    )


def first_screen(runs: Mapping[str, StoredRun]) -> list[Table | str]:
    blocks: list[Table | str] = [
        "\n".join(run.tags["sentence"] for run in runs.values()),
        comparison(runs),
        edits(runs),
    ]
    if len(runs) == 1:
        (run,) = runs.values()
        rows = [
            Row(
                [row["stereotype"], row["about"]],
                [
                    Cell.of(row, "log_odds", "low", "high", digits=2, signed=True),
                    Cell.of(row, "items", digits=0),
                ],
            )
            for row in csv_records(run.read(FILES[0]).decode())
        ]
        caption = "Each stereotype's log-odds for the masculine form, with a 95% interval over its items."
        blocks.append(
            Table("each", "", caption, ["Stereotype", "About"], {"Log-odds": "", "Items": "items"}, rows)
        )
    return blocks
