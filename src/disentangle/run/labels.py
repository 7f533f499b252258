"""How a run is labelled in the store: its params and tags. docs/formats.md lists them."""

import json
import platform
import subprocess
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache
from importlib import metadata
from typing import Any

import yaml

from disentangle.common.resources import CHECKOUT
from disentangle.display.console import count
from disentangle.display.markup import markdown
from disentangle.evaluation.paper import HEADLINE
from disentangle.run.config import flatten
from disentangle.run.job import AUDIT, Job
from disentangle.run.plan import Plan
from disentangle.tracking.record import FORMAT_VERSION
from disentangle.tracking.result import Result
from disentangle.tracking.secrets import redact

_LIBRARIES = "disentangle torch transformers tokenizers numpy scikit-learn mlflow hydra-core".split()
# Any other value of these is worth saying, even of a run that stands alone.
_USUAL = {
    "model.layer": -1,
    "model.precision": "float32",
    "model.pooling": "mean",
    "data.varied_per_noun": 0,
    "audit.lists": None,
    "audit.words": None,
    "audit.pairs": None,
}


def about(job: Job) -> dict[str, str]:
    model = job.config.model
    return job.options | {"model_name": model.name, "layer": str(model.layer), "variant": job.variant_label}


def distinct_labels(jobs: Sequence[Job]) -> list[str]:
    """Each job's name, with what sets it apart from its options and from the other jobs."""
    # Under hydra.job.chdir every job has another audit.dir.
    settings = [flatten(asdict(job.config)) | {"audit.dir": None} for job in jobs]
    namesakes = defaultdict(list)
    for job, own in zip(jobs, settings, strict=True):
        namesakes[job.name].append(own)
    labels = []
    for job, own in zip(jobs, settings, strict=True):
        others = [other for other in namesakes[job.name] if other is not own]
        keys = [key for key, value in own.items() if any(other.get(key) != value for other in others)]
        keys += [key for key, usual in _USUAL.items() if own[key] != usual]
        keys += [
            key
            for key in own
            if key.startswith(("estimator.", "weighting.")) and key.partition(".")[2] in job.variant
        ]
        labels.append(" ".join([job.name, *(f"{key}={_text(own[key])}" for key in dict.fromkeys(keys))]))
    return labels


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _description(plan: Plan, result: Result) -> str:
    """One line for the MLflow UI."""
    scores = [
        f"{metric.name} {result.metrics[metric.name]:.3f}"
        for metric in HEADLINE
        if metric.name in result.metrics
    ]
    notes = f" See its {count(len(result.notes), 'note')}." if result.notes else ""
    label = markdown(distinct_labels([plan.job])[0])
    return f"{label} on {result.metrics['nouns']:,.0f} nouns: {', '.join(scores)}.{notes}"


def _settings(plan: Plan, experiment: str) -> dict[str, Any]:
    settings = asdict(plan.job.config)
    if uri := settings["tracking"]["uri"]:
        settings["tracking"]["uri"] = redact(uri)
    settings["tracking"]["experiment"] = experiment
    settings["data"]["align"], settings["language"]["code"] = plan.aligned, plan.job.options["language"]
    return settings


def config_yaml(plan: Plan, experiment: str) -> bytes:
    return yaml.safe_dump(_settings(plan, experiment), sort_keys=False, allow_unicode=True).encode()


def params(plan: Plan, experiment: str) -> dict[str, str]:
    unused = ("report.", "ui.") if plan.job.kind == AUDIT else ("report.", "ui.", "audit.")
    return plan.job.options | {
        key: _text(value)
        for key, value in flatten(_settings(plan, experiment)).items()
        if not key.startswith(unused)
    }


def tags(plan: Plan, result: Result) -> dict[str, str]:
    return {
        "format_version": str(FORMAT_VERSION),
        "kind": plan.job.kind,
        "identity": plan.identity,
        "design": json.dumps(plan.design(), ensure_ascii=False),
        "variant": plan.job.variant_label,
        "layer": str(plan.layer),
        "model_revision": plan.revision,
        "precomputed": json.dumps(plan.spec is None),
        "notes": "\n".join(note[:1000] for note in result.notes)[:8000],
        "device": result.device,
        "files": " ".join(result.files),
        "lists": plan.texts.lists_fingerprint if plan.texts else "",
        "mlflow.note.content": _description(plan, result),
        **{f"fingerprint.{name}": value for name, value in plan.fingerprints.items()},
        **_provenance(),
    }


@cache
def _provenance() -> dict[str, str]:
    versions = {f"version.{name}": metadata.version(name) for name in _LIBRARIES}
    return versions | {"version.python": platform.python_version(), "git_commit": _git_commit()}


def _git_commit() -> str:
    if CHECKOUT is None:
        origin = json.loads(metadata.distribution("disentangle").read_text("direct_url.json") or "{}")
        return str(origin.get("vcs_info", {}).get("commit_id", "unknown"))
    command = [
        "git",
        "--no-optional-locks",
        "-C",
        str(CHECKOUT),
        "describe",
        "--always",
        "--dirty",
        "--abbrev=40",
        "--exclude=*",
    ]
    try:
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return "unknown"
