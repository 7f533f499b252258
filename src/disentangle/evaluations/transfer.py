"""The removal, scored on another language's nouns and pairs."""

from dataclasses import replace
from typing import Any

from disentangle.common.storage import fingerprint
from disentangle.data.contexts.occurrence import Occurrence
from disentangle.data.contexts.texts import TextRequest, Texts, gather
from disentangle.data.lexicon.language import load_language
from disentangle.edits.crossfit import Fit, Fold
from disentangle.evaluations.base import Evaluation, Scores, ScoreTable, Trial
from disentangle.evaluations.paper import HARMONIC, PRESERVATION, REDUCTION, score_gaps
from disentangle.evaluations.probes import LINEAR, score_linear
from disentangle.method.folds import split
from disentangle.models.collect import collect
from disentangle.settings import CONTROLLED, USER_LISTS

PREFIX = "transfer/"


class Transfer(Evaluation):
    name = "transfer"
    needs_model = True
    tables = (
        ScoreTable(
            "transfer",
            "Transfer between languages",
            "The removal, scored on another language's nouns and pairs.",
            [
                m.under(PREFIX)
                for m in (REDUCTION, PRESERVATION, HARMONIC, replace(LINEAR, label="Linear probe"))
            ],
            labels={"Scored on": "evaluation.transfer"},
        ),
    )

    def is_wanted(self) -> bool:
        return bool(self.request.config.evaluation.transfer)

    def other(self, texts: Texts | None) -> Texts:
        """The other language's own lists, at the run's size."""
        assert texts is not None
        unset: dict[str, Any] = dict.fromkeys(USER_LISTS)
        language, request = load_language(str(self.request.config.evaluation.transfer)), texts.request
        data = replace(request.data, varied_per_noun=0, **unset)
        return gather(TextRequest(language, data, request.folds, request.cache_dir))

    def occurrences(self, texts: Texts) -> list[Occurrence]:
        return self.other(texts).occurrences()

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        return {self.name: fingerprint(self.other(texts).fingerprints)}

    def score(self, trial: Trial, scores: Scores) -> None:
        """Each fold's removal is scored on one fold of the other language, against its own semantic axis."""
        assert trial.model is not None
        texts = self.other(trial.texts)
        vectors = collect(texts, trial.model)
        splits = zip(split(vectors.genders, len(trial.fit.folds), trial.seed), trial.fit.folds, strict=True)
        folds = [Fold(held_out, fold.edit) for (_, held_out), fold in splits]
        abroad = replace(trial, texts=texts, optional_fit=Fit(vectors, CONTROLLED, folds, trial.fit.whole))
        score_gaps(abroad, scores, PREFIX)
        score_linear(abroad, scores, PREFIX)
