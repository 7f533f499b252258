"""A job with its inputs found and checked, and the identity that says whether it has been done."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import fingerprint, source_fingerprint
from disentangle.contexts.occurrence import Occurrence
from disentangle.contexts.settings import NATURAL, USER_LISTS, VARIED
from disentangle.contexts.texts import TextRequest, Texts
from disentangle.embedding import precomputed, release
from disentangle.embedding.extractor import Extractor
from disentangle.embedding.spec import ModelSpec, resolve
from disentangle.evaluation.base import Evaluation, Request
from disentangle.lexicon.twins import read_twins
from disentangle.run import evaluations
from disentangle.run.job import AUDIT, Job
from disentangle.run.session import Session

# Raise when the same settings and data would give other numbers, so that finished runs are done again.
METHOD_VERSION = 1


@dataclass(frozen=True, eq=False)
class Plan:
    job: Job
    aligned: bool
    layer: int
    data_fingerprints: dict[str, str]  # of what the run fits on
    evaluations: Sequence[Evaluation]
    texts: Texts | None = None  # None, like `spec`, when the vectors are precomputed
    spec: ModelSpec | None = None
    folder: Path | None = None  # of precomputed vectors
    sweep_layers: tuple[int, ...] = ()  # the layers that other jobs want of the same text

    @property
    def revision(self) -> str:
        return self.spec.revision if self.spec else "precomputed"

    @cached_property
    def fingerprints(self) -> dict[str, str]:
        found = dict(self.data_fingerprints)
        for evaluation in self.evaluations:
            found |= evaluation.fingerprints(self.texts)
        if (
            self.spec
            and self.spec.reads_left_to_right
            and any(use.opens_sentence for use in self.occurrences())
        ):
            found["start_token"] = "true"  # the first release's runs had none
        if self.job.edits_model and self.texts:
            sentences = self.texts.one_sentence_each(
                range(len(self.texts.nouns)), self.job.config.context.sources
            )
            found["scrub"] = fingerprint(sentences, read_twins(self.texts.language))
        return found

    @cached_property
    def own_code(self) -> list[str]:
        """Hashes of the user's own classes. METHOD_VERSION accounts for ours."""
        kinds: list[type] = [type(self.job.estimator), type(self.job.weighting)]
        return [source_fingerprint(kind) for kind in kinds if not kind.__module__.startswith("disentangle.")]

    @cached_property
    def identity(self) -> str:
        """Equal for two runs exactly when they would log the same numbers under the same labels."""
        job, config = self.job, self.job.config
        # The other evaluation settings count through their evaluations' fingerprints.
        switches = {
            name: getattr(config.evaluation, name)
            for name in ("paper_only", "slow_probes", "bootstrap", "causal")
        }
        switches |= {"similarity": None, "transfer": None}
        return fingerprint(
            METHOD_VERSION, job.options, self.revision, self.layer, config.model.precision, self.fingerprints,
            config.context.sources, config.weighting, config.estimator, config.data.shuffle_labels,
            self.design(), switches, job.kind == AUDIT and config.audit.permutations,
            *([config.model.pooling] if config.model.pooling != "mean" else []),
        )  # fmt: skip

    def design(self) -> dict[str, Any]:
        """What runs must agree on, where both state it, to stand in one table."""
        job, config = self.job, self.job.config
        design: dict[str, Any] = {
            "method version": METHOD_VERSION,
            "precomputed": self.spec is None,
            "model.precision": config.model.precision,
            "data.max_nouns": config.data.max_nouns,
            "data.seed": config.data.seed,
            "data.align": self.aligned,
            "cv.folds": config.cv.folds,
            "cv.seed": config.cv.seed,
            f"{job.options['model']} revision": self.spec.key
            if self.spec and self.spec.departures
            else self.revision,
            **{f"data.{key}": "own" if getattr(config.data, key) else "shipped" for key in USER_LISTS},
        }
        if not config.evaluation.paper_only:
            design["evaluation.bootstrap"] = config.evaluation.bootstrap
        if self.texts and NATURAL in self.texts.contexts:
            sampling = asdict(config.corpus) | {"min_sentences": config.corpus.enough}
            design |= {
                f"corpus.{key}": sampling[key]
                for key in ("sentences", "min_sentences", "min_words", "max_words", "seed")
            }
            design["corpus.path"] = "own" if config.corpus.path else "Wikipedia"
        owner = job.options["language"] + ("" if self.spec else f" {job.options['model']}")
        for name, value in self.fingerprints.items():
            if name == VARIED:  # runs with more or fewer of these are methods of one study
                name = f"{name} {config.data.varied_per_noun}"
            design[f"{owner} {name}"] = value
        method = "-".join(job.options[group] for group in ("context", "weighting", "estimator"))
        design[f"{method} {job.variant_label}".strip()] = fingerprint(
            config.context.sources, config.weighting, config.estimator, *self.own_code
        )
        return design

    def extractor(self, session: Session) -> Extractor | None:
        config = self.job.config
        if self.spec is None:
            return None
        return Extractor(
            self.spec, self.layer, config.cache.path, config.compute, session.model, self.sweep_layers
        )

    def occurrences(self) -> list[Occurrence]:
        """All that the run must encode."""
        assert self.texts is not None
        return self.texts.occurrences() + [
            item for e in self.evaluations for item in e.occurrences(self.texts)
        ]


