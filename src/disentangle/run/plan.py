"""A job with its inputs found and checked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import fingerprint, source_fingerprint
from disentangle.contexts.occurrence import Occurrence
from disentangle.contexts.texts import TextRequest, Texts
from disentangle.embedding import precomputed, release
from disentangle.embedding.collect import collect
from disentangle.embedding.extractor import Extractor
from disentangle.embedding.loading.spec import ModelSpec
from disentangle.embedding.vectors import Vectors
from disentangle.evaluation.base import Evaluation, Request
from disentangle.lexicon.remarks import collected
from disentangle.run.commands import COMMANDS
from disentangle.run.config import as_params
from disentangle.run.identity import METHOD_VERSION, Identity
from disentangle.run.job import Job, build
from disentangle.run.session import Session
from disentangle.settings import TREEBANK, with_labels
from disentangle.tracking.secrets import redact


@dataclass(frozen=True, eq=False)
class Plan:
    job: Job
    session: Session
    aligned: bool
    layer: int
    data_fingerprints: dict[str, str]  # of what the run fits on
    evaluations: Sequence[Evaluation]
    notes: list[str]  # on its input files
    texts: Texts | None = None  # None when the vectors are precomputed, or the run reads no words
    spec: ModelSpec | None = None  # None when it loads no model
    folder: Path | None = None  # of precomputed vectors

    @property
    def revision(self) -> str:
        return self.spec.revision if self.spec else "precomputed" if self.folder else "none"

    @property
    def is_reusable(self) -> bool:
        return not self.job.config.force and all(evaluation.is_reusable() for evaluation in self.evaluations)

    @cached_property
    def settings(self) -> dict[str, Any]:
        """The job's, with what the plan has settled."""
        own, uri = self.job.settings, self.job.config.tracking.uri
        return own | {
            "data": own["data"] | {"align": self.aligned},
            "language": own["language"] | {"code": self.job.language(self.session.language).code},
            "tracking": own["tracking"] | {"uri": uri and redact(uri)},
        }

    @cached_property
    def identity(self) -> Identity:
        job, config, spec = self.job, self.job.config, self.spec
        kinds: list[type] = [type(job.fitter and job.fitter.estimator), type(job.weighting)]
        own_code = [
            source_fingerprint(k)
            for k in kinds
            if k.__module__.split(".")[0] not in ("disentangle", "builtins")
        ]
        contents = self.data_fingerprints | {
            "version": METHOD_VERSION,
            "model": spec.key if spec and spec.non_default else self.revision,
            "method": fingerprint(config.context.sources, config.weighting, config.estimator, *own_code),
        }
        for part in filter(None, (job.fitter, *self.evaluations)):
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
        return fitted + [item for e in self.evaluations for item in e.occurrences(self.texts)]


def embeddings_source(job: Job) -> str:
    return with_labels(job.config.embeddings.path or "", job.options, job.config.model.layer)


def _is_aligned(job: Job, natural_at_hand: bool) -> bool:
    if job.config.data.align is False and job.needs_natural:
        raise DisentangleError(
            "data.align=false leaves out the natural contexts that this run needs. Drop it."
        )
    return job.needs_natural or (natural_at_hand if job.config.data.align is None else job.config.data.align)


def _evaluations(job: Job, request: Request) -> list[Evaluation]:
    """One that was asked for must be possible. The others run where they can."""
    chosen = []
    own = {f"evaluations.{name}": settings for name, settings in job.config.evaluations.items()}
    built_in = [("", kind()) for kind in COMMANDS[job.command].evaluations]
    for key, evaluation in built_in + [(key, build(key, settings)) for key, settings in own.items()]:
        if not isinstance(evaluation, Evaluation):
            raise DisentangleError(f"{type(evaluation).__name__} must derive from disentangle.Evaluation.")
        evaluation.request, evaluation.config_key, name = request, key, type(evaluation).__name__
        if not evaluation.is_wanted():
            continue
        if evaluation.needs_fit and not job.fitter:
            problem = f"The evaluation {name} scores a fit. Choose an estimator, such as estimator=centroid."
        elif evaluation.needs_model and job.config.embeddings.path:
            problem = f"The evaluation {name} embeds words, so it needs a model. Drop embeddings.path."
        else:
            evaluation.prepare()
            chosen.append(evaluation)
            continue
        if not evaluation.is_routine:
            raise DisentangleError(problem)
    if not chosen:
        raise DisentangleError(
            "estimator=none leaves this run nothing to score. Choose another, or use audit."
        )
    return chosen


def make_plan(job: Job, session: Session) -> Plan:
    config, cache_dir = job.config, job.config.cache.path
    language = job.language(session.language)
    with collected() as notes:
        language.remark_on_unused_files()
        chosen = _evaluations(
            job, Request(config, language, job.fitter, session.scorer, job.is_swept, job.options)
        )
    if not job.reads_words:
        if whole := session.identify(config.model, cache_dir) if job.loads_model else None:
            for evaluation in chosen:
                evaluation.check_model(whole, -1)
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
        test_words=frozenset(word.casefold() for evaluation in chosen for word in evaluation.test_words),
        download=not config.dry_run,
        reserved=frozenset(noun.word for evaluation in chosen for noun in evaluation.reserved),
    )
    texts = session.treebank(request, config.treebank) if config.treebank.path else session.texts(request)
    spec = session.resolve(model, cache_dir)
    layer = spec.layer(config.model.layer)
    for part in filter(None, (job.fitter, *chosen)):
        part.check_model(spec, layer)
    for evaluation in chosen:
        evaluation.check_texts(texts)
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
    )
