"""A job with its inputs found and checked."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import fingerprint, source_fingerprint
from disentangle.data.contexts.occurrence import Occurrence
from disentangle.data.contexts.texts import TextRequest, Texts
from disentangle.data.lexicon.remarks import collected
from disentangle.evaluations.base import Evaluation, Request, Step
from disentangle.evaluations.built_in import EVALUATIONS
from disentangle.models import precomputed, release
from disentangle.models.collect import collect
from disentangle.models.extractor import Extractor
from disentangle.models.loading.spec import ModelSpec
from disentangle.models.vectors import Vectors
from disentangle.runner.command import Task, behaviours
from disentangle.runner.config import as_params
from disentangle.runner.identity import METHOD_VERSION, Identity
from disentangle.runner.job import Job
from disentangle.runner.objects import build, code_of, is_ours
from disentangle.runner.saving import Destination
from disentangle.runner.session import Session
from disentangle.settings import TREEBANK, with_labels
from disentangle.tracking.secrets import redact


@dataclass(frozen=True, eq=False)
class Plan:
    job: Job
    session: Session
    aligned: bool
    layer: int
    data_fingerprints: dict[str, str]  # of what the run fits on
    steps: Sequence[Step]  # its evaluations, and its command's task
    notes: list[str]  # on its input files
    texts: Texts | None = None  # None when the vectors are precomputed, or the run reads no words
    spec: ModelSpec | None = None  # None when it loads no model
    folder: Path | None = None  # of precomputed vectors
    destination: Destination | None = None  # of embeddings.save

    @property
    def evaluations(self) -> list[Evaluation]:
        return [step for step in self.steps if isinstance(step, Evaluation)]

    @property
    def revision(self) -> str:
        return self.spec.revision if self.spec else "precomputed" if self.folder else "none"

    @property
    def is_reusable(self) -> bool:
        is_saved = self.destination is None or self.destination.is_written
        return is_saved and not self.job.config.force and all(step.is_reusable() for step in self.steps)

    @cached_property
    def settings(self) -> dict[str, Any]:
        """The job's, with what the plan has settled."""
        stated, uri = self.job.settings, self.job.config.tracking.uri
        return stated | {
            "data": stated["data"] | {"align": self.aligned},
            "language": stated["language"] | {"code": self.job.language(self.session.language).code},
            "tracking": stated["tracking"] | {"uri": uri and redact(uri)},
        }

    @cached_property
    def identity(self) -> Identity:
        job, config, spec = self.job, self.job.config, self.spec
        method = {"estimator": job.fitter and job.fitter.estimator, "weighting": job.weighting}
        users_code = [
            # Nothing vouches for the state of a caller's object, so such a run is never found done.
            uuid.uuid4().hex if group in self.session.objects else source_fingerprint(code_of(made))
            for group, made in method.items()
            if made is not None and not is_ours(made)
        ]
        contents = self.data_fingerprints | {
            "version": METHOD_VERSION,
            "model": spec.key if spec and spec.non_default else self.revision,
            "method": fingerprint(config.context.sources, config.weighting, config.estimator, *users_code),
        }
        for part in filter(None, (job.fitter, *self.steps)):
            contents |= part.fingerprints(self.texts)
        if spec and spec.reads_left_to_right and any(use.opens_sentence for use in self.occurrences()):
            contents["start_token"] = "true"  # the first release's runs had none
        params = job.options | as_params(self.settings)
        return Identity(job.command, params, str(self.layer), contents, job.variant_label)

    @cached_property
    def model(self) -> Extractor | None:
        config = self.job.config
        if self.spec is None:
            return None
        return Extractor(self.spec, self.layer, config.cache.path, config.compute, self.session.model)

    def vectors(self) -> Vectors:
        latest, config = self.session.latest_vectors, self.job.config
        language, folds = self.job.language(self.session.language), config.cv.folds
        key = fingerprint(
            self.data_fingerprints,
            self.spec and self.spec.key,
            self.layer,
            folds,
            language.source,
            config.context.sources == [TREEBANK],
        )
        if key not in latest:
            latest.clear()
            if self.folder:
                latest[key] = precomputed.load(self.folder, language, self.aligned, config)
            elif self.texts and self.model:
                latest[key] = collect(self.texts, self.model)
        return latest[key]

    def occurrences(self) -> list[Occurrence]:
        """All that the run must encode."""
        if self.texts is None:
            return []
        fitted = self.texts.occurrences() if self.job.fitter else []
        return fitted + [item for step in self.steps for item in step.occurrences(self.texts)]


