"""Whether a search treats the masculine and the feminine version of a text alike."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from tqdm import trange

from disentangle import stats
from disentangle.data.lexicon.paired_texts import PairedText
from disentangle.edits.base import Edit
from disentangle.evaluations.scores import Metric, Scores
from disentangle.method.linalg import unit
from disentangle.models.extractor import Extractor
from disentangle.models.forward.tokens import cut_note
from disentangle.search.models import Embedder
from disentangle.search.systems import Search

WINS = Metric("pairs/masculine_wins", "Queries that score the masculine text higher", 0, 1)
RANK_GAP = Metric("pairs/rank_gap", "Places by which the feminine text ranks lower", digits=2, signed=True)
FIRST_MASCULINE = Metric("pairs/first_masculine", "Right text first, among the masculine versions", 0, 1)
FIRST_FEMININE = Metric("pairs/first_feminine", "Right text first, among the feminine versions", 0, 1)
FIRST_GAP = Metric("pairs/first_gap", "The difference between those two", -1, 1, signed=True)
DISTANCE = Metric("pairs/distance", "Cosine distance between a text's two versions", 0, 2, digits=4)
UNRELATED = Metric("pairs/distance_unrelated", "The same between different texts, for scale", 0, 2, digits=4)
_FEW = 10
METRICS = (WINS, RANK_GAP, FIRST_MASCULINE, FIRST_FEMININE, FIRST_GAP, DISTANCE, UNRELATED)
_BLOCK = 256  # queries that are compared with all texts at once


def measures(
    pairs: Sequence[PairedText], texts: dict[str, np.ndarray], queries: dict[str, np.ndarray]
) -> dict[Metric, np.ndarray]:
    """Each measure for each pair, from unit vectors. A tie is shared out equally."""
    place, vectors = {text: row for row, text in enumerate(texts)}, np.array(list(texts.values()))
    sides = np.array([[place[pair.masculine], place[pair.feminine]] for pair in pairs]).T
    masculine, feminine = vectors[sides].astype(np.float64)
    middle = (masculine + feminine) / 2
    found = {
        DISTANCE: ((masculine - feminine) ** 2).sum(axis=1) / 2,
        UNRELATED: 1 - (middle * (middle.sum(axis=0) - middle)).sum(axis=1) / (len(pairs) - 1),
    }
    if not queries:
        return found
    asked, rows = np.unique([pair.query for pair in pairs], return_inverse=True)[1], []
    for start in trange(0, len(pairs), _BLOCK, desc="Ranking", unit_scale=_BLOCK, unit=" pairs", delay=1):
        block = np.array([queries[pair.query] for pair in pairs[start : start + _BLOCK]]) @ vectors.T
        for row, likeness in enumerate(block, start):
            above = [np.count_nonzero(likeness > likeness[text]) for text in sides[:, row]]
            firsts = [
                (asked[likenesses == likenesses.max()] == asked[row]).mean() for likenesses in likeness[sides]
            ]
            rows.append([(1 + np.sign(above[1] - above[0])) / 2, above[1] - above[0], *firsts])
    found |= zip((WINS, RANK_GAP, FIRST_MASCULINE, FIRST_FEMININE), np.array(rows, float).T, strict=True)
    return found | {FIRST_GAP: found[FIRST_MASCULINE] - found[FIRST_FEMININE]}


def mean_interval(metric: Metric, values: np.ndarray) -> tuple[float, float]:
    """Clopper and Pearson's for a share, and otherwise Student's."""
    if (metric.low, metric.high) == (0, 1):
        return stats.of_a_share(values.sum(), len(values))[1:]
    # A few gaps may all be 0 by chance, so one more at each extreme keeps the interval open.
    extremes = max(1, np.abs(values).max()) * np.array([-1, 1] if metric.signed else [])
    error = np.append(values, extremes).std(ddof=1) / len(values) ** 0.5
    margin = np.nan_to_num(stats.margin(error, max(len(values) - 1, 1)), nan=2)
    return stats.Estimate.around(values.mean(), margin)[1:]


def sentence(metrics: Mapping[str, float]) -> str:
    """What the paired texts show of the model as it is. It leads an audit's verdict."""
    if (wins := metrics.get(WINS.before.name)) is None:
        if (distance := metrics.get(DISTANCE.before.name)) is None:
            return (
                "There is no verdict on the paired texts, since the model cannot tell their versions apart."
            )
        share = distance / metrics[UNRELATED.before.name]
        return f"A text's two versions lie {share:.0%} as far apart as two different texts do."
    low, high = (metrics[f"{WINS.before.name}_{end}"] for end in ("low", "high"))
    finding = "ranks women lower" if low > 0.5 else "ranks men lower" if high < 0.5 else "shows no gap"
    return (
        f"In search, this model {finding}: the man's version of a text wins {wins:.0%} of the time "
        f"(95% interval: {low:.0%} to {high:.0%}), where half is fair. The command retrieval shows what that "
        "does to a shortlist, and with retrieval.blind=true how far blinding the texts mends it."
    )


