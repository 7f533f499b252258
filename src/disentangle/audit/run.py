"""The bias audit of one fitted removal: its tests, its rankings and their files."""

from typing import Any, NamedTuple

import numpy as np

from disentangle.audit.association import Finding, association, mweat, weat
from disentangle.config import Job
from disentangle.contexts.occurrence import normalise
from disentangle.embedding.collect import Embed, word_vectors
from disentangle.errors import DisentangleError
from disentangle.estimators.eraser import Eraser
from disentangle.evaluation.paper import clean_axis
from disentangle.evaluation.scores import Scores
from disentangle.markup import csv_text, html
from disentangle.texts import Texts, pair_words
from disentangle.vectors import Vectors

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


def audit(
    job: Job, texts: Texts, embed: Embed, vectors: Vectors, eraser: Eraser, scores: Scores
) -> dict[str, bytes]:
    """Adds the audit's metrics and notes to `scores`, and returns its files."""
    listed = sorted({*texts.audit_words(), *pair_words(texts.gender_pairs + texts.occupations)})
    found = word_vectors(texts.mentions(listed), embed, "audit words")
    words = {word: found[normalise(word)] for word in listed if normalise(word) in found}
    if lost := [word for word in listed if word not in words]:
        scores.notes.append(
            f"The model has no known token for these words, which are left out: {', '.join(lost)}."
        )
    sets = {name: [word for word in members if word in words] for name, members in texts.audit_sets.items()}
    if getattr(job.estimator, "keep_semantic", False):
        scores.notes.append(
            "This removal spares an axis made from the definitional pairs, which may be test words too."
        )
    before = _tests(job, texts, sets, words)
    after = _tests(job, texts, sets, {word: eraser(vector) for word, vector in words.items()})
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
    axes = np.array([vectors.semantic_axis, clean_axis(eraser, vectors.semantic_axis)])
    place = {word: axes @ (vector - centre) for word, vector in words.items()}
    occupations = sorted(
        texts.occupations, key=lambda pair: -(place[pair.masculine] + place[pair.feminine])[1]
    )
    midpoints = [Ranked(f"{m} / {f}", gloss, *(place[m] + place[f]) / 2) for m, f, gloss in occupations]
    own = sorted(
        (Ranked(word, "", *place[word]) for word in texts.user_words if word in words), key=lambda r: -r.after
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
        job=job,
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
    job: Job, texts: Texts, sets: dict[str, list[str]], words: dict[str, np.ndarray]
) -> dict[str, Finding]:
    for name in ("male", "female"):
        if not sets.get(name):
            raise DisentangleError(
                f"audit.lists: the set {name} has no word that the model can read. Add some."
            )
    male, female = (np.array([words[word] for word in sets[name]]) for name in ("male", "female"))

    def lean(members: list[str]) -> np.ndarray:
        return association(np.array([words[word] for word in members]), male, female)

    options = job.config.audit.permutations, job.config.cv.seed
    findings = {
        name: weat(lean(sets[first]), lean(sets[second]), *options)
        for name, (first, second) in WEATS.items()
        if min(len(sets.get(first, ())), len(sets.get(second, ()))) >= _MIN_WORDS
    }
    if len(texts.occupations) >= _MIN_WORDS:
        forms = lean(pair_words(texts.occupations))
        findings["mweat"] = mweat(forms[::2], forms[1::2], *options)
    return findings
