"""A ranking's figures: the headline's, and the same by wording, cause, version, group and job."""

import math
import re
from collections.abc import Sequence
from textwrap import shorten
from typing import NamedTuple

import numpy as np

from disentangle.commands.retrieval.gate import Outcome, group_rows
from disentangle.data.lexicon.tables import fold
from disentangle.display.markup import csv_text
from disentangle.search.material import CAUSES, WORDINGS
from disentangle.search.ranking import Ranking
from disentangle.search.shortlist import Impact, are_tied, ratio_of
from disentangle.stats import finite

_ORDER = [*WORDINGS, *CAUSES]
_KINDS = ("wording", "cause", "version")


class Part(NamedTuple):
    """One row of the breakdown."""

    kind: str  # one of _KINDS, or group
    name: str
    group: str  # its value in that column
    impact: Impact


def headline(outcome: Outcome) -> dict[str, float]:
    """The metrics, without their prefix."""
    ranking = outcome.ranking
    found, seen = ranking.impact()._asdict(), ranking.counted
    found |= {
        "unseen": ranking.unseen.sum(),
        "in_tied_jobs": (ranking.in_tied_jobs & ~ranking.unseen).sum(),
        "head_words": len(np.unique(ranking.design.heads[seen])),
    }
    if repeat := outcome.repeat:
        found |= {"flipped_repeat": repeat.flips.value, "repeat_correlation": repeat.correlation}
    if not seen.any():
        return finite(found)
    (men, women), listed = ranking.scores[seen].T, ranking.listed[seen]
    middles = ranking.scores.mean(axis=1)
    found |= {
        "shortlisted_men": listed[:, 0].mean(),
        "shortlisted_women": listed[:, 1].mean(),
        "tied": listed[listed < 1].sum() / max(1, listed.sum()),
        "masculine_wins": np.where(are_tied(men, women), 0.5, men > women).mean(),
        "gap": (men - women).mean(),
        "spread": np.mean([middles[rows].var(ddof=1) for rows in ranking.rows_of_jobs]) ** 0.5,
        "gap_spread": outcome.gap_spread,
    }
    if outcome.too_small_by:
        found["jobs_needed"] = math.ceil(found["jobs"] * outcome.too_small_by / 10) * 10
    return finite(found)


def breakdown(ranking: Ranking, by: Sequence[str]) -> list[Part]:
    versions = sorted(ranking.others, key=lambda v: (_KINDS.index(v[0]), [*_ORDER, v[1]].index(v[1]), v[1]))
    parts = [Part(*version, "", ranking.impact(version=version)) for version in versions]
    return parts + [
        Part("group", column, value, ranking.impact(rows))
        for (column, value), rows in group_rows(ranking).items()
        if column in by or len(rows) < len(ranking.scores)
    ]


def metrics_of(parts: list[Part]) -> dict[str, float]:
    """Groups are users' text, which MLflow may refuse as a name, so they are in the table alone."""
    return finite({
        f"{part.kind}/{re.sub(r'[^a-z0-9]', '_', fold(part.name))}/{name}": value
        for part in parts
        if part.kind != "group"
        for name, value in part.impact._asdict().items()
        if name.startswith("impact_ratio") or name == "flipped"
    })  # fmt: skip


def breakdown_csv(parts: list[Part]) -> bytes:
    return csv_text(
        [*Part._fields[:3], *Impact._fields], ([*part[:3], *part.impact] for part in parts)
    ).encode()


class JobResult(NamedTuple):
    query: str
    head: str
    applicants: int
    men: float  # shortlisted
    women: float
    impact_ratio: float
    flipped: float
    gap: float  # the man's score less the woman's
    spread: float  # the standard deviation of the rivals' scores


def by_job(ranking: Ranking) -> list[JobResult]:
    """Those in which women fare worst come first."""
    jobs, counted = [], ranking.counted
    for vacancy, rows in zip(ranking.vacancies, ranking.rows_of_jobs, strict=True):
        if len(seen := rows[counted[rows]]):
            listed = ranking.listed[seen]
            (men, women), either = listed.sum(axis=0).tolist(), listed.max(axis=1).sum()
            ratio = ratio_of((women - men) / (women + men)) if either else math.nan
            flipped = np.abs(np.diff(listed)).sum() / either if either else math.nan
            gap, spread = -np.diff(ranking.scores[seen]).mean(), ranking.scores[rows].mean(axis=1).std(ddof=1)
            jobs.append(
                JobResult(vacancy.query, vacancy.head, len(seen), men, women, ratio, flipped, gap, spread)
            )
    return sorted(jobs, key=lambda job: (job.women - job.men, -job.gap))


def applicants_csv(ranking: Ranking, by_name: bool) -> bytes:
    """`by_name` is for CVs that apply for every job, whose texts would stand there many times."""
    groups = list(ranking.applicants[0].groups) if ranking.applicants else []
    sides = [f"{what}_{side}" for what in ("score", "shortlisted") for side in ("masculine", "feminine")]
    queries = [shorten(v.query, 80, placeholder="…") if by_name else v.query for v in ranking.vacancies]
    rows = (
        [queries[job], *([a.cv] if by_name else a[:2]), *scores, *listed, bool(counted), *a.groups.values()]
        for a, job, scores, listed, counted in zip(
            ranking.applicants,
            ranking.design.jobs,
            ranking.scores,
            ranking.listed,
            ranking.counted,
            strict=True,
        )
    )
    texts = ["source"] if by_name else ["masculine", "feminine"]
    return csv_text(["query", *texts, *sides, "counted", *groups], rows).encode()
