"""Doing one run exactly once, whoever else is at work on the same sweep."""

from collections.abc import Callable, Sequence
from pathlib import Path

import yaml

from disentangle.common.storage import lock
from disentangle.runner.identity import Identity
from disentangle.runner.names import run_names
from disentangle.runner.plan import Plan
from disentangle.runner.tags import tags_of
from disentangle.settings import Config
from disentangle.tracking.record import StoredRun
from disentangle.tracking.result import Result


def results_folder(config: Config) -> Path:
    return config.cache.path / "results"


def waiting_file(plan: Plan) -> Path:
    return results_folder(plan.job.config) / f"{plan.identity.key}.zip"


def finished_runs(plans: Sequence[Plan]) -> list[StoredRun | None]:
    """For each plan, the newest run that equals it, if its files are whole. Each store is searched once."""
    newest: dict[tuple[object, str], StoredRun] = {}
    for tracking in dict.fromkeys(plan.job.config.tracking for plan in plans):
        shared = dict(set.intersection(*(set(plan.job.options.items()) for plan in plans)))
        for run in plans[0].session.store(tracking).finished(shared):
            newest.setdefault((tracking, Identity.of(run).key), run)
    runs = (newest.get((plan.job.config.tracking, plan.identity.key)) for plan in plans)
    return [run if run and run.has_its_files else None for run in runs]


def just_finished(plan: Plan) -> StoredRun | None:
    """The same among this release's runs, whose tag makes the search quick."""
    runs = plan.session.store(plan.job.config.tracking).finished(identity=plan.identity.key)
    # The tag leaves out the defaults of its time, and conf/config.yaml may have been edited since.
    run = next((run for run in runs if Identity.of(run).key == plan.identity.key), None)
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
    name = plan.session.names.get(plan.identity.key) or run_names([plan.job])[0]
    store.require_writable()
    with lock(waiting.with_suffix(".lock")):
        if plan.is_reusable and (run := just_finished(plan)):
            store.mark_used(run, tags, name)
        else:
            if not plan.is_reusable or not (result := Result.load(waiting)):
                result = compute(plan)
                result.save(waiting)
            settings = plan.settings | {
                "tracking": plan.settings["tracking"] | {"experiment": store.experiment}
            }
            result.files["config.yaml"] = yaml.dump(
                settings, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True
            ).encode()
            params = {**plan.identity.params, "tracking.experiment": store.experiment}
            run = store.log(name, params, tags_of(plan, result) | tags, result, results_folder(config))
            keep(result.files | result.private_files)
        waiting.unlink(missing_ok=True)
    return run
