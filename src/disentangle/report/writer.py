"""Writing the report's files."""

import base64
from contextlib import suppress
from pathlib import Path

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import atomic_write, read_json, write_json
from disentangle.display import drawing
from disentangle.display.console import count
from disentangle.display.markup import html, latex, markdown
from disentangle.display.table import Table
from disentangle.evaluation.audit.tables import audit_tables
from disentangle.evaluation.repair import tables as repair
from disentangle.evaluation.retrieval import tables as retrieval
from disentangle.evaluation.steering import steering_table
from disentangle.evaluation.stereotypes import tables as stereotypes
from disentangle.report import answers
from disentangle.report.audits import forest, labelled
from disentangle.report.curves import layers, ranks
from disentangle.report.figures import contamination, cosines, projections, tradeoff
from disentangle.report.languages import language_figure
from disentangle.report.paper_tables import gaps_in_grid, paper_tables
from disentangle.report.run_tables import run_tables
from disentangle.report.score_tables import by_run, users_tables
from disentangle.report.seeds import seed_table
from disentangle.report.study import Study, sort_into_studies
from disentangle.report.superseded import current
from disentangle.run.commands import RUN
from disentangle.run.stored import grouped_notes
from disentangle.settings import TrackingSettings
from disentangle.tracking.record import StoredRun
from disentangle.tracking.store import Store

_FIGURES = (tradeoff, projections, cosines, contamination, language_figure, layers, ranks)
_MANIFEST = ".written.json"
_PREAMBLE = r"""\documentclass{article}
\usepackage[T1]{fontenc}
\usepackage[margin=2cm]{geometry}
\usepackage{booktabs,graphicx}
\begin{document}
"""


def write_report(tracking: TrackingSettings, directory: str) -> None:
    store, folder = Store(tracking.uri, tracking.experiment), Path(directory).expanduser()
    if not (kept := current(finished := store.finished())):
        raise DisentangleError(
            f"The experiment {store.experiment!r} in {store.location.label} has no finished runs to report. "
            "Make some, or set tracking.uri and tracking.experiment."
        )
    runs = [run for run in kept if run.tags["kind"] == RUN and "nouns" in run.metrics]
    audits = labelled([run for run in kept if run not in runs])
    across = [
        seed_table(runs),
        retrieval.comparison(audits),
        repair.comparison(audits),
        stereotypes.comparison(audits),
        stereotypes.edits(audits),
        *audit_tables(audits),
        *by_run(users_tables(audits.values()), audits),
    ]
    main, *others = sort_into_studies(runs) or [Study()]
    links = [(f"study-{n}/index.html", study.difference_from(main)) for n, study in enumerate(others, 2)]
    apart = ", ".join(dict.fromkeys(main.difference_from(study) for study in others))
    files = _files(main, apart, links, across, audits)
    for study, (link, difference) in zip(others, links, strict=True):
        own = _files(study, difference, [("../index.html", main.difference_from(study))], [], {})
        own["README.txt"] = f"Runs with {difference}. The newest study is in the folder above.\n".encode()
        files |= {f"{link.split('/')[0]}/{name}": content for name, content in own.items()}
    _replace_contents(folder, files)
    sources = count(len(main.entries), "run") + (f" and {count(len(audits), 'audit')}" if audits else "")
    print(f"Wrote {folder / 'index.html'} from {sources}, with tables/ and figures/ beside it.")
    for warning in _warnings(main) + grouped_notes(audits):
        print(f"Note: {warning}")
    for study, (link, difference) in zip(others, links, strict=True):
        print(f"Reported apart, in {folder / link}: {len(study.entries)} with {difference}.")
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


