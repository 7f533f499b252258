"""The method, from top to bottom: words → sentences → vectors → weights → directions → scores."""

import time

from disentangle.common.storage import fingerprint
from disentangle.common.threads import limited_threads
from disentangle.contexts.settings import VARIED
from disentangle.direction import Direction
from disentangle.embedding import precomputed
from disentangle.embedding.collect import collect, model_notes
from disentangle.embedding.extractor import Extractor
from disentangle.embedding.vectors import Vectors
from disentangle.estimators.crossfit import Training, cross_fit
from disentangle.estimators.scrub import Scrub
from disentangle.evaluation.base import Scores, Trial
from disentangle.run.artifacts import run_files
from disentangle.run.labels import about
from disentangle.run.plan import Plan
from disentangle.run.session import Session
from disentangle.tracking.result import Result


def compute(plan: Plan, session: Session) -> Result:
    with limited_threads(plan.job.config.compute.threads):
        return _method(plan, session)


def _method(plan: Plan, session: Session) -> Result:
    began, job, config = time.time(), plan.job, plan.job.config

    # Words and sentences: the plan has gathered and checked them.
    texts = plan.texts

    # Vectors: each noun in its contexts, and the pairs that give the semantic axis and test it.
    model = plan.extractor(session)
    vectors = _vectors(plan, model, session)

    # Weights: a noun counts for less the more semantic gender its natural contexts give it.
    contamination = vectors.contamination(job.weighting.statistic)

    # Directions: one for each fold's training nouns, and one for all nouns.
    training = Training(
        contexts=[
            vectors.contexts[name] for name in (*config.context.sources, VARIED) if name in vectors.contexts
        ],
        genders=vectors.genders,
        contrast=vectors.contrast,
        semantic_axis=vectors.semantic_axis,
        weigh=lambda nouns: job.weighting(contamination[nouns]),
        shuffle_seed=config.cv.seed if config.data.shuffle_labels else None,
    )
    if isinstance(job.estimator, Scrub):  # fitted on the model's own states, layer by layer
        from disentangle.embedding import scrubbing

        assert texts and model
        scrubber = scrubbing.Scrubber(job.estimator, texts, config.context.sources, model)
        fit = scrubbing.cross_fit(scrubber, training, config.cv)
    else:
        fit = cross_fit(job.estimator, training, config.cv)

    # Scores: what went and what stayed, on nouns that each fold's fit has not seen.
    trial = Trial(
        vectors, config.context.sources[0], fit, config.cv, config.evaluation.resamples, texts, model,
        about=about(job), spares_semantic_axis=getattr(job.estimator, "keep_semantic", False),
    )  # fmt: skip
    scores = _opening_scores(plan, trial)
    for evaluation in plan.evaluations:
        evaluation.score(trial, scores)

    direction = Direction(
        fit.whole,
        vectors.semantic_axis,
        model=plan.spec.name if plan.spec else config.model.name,
        revision=plan.revision,
        layer=plan.layer,
        language=job.options["language"],
        folds=[fold.eraser for fold in fit.folds],
        pooling=config.model.pooling,
    )
    files = scores.files | run_files(job, trial, scores, direction)
    device = model.device() if model else "none"
    return Result(scores.metrics, scores.by_fold, scores.notes, time.time() - began, files, device)


def _vectors(plan: Plan, model: Extractor | None, session: Session) -> Vectors:
    config, latest = plan.job.config, session.latest_vectors
    classes = session.language(config.language.source).genders
    key = fingerprint(
        plan.data_fingerprints, plan.spec and plan.spec.key, plan.layer, config.cv.folds, classes
    )
    if key not in latest:
        latest.clear()
        if plan.texts and model:
            latest[key] = collect(plan.texts, model)
        else:
            assert plan.folder is not None
            latest[key] = precomputed.load(plan.folder, classes, plan.aligned, config.data, config.cv.folds)
    return latest[key]


def _opening_scores(plan: Plan, trial: Trial) -> Scores:
    """What the run had to leave out before any score was taken."""
    scores = Scores(notes=list(plan.texts.notes) if plan.texts else [])
    if plan.texts and trial.model:
        scores.notes += model_notes(plan.texts, plan.occurrences(), trial.model)
    if plan.texts and plan.texts.uncovered is not None:
        scores.metrics["uncovered_nouns"] = plan.texts.uncovered
    if skipped := trial.vectors.skipped_occurrences:
        scores.metrics["skipped_occurrences"] = skipped
        scores.notes.append(f"{skipped} natural occurrences have no known token and are skipped.")
    if not trial.is_affine:
        scores.notes.append(
            "A scrub weakens grammatical gender and does not end it. The probes show what is left."
        )
    if (rank := trial.fit.whole.rank) < (plan.job.config.estimator.get("rank") or 0):
        scores.notes.append(f"The data gives only {rank} directions, fewer than estimator.rank asks for.")
    return scores
