"""A run or a sweep: check everything, skip what is done, and do the rest."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from disentangle import console
from disentangle.app import summary
from disentangle.app.composer import Composer
from disentangle.app.execution import (
    Failures,
    Outcome,
    open_store,
    owners_folder,
    waiting_file,
    work_elsewhere,
)
from disentangle.app.jobs import language_gap
from disentangle.config import Job
from disentangle.errors import DisentangleError
from disentangle.plan import Plan, make_plan

log = logging.getLogger(__name__)


def run(composer: Composer, is_audit: bool) -> int:
    jobs, launcher = _covered(composer.jobs(is_audit)), composer.launcher
    for job in {job.config.tracking: job for job in jobs}.values():
        if open_store(job.config).location.database is None:  # before any slow work
            open_store(job.config).experiment_id()
    _refuse_unused_files(jobs)
    failures, outcomes = Failures(), {}
    plans: dict[int, Plan] = {}
    for number, job in enumerate(jobs):
        try:
            if failed := failures.foreseen(job):
                outcomes[number] = failed
            elif (plan := make_plan(job)).identity not in {
                p.identity for p in plans.values() if p.job.config.tracking == job.config.tracking
            }:
                plans[number] = plan
        except (DisentangleError, OSError) as error:
            outcomes[number] = failures.note(job, error, planning=True)
    is_dry = any(job.config.dry_run for job in jobs)
    outcomes |= _stored(plans, tidy=not is_dry)
    pending = _in_order({number: plan for number, plan in plans.items() if number not in outcomes})
    if is_dry:
        from disentangle.app.dry_run import estimate

        return estimate(list(pending.values()), list(outcomes.values()))
    if pending:
        for message in dict.fromkeys(outcome.error for outcome in outcomes.values() if outcome.error):
            log.warning(f"Some runs cannot be done. {message}")
    if launcher and pending:
        log.info(f"Handing {console.count(len(pending), 'run')} to {launcher}.")
        outcomes |= zip(
            pending, composer.launch([plan.job for plan in pending.values()], work_elsewhere), strict=True
        )
    else:
        for place, (number, plan) in enumerate(pending.items(), 1):
            log.info(f"[{place}/{len(pending)}] {plan.job.name} {summary.swept(plan.job, jobs)}".rstrip())
            outcomes[number] = failures.attempt(plan)
    return summary.show([outcomes[number] for number in sorted(outcomes)])


def _covered(jobs: Sequence[Job]) -> list[Job]:
    gaps = [language_gap(job) for job in jobs]
    if all(gaps):
        raise DisentangleError(f"{gaps[0]}. Choose another model or language.")
    for gap in dict.fromkeys(filter(None, gaps)):
        log.info(f"Skipping {console.count(gaps.count(gap), 'run')}: {gap}.")
    return [job for job, gap in zip(jobs, gaps, strict=True) if not gap]


def _refuse_unused_files(jobs: Sequence[Job]) -> None:
    config = jobs[0].config
    uses = [
        (
            "data.varied_templates",
            config.data.varied_templates,
            "data.varied_per_noun",
            any(j.config.data.varied_per_noun for j in jobs),
        ),
        (
            "data.held_out_templates",
            config.data.held_out_templates,
            "evaluation.slow_probes=true",
            any(j.config.evaluation.slow_probes for j in jobs),
        ),
        ("audit.lists", config.audit.lists, "the command audit", jobs[0].is_audit),
        ("audit.words", config.audit.words, "the command audit", jobs[0].is_audit),
    ]
    for key, path, condition, is_used in uses:
        if path and not is_used:
            raise DisentangleError(f"{key} is used only with {condition}. Add that, or drop it.")


def _stored(plans: dict[int, Plan], tidy: bool) -> dict[int, Outcome]:
    """The outcomes of the runs that have finished before."""
    finished, outcomes = {}, {}
    for number, plan in plans.items():
        config = plan.job.config
        if config.tracking not in finished:
            store = open_store(config)
            if tidy:
                store.experiment_id(create=True)
                store.close_dead_runs(owners_folder(config))
            finished[config.tracking] = {run.tags["identity"]: run for run in reversed(store.finished())}
        if not config.force and (run := finished[config.tracking].get(plan.identity)):
            outcomes[number] = Outcome(plan.job, run, was_stored=True)
            if tidy:
                waiting_file(plan).unlink(missing_ok=True)
    return outcomes


def _in_order(plans: dict[int, Plan]) -> dict[int, Plan]:
    """Runs that share a model, then a text, then a layer come together; each knows the others' layers."""

    def text_of(plan: Plan) -> tuple[str, ...]:
        model = plan.job.config.model
        return (
            model.name,
            plan.revision,
            model.precision,
            plan.job.options["language"],
            plan.fingerprints["nouns"],
        )

    layers = defaultdict(set)
    for plan in plans.values():
        layers[text_of(plan)].add(plan.layer)
    return {
        number: replace(plan, job=replace(plan.job, sweep_layers=tuple(sorted(layers[text_of(plan)]))))
        for number, plan in sorted(plans.items(), key=lambda item: (text_of(item[1]), item[1].layer))
    }
