"""Fitting a scrub: one pass up the layers, each fitted on the states that the edits below it leave."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from tqdm import tqdm

from disentangle.common.linalg import unit
from disentangle.contexts.occurrence import Occurrence
from disentangle.contexts.texts import Texts
from disentangle.embedding.engine import Engine
from disentangle.embedding.extractor import Extractor
from disentangle.embedding.tokens import Tokenised, tokenise
from disentangle.embedding.tying import make_ties
from disentangle.estimators.base import Sample
from disentangle.estimators.crossfit import CvSettings, Fit, Fold, Training
from disentangle.estimators.scrub import Scrub, ScrubEraser, edit_states
from disentangle.estimators.ties import Ties
from disentangle.lexicon.pairs import pair_words


@dataclass(eq=False)
class _Batch:
    items: list[Tokenised]
    states: Any = None


class Scrubber:
    """Fits a scrub on any part of a run's nouns, each in one sentence."""

    def __init__(self, recipe: Scrub, texts: Texts, sources: Sequence[str], model: Extractor) -> None:
        self.recipe, self.texts, self.layer = recipe, texts, model.layer
        self.engine: Engine = model.loaded.engine(model.spec, model.compute)
        self.sources, self.unusable = sources, set(model.unreadable(texts.occurrences()))
        people = pair_words(texts.gender_pairs + texts.occupations)
        self.ties = make_ties(texts.language, self.engine.tokenizer, people, recipe.tie)

    def fit(self, nouns: np.ndarray, labels: np.ndarray, weights: np.ndarray) -> ScrubEraser:
        """`labels` and `weights` are those of `nouns`, which are places in the run's list."""
        texts, classes = self.texts, np.unique(labels, return_inverse=True)
        occurrences = texts.one_sentence_each(nouns.tolist(), self.sources, self.unusable)
        occurrences += texts.mentions(pair_words(texts.gender_pairs))
        batches, maps = _batches(self.engine, occurrences, self.ties), []

        def difference(pairs: np.ndarray) -> np.ndarray:
            masculine, feminine = pairs.reshape(len(texts.gender_pairs), 2, len(texts.frames), -1).mean(
                axis=(0, 2)
            )
            return np.asarray(masculine - feminine)

        for layer in tqdm(range(self.layer + 1), "Fitting a scrub", unit=" layers", delay=1):
            self.engine.for_each(lambda batch, layer=layer: self._advance(batch, layer), batches)  # type: ignore[misc]
            words = self._pooled(batches, len(occurrences))
            sample = Sample(words[: len(nouns)], classes[1], weights, len(classes[0]))
            basis, readout = self.recipe.fit_layer(layer, sample, difference(words[len(nouns) :]))
            maps.append((basis, readout * (layer in self.recipe.edited_layers(self.layer)), sample.mean()))
            for batch in batches:
                batch.states = edit_states(batch.states, *maps[-1])
        axis = unit(difference(unit(self._pooled(batches, len(occurrences))[len(nouns) :])))
        bases, readouts, centres = map(np.array, zip(*maps, strict=True))
        return ScrubEraser(bases, readouts, centres, axis, self.ties)

    @torch.no_grad()
    def _advance(self, batch: _Batch, layer: int) -> None:
        forward: Any = self.engine.forward
        inputs = [item.ids for item in batch.items]
        if layer:
            batch.states = forward.step(layer, batch.states, inputs)
        else:
            first, repeats = forward.embed(inputs)
            batch.states = first[repeats]

    def _pooled(self, batches: list[_Batch], count: int) -> np.ndarray:
        """(occurrences, dim) mean states of the targets, at their own length."""
        words = np.zeros((count, self.engine.spec.dim))
        for batch in batches:
            numbers, starts, rows = self.engine.pooled_rows(batch.items)
            sums = np.add.reduceat(batch.states[rows].float().cpu().numpy(), starts)
            words[numbers] = sums / np.diff([*starts, len(rows)])[:, None]
        return words


def _batches(engine: Engine, occurrences: list[Occurrence], ties: Ties) -> list[_Batch]:
    inputs = engine.tied(tokenise(engine.tokenizer, occurrences, engine.limit), ties)
    return list(map(_Batch, engine.batches(sorted(inputs, key=lambda item: -len(item.ids)))))


def cross_fit(scrubber: Scrubber, training: Training, cv: CvSettings) -> Fit:
    def fit_on(nouns: np.ndarray) -> ScrubEraser:
        return scrubber.fit(nouns, training.labels(nouns)[nouns], training.weigh(nouns))

    folds = [Fold(held_out, fit_on(nouns)) for nouns, held_out in cv.split(training.genders)]
    return Fit(folds, fit_on(np.arange(len(training.genders))))
