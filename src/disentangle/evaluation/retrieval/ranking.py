"""Putting the material to a system, and who is shortlisted as a result."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from tqdm import tqdm

from disentangle.common.storage import seeded_rank
from disentangle.evaluation.retrieval.material import Applicant, Vacancy, Version
from disentangle.evaluation.retrieval.shortlist import Impact, impact, is_level, shortlisted
from disentangle.evaluation.retrieval.systems import Search, System

_NOISE = 0.002  # of the rivals' spread. A service's answers for one text differ by less
_SELDOM = 0.02
_AT_ONCE = 2048  # texts. More would cost memory, and an interruption would lose more


@dataclass(eq=False)
class Ranking:
    """Each array has a row for each applicant, and most have a column for each gender."""

    vacancies: Sequence[Vacancy]
    scores: np.ndarray
    listed: np.ndarray
    listed_by_a_tie: np.ndarray
    blind: np.ndarray  # the system cannot have seen the applicant's gender, so the row counts for nothing
    others: dict[
        Version, np.ndarray
    ]  # the masculine's column and the other version's, or NaN; so too wordings
    cut: int

    @cached_property
    def applicants(self) -> list[Applicant]:
        return [applicant for vacancy in self.vacancies for applicant in vacancy.applicants]

    @cached_property
    def in_tied_jobs(self) -> np.ndarray:
        """Such a job shortlists everybody, and would outweigh five that show a gap."""
        return (
            np.array([self.listed_by_a_tie[rows].mean() > 0.5 for rows in self.rows_of_jobs], bool)[self.jobs]
            & ~self.blind
        )

    @cached_property
    def counted(self) -> np.ndarray:
        return ~self.blind & ~self.in_tied_jobs

    @cached_property
    def jobs(self) -> np.ndarray:
        return np.repeat(np.arange(len(self.vacancies)), [len(v.applicants) for v in self.vacancies])

    @cached_property
    def heads(self) -> np.ndarray:
        return np.unique([vacancy.head for vacancy in self.vacancies], return_inverse=True)[1][self.jobs]

    def impact(self, rows: np.ndarray | None = None, version: Version | None = None) -> Impact:
        listed = self.others[version] if version else self.listed
        rows = np.arange(len(listed)) if rows is None else rows
        rows = rows[self.counted[rows] & ~np.isnan(listed[rows, 1])]
        men, women = listed[rows].astype(bool).T
        return impact(men, women, self.jobs[rows], self.heads[rows])

    @cached_property
    def rows_of_jobs(self) -> list[np.ndarray]:
        return np.split(np.arange(len(self.jobs)), np.flatnonzero(np.diff(self.jobs)) + 1)[
            : len(self.vacancies)
        ]


def _searches(vacancy: Vacancy) -> list[Search]:
    """The texts come in no telling order, in case a scorer minds their place."""
    both = {text for applicant in vacancy.applicants for text in applicant[:2]}
    further = {text for applicant in vacancy.applicants for text in applicant.others.values()}
    asked = dict.fromkeys(vacancy.wordings.values(), both) | {vacancy.query: both | further}
    return [
        Search(query, sorted(texts, key=lambda text: seeded_rank(0, text))) for query, texts in asked.items()
    ]


def _lots(vacancies: Sequence[Vacancy]) -> Iterator[list[Vacancy]]:
    lot, size = list[Vacancy](), 0
    for vacancy in vacancies:
        lot.append(vacancy)
        size += sum(2 + len(applicant.others) for applicant in vacancy.applicants)
        if size >= _AT_ONCE or vacancy is vacancies[-1]:
            yield lot
            lot, size = [], 0


def _both_listed(scores: np.ndarray, ties_lose: bool = False) -> np.ndarray:
    return np.stack([shortlisted(own, scores[:, 0], scores[:, 1], ties_lose) for own in scores.T], axis=1)


def rank(vacancies: Sequence[Vacancy], system: System) -> Ranking:
    total = sum(len(vacancy.applicants) for vacancy in vacancies)
    flags = [np.zeros((total, 2), bool), np.zeros((total, 2), bool), np.zeros(total, bool)]
    others: dict[Version, np.ndarray] = defaultdict(lambda: np.full((total, 2), np.nan))
    ranking, start = Ranking(vacancies, np.zeros((total, 2)), flags[0], flags[1], flags[2], others, 0), 0
    with tqdm(total=total, desc="Ranking", unit=" applicants", delay=1) as bar:
        for lot in _lots(vacancies):
            searches = [_searches(vacancy) for vacancy in lot]
            answers = iter(system.scores([search for own in searches for search in own]))
            ranking.cut += system.cut([Search(v.query, [a.masculine for a in v.applicants]) for v in lot])
            for vacancy, own in zip(lot, searches, strict=True):
                scored = {query: dict(zip(texts, next(answers), strict=True)) for query, texts in own}
                _record(ranking, slice(start, start + len(vacancy.applicants)), vacancy, scored, system)
                start += len(vacancy.applicants)
            bar.update(start - bar.n)
    if not system.shows_its_tokens:
        _doubt_late_differences(ranking, system)
    return ranking


def _doubt_late_differences(ranking: Ranking, system: System) -> None:
    """Ranks are never equal. But if a search cuts two texts to one, no rival comes between them."""
    late = np.array([system.is_blind("", *applicant[:2]) for applicant in ranking.applicants], bool)
    parted = []
    for rows in ranking.rows_of_jobs:
        field, own = np.sort(ranking.scores[rows].ravel()), np.sort(ranking.scores[rows[late[rows]]], axis=1)
        parted += list(np.searchsorted(field, own[:, 1]) > np.searchsorted(field, own[:, 0], "right"))
    if parted and np.mean(parted) < _SELDOM:
        ranking.blind |= late


def _record(
    ranking: Ranking, rows: slice, vacancy: Vacancy, scored: dict[str, dict[str, float]], system: System
) -> None:
    applicants = vacancy.applicants

    def both(query: str) -> np.ndarray:
        return np.array([[scored[query][text] for text in applicant[:2]] for applicant in applicants])

    ranking.scores[rows] = scores = both(vacancy.query)
    ranking.listed[rows] = listed = _both_listed(scores)
    ranking.listed_by_a_tie[rows] = listed & ~_both_listed(scores, ties_lose=True)
    is_alike = is_level(scores[:, 0], scores[:, 1]) | (
        np.abs(scores[:, 0] - scores[:, 1]) < _NOISE * scores.std()
    )
    for row in np.flatnonzero(is_alike):
        ranking.blind[rows][row] = system.is_blind(vacancy.query, *applicants[row][:2])
    for wording, query in vacancy.wordings.items():
        ranking.others["wording", wording][rows] = _both_listed(both(query))
    for version in dict.fromkeys(version for applicant in applicants for version in applicant.others):
        # It meets the same rivals as the man's text does, so the two rates compare.
        own = np.array([scored[vacancy.query].get(a.others.get(version, ""), np.nan) for a in applicants])
        reached = np.where(np.isnan(own), np.nan, shortlisted(own, scores[:, 0], scores[:, 1]))
        ranking.others[version][rows] = np.stack([listed[:, 0], reached], axis=1)
