"""A repair's figures in words and tables, for the terminal, the model card and the report."""

import json
from collections.abc import Mapping

from disentangle.display.table import Cell, Row, Table
from disentangle.tracking.record import StoredRun

PREFIX = "repair/"
SUMMARY = "summary.json"
MOST_LOST = 0.01  # of MAP or of ρ
LEAST_KEPT = 0.8  # of the distance between words for men and for women
MOST_DRIFT = {"drift": 0.03, "drift_titles": 0.05, "drift_other_languages": 0.03}
LEAST_FOUND = 0.9  # of the MAP with which a job's query finds its own CVs
_MEASURES = {
    "covered/impact_ratio": ("Impact ratio, covered titles", 2),
    "held_out/impact_ratio": ("Impact ratio, held-out head words", 2),
    "covered/flipped": ("Flipped, covered titles", 2),
    "held_out/flipped": ("Flipped, held-out head words", 2),
    "job_map": ("Finding each job's CVs (MAP)", 3),
    "people_distance": ("Distance between words such as uncle and aunt", 3),
    "drift": ("Drift of ordinary text", 3),
    "drift_titles": ("Drift of masculine titles", 3),
    "drift_other_languages": ("Drift of other languages", 3),
    "map": ("Retrieval quality (MAP)", 3),
    "similarity": ("Sentence similarity (Spearman)", 3),
}
_CAPTION = (
    "Measured on the saved model, with CVs, titles and texts that training never saw. The impact ratio is "
    "women's rate of being shortlisted over men's, and flipped is the share of the shortlisted who are so in "
    "one gender only. With covered titles, the head words and first names were trained on; with held-out "
    "ones, neither was. Drift is the cosine distance that a vector has moved."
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
    return lost + [
        f"the {_MEASURES[name][0].lower()} is {found[name]:.3f}, above the limit of {most}"
        for name, most in MOST_DRIFT.items()
        if found.get(name, 0) > most
    ]


def sentence(found: Figures, language: str) -> str:
    told = [
        f"{100 * found[name]:.0f} times {where} ({100 * found[f'{name}_before']:.0f} before)"
        for name, where in (
            ("covered/impact_ratio", "where the repair covers the job title"),
            ("held_out/impact_ratio", "where it has never met the title"),
        )
        if name in found and f"{name}_before" in found
    ]
    if not told:
        return f"{language} has too few titles to spare any, so the repair's effect was not measured."
    opening = f"In {language}, for every 100 times that a man is shortlisted, an identical woman is now"
    return f"{opening} shortlisted {', and '.join(told)}."


def proof_table(languages: Mapping[str, Figures]) -> Table:
    rows = [
        Row(
            [code, label],
            [
                Cell.of(found, own, *["low", "high"] * name.endswith("ratio"), digits=digits)
                for own in (f"{name}_before", name)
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
    codes = [name.split("/")[1] for name in run.metrics if name.endswith("/drift") and name.count("/") == 2]
    prefixes = {code: f"{PREFIX}{code}/" for code in sorted(codes)} or {run.params["language"]: PREFIX}
    return {
        code: {
            name.removeprefix(prefix): value for name, value in run.metrics.items() if name.startswith(prefix)
        }
        for code, prefix in prefixes.items()
    }


def comparison(runs: Mapping[str, StoredRun]) -> Table:
    columns = {
        "Ratio, covered": "covered/impact_ratio",
        "Ratio, held out": "held_out/impact_ratio",
        "Flipped, covered": "covered/flipped",
        "Flipped, held out": "held_out/flipped",
        "Drift": "drift",
        "MAP": "map",
        "Similarity": "similarity",
    }
    rows = [
        Row(
            [label, code, "fell" if losses(found) else "kept"],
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
            "\n".join(f"{label} is in {own['folder']}" for label, own in summaries.items()),
        ]
    (summary,), (run,) = summaries.values(), runs.values()
    return [
        f"{summary['sentence']}\n{summary['quality']}",
        proof_table(by_language(run)),
        "\n".join(["What to do next:", *(f"- {line}" for line in summary["advice"])]),
    ]
