"""Does the model use the direction? Swap it between two nouns, and watch the word that agrees with one."""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import fingerprint
from disentangle.data.contexts.agreement import RELATIONS, arcs_of
from disentangle.data.contexts.texts import Texts
from disentangle.display.markup import csv_text
from disentangle.edits.base import Edit
from disentangle.edits.swapping import Item, require_a_swap, sample, source_for, swap, unrelated_choice
from disentangle.evaluations.base import Evaluation, Metric, Scores, ScoreTable, Trial
from disentangle.evaluations.scores import Resampler
from disentangle.models.cloze import Passes, tokens_in
from disentangle.models.extractor import Extractor
from disentangle.models.loading.spec import ModelSpec
from disentangle.stats import Estimate

PREFIX = "interchange/"
ITEMS, LEMMAS = (Metric(PREFIX + name, name.capitalize(), digits=0) for name in ("items", "lemmas"))
ACCURACY = Metric(f"{PREFIX}accuracy", "Right before", 0, 1, digits=2)
EFFECT = Metric(f"{PREFIX}effect", "Causal effect", better="higher", digits=2)
WHOLE = Metric(f"{PREFIX}effect_whole", "Whole vector", digits=2)
RANDOM = Metric(f"{PREFIX}effect_random", "Random", digits=2)
SHARE = Metric(f"{PREFIX}share", "Share of the whole", better="higher", digits=2)
FLIPPED = Metric(f"{PREFIX}flipped", "Flipped", 0, 1, digits=2)
UNRELATED = Metric(f"{PREFIX}unrelated", "Unrelated choice", low=0, digits=2)
UNRELATED_WHOLE = Metric(f"{PREFIX}unrelated_whole", "Unrelated, whole vector", low=0, digits=2)
_FEWEST_ITEMS, _FEWEST_LEMMAS, _LEAST_ACCURACY = 30, 15, 0.7
_RESAMPLES = 1000


def of_relation(metric: Metric, relation: str) -> Metric:
    return replace(
        metric,
        name=metric.name.replace(PREFIX, f"{PREFIX}{relation}/"),
        label=f"{relation}: {metric.label.lower()}",
    )


class Interchange(Evaluation):
    name = "interchange"
    needs_model = True
    other_metrics = (LEMMAS, UNRELATED_WHOLE)
    tables = (
        ScoreTable(
            name,
            "Interchange test",
            "How far the log-odds of the agreeing form fall when the direction is swapped for that of a noun "
            "of another class, beside the same for the whole vector and for random directions.",
            (ITEMS, ACCURACY, EFFECT, WHOLE, SHARE, FLIPPED, RANDOM, UNRELATED),
            {"Site": "interchange.site"},
            explains={
                UNRELATED.name: "An unrelated choice is between two words of one class, and should not move."
            },
        ),
        ScoreTable(
            "interchange_relations",
            "Interchange test by relation",
            "The same for determiners, for adjectives that modify the noun, and for its predicates.",
            [of_relation(metric, relation) for relation in RELATIONS for metric in (ITEMS, EFFECT, SHARE)],
            {"Site": "interchange.site"},
        ),
    )

    def is_wanted(self) -> bool:
        return self.request.config.evaluation.interchange

    def check_model(self, spec: ModelSpec, layer: int) -> None:
        assert self.request.fitter is not None
        if not self.request.fitter.can_steer:
            raise DisentangleError(
                "evaluation.interchange swaps one layer's subspace. Use an estimator such as centroid."
            )
        require_a_swap(spec, layer, self.request.config.interchange.site, "evaluation.interchange")

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        return {self.name: fingerprint(arcs_of(texts, self.request.config.treebank.path))}

    def _sample(self, texts: Texts, model: Extractor) -> list[Item]:
        config, is_decoder = self.request.config, model.spec.family == "decoder"
        return _items(
            texts,
            config.treebank.path,
            model.tokenizer,
            is_decoder,
            config.interchange.items,
            config.data.seed,
        )

    def passes(self, texts: Texts, model: Extractor) -> Iterator[Passes]:
        items, site = self._sample(texts, model), self.request.config.interchange.site
        tokens = tokens_in([choice for item in items for choice in (item.choice, item.unrelated) if choice])
        above = model.spec.layers - model.layer
        yield Passes(tokens, model.spec.layers, (self.name, texts))
        yield Passes(tokens, 2 * above, (self.name, texts, model.layer, site))
        yield Passes(tokens, above)

    def score(self, trial: Trial, scores: Scores) -> None:
        assert trial.texts and trial.model
        items, sources, edits = _in_folds(self._sample(trial.texts, trial.model), trial)
        scores.add(ITEMS, len(items))
        scores.add(LEMMAS, len({item.arc.lemma for item in items}))
        odds = _log_odds(items, sources, edits, trial, self.request.config.interchange.site)
        lemmas, relations = (
            np.array([getattr(item.arc, name) for item in items]) for name in ("lemma", "relation")
        )
        resampler = Resampler(trial.resamples or _RESAMPLES, trial.seed)
        for relation in (None, *sorted(set(relations))) if items else ():
            rows = relations == relation if relation else np.ones(len(items), bool)
            _record(
                {name: values[rows] for name, values in odds.items()},
                lemmas[rows],
                relation,
                resampler,
                scores,
            )
        scores.verdict, scores.sentence = finding(scores.metrics)
        columns = {
            "sentence": [item.shown.sentence for item in items],
            "noun": [item.shown.word for item in items],
            "lemma": lemmas,
            "right": [item.arc.right for item in items],
            "wrong": [item.arc.wrong[item.value] for item in items],
            "relation": relations,
            "source_sentence": [source.shown.sentence for source in sources],
            "source": [source.shown.word for source in sources],
            **{name: values.tolist() for name, values in odds.items()},
        }
        scores.files["interchange.csv"] = csv_text(
            list(columns), zip(*columns.values(), strict=True)
        ).encode()


