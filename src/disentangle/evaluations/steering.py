"""What the model does when its direction is added, at several strengths, beside random directions."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import fingerprint
from disentangle.data.contexts.texts import Texts
from disentangle.data.lexicon.language import load_language
from disentangle.data.lexicon.tables import read_lines
from disentangle.display.markup import csv_records, csv_text
from disentangle.display.table import Cell, Row, Table
from disentangle.edits.projection import steering
from disentangle.evaluations.agreement import RANDOM_DIRECTIONS, AgreementTest, agreement_inputs, under_edits
from disentangle.evaluations.base import Evaluation, Measure, Scores, Trial
from disentangle.method.linalg import unit
from disentangle.models.cloze import Passes, hidden_words, tokens_in
from disentangle.models.extractor import Extractor
from disentangle.models.loading.spec import ModelSpec
from disentangle.settings import NATURAL
from disentangle.stats import finite, of_a_mean
from disentangle.tracking.record import StoredRun

FILE = "steering.csv"
MEASURES = {"agreement": "Agreement", "effect": "Stereotype effect", "loss": "Loss"}
CAPTION = (
    "The direction is added to every token at its layer, in units of the distance between the two classes' "
    "means; a positive strength points to the masculine. Agreement is the log-odds of a masculine over a "
    "feminine agreeing word, for nouns of both genders. The loss is on one hidden token of each ordinary "
    "sentence. The random directions have the same length, and each figure has its 95% interval."
)
_SENTENCES = 200


class Point(NamedTuple):
    measure: str
    direction: str  # real or random
    strength: float
    value: float
    value_low: float
    value_high: float

    @property
    def metric(self) -> str:
        return f"steering/{self.strength:g}/{self.measure}" + "_random" * (self.direction == "random")


class Steering(Evaluation):
    name = "steering"
    needs_model = True

    def is_wanted(self) -> bool:
        return bool(self.request.config.evaluation.steering)

    def prepare(self) -> None:
        config = self.request.config
        self.language = (
            load_language(config.evaluation.transfer) if config.evaluation.transfer else self.request.language
        )
        self.language.file("agreement")
        self.behaviours = [kind(self.request, self.language) for kind in self.request.behaviours]

    def check_model(self, spec: ModelSpec, layer: int) -> None:
        spec.require_a_head("evaluation.steering")
        assert self.request.fitter is not None
        if spec.pooling == "sentence" or not self.request.fitter.can_steer:
            raise DisentangleError(
                "evaluation.steering adds one direction to one layer's tokens. Use an estimator such as "
                "centroid, without model.pooling=sentence."
            )

    def _sentences(self, texts: Texts) -> list[str]:
        if (natural := texts.contexts.get(NATURAL)) and self.language.code == texts.language.code:
            return sorted({use.sentence for use in natural.occurrences})
        return (
            [row.cell(0) for row in read_lines(path, self.language.code)]
            if (path := self.language.find("anchors"))
            else []
        )

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        assert texts is not None
        inputs = (
            agreement_inputs(self.language, texts),
            self._sentences(texts),
            *(b.inputs for b in self.behaviours),
        )
        return {f"{self.name} {self.language.code}": fingerprint(*inputs)}

    def passes(self, texts: Texts, model: Extractor) -> Iterator[Passes]:
        agreement = AgreementTest.of(self.language, texts, model)
        hidden = hidden_words(
            model.tokenizer, self._sentences(texts), _SENTENCES, 0, model.spec.family == "decoder"
        )
        lent = (
            choice for behaviour in self.behaviours if behaviour.inputs for choice in behaviour.choices(model)
        )
        tokens = tokens_in([*(agreement.choices if agreement else ()), *hidden, *lent])
        yield Passes(2 * tokens, model.spec.layers)
        yield Passes(
            2 * len(self.request.config.evaluation.steering) * tokens, model.spec.layers - model.layer
        )

    def _measures(self, trial: Trial, scores: Scores) -> Iterator[tuple[str, Measure]]:
        assert trial.texts and trial.model
        reader = trial.model
        if agreement := AgreementTest.of(self.language, trial.texts, reader):
            yield (
                "agreement",
                lambda edits: agreement.mean(agreement.towards_masculine(agreement.log_odds(edits))),
            )
        else:
            scores.notes.append("Steering has no curve of agreement: no single token tells the forms apart.")
        for behaviour in (behaviour for behaviour in self.behaviours if behaviour.inputs):
            yield behaviour.name, behaviour.measure(reader, scores)
        is_decoder = reader.spec.family == "decoder"
        if hidden := hidden_words(
            reader.tokenizer, self._sentences(trial.texts), _SENTENCES, trial.seed, is_decoder
        ):
            yield "loss", lambda edits: of_a_mean(-under_edits(hidden, reader, edits))

    def score(self, trial: Trial, scores: Scores) -> None:
        edit, points = trial.fit.whole, []
        step = edit.step(trial.fit.gap)
        random = unit(np.random.default_rng(trial.seed).normal(size=(RANDOM_DIRECTIONS, len(step))))
        steps = {"real": [step], "random": random * np.linalg.norm(step)}
        for name, measure in self._measures(trial, scores):
            unsteered, strengths = measure([None]), sorted({0.0, *self.request.config.evaluation.steering})
            for strength in tqdm(strengths, f"Steering the {name}", unit=" strengths", delay=2, leave=False):
                for direction, vectors in steps.items():
                    edits = [steering(strength * vector, edit.layer) for vector in vectors]
                    points.append(
                        Point(
                            name, direction, strength, *map(float, measure(edits) if strength else unsteered)
                        )
                    )
        if turns := turning_points(points):
            scores.notes.append(
                f"Agreement turns back at strength {' and '.join(map(_signed, turns))}. A step "
                "that large damages the model, and no longer steers it. Try smaller strengths."
            )
        scores.metrics |= finite({
            point.metric + end: value
            for point in points
            for end, value in zip(("", "_low", "_high"), point[3:], strict=True)
        })  # fmt: skip
        scores.files |= {FILE: csv_text(Point._fields, points).encode(), "steering.png": _picture(points)}


def _signed(strength: float) -> str:
    return f"{strength:+g}".replace("-", "−") if strength else "0"


def turning_points(points: Sequence[Point]) -> list[float]:
    """On each side, the first strength that clearly moves agreement less far than the one before it."""
    curve, turns = [point for point in points if point[:2] == ("agreement", "real")], []
    for sign in (-1, 1):
        outwards = sorted((p for p in curve if sign * p.strength >= 0), key=lambda p: abs(p.strength))
        turns += [
            outer.strength
            for inner, outer in pairwise(outwards)
            if max(sign * outer.value_low, sign * outer.value_high) < sign * inner.value
        ][:1]
    return turns


def points_of(run: StoredRun) -> list[Point]:
    if not run.has_its_files:
        return []
    rows = csv_records(run.read(FILE).decode())
    return [
        Point(row["measure"], row["direction"], *(float(row[f] or "nan") for f in Point._fields[2:]))
        for row in rows
    ]


def steered(runs: Iterable[tuple[str, StoredRun]]) -> dict[str, StoredRun]:
    """The first run with curves under each label. The label names another language's sentences."""
    found: dict[str, StoredRun] = {}
    for label, run in runs:
        if any(name.startswith("steering/") for name in run.metrics):
            abroad = run.params.get("evaluation.transfer", "null")
            found.setdefault(label + f", steering {abroad}" * (abroad != "null"), run)
    return found


def steering_table(runs: Mapping[str, StoredRun]) -> Table:
    rows = [
        Row(
            [label, MEASURES[point.measure], _signed(point.strength)],
            [Cell.of(run.metrics, point.metric + end, "low", "high", digits=2) for end in ("", "_random")],
        )
        for label, run in runs.items()
        for point in points_of(run)
        if point.direction == "real"
    ]
    columns = {"The direction": "real", "Random directions": "random"}
    return Table("steering", "Steering", CAPTION, ["Run", "Measure", "Strength"], columns, rows, 2)


def _picture(points: Sequence[Point]) -> bytes:
    from disentangle.display import drawing
    from disentangle.evaluations.steering_curves import curves  # it imports matplotlib

    with drawing.style():
        return drawing.render(curves({"": points}, MEASURES), "png")
