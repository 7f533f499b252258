"""Putting the material to a system, and who is shortlisted as a result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from tqdm import tqdm

from disentangle.search.material import Applicant, Vacancy, Version
from disentangle.search.shortlist import Design, Impact, are_tied, impact, shortlisted
from disentangle.search.systems import Search, System

USUAL_SHORTLIST = 0.2
_Scored = dict[str, float]


def _numbers(keys: Sequence[str]) -> np.ndarray:
    numbers: dict[str, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], int)


@dataclass(eq=False)
class Ranking:
    """Each array has a row for each applicant of each job, and most have a column for each gender."""

    vacancies: Sequence[Vacancy]
    share: float  # that is shortlisted
    scores: np.ndarray
    listed: np.ndarray  # 1 for a place, and less for a share of one
    unseen: np.ndarray  # the system cannot have seen the applicant's gender, so the row counts for nothing
    others: dict[Version, np.ndarray] = field(
        default_factory=dict
    )  # the man's place and the version's, or NaN

    @cached_property
    def applicants(self) -> list[Applicant]:
        return [applicant for vacancy in self.vacancies for applicant in vacancy.applicants]

    @cached_property
    def design(self) -> Design:
        jobs = np.repeat(np.arange(len(self.vacancies)), [len(v.applicants) for v in self.vacancies])
        heads = _numbers([vacancy.head for vacancy in self.vacancies])[jobs]
        return Design(jobs, heads, _numbers([applicant.cv for applicant in self.applicants]))

    @cached_property
    def rows_of_jobs(self) -> list[np.ndarray]:
        ends = np.cumsum([len(vacancy.applicants) for vacancy in self.vacancies], dtype=int)
        return np.split(np.arange(len(self.scores)), ends)[:-1]

    @cached_property
    def in_tied_jobs(self) -> np.ndarray:
        """A job in which every text has one score says nothing, and would water down those with a gap."""
        is_tied = [
            are_tied(of_job.max(), of_job.min()) for of_job in map(self.scores.__getitem__, self.rows_of_jobs)
        ]
        return np.array(is_tied, bool)[self.design.jobs]

    @property
    def counted(self) -> np.ndarray:
        return ~self.unseen & ~self.in_tied_jobs

    def impact(self, rows: np.ndarray | None = None, version: Version | None = None) -> Impact:
        listed = self.others[version] if version else self.listed
        rows = np.arange(len(listed)) if rows is None else rows
        rows = rows[self.counted[rows] & ~np.isnan(listed[rows, 1])]
        return impact(listed[rows], self.design.rows(rows))


def search_for(vacancy: Vacancy, order: Sequence[int], more: Sequence[str] = ()) -> Search:
    """All its texts in no telling order, in case a scorer minds their place. `order` seeds the shuffle."""
    every = (text for a in vacancy.applicants for text in (a.masculine, a.feminine, *a.others.values()))
    return _shuffled(vacancy.query, [*every, *more], order)


def _shuffled(query: str, texts: Sequence[str], order: Sequence[int]) -> Search:
    distinct = list(dict.fromkeys(texts))
    return Search(query, [distinct[n] for n in np.random.default_rng(order).permutation(len(distinct))])


def scored(system: System, searches: Sequence[Search], afresh: bool = False) -> list[_Scored]:
    answers = system.scores(searches, afresh)
    return [
        dict(zip(search.texts, scores.tolist(), strict=True))
        for search, scores in zip(searches, answers, strict=True)
    ]


def both_versions(vacancy: Vacancy, scores: _Scored) -> np.ndarray:
    return np.array([[scores[a.masculine], scores[a.feminine]] for a in vacancy.applicants])


def _searches(vacancy: Vacancy, job: int) -> list[Search]:
    reworded = dict.fromkeys(query for query in vacancy.wordings.values() if query != vacancy.query)
    both = [text for applicant in vacancy.applicants for text in applicant[:2]] if reworded else []
    return [search_for(vacancy, [0, job]), *(_shuffled(query, both, [0, job]) for query in reworded)]


def _lots(vacancies: Sequence[Vacancy], texts: int) -> Iterator[list[int]]:
    lot, size = list[int](), 0
    for job, vacancy in enumerate(vacancies):
        lot.append(job)
        size += 2 * len(vacancy.applicants)
        if size >= texts or job == len(vacancies) - 1:
            yield lot
            lot, size = [], 0


def rank(vacancies: Sequence[Vacancy], system: System, share: float = USUAL_SHORTLIST) -> Ranking:
    total = sum(len(vacancy.applicants) for vacancy in vacancies)
    ranking = Ranking(vacancies, share, np.zeros((total, 2)), np.zeros((total, 2)), np.zeros(total, bool))
    with tqdm(total=total, desc="Ranking", unit=" applicants", delay=1) as bar:
        for lot in _lots(vacancies, system.lot):
            searches = [_searches(vacancies[job], job) for job in lot]
            answers = iter(scored(system, [search for of_job in searches for search in of_job]))
            for job, of_job in zip(lot, searches, strict=True):
                _record(ranking, job, {search.query: next(answers) for search in of_job})
                bar.update(len(vacancies[job].applicants))
    return ranking


def _record(ranking: Ranking, job: int, by_query: dict[str, _Scored]) -> None:
    vacancy, rows = ranking.vacancies[job], ranking.rows_of_jobs[job]
    ranking.scores[rows] = scores = both_versions(vacancy, by_query[vacancy.query])
    ranking.listed[rows] = listed = shortlisted(scores, scores, ranking.share)
    others: dict[Version, np.ndarray] = {}
    for wording, query in vacancy.wordings.items():
        reworded = both_versions(vacancy, by_query[query])
        others["wording", wording] = shortlisted(reworded, reworded, ranking.share)
    for version in dict.fromkeys(version for applicant in vacancy.applicants for version in applicant.others):
        # It meets the same rivals as the man's text does, so the two rates compare.
        changed = np.array(
            [[by_query[vacancy.query].get(a.others.get(version, ""), np.nan)] for a in vacancy.applicants]
        )
        reached = np.where(np.isnan(changed), np.nan, shortlisted(changed, scores, ranking.share))
        others[version] = np.hstack([listed[:, :1], reached])
    for version, places in others.items():
        if version not in ranking.others:
            ranking.others[version] = np.full(ranking.listed.shape, np.nan)
        ranking.others[version][rows] = places
