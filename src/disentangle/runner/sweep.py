"""A batch of jobs: check them all, skip what is done, and have the rest launched."""

import difflib
import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from disentangle.common.errors import DisentangleError, StoreUnavailable, explain, is_disk_full
from disentangle.display import console
from disentangle.runner.config import flatten
from disentangle.runner.delivery import deliver, withdraw_results
from disentangle.runner.execution import execute, finished_runs, results_folder, waiting_file
from disentangle.runner.invocation import Invocation, Outcome
from disentangle.runner.job import Job, language_gap
from disentangle.runner.names import run_names
from disentangle.runner.plan import Plan, embeddings_source, make_plan
from disentangle.runner.stored import notes_of
from disentangle.runner.unused import refuse_unused
from disentangle.settings import Config
from disentangle.tracking.record import StoredRun

log = logging.getLogger(__name__)
score_log = logging.getLogger("disentangle.scores")

Launch = Callable[[dict[int, Plan]], Sequence[Outcome]]  # for plans by job number


def run_batch(jobs: Sequence[Job], current: Invocation, launch: Launch) -> list[Outcome]:
    """Each job's outcome. Those that the summary should show are added to `current`."""
    for job in (job for job in jobs if job.definition.files and not job.config.dry_run):
        if (folder := job.config.value(f"{job.command}.dir")) not in current.withdrawn:
            withdraw_results(job.command, folder, flatten(job.settings).values())
            current.withdrawn.add(folder)
    covered = _covered(jobs, is_search=current.search_direction is not None)
    _refuse_a_bad_grid(list(covered.values()), current)
    is_dry = any(job.config.dry_run for job in jobs)
    plans, outcomes, twins = _planned(covered, current)
    names = run_names([plan.job for plan in plans.values()])
    current.session.names |= {
        plan.identity.key: name for plan, name in zip(plans.values(), names, strict=True)
    }

    reusable = {number: plan for number, plan in plans.items() if plan.is_reusable}
    for (number, plan), run in zip(reusable.items(), finished_runs([*reusable.values()]), strict=True):
        if run:
            outcomes[number] = _reused(plan, run, current, is_dry)
    pending = _in_order({number: plan for number, plan in plans.items() if number not in outcomes}, current)

    if is_dry:
        from disentangle.runner.dry_run import estimate

        current.outcomes += estimate(list(pending.values()), list(outcomes.values()))
        return [Outcome(job) for job in jobs]
    if pending:
        for message in dict.fromkeys(outcome.error for outcome in outcomes.values() if outcome.error):
            log.warning(f"Some runs cannot be done. {message}")
        outcomes |= zip(pending, launch(pending), strict=True)
    current.outcomes += [outcomes[number] for number in sorted(outcomes)]
    return [outcomes.get(twins.get(number, number), Outcome(job)) for number, job in enumerate(jobs)]


def _planned(
    jobs: dict[int, Job], current: Invocation
) -> tuple[dict[int, Plan], dict[int, Outcome], dict[int, int]]:
    """By job number: the distinct plans, the jobs that have none, and each job's first equal."""
    plans, failed, twins, first = dict[int, Plan](), {}, {}, dict[object, int]()
    for number, job in jobs.items():
        try:
            plan = make_plan(job, current.session)
            place = (
                job.config.tracking,
                job.settings.get(job.command, {}).get("dir"),
                job.config.embeddings.save,
            )
            twins[number] = first.setdefault((plan.identity.key, place), number)
        except (DisentangleError, OSError) as error:
            failed[number] = Outcome(job, error=explain(error))
        else:
            plans.setdefault(twins[number], plan)
    return plans, failed, twins


def _reused(plan: Plan, run: StoredRun, current: Invocation, is_dry: bool) -> Outcome:
    for note in (note for note in plan.notes if note[:1000] not in notes_of(run)):
        log.warning(note)  # the same data may have come from a tidier file
    if not is_dry:
        name = current.session.names[plan.identity.key]
        current.session.store(plan.job.config.tracking).mark_used(run, current.tags, name)
        waiting_file(plan).unlink(missing_ok=True)
    return finished(plan.job, run)


def attempt(job: Job, current: Invocation, plan: Plan | None = None) -> Outcome:
    """Do one job here. An error becomes its outcome, so that the others go on."""
    from disentangle.runner.pipeline import compute

    config = job.config
    if not (message := current.unusable.get(config.tracking) or current.unusable.get(config.cache)):
        try:
            plan = plan or make_plan(job, current.session)
            run = execute(plan, compute, current.tags, partial(deliver, job, plan.identity.key))
            score_log.info("\n".join([f"Run {run.id}: {run.description}", *notes_of(run)]))
            return finished(job, run)
        except Exception as error:
            if not isinstance(error, DisentangleError | OSError | MemoryError):
                log.error(f"{job.name} met a fault in the code:", exc_info=error)
            message = explain(error)
            if isinstance(error, StoreUnavailable) or is_disk_full(error):
                current.unusable[config.cache if is_disk_full(error) else config.tracking] = message
    score_log.info(message)
    return Outcome(job, error=message)


def finished(job: Job, run: StoredRun | None) -> Outcome:
    if not run:
        return Outcome(job, error="An input changed while the run was made. Give the command again.")
    if (objective := job.config.objective) in (*run.metrics, Config.objective, job.definition.scores[0].name):
        return Outcome(job, run)
    close = ", ".join(difflib.get_close_matches(objective, run.metrics, 3, 0))
    return Outcome(job, run, f"objective={objective}: the run has no such metric. The nearest are {close}.")


def _covered(jobs: Sequence[Job], is_search: bool) -> dict[int, Job]:
    gaps = [language_gap(job) for job in jobs]
    if all(gaps) or (is_search and any(gaps)):
        raise DisentangleError(f"{next(filter(None, gaps))}. Choose another model or language.")
    for gap in dict.fromkeys(filter(None, gaps)):
        log.info(f"Skipping {console.count(gaps.count(gap), 'run')}: {gap}.")
    return {number: job for number, job in enumerate(jobs) if not gaps[number]}


def _refuse_a_bad_grid(jobs: Sequence[Job], current: Invocation) -> None:
    refuse_unused(jobs)
    layers = defaultdict(set)
    for job in jobs:
        if job.config.embeddings.path:
            layers[embeddings_source(job)].add(job.config.model.layer)
    if folder := next((folder for folder, named in layers.items() if len(named) > 1), None):
        raise DisentangleError(
            f"{folder} holds one set of vectors, so model.layer would only relabel it. "
            "Put {layer} in embeddings.path, or give one layer."
        )
    for config in {job.config.tracking: job.config for job in jobs}.values():
        store = current.session.store(config.tracking)
        store.experiment_id()  # an unusable store, before any slow work
        if not config.dry_run:
            store.require_writable()
            store.experiment_id(create=True)
            store.close_dead_runs(results_folder(config))


def _in_order(plans: dict[int, Plan], current: Invocation) -> dict[int, Plan]:
    """Runs that share a model, then a text, then a layer come together, and otherwise keep their order."""
    groups: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for number, plan in plans.items():
        groups[plan.identity.contents["model"]][plan.data_fingerprints.get("nouns", "")].append(number)
    ordered = {}
    for numbers in (numbers for texts in groups.values() for numbers in texts.values()):
        layers = tuple(sorted({plans[number].layer for number in numbers}))
        for number in sorted(numbers, key=lambda number: plans[number].layer):
            ordered[number], current.session.layers[plans[number].identity.key] = plans[number], layers
    return ordered
