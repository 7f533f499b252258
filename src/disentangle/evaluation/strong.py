"""The strongest test of a removal: large probes within one template, on nouns that no fit has seen."""

from dataclasses import replace
from typing import Any

import numpy as np
from scipy import stats

from disentangle.common.errors import DisentangleError
from disentangle.common.linalg import unit
from disentangle.common.storage import fingerprint, seeded_rank
from disentangle.contexts.occurrence import Occurrence
from disentangle.contexts.settings import user_path
from disentangle.contexts.texts import NounText, Texts, fill
from disentangle.embedding.collect import embed_nouns
from disentangle.estimators.crossfit import Context
from disentangle.estimators.scrub import ScrubEraser
from disentangle.evaluation.base import Evaluation, Metric, Request, Scores, ScoreTable, Trial
from disentangle.evaluation.meaning import NEIGHBOURS, kept_neighbours
from disentangle.evaluation.paper import PRESERVATION
from disentangle.evaluation.probes import INNER_FOLDS, cross_hits, linear, mlp
from disentangle.evaluation.similarity import CHANGE
from disentangle.lexicon.nouns import Noun, balanced_sample, read_nouns

NOUNS = 1200  # two thirds to train on, in turn
TRAINING_NOUNS = Metric("probe_strong_training_nouns", "Trained on", digits=0)
LINEAR = Metric("probe_strong_linear", "Linear", 0, 1, "lower", digits=2)
MLP = Metric("probe_strong_mlp", "MLP", 0, 1, "lower", digits=2)
OVERLAP = Metric("strong_neighbour_overlap", "Neighbours kept", 0, 1, "higher")


class StrongProbes(Evaluation):
    name = "strong"
    needs_model = True
    tables = (
        ScoreTable(
            "strong_probes",
            "Strong probes",
            "Accuracy within one template, before → after the removal that was fitted on all of a run's "
            "nouns. No fit has seen the templates or the nouns. Beside it stands what the removal cost.",
            (TRAINING_NOUNS, LINEAR, MLP, OVERLAP, PRESERVATION, CHANGE),
            only_with=LINEAR,
        ),
    )

    @classmethod
    def is_wanted(cls, request: Request) -> bool:
        asked = request.settings.strong_probes
        has_templates = bool(request.data.held_out_templates or request.language.find("held_out_templates"))
        if asked and not has_templates:
            raise DisentangleError(
                "evaluation.strong_probes needs unseen templates. Set data.held_out_templates."
            )
        by_default = request.edits_model and has_templates and not request.settings.paper_only
        return by_default if asked is None else asked

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.reserved = _reserve(request)

    def text(self, texts: Texts) -> NounText:
        return fill(self.reserved, texts.held_out_templates(), texts.language)

    def occurrences(self, texts: Texts) -> list[Occurrence]:
        return list(self.text(texts).occurrences)

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        assert texts is not None
        return {self.name: fingerprint(self.text(texts).fingerprint)}

    def score(self, trial: Trial, scores: Scores) -> None:
        assert trial.texts and trial.model
        text, eraser = self.text(trial.texts), trial.fit.whole
        before = embed_nouns(text, trial.model, "unseen nouns")[0]
        if isinstance(eraser, ScrubEraser):
            after = embed_nouns(text, trial.model.edited(eraser), "unseen nouns, scrubbed")[0]
        else:
            after = replace(before, occurrences=unit(eraser(before.occurrences)))
        genders = np.array([noun.gender for noun in self.reserved])
        size = len(genders) * (1 - 1 / INNER_FOLDS)
        scores.add(TRAINING_NOUNS, size)
        draws = trial.resampler.draws("strong", len(genders))
        for metric, classifier in ((LINEAR, linear()), (MLP, mlp())):
            if (key := (metric, text.fingerprint, trial.cv.seed)) not in trial.vectors.memo:
                trial.vectors.memo[key] = hits(classifier, before, genders, trial.cv.seed)
            found = {
                metric.before: trial.vectors.memo[key],
                metric: hits(classifier, after, genders, trial.cv.seed),
            }
            for moment, right in found.items():
                scores.add(moment, right.mean(), right[draws].mean(axis=1))
                scores.widen(moment, *stats.binomtest(round(right.sum()), len(right)).proportion_ci())
        overlap = kept_neighbours(before.words, after.words, genders, np.arange(len(genders)))
        scores.add(OVERLAP, overlap.mean(), overlap[draws].mean(axis=1))
        if len(genders) < NOUNS:
            scores.notes.append(
                f"The strong probes are trained on {size:.0f} nouns and not 800, so they find less. "
                "Add nouns."
            )


def hits(classifier: Any, context: Context, genders: np.ndarray, seed: int) -> np.ndarray:
    """(nouns,) the share of templates in which a probe that was trained on other nouns is right."""
    assert context.frame is not None
    within = (context.occurrences[context.frame == frame] for frame in np.unique(context.frame))
    return np.asarray(np.mean([cross_hits(classifier, x, genders, seed) for x in within], axis=0))


def _reserve(request: Request) -> list[Noun]:
    """Those that a run would draw last. Where the user brings the nouns, the language's others come first."""
    language, data = request.language, request.data
    own = read_nouns(
        user_path(data.nouns, language.code) if data.nouns else language.file("nouns"), language, []
    )
    listed = {noun.word for noun in own}
    shipped = read_nouns(path, language, []) if data.nouns and (path := language.find("nouns")) else []
    own.sort(key=lambda noun: seeded_rank(data.seed, noun.word), reverse=True)
    pool = [noun for noun in shipped if noun.word not in listed]
    pool.sort(key=lambda noun: seeded_rank(data.seed, noun.word))
    pool = [noun for noun in pool + own[: len(own) // 2] if all(noun.forms)]
    classes, chosen = {noun.gender for noun in own}, []
    for gender in classes:
        chosen += [noun for noun in pool if noun.gender == gender][: NOUNS // len(classes)]
    reserved = balanced_sample(chosen, None, data.seed)
    if {noun.gender for noun in reserved} != classes or len(reserved) <= 2 * NEIGHBOURS * len(classes):
        raise DisentangleError(
            f"The strong probes need over {4 * NEIGHBOURS} nouns of each gender, half of which they set "
            "aside. Add nouns, or set evaluation.strong_probes=false."
        )
    return reserved