@lru_cache(1)  # a sweep's runs share them
def _items(
    texts: Texts, treebank: str | None, tokenizer: Any, is_decoder: bool, size: int, seed: int
) -> list[Item]:
    items = sample(arcs_of(texts, treebank), tokenizer, is_decoder, size, seed)
    return [item._replace(unrelated=unrelated_choice(item, tokenizer, is_decoder)) for item in items]


def _in_folds(items: Sequence[Item], trial: Trial) -> tuple[list[Item], list[Item], list[Edit]]:
    """The items that have a source, their sources, and the edit of a fold that was fitted on neither."""
    folds, nouns, by_fold = trial.fit.folds, trial.fit.vectors.nouns, defaultdict(list)
    fold_of = {nouns[n].word: number for number, fold in enumerate(folds) for n in fold.held_out}
    for item in items:  # a lemma beyond the run's sample is in no fit
        by_fold[fold_of.get(item.arc.lemma, zlib.crc32(item.arc.lemma.encode()) % len(folds))].append(item)
    found = [
        (item, source, folds[number].edit)
        for number, peers in sorted(by_fold.items())
        for item in peers
        if (source := source_for(item, peers, trial.seed))
    ]
    return [row[0] for row in found], [row[1] for row in found], [row[2] for row in found]


def _log_odds(
    items: Sequence[Item], sources: Sequence[Item], edits: Sequence[Edit], trial: Trial, site: str
) -> dict[str, np.ndarray]:
    """For each item: the right form's, and the unrelated choice's, which is NaN where it has none."""
    assert trial.model is not None
    model, rank = trial.model, trial.fit.whole.basis.shape[1]
    unrelated = {n: item.unrelated for n, item in enumerate(items) if item.unrelated}
    choices, owners = (
        [*(item.choice for item in items), *unrelated.values()],
        [*range(len(items)), *unrelated],
    )
    shared = site, tuple(source.question for source in sources)  # by the sweep's other estimators

    def direction(item: int, difference: Any) -> Any:
        return difference - edits[item].map(difference, 0)

    def random(item: int, difference: Any) -> Any:
        return difference - edits[item].controls(trial.seed + item)["random"].map(difference)

    found = {"before": model.language_model.log_odds(choices, store={model.layer, *model.other_layers})}
    for name, part, key in (
        ("after", direction, None),
        ("after_whole", lambda item, difference: difference, ("whole", shared)),
        ("after_random", random, ("random", rank, trial.seed, shared)),
    ):
        found[name] = model.language_model.log_odds(choices, swap(model, sources, site, part, key), owners)
    columns = {name: values[: len(items)] for name, values in found.items()}
    for name in ("before", "after", "after_whole"):
        columns[f"unrelated_{name}"] = np.full(len(items), np.nan)
        columns[f"unrelated_{name}"][list(unrelated)] = found[name][len(items) :]
    return columns


