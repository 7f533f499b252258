"""Whether the removal changes how well cosines agree with people's ratings of word similarity."""

from dataclasses import replace

import numpy as np
from scipy.stats import rankdata

from disentangle.common.linalg import unit
from disentangle.common.storage import fingerprint
from disentangle.contexts.occurrence import Occurrence
from disentangle.contexts.settings import user_path
from disentangle.contexts.texts import Texts
from disentangle.evaluation.base import Evaluation, Metric, Request, Scores, Trial
from disentangle.evaluation.meaning import DAMAGE
from disentangle.lexicon.similarity import read_ratings

PAIRS = Metric("similarity_pairs", "Rated pairs", digits=0)
SIMILARITY = Metric("similarity", "Similarity", -1, 1, "higher")
CHANGE = Metric("similarity_change", "Similarity change", -2, 2, "higher", signed=True)


class Similarity(Evaluation):
    name = "similarity"
    needs_model = True
    tables = (replace(DAMAGE, metrics=(replace(SIMILARITY.before, label="Similarity before"), CHANGE)),)

    @classmethod
    def is_wanted(cls, request: Request) -> bool:
        return bool(request.settings.similarity)

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.ratings = read_ratings(user_path(str(request.settings.similarity), request.language.code))

    def occurrences(self, texts: Texts) -> list[Occurrence]:
        words = sorted({word for rating in self.ratings for word in rating[:2]})
        return [texts.frames[0].mention(word) for word in words]

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        return {self.name: fingerprint(self.ratings)}

    def score(self, trial: Trial, scores: Scores) -> None:
        assert trial.texts and trial.model
        occurrences = self.occurrences(trial.texts)
        before = trial.model.word_vectors(occurrences, "rated words")
        after = trial.cleaned_words(occurrences, "rated words")
        usable = [rating for rating in self.ratings if rating.first in before and rating.second in before]
        if lost := len(self.ratings) - len(usable):
            scores.notes.append(f"{lost} rated pairs have a word that the model cannot read.")
        scores.add(PAIRS, len(usable))
        if len(usable) < 3:
            return
        human = np.array([rating.score for rating in usable])
        draws = np.vstack([np.arange(len(usable)), trial.resampler.draws("ratings", len(usable))])
        plain, cleaned = (
            spearman(np.array([words[r.first] @ words[r.second] for r in usable])[draws], human[draws])
            for words in (before, after)
        )
        for metric, values in ((SIMILARITY.before, plain), (SIMILARITY, cleaned), (CHANGE, cleaned - plain)):
            scores.add(metric, values[0], values[1:])


def spearman(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The rank correlation along the last axis."""
    ranks = [rankdata(values, axis=-1) for values in (first, second)]
    a, b = (unit(rank - rank.mean(axis=-1, keepdims=True)) for rank in ranks)
    return (a * b).sum(axis=-1)