def embeddings_source(job: Job) -> str:
    pattern = (job.config.embeddings.path or "").replace("{model}", Path(job.options["model"]).name)
    pattern = pattern.replace("{layer}", str(job.config.model.layer))
    return pattern.replace("{language}", job.options["language"])


def _is_aligned(job: Job, natural_at_hand: bool) -> bool:
    if job.config.data.align is False and job.needs_natural:
        raise DisentangleError(
            "data.align=false leaves out the natural contexts that this run needs. Drop it."
        )
    return job.needs_natural or (natural_at_hand if job.config.data.align is None else job.config.data.align)


def make_plan(job: Job, session: Session) -> Plan:
    config, cache_dir = job.config, job.config.cache.path
    language, audit = session.language(config.language.source), config.audit if job.kind == AUDIT else None
    chosen = evaluations.wanted(
        Request(
            config.evaluation,
            audit,
            config.data,
            language,
            not config.embeddings.path,
            cache_dir,
            job.edits_model,
        )
    )
    if config.embeddings.path:
        folder = release.folder_for(
            embeddings_source(job),
            job.options["language"],
            job.options["model"],
            cache_dir,
            not config.dry_run,
        )
        aligned = _is_aligned(job, precomputed.has_natural(folder))
        found = precomputed.fingerprints(folder, aligned, cache_dir)
        sample = config.data.max_nouns and [config.data.max_nouns, config.data.seed]
        return Plan(
            job,
            aligned,
            config.model.layer,
            found | {"nouns": fingerprint(found, sample)},
            chosen,
            folder=folder,
        )

    aligned = _is_aligned(job, config.corpus.path is not None)
    if aligned:  # mining is slow, so a missing model is the quicker error
        resolve(config.model, cache_dir)
    texts = session.texts(
        TextRequest(
            language,
            config.data,
            config.cv.folds,
            cache_dir,
            corpus=config.corpus if aligned else None,
            test_words=frozenset(word.casefold() for evaluation in chosen for word in evaluation.test_words),
            download=not config.dry_run,
            reserved=frozenset(noun.word for evaluation in chosen for noun in evaluation.reserved),
        )
    )
    spec = resolve(config.model, cache_dir)
    layer = spec.layer(config.model.layer)
    if job.edits_model:
        spec.require_scrubbable()
        if max(job.estimator.edited_layers(layer)) > layer:
            raise DisentangleError(f"estimator.layers: this run reads layer {layer}. Name none above it.")
    for evaluation in chosen:
        evaluation.check_model(spec, layer)
    return Plan(job, aligned, layer, texts.fingerprints, chosen, texts, spec)
