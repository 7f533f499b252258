"""Fitting a scrub: one pass up the layers, each fitted on the states that the edits below it leave."""

from functools import partial
from typing import Any

import numpy as np
from tqdm import tqdm

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import fingerprint
from disentangle.data.contexts.texts import Texts
from disentangle.data.lexicon.pairs import pair_words
from disentangle.data.lexicon.twins import read_twins
from disentangle.edits.crossfit import Fitter, Training
from disentangle.edits.scrub import ScrubEdit, edit_states
from disentangle.edits.tying import make_ties
from disentangle.estimators.scrub import Scrub
from disentangle.method.estimator import Sample
from disentangle.method.linalg import unit
from disentangle.models.forward.ties import Ties
from disentangle.models.forward.tokens import Tokenised, tokenise
from disentangle.models.loading.spec import BERTS_KIN, ModelSpec
from disentangle.settings import Config

_REFUSED = {
    "embeddings.path": "which edits a model",
    "treebank.path": "which needs a language's templates and agreeing words",
    "evaluation.transfer": "whose ties belong to one language",
    "data.varied_per_noun": "which draws on all the varied templates anyway",
}


class ScrubFitter(Fitter):
    _ties: Ties | None = None

    def __init__(self, estimator: Scrub, config: Config) -> None:
        super().__init__(estimator, config)
        for key in filter(config.value, _REFUSED):
            raise DisentangleError(f"{key} does not go with estimator=scrub, {_REFUSED[key]}. Drop it.")
        self.reads_varied_templates = True
        self.notes = ["A scrub weakens grammatical gender and does not end it. The probes show what is left."]
        self.has_strong_test |= config.evaluation.strong_probes is None and not config.evaluation.paper_only

    def check_model(self, spec: ModelSpec, layer: int) -> None:
        if spec.architecture not in BERTS_KIN or spec.family != "encoder":
            raise DisentangleError(
                f"A scrub edits {', '.join(BERTS_KIN)} encoders, and {spec.name} has the architecture "
                f"{spec.architecture}. Use another estimator or model."
            )
        if spec.pooling == "sentence":
            raise DisentangleError("A scrub is fitted on words' states. Drop model.pooling=sentence.")
        if max(self.estimator.edited_layers(layer)) > layer:
            raise DisentangleError(f"estimator.layers: this run reads layer {layer}. Name none above it.")

    def lowest_layer(self, layer: int) -> int:
        return int(min(self.estimator.edited_layers(layer)))

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        assert texts is not None
        language = texts.language
        parts: list[Any] = [texts.one_sentence_each(range(len(texts.nouns)), self.config.context.sources)]
        parts.append(read_twins(language))
        if self.config.language.path and (common := read_twins(language, "common_twins")):
            parts.append(common)
        if self.estimator.directions == "random":
            parts.append("drawn by seed")
        return {"scrub": fingerprint(*parts)}

    def fit(self, training: Training, nouns: np.ndarray, labels: np.ndarray) -> ScrubEdit:
        """Each noun stands in one sentence."""
        texts, model, recipe, config = training.texts, training.model, self.estimator, self.config
        assert texts and model
        engine = model.loaded.engine(model.spec, model.compute)
        if self._ties is None:
            people = pair_words(texts.gender_pairs + texts.occupations)
            self._ties = make_ties(texts.language, engine.tokenizer, people, recipe.tie)
            if recipe.tie and not read_twins(texts.language):
                self.notes.append("The language has no twins.csv, so only its determiners are tied.")
            self._unusable = set(model.unreadable(texts.occurrences()))
        uses = texts.one_sentence_each(nouns.tolist(), config.context.sources, self._unusable)
        uses += texts.mentions(pair_words(texts.gender_pairs))
        inputs = engine.tied(tokenise(engine.tokenizer, uses, engine.limit), self._ties)
        batches: list[list[Tokenised]] = list(engine.batches(sorted(inputs, key=lambda item: -len(item.ids))))
        states: list[Any] = [None] * len(batches)

        def advance(layer: int, batch: int) -> None:
            states[batch] = engine.forward.step(layer, states[batch], [item.ids for item in batches[batch]])

        def pooled() -> np.ndarray:
            """The mean state of each target, at its own length."""
            words = np.zeros((len(uses), model.spec.dim))
            for batch, state in zip(batches, states, strict=True):
                numbers, starts, rows = engine.pooled_rows(batch)
                sums = np.add.reduceat(state[rows].float().cpu().numpy(), starts)
                words[numbers] = sums / np.diff([*starts, len(rows)])[:, None]
            return words

        def pairs_difference(words: np.ndarray) -> np.ndarray:
            sides = (
                words[len(nouns) :]
                .reshape(len(texts.gender_pairs), 2, len(texts.frames), -1)
                .mean(axis=(0, 2))
            )
            return np.asarray(sides[0] - sides[1])

        (classes, numbered), maps = (
            np.unique([texts.language.order.index(name) for name in labels[nouns]], return_inverse=True),
            [],
        )
        for layer in tqdm(range(model.layer + 1), "Fitting a scrub", unit=" layers", delay=1):
            engine.for_each(partial(advance, layer), range(len(batches)))
            words = pooled()
            sample = Sample(words[: len(nouns)], numbered, training.weigh(nouns), len(classes))
            seed = [layer, config.cv.seed, abs(config.data.seed)]
            basis, readout = recipe.fit_layer(sample, pairs_difference(words), seed)
            maps.append((basis, readout * (layer in recipe.edited_layers(model.layer)), sample.mean()))
            for batch, state in enumerate(states):
                states[batch] = edit_states(state, *maps[-1])
        bases, readouts, centres = map(np.array, zip(*maps, strict=True))
        return ScrubEdit.of(bases, readouts, centres, unit(pairs_difference(unit(pooled()))), self._ties)
