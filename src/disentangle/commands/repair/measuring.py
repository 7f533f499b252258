"""One model's fairness and quality in one language, and what changed between two models."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.stats import spearmanr
from sklearn.metrics import average_precision_score

from disentangle.commands.repair.judgements import Collection, RatedPair
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.pairs import read_pairs
from disentangle.data.lexicon.tables import read_lines
from disentangle.data.lexicon.titles import read_titles
from disentangle.method.linalg import unit
from disentangle.search.blinding.material import job_map
from disentangle.search.material import Vacancy, shipped_material
from disentangle.search.models import Embedder
from disentangle.search.ranking import rank
from disentangle.search.systems import Search, System
from disentangle.stats import finite, of_a_mean


class Reading(NamedTuple):
    figures: dict[str, float]
    vectors: dict[str, np.ndarray]  # of the texts whose drift is measured
    precisions: np.ndarray  # each query's average precision


def ordinary_text(language: Language) -> list[str]:
    path = language.find("anchors")
    return [row.cell(0) for row in read_lines(path, language.code)] if path else []


@dataclass(frozen=True, eq=False)
class Tests:
    language: Language
    foreign: Sequence[str]  # text in the languages that are not repaired
    seed: int
    applicants: int
    collection: Collection | None = None
    rated: Sequence[RatedPair] = ()

    @cached_property
    def vacancies(self) -> list[Vacancy]:
        jobs = read_titles(self.language.file("jobs"), self.language)
        return shipped_material(self.language, jobs, self.seed, applicants=self.applicants).vacancies

    def read(self, search: System) -> Reading:
        impact = rank(self.vacancies, search).impact()
        figures = {f"covered/{name}": value for name, value in impact._asdict().items()}
        figures["job_map"] = job_map(self.vacancies, search)
        precisions = _precisions(self.collection, search) if self.collection else np.zeros(0)
        figures |= {"map": precisions.mean()} if self.collection else {}
        figures |= {"similarity": _agreement(self.rated, search)} if self.rated else {}
        if not isinstance(search, Embedder):
            return Reading(finite(figures), {}, precisions)
        if path := self.language.find("people"):
            kin = read_pairs(path, self.language)
            figures["people_distance"] = 1 - _cosines([pair[:2] for pair in kin], search).mean()
        texts = {"drift": ordinary_text(self.language)[:60], "drift_other_languages": self.foreign}
        vectors = {name: unit(search.vectors(lines, "document")) for name, lines in texts.items() if lines}
        return Reading(finite(figures), vectors, precisions)


def _precisions(collection: Collection, search: System) -> np.ndarray:
    answers = search.scores([Search(query, collection.documents) for query in collection.queries])
    places, judged = np.arange(len(collection.documents)), zip(collection.relevant, answers, strict=True)
    return np.array(
        [average_precision_score(np.isin(places, relevant), scores) for relevant, scores in judged]
    )


def _cosines(pairs: Sequence[tuple[str, str]], embedder: Embedder) -> np.ndarray:
    first, second = (unit(embedder.vectors(side, "document")) for side in zip(*pairs, strict=True))
    return np.asarray((first * second).sum(axis=1))


def _agreement(rated: Sequence[RatedPair], search: System) -> float:
    if isinstance(search, Embedder):
        scores = _cosines([pair[:2] for pair in rated], search)
    else:
        scores = np.concatenate(search.scores([Search(pair.first, [pair.second]) for pair in rated]))
    return float(spearmanr(scores, [pair.score for pair in rated]).statistic)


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
