"""How a run is labelled in the store: its params and tags. docs/formats.md lists them."""

import json
import platform
import subprocess
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict
from functools import cache
from importlib import metadata
from typing import Any

import yaml

from disentangle.common.resources import CHECKOUT
from disentangle.run.config import flatten
from disentangle.run.job import AUDIT, Job
from disentangle.run.plan import Plan
from disentangle.tracking.location import redact
from disentangle.tracking.record import FORMAT_VERSION, StoredRun

_LIBRARIES = "disentangle torch transformers tokenizers numpy scikit-learn mlflow hydra-core".split()


def about(job: Job) -> dict[str, str]:
    model = job.config.model
    return job.options | {"model_name": model.name, "layer": str(model.layer), "variant": job.variant_label}


def mislabelled(runs: Iterable[StoredRun]) -> list[str]:
    """A warning, if one set of precomputed vectors stands for several models or languages."""
    labels = defaultdict(set)
    for run in runs:
        if run.tags["precomputed"] == "true":
            labels[run.tags["fingerprint.controlled_nouns"]].add(
                f"{run.params['language']} {run.params['model']}"
            )
    return [
        f"{', '.join(sorted(names))} are labels for the same precomputed vectors, and not different results."
        for names in labels.values()
        if len(names) > 1
    ]


def _settings(plan: Plan) -> dict[str, Any]:
    settings = asdict(plan.job.config)
    if uri := settings["tracking"]["uri"]:
        settings["tracking"]["uri"] = redact(uri)
    settings["data"]["align"], settings["language"]["code"] = plan.aligned, plan.job.options["language"]
    return settings


def config_yaml(plan: Plan) -> bytes:
    return yaml.safe_dump(_settings(plan), sort_keys=False, allow_unicode=True).encode()


def params(plan: Plan) -> dict[str, str]:
    unused = ("report.", "ui.") if plan.job.kind == AUDIT else ("report.", "ui.", "audit.")
    return plan.job.options | {
        key: value if isinstance(value, str) else json.dumps(value)
        for key, value in flatten(_settings(plan)).items()
        if not key.startswith(unused)
    }


def tags(plan: Plan, notes: list[str]) -> dict[str, str]:
    return {
        "format_version": str(FORMAT_VERSION),
        "kind": plan.job.kind,
        "identity": plan.identity,
        "design": json.dumps(plan.design(), ensure_ascii=False),
        "variant": plan.job.variant_label,
        "layer": str(plan.layer),
        "model_revision": plan.revision,
        "precomputed": json.dumps(plan.spec is None),
        "notes": "\n".join(notes)[:5000],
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
