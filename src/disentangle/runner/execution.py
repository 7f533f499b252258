"""Doing one run exactly once, whoever else is at work on the same sweep."""

from collections.abc import Callable
from pathlib import Path

import yaml

from disentangle.common.storage import lock
from disentangle.runner.identity import Identity
from disentangle.runner.plan import Plan
from disentangle.runner.tags import tags_of
from disentangle.settings import Config
from disentangle.tracking.record import StoredRun
from disentangle.tracking.result import Result


def results_folder(config: Config) -> Path:
    return config.cache.path / "results"


def waiting_file(plan: Plan) -> Path:
    return results_folder(plan.job.config) / f"{plan.identity.key}.zip"


def finished_run(plan: Plan, sweep: str | None = None) -> StoredRun | None:
    """The newest run that equals the plan, if its files are whole. One of this `sweep` comes first."""
    namesakes = plan.session.store(plan.job.config.tracking).finished(plan.job.options)
    namesakes.sort(key=lambda run: run.tags.get("sweep") != sweep)
    run = next((run for run in namesakes if Identity.of(run).key == plan.identity.key), None)
    return run if run and run.has_its_files else None


def execute(
    plan: Plan,
    compute: Callable[[Plan], Result],
    tags: dict[str, str],
    keep: Callable[[dict[str, bytes]], None],
) -> StoredRun:
    """Once a new run is logged, `keep` is handed all its files, with those that must not be logged."""
    config, waiting = plan.job.config, waiting_file(plan)
    store = plan.session.store(config.tracking)
    store.require_writable()
    with lock(waiting.with_suffix(".lock")):
        if plan.is_reusable and (run := finished_run(plan)):
            store.mark_used(run, tags)
        else:
            if not plan.is_reusable or not (result := Result.load(waiting)):
                result = compute(plan)
                result.save(waiting)
            settings = plan.settings | {
                "tracking": plan.settings["tracking"] | {"experiment": store.experiment}
            }
            result.files["config.yaml"] = yaml.safe_dump(
                settings, sort_keys=False, allow_unicode=True
            ).encode()
            params = {**plan.identity.params, "tracking.experiment": store.experiment}
            run = store.log(
                plan.job.name, params, tags_of(plan, result) | tags, result, results_folder(config)
            )
            keep(result.files | result.private_files)
        waiting.unlink(missing_ok=True)
    return run
