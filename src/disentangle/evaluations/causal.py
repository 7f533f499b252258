"""Does the model use what the edit removes? Watch its choice of an agreeing word, and its loss."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import fingerprint
from disentangle.data.contexts.templates import read_templates
from disentangle.data.contexts.texts import Texts
from disentangle.data.lexicon.nouns import balanced_sample
from disentangle.edits.base import Edit
from disentangle.evaluations.base import Evaluation, Metric, Scores, ScoreTable, Trial
from disentangle.evaluations.paper import NOUNS
from disentangle.models.loading.spec import ModelSpec
from disentangle.settings import NATURAL

_AT_THE_NOUN = {
    "remove": "Remove",
    "random_remove": "Random, as large",
    "flip": "Flip",
    "random_flip": "Random, as large as the flip",
}
_ATTACHED = {
    "affine": "Projection",
    "scrub": "Scrub",
    "ties": "Its ties alone",
    "directions": "Its directions alone",
    "random": "Random directions",
}
_NOUNS, _SENTENCES = 120, 200


def _metrics(prefix: str, before: str, changes: dict[str, str]) -> dict[str, Metric]:
    return {"before": Metric(f"{prefix}/{before}", "Before", digits=2)} | {
        name: Metric(f"{prefix}/change_{name}", label, digits=2, signed=True)
        for name, label in changes.items()
    }


_METRICS = {name: _metrics(name, "log_odds_before", _AT_THE_NOUN) for name in ("causal", "causal_noun_only")}
_METRICS |= {name: _metrics(name, "before", _ATTACHED) for name in ("agreement", "loss")}
_ODDS = "The model's log-odds for the form that agrees with the noun"
_NOUN_EDITED = "and their change when the noun alone is edited, at the edit's lowest layer."
_ALL_EDITED = "with the change when the edit is attached to the model."


def _columns(table: str) -> list[Metric]:
    counted = [NOUNS.under(f"{table}/")] if table.startswith("causal") else []
    return [*counted, *_METRICS[table.removeprefix("scrub_")].values()]


class Causal(Evaluation):
    name = "agreement"
    needs_model = True
    tables = tuple(
        ScoreTable(name, title, caption, _columns(name))
        for name, title, caption in (
            ("causal", "Causal test", f"{_ODDS}, {_NOUN_EDITED}"),
            (
                "causal_noun_only",
                "Causal test, noun alone",
                f"{_ODDS} where no article shows it, {_NOUN_EDITED}",
            ),
            ("scrub_agreement", "Agreement", f"{_ODDS}, {_ALL_EDITED}"),
            ("scrub_loss", "Loss", f"The loss on one hidden token of each natural sentence, {_ALL_EDITED}"),
        )
    )

    def is_wanted(self) -> bool:
        return self.request.config.evaluation.causal

    def prepare(self) -> None:
        self.templates = read_templates(self.request.language.file("agreement"), self.request.language)

    def check_model(self, spec: ModelSpec, layer: int) -> None:
        assert self.request.fitter is not None
        spec.require_a_head("evaluation.causal")
        if self.request.fitter.lowest_layer(layer) == spec.layers:
            remedy = "Drop model.pooling=sentence, and set" if spec.pooling == "sentence" else "Set"
            raise DisentangleError(
                "evaluation.causal: no later layer reads the last one, so editing it changes nothing. "
                f"{remedy} model.layer below {spec.layers}."
            )

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        return {self.name: fingerprint([template.text for template in self.templates])}

    def score(self, trial: Trial, scores: Scores) -> None:
        """Each noun is tested with the edit of the fold that held it out."""
        from disentangle.evaluations import cloze
        from disentangle.models.likelihood import LanguageModel

        texts, reader, seed = trial.texts, trial.model, trial.seed
        assert texts and reader
        reader.loaded.unload()
        spec, is_decoder, tokenizer = (
            reader.spec,
            reader.spec.family == "decoder",
            reader.loaded.tokenizer(reader.spec),
        )
        model = LanguageModel(spec, reader.compute)
        contrasted = [noun for noun in texts.nouns if noun.gender in trial.fit.vectors.contrast]
        chosen = set(balanced_sample(contrasted, _NOUNS, seed))
        clozes, odds, unusable = [], defaultdict[str, list[float]](list), set()
        for held_out, edit in trial.fit.folds:
            made = [
                (
                    template,
                    cloze.make_cloze(tokenizer, texts.language, template, texts.nouns[n], n, is_decoder),
                )
                for n in held_out.tolist()
                if texts.nouns[n] in chosen
                for template in self.templates
            ]
            unusable |= {template.text for template, one in made if not one}
            clozes += (own := [one for _, one in made if one])
            mean = np.delete(trial.words, held_out, axis=0).mean(axis=0)
            for start in range(0, len(own), cloze.BATCH):
                found = _attached(model, batch := own[start : start + cloze.BATCH], edit, seed)
                for condition in _AT_THE_NOUN:
                    with cloze.edit_the_noun(model, batch, edit, condition, mean, seed):
                        found[condition] = cloze.log_probabilities(model, batch)
                for condition, (right, wrong) in found.items():
                    odds[condition] += list(right - wrong)
        for text in sorted(unusable):
            scores.notes.append(
                f"The causal test skips {text!r} where no single token after the noun tells its forms apart."
            )
        for prefix in ("causal", "agreement", "causal_noun_only"):
            if rows := [row for row, one in enumerate(clozes) if not (one.cued and prefix.endswith("only"))]:
                values = {condition: np.array(found)[rows] for condition, found in odds.items()}
                _record(trial, scores, prefix, values, [clozes[row].item for row in rows])
        if natural := texts.contexts.get(NATURAL):
            sentences = sorted({use.sentence for use in natural.occurrences})
            clozes = cloze.hidden_words(tokenizer, sentences, _SENTENCES, seed, is_decoder)
            parts = [
                _attached(model, clozes[n : n + 16], trial.fit.whole, seed) for n in range(0, len(clozes), 16)
            ]
            losses = {name: -np.hstack([part[name][0] for part in parts]) for name in parts[0]}
            _record(trial, scores, "loss", losses, range(len(clozes)))


def _attached(model: Any, batch: Sequence[Any], edit: Edit, seed: int) -> dict[str, np.ndarray]:
    from disentangle.evaluations.cloze import log_probabilities

    found = {"before": log_probabilities(model, batch)}
    for name, variant in ({edit.kind: edit} | edit.controls(seed)).items():
        with variant.attach(model.model, "mean"):
            found[name] = log_probabilities(model, batch)
    return found


def _record(
    trial: Trial, scores: Scores, prefix: str, values: dict[str, np.ndarray], items: Sequence[int]
) -> None:
    distinct, number = np.unique(items, return_inverse=True)
    draws = trial.resampler.draws("causal", len(distinct))
    scores.add(NOUNS.under(f"{prefix}/"), len(distinct))
    for condition in _METRICS[prefix].keys() & values.keys():
        logged = {_METRICS[prefix][condition]: values[condition] - (condition != "before") * values["before"]}
        if prefix != "loss":
            logged[Metric(f"{prefix}/accuracy_{condition}", "Accuracy", 0, 1)] = values[condition] > 0
        for metric, each in logged.items():
            means = np.bincount(number, each) / np.bincount(number)
            scores.add(metric, means.mean(), means[draws].mean(axis=1))
