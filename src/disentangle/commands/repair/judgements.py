"""People's judgements of which texts belong together, with which a model's quality is measured."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.data.lexicon.lists import Entry, Layout
from disentangle.data.lexicon.paired_texts import QUERY_HEADERS
from disentangle.data.lexicon.tables import Row, read_lines, read_rows

_SENTENCES = Layout(
    {f"sentence{n}": [f"{name}{n}" for name in ("sentence", "text", "s")] for n in (1, 2)}
    | {"score": ["score", "similarity", "similarityscore", "label", "rating"]}
)
_MATCHES = Layout(
    {"query": QUERY_HEADERS, "document": ["document", "text", "passage"]}, may_be_empty=["query"]
)
_TEXTS = Layout({"id": ["id"], "text": ["text"]})
_ANNOTATIONS = Layout({name: [name] for name in ("query", "round", "document", "relevance")})


class RatedPair(NamedTuple):
    first: str
    second: str
    score: float


class Collection(NamedTuple):
    queries: list[str]
    documents: list[str]
    relevant: list[list[int]]  # for each query, places among the documents


def _entries(path: Path, layout: Layout, code: str, rows: list[Row] | None = None) -> list[Entry]:
    """Published benchmarks mostly have no header."""
    rows = rows or read_rows(path, code, prose=True)
    if layout.header(rows) is not None:
        return layout.read(path, rows)
    return layout.entries(
        path, rows, {name: n for n, name in enumerate(layout.required)}, len(layout.required)
    )


def read_rated_pairs(path: Path, code: str) -> list[RatedPair]:
    pairs = [
        RatedPair(e.text("sentence1"), e.text("sentence2"), e.number("score"))
        for e in _entries(path, _SENTENCES, code)
    ]
    if len({pair.score for pair in pairs}) < 3:
        raise DisentangleError(f"{path} has too few different scores for a correlation. Add more pairs.")
    return pairs


def read_collection(path: Path, code: str) -> Collection:
    """A file of queries and their documents, or a folder with the three files of a TREC collection."""
    if path.is_dir():
        queries, documents = (
            {entry.text("id"): entry.text("text") for entry in _entries(path / name, _TEXTS, code)}
            for name in ("queries.tsv", "corpus_documents.tsv")
        )
        lines = read_lines(
            annotations := path / "annotations.tsv", code
        )  # TREC parts its columns by any space
        judged = _entries(
            annotations, _ANNOTATIONS, code, [Row(line.number, line.cell(0).split()) for line in lines]
        )
        judged = [entry for entry in judged if entry.number("relevance") > 0]
    else:
        judged = _MATCHES.read(path, read_rows(path, code, prose=True))
        queries, documents = ({e.text(name): e.text(name) for e in judged} for name in ("query", "document"))
    places, relevant = {name: place for place, name in enumerate(documents)}, defaultdict(set)
    for entry in (entry for entry in judged if entry.text("query")):
        for name, known in (("query", queries), ("document", documents)):
            if entry.text(name) not in known:
                raise DisentangleError(
                    f"{entry.where}: there is no {name} {entry.text(name)!r}. Correct the row."
                )
        relevant[entry.text("query")].add(places[entry.text("document")])
    if len(relevant) < 2:
        raise DisentangleError(f"{path} has fewer than two queries with a relevant document. Add more.")
    return Collection(
        [queries[name] for name in relevant],
        list(documents.values()),
        list(map(sorted, relevant.values())),
    )
