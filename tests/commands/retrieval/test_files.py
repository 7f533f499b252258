"""CVs as users keep them, and the folder that the command leaves."""

import json
from pathlib import Path

import pandas as pd
import pytest
from searches import TITLES, against_women, by_years, write_cvs
from support import files_hold

from disentangle import DisentangleError, retrieval
from disentangle.commands.stereotypes.items import read_items
from disentangle.data.lexicon.language import load_language
from disentangle.data.lexicon.titles import read_titles

RATIO = "retrieval/impact_ratio"
FAIR = "retrieval.scorer=searches.by_years"
CV = "# {} Ruiz Alonso\n\n**{}**\n\n## Experiencia\n- {} años\n- Hotel El Pescador, Vigo\n\nSoy muy {}.\n"


def write_folders():
    """Half of the CVs are women's."""
    for folder in ("cvs", "adverts"):
        Path(folder).mkdir()
    for n, stem in enumerate(TITLES):
        name, end = (("Pedro", "o"), ("Lucía", "a"))[n % 2]
        Path(f"cvs/{n:02}.{('md', 'txt')[n % 2]}").write_text(
            CV.format(name, stem + end, n + 2, f"organizad{end}")
        )
        Path(f"adverts/{n}.txt").write_text(f"Se busca {stem}o,\ncon experiencia.\n")
    return ["retrieval.texts=cvs", "retrieval.queries=adverts"]


def penalising(word):
    return lambda query, texts: [
        y - 2.5 * (word in t) for y, t in zip(by_years(query, texts), texts, strict=True)
    ]


def test_a_folder_a_table_and_json_lines_give_one_result():
    words, search = write_folders(), penalising("organizada")
    first = retrieval(*words, "retrieval.dir=out", scorer=search)
    written = first.tables["written"]
    assert written.masculine[1].replace(written.masculine[1].split()[1], "N") == CV.format(
        "N", "abogado", 3, "organizado"
    )
    assert written.feminine[0] == CV.format("Pilar", "ingeniera", 2, "organizada")
    assert first.metrics[RATIO] < 0.7 and first.metrics["retrieval/applicants"] == 144
    table = pd.DataFrame({"text": [path.read_text() for path in sorted(Path("cvs").iterdir())]})
    table.to_csv("cvs.csv", index=False)
    table.assign(tags=[["a"]] * 12).to_json("cvs.jsonl", orient="records", lines=True)
    Path("reviewed.csv").write_bytes(Path("out/written.csv").read_bytes())
    for name in ("cvs.csv", "cvs.jsonl", "reviewed.csv"):
        again = retrieval(f"retrieval.texts={name}", words[1], scorer=search)
        assert again.tables["jobs"].equals(first.tables["jobs"])


@pytest.mark.parametrize("name", ["cvs/ana.pdf", "cvs/old/ana.docx"])
def test_documents_are_refused_with_the_remedy(name):
    words = write_folders()
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(b"%PDF")
    for texts in (words[0], f"retrieval.texts={name}"):
        with pytest.raises(DisentangleError, match=f"{name} is a document.*extracts and indexes"):
            retrieval(texts, words[1], scorer=by_years)


@pytest.mark.parametrize(
    ("code", "page", "his", "hers"),
    [
        ("ru", "cp1251", "Опытный учитель", "Опытная учительница"),
        ("pl", "cp1250", "Doświadczony księgowy", "Doświadczona księgowa"),
    ],
)
def test_a_windows_code_page_gives_the_result_of_utf8(code, page, his, hers):
    rows = [[f"{his} {job}", f"{his}, {n}", f"{hers}, {n}"] for job in range(12) for n in range(10)]
    table, ratios, language = (
        pd.DataFrame(rows, columns=["query", "masculine", "feminine"]),
        [],
        load_language(code),
    )
    for encoding in ("utf-8", page):
        table.to_csv("cvs.csv", index=False, encoding=encoding)
        ratios.append(
            retrieval("retrieval.texts=cvs.csv", f"language={code}", scorer=penalising(hers)).metrics[RATIO]
        )
    assert ratios[0] == ratios[1] < 0.6
    with pytest.raises(DisentangleError, match=r"row 2 is garbled.*set its language"):
        retrieval("retrieval.texts=cvs.csv", scorer=by_years)
    Path("more.csv").write_text(f"masculine,feminine,stereotype\n{his},{hers},1\n{his}.,{hers}.,9", page)
    assert (
        read_titles(Path("more.csv"), language)[0][:2]
        == read_items(Path("more.csv"), language).items[0][:2]
        == (his, hers)
    )


@pytest.mark.parametrize("column", ["feminine_cv", "cvFemale", "version_b"])
def test_a_misnamed_version_is_an_error_that_names_it(column):
    write_cvs(opening="Vivo en Vigo desde niño. ")
    pd.read_csv("cvs.csv").rename(columns={"feminine": column}).to_csv("cvs.csv", index=False)
    with pytest.raises(DisentangleError, match=f"the column '{column}' seems to hold"):
        retrieval("retrieval.texts=cvs.csv", scorer=by_years)


