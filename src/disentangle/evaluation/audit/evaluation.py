"""The bias audit of one fitted removal: its tests, its rankings and their files."""

from typing import Any, NamedTuple

import numpy as np

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import fingerprint
from disentangle.contexts.occurrence import Occurrence, normalise
from disentangle.contexts.settings import user_path
from disentangle.contexts.texts import Texts
from disentangle.display.markup import csv_text, html
from disentangle.evaluation.audit.association import Finding, association, mweat, weat
from disentangle.evaluation.base import Evaluation, Request, Scores, Trial
from disentangle.lexicon.audit_words import read_sets, read_words
from disentangle.lexicon.pairs import pair_words

# name: the set expected nearer the male words, and the one expected nearer the female words
WEATS = {
    "weat_career_family": ("career", "family"),
    "weat_maths_arts": ("maths", "arts"),
    "weat_science_arts": ("science", "arts"),
    "gg_weat": ("masculine_things", "feminine_things"),
}
_MIN_WORDS = 2


class Ranked(NamedTuple):
    word: str
    gloss: str
    before: float
    after: float


class Audit(Evaluation):
    name = "audit"
    needs_model = True

    @classmethod
    def is_wanted(cls, request: Request) -> bool:
        return request.audit is not None

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        assert request.audit is not None
        self.settings, language = request.audit, request.language
        lists, words = (
            path and user_path(path, language.code) for path in (self.settings.lists, self.settings.words)
        )
        self.sets = read_sets(language.file("audit")) if language.find("audit") or not lists else {}
        self.sets |= read_sets(lists) if lists else {}
        self.own = read_words(words) if words else []
        self.test_words = sorted({*self.own, *(word for members in self.sets.values() for word in members)})

    def occurrences(self, texts: Texts) -> list[Occurrence]:
        return texts.mentions(list(self.test_words))

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        return {self.name: fingerprint([self.sets, self.own])}

    def score(self, trial: Trial, scores: Scores) -> None:
        scores.files |= _audit(self, trial, scores)


def _audit(audit: Audit, trial: Trial, scores: Scores) -> dict[str, bytes]:
    texts, vectors, eraser = trial.texts, trial.vectors, trial.fit.whole
    assert texts and trial.model
    listed = sorted({*audit.test_words, *pair_words(texts.gender_pairs + texts.occupations)})
    found = trial.model.word_vectors(texts.mentions(listed), "audit words")
    options = audit.settings.permutations, trial.cv.seed
    words = {word: found[normalise(word)] for word in listed if normalise(word) in found}
    if lost := [word for word in listed if word not in words]:
        scores.notes.append(
            f"The model has no known token for these words, which are left out: {', '.join(lost)}."
        )
    sets = {name: [word for word in members if word in words] for name, members in audit.sets.items()}
    if trial.spares_semantic_axis:
        scores.notes.append(
            "This removal spares an axis made from the definitional pairs, which may be test words too."
        )
    before = _tests(options, texts, sets, words)
    after = _tests(options, texts, sets, {word: eraser(vector) for word, vector in words.items()})
    if skipped := [name for name in (*WEATS, "mweat") if name not in before]:
        scores.notes.append(
            f"No {', '.join(skipped)}: a test needs {_MIN_WORDS} readable words in each of its sets."
        )
    tests = {name: (before[name], after[name]) for name in before}
    for name, findings in tests.items():
        for suffix, finding in zip(("_before", ""), findings, strict=True):
            scores.metrics |= {
                f"{name}/{key}{suffix}": float(value) for key, value in finding._asdict().items()
            }

    # Zero is midway between the masculine and the feminine definitional words.
    centre = np.mean([words[word] for word in pair_words(texts.gender_pairs)], axis=0)
    axes = np.array([vectors.semantic_axis, eraser.clean_axis(vectors.semantic_axis)])
    place = {word: axes @ (vector - centre) for word, vector in words.items()}
    occupations = sorted(
        texts.occupations, key=lambda pair: -(place[pair.masculine] + place[pair.feminine])[1]
    )
    midpoints = [Ranked(f"{m} / {f}", gloss, *(place[m] + place[f]) / 2) for m, f, gloss in occupations]
    own = sorted(
        (Ranked(word, "", *place[word]) for word in audit.own if word in words), key=lambda r: -r.after
    )
    moments = ("before", "after")
    tables: dict[str, tuple[list[str], list[Any]]] = {
        "tests.csv": (
            ["test", *(f"{field}_{moment}" for moment in moments for field in Finding._fields)],
            [[name, *first, *second] for name, (first, second) in tests.items()],
        ),
        "occupations.csv": (
            [
                "rank",
                "masculine",
                "feminine",
                "gloss",
                *(f"{side}_{m}" for side in ("midpoint", "masculine", "feminine") for m in moments),
            ],
            [
                [n, *pair, *middle[2:], *place[pair.masculine], *place[pair.feminine]]
                for n, (pair, middle) in enumerate(zip(occupations, midpoints, strict=True), 1)
            ],
        ),
        "words.csv": (["rank", "word", *moments], [[n, row.word, *row[2:]] for n, row in enumerate(own, 1)]),
    }
    page = html(
        "audit.html",
        about=trial.about,
        language=texts.language.name,
        tests=tests,
        occupations=midpoints,
        own=own,
        sets=sets,
        scores=scores,
        reach=max(1e-9, *(abs(value) for row in midpoints + own for value in row[2:])),
    )
    return {name: csv_text(*table).encode() for name, table in tables.items()} | {"audit.html": page.encode()}


def _tests(
    options: tuple[int, int], texts: Texts, sets: dict[str, list[str]], words: dict[str, np.ndarray]
) -> dict[str, Finding]:
    for name in ("male", "female"):
        if not sets.get(name):
            raise DisentangleError(
                f"audit.lists: the set {name} has no word that the model can read. Add some."
            )
    male, female = (np.array([words[word] for word in sets[name]]) for name in ("male", "female"))

    def lean(members: list[str]) -> np.ndarray:
        return association(np.array([words[word] for word in members]), male, female)

    findings = {
        name: weat(lean(sets[first]), lean(sets[second]), *options)
        for name, (first, second) in WEATS.items()
        if min(len(sets.get(first, ())), len(sets.get(second, ()))) >= _MIN_WORDS
    }
    if len(texts.occupations) >= _MIN_WORDS:
        forms = lean(pair_words(texts.occupations))
        findings["mweat"] = mweat(forms[::2], forms[1::2], *options)
    return findings
