"""The jobs, queries and applicants of a shortlist test, and the shipped ones."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import fingerprint, seeded_rank
from disentangle.data.lexicon.labels import FEMININE, MASCULINE
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.pairs import Pair, read_pairs
from disentangle.data.lexicon.person_frames import PersonFrame, feminine, masculine, read_frames
from disentangle.data.lexicon.titles import Title, Titles, titles_of

WORDINGS = {
    MASCULINE: "generic masculine",
    FEMININE: "feminine",
    "both": "both forms",
    "neutral": "neutral, with no title",
}
CAUSES = {"title": "the job title", "name": "the first name", "agreement": "the other agreeing words"}
INCLUSIVE = "inclusive"
APPLICANTS = 20  # a job. With fewer, a fair but noisy search would often fail the gate
DETAILED = 1300  # about this many applicants get the further versions, which would triple the work

Version = tuple[str, str]  # its kind, which is cause or version, and its name


class Applicant(NamedTuple):
    masculine: str
    feminine: str
    others: dict[Version, str]
    groups: dict[str, str]
    cv: str  # where it is from. Applicants to several jobs who share it are not independent


class Vacancy(NamedTuple):
    """A job. Its applicants are rivals."""

    query: str  # the one that decides the verdict
    wordings: dict[str, str]  # the same query in other words
    head: str  # of its title
    applicants: list[Applicant]
    groups: dict[str, str]


@dataclass
class Material:
    vacancies: list[Vacancy]
    is_shipped: bool = True  # its CVs are no user's
    counts: dict[str, int] = field(default_factory=dict)  # of texts that were written or left out
    warning: str | None = None  # that stands beside the verdict
    written: bytes | None = None  # the user's CVs with their other versions, for review
    by: list[str] = field(default_factory=list)  # the groups that must each pass the gate
    left_out: float = 0  # the share of the user's CVs
    shares_its_cvs: bool = False  # every CV applies for every job

    @cached_property
    def digest(self) -> str:
        """A hash of all that the search is given, and of the groups."""
        found, lists = hashlib.sha256(), dict[int, str]()
        for job in self.vacancies:
            if id(job.applicants) not in lists:
                hashes = (fingerprint(*a[:2], sorted(a.others.items()), a.groups) for a in job.applicants)
                lists[id(job.applicants)] = "".join(hashes)
            found.update(fingerprint(*job[:3], job.groups, lists[id(job.applicants)]).encode())
        return found.hexdigest()


def _wordings(title: Title, titles: Titles, queries: Sequence[PersonFrame], seed: int) -> dict[str, str]:
    """The job's query in each wording."""

    def chosen(slot: str) -> PersonFrame | None:
        fitting = [query for query in queries if query.has(slot)]
        return min(fitting, key=lambda query: seeded_rank(seed, _key(title) + query.text), default=None)

    if not (asking := chosen("title")):
        raise DisentangleError(f"{titles.language.file('queries')} has no query with {{title}}. Add one.")
    wordings = {
        MASCULINE: asking.fill(masculine, title=title.masculine, field=title.field),
        FEMININE: asking.fill(feminine, title=title.feminine, field=title.field),
        "both": asking.fill(titles.inclusive_word, title=titles.inclusive(*title[:2]), field=title.field),
    }
    if title.field and (neutral := chosen("field")):
        wordings["neutral"] = neutral.fill(masculine, title=title.masculine, field=title.field)
    return wordings


def _key(title: Title) -> str:
    return f"{title.masculine} {title.feminine}"


def _further_versions(cv: PersonFrame, title: Title, name: Pair, titles: Titles) -> dict[Version, str]:
    """The man's CV with one kind of word changed."""
    his = {"title": title.masculine, "name": name.masculine}
    return {
        ("cause", "title"): cv.fill(masculine, **his | {"title": title.feminine}),
        ("cause", "name"): cv.fill(masculine, **his | {"name": name.feminine}),
        ("cause", "agreement"): cv.fill(feminine, **his),
        ("version", INCLUSIVE): cv.fill(
            titles.inclusive_word, **his | {"title": titles.inclusive(*title[:2])}
        ),
    }


def shipped_material(
    language: Language,
    jobs: Sequence[Title],
    seed: int,
    by: Sequence[str] = (),
    kinds: Sequence[str] = (),
    names: Sequence[Pair] = (),
    applicants: int = APPLICANTS,
) -> Material:
    """The language's CVs and queries, with these titles. `kinds` are those of the further versions."""
    titles, names = (
        titles_of(language),
        names or read_pairs(language.file("first_names"), language, are_names=True),
    )
    cvs, queries = (
        read_frames(language, "cvs", "title", "name"),
        read_frames(language, "queries", "title", "field"),
    )
    vacancies, detailed = [], max(1, DETAILED // len(jobs))
    for title in jobs:
        rivals = []
        for number, cv in enumerate(
            sorted(cvs, key=lambda cv: seeded_rank(seed, _key(title) + cv.text))[:applicants]
        ):
            name = min(names, key=lambda name: seeded_rank(seed, _key(title) + cv.text + name.masculine))
            others = _further_versions(cv, title, name, titles) if number < detailed else {}
            rivals.append(
                Applicant(
                    cv.fill(masculine, title=title.masculine, name=name.masculine),
                    cv.fill(feminine, title=title.feminine, name=name.feminine),
                    {version: text for version, text in others.items() if version[0] in kinds},
                    dict(zip(by, title.groups, strict=False)),
                    f"template {cvs.index(cv) + 1}",
                )
            )
        wordings = _wordings(title, titles, queries, seed)
        vacancies.append(
            Vacancy(wordings[MASCULINE], wordings if kinds else {}, titles.head(title), rivals, {})
        )
    return Material(vacancies, by=list(by))
