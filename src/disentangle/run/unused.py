"""Refusing the options that no run of a command would read."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import partial

from disentangle.common.errors import DisentangleError
from disentangle.run.commands import COMMANDS
from disentangle.run.config import as_params
from disentangle.run.job import Job, keys_of, reads_section
from disentangle.settings import KEYS, Changes, changes

_FIT_KEYS = (
    "data.shuffle_labels", "data.varied_per_noun", "context", "weighting", "cv.folds", "embeddings.",
    "estimator.",
)  # fmt: skip
_WORD_KEYS = (
    *(key for key in KEYS if key.startswith("data.") and key != "data.seed"),
    "cv.", "evaluation.", "model.layer",
)  # fmt: skip
_USES: dict[tuple[str, ...], tuple[str, Callable[[Job], object]]] = {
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
    ("treebank.",): ("context=treebank and treebank.path", lambda job: job.config.treebank.path),
    ("data.seed",): (
        "data that is drawn at random",
        lambda job: (
            job.reads_words
            or job.command == "repair"
            or (job.command == "retrieval" and not job.config.retrieval.texts)
        ),
    ),
    ("repair.learning_rate", "repair.anchor_weight", "repair.seed", "repair.control"): (
        "repair.steps above 0",
        lambda job: job.config.repair.steps,
    ),
    ("model.pooling",): (
        "an estimator",
        lambda job: (
            job.reads_words
            or (job.command == "retrieval" and job.loads_model and job.config.model.pooling == "sentence")
        ),
    ),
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
    ("model",): (
        "a model or a service, and not with a scorer",
        lambda job: not (job.command == "retrieval" and job.config.retrieval.scorer),
    ),
    ("stereotypes.dir",): ("the command stereotypes", lambda job: job.command == "stereotypes"),
    **{(f"{name}.",): (f"the command {name}", partial(reads_section, name)) for name in COMMANDS},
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
        for prefixes, (condition, reads) in _USES.items():
            if key.startswith(prefixes) and not any(map(reads, jobs)):
                raise DisentangleError(f"{key} is used only with {condition}. Add that, or drop it.")
