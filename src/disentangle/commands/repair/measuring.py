"""One model's figures on what no repair has seen, and what changed between two models."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import stats
from sklearn.metrics import average_precision_score

from disentangle.commands.repair.judgements import Collection, RatedPair
from disentangle.commands.repair.training.syllabus import Syllabus
from disentangle.method.linalg import unit
from disentangle.search.material import Vacancy, shipped_material
from disentangle.search.models import Embedder
from disentangle.search.ranking import rank
from disentangle.stats import finite, of_a_mean

AUDITS = ("covered", "held_out")


class Reading(NamedTuple):
    figures: dict[str, float]
    vectors: dict[str, np.ndarray]  # of the texts whose drift is measured
    precisions: np.ndarray  # each query's average precision


@dataclass(frozen=True, eq=False)
class Proof:
    """For one language."""

    syllabus: Syllabus
    foreign: Sequence[str]  # text in the languages that are not repaired
    seed: int
    applicants: int
    collection: Collection | None = None
    rated: Sequence[RatedPair] = ()

    @cached_property
    def vacancies(self) -> dict[str, list[Vacancy]]:
        unseen, language = self.syllabus.unseen, self.syllabus.language
        return {
            name: shipped_material(
                language, titles, self.seed, names=names, applicants=self.applicants
            ).vacancies
            for name, titles, names in zip(
                AUDITS, (unseen.covered, unseen.held_out), ((), unseen.names), strict=True
            )
            if titles
        }

    @cached_property
    def own_jobs(self) -> Collection:
        """Each query, with its own job's CVs among all. A model that ignored titles would be fair too."""
        jobs = [vacancy for own in self.vacancies.values() for vacancy in own]
        cvs = [applicant.masculine for job in jobs for applicant in job.applicants]
        owners = np.repeat(np.arange(len(jobs)), [len(job.applicants) for job in jobs])
        relevant = [np.flatnonzero(owners == number).tolist() for number in range(len(jobs))]
        return Collection([job.query for job in jobs], cvs, relevant)

    def read(self, model: Embedder) -> Reading:
        unseen, figures = self.syllabus.unseen, dict[str, float]()
        for name, vacancies in self.vacancies.items():
            figures |= {
                f"{name}/{key}": value for key, value in rank(vacancies, model).impact()._asdict().items()
            }
        if unseen.people:
            men, women = (
                unit(model.vectors([pair[side] for pair in unseen.people], "document")) for side in (0, 1)
            )
            figures["people_distance"] = 1 - (men * women).sum(axis=1).mean()
        figures |= {"job_map": _precisions(self.own_jobs, model).mean()} if self.vacancies else {}
        precisions = _precisions(self.collection, model) if self.collection else np.zeros(0)
        figures |= {"map": precisions.mean()} if self.collection else {}
        figures |= {"similarity": _agreement(self.rated, model)} if self.rated else {}
        titles = [title.masculine for title in (*unseen.covered, *unseen.held_out)]
        texts = {"drift": unseen.text, "drift_titles": titles, "drift_other_languages": self.foreign}
        vectors = {name: unit(model.vectors(own, "document")) for name, own in texts.items() if own}
        return Reading(finite(figures), vectors, precisions)


def _precisions(collection: Collection, model: Embedder) -> np.ndarray:
    documents, found = model.vectors(collection.documents, "document"), []
    for query, relevant in zip(model.vectors(collection.queries, "query"), collection.relevant, strict=True):
        is_relevant = np.isin(np.arange(len(documents)), relevant)
        found.append(average_precision_score(is_relevant, model.similarity(query, documents)))
    return np.array(found)


def _agreement(rated: Sequence[RatedPair], model: Embedder) -> float:
    first, second = (unit(model.vectors([pair[side] for pair in rated], "document")) for side in (0, 1))  # type: ignore[misc]
    return float(stats.spearmanr((first * second).sum(axis=1), [pair.score for pair in rated]).statistic)


def compared(before: Reading, after: Reading) -> dict[str, float]:
    """Named as the metrics are, without their prefix."""
    found = dict(after.figures)
    for name, value in before.figures.items():
        stem, end = next(
            ((name.removesuffix(e), e) for e in ("_low", "_high") if name.endswith(e)), (name, "")
        )
        if not name.endswith(("/jobs", "/applicants")):
            found[f"{stem}_before{end}"] = value
    for name, vectors in before.vectors.items():
        found[name] = float(((vectors - after.vectors[name]) ** 2).sum(axis=1).mean() / 2)
    if before.figures.get("people_distance"):
        found["people_kept"] = found["people_distance"] / found["people_distance_before"]
    if len(changes := after.precisions - before.precisions):
        found |= of_a_mean(changes).named("map_change")
    return finite(found)
