"""The vectors that a run works on, however they were obtained."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from disentangle.common.errors import DisentangleError
from disentangle.common.linalg import EPSILON, group_means, unit
from disentangle.lexicon.nouns import Noun
from disentangle.settings import GENDER, NATURAL
from disentangle.weighting import contamination


@dataclass(frozen=True, eq=False)
class Context:
    """The nouns' occurrences in one kind of context. Every noun has at least one."""

    occurrences: np.ndarray  # (rows, dim), unit length
    noun: np.ndarray  # (rows,) the place of each row's noun in the list of nouns
    frame: np.ndarray | None  # (rows,) each row's template or determiner, if known

    @cached_property
    def words(self) -> np.ndarray:
        """(nouns, dim) word vectors."""
        return unit(group_means(self.occurrences, self.noun, self.noun.max() + 1))


@dataclass(frozen=True, eq=False)
class Vectors:
    nouns: Sequence[Noun]  # sorted by (word, gender)
    contrast: Sequence[str]  # the two classes between which the nouns' gap lies
    order: Sequence[str]  # of all classes
    contexts: dict[str, Context]
    # Both are (pairs, dim), and the rows sum to a masculine − feminine difference: resampling pairs is
    # reweighting rows.
    definition_terms: np.ndarray
    occupation_terms: np.ndarray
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
        return bool(len(self.definition_terms))

    def contamination(self, statistic: str) -> np.ndarray:
        """(nouns,) how much semantic gender their natural contexts give them; NaN without such contexts."""
        if (natural := self.contexts.get(NATURAL)) is None:
            return np.full(len(self.nouns), np.nan)
        if (key := ("contamination", statistic)) not in self.memo:
            self.memo[key] = contamination(natural.occurrences, natural.noun, self.semantic_axis, statistic)
        return self.memo[key]

    @cached_property
    def semantic_axis(self) -> np.ndarray:
        return semantic_axis(self.definition_terms)


def semantic_axis(definition_terms: np.ndarray) -> np.ndarray:
    if not len(definition_terms):
        raise DisentangleError(
            "This method needs a semantic axis, and the run has no pairs for one. Use another."
        )
    if np.linalg.norm(difference := definition_terms.sum(axis=0)) < EPSILON:
        raise DisentangleError("The gender pairs do not differ, so there is no semantic axis. Check them.")
    return unit(difference)


def gap_terms(
    occurrences: np.ndarray, pair: np.ndarray, word: Sequence[str], masculine: np.ndarray
) -> np.ndarray:
    """Each pair's part of (mean masculine − mean feminine word vector). A repeated word counts once."""
    terms = np.zeros((pair.max() + 1, occurrences.shape[1]))
    for sign, rows in ((1, masculine), (-1, ~masculine)):
        spellings, number = np.unique(np.asarray(word)[rows], return_inverse=True)
        vectors = unit(group_means(occurrences[rows], number, len(spellings)))
        share = sign / (np.bincount(number)[number] * len(spellings))
        np.add.at(terms, pair[rows], share[:, None] * vectors[number])
    return terms