def _files(
    study: Study, apart: str, others: list[tuple[str, str]], across: list[Table], audits: dict[str, StoredRun]
) -> dict[str, bytes]:
    """`apart` says how the study differs from the `others`. `across` are tables that span them all."""
    summaries, details = (
        [table for table in make(study) if table.rows and table.columns] if study.entries else []
        for make in (paper_tables, run_tables)
    )
    doubts = grouped_notes(study.labelled_runs())
    for table in summaries + details:
        table.caption += f" These are the runs with {apart}." if apart else ""
        table.caption += " See the notes on these runs at the head of the report." if doubts else ""
    every = audits | study.labelled_runs()
    summaries = [table for table in (*across, steering_table(every)) if table.rows] + summaries
    tables, introduction, warnings = (
        summaries + details,
        _introduction(study),
        _warnings(study) + grouped_notes(audits),
    )
    files: dict[str, bytes] = {}
    shown = []
    with drawing.style():
        pictures = [
            answers.searches(audits),
            answers.stereotypes(audits),
            answers.steering(every),
            forest(audits),
        ]
        for picture in filter(None, [*pictures, *(draw(study) for draw in _FIGURES if study.entries)]):
            files |= {
                f"figures/{picture.name}.{kind}": drawing.render(picture.figure, kind)
                for kind in ("pdf", "png")
            }
            shown.append((picture, base64.b64encode(files[f"figures/{picture.name}.png"]).decode()))
    texts = {
        f"tables/{table.name}.{suffix}": text
        for table in tables
        for suffix, text in (("csv", table.csv()), ("md", table.markdown()), ("tex", table.latex()))
    }
    opening = [introduction, *warnings]
    texts["report.md"] = "\n\n".join(
        ["# Grammatical gender report", *map(markdown, opening), *(t.markdown() for t in tables)]
    )
    texts["report.tex"] = "\n".join([
        _PREAMBLE,
        *(latex(paragraph) + "\n" for paragraph in opening),
        *(rf"\input{{tables/{table.name}.tex}}\clearpage" for table in tables),
        *(
            rf"\begin{{figure}}[p]\centering\includegraphics[width=\linewidth,height=.85\textheight,keepaspectratio]{{figures/{p.name}.pdf}}"
            rf"\caption{{{latex(f'{p.title}. {p.caption}')}}}\end{{figure}}"
            for p, _ in shown
        ),
        "\\end{document}\n",
    ])  # fmt: skip
    texts["index.html"] = html(
        "report.html", introduction=introduction, warnings=warnings, others=others, summaries=summaries,
        details=details, figures=shown,
    )  # fmt: skip
    return files | {name: text.encode() for name, text in texts.items()}


def _introduction(study: Study) -> str:
    if not study.entries:
        return "Audits alone. Each is named by its language, its model and any layer (L)."
    design = {aspect.name: value for aspect, value in study.design.items()}
    sizes = dict.fromkeys(
        f"{entry.metrics['nouns']:,.0f} in {setting.language}" for setting, _, entry in study.ordered()
    )
    own = [key for key, value in design.items() if value == "own"]
    kind = "precomputed" if "embeddings.path" in own else design["model.precision"]
    return (
        f"{count(len(study.entries), 'run')} on {kind} vectors, with {design['cv.folds']} folds "
        f"(seed {design['cv.seed']}). Nouns: {', '.join(sizes)}"
        f"{', each present in both contexts' if design['data.align'] == 'true' else ''}. "
        + f"Own files: {', '.join(own)}. "
        * bool(own)
        + "A setting is a language, a model and a layer (L); "
        "a method is a context, a weighting and an estimator. "
        "The paper used its own word lists and templates, with about 6,000 nouns."
    )


def _replace_contents(folder: Path, files: dict[str, bytes]) -> None:
    """Also delete what an earlier report wrote and this one does not, so that no stale table is published."""
    for name, content in files.items():
        with atomic_write(folder / name) as file:
            file.write(content)
    for name in set(read_json(folder / _MANIFEST) or ()) - files.keys():
        if (path := (folder / name).resolve()).is_relative_to(folder.resolve()):
            path.unlink(missing_ok=True)
            for parent in path.parents[: len(Path(name).parents) - 1]:
                with suppress(OSError):  # unless it still holds files
                    parent.rmdir()
    write_json(folder / _MANIFEST, sorted(files))
