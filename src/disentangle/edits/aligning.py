"""Fitting DAS: from the centroid's direction to the one whose swap moves agreement most."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from tqdm import trange

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import fingerprint
from disentangle.data.contexts.agreement import arcs_of
from disentangle.data.contexts.texts import Texts
from disentangle.edits.base import Edit
from disentangle.edits.crossfit import Training
from disentangle.edits.projection import Projection, ProjectionFitter
from disentangle.edits.swapping import NOUN, Item, require_a_swap, sample, source_for, swap
from disentangle.estimators import AffineEraser, Centroid
from disentangle.estimators.das import DAS
from disentangle.method.fitting import towards_first
from disentangle.models.cloze import Passes, tokens_in
from disentangle.models.extractor import Extractor
from disentangle.models.loading.spec import ModelSpec
from disentangle.settings import Config

_POOL, _FEWEST = 300, 10  # items. Each fold trains on those of its own lemmas
_REFUSED = {
    "embeddings.path": "which is trained through a model",
    "data.shuffle_labels": "for which shuffled labels are no control: weakening the true class helps it too",
}


class DasFitter(ProjectionFitter):
    def __init__(self, recipe: DAS, config: Config) -> None:
        super().__init__(Centroid(), config)
        for key in filter(config.value, _REFUSED):
            raise DisentangleError(f"{key} does not go with estimator=das, {_REFUSED[key]}. Drop it.")
        self.recipe, self.site = recipe, config.interchange.site
        self.variant = {} if self.site == NOUN else {"site": self.site}

    def check_model(self, spec: ModelSpec, layer: int) -> None:
        require_a_swap(spec, layer, self.site, "estimator=das")

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        return {"das": fingerprint(arcs_of(texts, self.config.treebank.path))}

    def pool(self, texts: Texts, model: Extractor) -> list[Item]:
        is_decoder = model.spec.family == "decoder"
        return _pool(texts, self.config.treebank.path, model.tokenizer, is_decoder, self.config.data.seed)

    def passes(self, texts: Texts, model: Extractor) -> Iterator[Passes]:
        pool, layers = self.pool(texts, model), model.spec.layers
        tokens = tokens_in([item.choice for item in pool])
        swaps = (self.config.cv.folds + 1) * self.recipe.steps * self.recipe.batch
        yield Passes(tokens, layers, ("das", texts))
        yield Passes(tokens * swaps / max(1, len(pool)), 3 * (layers - model.layer))  # there and back, padded

    def fit(self, training: Training, nouns: np.ndarray, labels: np.ndarray) -> Edit:
        assert training.texts and training.model
        vectors, pool = training.vectors, self.pool(training.texts, training.model)
        layers = {training.layer, *training.model.other_layers}
        training.model.language_model.log_odds([item.choice for item in pool], store=layers)
        weight = dict(zip((vectors.nouns[n].word for n in nouns), training.weigh(nouns), strict=True))
        known = [item for item in pool if item.arc.lemma in weight]
        swaps = [(item, source) for item in known if (source := source_for(item, known, self.config.cv.seed))]
        if len(swaps) < _FEWEST:
            raise DisentangleError(
                f"estimator=das has {len(swaps)} sentences in which a word agrees with a training noun, and "
                f"needs {_FEWEST}. Use a larger treebank with its arcs, or a feature that words agree in."
            )
        chances = np.array([weight[item.arc.lemma] for item, _ in swaps])
        basis = self._train(
            super().fit(training, nouns, labels).basis, swaps, chances / chances.sum(), training.model
        )
        words = vectors.contexts[training.context].words
        return Projection(
            towards_first(AffineEraser.along(basis), words[nouns], labels[nouns], vectors.contrast),
            training.layer,
        )

    def _train(
        self, start: np.ndarray, swaps: Sequence[tuple[Item, Item]], chances: np.ndarray, model: Extractor
    ) -> np.ndarray:
        """The model stays frozen. The loss is that of choosing the wrong form, which the source asks for."""
        import torch

        free = torch.tensor(
            start, dtype=torch.float32, device=model.language_model.model.device, requires_grad=True
        )
        optimiser, generator = (
            torch.optim.Adam([free], self.recipe.learning_rate),
            np.random.default_rng(self.config.cv.seed),
        )

        def within_the_span(item: int, difference: Any) -> Any:
            return free @ torch.linalg.solve(free.T @ free, difference @ free)

        for _ in trange(self.recipe.steps, desc="Training a direction", unit=" steps", delay=2, leave=False):
            items, sources = zip(
                *(swaps[n] for n in generator.choice(len(swaps), self.recipe.batch, p=chances)), strict=True
            )
            change = swap(model, sources, self.site, within_the_span)
            log_odds = model.language_model.differentiable_log_odds([item.choice for item in items], change)
            optimiser.zero_grad()
            torch.nn.functional.softplus(log_odds).mean().backward()
            optimiser.step()
        return np.asarray(free.detach().cpu().numpy(), np.float64)


@lru_cache(1)  # a sweep's runs share it
def _pool(texts: Texts, treebank: str | None, tokenizer: Any, is_decoder: bool, seed: int) -> list[Item]:
    lemmas = {noun.word for noun in texts.nouns}
    arcs = [arc for arc in arcs_of(texts, treebank) if arc.lemma in lemmas]
    return sample(arcs, tokenizer, is_decoder, _POOL, seed)
