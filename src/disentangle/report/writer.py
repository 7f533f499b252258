"""Writing the report's files."""

from pathlib import Path

from disentangle.common.errors import DisentangleError
from disentangle.common.folders import write_folder
from disentangle.display import drawing
from disentangle.display.console import count
from disentangle.evaluation.audit.tables import audit_tables
from disentangle.evaluation.repair import tables as repair
from disentangle.evaluation.retrieval import tables as retrieval
from disentangle.evaluation.steering import steered, steering_table
from disentangle.evaluation.stereotypes import tables as stereotypes
from disentangle.report import answers
from disentangle.report.audits import forest, labelled
from disentangle.report.curves import layers, ranks
from disentangle.report.documents import Contents, files_of
from disentangle.report.figures import contamination, cosines, projections, tradeoff
from disentangle.report.languages import language_figure
from disentangle.report.methods import methods
from disentangle.report.naming import Naming, chosen_runs, require_columns, with_columns
from disentangle.report.paper_tables import gaps_in_grid, paper_tables
from disentangle.report.run_tables import run_tables
from disentangle.report.score_tables import by_run, users_tables
from disentangle.report.seeds import over_seeds, seed_table
from disentangle.report.study import Study, place_of, sort_into_studies
from disentangle.report.superseded import current
from disentangle.report.treebanks import probe_figure, treebank_tables
from disentangle.run.commands import RUN
from disentangle.run.stored import grouped_notes
from disentangle.settings import ReportSettings, TrackingSettings
from disentangle.tracking.record import StoredRun
from disentangle.tracking.store import Store

_FIGURES = (probe_figure, tradeoff, projections, cosines, contamination, language_figure, layers, ranks)


def write_report(tracking: TrackingSettings, settings: ReportSettings) -> None:
    store, folder = Store(tracking.uri, tracking.experiment), Path(settings.dir).expanduser()
    if not (kept := current(finished := store.finished())):
        raise DisentangleError(
            f"The experiment {store.experiment!r} in {store.location.label} has no finished runs to report. "
            "Make some, or set tracking.uri and tracking.experiment."
        )
    chosen, named = chosen_runs(kept, settings.rows), Naming(settings.labels or {})
    runs = [run for run in chosen if run.tags["kind"] == RUN and "nouns" in run.metrics]
    audits, seeds = labelled([run for run in chosen if run not in runs]), over_seeds(runs)
    repeats = {run for group in seeds for run in group[1:] if place_of(run) == place_of(group[0])}
    studies = sort_into_studies([run for run in runs if run not in repeats]) or [Study()]
    for study in studies:
        study.named, study.wants_paper = named, settings.paper
        study.seeds = [group for group in seeds if any(group[0] in e.runs for e in study.entries.values())]
    main, *others = studies
    links = [(f"study-{n}/index.html", study.difference_from(main)) for n, study in enumerate(others, 2)]
    with drawing.style():
        documents = {"": _contents(main, main.difference_from(*others), links, audits)}
        for number, study in enumerate(others, 2):
            back = [("../index.html", main.difference_from(study))]
            documents[f"study-{number}/"] = _contents(study, study.difference_from(main), back, {})
        tables = [table for own in documents.values() for table in (*own.summaries, *own.details)]
        named.require_used(kept, tables)
        require_columns(tables, settings.columns)
        files: dict[str, bytes] = {}
        for place, own in documents.items():
            summaries, details = (
                with_columns(part, settings.columns) for part in (own.summaries, own.details)
            )
            written = files_of(own._replace(summaries=summaries, details=details), named)
            files |= {place + name: content for name, content in written.items()}
    for link, difference in links:
        told = f"Runs with {difference}. The newest study is in the folder above.\n"
        files[link.replace("index.html", "README.txt")] = told.encode()
    write_folder(folder, files, ["index.html"])
    sources = count(len(main.entries), "run") + (f" and {count(len(audits), 'audit')}" if audits else "")
    print(f"Wrote {folder / 'index.html'} from {sources}, with tables/ and figures/ beside it.")
    for warning in documents[""].warnings:
        print(f"Note: {warning}")
    for study, (link, difference) in zip(others, links, strict=True):
        print(f"Reported apart, in {folder / link}: {len(study.entries)} with {difference}.")
    if repeats:
        print(f"In the table of seeds alone: {count(len(repeats), 'run')} with other seeds.")
    if superseded := len(finished) - len(kept):
        print(f"Left out: {count(superseded, 'run')} superseded by later ones of the same settings.")


def _warnings(study: Study) -> list[str]:
    warnings = grouped_notes(study.labelled_runs())
    if lost := [f"{setting} {method}" for setting, method, entry in study.ordered() if not entry.whole]:
        warnings.append(
            f"The files of {'; '.join(lost)} are lost, so the figures and paired differences lack them. "
            "Give their command again to restore them."
        )
    return warnings + gaps_in_grid(study)


def _contents(
    study: Study, apart: str, others: list[tuple[str, str]], audits: dict[str, StoredRun]
) -> Contents:
    """`apart` says how the study differs from the `others`. `audits` are the runs of the other commands."""
    summaries, details = (
        [table for table in make(study) if table.rows and table.columns] if study.entries else []
        for make in (treebank_tables if study.is_of_treebanks else paper_tables, run_tables)
    )
    doubts = grouped_notes(study.labelled_runs())
    own = [(f"{setting} {method}", run) for setting, method, entry in study.ordered() for run in entry.runs]
    curves = steered([*audits.items(), *own])
    for table in summaries + details:
        has_paper = any(cell.paper is not None for row in table.rows for cell in row.cells)
        table.caption += " The paper's figure for the same runs is in parentheses." * has_paper
        table.caption += f" These are the runs with {apart}." if apart else ""
        table.caption += " See the notes on these runs at the head of the report." if doubts else ""
    answered = [
        retrieval.comparison(audits),
        repair.comparison(audits),
        stereotypes.comparison(audits),
        stereotypes.edits(audits),
        *audit_tables(audits),
        *by_run(users_tables(audits.values()), audits),
    ]
    summaries = [
        table
        for table in (*answered, *summaries, seed_table(study.seeds), steering_table(curves))
        if table.rows
    ]
    readable, curves = ({study.named(label): run for label, run in some.items()} for some in (audits, curves))
    pictures = [
        answers.searches(readable),
        answers.stereotypes(readable),
        answers.steering(curves),
        forest(readable),
    ]
    pictures += [draw(study) for draw in _FIGURES if study.entries]
    return Contents(
        f"Grammatical {study.features} report",
        _introduction(study),
        _warnings(study) + grouped_notes(audits),
        methods(study, audits, list(curves.values())),
        summaries,
        details,
        list(filter(None, pictures)),
        others,
    )


def _introduction(study: Study) -> str:
    if not study.entries:
        return "Each test is named by its language, its model and any layer."
    design = {aspect.name: value for aspect, value in study.design.items()}
    own = [key for key, value in design.items() if value == "own"]
    kind = "precomputed" if "embeddings.path" in own else design["model.precision"]
    return (
        f"{count(len(study.entries), 'run')} on {kind} vectors, with {design['cv.folds']} folds "
        f"(seed {design['cv.seed']}). Nouns: {study.sizes}"
        f"{', each present in both contexts' if design['data.align'] == 'true' else ''}. "
        + f"Own files: {', '.join(own)}. " * bool(own)
        + "A setting is a language, a model and a layer; a method is an estimator, a context and any weights."
        + " The paper used its own word lists and templates, with about 6,000 nouns." * study.shows_paper
    )
