"""The removal's effect on kinds of noun: by subword count, and where the ending tells nothing."""

from dataclasses import replace

import numpy as np

from disentangle.evaluations.base import Evaluation, Metric, Scores, ScoreTable, Trial
from disentangle.evaluations.paper import NOUNS
from disentangle.evaluations.probes import LINEAR
from disentangle.method.linalg import EPSILON
from disentangle.method.scores import gap_weights

_MIN_NOUNS = 10  # of each gender
_GROUPS = {
    "all": "All",
    "opaque_ending": "Opaque ending",
    "subwords_1": "1 subword",
    "subwords_2": "2 subwords",
    "subwords_3_up": "3 or more",
}


def _reduction(group: str) -> Metric:
    return Metric(f"{group}/noun_reduction_pooled", f"{_GROUPS[group]}: reduction", high=1, better="higher")


def _probe(group: str) -> Metric:
    return replace(LINEAR.under(f"{group}/"), label=f"{_GROUPS[group]}: probe")


class Subgroups(Evaluation):
    name = "subgroups"
    needs_model = is_routine = True
    tables = (
        ScoreTable(
            "subgroups",
            "Kinds of noun",
            "The scores of all nouns, and of those that the model splits into one, two, or more subwords.",
            [metric for group in _GROUPS for metric in (_reduction(group), _probe(group))],
            explains={
                _reduction(
                    "all"
                ).name: "Reduction is the noun reduction, pooled over folds and so higher than elsewhere.",
                _probe("all").name: "Probe is the linear probe's accuracy, before → after removal.",
                _probe("opaque_ending").name: "An opaque ending does not give a noun's gender away.",
            },
        ),
    )

    def score(self, trial: Trial, scores: Scores) -> None:
        vectors, language = trial.fit.vectors, trial.texts and trial.texts.language
        subwords, genders = vectors.subwords, vectors.genders
        assert subwords is not None
        groups = {"subwords_1": subwords == 1, "subwords_2": subwords == 2, "subwords_3_up": subwords >= 3}
        groups["all"] = np.ones(len(subwords), bool)
        if language and language.endings:
            groups["opaque_ending"] = np.array(
                [not language.ending_reveals(*noun[:2]) for noun in vectors.nouns]
            )
        for group, chosen in groups.items():
            scores.add(NOUNS.under(f"{group}/"), chosen.sum())
            cells = [chosen & (genders == gender) for gender in np.unique(genders)]
            if min(cell.sum() for cell in cells) < _MIN_NOUNS:
                continue
            weights = gap_weights(genders[chosen], vectors.contrast)
            before, after = (abs(weights @ projection[chosen]) for projection in trial.fit.projections)
            # A fold holds too few of a group. Pooled, the folds' errors cancel, so it exceeds noun_reduction.
            if vectors.has_axis:
                scores.add(_reduction(group), 1 - after / max(before, EPSILON))
            for metric in (LINEAR.before, LINEAR):
                if (hits := scores.per_noun.get(metric.name)) is not None:
                    scores.add(
                        metric.under(f"{group}/"), float(np.mean([hits[cell].mean() for cell in cells]))
                    )