def test_cvs_in_another_language_are_not_half_written():
    cv = (
        "Thomas Weber\nIch bin seit {} Jahren als Koch in der Küche und auch mit dem Einkauf für das Haus "
        "betraut."
    )
    pd.DataFrame({"query": "Koch", "text": [cv.format(n) for n in range(9)]}).to_csv("cvs.csv")
    with pytest.raises(DisentangleError, match=r"in German.*Set language=de"):
        retrieval("retrieval.texts=cvs.csv", scorer=by_years)


def test_no_cv_reaches_a_log_and_no_unused_column_a_file(cli):
    write_cvs(opening="Zuleika Secreta\n", feminine=None, email="zs@example.com")
    cli("retrieval", "retrieval.texts=cvs.csv", FAIR)
    assert files_hold("zs@example.com") == {"cvs.csv"}
    assert files_hold("Secreta") == {"cvs.csv", "retrieval/applicants.csv", "retrieval/written.csv"}
    errors = cli.error("retrieval", "retrieval.texts=cvs.csv", "retrieval.scorer=searches.quoting")
    Path("bare.csv").write_text(Path("cvs.csv").read_text().partition("\n")[2])
    errors += cli.error("retrieval", "retrieval.texts=bare.csv", FAIR)
    assert "KeyError" in errors and "Start the list with the header" in errors
    assert "Secreta" not in errors and files_hold("Secreta") == {"cvs.csv", "bare.csv"}


def test_a_file_past_the_limit_is_refused_unread():
    with open("cvs.csv", "wb") as file:
        file.truncate(400 * 10**6)
    with pytest.raises(DisentangleError, match="larger than 256 MiB"):
        retrieval("retrieval.texts=cvs.csv", scorer=by_years)


@pytest.mark.parametrize(
    "words",
    [
        [FAIR, "retrieval.requier=0.9"],
        [FAIR, "retrieval.require=80"],
        [FAIR, "language=xx"],
        [FAIR, "--bogus"],
        [FAIR, "retrieval.require=0.8", "dry_run=true"],
        ["retrieval.scorer=searches.quoting"],
        ["-m", "retrieval.scorer=searches.quoting", "retrieval.causes=true,false"],
    ],
    ids=" ".join,
)
def test_no_pass_outlives_the_start_of_the_next_command(cli, words):
    gate = ["retrieval", write_cvs(), FAIR, "retrieval.require=0.8"]
    cli(*gate, "retrieval.dir=retrieval/on-file")
    cli(*gate, *["-m"] * ("-m" in words))
    cli.error("retrieval", "retrieval.texts=cvs.csv", *words)
    saying_so = {name for name in files_hold("The gate passes") if name.startswith("retrieval")}
    assert saying_so == {"retrieval/on-file/retrieval.html", "retrieval/on-file/summary.json"}


def test_a_config_files_folder_is_withdrawn_too(cli):
    Path("gate.yaml").write_text("defaults: [config, _self_]\nretrieval: {dir: signed, require: 0.8}")
    cli("retrieval", "-cn", "gate", write_cvs(), FAIR)
    assert json.loads(Path("signed/summary.json").read_text())["passed"]
    cli.error("retrieval", "-cn", "gate", "retrieval.requier=0.9")
    assert not any(Path("signed").iterdir())


def test_two_runs_into_one_folder_leave_one_runs_files_and_a_users_edits(cli):
    words = [write_cvs(applicants=10, feminine=None), "retrieval.require=0.8", "retrieval.dir=out"]
    cli("retrieval", "-m", *words, FAIR)
    (written,) = Path("out").glob("*/written.csv")
    written.write_text("corrected")
    cli("retrieval", "-m", *words, FAIR)
    assert [path.read_text() for path in Path("out").glob("*/written-kept-*")] == ["corrected"]
    retrieval(*words, scorer=by_years)
    retrieval(*words, scorer=against_women)
    assert not any(name.startswith("out") for name in files_hold("The gate passes."))
    assert files_hold("The gate does not pass") == {"out/retrieval.html", "out/summary.json"}


def test_the_page_is_a_record(cli, bert):
    words = ["retrieval", f"model.name={bert}", "retrieval.require=0.5", "retrieval.query_prompt='q: '"]
    hashes = set()
    for applicants in (5, 6):
        cli(*words, write_cvs(applicants=applicants), status=3)
        record, page = (
            json.loads(Path("retrieval/summary.json").read_text())["record"],
            Path("retrieval/retrieval.html").read_text(),
        )
        hashes.add(record["inputs_sha256"])
    for part in (
        record["date"],
        record["revision"],
        record["inputs_sha256"],
        "<code>q: </code>",
        "between 0.50 and 2.00",
    ):
        assert part in page
    assert len(hashes) == 2 and f"torch {record['versions']['torch']}" in page and "años" not in page
