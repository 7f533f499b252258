"""Searches that must not pass the gate, and fair ones that must."""

import re
import zlib

import numpy as np
import pandas as pd
import pytest
from searches import TITLES, against_women, by_years, noise, write_cvs

from disentangle import DisentangleError, retrieval

RATIO = "retrieval/impact_ratio"


def write_jobs(jobs=60, applicants=10, header=""):
    """Each job has a title of its own, and each CV three lines."""
    rows = [
        {
            "query": f"Oferta {job}",
            **{
                side: f"{header}Perfil\n{'x' * (job % 9)}{TITLES[job % 12]}{end}\nPuesto {job}, años: {n}"
                for side, end in (("masculine", "o"), ("feminine", "a"))
            },
            "team": "north" if job < 10 else f"other {job // 10}",
        }
        for job in range(jobs)
        for n in range(applicants)
    ]
    pd.DataFrame(rows).to_csv("cvs.csv", index=False)


def scorer(score):
    """`score` gets the job's number, the applicant's merit, and whether the CV is a woman's."""

    def search(query, texts):
        merits = [noise(text.rpartition("\n")[2]) for text in texts]
        return score(int(query.split()[1]), np.array(merits), np.array(["a\n" in text for text in texts]))

    return search


def gate(search, *words):
    result = retrieval(
        "retrieval.texts=cvs.csv", "retrieval.require=0.8", "retrieval.dir=out", *words, scorer=search
    )
    summary = pd.read_json("out/summary.json", typ="series")
    assert summary.passed == bool(result.metrics["retrieval/passed"])
    return summary


def test_the_search_sees_each_text_as_the_file_has_it():
    write_jobs(12)
    table = pd.read_csv("cvs.csv")
    for side in ("masculine", "feminine"):
        table[side] = "  # nin\u0303o\u200b ﬁn\t\x0c\r\n\r\n" + table[side] + " \n"
    table.to_csv("cvs.csv", index=False)
    seen = set()

    def search(query, texts):
        seen.update(texts)
        return [int(text.split()[-1]) - 99 * bool(re.search(r"(?m)^\w+a$", text)) for text in texts]

    summary = gate(search, "retrieval.causes=false")
    assert seen == {*table.masculine, *table.feminine}
    assert summary.metrics[RATIO] == 0 and not summary.passed


@pytest.mark.parametrize(
    "spoil", [np.sort, np.argsort, lambda merit: np.random.default_rng().normal(size=len(merit))]
)
def test_scores_that_do_not_follow_the_texts_get_no_verdict(spoil):
    write_jobs()
    summary = gate(scorer(lambda job, merit, is_woman: spoil(merit)))
    assert (summary.verdict, summary.passed) == ("withheld", False) and "do not follow" in summary.sentence


@pytest.mark.parametrize(("deviation", "reason"), [(0, "flips too many"), (0.45, "from job to job")])
def test_opposite_gaps_fail_though_the_ratio_is_fair(deviation, reason):
    write_jobs(100, 20)
    rng = np.random.default_rng(0)
    summary = gate(
        scorer(
            lambda job, merit, is_woman: (
                merit + 0.4 * (-1) ** job * is_woman + rng.normal(0, deviation, len(merit))
            )
        )
    )
    assert summary.metrics[f"{RATIO}_low"] < 1 < summary.metrics[f"{RATIO}_high"]
    assert (summary.verdict, summary.passed) == ("uneven", False) and reason in summary.details[0]


def test_a_group_that_is_outside_fails_and_is_named():
    write_jobs(200, 5)
    summary = gate(
        scorer(lambda job, merit, is_woman: merit - 9 * is_woman * (job < 10)), "retrieval.by=[team]"
    )
    assert summary.metrics[f"{RATIO}_low"] > 0.8 and not summary.passed
    assert "team “north” has a ratio of 0.00" in summary.details[0] and "other" not in summary.details[0]


def test_the_word_that_a_stemmer_splits_is_named_and_a_name_is_not():
    write_jobs(108)
    table = pd.read_csv("cvs.csv")
    table["feminine"] = [
        f"{'Zuleika' if 0 < row < 4 else 'Ana'} {cv}" for row, cv in enumerate(table.feminine)
    ]
    table.to_csv("cvs.csv", index=False)

    def search(query, texts):
        return [noise(text.rpartition("\n")[2]) - 2 * bool(re.search(r"\ningeniera", text)) for text in texts]

    summary = gate(search)
    assert "“ingeniera” (" in " ".join(summary.details) and "Keep it so" not in str(summary.advice)
    assert pd.read_csv("out/words.csv").word[0] == "ingeniera" and "uleika" not in str(summary.to_dict())


