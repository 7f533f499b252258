"""The files that go with a fit. docs/formats.md describes them."""

import io

import numpy as np
from matplotlib.figure import Figure

from disentangle.direction import Direction
from disentangle.display import drawing
from disentangle.display.markup import csv_text
from disentangle.edits.crossfit import Fit
from disentangle.evaluations.paper import COSINE, GAPS, HEADLINE
from disentangle.evaluations.scores import Scores
from disentangle.runner.job import Job

_FOLD_LABELS = ("context", "weighting", "estimator")
_FOLD_SCORES = [metric.name for metric in (*GAPS, COSINE, *HEADLINE)]


def fit_files(job: Job, fit: Fit, scores: Scores, direction: Direction) -> dict[str, bytes]:
    files = {
        "direction.npz": direction._to_bytes(),
        "folds.csv": _folds(job, scores).encode(),
        "nouns.csv": _nouns(job, fit).encode(),
    }
    if fit.vectors.has_axis:
        files["projections.png"] = _figure(job.name, fit.vectors.genders, *fit.projections)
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


def _figure(name: str, genders: np.ndarray, raw: np.ndarray, clean: np.ndarray) -> bytes:
    with drawing.style():
        figure = Figure((7.5, 3))
        axes = figure.subplots(
            1, 2, sharey=True, gridspec_kw={"left": 0.09, "right": 0.98, "bottom": 0.16, "top": 0.82}
        )
        drawing.draw_projections(axes, genders, raw, clean)
        axes[0].set_title("Before removal")
        axes[1].set_title("After removal")
        axes[1].legend(loc="upper right")
        figure.suptitle(name)
        return drawing.render(figure, "png", dpi=110)