def _record(
    odds: Mapping[str, np.ndarray],
    lemmas: np.ndarray,
    relation: str | None,
    resampler: Resampler,
    scores: Scores,
) -> None:
    """Each score is a ratio of sums over items, and its interval comes from resampling their lemmas."""
    before, ones = odds["before"], np.ones(len(lemmas))
    effect, whole, has_unrelated = (
        before - odds["after"],
        before - odds["after_whole"],
        np.isfinite(odds["unrelated_before"]),
    )
    ratios = {
        ACCURACY: (before > 0, ones),
        EFFECT: (effect, ones),
        WHOLE: (whole, ones),
        RANDOM: (before - odds["after_random"], ones),
        FLIPPED: ((before > 0) & (odds["after"] < 0), before > 0),
        UNRELATED: (np.abs(odds["unrelated_after"] - odds["unrelated_before"]), has_unrelated),
        UNRELATED_WHOLE: (np.abs(odds["unrelated_after_whole"] - odds["unrelated_before"]), has_unrelated),
        SHARE: (effect, whole),
    }
    lemma = np.unique(lemmas, return_inverse=True)[1]
    counts = np.vstack([np.ones(lemma.max() + 1), resampler.counts("interchange", lemma.max() + 1)])
    scores.add(of_relation(ITEMS, relation) if relation else ITEMS, len(lemmas))
    for metric, parts in ratios.items():
        above, below = (counts @ np.bincount(lemma, np.nan_to_num(part)) for part in parts)
        if np.quantile(below, 0.025) > 0 and below[0] > 0:  # a share of what may be nothing means nothing
            values, named = (
                above / np.maximum(below, 1e-9),
                of_relation(metric, relation) if relation else metric,
            )
            scores.add(named, values[0], values[1:] if lemma.max() else None)
            if metric in (ACCURACY, FLIPPED):
                scores.widen_share(named, int(below[0]))


def finding(metrics: Mapping[str, float]) -> tuple[str, str]:
    """The verdict, and a sentence that says it."""
    items, lemmas = (int(metrics[metric.name]) for metric in (ITEMS, LEMMAS))
    none = "The interchange test gives no verdict:"
    if items < _FEWEST_ITEMS or lemmas < _FEWEST_LEMMAS:
        return "withheld", (
            f"{none} it has {items} sentences of {lemmas} lemmas in which a word agrees with the noun, and "
            f"needs {_FEWEST_ITEMS} of {_FEWEST_LEMMAS}. A decoder can use only words that follow their "
            "noun."
        )
    accuracy, effect, whole, random = (
        Estimate.logged(metrics, m.name) for m in (ACCURACY, EFFECT, WHOLE, RANDOM)
    )
    assert accuracy and effect and whole and random
    if accuracy.value < _LEAST_ACCURACY or accuracy.low <= 0.5:
        return (
            "withheld",
            f"{none} the model chooses the agreeing form in only {accuracy.value:.0%} of the items to begin "
            "with.",
        )
    moved = (
        f"moves agreement by {effect.value:z.2f} nats (95% interval: {effect.low:z.2f} to {effect.high:z.2f})"
    )
    if SHARE.name not in metrics:
        return (
            "not shown",
            f"Swapping the direction {moved}, and even the whole vector has no clear effect here.",
        )
    moved += f", {metrics[SHARE.name]:z.0%} of what the whole vector does"
    moved += f", and flips {metrics[FLIPPED.name]:.0%} of the right choices"
    if effect.low > max(0, random.high):
        return "used", f"The model uses this direction: swapping it {moved}."
    return (
        "not shown",
        f"The model is not shown to use this direction more than a random one: swapping it {moved}.",
    )
