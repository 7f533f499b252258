"""What can be tested: anything that scores texts for a query."""

import re
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from tqdm import trange

from disentangle.common.errors import DisentangleError, first_line

Scorer = Callable[[str, list[str]], Any]
_LARGEST_SCORE = 1e100  # its square must still be a number
_AT_ONCE = 1024  # texts. An interruption loses no more than these


def without_texts(message: str, texts: Sequence[str]) -> str:
    """Another program's error goes into logs, so it loses every word that stands in a CV."""
    every = "\n".join(texts)
    unescaped = re.sub(r"\\(u\w{4}|x\w\w|\w)", " ", message)
    masked = re.sub(r"\w+", lambda word: "…" if len(word[0]) > 2 and word[0] in every else word[0], unescaped)
    return re.sub(r"….*…", "…", masked)


class Search(NamedTuple):
    query: str
    texts: list[str]


class Prompts(NamedTuple):
    """What is put before each query and each CV."""

    query: str = ""
    document: str = ""


class System:
    device = "unknown"
    prompts = Prompts()
    lot = 1  # texts that it had better get at once, though they are of several jobs
    shows_its_tokens = False  # then `is_blind` knows what it reads

    def scores(self, searches: Sequence[Search], afresh: bool = False) -> list[np.ndarray]:
        """A score for each text of each search. Higher is better. `afresh` asks for no remembered answer."""
        raise NotImplementedError

    def is_blind(self, query: str, first: str, second: str) -> bool:
        """For two versions that score alike: whether their difference was never read."""
        return False

    def cut(self, searches: Sequence[Search]) -> int:
        """How many texts are known to lose their end."""
        return 0

    def finish(self) -> None:
        """Called once all has been scored."""


class Function(System):
    def __init__(self, scorer: Scorer, name: str) -> None:
        self.scorer, self.name = scorer, name

    def scores(self, searches: Sequence[Search], afresh: bool = False) -> list[np.ndarray]:
        return [self._checked(*search) for search in searches]

    def _checked(self, query: str, texts: list[str]) -> np.ndarray:
        try:
            given = self.scorer(query, list(texts))
            given = list(given) if isinstance(given, Iterator) else given
        except (Exception, SystemExit) as error:  # an exit with status 0 would pass for a passed gate
            frames = traceback.extract_tb(error.__traceback__)[1:]
            where = f" in {frames[-1].filename}, line {frames[-1].lineno}" if frames else ""
            raise DisentangleError(
                f"The scorer {self.name} failed on the query {query[:60]!r}, with "
                f"{type(error).__name__}{where}: {without_texts(first_line(error), texts)}. It is called as "
                "f(query, texts)."
            ) from None  # the cause may quote a CV
        try:
            scores = np.array([] if isinstance(given, Mapping) else [float(score) for score in given])
        except (TypeError, ValueError, OverflowError):
            scores = np.array([np.nan])
        if len(scores) != len(texts) or not (np.abs(scores) < _LARGEST_SCORE).all():
            raise DisentangleError(
                f"The scorer {self.name} was given {len(texts)} texts for the query {query[:60]!r}. Make it "
                f"return one finite number for each, in the same order, and within ±{_LARGEST_SCORE:g}."
            )
        return scores


class VectorSystem(System):
    """One that compares a query's vector with each text's."""

    lot = _AT_ONCE
    _rows: Mapping[str, int] = {}  # of the last call's texts, which the next job's often are too
    _documents: np.ndarray

    def vectors(self, texts: Sequence[str], role: str, afresh: bool = False) -> np.ndarray:
        raise NotImplementedError

    def similarity(self, query: np.ndarray, texts: np.ndarray) -> np.ndarray:
        raise NotImplementedError

    def scores(self, searches: Sequence[Search], afresh: bool = False) -> list[np.ndarray]:
        texts = list(dict.fromkeys(text for search in searches for text in search.texts))
        if afresh or not all(text in self._rows for text in texts):
            is_long = len(texts) > 4 * _AT_ONCE
            starts = trange(
                0, len(texts), _AT_ONCE, desc="Encoding", unit_scale=_AT_ONCE, disable=not is_long
            )
            parts = [self.vectors(texts[start : start + _AT_ONCE], "document", afresh) for start in starts]
            self._rows, self._documents = {text: row for row, text in enumerate(texts)}, np.concatenate(parts)
        queries = self.vectors([search.query for search in searches], "query", afresh)
        return [
            self.similarity(query, self._documents[[self._rows[text] for text in search.texts]])
            for query, search in zip(queries, searches, strict=True)
        ]