def embeddings_source(job: Job) -> str:
    return with_labels(job.config.embeddings.path or "", job.options, job.config.model.layer)


def _is_aligned(job: Job, natural_at_hand: bool) -> bool:
    if job.config.data.align is False and job.needs_natural:
        raise DisentangleError(
            "data.align=false leaves out the natural contexts that this run needs. Drop it."
        )
    return job.needs_natural or (natural_at_hand if job.config.data.align is None else job.config.data.align)


def _steps(job: Job, request: Request) -> list[Step]:
    """One that was asked for must be possible. The routine evaluations run where they can."""
    candidates: list[Step] = [kind() for kind in (*EVALUATIONS, job.definition.task) if kind]
    for name, settings in job.config.evaluations.items():
        if not isinstance(evaluation := build(f"evaluations.{name}", settings), Evaluation):
            raise DisentangleError(f"{type(evaluation).__name__} must derive from disentangle.Evaluation.")
        evaluation.config_key = f"evaluations.{name}"
        candidates.append(evaluation)
    chosen = []
    for step in candidates:
        step.request = request
        if isinstance(step, Evaluation) and not step.is_wanted():
            continue
        if not (obstacle := _obstacle(step, job)):
            step.prepare()
            chosen.append(step)
        elif not (isinstance(step, Evaluation) and step.is_routine):
            raise DisentangleError(obstacle)
    if not chosen:
        raise DisentangleError("estimator=none leaves this run nothing to score. Choose another.")
    return chosen


def _obstacle(step: Step, job: Job) -> str | None:
    name = f"The command {job.command}" if isinstance(step, Task) else f"The evaluation {type(step).__name__}"
    if isinstance(step, Evaluation) and step.needs_fit and not job.fitter:
        return f"{name} scores a fit. Choose an estimator, such as estimator=centroid."
    if step.needs_model and job.config.embeddings.path:
        return f"{name} embeds words, so it needs a model. Drop embeddings.path."
    return None


def make_plan(job: Job, session: Session) -> Plan:
    config, cache_dir = job.config, job.config.cache.path
    language = job.language(session.language)
    with collected() as notes:
        language.remark_on_unused_files()
        lent = behaviours() if config.evaluation.steering else []
        chosen = _steps(job, Request(config, language, job.fitter, session.objects, job.is_swept, lent))
    if not job.reads_words:
        if whole := session.identify(config.model, cache_dir) if job.loads_model else None:
            for step in chosen:
                step.check_model(whole, -1)
        return Plan(job, session, False, -1, {}, chosen, notes, spec=whole)
    if config.embeddings.path:
        source, names = embeddings_source(job), (job.options["language"], job.options["model"])
        folder = release.folder_for(source, *names, cache_dir, not config.dry_run)
        aligned = _is_aligned(job, precomputed.has_natural(folder))
        found = precomputed.fingerprints(folder, aligned, cache_dir)
        found["nouns"] = fingerprint(
            found, config.data.max_nouns and [config.data.max_nouns, config.data.seed]
        )
        return Plan(job, session, aligned, config.model.layer, found, chosen, notes, folder=folder)

    aligned, model = _is_aligned(job, config.corpus.path is not None), replace(config.model, layer=-1)
    if aligned:  # mining is slow, so a missing model is the quicker error
        session.resolve(model, cache_dir)
    request = TextRequest(
        language,
        config.data,
        config.cv.folds,
        cache_dir,
        corpus=config.corpus if aligned else None,
        test_words=frozenset(word.casefold() for step in chosen for word in step.test_words),
        download=not config.dry_run,
        reserved=frozenset(noun.word for step in chosen for noun in step.reserved),
    )
    texts = session.treebank(request, config.treebank) if config.treebank.path else session.texts(request)
    spec = session.resolve(model, cache_dir)
    layer = spec.layer(config.model.layer)
    for part in filter(None, (job.fitter, *chosen)):
        part.check_model(spec, layer)
    for step in chosen:
        step.check_texts(texts)
    return Plan(
        job,
        session,
        aligned,
        layer,
        texts.fingerprints,
        chosen,
        list(dict.fromkeys([*texts.notes, *notes])),
        texts,
        spec,
        destination=Destination.of(job, spec, layer, texts),
    )
