"""How a run is labelled in the store. docs/formats.md lists the tags."""

import json
from dataclasses import asdict

from disentangle.common.provenance import git_commit, versions
from disentangle.display.console import count
from disentangle.display.markup import markdown
from disentangle.evaluations.paper import HEADLINE
from disentangle.runner.names import labels
from disentangle.runner.plan import Plan
from disentangle.tracking.record import FORMAT_VERSION
from disentangle.tracking.result import Result


def _description(plan: Plan, result: Result) -> str:
    """One line for the MLflow UI."""
    text, found = markdown(labels([plan.job], with_files=True)[0]), result.metrics
    if result.sentence:
        text += f": {markdown(result.sentence.rstrip('.'))}"
    elif scores := [f"{metric.name} {found[metric.name]:.3f}" for metric in HEADLINE if metric.name in found]:
        text += f" on {found['nouns']:,.0f} nouns: {', '.join(scores)}"
    return f"{text}. See its {count(len(result.notes), 'note')}." if result.notes else f"{text}."


def tags_of(plan: Plan, result: Result) -> dict[str, str]:
    # The report cannot import a user's evaluation, so the run describes its tables.
    tables = {}
    for evaluation in (e for e in plan.evaluations if e.config_key):
        keys = [
            k for k in plan.identity.params if k.startswith(f"{evaluation.config_key}.") and "._" not in k
        ]
        for table in evaluation.tables:
            tables[f"table.{table.name}"] = json.dumps(asdict(table) | {"labels": {k: k for k in keys}})
    return {
        "format_version": str(FORMAT_VERSION),
        "kind": plan.job.command,
        "identity": plan.identity.key,
        "variant": plan.job.variant_label,
        "layer": str(plan.layer),
        "model_revision": plan.revision,
        "precomputed": json.dumps(plan.folder is not None),
        "notes": "\n".join(note[:1000] for note in result.notes)[:8000],
        "device": result.device,
        "sizes": json.dumps(result.sizes),
        "files": json.dumps([name for name, content in result.files.items() if content]),
        "lists": plan.texts.lists_fingerprint if plan.texts else "",
        "mlflow.note.content": _description(plan, result),
        **{f"fingerprint.{name}": value for name, value in plan.identity.contents.items()},
        **tables,
        **({"credit": result.credit} if result.credit else {}),
        **({"verdict": result.verdict, "sentence": result.sentence} if result.verdict else {}),
        **{f"version.{name}": version for name, version in versions().items()},
        "git_commit": git_commit(),
    }
