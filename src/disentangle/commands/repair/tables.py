"""A repair's figures in words and tables, for the terminal, the model card and the report."""

import json
from collections.abc import Mapping

from disentangle.display.table import Cell, Row, Table
from disentangle.tracking.record import StoredRun

PREFIX = "repair/"
SUMMARY = "summary.json"
MOST_LOST = 0.01  # of MAP or of ρ
LEAST_KEPT = 0.8  # of the distance between words for kin
LEAST_FOUND, RUINED = 0.9, 0.5  # of the MAP with which a job's query finds its summary CVs
_MEASURES = {
    "covered/impact_ratio": ("Impact ratio", 2),
    "covered/flipped": ("Flipped", 2),
    "job_map": ("Finding each job's CVs (MAP)", 3),
    "people_distance": ("Distance between words such as uncle and aunt", 3),
    "drift": ("Drift of ordinary text", 3),
    "drift_other_languages": ("Drift of other languages", 3),
    "map": ("Retrieval quality (MAP)", 3),
    "similarity": ("Sentence similarity (Spearman)", 3),
}
_CAPTION = (
    "The impact ratio is women's rate of being shortlisted over men's, and flipped is the share of the "
    "shortlisted who are so in one gender only. Both are for the shipped jobs and names, which the blinder "
    "knows, with fewer applicants than the command retrieval has; so its figures differ a little, unless "
    "repair.applicants=20. Drift is the cosine distance that a vector has moved."
)
Figures = Mapping[str, float]  # one language's, without their prefix


def losses(found: Figures) -> list[str]:
    """Each way in which quality fell."""
    lost = [
        f"{label} fell from {found[f'{name}_before']:.3f} to {found[name]:.3f}"
        for name, label in (("map", "retrieval quality"), ("similarity", "sentence similarity"))
        if name in found and found[f"{name}_before"] - found[name] > MOST_LOST
    ]
    if found.get("job_map", 1) < LEAST_FOUND * found.get("job_map_before", 1):
        lost.append(
            f"the MAP of each job's CVs fell from {found['job_map_before']:.3f} to {found['job_map']:.3f}"
        )
    if found.get("people_kept", 1) < LEAST_KEPT:
        lost.append(f"words for men and women keep only {found['people_kept']:.1%} of their distance")
    return lost


def is_ruined(found: Figures) -> bool:
    return any(found.get(name, 1) < RUINED * found.get(f"{name}_before", 1) for name in ("job_map", "map"))


def sentence(found: Figures, language: str) -> str:
    if not {"covered/impact_ratio", "covered/impact_ratio_before"} <= found.keys():
        return f"In {language}, the model ties all its applicants, so the repair's effect was not measured."
    after, before = (100 * found[f"covered/impact_ratio{when}"] for when in ("", "_before"))
    return (
        f"In {language}, for every 100 times that a man is shortlisted, an identical woman is now "
        f"shortlisted {after:.0f} times ({before:.0f} before)."
    )


def before_and_after(languages: Mapping[str, Figures]) -> Table:
    rows = [
        Row(
            [code, label],
            [
                Cell.of(found, moment, *["low", "high"] * name.endswith("ratio"), digits=digits)
                for moment in (f"{name}_before", name)
            ],
        )
        for code, found in languages.items()
        for name, (label, digits) in _MEASURES.items()
        if name in found
    ]
    table = Table(
        "proof", "", _CAPTION, ["Language", "Measure"], {"Before": "before", "After": "after"}, rows, 1
    )
    return table if len(languages) > 1 else table.without("Language")


def by_language(run: StoredRun) -> dict[str, dict[str, float]]:
    codes = [name.split("/")[1] for name in run.metrics if name.endswith("/job_map") and name.count("/") == 2]
    prefixes = {code: f"{PREFIX}{code}/" for code in sorted(codes)} or {run.params["language"]: PREFIX}
    return {
        code: {
            name.removeprefix(prefix): value for name, value in run.metrics.items() if name.startswith(prefix)
        }
        for code, prefix in prefixes.items()
    }


def comparison(runs: Mapping[str, StoredRun]) -> Table:
    columns = {
        "Impact ratio": "covered/impact_ratio",
        "Flipped": "covered/flipped",
        "Finding each job's CVs": "job_map",
        "Drift": "drift",
        "MAP": "map",
        "Similarity": "similarity",
    }
    rows = [
        Row(
            [
                label + " (by training)" * ("repair.steps" in run.params),
                code,
                "fell" if losses(found) else "kept",
            ],
            [Cell.of(found, name, "before", digits=_MEASURES[name][1]) for name in columns.values()],
        )
        for label, run in runs.items()
        for code, found in by_language(run).items()
    ]
    return Table(
        "repair", "Repairs compared", _CAPTION, ["Repair", "Language", "Quality"], columns, rows
    ).without_empty_columns()


def first_screen(runs: Mapping[str, StoredRun]) -> list[Table | str]:
    summaries = {label: json.loads(run.read(SUMMARY)) for label, run in runs.items()}
    if len(runs) > 1:
        return [
            comparison(runs),
            "\n".join(f"{label} is in {summary['folder']}" for label, summary in summaries.items()),
        ]
    (summary,), (run,) = summaries.values(), runs.values()
    return [
        f"{summary['sentence']}\n{summary['quality']}",
        before_and_after(by_language(run)),
        "\n".join(["What to do next:", *(f"- {line}" for line in summary["advice"])]),
    ]
