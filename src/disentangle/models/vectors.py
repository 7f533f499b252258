"""The vectors that a run works on, however they were obtained."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from disentangle.data.lexicon.nouns import Noun
from disentangle.method.axis import differences, semantic_axis, word_vectors
from disentangle.method.scores import occupation_terms
from disentangle.method.weights import contamination
from disentangle.settings import GENDER, NATURAL


@dataclass(frozen=True, eq=False)
class Context:
    """The nouns' occurrences in one kind of context. Every noun has at least one."""

    occurrences: np.ndarray  # (rows, dim), unit length
    noun: np.ndarray  # (rows,) the place of each row's noun in the list of nouns
    frame: np.ndarray | None  # (rows,) each row's template or determiner, if known

    @cached_property
    def words(self) -> np.ndarray:
        """(nouns, dim) word vectors."""
        return word_vectors(self.occurrences, self.noun)

    @cached_property
    def by_noun(self) -> list[np.ndarray]:
        """Each noun's occurrences."""
        is_sorted = (np.diff(self.noun) >= 0).all()  # then nothing is copied
        rows = self.occurrences if is_sorted else self.occurrences[np.argsort(self.noun, kind="stable")]
        return np.split(rows, np.cumsum(np.bincount(self.noun))[:-1])


@dataclass(frozen=True, eq=False)
class People:
    """The words for men and for women. Resampling pairs is reweighting the rows of the two `terms`."""

    pairs: np.ndarray  # (rows, 2, dim): a definitional pair in one frame, the masculine first
    pair_of_row: np.ndarray
    occupations: np.ndarray  # (k, 2, dim) word vectors
    spellings: np.ndarray  # (k, 2), of the occupations

    @cached_property
    def definition_terms(self) -> np.ndarray:
        """(pairs, dim) masculine − feminine differences."""
        terms = np.zeros((len(set(self.pair_of_row)), self.pairs.shape[2]))
        np.add.at(terms, self.pair_of_row, differences(self.pairs))
        return terms

    @cached_property
    def occupation_terms(self) -> np.ndarray:
        return occupation_terms(self.occupations, self.spellings)


@dataclass(frozen=True, eq=False)
class Vectors:
    nouns: Sequence[Noun]  # sorted by (word, gender)
    contrast: Sequence[str]  # the two classes between which the nouns' gap lies
    order: Sequence[str]  # of all classes
    contexts: dict[str, Context]
    people: People
    subwords: np.ndarray | None = None  # (nouns,)
    skipped_occurrences: int = 0
    feature: str = GENDER
    by_lemma: bool = False  # one word may then be several nouns, which no fold or probe may part
    memo: dict[Any, Any] = field(default_factory=dict)  # scores before removal, which a sweep's runs share

    @cached_property
    def genders(self) -> np.ndarray:
        return np.array([noun.gender for noun in self.nouns])

    @cached_property
    def classes(self) -> np.ndarray:
        """The genders as numbers, so that no result depends on how their names sort."""
        return np.array([self.order.index(noun.gender) for noun in self.nouns])

    @cached_property
    def lemmas(self) -> np.ndarray | None:
        return (
            np.unique([noun.word for noun in self.nouns], return_inverse=True)[1] if self.by_lemma else None
        )

    @property
    def has_axis(self) -> bool:
        return bool(len(self.people.pairs))

    def contamination(self, statistic: str) -> np.ndarray:
        """(nouns,) how much semantic gender their natural contexts give them; NaN without such contexts."""
        if (natural := self.contexts.get(NATURAL)) is None:
            return np.full(len(self.nouns), np.nan)
        if (key := ("contamination", statistic)) not in self.memo:
            self.memo[key] = contamination(natural.by_noun, self.semantic_axis, statistic)
        return self.memo[key]

    @cached_property
    def semantic_axis(self) -> np.ndarray:
        return semantic_axis(self.people.definition_terms)
