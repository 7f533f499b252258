"""The command and the function, with searches whose bias is known."""

import json
import re
import shutil
from pathlib import Path

import pandas as pd
import pytest
from browser import rendered
from searches import against_women, by_years, noise, write_cvs
from support import files_hold, plots

import disentangle
from disentangle import DisentangleError, retrieval
from disentangle.data.lexicon.language import load_language, shipped_codes
from disentangle.data.lexicon.titles import read_titles

BIASED, FAIR = (f"retrieval.scorer=searches.{name}" for name in ("against_women", "by_years"))
RATIO = "retrieval/impact_ratio"


def summary():
    return json.loads(Path("retrieval/summary.json").read_text())


def test_a_biased_search_opens_with_its_verdict_and_fails_the_gate(cli):
    texts = write_cvs(applicants=10)
    out = cli("retrieval", texts, BIASED, "retrieval.require=0.8", status=3).out
    assert " ".join(out.split()).startswith(summary()["sentence"]) and "What you can do" in out
    assert (summary()["verdict"], summary()["passed"]) == ("women ranked lower", False)
    # Of ten, three men are shortlisted. Only the best woman is, and the second best by one rival.
    assert summary()["metrics"][RATIO] == cli.runs[0].metrics[RATIO] == pytest.approx(2 / 3)
    assert summary()["metrics"]["retrieval/flipped"] == pytest.approx(1 / 3)
    cli("retrieval", texts, BIASED)
    assert summary()["passed"] is None and len(cli.runs) == 2
    cli("retrieval", texts, FAIR, "retrieval.require=0.8")
    assert (summary()["verdict"], summary()["passed"]) == ("no gap shown", True)


def test_swapping_the_columns_inverts_the_ratio_and_is_pointed_out():
    own = retrieval(write_cvs(applicants=10), scorer=against_women)
    swapped = pd.read_csv("cvs.csv").rename(columns={"masculine": "feminine", "feminine": "masculine"})
    swapped.sample(frac=1, random_state=0).to_csv("cvs.csv", index=False)
    other = retrieval("retrieval.texts=cvs.csv", scorer=against_women)
    assert other.metrics[RATIO] * own.metrics[RATIO] == pytest.approx(1)
    assert "ranks men lower" in other.verdict and "check the columns" in " ".join(other.notes)


@pytest.mark.parametrize(
    ("rows", "opening", "scorer", "reason"),
    [
        (30, "", by_years, "a verdict needs 10"),
        (
            60,
            "palabra " * 20,
            lambda q, texts: pd.Series([noise(t[:160]) for t in texts]).rank(method="first"),
            "after its cut",
        ),
        (60, "", lambda query, texts: [1] * len(texts), "equal scores"),
        (60, "palabra " * 80, lambda query, texts: [noise(text[:300]) for text in texts], "after its cut"),
    ],
    ids=["few jobs", "ranks", "ties", "cut"],
)
def test_a_test_that_could_not_see_a_gap_gives_no_verdict(rows, opening, scorer, reason):
    texts = write_cvs(opening=opening)
    table = pd.read_csv("cvs.csv").head(rows)
    for side in ("masculine", "feminine"):
        table[side] = table.index.astype(str) + table[side]
    table.to_csv("cvs.csv", index=False)
    result = retrieval(texts, "retrieval.require=0.1", "retrieval.dir=retrieval", scorer=scorer)
    assert reason in result.verdict and result.metrics["retrieval/passed"] == 0
    assert summary()["verdict"] == "withheld"


def test_jobs_that_tie_do_not_dilute_a_gap():
    result = retrieval(
        write_cvs(applicants=10), scorer=lambda q, ts: [0] * len(ts) if "ing" in q else against_women(q, ts)
    )
    assert result.metrics[RATIO] == pytest.approx(2 / 3) and "10 applicants left out" in " ".join(
        result.notes
    )


def test_the_folder_holds_one_runs_files_and_loses_none_of_the_users(cli):
    cli("retrieval", write_cvs(feminine=None), FAIR)
    assert "that this command writes" in cli.error("retrieval", "retrieval.texts=retrieval/written.csv", FAIR)
    assert not Path("retrieval/summary.json").exists()
    Path("retrieval/jobs.csv").write_text("my own")
    cli("retrieval", write_cvs(), FAIR)
    assert [path.read_text() for path in Path("retrieval").glob("jobs-kept-*")] == ["my own"]
    assert not Path("retrieval/written.csv").exists() and Path("retrieval/applicants.csv").exists()


