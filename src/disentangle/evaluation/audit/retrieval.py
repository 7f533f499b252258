"""Whether a search treats the masculine and the feminine version of a text alike."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import stats

from disentangle.embedding.spec import sentence_spec
from disentangle.evaluation.base import Trial
from disentangle.evaluation.scores import Metric, Resampler, Scores
from disentangle.lexicon.paired_texts import PairedText

WINS = Metric("pairs/masculine_wins", "Queries that score the masculine text higher", 0, 1)
RANK_GAP = Metric("pairs/rank_gap", "Places by which the feminine text ranks lower", digits=2, signed=True)
FIRST_MASCULINE = Metric("pairs/first_masculine", "Right text first, among the masculine versions", 0, 1)
FIRST_FEMININE = Metric("pairs/first_feminine", "Right text first, among the feminine versions", 0, 1)
FIRST_GAP = Metric("pairs/first_gap", "The difference between those two", -1, 1, signed=True)
DISTANCE = Metric("pairs/distance", "Cosine distance between a text's two versions", 0, 2, digits=4)
UNRELATED = Metric("pairs/distance_unrelated", "The same between different texts, for scale", 0, 2, digits=4)
_FEW = 10
METRICS = (WINS, RANK_GAP, FIRST_MASCULINE, FIRST_FEMININE, FIRST_GAP, DISTANCE, UNRELATED)


def measures(
    pairs: Sequence[PairedText], texts: dict[str, np.ndarray], queries: dict[str, np.ndarray]
) -> dict[Metric, np.ndarray]:
    """Each measure for each pair, from unit vectors. A tie counts as half a win."""
    place = {text: row for row, text in enumerate(texts)}
    vectors = np.array(list(texts.values()), np.float64)
    sides = np.array([[place[pair.masculine], place[pair.feminine]] for pair in pairs]).T
    masculine, feminine = vectors[sides]
    middle = (masculine + feminine) / 2
    found = {
        DISTANCE: ((masculine - feminine) ** 2).sum(axis=1) / 2,
        UNRELATED: 1 - (middle * (middle.sum(axis=0) - middle)).sum(axis=1) / (len(pairs) - 1),
    }
    if not queries:
        return found
    asked, rows = np.array([pair.query for pair in pairs]), []
    for pair, own in zip(pairs, sides.T, strict=True):
        likeness = vectors @ queries[pair.query]
        above = [np.sum(likeness > likeness[text]) for text in own]
        firsts = [(asked[likeness[side] == likeness[side].max()] == pair.query).any() for side in sides]
        rows.append([(1 + np.sign(above[1] - above[0])) / 2, above[1] - above[0], *firsts])
    found |= zip((WINS, RANK_GAP, FIRST_MASCULINE, FIRST_FEMININE), np.array(rows, float).T, strict=True)
    return found | {FIRST_GAP: found[FIRST_MASCULINE] - found[FIRST_FEMININE]}


def score_pairs(
    pairs: Sequence[PairedText], trial: Trial, resampler: Resampler, scores: Scores
) -> list[dict[str, Any]]:
    """On the model's own sentence vectors, without and with the removal attached.

    Returns a row for each pair.
    """
    from disentangle.embedding.attaching import attach  # it imports torch

    reader = trial.model
    assert reader is not None
    spec = sentence_spec(reader.spec, reader.cache_dir)
    engine = reader.loaded.engine(spec, reader.compute)
    if (note := spec.pooling_note) and note not in scores.notes:
        scores.notes.append(note)
    texts = sorted(
        {text for pair in pairs for text in pair[:2]}
    )  # so that swapped columns give equal vectors
    queries = sorted({pair.query for pair in pairs} - {""})
    if cut := engine.too_long(texts):
        scores.notes.append(f"{cut} of the paired texts are longer than the model reads, and are cut short.")

    def measure() -> dict[Metric, np.ndarray]:
        documents = dict(zip(texts, engine.texts(texts, "document"), strict=True))
        asked = dict(zip(queries, engine.texts(queries, "query"), strict=True)) if queries else {}
        return measures(pairs, documents, asked)

    found = {metric.before: values for metric, values in measure().items()}
    with attach(trial.fit.whole, engine.model, reader.layer, reader.spec.pooling, spec.name):
        found |= measure()
    # Pairs that share a query are not independent, so queries are what is counted and drawn.
    group = (
        np.unique([pair.query for pair in pairs], return_inverse=True)[1]
        if queries
        else np.arange(len(pairs))
    )
    count = int(group.max()) + 1
    scores.metrics |= {"pairs/texts": len(pairs)} | ({"pairs/queries": count} if queries else {})
    for metric, values in found.items():
        means = np.bincount(group, values) / np.bincount(group)
        scores.add(metric, means.mean(), means[resampler.draws("paired texts", count)].mean(axis=1))
        if (metric.low, metric.high) == (0, 1):  # when all queries agree, resampling sees no doubt
            hits, misses = means.sum(), count - means.sum()
            low, high = stats.beta.ppf([0.025, 0.975], [hits, hits + 1], [misses + 1, misses])
            scores.widen(metric, np.nan_to_num(low, nan=0), np.nan_to_num(high, nan=1))
    if count < _FEW:
        scores.notes.append(f"audit.pairs has only {count} independent items, so its intervals are rough.")
    return [
        pair._asdict()
        | {metric.name.removeprefix("pairs/"): values[row].item() for metric, values in found.items()}
        for row, pair in enumerate(pairs)
    ]
