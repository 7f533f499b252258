"""Whether the removal changes how well cosines agree with people's ratings of word similarity."""

from dataclasses import replace

import numpy as np
from scipy.stats import rankdata

from disentangle.common.storage import fingerprint
from disentangle.data.contexts.occurrence import Occurrence
from disentangle.data.contexts.texts import Texts
from disentangle.data.lexicon.similarity import read_ratings
from disentangle.evaluations.base import Evaluation, Metric, Scores, Trial
from disentangle.evaluations.meaning import DAMAGE
from disentangle.method.linalg import correlation

PAIRS = Metric("similarity_pairs", "Rated pairs", digits=0)
SIMILARITY = Metric("similarity", "Similarity", -1, 1, "higher")
CHANGE = Metric("similarity_change", "Similarity change", -2, 2, "higher", signed=True)


class Similarity(Evaluation):
    name = "similarity"
    needs_model = True
    tables = (
        replace(
            DAMAGE,
            metrics=(replace(SIMILARITY.before, label="Similarity before"), CHANGE),
            explains={
                CHANGE.name: "Similarity is Spearman's correlation with people's ratings of word pairs."
            },
        ),
    )

    def is_wanted(self) -> bool:
        return bool(self.request.config.evaluation.similarity)

    def prepare(self) -> None:
        self.ratings = read_ratings(
            self.request.path(str(self.request.config.evaluation.similarity)), self.request.language
        )
        self.words = sorted({word for rating in self.ratings for word in rating[:2]})

    def occurrences(self, texts: Texts) -> list[Occurrence]:
        return list(map(texts.frames[0].mention, self.words))

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        return {self.name: fingerprint(self.ratings)}

    def score(self, trial: Trial, scores: Scores) -> None:
        assert trial.texts and trial.model
        before, subwords = trial.model.word_vectors(self.words, frame := trial.texts.frames[:1])
        after = trial.fit.whole.word_vectors(trial.model, self.words, frame)
        row = {word: number for number, word in enumerate(self.words) if subwords[number]}
        usable = [rating for rating in sorted(self.ratings) if rating.first in row and rating.second in row]
        if lost := len(self.ratings) - len(usable):
            scores.notes.append(f"{lost} rated pairs have a word that the model cannot read.")
        scores.add(PAIRS, len(usable))
        if len(usable) < 3:
            return
        human = np.array([rating.score for rating in usable])
        draws = np.vstack([np.arange(len(usable)), trial.resampler.draws("ratings", len(usable))])
        plain, cleaned = (
            spearman(
                np.array([words[row[r.first]] @ words[row[r.second]] for r in usable])[draws], human[draws]
            )
            for words in (before, after)
        )
        for metric, values in ((SIMILARITY.before, plain), (SIMILARITY, cleaned), (CHANGE, cleaned - plain)):
            scores.add(metric, values[0], values[1:])


def spearman(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The rank correlation along the last axis."""
    return correlation(rankdata(first, axis=-1), rankdata(second, axis=-1))
