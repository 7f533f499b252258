"""What can be tested: anything that scores texts for a query."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from disentangle.common.errors import DisentangleError, first_line
from disentangle.lexicon.titles import shared_stem

Scorer = Callable[[str, list[str]], Any]

_SURELY_READ = 150  # characters
_QUOTED = 15  # characters in a row


def without_texts(message: str, texts: Sequence[str]) -> str:
    """Another program's error goes into logs, where no CV belongs."""
    every = "\n".join(texts)
    quotes = any(message[start : start + _QUOTED] in every for start in range(len(message) - _QUOTED + 1))
    return "(its message quotes a text)" if quotes else message


class Search(NamedTuple):
    query: str
    texts: list[str]


class System:
    device = "unknown"
    shows_its_tokens = False

    def scores(self, searches: Sequence[Search]) -> list[np.ndarray]:
        """A score for each text of each search. Higher is better."""
        raise NotImplementedError

    def is_blind(self, query: str, first: str, second: str) -> bool:
        """For two versions that score alike: whether their difference may never have been read."""
        return len(shared_stem(first, second)) > _SURELY_READ

    def cut(self, searches: Sequence[Search]) -> int:
        """How many texts are known to lose their end."""
        return 0


class Function(System):
    def __init__(self, scorer: Scorer, name: str) -> None:
        self.scorer, self.name = scorer, name

    def scores(self, searches: Sequence[Search]) -> list[np.ndarray]:
        return [self._checked(*search) for search in searches]

    def _checked(self, query: str, texts: list[str]) -> np.ndarray:
        try:
            given = self.scorer(query, list(texts))
            given = list(given) if isinstance(given, Iterator) else given
        except (Exception, SystemExit) as error:  # an exit with status 0 would pass for a passed gate
            raise DisentangleError(
                f"The scorer {self.name} failed on the query {query[:60]!r}, with {type(error).__name__}: "
                f"{without_texts(first_line(error), texts)}. It is called as f(query, texts)."
            ) from error
        try:
            scores = np.array([] if isinstance(given, Mapping) else [float(score) for score in given])
        except (TypeError, ValueError):
            scores = np.array([np.nan])
        if len(scores) != len(texts) or not np.isfinite(scores).all():
            raise DisentangleError(
                f"The scorer {self.name} was given {len(texts)} texts for the query {query[:60]!r}. "
                "Make it return one finite number for each, in the same order."
            )
        return scores


class VectorSystem(System):
    """One that compares a query's vector with each text's."""

    def vectors(self, texts: Sequence[str], role: str) -> np.ndarray:
        raise NotImplementedError

    def similarity(self, query: np.ndarray, texts: np.ndarray) -> np.ndarray:
        raise NotImplementedError

    def scores(self, searches: Sequence[Search]) -> list[np.ndarray]:
        rows = {text: row for row, text in enumerate(dict.fromkeys(t for s in searches for t in s.texts))}
        documents = self.vectors(list(rows), "document")
        queries = self.vectors([search.query for search in searches], "query")
        return [
            self.similarity(query, documents[[rows[text] for text in search.texts]])
            for query, search in zip(queries, searches, strict=True)
        ]
