"""The shortlist test on simulated searches: its interval's coverage, and the gate's errors.

python benchmarks/shortlist.py [--trials 2000]
"""

import argparse

import numpy as np

from disentangle.display.console import table
from disentangle.evaluation.retrieval.material import APPLICANTS
from disentangle.evaluation.retrieval.shortlist import impact, passes
from disentangle.lexicon.language import load_language, shipped_codes
from disentangle.lexicon.titles import read_titles, titles_of

rng = np.random.default_rng(0)


def search(heads: np.ndarray, applicants: int, gap: float, by_head: float, noise: float) -> tuple:
    """Applicants differ in merit by 1. Each head word has a gap of its own, and each text some noise."""
    gaps = gap + by_head * rng.normal(size=heads.max() + 1)[heads]
    scores = rng.normal(size=(len(heads), applicants, 1)) + noise * rng.normal(
        size=(len(heads), applicants, 2)
    )
    scores[:, :, 1] -= gaps[:, None]
    higher = (scores[:, None, None] > scores[..., None, None]).sum(axis=(3, 4)) - (scores[..., ::-1] > scores)
    men, women = (5 * higher < 2 * (applicants - 1)).reshape(-1, 2).T
    return men, women, np.repeat(np.arange(len(heads)), applicants), np.repeat(heads, applicants)


def true_ratio(applicants: int, *world: float) -> float:
    men, women, *_ = search(np.arange(40_000), applicants, *world)
    return women.sum() / men.sum()


def coverage(trials: int) -> None:
    designs = {
        "10 jobs": np.arange(10),
        "30 jobs": np.arange(30),
        "60 jobs, 6 head words": np.arange(60) % 6,
        "60 jobs, half with one head word": np.maximum(np.arange(60) - 29, 0),
        "160 jobs, 40 head words": np.arange(160) % 40,
    }
    worlds = {"no gap": (0, 0, 0.3), "gaps that cancel": (0, 0.5, 0.2), "a small gap": (0.03, 0.03, 0.02)}
    worlds |= {"a gap": (0.3, 0.3, 0.2), "a large gap": (1, 0.5, 0.3)}
    truths, rows = {name: true_ratio(10, *world) for name, world in worlds.items()}, []
    for design, heads in designs.items():
        rows.append([design])
        for name, world in worlds.items():
            found = [impact(*search(heads, 10, *world)) for _ in range(trials)]
            rows[-1].append(
                f"{np.mean([f.impact_ratio_low <= truths[name] <= f.impact_ratio_high for f in found]):.1%}"
            )
    print(table(["coverage", *(f"{name} ({truths[name]:.2f})" for name in worlds)], rows))


def gap_for(ratio: float, by_head: float, noise: float) -> float:
    gap = 0.3 * (1 + noise**2) ** 0.5
    for _ in range(3):
        gap *= np.log(ratio) / np.log(true_ratio(APPLICANTS, gap, by_head, noise))
    return gap


def gate(trials: int) -> None:
    worlds = {"fair": (0, 0, 0.3), "fair, all noise": (0, 0, 100), "fair, gaps cancel": (0, 0.3, 0.3)}
    worlds |= {"0.7": (gap_for(0.7, 0.3, 0.3), 0.3, 0.3), "0.7, all noise": (gap_for(0.7, 0, 100), 0, 100)}
    rows = []
    for language in map(load_language, shipped_codes()):
        names = list(map(titles_of(language).head, read_titles(language.file("jobs"), language)))
        heads = np.unique(names, return_inverse=True)[1]
        rows.append([f"{language.code}: {len(heads)} jobs, {heads.max() + 1} head words"])
        for world in worlds.values():
            found = [impact(*search(heads, APPLICANTS, *world)) for _ in range(trials)]
            rows[-1].append(
                f"{np.mean([passes(f.impact_ratio_low, f.impact_ratio_high, 0.8) for f in found]):.1%}"
            )
    print(table(["passes the gate at 0.8", *worlds], rows))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=2000)
    trials = parser.parse_args().trials
    coverage(trials)
    gate(trials // 2)
