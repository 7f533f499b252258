"""The files that go with a fit. docs/formats.md describes them."""

import io

import numpy as np

from disentangle.direction import Direction
from disentangle.display.markup import csv_text
from disentangle.display.sketch import histograms
from disentangle.edits.crossfit import Fit
from disentangle.evaluations.paper import COSINE, GAPS, HEADLINE
from disentangle.evaluations.scores import Scores
from disentangle.runner.job import Job
from disentangle.runner.plan import Plan
from disentangle.settings import CONTROLLED

_ENDS = 10
_FOLD_LABELS = ("context", "weighting", "estimator")
_FOLD_SCORES = [metric.name for metric in (*GAPS, COSINE, *HEADLINE)]


def fit_files(job: Job, fit: Fit, scores: Scores, direction: Direction) -> dict[str, bytes]:
    files = {
        "direction.npz": direction._to_bytes(),
        "folds.csv": _folds(job, scores).encode(),
        "nouns.csv": _nouns(job, fit).encode(),
        "direction.csv": _ends(fit).encode(),
    }
    if fit.vectors.has_axis:
        files["projections.png"] = histograms(job.name, fit.vectors.genders, *fit.projections)
    if scores.replicates:
        out = io.BytesIO()
        np.savez(
            out, allow_pickle=False, **{n: each.astype(np.float32) for n, each in scores.replicates.items()}
        )
        files["bootstrap.npz"] = out.getvalue()
    return files


def _folds(job: Job, scores: Scores) -> str:
    labels = [job.options[group] for group in _FOLD_LABELS]
    folds = zip(*(scores.by_fold.get(name, [""] * job.config.cv.folds) for name in _FOLD_SCORES), strict=True)
    return csv_text(
        [*_FOLD_LABELS, "fold", *_FOLD_SCORES], ([*labels, n, *row] for n, row in enumerate(folds, 1))
    )


def _nouns(job: Job, fit: Fit) -> str:
    vectors, (raw, clean) = fit.vectors, fit.projections
    contamination = vectors.contamination(getattr(job.weighting, "statistic", "mean"))
    fold = np.empty(len(raw), int)
    for number, item in enumerate(fit.folds, 1):
        fold[item.held_out] = number
    columns = {
        "fold": fold,
        "contamination": contamination,
        "weight": np.asarray(fit.weights),
        "projection_raw": raw,
        "projection_clean": clean,
    }
    numbers = zip(*(values.round(7).tolist() for values in columns.values()), strict=True)
    rows = ([*noun[:3], *row] for noun, row in zip(vectors.nouns, numbers, strict=True))
    return csv_text(["noun", vectors.feature.lower(), "gloss", *columns], rows)


def _ends(fit: Fit) -> str:
    """A preview of the direction: the nouns that lie farthest along it, each way."""
    words = fit.before(fit.context).words
    along = (words - words.mean(axis=0)) @ fit.whole.basis[:, 0]
    order = np.argsort(-along).tolist()
    rows = (
        [*fit.vectors.nouns[n][:3], round(along[n], 3)] for n in dict.fromkeys(order[:_ENDS] + order[-_ENDS:])
    )
    return csv_text(["noun", fit.vectors.feature.lower(), "gloss", "along_the_direction"], rows)


def sizes(fit: Fit) -> dict[str, dict[str, int]]:
    """For each class, how much data it has. The pairs are counted under the two that they contrast."""
    vectors, found = fit.vectors, {}
    for name in (
        name for name in dict.fromkeys([*vectors.contrast, *vectors.order]) if name in vectors.genders
    ):
        is_of_class = vectors.genders == name
        found[name] = {"nouns": int(is_of_class.sum())}
        for source, context in vectors.contexts.items():
            found[name][source] = int(is_of_class[context.noun].sum())
            if source == CONTROLLED and context.frame is not None:
                found[name]["templates"] = len(set(context.frame))
        if vectors.has_axis and name in vectors.contrast:
            people = vectors.people
            found[name] |= {"pairs": len(people.definition_terms), "occupations": len(people.occupations)}
    return found


def word_lists(plan: Plan, fit: Fit) -> list[tuple[str, str, str, int, str]]:
    """As `Result` holds them."""
    hashes, people, config = plan.data_fingerprints, fit.vectors.people, plan.job.config
    lists = [
        ("nouns", "nouns", len(fit.vectors.nouns), "training"),
        ("gender_pairs", "gender_pairs", len(people.definition_terms), "axis"),
        ("occupations", "occupation_pairs", len(people.occupations), "evaluation"),
    ]
    origin = config.embeddings.path or config.treebank.path or config.language.path or "disentangle"
    return [
        (
            f"{plan.job.options['language']} {name}"[-200:],
            hashes.get(name) or hashes[precomputed_name],
            config.value(f"data.{name}") or origin,
            rows,
            use,
        )
        for name, precomputed_name, rows, use in lists
        if rows
    ]
