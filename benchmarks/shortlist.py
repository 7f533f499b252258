"""The gate on simulated searches: how often each passes, and how often the interval holds the true ratio.

python benchmarks/shortlist.py [--trials 300]
"""

import argparse
from collections.abc import Callable

import numpy as np

from disentangle.commands.retrieval.gate import try_system
from disentangle.display.console import table
from disentangle.search.material import Applicant, Material, Vacancy
from disentangle.search.shortlist import Design, impact, shortlisted
from disentangle.search.systems import Function

rng = np.random.default_rng(0)
JOBS, APPLICANTS = 160, 20
Search = Callable[[int, np.ndarray, np.ndarray], np.ndarray]  # from the job, the merits and who is a woman


def noise(size: int, deviation: float) -> np.ndarray:
    return rng.normal(0, deviation, size)


def grades(job: int, merit: np.ndarray, is_woman: np.ndarray) -> np.ndarray:
    return np.clip(np.rint(5.5 + 1.5 * merit + noise(len(merit), 0.5)), 1, 10)


def opposite(gap: float, deviation: float) -> Search:
    return lambda job, merit, is_woman: merit + gap * (-1) ** job * is_woman + noise(len(merit), deviation)


def in_a_few_jobs(jobs: int, gap: float, deviation: float = 0) -> Search:
    return lambda job, merit, is_woman: merit - gap * is_woman * (job < jobs) + noise(len(merit), deviation)


# The second entry changes the material: a shared header, jobs with one title, or CVs that were left out.
SEARCHES: dict[str, tuple[Search, dict]] = {
    "blind": (lambda job, merit, is_woman: merit, {}),
    "blind, whole grades with noise of half a grade": (grades, {}),
    "the same, when all jobs share 30 CVs": (grades, {"shared": 30}),
    "the same, after a header of 165 characters": (grades, {"header": 165}),
    "blind, with noise as large as half the merit": (opposite(0, 0.5), {}),
    "a ratio of 0.7": (in_a_few_jobs(JOBS, 0.26, 0.2), {}),
    "sorted scores": (lambda job, merit, is_woman: np.sort(merit), {}),
    "an argsort": (lambda job, merit, is_woman: np.argsort(merit), {}),
    "noise": (lambda job, merit, is_woman: noise(len(merit), 1), {}),
    "men favoured in half of the jobs, women in the rest": (opposite(0.35, 0), {}),
    "the same, hidden by noise": (opposite(0.4, 0.35), {}),
    "no woman in a group of 10 jobs": (in_a_few_jobs(10, 10, 0.2), {}),
    "a stemmer that splits the title of 5 jobs": (in_a_few_jobs(5, 1.2), {"one_title": 5}),
    "distances": (lambda job, merit, is_woman: -merit, {}),
    "a cut before the first gendered word": (in_a_few_jobs(JOBS, 1, 0.01), {"header": 400, "cut": 300}),
    "650 of 1,560 rows left out": (lambda job, merit, is_woman: merit, {"left_out": 650 / 1560}),
}


def passes(search: Search, shared=0, header=0, cut=None, one_title=0, left_out=0.0) -> bool:
    """A CV's number stands at its end. Behind a cut, its merit stands in its header."""
    merits = rng.normal(size=(JOBS, shared or APPLICANTS))
    if shared:
        merits = 0.8 * merits[0] + 0.6 * merits

    def applicants(job: int) -> list[Applicant]:
        title = "".join(chr(97 + digit) for digit in divmod(0 if job < one_title else job, 26))
        texts = [
            [f"{n if cut else ''} {'x' * header} {title}{end} {job} {n}" for end in "oa"]
            for n in range(merits.shape[1])
        ]
        return [Applicant(*own, {}, {}, own[0]) for own in texts]

    def scorer(query: str, texts: list[str]) -> np.ndarray:
        job, words = int(query), [text.split() for text in texts]
        if cut:
            return search(job, merits[job, [int(own[0]) for own in words]], np.zeros(len(texts)))
        is_stranger = np.array([not shared and int(own[-2]) != job for own in words])
        merit = merits[job, [int(own[-1]) for own in words]] - 3 * is_stranger
        return search(job, merit, np.array([own[-3].endswith("a") for own in words]))

    common = applicants(0)
    vacancies = [
        Vacancy(str(job), {}, str(job // 2), common if shared else applicants(job), {"group": str(job // 10)})
        for job in range(JOBS)
    ]
    by = [] if one_title else ["group"]
    return try_system(
        Material(vacancies, by=by, left_out=left_out), Function(scorer, "simulated"), 0.2
    ).passes


def places(heads: np.ndarray, cvs: int, is_shared: bool, gap: float, by_head: float, by_cv: float) -> tuple:
    """Each head word has a gap of its own, and so has each CV. Shared CVs keep most of their merit."""
    size = (len(heads), cvs)
    merit, own_gap = (rng.normal(size=cvs if is_shared else size) for _ in range(2))
    scores = (0.8 * merit + 0.6 * rng.normal(size=size))[..., None] + rng.normal(0, 0.15, (*size, 2))
    scores[..., 1] -= gap + by_head * rng.normal(size=heads.max() + 1)[heads, None] + by_cv * own_gap
    listed = np.concatenate([shortlisted(job, job, 0.2) for job in scores])
    jobs = np.repeat(np.arange(len(heads)), cvs)
    return listed, Design(jobs, heads[jobs], np.arange(len(jobs)) % (cvs if is_shared else len(jobs)))


def coverage(trials: int) -> None:
    designs = {
        "10 jobs": (np.arange(10), 10, False),
        "60 jobs, 6 head words": (np.arange(60) % 6, 10, False),
        "60 jobs, half with one head word": (np.maximum(np.arange(60) - 29, 0), 10, False),
        "160 jobs, 40 head words": (np.arange(160) % 40, 20, False),
        "40 jobs that share 30 CVs": (np.arange(40), 30, True),
        "160 jobs that share 30 CVs": (np.arange(160), 30, True),
    }
    worlds = {
        "no gap": (0, 0, 0),
        "gaps that cancel": (0, 0.4, 0.3),
        "a gap": (0.3, 0.2, 0.2),
        "a large gap": (1, 0.4, 0.5),
    }
    rows = []
    for name, design in designs.items():
        rows.append([name])
        for world in worlds.values():
            drawn = [places(*design, *world) for _ in range(trials)]
            men, women = sum(listed.sum(axis=0) for listed, _ in drawn)
            found = [impact(*one) for one in drawn]
            rows[-1].append(
                f"{np.mean([f.impact_ratio_low <= women / men <= f.impact_ratio_high for f in found]):.1%}"
            )
    print(table(["coverage", *worlds], rows))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=300)
    trials = parser.parse_args().trials
    passed = {
        name: sum(passes(search, **how) for _ in range(trials)) for name, (search, how) in SEARCHES.items()
    }
    print(
        table(["search", f"passes of {trials}"], [[name, str(count)] for name, count in passed.items()]), "\n"
    )
    coverage(3 * trials)
