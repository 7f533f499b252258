"""Does the model use the direction? Edit it at the noun, and watch the choice of an agreeing word."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import fingerprint
from disentangle.contexts.templates import read_templates
from disentangle.contexts.texts import Texts
from disentangle.embedding.spec import ModelSpec
from disentangle.evaluation.base import Evaluation, Metric, Request, Scores, ScoreTable, Trial
from disentangle.evaluation.paper import NOUNS
from disentangle.lexicon.nouns import balanced_sample

_EDITS = {
    "remove": "Remove",
    "random_remove": "Random, as large",
    "flip": "Flip",
    "random_flip": "Random, as large as the flip",
}
CONDITIONS = ("before", *_EDITS)
_LOG_ODDS = Metric("log_odds_before", "Log-odds before", digits=2)
_CHANGES = {edit: Metric(f"change_{edit}", label, digits=2, signed=True) for edit, label in _EDITS.items()}
_SAMPLE = 120  # nouns
_BATCH = 64


def _table(name: str, title: str, sentences: str) -> ScoreTable:
    caption = (
        f"The model's log-odds for the form that agrees with the noun, {sentences}, and their change when "
        "the direction is edited at the noun in this layer."
    )
    return ScoreTable(
        name, title, caption, [m.under(f"{name}/") for m in (NOUNS, _LOG_ODDS, *_CHANGES.values())]
    )


class Causal(Evaluation):
    name = "agreement"
    needs_model = True
    tables: ClassVar[Sequence[ScoreTable]] = (
        _table("causal", "Causal test", "in all test sentences"),
        _table(
            "causal_noun_only", "Causal test, noun alone", "in sentences where no article shows the gender"
        ),
    )

    @classmethod
    def is_wanted(cls, request: Request) -> bool:
        return request.settings.causal and not request.edits_model

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.templates = read_templates(request.language.file("agreement"), request.language)

    def check_model(self, spec: ModelSpec, layer: int) -> None:
        if not spec.predicts_words:
            raise DisentangleError(
                f"evaluation.causal needs a model that predicts a masked or a next word, and {spec.name} "
                f"is an {spec.family} that does neither. Drop it, or use another model."
            )
        if layer == spec.layers:
            raise DisentangleError(
                "evaluation.causal: no later layer reads the last one, so editing it changes nothing. "
                f"Set model.layer below {spec.layers}."
            )

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        return {self.name: fingerprint([template.text for template in self.templates])}

    def score(self, trial: Trial, scores: Scores) -> None:
        """Each noun is edited with the removal of the fold that held it out."""
        from disentangle.embedding.loading import choose_device, load_model, move
        from disentangle.evaluation.cloze import make_cloze, margins_under_edits

        texts, reader = trial.texts, trial.model
        assert texts and reader
        reader.loaded.unload()
        spec, is_decoder = reader.spec, reader.spec.family == "decoder"
        tokenizer = reader.loaded.tokenizer(spec)
        model = move(
            load_model(spec, "float32", with_head=True), choose_device(reader.compute.device), spec.name
        )
        contrasted = [noun for noun in texts.nouns if noun.gender in trial.vectors.contrast]
        chosen = set(balanced_sample(contrasted, _SAMPLE, trial.cv.seed))
        clozes, parts, unusable = [], [], set()
        for fold in trial.fit.folds:
            own = []
            for number in (int(n) for n in fold.held_out if texts.nouns[n] in chosen):
                for template in self.templates:
                    if cloze := make_cloze(
                        tokenizer, texts, template, texts.nouns[number], number, is_decoder
                    ):
                        own.append(cloze)
                    else:
                        unusable.add(template.text)
            mean, padding = (
                np.delete(trial.words, fold.held_out, axis=0).mean(axis=0),
                tokenizer.pad_token_id or 0,
            )
            for start in range(0, len(own), _BATCH):
                batch = own[start : start + _BATCH]
                parts.append(
                    margins_under_edits(
                        model, padding, reader.layer, batch, fold, mean, trial.cv.seed, CONDITIONS
                    )
                )
            clozes += own
        for text in sorted(unusable):
            scores.notes.append(
                f"The causal test skips {text!r} where no single token after the noun tells its forms apart."
            )
        if clozes:
            margins, noun = np.hstack(parts), np.array([cloze.noun for cloze in clozes])
            _record(trial, scores, "causal/", margins, noun)
            if (uncued := np.array([not cloze.cued for cloze in clozes])).any():
                _record(trial, scores, "causal_noun_only/", margins[:, uncued], noun[uncued])


def _record(trial: Trial, scores: Scores, prefix: str, margins: np.ndarray, noun: np.ndarray) -> None:
    nouns, number = np.unique(noun, return_inverse=True)
    draws = trial.resampler.draws("causal", len(nouns))
    scores.add(NOUNS.under(prefix), len(nouns))
    for condition, margin in zip(CONDITIONS, margins, strict=True):
        odds = {_LOG_ODDS: margin} if condition == "before" else {_CHANGES[condition]: margin - margins[0]}
        accuracy = Metric(f"accuracy_{condition}", "Accuracy", 0, 1)
        for metric, values in (odds | {accuracy: margin > 0}).items():
            per_noun = np.bincount(number, values) / np.bincount(number)
            scores.add(metric.under(prefix), per_noun.mean(), per_noun[draws].mean(axis=1))
