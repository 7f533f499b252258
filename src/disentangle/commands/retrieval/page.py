"""The page of one shortlist test."""

import base64
import re
import textwrap
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from disentangle.commands.retrieval.findings import JobResult
from disentangle.commands.retrieval.verdict import WITHHELD
from disentangle.display.markup import html
from disentangle.search.ranking import Ranking

_EXAMPLES = 4
_ENDS = 15  # jobs named at each end of the plot


class Example(NamedTuple):
    query: str
    rivals: int
    versions: list[
        tuple[list[tuple[str, bool]], int, bool]
    ]  # words and whether they differ, place, shortlisted


def examples(ranking: Ranking) -> list[Example]:
    """Flipped applicants of different jobs, in both directions as often as those occur."""
    flipped = np.flatnonzero((np.abs(ranking.listed @ [1, -1]) > 0.5) & ranking.counted)
    flipped = flipped[np.unique(ranking.design.jobs[flipped], return_index=True)[1]]
    flipped = flipped[np.argsort(ranking.listed[flipped, 1], kind="stable")]
    shown, found = min(_EXAMPLES, len(flipped)), []
    for row in (flipped[(2 * n + 1) * len(flipped) // (2 * shown)] for n in range(shown)):
        job = ranking.rows_of_jobs[ranking.design.jobs[row]]
        rivals, texts = ranking.scores[job[job != row]], ranking.applicants[row][:2]
        words = [re.split(r"(\w+)", text) for text in texts]
        versions = [
            (
                [(word, word not in words[1 - side]) for word in words[side]],
                1 + int((rivals > ranking.scores[row, side]).sum()),
                ranking.listed[row, side] > 0.5,
            )
            for side in (0, 1)
        ]
        found.append(Example(ranking.vacancies[ranking.design.jobs[row]].query, rivals.size, versions))
    return found


def _plot(jobs: Sequence[JobResult]) -> bytes:
    from matplotlib.figure import Figure

    from disentangle.display import drawing

    named = jobs if len(jobs) <= 2 * _ENDS else [*jobs[:_ENDS], *jobs[-_ENDS // 3 :]]
    his, hers = drawing.PALETTE[:2]
    with drawing.style():
        figure = Figure((9, 1.2 + 0.2 * max(len(named), 10)), layout="constrained")
        every, ends = figure.subplots(1, 2, width_ratios=(1, 1.1))
        gaps = np.array([100 * (job.women - job.men) / job.applicants for job in jobs])
        every.stairs(np.minimum(np.sort(gaps), 0), fill=True, color=his, label="men shortlisted more")
        every.stairs(np.maximum(np.sort(gaps), 0), fill=True, color=hers, label="women shortlisted more")
        every.axhline(0, color="#555555", linewidth=0.8)
        every.set(
            title=f"All {len(jobs):,} jobs",
            xlabel="jobs, in order",
            ylabel="women's rate less men's (points)",
        )
        every.legend(loc="best")
        rates = np.array(
            [[100 * job.men / job.applicants, 100 * job.women / job.applicants] for job in named]
        )
        ends.hlines(range(len(named)), *rates.T, color="#bbbbbb", zorder=0)
        ends.scatter(rates[:, 0], range(len(named)), color=his, marker="s", s=30, label="men")
        ends.scatter(rates[:, 1], range(len(named)), color=hers, s=16, label="women")
        ends.set_yticks(
            range(len(named)), [textwrap.shorten(job.query, 50, placeholder="…") for job in named], fontsize=8
        )
        title = "Each job" if len(named) == len(jobs) else "The jobs at the two ends"
        ends.set(title=title, xlabel="shortlisted (%)", ylim=(len(named) + 1, -1))
        ends.legend(loc="lower center", ncols=2, borderaxespad=0)
        return drawing.render(figure, "png")


def page(ranking: Ranking, jobs: Sequence[JobResult], shows_texts: bool, **values: Any) -> bytes:
    plot = base64.b64encode(_plot(jobs)).decode() if jobs and values["verdict"].verdict != WITHHELD else ""
    return html(
        "retrieval.html",
        ranking=ranking,
        plot=plot,
        examples=examples(ranking) if shows_texts else [],
        **values,
    ).encode()
