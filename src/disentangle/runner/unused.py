"""Refusing the options that no run of a command would read."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial

from disentangle.common.errors import DisentangleError
from disentangle.edits.aligning import DasFitter
from disentangle.runner.command import Conditions
from disentangle.runner.config import KEYS, SECTIONS, as_params, changes
from disentangle.runner.job import Job
from disentangle.runner.overrides import keys_of
from disentangle.settings import Changes

_FIT_KEYS = (
    "data.shuffle_labels", "data.varied_per_noun", "context", "weighting", "cv.folds", "embeddings.",
    "estimator.",
)  # fmt: skip
_WORD_KEYS = (
    *(key for key in KEYS if key.startswith("data.") and key != "data.seed"),
    "cv.", "evaluation.", "model.layer", "model.pooling",
)  # fmt: skip


def _is_command(name: str, job: Job) -> bool:
    return job.command == name


_USES: Conditions = {
    ("data.varied_templates",): (
        "data.varied_per_noun or estimator=scrub",
        lambda job: job.fitter and job.fitter.reads_varied_templates,
    ),
    ("data.held_out_templates",): (
        "evaluation.slow_probes=true or evaluation.strong_probes=true",
        lambda job: job.fitter and (job.config.evaluation.slow_probes or job.fitter.has_strong_test),
    ),
    ("data.pair_order",): (
        "data.occupations, data.gender_pairs or language.path",
        lambda job: job.config.data.occupations or job.config.data.gender_pairs or job.config.language.path,
    ),
    ("corpus.",): (
        "natural contexts, as with corpus.path or context=natural",
        lambda job: (
            not job.config.embeddings.path
            and (job.needs_natural or job.config.data.align or job.config.corpus.path)
        ),
    ),
    ("interchange.items",): ("evaluation.interchange=true", lambda job: job.config.evaluation.interchange),
    ("interchange.site",): (
        "evaluation.interchange=true or estimator=das",
        lambda job: job.config.evaluation.interchange or isinstance(job.fitter, DasFitter),
    ),
    ("treebank.",): ("context=treebank and treebank.path", lambda job: job.config.treebank.path),
    ("data.seed",): ("data that is drawn at random", lambda job: job.reads_words),
    _FIT_KEYS: ("an estimator", lambda job: job.fitter),
    _WORD_KEYS: ("an estimator", lambda job: job.reads_words),
    (
        "model.revision",
        "model.precision",
        "model.trust_remote_code",
        "compute.device",
        "compute.batch_tokens",
    ): (
        "a model of this machine",
        lambda job: job.loads_model,
    ),
    **{(f"{name}.dir",): (f"the command {name}", partial(_is_command, name)) for name in SECTIONS},
    **{(f"{name}.",): (f"the command {name}", partial(Job.reads_section, name=name)) for name in SECTIONS},
    ("report.", "ui."): ("the command of that name", lambda job: False),
}


def refuse_unused(jobs: Sequence[Job]) -> None:
    """An override that no run would read is a mistake, and so is a file that a config names."""
    named = [
        key
        for key, value in as_params(asdict(jobs[0].config)).items()
        if changes(key) == Changes.METHOD | Changes.BY_CONTENT and value != "null"
    ]
    for key in (*keys_of(jobs[0].overrides), *named):
        if any(key in job.definition.also_reads(job.config) for job in jobs):
            continue
        for prefixes, (condition, reads) in (*_USES.items(), *jobs[0].definition.conditions.items()):
            if key.startswith(prefixes) and not any(map(reads, jobs)):
                raise DisentangleError(f"{key} is used only with {condition}. Add that, or drop it.")
