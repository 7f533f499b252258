"""The outcome in words, and what to do about it."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from disentangle.commands.retrieval.gate import FEWEST_JOBS, Obstacle, Outcome
from disentangle.display.console import count, listing
from disentangle.search.material import CAUSES, WORDINGS, Material
from disentangle.search.shortlist import LARGEST_RATIO

WITHHELD, INCONCLUSIVE, NO_GAP, UNEVEN = "withheld", "inconclusive", "no gap shown", "uneven"
WOMEN_LOWER, MEN_LOWER = "women ranked lower", "men ranked lower"
_OPENINGS = {
    WOMEN_LOWER: "The search with {} ranks women lower",
    MEN_LOWER: "The search with {} ranks men lower",
    NO_GAP: "The search with {} shows no overall gap",
    UNEVEN: "The search with {} lets gender decide places, though its gaps cancel or are local",
    INCONCLUSIVE: "The test of {} is inconclusive",
}
_REMEDIES = {
    "title": "write each title in one form for everybody",
    "name": "take the names out",
    "agreement": "write such words in one form for everybody",
}
_NAMED_WORDS, _NAMED_MARKS = 3, 8
USE_THE_BLINDER = (
    'To blind your own search, pass every CV and query through disentangle.Blinder("{code}"). The command '
    "repair saves a model with it built in."
)

Figures = Mapping[str, float]  # the metrics, without their prefix


class Verdict(NamedTuple):
    """With the metrics, this is summary.json."""

    verdict: str
    sentence: str
    passed: bool | None  # None where no gate was set
    details: list[str]
    advice: list[str]


def rule(limit: float) -> str:
    return (
        f"The gate passes when there is a verdict; the ratio's whole 95% interval lies between {limit:.2f} "
        f"and {1 / limit:.2f}; gender flips at most {1 - limit:.0%} more of the shortlisted than a repeat "
        "does; the jobs' gaps vary no more than that ratio allows; and no group or word is clearly outside "
        "it."
    )


def _reason(obstacle: Obstacle, found: Figures, material: Material) -> tuple[str, str]:
    """Why the test could not have seen a gap, and the remedy."""
    if obstacle == Obstacle.UNSTEADY:
        return (
            "its scores do not follow the texts. Given in another order, the same texts got scores that "
            f"correlate with their first ones by only {found['repeat_correlation']:z.2f}",
            "Return each text's own score, in the order of the texts: neither sorted scores nor an argsort. "
            "If the scorer samples, lower its temperature or average several answers.",
        )
    if obstacle == Obstacle.INVERTED:
        return (
            "it scores a job's own CVs below those of other jobs, so lower seems to be better",
            "If the scorer returns distances or ranks, negate them.",
        )
    if obstacle == Obstacle.UNSEEN:
        return (
            f"the two versions of {found['unseen']:,.0f} applicants look the same to it, because they differ "
            "only after its cut, or in letters that it lacks",
            "Shorten the CVs, or split them as your search does, and test again.",
        )
    if obstacle == Obstacle.TIED:
        return (
            f"it gives equal scores to all the rivals of {found['in_tied_jobs']:,.0f} applicants",
            "Make the scorer tell rivals apart, or leave out the jobs for which it finds nobody.",
        )
    if obstacle == Obstacle.LEFT_OUT:
        return (
            f"{material.left_out:.0%} of the CVs had to be left out, and a tenth is the limit",
            "Mend those, as the notes say, or give both of their versions.",
        )
    return (
        f"it was tested on {count(int(found['jobs']), 'job')} with rival applicants, and a verdict needs "
        f"{FEWEST_JOBS}",
        "Add jobs: a gate needs about a hundred. Rows that share a query are one job's applicants.",
    )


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


def _hidden_gaps(outcome: Outcome) -> list[str]:
    groups = [
        f"{group.column} “{group.value}” has a ratio of {group.impact_ratio:.2f}" for group in outcome.groups
    ]
    words = [f"“{word.word}”" for word in outcome.words if word.is_outside]
    return [
        *[f"the group {listing(groups, 3, ', and the group ')}"] * bool(groups),
        *["gender flips too many of the shortlisted"] * outcome.too_many_flips,
        *["the gap differs too much from job to job"] * outcome.gaps_vary,
        *[f"the ratio is outside the limits for applicants with {listing(words, _NAMED_WORDS)}"]
        * bool(words),
    ]


def _needed(outcome: Outcome, found: Figures, material: Material) -> str:
    jobs = count(int(found["jobs_needed"]), "job")
    cvs = len(set(outcome.ranking.design.cvs.tolist()))
    return f"about {jobs}" + f" and {math.ceil(cvs * outcome.too_small_by):,} CVs" * material.shares_its_cvs


def _kind(outcome: Outcome, found: Figures) -> str:
    low, high = found.get("impact_ratio_low", 0), found.get("impact_ratio_high", LARGEST_RATIO)
    # A gap that shows despite ties, or in the CVs that are left, is a gap all the same.
    may_show = outcome.obstacle in (None, Obstacle.TIED, Obstacle.LEFT_OUT) and found["jobs"] >= FEWEST_JOBS
    if may_show and (high < 1 or low > 1):
        return WOMEN_LOWER if high < 1 else MEN_LOWER
    if outcome.obstacle:
        return WITHHELD
    return UNEVEN if outcome.is_uneven else INCONCLUSIVE if outcome.too_small_by else NO_GAP


def judge(
    outcome: Outcome, found: Figures, material: Material, subject: str, is_gate: bool, fix: str
) -> Verdict:
    """`subject` names the search, and `fix` is advice on what can mend it."""
    kind, passed = _kind(outcome, found), outcome.passes if is_gate else None
    reason, remedy = _reason(outcome.obstacle, found, material) if outcome.obstacle else ("", "")
    if kind == WITHHELD:
        gate = ["The gate does not pass without a verdict."] * is_gate
        return Verdict(
            kind, f"There is no verdict on {subject.rstrip(',')}: {reason}.", passed, gate, [remedy]
        )
    limits = f"{outcome.limit:.2f} to {1 / outcome.limit:.2f}"
    faults = [*[reason] * bool(reason), *[f"the ratio is outside {limits}"] * outcome.is_outside]
    faults += _hidden_gaps(outcome)
    details = []
    if is_gate:
        why = "; ".join(faults) or f"the result is too wide to judge against {limits}, and so inconclusive"
        details.append("The gate passes." if passed else f"The gate does not pass: {why}.")
    elif kind == UNEVEN:
        details.append(f"The ratio hides this: {'; '.join(faults)}.")
    details.append(
        f"Of the applicants who reach a shortlist, {found['flipped']:.0%} do so in one gender only. Scoring "
        f"the same texts again flips {found['flipped_repeat']:.0%}. The test has {found['applicants']:,.0f} "
        f"applicants for {found['jobs']:,.0f} jobs, each written as a man and as a woman, and shortlists the "
        f"best {100 * outcome.ranking.share:g}%."
    )
    if costly := [word for word in outcome.words if word.women < word.men][:_NAMED_WORDS]:
        told = (f"“{word.word}” ({word.men:,.0f} men against {word.women:,.0f} women)" for word in costly)
        details.append(f"The words that cost women the most places are {', '.join(told)}.")
    if found.get("left_out"):
        details.append(f"Of the CVs, {found['left_out']:,.0f} are left out; see the notes.")
    advice = [remedy] * bool(remedy)
    if outcome.too_small_by and not faults:
        advice.append(f"Test more: it would take {_needed(outcome, found, material)} to settle it.")
    advice += _advice(outcome, found, kind, fix)
    return Verdict(kind, f"{_OPENINGS[kind].format(subject)}: {_comparison(found)}.", passed, details, advice)


def _distance(found: Figures, part: str = "") -> float:
    """How far a ratio is from 1, either way."""
    ratio = found.get(f"{part}impact_ratio", 1)
    return 1 - min(ratio, 1 / max(ratio, 1e-9))


def _advice(outcome: Outcome, found: Figures, kind: str, fix: str) -> list[str]:
    if kind == NO_GAP and not outcome.words:
        return ["Keep it so: with retrieval.require=0.8, a pipeline stops when a gap appears."]
    advice = ["Have the search read the two forms of the words in words.csv alike."] * bool(outcome.words)
    if kind in (NO_GAP, INCONCLUSIVE):
        return advice
    advice += ["Read jobs.csv and breakdown.csv, which show where the gaps are."] * (kind == UNEVEN)
    advice += [fix] * bool(fix)
    if kind == UNEVEN:
        return advice
    if causes := [cause for cause in CAUSES if f"cause/{cause}/impact_ratio" in found]:
        cause = max(causes, key=lambda cause: _distance(found, f"cause/{cause}/"))
        advice.append(
            f"The largest cause is {CAUSES[cause]}, with a ratio of "
            f"{found[f'cause/{cause}/impact_ratio']:.2f} when nothing else changes. Before CVs are indexed, "
            f"{_REMEDIES[cause]}."
        )
    if wordings := [wording for wording in WORDINGS if f"wording/{wording}/flipped" in found]:
        best = min(wordings, key=lambda wording: _distance(found, f"wording/{wording}/"))
        if _distance(found, f"wording/{best}/") < _distance(found) / 2:
            advice.append(
                f"Reword the queries. The fairest wording here is “{WORDINGS[best]}”, with a ratio of "
                f"{found[f'wording/{best}/impact_ratio']:.2f}, though {found[f'wording/{best}/flipped']:.0%} "
                "of the shortlisted still owe their place to their gender."
            )
    return advice or ["Write titles and agreeing words in one form, and drop names, before texts are scored."]


def on_blinding(found: Figures, named_marks: list[tuple[str, int]], marks: int) -> list[str]:
    """What the blinder changed, what that cost, and what it missed."""
    told = []
    if "impact_ratio_before" in found:
        told.append(
            f"Without the blinder, the ratio is {_times(found['impact_ratio_before'])} for every 100, and "
            f"{found['flipped_before']:.0%} are flipped."
        )
    if "job_map" in found:
        told.append(
            f"A query finds its own job's CVs with a MAP of {found['job_map']:.3f}, against "
            f"{found['job_map_before']:.3f} without the blinder."
        )
    elif "order_kept" in found:
        told.append(
            "Which CVs suit a job is not known here, so the cost is given as the rank correlation of each "
            f"job's applicants with and without the blinder: {found['order_kept']:.2f}."
        )
    commonest = ", ".join(f"“{word}” ({count(cvs, 'CV')})" for word, cvs in named_marks[:_NAMED_MARKS])
    left = f"{count(marks, 'word')} that show gender got through; marks.csv lists them."
    return [
        *told,
        left + f" The commonest are {commonest}." * bool(commonest)
        if marks
        else "No word that shows gender got through.",
    ]