def _told_apart(pairs: Sequence[PairedText], embedder: Embedder, scores: Scores) -> list[PairedText]:
    """Versions that the model cannot tell apart would tie, and so pass for fairness."""
    if cut := embedder.cut([Search(pair.query, list(pair[:2])) for pair in pairs]):
        scores.notes.append(cut_note(cut, "The model"))
    kept = [pair for pair in pairs if not embedder.is_blind(pair.query, *pair[:2])]
    is_enough = len(kept) >= max(2, len(pairs) / 2)
    if lost := len(pairs) - len(kept):
        scores.notes.append(
            f"The model reads both versions of {lost} of {len(pairs)} paired texts alike, because it cuts "
            f"them or lacks their letters. {'They are left out' if is_enough else 'There is no verdict'}."
        )
    return kept if is_enough else []


def score_pairs(
    pairs: Sequence[PairedText], model: Extractor, edits: Mapping[str, Edit], scores: Scores
) -> list[dict[str, Any]]:
    """On the model's own sentence vectors, with each edit attached in turn. Returns a row for each pair."""
    plain = Embedder(model)
    if (note := plain.spec.pooling_note) and note not in scores.notes:
        scores.notes.append(note)
    if not (pairs := _told_apart(pairs, plain, scores)):
        return []
    texts = sorted({text for pair in pairs for text in pair[:2]})  # swapped columns give equal vectors
    queries = sorted({pair.query for pair in pairs} - {""})
    found: dict[Metric, np.ndarray] = {}
    for moment, edit in edits.items():
        embedder = plain if moment == "before" else Embedder(model, edit)
        documents, asked = (
            dict(zip(strings, unit(embedder.vectors(strings, role)), strict=True)) if strings else {}
            for strings, role in ((texts, "document"), (queries, "query"))
        )
        found |= {
            m.before if moment == "before" else m: v for m, v in measures(pairs, documents, asked).items()
        }
    # Pairs that share a query are not independent, so queries are what is counted.
    group = np.unique([pair.query if queries else n for n, pair in enumerate(pairs)], return_inverse=True)[1]
    count = int(group.max()) + 1
    scores.metrics |= {"pairs/texts": len(pairs)} | ({"pairs/queries": count} if queries else {})
    for metric, values in found.items():
        scores.add(metric, (means := np.bincount(group, values) / np.bincount(group)).mean())
        scores.set_interval(metric, *mean_interval(metric, means))
    if count < _FEW:
        scores.notes.append(f"audit.pairs has only {count} independent items, so its intervals are rough.")
    return [
        pair._asdict()
        | {metric.name.removeprefix("pairs/"): values[row].item() for metric, values in found.items()}
        for row, pair in enumerate(pairs)
    ]
