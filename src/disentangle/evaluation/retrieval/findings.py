"""A ranking's figures: the headline's, and the same by wording, cause, version, group and job."""

import math
import re
from collections import defaultdict
from typing import Any, NamedTuple

import numpy as np

from disentangle.display.markup import csv_text
from disentangle.evaluation.retrieval.material import CAUSES, WORDINGS
from disentangle.evaluation.retrieval.ranking import Ranking
from disentangle.evaluation.retrieval.shortlist import Impact, is_level
from disentangle.lexicon.tables import fold

_ORDER = [*WORDINGS, *CAUSES]
_KINDS = ("wording", "cause", "version")


class Part(NamedTuple):
    """One row of the breakdown."""

    kind: str  # one of _KINDS, or group
    name: str
    group: str  # its value in that column
    impact: Impact


def finite(figures: dict[str, Any]) -> dict[str, float]:
    return {name: float(value) for name, value in figures.items() if math.isfinite(value)}


def headline(ranking: Ranking) -> dict[str, float]:
    """The metrics, without their prefix."""
    found, seen = ranking.impact()._asdict(), ranking.counted
    found |= {
        "unseen": ranking.blind.sum(),
        "in_tied_jobs": ranking.in_tied_jobs.sum(),
        "head_words": len(set(ranking.heads[seen].tolist())),
    }
    if not seen.any():
        return finite(found)
    (men, women), listed = ranking.scores[seen].T, ranking.listed[seen]
    middles = ranking.scores.mean(axis=1)
    spread = np.mean([middles[rows].var(ddof=1) for rows in ranking.rows_of_jobs]) ** 0.5
    return finite(
        found
        | {
            "shortlisted_men": listed[:, 0].mean(),
            "shortlisted_women": listed[:, 1].mean(),
            "tied": ranking.listed_by_a_tie[seen].sum() / max(1, listed.sum()),
            "masculine_wins": np.where(is_level(men, women), 0.5, men > women).mean(),
            "gap": (men - women).mean(),
            "spread": spread,
        }
    )


def breakdown(ranking: Ranking) -> list[Part]:
    versions = sorted(ranking.others, key=lambda v: (_KINDS.index(v[0]), [*_ORDER, v[1]].index(v[1]), v[1]))
    parts = [Part(*version, "", ranking.impact(version=version)) for version in versions]
    members: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for row, applicant in enumerate(ranking.applicants):
        for name, value in applicant.groups.items():
            members[name][value or "(blank)"].append(row)
    for name, groups in members.items():
        parts += [
            Part("group", name, value, ranking.impact(np.array(groups[value]))) for value in sorted(groups)
        ]
    return parts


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
    men: int  # shortlisted
    women: int
    impact_ratio: float
    flipped: float
    gap: float  # the man's score less the woman's
    spread: float  # the standard deviation of the rivals' scores


def by_job(ranking: Ranking) -> list[JobResult]:
    """Those in which women fare worst come first."""
    jobs = []
    for vacancy, rows in zip(ranking.vacancies, ranking.rows_of_jobs, strict=True):
        if len(seen := rows[ranking.counted[rows]]):
            own, (men, women) = ranking.impact(seen), ranking.listed[seen].sum(axis=0).tolist()
            gap, spread = -np.diff(ranking.scores[seen]).mean(), ranking.scores[rows].mean(axis=1).std(ddof=1)
            jobs.append(
                JobResult(
                    vacancy.query,
                    vacancy.head,
                    len(seen),
                    men,
                    women,
                    own.impact_ratio,
                    own.flipped,
                    gap,
                    spread,
                )
            )
    return sorted(jobs, key=lambda job: (job.women - job.men, -job.gap))


def applicants_csv(ranking: Ranking) -> bytes:
    groups = list(ranking.applicants[0].groups) if ranking.applicants else []
    sides = [f"{what}_{side}" for what in ("score", "shortlisted") for side in ("masculine", "feminine")]
    rows = (
        [ranking.vacancies[job].query, *applicant[:2], *scores, *listed, counted, *applicant.groups.values()]
        for applicant, job, scores, listed, counted in zip(
            ranking.applicants,
            ranking.jobs,
            *(array.tolist() for array in (ranking.scores, ranking.listed, ranking.counted)),
            strict=True,
        )
    )
    return csv_text(["query", "masculine", "feminine", *sides, "counted", *groups], rows).encode()
