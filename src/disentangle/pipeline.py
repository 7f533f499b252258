"""One run from end to end: words → sentences → vectors → directions → scores."""

import os
import sys
import time
from collections.abc import Sequence

import numpy as np
from threadpoolctl import threadpool_limits

from disentangle.contexts.occurrence import Occurrence
from disentangle.direction import Direction
from disentangle.embedding import precomputed
from disentangle.embedding.collect import Embed, collect, word_vectors
from disentangle.embedding.extractor import unload
from disentangle.evaluation.suite import Suite, evaluate, evaluate_transfer
from disentangle.fitting import Fit, fit
from disentangle.plan import Plan, embeddings_folder
from disentangle.storage import fingerprint
from disentangle.texts import Texts
from disentangle.tracking.artifacts import run_files
from disentangle.tracking.result import Result
from disentangle.vectors import Vectors

_latest: dict[str, Vectors] = {}  # one entry: a sweep's runs are ordered so that neighbours share it


def compute(plan: Plan) -> Result:
    began, job, texts = time.time(), plan.job, plan.texts
    vectors = _vectors(plan)
    fitted = fit(job, vectors)
    suite = evaluate(job.config, vectors, fitted, texts.language if texts else None)
    scores, files = suite.scores, {}
    if texts:
        _evaluate_on_text(plan, texts, suite, fitted)
    if fitted.whole.rank < (job.config.estimator.get("rank") or 0):
        scores.notes.append(
            f"The frames give only {fitted.whole.rank} directions, fewer than estimator.rank asks for."
        )
    if texts and job.is_audit:
        from disentangle.audit.run import audit

        files = audit(job, texts, _embedder(plan), vectors, fitted.whole, scores)
    direction = Direction(
        fitted.whole,
        vectors.semantic_axis,
        plan.source.name if plan.source else job.config.model.name,
        plan.revision,
        plan.layer,
        job.options["language"],
        [fold.eraser for fold in fitted.folds],
    )
    files |= run_files(job, vectors, fitted, scores, direction)
    return Result(scores.metrics, scores.by_fold, scores.notes, time.time() - began, files)


def limit_threads(threads: int) -> None:
    """For the rest of this process, in the libraries that are loaded and in those still to come."""
    os.environ["OMP_NUM_THREADS"] = os.environ["MKL_NUM_THREADS"] = str(threads)
    threadpool_limits(threads)
    if torch := sys.modules.get("torch"):
        torch.set_num_threads(threads)


def _embedder(plan: Plan) -> Embed:
    extractor = plan.extractor()

    def embed(occurrences: Sequence[Occurrence], label: str) -> tuple[np.ndarray, np.ndarray]:
        return extractor.embed(occurrences, plan.layer, plan.job.sweep_layers, label)

    return embed


def _vectors(plan: Plan) -> Vectors:
    config = plan.job.config
    key = fingerprint(plan.fingerprints, plan.revision, plan.layer, config.model.precision, config.cv.folds)
    if key not in _latest:
        _latest.clear()
        _latest[key] = (
            collect(plan.texts, _embedder(plan), config.model.name)
            if plan.texts
            else precomputed.load(
                embeddings_folder(plan.job),
                plan.aligned,
                config.data.max_nouns,
                config.data.seed,
                config.cv.folds,
            )
        )
    return _latest[key]


def _evaluate_on_text(plan: Plan, texts: Texts, suite: Suite, fitted: Fit) -> None:
    """The scores that need more from the model than the run's own vectors."""
    config, scores = plan.job.config, suite.scores
    scores.notes[:0] = texts.notes
    if texts.uncovered is not None:
        scores.metrics["uncovered_nouns"] = texts.uncovered
    if skipped := suite.vectors.skipped_occurrences:
        scores.metrics["skipped_occurrences"] = skipped
        scores.notes.append(f"{skipped} natural occurrences have no known token and are skipped.")
    if texts.ratings:
        suite.similarity(
            texts.ratings, word_vectors(texts.rated_words(), _embedder(plan), "rated words"), fitted.whole
        )
    if texts.transfer:
        evaluate_transfer(scores, config, collect(texts.transfer, _embedder(plan), config.model.name), fitted)
    if config.evaluation.causal:
        from disentangle.embedding.engine import choose_device, load
        from disentangle.evaluation.causal import causal_test

        assert plan.source is not None
        unload()
        tokenizer, model = load(
            plan.source, "AutoModelForMaskedLM", choose_device(config.compute.device), "float32"
        )
        causal_test(scores, suite.resampler, tokenizer, model, plan.layer, texts, suite.words, fitted.folds)
