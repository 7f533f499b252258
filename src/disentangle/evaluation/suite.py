"""Which scores a run gets, from its vectors and its fitted folds."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from disentangle.config import CONTROLLED, NATURAL, Config
from disentangle.estimators.eraser import Eraser
from disentangle.evaluation import meaning, paper, probes
from disentangle.evaluation.scores import Resampler, Scores
from disentangle.fitting import Fit, Fold, split
from disentangle.lexicon.language import Language
from disentangle.lexicon.similarity import Rating
from disentangle.linalg import EPSILON, unit
from disentangle.texts import HELD_OUT
from disentangle.vectors import Vectors

_MIN_SUBGROUP = 10  # nouns of each gender


def held_out_projections(
    vectors: Vectors, context: str, folds: Sequence[Fold]
) -> tuple[np.ndarray, np.ndarray]:
    """Each noun along the semantic axis, and along the clean axis of the fold that held it out.

    Both are centred on the mean noun, because each fold's clean axis has another zero.
    """
    words = vectors.contexts[context].words
    centred, clean = words - words.mean(axis=0), np.empty(len(words))
    for fold in folds:
        clean[fold.held_out] = centred[fold.held_out] @ paper.clean_axis(fold.eraser, vectors.semantic_axis)
    return centred @ vectors.semantic_axis, clean


class Suite:
    """Adds scores of one set of vectors, under names that start with `prefix`."""

    def __init__(
        self,
        scores: Scores,
        config: Config,
        vectors: Vectors,
        context: str,
        folds: list[Fold],
        prefix: str = "",
    ) -> None:
        self.scores, self.config, self.vectors = scores, config, vectors
        self.folds, self.prefix = folds, prefix
        self.context, self.words, self.genders = context, vectors.contexts[context].words, vectors.genders
        replicates = 0 if config.evaluation.paper_only else config.evaluation.bootstrap
        self.resampler = Resampler(replicates, config.cv.seed, self.genders, folds)
        self.hits: dict[str, np.ndarray] = {}

    def gaps(self) -> None:
        vectors, occupations = self.vectors, self.vectors.occupation_terms
        weights = [paper.gap_weights(self.genders[fold.held_out]) for fold in self.folds]
        rows = [
            paper.gap_scores(
                fold.eraser,
                vectors.semantic_axis,
                weight @ self.words[fold.held_out],
                occupations.sum(axis=0),
            )
            for fold, weight in zip(self.folds, weights, strict=True)
        ]
        for name in rows[0]:
            self.scores.add_folds(self.prefix + name, [float(row[name]) for row in rows])
        if not self.resampler.replicates:
            return
        axes = unit(
            self.resampler.counts("definitions", len(vectors.definition_terms)) @ vectors.definition_terms
        )
        occupation_gaps = self.resampler.counts("occupations", len(occupations)) @ occupations
        rows = [
            paper.gap_scores(
                fold.eraser,
                axes,
                (self.resampler.nouns[:, fold.held_out] * weight) @ self.words[fold.held_out],
                occupation_gaps,
            )
            for fold, weight in zip(self.folds, weights, strict=True)
        ]
        for name in (*paper.HEADLINE, "cos_semantic_grammatical"):
            most = 1 if name in ("noun_reduction", "cos_semantic_grammatical") else np.inf
            self.scores.add_interval(self.prefix + name, np.mean([row[name] for row in rows], axis=0), most)

    def semantic_stability(self) -> None:
        both = [self.vectors.contexts[name].words for name in (CONTROLLED, NATURAL)]
        rows = [
            paper.semantic_stability(fold.eraser, *(x[fold.held_out] for x in both)) for fold in self.folds
        ]
        for name in rows[0]:
            self.scores.add_folds(name, [row[name] for row in rows])

    def probes(self, slow: bool) -> None:
        if not probes.can_probe(self.genders, self.folds):
            self.scores.notes.append(
                "Too few nouns for the probes: they need "
                f"{probes.MIN_NOUNS_A_GENDER * len(self.folds)} of each gender."
            )
            return
        held_out = len(self.genders) / len(self.folds)
        self.scores.metrics[f"{self.prefix}probe_training_nouns"] = held_out * (1 - 1 / probes.INNER_FOLDS)
        self.scores.metrics[f"{self.prefix}probe_chance"] = 1 / len(set(self.genders))
        contexts = self.vectors.contexts
        self._probe("probe_linear", self.context, partial(probes.word_hits, probes.linear(), self.words))
        if NATURAL in contexts:
            other = NATURAL if self.context == CONTROLLED else CONTROLLED
            self._probe(
                "probe_other_context",
                other,
                partial(probes.word_hits, probes.linear(), contexts[other].words),
            )
        if not slow:
            return
        self._probe("probe_mlp", self.context, partial(probes.word_hits, probes.mlp(), self.words))
        for name, context in (("probe_sentence", CONTROLLED), ("probe_sentence_unseen", HELD_OUT)):
            if context in contexts and contexts[context].frame is not None:
                self._probe(name, context, partial(probes.sentence_hits, contexts[context]))
            else:
                self.scores.notes.append(f"No {name}: this run has no {context.replace('_', '-')} templates.")

    def _probe(self, name: str, context: str, hits: Callable[..., np.ndarray]) -> None:
        cv = self.config.cv
        if (key := (name, context, cv)) not in self.vectors.memo:
            self.vectors.memo[key] = hits(self.genders, self.folds, cv.seed, erase=False)
        if np.isnan(self.vectors.memo[key]).any():
            self.scores.notes.append(f"No {name}: some nouns are only in templates that hold too few others.")
            return
        self.hits[f"{name}_before"] = self.vectors.memo[key]
        self.hits[name] = hits(self.genders, self.folds, cv.seed, erase=True)
        for metric in (f"{name}_before", name):
            self.resampler.record(self.scores, self.prefix + metric, self.hits[metric])

    def neighbours(self) -> None:
        if np.unique(self.genders, return_counts=True)[1].min() <= 2 * meaning.NEIGHBOURS:
            self.scores.notes.append(
                f"Too few nouns for neighbour overlap: it needs over {2 * meaning.NEIGHBOURS} of each gender."
            )
            return
        overlap = meaning.neighbour_overlap(self.words, self.genders, self.folds)
        self.resampler.record(self.scores, "neighbour_overlap", overlap)

    def subgroups(self, language: Language) -> None:
        subwords = self.vectors.subwords
        assert subwords is not None
        groups = {"subwords_1": subwords == 1, "subwords_2": subwords == 2, "subwords_3_up": subwords >= 3}
        groups["all"] = np.ones(len(subwords), bool)
        if language.endings:
            groups["opaque_ending"] = np.array(
                [not language.ending_reveals(*noun[:2]) for noun in self.vectors.nouns]
            )
        raw, clean = held_out_projections(self.vectors, self.context, self.folds)
        for name, chosen in groups.items():
            self.scores.metrics[f"{name}/nouns"] = int(chosen.sum())
            cells = [chosen & (self.genders == gender) for gender in np.unique(self.genders)]
            if min(cell.sum() for cell in cells) < _MIN_SUBGROUP:
                continue
            weights = paper.gap_weights(self.genders[chosen])
            before, after = (abs(weights @ projection[chosen]) for projection in (raw, clean))
            # A fold holds too few of a group. Pooled, the folds' errors cancel, so it exceeds noun_reduction.
            self.scores.metrics[f"{name}/noun_reduction_pooled"] = float(1 - after / max(before, EPSILON))
            for metric, hits in self.hits.items():
                if metric.startswith("probe_linear"):
                    self.scores.metrics[f"{name}/{metric}"] = float(
                        np.mean([hits[cell].mean() for cell in cells])
                    )

    def similarity(self, ratings: Sequence[Rating], words: dict[str, np.ndarray], eraser: Eraser) -> None:
        usable = [rating for rating in ratings if rating.first in words and rating.second in words]
        if len(usable) < len(ratings):
            self.scores.notes.append(
                f"{len(ratings) - len(usable)} rated pairs have a word that the model cannot read."
            )
        self.scores.metrics["similarity_pairs"] = len(usable)
        if len(usable) < 3:
            return
        first, second = (np.array([words[str(rating[side])] for rating in usable]) for side in (0, 1))
        human = np.array([rating.score for rating in usable])
        draws = np.vstack([np.arange(len(usable)), self.resampler.draws("ratings", len(usable))])
        before, after = (
            meaning.spearman((a * b).sum(axis=1)[draws], human[draws])
            for a, b in ((first, second), (unit(eraser(first)), unit(eraser(second))))
        )
        for name, values in (
            ("similarity_before", before),
            ("similarity", after),
            ("similarity_change", after - before),
        ):
            self.scores.metrics[name] = float(values[0])
            self.scores.add_interval(name, values[1:])


def evaluate(config: Config, vectors: Vectors, fit: Fit, language: Language | None) -> Suite:
    """Every score that needs nothing but the run's own vectors. `language` is None for precomputed ones."""
    scores = Scores({"nouns": len(vectors.nouns), "rank": fit.whole.rank})
    suite = Suite(scores, config, vectors, config.context.sources[0], fit.folds)
    suite.gaps()
    if NATURAL in vectors.contexts:
        suite.semantic_stability()
    if not config.evaluation.paper_only:
        scores.metrics["direction_stability"] = meaning.direction_stability(fit.folds)
        suite.probes(config.evaluation.slow_probes)
        suite.neighbours()
        if language is not None:
            suite.subgroups(language)
    return suite


def evaluate_transfer(scores: Scores, config: Config, other: Vectors, fit: Fit) -> None:
    """Score each fold's removal on one fold of another language, against its own semantic axis."""
    splits = zip(split(other.genders, config.cv), fit.folds, strict=True)
    suite = Suite(
        scores,
        config,
        other,
        CONTROLLED,
        [Fold(held_out, fold.eraser) for (_, held_out), fold in splits],
        "transfer/",
    )
    suite.gaps()
    suite.probes(slow=False)
