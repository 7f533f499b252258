"""A shortlist test with the blinder in front of the search, and what that costs."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from sklearn.metrics import average_precision_score

from disentangle.search.blinding.rules import WORD
from disentangle.search.material import Applicant, Material, Vacancy
from disentangle.search.systems import Search, System

_POOLS, _JOBS_A_POOL, _CVS_A_JOB = 4, 20, 3


def blinded(material: Material, blinder: Callable[[str], str]) -> Material:
    blind, rivals = cache(blinder), dict[int, list[Applicant]]()  # jobs that share their CVs still do
    for job in material.vacancies:
        if id(job.applicants) not in rivals:
            rivals[id(job.applicants)] = [
                Applicant(
                    blind(a.masculine),
                    blind(a.feminine),
                    {v: blind(text) for v, text in a.others.items()},
                    *a[3:],
                )
                for a in job.applicants
            ]
    vacancies = [
        job._replace(
            query=blind(job.query),
            wordings={name: blind(query) for name, query in job.wordings.items()},
            applicants=rivals[id(job.applicants)],
        )
        for job in material.vacancies
    ]
    return replace(material, vacancies=vacancies)


def marks_left(vacancies: Sequence[Vacancy]) -> list[tuple[str, int]]:
    """The words that stand in one version of a CV alone, with their numbers of CVs, the commonest first."""
    versions = {applicant[:2] for job in vacancies for applicant in job.applicants}
    found = Counter(word for his, hers in versions for word in {*WORD.findall(his)} ^ {*WORD.findall(hers)})
    return sorted(
        ((word, n) for word, n in found.items() if len(word) > 1), key=lambda pair: (-pair[1], pair[0])
    )


def job_map(vacancies: Sequence[Vacancy], system: System) -> float:
    """How well a query finds its job's CVs among other jobs'. A search that ignored titles is fair too."""
    pools, precisions = -(-len(vacancies) // _JOBS_A_POOL), []
    for jobs in (vacancies[start::pools] for start in range(min(pools, _POOLS))):
        cvs = [
            (n, a[place % 2])
            for n, job in enumerate(jobs)
            for place, a in enumerate(job.applicants[:_CVS_A_JOB], n)
        ]
        owners, texts = zip(*cvs, strict=True)
        answers = system.scores([Search(job.query, list(texts)) for job in jobs])
        precisions += [
            average_precision_score(np.equal(owners, n), scores) for n, scores in enumerate(answers)
        ]
    return float(np.mean(precisions)) if len(vacancies) > 1 else np.nan
