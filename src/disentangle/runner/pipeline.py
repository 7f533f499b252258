"""One run's work: vectors, a fit for each fold, its evaluations, and the command's own task."""

import time
from pathlib import Path

from disentangle.common.environment import limited_threads
from disentangle.common.errors import DisentangleError
from disentangle.direction import Direction
from disentangle.display.console import count
from disentangle.edits.crossfit import Fit, Fitter, Training, cross_fit
from disentangle.evaluations.base import Scores, Trial
from disentangle.models.collect import model_notes
from disentangle.runner.artifacts import fit_files, sizes, word_lists
from disentangle.runner.command import Task
from disentangle.runner.plan import Plan
from disentangle.tracking.result import Result


def compute(plan: Plan) -> Result:
    began, job, config, model = time.time(), plan.job, plan.job.config, plan.model
    with limited_threads(config.compute.threads):
        scores = Scores(notes=list(plan.notes))
        if plan.texts and model:
            model.other_layers = plan.session.layers.get(plan.identity.key, ())
            scores.notes += model_notes(plan.texts, plan.occurrences(), model)
        fit = _fit(plan, job.fitter, scores) if job.fitter else None
        about = job.options | {
            "model_name": config.model.name,
            "layer": str(config.model.layer),
            "variant": job.variant_label,
        }
        trial = Trial(plan.texts, model, fit, config.cv.seed, config.evaluation.resamples, about)
        for evaluation in plan.evaluations:
            if evaluation.score(trial, scores) is not None:  # type: ignore[func-returns-value]
                raise DisentangleError(
                    f"{type(evaluation).__name__}.score returned a value, which would be lost. "
                    "Log it with scores.add(metric, value), and return nothing."
                )
        if outside := [name for name in scores.files if Path(name).is_absolute() or ".." in Path(name).parts]:
            raise DisentangleError(f"scores.files has {outside[0]!r}. Give a name within the run's folder.")
        if plan.destination and plan.texts and model:
            plan.destination.write(plan.vectors(), plan.texts, model)
        for task in (step for step in plan.steps if isinstance(step, Task)):
            task.perform(trial, scores)
        files = scores.files | (fit_files(job, fit, scores, _direction(plan, fit)) if fit else {})
    device = scores.device or (model.about().get("device", "unknown") if model else "none")
    return Result(
        scores.metrics, scores.by_fold, scores.notes, time.time() - began, files, device, scores.verdict,
        scores.sentence, scores.private_files, scores.credit,
        word_lists(plan, fit) if fit else [], sizes(fit) if fit else {},
    )  # fmt: skip


def _fit(plan: Plan, fitter: Fitter, scores: Scores) -> Fit:
    config, weighting, vectors = plan.job.config, plan.job.weighting, plan.vectors()
    if plan.texts and plan.texts.uncovered is not None:
        scores.metrics["uncovered_nouns"] = plan.texts.uncovered
    if plan.texts and plan.texts.unusable is not None:
        scores.metrics["unusable_occurrences"] = plan.texts.unusable
    if skipped := vectors.skipped_occurrences:
        scores.metrics["skipped_occurrences"] = skipped
        scores.notes.append(
            f"Skipped, since the model has no token for the noun: {count(skipped, 'occurrence')}."
        )

    training = Training(vectors, plan.layer, config.context.sources[0], weighting, plan.texts, plan.model)
    fit = cross_fit(fitter, training)
    scores.notes += fitter.notes
    if (rank := fit.whole.basis.shape[1]) < (config.estimator.get("rank") or 0):
        scores.notes.append(f"The data gives only {rank} directions, fewer than estimator.rank asks for.")
    return fit


def _direction(plan: Plan, fit: Fit) -> Direction:
    model, folds = plan.job.config.model, [fold.edit for fold in fit.folds]
    name, language = plan.spec.name if plan.spec else model.name, plan.job.options["language"]
    axis = fit.vectors.semantic_axis if fit.vectors.has_axis else None
    return Direction(
        fit.whole,
        axis,
        name,
        plan.revision,
        plan.layer,
        language,
        folds,
        model.pooling,
        fit.gap,
    )
