"""One study's tables, figures and texts, as a page, as Markdown and as LaTeX."""

import base64
from collections.abc import Sequence
from typing import NamedTuple

from disentangle.display import drawing
from disentangle.display.drawing import Picture
from disentangle.display.markup import html, markdown
from disentangle.display.table import Table
from disentangle.display.typesetting import latex_prose, latex_table
from disentangle.report import methods
from disentangle.report.naming import Naming

# The ACL style's measures, without needing its files.
_PREAMBLE = r"""\documentclass[11pt,a4paper,twocolumn]{article}
\usepackage[T1]{fontenc}
\usepackage[margin=2.5cm,columnsep=0.6cm]{geometry}
\usepackage{booktabs,graphicx}
\usepackage[round]{natbib}
\extrafloats{300}\maxdeadcycles=1000
\renewcommand{\dbltopfraction}{.95}
\renewcommand{\textfraction}{.05}
\sloppy"""
_KNOWN_TO_PDFLATEX = "–—‘’“”…→←−↑↓Δ"


class Contents(NamedTuple):
    title: str
    introduction: str
    warnings: list[str]
    methods: str
    summaries: list[Table]
    details: list[Table]
    pictures: list[Picture]
    others: list[tuple[str, str]]  # links to the other studies, and how each differs


def _document(contents: Contents, tables: Sequence[Table], texts: Sequence[str]) -> str:
    body = [
        rf"\section*{{{latex_prose(contents.title)}}}",
        *(latex_prose(paragraph) + "\n" for paragraph in (contents.introduction, *contents.warnings)),
        *([r"\subsection*{Methods}\input{methods.tex}"] if contents.methods else []),
        *(rf"\input{{tables/{table.name}.tex}}" for table in tables),
        *(
            r"\begin{figure*}[tp]\centering"
            rf"\includegraphics[width=\linewidth,height=.8\textheight,keepaspectratio]{{figures/{p.name}.pdf}}"
            rf"\caption{{{latex_prose(f'{p.title}. {p.caption}')}}}\end{{figure*}}"
            for p in contents.pictures
        ),
        *(
            [r"\clearpage\bibliographystyle{plainnat}\bibliography{references}"]
            if "[@" in contents.methods
            else []
        ),
    ]
    # pdflatex stops at a letter of another script, so there it prints a question mark.
    foreign = sorted(
        {ord(c) for text in (*body, *texts) for c in text if ord(c) > 0x17F and c not in _KNOWN_TO_PDFLATEX}
    )
    codes = [
        rf"\ifdefined\DeclareUnicodeCharacter\DeclareUnicodeCharacter{{{c:04X}}}{{?}}\fi" for c in foreign
    ]
    return "\n".join([_PREAMBLE, *codes, r"\begin{document}", *body, "\\end{document}\n"])


def files_of(contents: Contents, named: Naming) -> dict[str, bytes]:
    tables, files = [*contents.summaries, *contents.details], dict[str, bytes]()
    readable = list(map(named.table, tables))
    for picture in contents.pictures:
        files |= {
            f"figures/{picture.name}.{kind}": drawing.render(picture.figure, kind) for kind in ("pdf", "png")
        }
    texts = {f"tables/{table.name}.csv": table.csv() for table in tables}
    for table in readable:
        texts |= {f"tables/{table.name}.md": table.markdown(), f"tables/{table.name}.tex": latex_table(table)}
    if contents.methods:
        texts["methods.tex"] = methods.cited(contents.methods, latex_prose) + "\n"
        texts["references.bib"] = methods.BIBLIOGRAPHY.read_text("utf-8")
    opening = filter(None, [contents.introduction, *contents.warnings, methods.plain(contents.methods)])
    texts["report.tex"] = _document(contents, tables, list(texts.values()))
    texts["report.md"] = "\n\n".join(
        [f"# {markdown(contents.title)}", *map(markdown, opening), *(table.markdown() for table in readable)]
    )
    texts["index.html"] = html(
        "report.html",
        contents=contents,
        methods=methods.plain(contents.methods),
        summaries=readable[: len(contents.summaries)],
        details=readable[len(contents.summaries) :],
        figures=[(p, base64.b64encode(files[f"figures/{p.name}.png"]).decode()) for p in contents.pictures],
    )
    return files | {name: text.encode() for name, text in texts.items()}