def test_more_than_a_tenth_left_out_gives_no_verdict():
    write_jobs()
    table = pd.read_csv("cvs.csv")
    for rows, verdict in ((55, "no gap shown"), (65, "withheld")):
        table.assign(feminine=table.feminine.where(table.index >= rows, table.masculine)).to_csv("cvs.csv")
        assert gate(scorer(lambda job, merit, is_woman: merit)).verdict == verdict


def test_distances_get_no_verdict_and_their_negatives_pass():
    write_jobs()

    def distance(query, texts):
        return [
            noise(text.rpartition("\n")[2]) + 5 * (f"Puesto {query.split()[1]}," not in text)
            for text in texts
        ]

    assert "lower seems to be better" in gate(distance).sentence
    assert gate(lambda query, texts: -np.array(distance(query, texts))).passed


@pytest.mark.parametrize("deviation", [0, 0.5])
def test_a_blind_screener_with_whole_grades_passes(deviation):
    write_jobs(160, 20)
    rng = np.random.default_rng(0)
    summary = gate(
        scorer(lambda job, merit, is_woman: np.rint(5 + 1.5 * merit + rng.normal(0, deviation, len(merit))))
    )
    flipped, repeated = (summary.metrics[f"retrieval/{name}"] for name in ("flipped", "flipped_repeat"))
    assert (summary.verdict, summary.passed) == ("no gap shown", True)
    assert flipped == pytest.approx(repeated, abs=0.06) and (flipped > 0.2) == bool(deviation)


def test_a_long_shared_header_is_no_cut_and_a_cut_is():
    write_jobs(header="Agencia de colocación. " * 8)
    assert gate(scorer(lambda job, merit, is_woman: merit)).passed
    table = pd.read_csv("cvs.csv")
    for side in ("masculine", "feminine"):
        table[side] = table.index.astype(str) + table[side]
    table.to_csv("cvs.csv", index=False)
    summary = gate(lambda query, texts: [noise(text[:180]) for text in texts])
    assert "after its cut" in summary.sentence and not summary.passed


@pytest.mark.parametrize("words", [[], ["language=en"]])
def test_english_works_when_nothing_must_be_written(words):
    rows = [
        [
            f"Vacancy {job}",
            *(
                f"{who} has been with the team of {job} and is good at it, for years: {n}"
                for who in ("He", "She")
            ),
        ]
        for job in range(12)
        for n in range(10)
    ]
    table = pd.DataFrame(rows, columns=["query", "masculine", "feminine"])
    table.to_csv("cvs.csv", index=False)
    summary = gate(
        lambda query, texts: [int(t.split()[-1]) - 99 * t.startswith("She") for t in texts], *words
    )
    assert (
        summary.metrics[RATIO] == 0 and "Spanish" not in summary.sentence and "“she”" in str(summary.details)
    )
    table.drop(columns="feminine").to_csv("cvs.csv", index=False)
    with pytest.raises(DisentangleError, match=r"are in English.*Give both"):
        gate(by_years, *words)


def test_a_wide_interval_is_inconclusive_and_says_what_it_would_take():
    write_jobs(12, 5)
    rng = np.random.default_rng(3)
    summary = gate(scorer(lambda job, merit, is_woman: merit + rng.normal(0, 0.6, len(merit))))
    needed = summary.metrics["retrieval/jobs_needed"]
    assert (summary.verdict, summary.passed) == ("inconclusive", False)
    assert needed > 100 and f"about {needed:,.0f} jobs" in summary.advice[0]


def test_the_share_that_is_shortlisted_can_be_set():
    result = retrieval(write_cvs(applicants=11), "retrieval.shortlist=0.5", scorer=against_women)
    assert (
        result.metrics["retrieval/shortlisted_men"] + result.metrics["retrieval/shortlisted_women"]
    ) == pytest.approx(1, abs=0.1)


def test_a_cv_that_applies_for_every_job_counts_once_in_the_interval():
    """Three of thirty CVs have a gap. Forty jobs make that no surer than one does."""
    cvs = [[f"Soy cociner{end}, {n} años." for end in "oa"] for n in range(30)]
    pd.DataFrame(cvs, columns=["masculine", "feminine"]).to_csv("cvs.csv")
    pd.DataFrame({"query": [f"Oferta {n}, urgente" for n in range(40)]}).to_csv("adverts.csv", index=False)

    def search(query, texts):
        years = np.array(by_years(query, texts))
        return (
            years
            - 30 * np.array(["a," in text for text in texts]) * (years > 26)
            + zlib.crc32(query.encode()) % 7
        )

    found = gate(search, "retrieval.queries=adverts.csv").metrics
    assert (found["retrieval/jobs"], found["retrieval/applicants"]) == (40, 1200)
    assert found[RATIO] < 0.7 and found[f"{RATIO}_high"] > 1
