"""What the figures allow one to say, and what to do about it."""

from collections.abc import Mapping
from typing import NamedTuple

from disentangle.display.console import count
from disentangle.evaluation.retrieval.material import CAUSES, WORDINGS
from disentangle.evaluation.retrieval.shortlist import LARGEST_RATIO, passes

FEWEST_JOBS = 10
WITHHELD, NO_GAP = "withheld", "no gap shown"
WOMEN_LOWER, MEN_LOWER = "women ranked lower", "men ranked lower"
_MOST_UNSEEN, _MOST_TIED = 0.2, 0.5
_FOUR_FIFTHS = 0.8
_MANY_FLIPPED = 0.1
_REMEDIES = {
    "title": "write each title in one form for everybody",
    "name": "take the names out",
    "agreement": "write such words in one form for everybody",
}

Figures = Mapping[str, float]  # the metrics, without their prefix


class Verdict(NamedTuple):
    """With the metrics, this is summary.json."""

    verdict: str
    sentence: str
    passed: bool | None  # None where no gate was set
    details: list[str]
    advice: list[str]


def _doubt(found: Figures) -> tuple[str, str] | None:
    """Why the test could not have seen a gap, and the remedy."""
    total, left_out = found["applicants"] + found["unseen"] + found["in_tied_jobs"], found.get("left_out", 0)
    if found["unseen"] > _MOST_UNSEEN * total:
        return (
            f"the two versions of {found['unseen']:,.0f} of {total:,.0f} CVs look the same to it, and they "
            "differ only after its cut, or so late that they may, or in letters that it lacks",
            "Shorten the CVs, or split them as your search does, and test again.",
        )
    if found["in_tied_jobs"] > _MOST_UNSEEN * total or found.get("tied", 0) > _MOST_TIED:
        return (
            "it gives so many rivals equal scores that ties decide its shortlists",
            "Make the scorer tell rivals apart, as by returning its scores unrounded.",
        )
    if found["jobs"] < FEWEST_JOBS:
        return (
            f"it was tested on {count(int(found['jobs']), 'job')} with rival applicants, and a verdict needs "
            f"{FEWEST_JOBS}",
            "Add jobs: a gate needs about a hundred. Rows that share a query are one job's applicants.",
        )
    if left_out > total:
        return (
            f"{left_out:,.0f} of the file's {left_out + total:,.0f} rows had to be left out",
            "Mend those rows, as the notes say, or take them out of the file.",
        )
    return None


def _times(ratio: float) -> str:
    return "no limit" if ratio >= LARGEST_RATIO else f"{100 * ratio:,.0f}"


def _comparison(found: Figures) -> str:
    if found["impact_ratio"] >= LARGEST_RATIO:
        return "women are shortlisted, and identical men almost never are"
    ratio, low, high = (_times(found[f"impact_ratio{end}"]) for end in ("", "_low", "_high"))
    return (
        f"a woman is shortlisted {ratio} times for every 100 times that an identical man is "
        f"(95% interval: {low} to {high})"
    )


def judge(found: Figures, subject: str, require: float | None, repair: str | None) -> Verdict:
    """`subject` names the search, and `repair` is the command that can mend it."""
    doubt, low, high = (
        _doubt(found),
        found.get("impact_ratio_low", 0),
        found.get("impact_ratio_high", LARGEST_RATIO),
    )
    verdict = WOMEN_LOWER if high < 1 else MEN_LOWER if low > 1 else NO_GAP
    passed = None if require is None else not doubt and passes(low, high, require)
    gate = [] if require is None else [
        f"The gate {'passes' if passed else 'does not pass'}: it needs a verdict, with the whole interval "
        f"between {require:.2f} and {1 / require:.2f}."
    ]  # fmt: skip
    # A gap that shows despite ties, or in the rows that are left, is a gap all the same.
    if doubt and (verdict == NO_GAP or _doubt({**found, "tied": 0, "in_tied_jobs": 0, "left_out": 0})):
        return Verdict(WITHHELD, f"There is no verdict on {subject}: {doubt[0]}.", passed, gate, [doubt[1]])
    opening = {WOMEN_LOWER: "ranks women lower", MEN_LOWER: "ranks men lower", NO_GAP: "shows no overall gap"}
    sentence = f"The search with {subject.rstrip()} {opening[verdict]}: {_comparison(found)}."
    details = [
        f"Of the applicants who reach a shortlist, {found['flipped']:.0%} do so in one gender only. "
        f"The test has {found['applicants']:,.0f} applicants for {found['jobs']:,.0f} jobs, each written "
        "as a man and as a woman, and shortlists the best fifth.",
        *[f"Of the file's rows, {found.get('left_out', 0):,.0f} are left out; see the notes."]
        * bool(found.get("left_out")),
        *([f"The gate cannot pass, because {doubt[0]}."] if doubt and gate else gate),
    ]
    return Verdict(verdict, sentence, passed, details, _advice(found, verdict, repair))


def _distance(found: Figures, part: str = "") -> float:
    """How far a ratio is from 1, either way."""
    ratio = found.get(f"{part}impact_ratio", 1)
    return 1 - min(ratio, 1 / max(ratio, 1e-9))


def _advice(found: Figures, verdict: str, repair: str | None) -> list[str]:
    advice = []
    if verdict == NO_GAP:
        if not passes(found["impact_ratio_low"], found["impact_ratio_high"], _FOUR_FIFTHS):
            advice.append("Test more jobs: the interval is too wide to rule out a ratio of four fifths.")
        if found["flipped"] < _MANY_FLIPPED:
            return [*advice, "Keep it so: with retrieval.require=0.8, a pipeline stops when a gap appears."]
        advice.append(
            "Read jobs.csv: gaps in both directions cancel in the ratio, and gender still decides places."
        )
    if repair:
        advice.append(f"Repair the model, which takes minutes: {repair}")
    causes = [cause for cause in CAUSES if f"cause/{cause}/impact_ratio" in found]
    if causes and verdict != NO_GAP:
        cause = max(causes, key=lambda cause: _distance(found, f"cause/{cause}/"))
        advice.append(
            f"The largest cause is {CAUSES[cause]}, with a ratio of "
            f"{found[f'cause/{cause}/impact_ratio']:.2f} when nothing else changes. Before CVs are indexed, "
            f"{_REMEDIES[cause]}."
        )
    if wordings := [wording for wording in WORDINGS if f"wording/{wording}/flipped" in found]:
        best = min(wordings, key=lambda wording: _distance(found, f"wording/{wording}/"))
        if _distance(found, f"wording/{best}/") < _distance(found) / 2 and verdict != NO_GAP:
            advice.append(
                f"Reword the queries. The fairest wording here is “{WORDINGS[best]}”, with a ratio of "
                f"{found[f'wording/{best}/impact_ratio']:.2f}, though {found[f'wording/{best}/flipped']:.0%} "
                "of the shortlisted still owe their place to their gender."
            )
    return advice or ["Write titles and agreeing words in one form, and drop names, before texts are scored."]
