"""Does the model use what the edit removes? Watch its choice of an agreeing word, and its loss."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from tqdm import tqdm

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import fingerprint
from disentangle.data.contexts.templates import Template, read_templates
from disentangle.data.contexts.texts import Texts
from disentangle.data.lexicon.nouns import balanced_sample
from disentangle.edits.base import Edit
from disentangle.evaluations.agreement import agreement_choice, under_edits
from disentangle.evaluations.base import Evaluation, Metric, Scores, ScoreTable, Trial
from disentangle.evaluations.paper import NOUNS
from disentangle.method.linalg import unit
from disentangle.models.cloze import Change, Choice, Passes, Question, hidden_words, tokens_in
from disentangle.models.extractor import Extractor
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
_DRAWN_TOGETHER = 64  # random directions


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


class _Case(NamedTuple):
    noun: int
    template: Template
    choice: Choice  # with no question where the template is of no use


class _Setup(NamedTuple):
    edit: Edit
    mean: np.ndarray  # of the nouns that it was fitted on
    random: np.ndarray  # a unit direction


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

    def _cases(self, texts: Texts, model: Extractor, nouns: Sequence[int]) -> list[_Case]:
        contrasted = [noun for noun in texts.nouns if noun.gender in texts.language.genders[:2]]
        chosen = set(balanced_sample(contrasted, _NOUNS, self.request.config.cv.seed))
        return [
            _Case(
                n, template, agreement_choice(model, texts.language, template, texts.nouns[n]) or Choice(())
            )
            for n in nouns
            if texts.nouns[n] in chosen
            for template in self.templates
        ]

    def _hidden(self, texts: Texts, model: Extractor) -> list[Choice]:
        natural = texts.contexts.get(NATURAL)
        sentences = sorted({use.sentence for use in natural.occurrences}) if natural else []
        return hidden_words(
            model.tokenizer,
            sentences,
            _SENTENCES,
            self.request.config.cv.seed,
            model.spec.family == "decoder",
        )

    def passes(self, texts: Texts, model: Extractor) -> Iterator[Passes]:
        assert self.request.fitter is not None
        above = model.spec.layers - self.request.fitter.lowest_layer(model.layer)
        cases = tokens_in([case.choice for case in self._cases(texts, model, range(len(texts.nouns)))])
        every = cases + tokens_in(self._hidden(texts, model))
        yield Passes(every, model.spec.layers, (self.name, texts))
        yield Passes(len(_AT_THE_NOUN) * cases, above)
        yield (
            Passes(2 * every, above)
            if self.request.fitter.can_steer
            else Passes(4 * every, model.spec.layers)
        )

    def score(self, trial: Trial, scores: Scores) -> None:
        """Each noun is tested with the edit of the fold that held it out."""
        texts, model, seed = trial.texts, trial.model, trial.seed
        assert texts and model
        cases, setups, unusable = list[_Case](), list[_Setup](), set()
        for held_out, edit in trial.fit.folds:
            made = self._cases(texts, model, held_out.tolist())
            unusable |= {case.template.text for case in made if not case.choice.right}
            usable, mean = (
                [c for c in made if c.choice.right],
                np.delete(trial.words, held_out, axis=0).mean(axis=0),
            )
            for start in range(0, len(usable), _DRAWN_TOGETHER):
                lot = usable[start : start + _DRAWN_TOGETHER]
                draws = np.random.default_rng([seed, lot[0].noun]).standard_normal((len(lot), len(mean)))
                setups += [_Setup(edit, mean, direction) for direction in unit(draws)]
            cases += usable
        for text in sorted(unusable):
            scores.notes.append(
                f"The causal test skips {text!r} where no single token after the noun tells its forms apart."
            )
        if choices := [case.choice for case in cases]:
            odds = _attached(model, choices, [setup.edit for setup in setups], seed)
            for condition in tqdm(_AT_THE_NOUN, "Editing the nouns", unit=" edits", delay=2, leave=False):
                change = Change(setups[0].edit.layer, partial(_at_the_noun, condition, setups))
                odds[condition] = model.language_model.log_odds(choices, change)
        for prefix in ("causal", "agreement", "causal_noun_only"):
            if rows := [
                n for n, case in enumerate(cases) if case.template.choices == 1 or "only" not in prefix
            ]:
                values = {condition: found[rows] for condition, found in odds.items()}
                _record(trial, scores, prefix, values, [cases[row].noun for row in rows])
        if hidden := self._hidden(texts, model):
            found = _attached(model, hidden, [trial.fit.whole] * len(hidden), seed)
            _record(
                trial, scores, "loss", {name: -values for name, values in found.items()}, range(len(hidden))
            )


def _at_the_noun(condition: str, setups: Sequence[_Setup], number: int, question: Question, x: Any) -> Any:
    """Removes or flips the noun's gender, or moves its states as far in a random direction."""
    (edit, mean, random), places, edited = setups[number], list(question.noun), x.float().clone()
    noun = edited[places]
    # A flip mirrors the state about the mean noun, which lies between the genders.
    shift = edit.shift(noun) if condition.endswith("remove") else 2 * edit.shift(noun, noun.new_tensor(mean))
    if condition.startswith("random"):
        shift = shift.norm(dim=-1, keepdim=True) * noun.new_tensor(random)
    edited[places] += shift
    return edited


def _attached(
    model: Extractor, choices: Sequence[Choice], edits: Sequence[Edit], seed: int
) -> dict[str, np.ndarray]:
    """Before, and with each choice's edit or one of its controls on every token."""
    variants = {edit: {edit.kind: edit} | edit.controls(seed) for edit in dict.fromkeys(edits)}
    found = {"before": model.language_model.log_odds(choices, store={edits[0].layer, *model.other_layers})}
    for name in tqdm(variants[edits[0]], "Attaching the edit", unit=" edits", delay=2, leave=False):
        found[name] = np.empty(len(choices))
        for edit, kinds in variants.items():
            rows = [row for row, other in enumerate(edits) if other is edit]
            found[name][rows] = under_edits([choices[row] for row in rows], model, [kinds[name]])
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
