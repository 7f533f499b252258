"""A batch of jobs: check them all, skip what is done, and have the rest launched."""

import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from disentangle.app.invocation import Invocation
from disentangle.common.errors import DisentangleError
from disentangle.display import console
from disentangle.run.execution import Outcome, execute, owners_folder, reuse, waiting_file
from disentangle.run.job import Job, language_gap, refuse_unused_files
from disentangle.run.plan import Plan, embeddings_source, make_plan

log = logging.getLogger(__name__)
score_log = logging.getLogger("disentangle.scores")

Launch = Callable[[dict[int, Plan]], Sequence[Outcome]]  # from plans by job number to their outcomes


def run_batch(jobs: Sequence[Job], current: Invocation, launch: Launch) -> list[Outcome]:
    """Each job's outcome. Those that the summary should show are added to `current`."""
    covered = _covered(jobs, is_search=current.search_direction is not None)
    _refuse_a_bad_grid(list(covered.values()), current)
    plans, outcomes, twins = _plan(covered, current)
    is_dry = any(job.config.dry_run for job in jobs)
    outcomes |= _stored(plans, current, is_dry)
    pending = _in_order({number: plan for number, plan in plans.items() if number not in outcomes}, current)
    if is_dry:
        from disentangle.app.dry_run import estimate

        current.outcomes += estimate(list(pending.values()), list(outcomes.values()), current.session)
        return [Outcome(job) for job in jobs]
    if pending:
        for message in dict.fromkeys(outcome.error for outcome in outcomes.values() if outcome.error):
            log.warning(f"Some runs cannot be done. {message}")
        outcomes |= zip(pending, launch(pending), strict=True)
    current.outcomes += [outcomes[number] for number in sorted(outcomes)]
    return [outcomes.get(twins.get(number, number), Outcome(job)) for number, job in enumerate(jobs)]


def attempt(job: Job, current: Invocation) -> Outcome:
    """Do one job here. An error becomes its outcome, so that the others go on."""
    from disentangle.pipeline import compute

    try:
        if not (outcome := current.failures.foreseen(job)):
            plan = make_plan(job, current.session)
            plan = replace(plan, sweep_layers=current.sweep_layers.get(plan.identity, ()))
            outcome = execute(plan, current.session, compute, current.tags)
    except Exception as error:
        outcome = current.failures.note(job, error)
    if run := outcome.run:
        score_log.info("\n".join([f"Run {run.id}: {run.description}", *run.notes]))
    else:
        score_log.info(outcome.error)
    return outcome


def _covered(jobs: Sequence[Job], is_search: bool) -> dict[int, Job]:
    gaps = [language_gap(job) for job in jobs]
    if all(gaps) or (is_search and any(gaps)):
        raise DisentangleError(f"{next(filter(None, gaps))}. Choose another model or language.")
    for gap in dict.fromkeys(filter(None, gaps)):
        log.info(f"Skipping {console.count(gaps.count(gap), 'run')}: {gap}.")
    return {number: job for number, job in enumerate(jobs) if not gaps[number]}


def _refuse_a_bad_grid(jobs: Sequence[Job], current: Invocation) -> None:
    refuse_unused_files(jobs)
    layers = defaultdict(set)
    for job in jobs:
        if job.config.embeddings.path:
            layers[embeddings_source(job)].add(job.config.model.layer)
    if folder := next((folder for folder, named in layers.items() if len(named) > 1), None):
        raise DisentangleError(
            f"{folder} holds one set of vectors, so model.layer would only relabel it. "
            "Put {layer} in embeddings.path, or give one layer."
        )
    for job in {job.config.tracking: job for job in jobs}.values():
        current.session.store(job.config.tracking).experiment_id()  # an unusable store, before any slow work


def _plan(
    jobs: dict[int, Job], current: Invocation
) -> tuple[dict[int, Plan], dict[int, Outcome], dict[int, int]]:
    """By job number: the distinct plans, the jobs that have none, and the first twin of each repeated job."""
    plans: dict[int, Plan] = {}
    failed, twins = {}, {}
    first: dict[object, int] = {}
    for number, job in jobs.items():
        if outcome := current.failures.foreseen(job):
            failed[number] = outcome
            continue
        try:
            plan = make_plan(job, current.session)
            twins[number] = first.setdefault((plan.identity, job.config.tracking), number)
        except (DisentangleError, OSError) as error:
            failed[number] = current.failures.note(job, error, planning=True)
        else:
            plans.setdefault(twins[number], plan)
    return plans, failed, twins


def _stored(plans: dict[int, Plan], current: Invocation, is_dry: bool) -> dict[int, Outcome]:
    """The outcomes of the runs that have finished before."""
    finished, outcomes = {}, {}
    for number, plan in plans.items():
        config = plan.job.config
        store = current.session.store(config.tracking)
        if store not in finished:
            if not is_dry:
                store.require_writable()
                store.experiment_id(create=True)
                store.close_dead_runs(owners_folder(config))
            finished[store] = store.finished()
        if outcome := reuse(plan, store, finished[store], None if is_dry else current.tags):
            outcomes[number] = outcome
            if not is_dry:
                waiting_file(plan).unlink(missing_ok=True)
    return outcomes


def _in_order(plans: dict[int, Plan], current: Invocation) -> dict[int, Plan]:
    """Runs that share a model, then a text, then a layer come together, and otherwise keep their order."""
    groups: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for number, plan in plans.items():
        model = plan.spec.key if plan.spec else plan.data_fingerprints["controlled_nouns"]
        groups[model][plan.data_fingerprints["nouns"]].append(number)
    ordered = {}
    for numbers in (numbers for texts in groups.values() for numbers in texts.values()):
        layers = tuple(sorted({plans[number].layer for number in numbers}))
        for number in sorted(numbers, key=lambda number: plans[number].layer):
            ordered[number], current.sweep_layers[plans[number].identity] = plans[number], layers
    return ordered
