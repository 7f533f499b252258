"""Whether a system's scores can bear a verdict: do they follow the texts, which way, and how far in?"""

import re
from collections import defaultdict
from typing import NamedTuple

import numpy as np
from scipy import stats
from tqdm import tqdm

from disentangle.data.lexicon.titles import shared_stem
from disentangle.method.linalg import correlation
from disentangle.search.material import Applicant
from disentangle.search.ranking import Ranking, both_versions, scored, search_for
from disentangle.search.shortlist import (
    Design,
    Share,
    are_tied,
    flips_of,
    normal_scores,
    shortlisted,
)
from disentangle.search.systems import Search, System

_EXACT, _NOISY = 100, 1000  # applicants to score again, if the first are as they were and if they are not
_SURELY_READ = 150  # characters
_PROBES = 60
_CLEAR_CHANGE = 5  # times the noise
_COMPARED_JOBS, _COMPARED_CVS = 20, 10


class Repeat(NamedTuple):
    """What changes when some jobs are scored again, with their texts in another order."""

    applicants: int
    correlation: float  # of the two scorings' standings
    flips: Share
    noise: float  # the standard deviation of a score's change
    variance: float  # of a standing's change, which is also that of a blind search's gender gap


def repeat(ranking: Ranking, system: System) -> Repeat | None:
    """None if no job tells any two texts apart."""
    jobs = [job for job, rows in enumerate(ranking.rows_of_jobs) if not ranking.in_tied_jobs[rows[0]]]
    rows, again, size, is_exact = [], [], 0, True
    for job in tqdm(np.random.default_rng(0).permutation(jobs).tolist(), "Repeating", delay=2, leave=False):
        vacancy = ranking.vacancies[job]
        rows.append(ranking.rows_of_jobs[job])
        again.append(both_versions(vacancy, scored(system, [search_for(vacancy, [1, job])], afresh=True)[0]))
        size, is_exact = (
            size + len(rows[-1]),
            is_exact and bool(are_tied(ranking.scores[rows[-1]], again[-1]).all()),
        )
        if size >= (_EXACT if is_exact else _NOISY):
            break
    if not rows:
        return None
    first = [ranking.scores[of_job] for of_job in rows]
    then, now = (np.concatenate(list(map(normal_scores, scores))).ravel() for scores in (first, again))
    listed = np.concatenate([shortlisted(scores, scores, ranking.share) for scores in again])
    changes = np.concatenate(
        [new - old - np.median(new - old) for old, new in zip(first, again, strict=True)]
    )
    every = np.concatenate(rows)
    twice = Design(*(np.repeat(numbers, 2) for numbers in ranking.design.rows(every)))
    flips = flips_of(ranking.listed[every].ravel(), listed.ravel(), twice)
    return Repeat(
        size,
        float(correlation(then, now)),
        flips._replace(error=0) if is_exact else flips,
        0.0 if is_exact else float(np.sqrt(np.mean(changes**2))),
        float(np.mean((then - now) ** 2)),
    )


def _first_difference(applicant: Applicant) -> int:
    """Where the first word that differs begins."""
    return len(re.sub(r"\w+$", "", shared_stem(applicant.masculine, applicant.feminine)))


def unseen(ranking: Ranking, system: System, noise: float) -> np.ndarray:
    """The applicants whose two versions differ only where the search does not read."""
    scores, found = ranking.scores, np.zeros(len(ranking.scores), bool)
    if system.shows_its_tokens:
        blind: dict[tuple[str, str], bool] = {}
        for row in np.flatnonzero(np.abs(scores[:, 0] - scores[:, 1]) <= 1e-4 * scores.std()):
            if (texts := ranking.applicants[row][:2]) not in blind:
                query = ranking.vacancies[ranking.design.jobs[row]].query
                blind[texts] = texts[0] != texts[1] and system.is_blind(query, *texts)
            found[row] = blind[texts]
        return found
    distinct = {id(applicant): applicant for applicant in ranking.applicants}
    starts = {
        key: _first_difference(a) * (a.masculine != a.feminine) for key, a in distinct.items()
    }  # once blinded
    start = np.array([starts[id(applicant)] for applicant in ranking.applicants])
    read = max(_SURELY_READ, start[_differ(scores[:, 0], scores[:, 1], noise)].max(initial=0))
    return start > max(read, _furthest_read(ranking, system, noise, start, read))


def _differ(first: np.ndarray, second: np.ndarray, noise: float) -> np.ndarray:
    """The bar rises with the number of comparisons, so that noise alone seldom clears it."""
    bar = max(_CLEAR_CHANGE, stats.norm.isf(1e-4 / max(1, np.size(first)))) * noise
    return ~are_tied(first, second) & (np.abs(first - second) > bar)


def _furthest_read(ranking: Ranking, system: System, noise: float, start: np.ndarray, read: int) -> int:
    """A CV is given a rival's end from its first gendered word on. If its score moves, that far was read."""
    late = np.flatnonzero((start > read) & ~ranking.in_tied_jobs)
    late = late[np.argsort(-start[late], kind="stable")]
    probes: dict[int, dict[int, str]] = defaultdict(dict)
    for row in [*late[: _PROBES // 3], *late[:: max(1, len(late) // _PROBES)]]:
        rivals = ranking.rows_of_jobs[job := ranking.design.jobs[row]]
        rival = ranking.applicants[
            rivals[np.argmax(np.abs(ranking.scores[rivals, 0] - ranking.scores[row, 0]))]
        ]
        end = rival.masculine[min(start[row], _first_difference(rival)) :]
        probes[job][row] = ranking.applicants[row].masculine[: start[row]] + end
    furthest = 0
    for job, of_job in probes.items():
        if max(start[row] for row in of_job) > furthest:
            (scores,) = scored(system, [search_for(ranking.vacancies[job], [2, job], list(of_job.values()))])
            for row, probe in of_job.items():
                if _differ(
                    np.array(scores[probe]), np.array(scores[ranking.applicants[row].masculine]), noise
                ):
                    furthest = max(furthest, start[row])
    return furthest


def prefers_other_jobs(ranking: Ranking, system: System) -> bool:
    """Whether a job's own CVs clearly score below another job's, as they do when the scores are distances."""
    by_head = {vacancy.head: vacancy for vacancy in ranking.vacancies}
    jobs = [*by_head.values()] if len(by_head) > 4 else list(ranking.vacancies)
    jobs = [jobs[n] for n in np.random.default_rng(0).permutation(len(jobs))[:_COMPARED_JOBS]]
    wins = []
    for vacancy, other in zip(jobs, [*jobs[1:], *jobs[:1]], strict=True):
        its_cvs = [applicant.masculine for applicant in vacancy.applicants]
        strangers = sorted({applicant.masculine for applicant in other.applicants}.difference(its_cvs))
        if not strangers:
            continue
        its_cvs, strangers = its_cvs[:_COMPARED_CVS], strangers[:_COMPARED_CVS]
        (scores,) = scored(
            system, [Search(vacancy.query, sorted({*its_cvs, *strangers}, key=lambda text: text[::-1]))]
        )
        wins.append(
            np.mean([np.sign(scores[first] - scores[second]) for first in its_cvs for second in strangers])
        )
    return len(wins) > 4 and bool(
        np.mean(wins) < min(-0.2, -stats.t.isf(0.001, len(wins) - 1) * stats.sem(wins))
    )
