"""How often a sweep declares a winner, with no true difference and with a planted one.

python benchmarks/winners.py [--trials 2000]
"""

import argparse

import numpy as np

from disentangle.stats import standing

NOUNS, RESAMPLES, NOISE = 300, 1000, 0.3


def simulate(runs: int, gap: float, trials: int, is_paired: bool = True) -> tuple[float, float]:
    """The shares of sweeps with a winner, and with any run told from the best.

    A run's score is its mean over nouns, which differ far more than the runs do. The first run's is raised by
    `gap` standard errors of a difference.
    """
    rng, winners, told_apart = np.random.default_rng(0), 0, 0
    counts = rng.multinomial(NOUNS, np.full(NOUNS, 1 / NOUNS), RESAMPLES).T / NOUNS
    error = np.sqrt(2 * (NOISE**2 + (not is_paired)) / NOUNS)
    for _ in range(trials):
        scores = rng.normal(size=(1 if is_paired else runs, NOUNS)) + rng.normal(0, NOISE, (runs, NOUNS))
        scores[0] += gap * error
        errors = (scores - scores.mean(axis=1, keepdims=True)) @ counts
        found = standing(scores.mean(axis=1), errors if is_paired else rng.permuted(errors, axis=1))
        winners += not found.tied and (found.best == 0 or not gap)
        told_apart += len(found.tied) < runs - 1
    return winners / trials, told_apart / trials


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=2000)
    trials = parser.parse_args().trials
    for is_paired in (True, False):
        for runs in (2, 3, 18):
            (false, apart), (found, _) = (simulate(runs, gap, trials, is_paired) for gap in (0, 5))
            print(
                f"{runs} runs, {'paired' if is_paired else 'not paired'}: with no difference, a winner in "
                f"{false:.1%} and some run told from the best in {apart:.1%}; a gap of 5 errors wins in "
                f"{found:.1%}"
            )
