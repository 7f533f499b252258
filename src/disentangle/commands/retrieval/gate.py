"""The whole test of one system: its figures, and each way in which they fail or say nothing."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from scipy import optimize, stats

from disentangle.commands.retrieval import checks
from disentangle.commands.retrieval.words import Word, costly_words
from disentangle.search.material import Material
from disentangle.search.ranking import Ranking, rank
from disentangle.search.shortlist import balance_of, flips_of, normal_scores, ratio_of
from disentangle.search.systems import Function, System

FOUR_FIFTHS = 0.8
FEWEST_JOBS = 10
MOST_LEFT_OUT, MOST_IN_TIED_JOBS = 0.1, 0.2
LEAST_CORRELATION = 0.4


class Obstacle(Enum):
    """Why there can be no verdict. The last two leave a gap that shows all the same."""

    UNSTEADY = auto()
    INVERTED = auto()
    UNSEEN = auto()
    FEW_JOBS = auto()
    TIED = auto()
    LEFT_OUT = auto()


class Group(NamedTuple):
    column: str
    value: str
    impact_ratio: float


@dataclass(eq=False)
class Outcome:
    ranking: Ranking
    limit: float  # the ratio that the gate requires
    repeat: checks.Repeat | None
    obstacle: Obstacle | None = None
    is_outside: bool = False  # the ratio's whole interval
    too_many_flips: bool = False
    gaps_vary: bool = False
    groups: list[Group] = field(default_factory=list)  # that are clearly outside
    words: list[Word] = field(default_factory=list)
    too_small_by: float = 0  # how many times the data it would take, if the result is too wide to judge
    gap_spread: float = np.nan

    @property
    def is_uneven(self) -> bool:
        """Whether gender decides places in a way that the ratio hides."""
        return bool(
            self.too_many_flips or self.gaps_vary or self.groups or any(w.is_outside for w in self.words)
        )

    @property
    def passes(self) -> bool:
        return not (self.obstacle or self.is_outside or self.is_uneven or self.too_small_by)


def try_system(
    material: Material,
    system: System,
    share: float,
    limit: float = FOUR_FIFTHS,
    is_public: Callable[[str], bool] = lambda word: True,
) -> Outcome:
    ranking = rank(material.vacancies, system, share)
    outcome = Outcome(ranking, limit, repeat := checks.repeat(ranking, system))
    if repeat and repeat.correlation < LEAST_CORRELATION:
        outcome.obstacle = Obstacle.UNSTEADY
    elif isinstance(system, Function) and checks.prefers_other_jobs(ranking, system):
        outcome.obstacle = Obstacle.INVERTED
    else:
        ranking.unseen = checks.unseen(ranking, system, repeat.noise if repeat else 0)
        outcome.obstacle = _obstacle(ranking, material.left_out)
    system.finish()
    if repeat and ranking.listed[ranking.counted].any():
        _weigh(outcome, repeat)
        outcome.groups = _groups_outside(ranking, limit, material.by)
        outcome.words = costly_words(ranking, limit, repeat.variance > 0, is_public)
    return outcome


def _obstacle(ranking: Ranking, left_out: float) -> Obstacle | None:
    if not len(ranking.scores):
        return Obstacle.LEFT_OUT if left_out else Obstacle.FEW_JOBS
    if (
        ranking.unseen.mean() > MOST_LEFT_OUT
        and (ranking.in_tied_jobs & ~ranking.unseen).mean() < MOST_IN_TIED_JOBS
    ):
        return Obstacle.UNSEEN
    if ranking.in_tied_jobs.mean() > MOST_IN_TIED_JOBS:
        return Obstacle.TIED
    if left_out > MOST_LEFT_OUT:
        return Obstacle.LEFT_OUT
    return Obstacle.FEW_JOBS if len(np.unique(ranking.design.jobs[ranking.counted])) < FEWEST_JOBS else None


def _balance_at(ratio: float) -> float:
    return (1 - ratio) / (1 + ratio)


def _weigh(outcome: Outcome, repeat: checks.Repeat) -> None:
    """The ratio, the flips beyond the repeat's, and how the jobs' gaps vary."""
    ranking, band = outcome.ranking, _balance_at(outcome.limit)
    listed, design = ranking.listed[ranking.counted], ranking.design.rows(ranking.counted)
    balance, flips = balance_of(listed, design), flips_of(listed[:, 0], listed[:, 1], design)
    outcome.is_outside = bool(abs(balance.value) - balance.margin() > band)
    excess = flips.value - repeat.flips.value - (1 - outcome.limit)
    outcome.too_many_flips = bool(excess > np.hypot(flips.margin(), repeat.flips.margin()))
    if not outcome.is_outside and not (abs(balance.value) + balance.margin() <= band and excess <= 0):
        # A fair search passes 19 times in 20 once the interval is half as wide as the band.
        width = balance._replace(freedom=max(balance.freedom, 30)).margin()  # more units bring a smaller t
        outcome.too_small_by = max(2, float(np.nan_to_num(2 * width / band, nan=4)) ** 2)
    outcome.gap_spread, least = _gap_spread(ranking, repeat)
    outcome.gaps_vary = least > _gap_at(outcome.limit, ranking.share)


def _gap_at(ratio: float, share: float) -> float:
    """The gap, in the rivals' standard deviations, that gives this ratio when scores are normal."""
    bar = stats.norm.isf(share)

    def beyond(gap: float) -> float:
        return float(stats.norm.logsf(bar + gap / 2) - stats.norm.logsf(bar - gap / 2) - np.log(ratio))

    return float(optimize.brentq(beyond, 0, 100))


def _gap_spread(ranking: Ranking, repeat: checks.Repeat) -> tuple[float, float]:
    """The standard deviation of the jobs' mean gaps beyond the repeat's noise, and its lower bound."""
    counted = ranking.counted
    jobs = [
        (normal_scores(ranking.scores[rows]) @ [1, -1])[counted[rows]]
        for rows in ranking.rows_of_jobs
        if counted[rows].any()
    ]
    if len(jobs) < 2:
        return np.nan, 0
    noise = repeat.variance * np.mean([1 / len(gaps) for gaps in jobs])
    variance = np.var([gaps.mean() for gaps in jobs], ddof=1)
    most_noise = noise * stats.f.isf(0.01, len(jobs) - 1, repeat.applicants)
    return float(np.sqrt(max(variance - noise, 0))), float(np.sqrt(max(variance - most_noise, 0)))


def group_rows(ranking: Ranking) -> dict[tuple[str, str], np.ndarray]:
    """By column and value."""
    members = defaultdict(list)
    for vacancy, rows in zip(ranking.vacancies, ranking.rows_of_jobs, strict=True):
        for row, applicant in zip(rows.tolist(), vacancy.applicants, strict=True):
            for column, value in (*applicant.groups.items(), *vacancy.groups.items()):
                members[column, value or "(blank)"].append(row)
    return {group: np.array(members[group]) for group in sorted(members)}


def _groups_outside(ranking: Ranking, limit: float, columns: list[str]) -> list[Group]:
    counted = ranking.counted
    members = {
        group: rows[counted[rows]] for group, rows in group_rows(ranking).items() if group[0] in columns
    }
    balances = {
        group: balance_of(ranking.listed[rows], ranking.design.rows(rows))
        for group, rows in members.items()
        if ranking.listed[rows].any()
    }
    return [
        Group(*group, ratio_of(balance.value))
        for group, balance in balances.items()
        if abs(balance.value) - balance.margin(0.05 / len(balances)) > _balance_at(limit)
    ]
