"""A run or a sweep: check everything, skip what is done, and do the rest."""

import logging
import uuid
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from disentangle.app import summary
from disentangle.app.composer import Composer
from disentangle.app.failures import Failures
from disentangle.common.errors import DisentangleError
from disentangle.common.threads import limited_threads
from disentangle.display import console
from disentangle.run.execution import Outcome, execute, owners_folder, waiting_file
from disentangle.run.job import Job, language_gap, refuse_unused_files
from disentangle.run.plan import Plan, make_plan
from disentangle.run.session import Session

log = logging.getLogger(__name__)


def run(composer: Composer, kind: str) -> int:
    session = Session()
    jobs, launcher = _covered(composer.jobs(kind)), composer.launcher
    for job in {job.config.tracking: job for job in jobs}.values():
        if session.store(job.config.tracking).location.database is None:  # before any slow work
            session.store(job.config.tracking).experiment_id()
    refuse_unused_files(jobs)
    failures, outcomes = Failures(), {}
    plans: dict[int, Plan] = {}
    for number, job in enumerate(jobs):
        try:
            if failed := failures.foreseen(job):
                outcomes[number] = failed
            elif (plan := make_plan(job, session)).identity not in {
                p.identity for p in plans.values() if p.job.config.tracking == job.config.tracking
            }:
                plans[number] = plan
        except (DisentangleError, OSError) as error:
            outcomes[number] = failures.note(job, error, planning=True)
    is_dry = any(job.config.dry_run for job in jobs)
    outcomes |= _stored(plans, session, tidy=not is_dry)
    pending = _in_order({number: plan for number, plan in plans.items() if number not in outcomes})
    if is_dry:
        from disentangle.app.dry_run import estimate

        return estimate(list(pending.values()), list(outcomes.values()), session)
    if pending:
        for message in dict.fromkeys(outcome.error for outcome in outcomes.values() if outcome.error):
            log.warning(f"Some runs cannot be done. {message}")
    if launcher and pending:
        log.info(f"Handing {console.count(len(pending), 'run')} to {launcher}.")
        outcomes |= zip(
            pending,
            composer.launch(
                [plan.job for plan in pending.values()],
                partial(
                    _work_elsewhere, uuid.uuid4().hex, {p.identity: p.sweep_layers for p in pending.values()}
                ),
            ),
            strict=True,
        )
    else:
        for place, (number, plan) in enumerate(pending.items(), 1):
            log.info(f"[{place}/{len(pending)}] {plan.job.name} {summary.swept(plan.job, jobs)}".rstrip())
            outcomes[number] = _attempt(plan, session, failures)
    return summary.show([outcomes[number] for number in sorted(outcomes)], session)


def _covered(jobs: Sequence[Job]) -> list[Job]:
    gaps = [language_gap(job) for job in jobs]
    if all(gaps):
        raise DisentangleError(f"{gaps[0]}. Choose another model or language.")
    for gap in dict.fromkeys(filter(None, gaps)):
        log.info(f"Skipping {console.count(gaps.count(gap), 'run')}: {gap}.")
    return [job for job, gap in zip(jobs, gaps, strict=True) if not gap]


def _attempt(plan: Plan, session: Session, failures: Failures) -> Outcome:
    from disentangle.pipeline import compute

    try:
        return failures.foreseen(plan.job) or execute(plan, session, compute)
    except Exception as error:
        return failures.note(plan.job, error)


@cache
def _workers_session(sweep: str) -> Session:
    return Session()


def _work_elsewhere(sweep: str, layers: dict[str, tuple[int, ...]], job: Job, threads: int) -> Outcome:
    console.set_up()
    log.info(f"Running {job.name}")
    session = _workers_session(sweep)
    with limited_threads(threads):
        try:
            plan = make_plan(job, session)
        except Exception as error:
            return Failures().note(job, error)
        return _attempt(replace(plan, sweep_layers=layers.get(plan.identity, ())), session, Failures())


def _stored(plans: dict[int, Plan], session: Session, tidy: bool) -> dict[int, Outcome]:
    """The outcomes of the runs that have finished before."""
    finished, outcomes = {}, {}
    for number, plan in plans.items():
        config = plan.job.config
        if config.tracking not in finished:
            store = session.store(config.tracking)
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
        model = plan.spec.key if plan.spec else plan.job.options["model"]
        return model, plan.job.options["language"], plan.fingerprints["nouns"]

    layers = defaultdict(set)
    for plan in plans.values():
        layers[text_of(plan)].add(plan.layer)
    return {
        number: replace(plan, sweep_layers=tuple(sorted(layers[text_of(plan)])))
        for number, plan in sorted(plans.items(), key=lambda item: (text_of(item[1]), item[1].layer))
    }