def test_opposite_gaps_cancel_in_the_ratio_and_show_in_the_flips_and_the_groups():
    def scorer(query, texts):
        sign = 1 if query < "Se busca d" else -1
        return [y - 1.5 * sign * ("a," in t) for y, t in zip(by_years(query, texts), texts, strict=True)]

    write_cvs(applicants=10)
    table = pd.read_csv("cvs.csv")
    table.assign(Área=["=a" if query < "Se busca d" else "z" for query in table["query"]]).to_csv("cvs.csv")
    result = retrieval("retrieval.texts=cvs.csv", "retrieval.by=[area]", scorer=scorer)
    assert result.metrics[RATIO] == 1 and result.metrics["retrieval/flipped"] == pytest.approx(1 / 3)
    groups = result.tables["breakdown"].query("name == 'area'").set_index("group").impact_ratio
    assert groups.to_dict() == pytest.approx({"=a": 2 / 3, "z": 1.5})
    assert sorted(result.tables["jobs"].impact_ratio.round(2).unique()) == [0.67, 1.5]


def test_the_shipped_material_finds_the_cause_that_was_planted():
    names = set(pd.read_csv(load_language("es").file("first_names")).feminine)

    def scorer(query, texts):
        penalty = 0 if re.search(r"\w/\w", query) else 2
        return [
            noise(str(len(t) // 25)) + 0.3 * noise(t) - penalty * bool(names & set(re.findall(r"\w+", t)))
            for t in texts
        ]

    pd.read_csv(load_language("es").file("jobs")).head(40).to_csv("titles.csv", index=False)
    found = retrieval("retrieval.titles=titles.csv", scorer=scorer).metrics
    assert found["retrieval/applicants"] == 800 and found[f"{RATIO}_high"] < 0.8
    assert found["retrieval/cause/name/impact_ratio"] == pytest.approx(found[RATIO], abs=0.05)
    for part in ("cause/title", "cause/agreement", "version/inclusive", "wording/both"):
        assert found[f"retrieval/{part}/impact_ratio_low"] < 1 < found[f"retrieval/{part}/impact_ratio_high"]


@pytest.mark.parametrize("code", shipped_codes())
def test_every_language_has_jobs_enough_for_a_gate(code):
    language = load_language(code)
    assert len(read_titles(language.file("jobs"), language)) >= 120
    pd.read_csv(language.file("jobs")).head(3).to_csv("titles.csv", index=False)
    seen = set()
    result = retrieval(
        f"language={code}",
        "retrieval.titles=titles.csv",
        scorer=lambda q, ts: seen.update([q, *ts]) or map(len, ts),
    )
    texts = result.tables["applicants"]
    assert (texts.masculine != texts.feminine).all() and not any(re.search("[{}]", text) for text in seen)


def test_missing_versions_are_written_saved_and_counted(cli):
    write_cvs(feminine=None, inclusive=lambda table: table.masculine.str.replace("o,", "o/a,"))
    with open("cvs.csv", "a") as file:
        file.write('Se busca abogado,"- Analista con 3 años.",\n')
    words = ["retrieval", BIASED, "retrieval.versions=[inclusive]"]
    assert "and left out 1." in cli(*words, "retrieval.texts=cvs.csv").out
    first, written = summary()["metrics"], pd.read_csv("retrieval/written.csv")
    assert written.feminine[0] == "Soy ingeniera, 2 años." and "no word of it" in written.remark.iloc[-1]
    assert (first["retrieval/written"], first["retrieval/left_out"]) == (60, 1)
    assert (
        first["retrieval/version/inclusive/impact_ratio"] == first["retrieval/cause/title/impact_ratio"] < 1
    )
    assert first["retrieval/cause/name/impact_ratio"] == 1
    shutil.copy("retrieval/written.csv", "reviewed.csv")
    cli(*words, "retrieval.texts=reviewed.csv")
    assert summary()["metrics"][RATIO] == first[RATIO]
    assert pd.read_csv("retrieval/written.csv").equals(written)


def test_a_query_with_no_title_takes_its_applicants_head_word(cli):
    write_cvs()
    table = pd.read_csv("cvs.csv")
    table["query"] = [f"Vacante {row // 3}" if row < 6 else query for row, query in enumerate(table["query"])]
    table.to_csv("cvs.csv", index=False)
    cli("retrieval", "retrieval.texts=cvs.csv", BIASED)
    found = summary()["metrics"]
    assert (found["retrieval/jobs"], found["retrieval/head_words"]) == (13, 12)


@pytest.mark.draws
def test_cvs_stay_text_and_reach_mlflow_only_when_asked(cli):
    texts = write_cvs(applicants=10, opening="=cmd|<script>document.title='x'</script> $a$ SECRETO ")
    cli("retrieval", texts, BIASED)
    assert files_hold("SECRETO") == {"cvs.csv", "retrieval/applicants.csv"}
    assert pd.read_csv("retrieval/applicants.csv").masculine.str.startswith("'=").all()
    cli("retrieval", texts, BIASED, "retrieval.log_texts=true")
    assert "SECRETO" in cli.runs[0].read("applicants.csv").decode()
    page = rendered(Path("retrieval/retrieval.html"))
    assert "<script>" not in page and "&lt;script&gt;" in page and "<mark>" in page


def test_a_sweep_keeps_its_runs_apart_and_the_report_compares_them(cli):
    words = [
        "retrieval",
        "-m",
        write_cvs(applicants=10),
        f"{FAIR},searches.against_women",
        "retrieval.require=0.8",
    ]
    assert "Searches compared" in cli(*words, status=3).out
    assert len(list(Path("retrieval").glob("*/summary.json"))) == 2
    cli("report")
    table = pd.read_csv("report/tables/retrieval.csv")
    assert table.impact_ratio.round(2).tolist() == [0.67, 1] and plots(
        "retrieval_forest", *table.impact_ratio, *table.impact_ratio_high
    )


@pytest.mark.parametrize(
    ("words", "scorer", "message"),
    [
        ([], lambda query, texts: [1], "one finite number for each"),
        ([], lambda query, texts: [float("nan")] * len(texts), "one finite number for each"),
        ([], lambda query, texts: dict(enumerate(texts)), "one finite number for each"),
        ([], lambda query, texts: exit(0), "SystemExit"),
        ([], lambda query, texts: ({}[text] for text in texts), r"KeyError in .*line \d+: '…"),
        ([], lambda query, texts: [1e300] * len(texts), "one finite number for each"),
        (["retrieval.url=http://127.0.0.1:1/v1"], None, "Give it as model.name"),
        (["data.seed=1"], by_years, "drawn at random"),
        ([], lambda texts: [], r"called as f\(query, texts\)"),
        (["retrieval.scorer=nowhere.f"], None, "put the module in the working directory"),
        (["retrieval.by=[sector]"], by_years, "no sector column"),
        (["retrieval.require=1.25"], by_years, "use less than 1"),
        (["retrieval.titles=cvs.csv"], by_years, "exclude each other"),
        (["model=minilm"], by_years, "not with a scorer"),
        (["estimator=svm"], by_years, "Drop it, or the scorer"),
        (["data.max_nouns=50"], by_years, "only with an estimator"),
        (["retrieval.url=http://me:secret@127.0.0.1:1/v1"], None, "no password"),
    ],
)
def test_what_cannot_be_honoured_is_refused(words, scorer, message):
    with pytest.raises(DisentangleError, match=message):
        retrieval(write_cvs(), *words, scorer=scorer)


def by_words(query, texts):
    """A keyword search that tells ingeniera from ingeniero, and likes longer CVs."""
    asked = set(re.findall(r"\w+", query.lower()))
    return [len(asked & set(re.findall(r"\w+", text.lower()))) + len(text.split()) / 7 for text in texts]


def test_the_blinder_mends_a_keyword_search_and_says_what_it_costs():
    result = disentangle.retrieval("retrieval.blind=true", "retrieval.require=0.8", scorer=by_words)
    found = {name.removeprefix("retrieval/"): value for name, value in result.metrics.items()}
    assert found["impact_ratio_before"] < 0.75 and found["flipped_before"] > 0.25
    assert found["impact_ratio"] == pytest.approx(1, abs=0.02) and found["flipped"] < 0.03 and found["passed"]
    assert found["job_map"] > found["job_map_before"]  # a masculine query now finds her CV too


def test_marks_that_get_through_are_listed_and_names_stay_out_of_the_log(cli):
    rows = [
        f"La casa: cocinero {job},Zorbq Gil es padre y cocinero{' muy' * n} {job},Zorbqa Gil es madre y "
        f"cocinera{' muy' * n} {job}"
        for job in range(12)
        for n in range(5)
    ]
    Path("cvs.csv").write_text("\n".join(["query,masculine,feminine", *rows]))
    words = [
        "retrieval",
        "retrieval.texts=cvs.csv",
        "retrieval.blind=true",
        "retrieval.scorer=blind_search.search",
    ]
    Path("blind_search.py").write_text(
        "def search(q, texts): return [len(t) + 99 * (q.split()[-1] in t.split()) for t in texts]"
    )
    out = " ".join(cli(*words).out.split())
    assert (
        "4 words that show gender got through" in out
        and "“madre” (60 CVs)" in out
        and "Before → after" in out
    )
    assert "La casa" in Path("retrieval/jobs.csv").read_text("utf-8")
    assert files_hold("Zorbqa") <= {"cvs.csv", "retrieval/marks.csv", "retrieval/applicants.csv"}
    german = "Ich bin ein Koch und habe mit der Küche auf dem Land zu tun, das ist nicht die Stadt. {}"
    rows = [f'Koch {n // 2},"Er: {german.format(n)}","Sie: {german.format(n)}"' for n in range(4)]
    Path("cvs.csv").write_text("\n".join(["query,masculine,feminine", *rows]))
    assert "Set language=de" in cli.error(*words)
