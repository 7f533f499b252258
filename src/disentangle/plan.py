"""A job with its inputs found and checked, and the identity that says whether it has been done."""

from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from disentangle.config import NATURAL, Job
from disentangle.embedding import precomputed
from disentangle.embedding.extractor import Extractor
from disentangle.embedding.models import ModelSource, resolve
from disentangle.errors import DisentangleError
from disentangle.storage import fingerprint
from disentangle.texts import USER_LISTS, VARIED, Texts, gather, is_aligned, user_path

# Raise when the same settings and data would give other numbers, so that finished runs are done again.
METHOD_VERSION = 1


@dataclass(frozen=True, eq=False)
class Plan:
    job: Job
    aligned: bool
    layer: int
    fingerprints: dict[str, str]
    texts: Texts | None = None  # None, like `source`, when the vectors are precomputed
    source: ModelSource | None = None

    @property
    def revision(self) -> str:
        return self.source.revision if self.source else "precomputed"

    @cached_property
    def identity(self) -> str:
        """Equal for two runs exactly when they would log the same numbers under the same labels."""
        job, config = self.job, self.job.config
        switches = asdict(config.evaluation) | {"similarity": None, "transfer": None}  # those are in the data
        return fingerprint(
            METHOD_VERSION, job.options, self.revision, self.layer, config.model.precision, self.fingerprints,
            config.context.sources, config.weighting, config.estimator, config.data.shuffle_labels,
            self.design(), switches, job.is_audit and config.audit.permutations,
        )  # fmt: skip

    def design(self) -> dict[str, Any]:
        """What runs must agree on, where both state it, to stand in one table."""
        job, config = self.job, self.job.config
        design: dict[str, Any] = {
            "method version": METHOD_VERSION,
            "precomputed": self.source is None,
            "model.precision": config.model.precision,
            "data.max_nouns": config.data.max_nouns,
            "data.seed": config.data.seed,
            "data.align": self.aligned,
            "cv.folds": config.cv.folds,
            "cv.seed": config.cv.seed,
            f"{job.options['model']} revision": self.revision,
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
        owner = job.options["language"] + ("" if self.source else f" {job.options['model']}")
        for name, value in self.fingerprints.items():
            design[f"{owner} {name}" + f" {config.data.varied_per_noun}" * (name == VARIED)] = value
        method = "-".join(job.options[group] for group in ("context", "weighting", "estimator"))
        design[f"{method} {job.variant_label}".strip()] = fingerprint(
            config.context.sources, config.weighting, config.estimator
        )
        return design

    def extractor(self) -> Extractor:
        assert self.source is not None
        config = self.job.config
        return Extractor(
            self.source,
            config.cache.path,
            config.model.precision,
            config.compute.device,
            config.compute.batch_tokens,
        )


def embeddings_folder(job: Job) -> Path:
    pattern = (job.config.embeddings.path or "").replace("{model}", Path(job.options["model"]).name)
    return user_path(pattern, job.options["language"])


def make_plan(job: Job) -> Plan:
    config, cache_dir = job.config, job.config.cache.path
    if config.embeddings.path:
        folder = embeddings_folder(job)
        aligned = is_aligned(job, precomputed.has_natural(folder))
        found = precomputed.fingerprints(folder, aligned, cache_dir)
        sample = config.data.max_nouns and [config.data.max_nouns, config.data.seed]
        return Plan(job, aligned, config.model.layer, found | {"nouns": fingerprint(found, sample)})

    def model() -> ModelSource:
        return resolve(config.model.name, config.model.revision, cache_dir, config.model.trust_remote_code)

    aligned = is_aligned(job, config.corpus.path is not None)
    if aligned:  # mining is slow, so a missing model is the quicker error
        model()
    texts, source = gather(job), model()
    layer = source.layer(config.model.layer)
    if config.evaluation.causal and layer == source.layers:
        raise DisentangleError(
            "evaluation.causal: no later layer reads the last one, so editing it changes nothing. "
            f"Set model.layer below {source.layers}."
        )
    return Plan(job, aligned, layer, texts.fingerprints(), texts, source)
