"""The strongest test of a removal: large probes within one template, on nouns that no fit has seen."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import fingerprint, seeded_rank
from disentangle.data.contexts.natural import natural_sentences
from disentangle.data.contexts.occurrence import Occurrence
from disentangle.data.contexts.texts import NounText, Texts, fill
from disentangle.data.lexicon.nouns import Noun, balanced_sample, known_nouns
from disentangle.evaluations.base import Evaluation, Metric, Request, Scores, ScoreTable, Trial
from disentangle.evaluations.meaning import NEIGHBOURS, kept_neighbours
from disentangle.evaluations.paper import PRESERVATION
from disentangle.evaluations.probes import INNER_FOLDS, cross_hits, linear, mlp
from disentangle.evaluations.similarity import CHANGE
from disentangle.method.linalg import unit
from disentangle.models.collect import embed_nouns
from disentangle.models.vectors import Context

_MOSTLY = 0.9
NOUNS = 1200  # two thirds to train on, in turn
TRAINING_NOUNS = Metric("probe_strong_training_nouns", "Trained on", digits=0)
LINEAR = Metric("probe_strong_linear", "Linear", 0, 1, "lower", digits=2)
MLP = Metric("probe_strong_mlp", "MLP", 0, 1, "lower", digits=2)
FLOOR = Metric("probe_floor", "Floor", 0, 1, digits=2)
FLOOR_MLP = Metric("probe_floor_mlp", "Floor, MLP", 0, 1, digits=2)
ABOVE_FLOOR = Metric("probe_above_floor", "Above the floor", -1, 1, "lower", digits=2, signed=True)
OVERLAP = Metric("strong_neighbour_overlap", "Neighbours kept", 0, 1, "higher")


class StrongProbes(Evaluation):
    name = "strong"
    needs_model = True
    tables = (
        ScoreTable(
            "strong_probes",
            "Strong probes",
            "Accuracy within one template or in real sentences, before → after the removal fitted on "
            "all of a run's nouns. No fit has seen the sentences or the nouns. Its cost stands beside it.",
            (TRAINING_NOUNS, LINEAR, MLP, FLOOR, ABOVE_FLOOR, OVERLAP, PRESERVATION, CHANGE),
            {"On a corpus": "evaluation.strong_on_corpus"},
            only_with=LINEAR.name,
            explains={
                FLOOR.name: "The floor is what the linear probe reads from the nouns' English glosses alone. "
                "A removal that keeps meaning cannot go far below it."
            },
        ),
    )
    other_metrics = (FLOOR_MLP,)

    _text: NounText | None = None

    def is_wanted(self) -> bool:
        (config, language, fitter, *_), settings = self.request, self.request.config.evaluation
        is_asked = bool(settings.strong_probes or settings.strong_on_corpus)
        has_text = (
            settings.strong_on_corpus or config.data.held_out_templates or language.find("held_out_templates")
        )
        if is_asked and not has_text:
            raise DisentangleError(
                "evaluation.strong_probes needs unseen templates. Set data.held_out_templates."
            )
        return is_asked or bool(has_text and fitter and fitter.has_strong_test)

    def prepare(self) -> None:
        self.reserved = self.nouns = _reserve(self.request)

    def text(self, texts: Texts) -> NounText:
        config, language = self.request.config, self.request.language
        if self._text is None and config.evaluation.strong_on_corpus:
            corpus, listed = (
                replace(config.corpus, min_sentences=1),
                sorted({*texts.whole_list, *self.reserved}),
            )
            mined = natural_sentences(
                listed, self.reserved, language, corpus, config.cache.path, not config.dry_run
            )
            self.nouns = _balanced(
                [noun for noun in self.reserved if noun in mined], self.reserved, config.data.seed, "text"
            )
            self._text = NounText(
                [mined[n][0] for n in self.nouns], list(range(len(self.nouns))), [""] * len(self.nouns)
            )
        self._text = self._text or fill(self.nouns, texts.held_out_templates(), language)
        return self._text

    def occurrences(self, texts: Texts) -> list[Occurrence]:
        return [*self.text(texts).occurrences, *self._glosses()]

    def _glosses(self) -> list[Occurrence]:
        """Of the nouns that have one, if nearly all do."""
        if sum(bool(noun.gloss) for noun in self.nouns) < _MOSTLY * len(self.nouns):
            return []
        return [Occurrence.between("The word is ", noun.gloss, ".") for noun in self.nouns if noun.gloss]

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        assert texts is not None
        found = {self.name: fingerprint(self.text(texts).fingerprint)}
        if self.request.config.data.nouns or self.request.config.language.path:  # whose glosses may change
            found[f"{self.name} glosses"] = fingerprint([noun.gloss for noun in self.reserved])
        return found

    def score(self, trial: Trial, scores: Scores) -> None:
        assert trial.texts and trial.model
        text, edit, memo = self.text(trial.texts), trial.fit.whole, trial.fit.vectors.memo
        before, after = (
            embed_nouns(text, trial.model.edited(inner), "unseen nouns")[0] for inner in (None, edit.inner)
        )
        after = replace(after, occurrences=unit(edit.map(after.occurrences)))
        genders = np.array([self.request.language.order.index(noun.gender) for noun in self.nouns])
        size = len(genders) * (1 - 1 / INNER_FOLDS)
        scores.add(TRAINING_NOUNS, size)
        draws = trial.resampler.draws("strong", len(genders))
        left = {}
        for metric, classifier in ((LINEAR, linear()), (MLP, mlp())):
            if (key := (metric, text.fingerprint, trial.seed)) not in memo:
                memo[key] = hits(classifier, before, genders, trial.seed)
            for moment, right in (
                (metric.before, memo[key]),
                (metric, hits(classifier, after, genders, trial.seed)),
            ):
                scores.add(moment, right.mean(), right[draws].mean(axis=1))
                scores.widen_share(moment, len(right))
                left[moment] = right
        self._score_floor(trial, scores, genders, left[LINEAR])
        overlap = kept_neighbours(before.words, after.words, genders, np.arange(len(genders)))
        scores.add(OVERLAP, overlap.mean(), overlap[draws].mean(axis=1))
        if len(genders) < NOUNS:
            scores.notes.append(
                f"The strong probes are trained on {size:.0f} nouns and not 800, so they find less. "
                "Add nouns."
            )

    def _score_floor(self, trial: Trial, scores: Scores, genders: np.ndarray, left: np.ndarray) -> None:
        """Meaning predicts gender, so what English gives away is no fault of a removal."""
        assert trial.model is not None
        if not (glosses := self._glosses()):
            scores.notes.append(f"No {FLOOR.name}: it needs an English gloss for nearly every noun.")
            return
        vectors, glossed = trial.model.embed(glosses, "glosses")[0], [bool(noun.gloss) for noun in self.nouns]
        draws = trial.resampler.draws("floor", len(glosses))
        floor, by_mlp = (
            cross_hits(probe, vectors, genders[glossed], trial.seed) for probe in (linear(), mlp())
        )
        for metric, values in ((FLOOR, floor), (FLOOR_MLP, by_mlp), (ABOVE_FLOOR, left[glossed] - floor)):
            scores.add(metric, values.mean(), values[draws].mean(axis=1))


def hits(classifier: Any, context: Context, genders: np.ndarray, seed: int) -> np.ndarray:
    """(nouns,) the share of templates in which a probe that was trained on other nouns is right."""
    assert context.frame is not None
    within = (context.occurrences[context.frame == frame] for frame in np.unique(context.frame))
    return np.asarray(np.mean([cross_hits(classifier, x, genders, seed) for x in within], axis=0))


def _reserve(request: Request) -> list[Noun]:
    """Those that a run would draw last. Where the user brings the nouns, the language's others come first."""
    language, data = request.language, request.config.data
    listed, others = known_nouns(request.path(data.nouns) if data.nouns else None, language)
    listed.sort(key=lambda noun: seeded_rank(data.seed, noun.word), reverse=True)
    pool = sorted(others, key=lambda noun: seeded_rank(data.seed, noun.word))
    pool = [noun for noun in pool + listed[: len(listed) // 2] if all(noun.forms)]
    classes, chosen = {noun.gender for noun in listed}, []
    for gender in classes:
        chosen += [noun for noun in pool if noun.gender == gender][: NOUNS // len(classes)]
    return _balanced(chosen, listed, data.seed, "nouns")


def _balanced(nouns: list[Noun], source: Sequence[Noun], seed: int, wanting: str) -> list[Noun]:
    sample, classes = balanced_sample(nouns, None, seed), {noun.gender for noun in source}
    if {noun.gender for noun in sample} != classes or len(sample) <= 2 * NEIGHBOURS * len(classes):
        raise DisentangleError(
            f"The strong probes must set aside over {2 * NEIGHBOURS} nouns of each gender, and at most half "
            f"of them. Add {wanting}, or set evaluation.strong_probes=false."
        )
    return sample
