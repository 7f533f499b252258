"""Writing the report's files."""

from itertools import chain
from pathlib import Path

from disentangle.common.errors import DisentangleError
from disentangle.common.folders import write_folder
from disentangle.display import drawing
from disentangle.display.console import count
from disentangle.report import by_key
from disentangle.report.documents import Contents, files_of
from disentangle.report.methods import joined, values_of
from disentangle.report.naming import Naming, chosen_runs, require_columns, with_columns
from disentangle.report.score_tables import by_run, users_tables
from disentangle.report.section import Section, Subject, labelled
from disentangle.report.seeds import over_seeds
from disentangle.report.study import Study, data_axes, place_of, sort_into_studies
from disentangle.report.superseded import current
from disentangle.runner.registry import COMMANDS, DEFAULT, part
from disentangle.runner.stored import grouped_notes
from disentangle.settings import ReportSettings, TrackingSettings
from disentangle.tracking.store import Store


def write_report(tracking: TrackingSettings, settings: ReportSettings) -> None:
    store, folder = Store(tracking.uri, tracking.experiment), Path(settings.dir).expanduser()
    if not (kept := current(finished := [run for run in store.finished() if run.tags["kind"] in COMMANDS])):
        raise DisentangleError(
            f"The experiment {store.experiment!r} in {store.location.label} has no finished runs to report. "
            "Make some, or set tracking.uri and tracking.experiment."
        )
    chosen, named = chosen_runs(kept, settings.rows), Naming(settings.labels or {})
    runs = [run for run in chosen if run.tags["kind"] == DEFAULT and "nouns" in run.metrics]
    fitted = set(runs)
    tests, seeds = labelled([run for run in chosen if run not in fitted]), over_seeds(runs)
    repeats = {run for group in seeds for run in group[1:] if place_of(run) == place_of(group[0])}
    studies = sort_into_studies([run for run in runs if run not in repeats], data_axes(runs)) or [Study()]
    for study in studies:
        study.named, study.wants_paper = named, settings.paper
        study.seeds = [group for group in seeds if any(group[0] in e.runs for e in study.entries.values())]
    main, *others = studies
    for study in studies:
        study.apart = main.difference_from(*others) if study is main else study.difference_from(main)
    links = [(f"study-{n}/index.html", study.apart) for n, study in enumerate(others, 2)]
    with drawing.style():
        documents = {"": _contents(Subject(main, tests), links)}
        for number, study in enumerate(others, 2):
            back = [("../index.html", main.difference_from(study))]
            documents[f"study-{number}/"] = _contents(Subject(study, {}), back)
        tables = [
            table for document in documents.values() for table in (*document.summaries, *document.details)
        ]
        named.require_used(kept, tables)
        require_columns(tables, settings.columns)
        files: dict[str, bytes] = {}
        for place, document in documents.items():
            summaries, details = (
                with_columns(some, settings.columns) for some in (document.summaries, document.details)
            )
            written = files_of(document._replace(summaries=summaries, details=details), named)
            files |= {place + name: content for name, content in written.items()}
    for link, difference in links:
        told = f"Runs with {difference}. The newest study is in the folder above.\n"
        files[link.replace("index.html", "README.txt")] = told.encode()
    write_folder(folder, files, ["index.html"])
    sources = count(len(main.entries), "run") + (f" and {count(len(tests), 'test')}" if tests else "")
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
    return warnings


def _contents(subject: Subject, links: list[tuple[str, str]]) -> Contents:
    """The commands that answer one question come first."""
    study, tests = subject
    names = sorted(COMMANDS, key=lambda name: name == DEFAULT)
    sections: list[Section] = [part(name, "report").section(subject) for name in names]
    sections.insert(-1, Section(by_run(users_tables(tests.values()), tests)))
    fitted = list(dict.fromkeys([*study.runs, *chain(*study.seeds)]))
    by_command = [fitted, *(list(subject.of(name).values()) for name in names if name != DEFAULT)]
    sections.insert(-1, by_key.section(by_command, study.named))
    summaries, pictures, _, details, warnings = (list(chain(*parts)) for parts in zip(*sections, strict=True))
    return Contents(
        f"Grammatical {study.features} report",
        _introduction(study),
        _warnings(study) + warnings + grouped_notes(tests),
        " ".join(dict.fromkeys(chain(sections[-1].methods, *(section.methods for section in sections)))),
        [table for table in summaries if table.rows and table.columns],
        [table for table in details if table.rows and table.columns],
        list(filter(None, pictures)),
        links,
    )


def _introduction(study: Study) -> str:
    if not study.entries:
        return "Each test is named by its language, its model and any layer."
    runs, users_files = study.runs, [aspect.name for aspect, value in study.design.items() if value == "own"]
    kind = "precomputed" if "embeddings.path" in users_files else joined(values_of(runs, "model.precision"))
    return (
        f"{count(len(study.entries), 'run')} on {kind} vectors, with {joined(values_of(runs, 'cv.folds'))} "
        "folds "
        f"(seed {joined(values_of(runs, 'cv.seed'))}). Nouns: {study.sizes}"
        f"{', each present in both contexts' if values_of(runs, 'data.align') == ['true'] else ''}. "
        + f"Own files: {', '.join(users_files)}. " * bool(users_files)
        + "A setting is a language, a model and a layer; a method is an estimator, a context and any weights."
        + " The paper used its own word lists and templates, with about 6,000 nouns." * study.shows_paper
    )
