"""What a scrub does to the model's own work: its choice of agreeing words, and its masked-word loss."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from disentangle.common.linalg import orthonormal
from disentangle.common.storage import fingerprint
from disentangle.contexts.settings import NATURAL
from disentangle.contexts.texts import Texts
from disentangle.embedding.spec import ModelSpec
from disentangle.estimators.scrub import ScrubEraser
from disentangle.estimators.ties import Ties
from disentangle.evaluation.base import Metric, Request, Scores, ScoreTable, Trial
from disentangle.evaluation.causal import Causal
from disentangle.lexicon.nouns import Noun, balanced_sample

_EDITS = {
    "scrub": "Scrub",
    "ties": "Its ties alone",
    "directions": "Its directions alone",
    "random": "Random directions",
}
_MEASURES = {"agreement": "Log-odds for the agreeing form", "loss": "Masked-word loss"}
_NOUNS, _FEW, _SENTENCES = 120, 10, 200


def _metrics(measure: str) -> dict[str, Metric]:
    changes = {
        e: Metric(f"{measure}/change_{e}", label, digits=2, signed=True) for e, label in _EDITS.items()
    }
    return {"before": Metric(f"{measure}/before", "Before", digits=2)} | changes


class SideEffects(Causal):
    name = "side_effects"
    tables = tuple(
        ScoreTable(
            f"scrub_{measure}",
            title,
            "Its change with the scrub attached to the masked language model.",
            [*_metrics(measure).values()],
        )
        for measure, title in _MEASURES.items()
    )

    @classmethod
    def is_wanted(cls, request: Request) -> bool:
        return request.settings.causal and request.edits_model

    def check_model(self, spec: ModelSpec, layer: int) -> None:
        super().check_model(spec, 0)  # a scrub begins there

    def nouns(self, texts: Texts) -> list[Noun]:
        """As many of one contrasted gender as of the other, and unseen if there are enough."""
        contrast, seed = texts.language.genders[:2], texts.request.data.seed
        unseen = sorted(set(texts.whole_list) - set(texts.nouns), key=lambda noun: noun[:2])
        is_enough = all(sum(noun.gender == gender for noun in unseen) >= _FEW for gender in contrast)
        pool = unseen if is_enough else texts.nouns
        return balanced_sample([noun for noun in pool if noun.gender in contrast], _NOUNS, seed)

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        assert texts is not None
        return {self.name: fingerprint(super().fingerprints(texts), self.nouns(texts))}

    def score(self, trial: Trial, scores: Scores) -> None:
        from disentangle.embedding.loading import choose_device, load_model, move
        from disentangle.evaluation.cloze import make_cloze, masked_words

        texts, reader, scrub = trial.texts, trial.model, trial.fit.whole
        assert texts and reader and isinstance(scrub, ScrubEraser)
        reader.loaded.unload()
        tokenizer, device = reader.loaded.tokenizer(reader.spec), choose_device(reader.compute.device)
        model = move(load_model(reader.spec, "float32", with_head=True), device, reader.spec.name)
        nouns = self.nouns(texts)
        if not set(nouns).isdisjoint(texts.nouns):
            scores.notes.append("The agreement test has too few unseen nouns, so it uses those of the fit.")
        clozes = [
            make_cloze(tokenizer, texts, t, n, i, False) for i, n in enumerate(nouns) for t in self.templates
        ]
        tasks = {"agreement": list(filter(None, clozes))}
        if natural := texts.contexts.get(NATURAL):
            sentences = sorted({use.sentence for use in natural.occurrences})
            tasks["loss"] = masked_words(tokenizer, sentences, _SENTENCES, trial.cv.seed)
        else:
            scores.notes.append("No masked-word loss: it needs natural text. Set corpus.path.")
        for measure, items in tasks.items():
            if items:
                _record(trial, scores, measure, items, model, _edits(scrub, trial.cv.seed))


def _edits(scrub: ScrubEraser, seed: int) -> dict[str, ScrubEraser | None]:
    untied = replace(scrub, ties=Ties.none(scrub.ties.slots.shape[2]))
    random = np.array(
        [orthonormal(layer) for layer in np.random.default_rng(seed).normal(size=scrub.bases.shape)]
    )
    return {
        "before": None,
        "scrub": scrub,
        "ties": replace(scrub, readouts=np.zeros_like(scrub.readouts)),
        "directions": untied,
        "random": replace(
            untied, bases=random, readouts=random * scrub.readouts.any(axis=(1, 2), keepdims=True)
        ),
    }


def _record(
    trial: Trial,
    scores: Scores,
    measure: str,
    items: Sequence[Any],
    model: Any,
    edits: dict[str, ScrubEraser | None],
) -> None:
    from disentangle.evaluation.cloze import log_probabilities

    group = np.unique([item.noun for item in items], return_inverse=True)[1]
    draws, found = trial.resampler.draws(measure, group.max() + 1), {}
    for name, edit in edits.items():
        right, wrong = log_probabilities(model, items, edit)
        found[name] = np.bincount(group, -right if measure == "loss" else right - wrong) / np.bincount(group)
        values = found[name] - (0 if name == "before" else found["before"])
        scores.add(_metrics(measure)[name], values.mean(), values[draws].mean(axis=1))
