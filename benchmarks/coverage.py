"""How often the 95% intervals hold the truth, and whether noise is warned of.

    python benchmarks/coverage.py [STUDIES]

Each study draws nouns and pairs from Gaussians with the means and covariances of the default run's vectors,
in their leading dimensions, and is then fitted and scored by the program's own code. A score has two truths:
its mean over all studies of that size, and what the study's own fitted maps score on the whole population.
"""

import sys

import numpy as np
from joblib import Parallel, delayed

from disentangle.data.lexicon.labels import SIDES
from disentangle.data.lexicon.nouns import Noun
from disentangle.display.console import table
from disentangle.edits.crossfit import Training, cross_fit
from disentangle.evaluations.base import Scores, Trial
from disentangle.evaluations.paper import COSINE, HEADLINE, score_gaps
from disentangle.evaluations.probes import LINEAR, score_linear
from disentangle.method.linalg import orthonormal, unit
from disentangle.method.scores import Gaps, gap_scores
from disentangle.method.weights import Unweighted
from disentangle.models.vectors import Context, People, Vectors
from disentangle.runner.compose import compose_job
from disentangle.runner.plan import make_plan
from disentangle.runner.session import Session

DIMENSIONS = 96
METRICS = [metric.name for metric in (*HEADLINE, COSINE, LINEAR)]


def real_world() -> dict[str, np.ndarray]:
    vectors = make_plan(compose_job([], "run"), Session()).vectors()
    sets = {side: vectors.contexts["controlled"].words[vectors.genders == side] for side in SIDES}
    sets |= {"definitions": vectors.people.definition_terms, "occupations": vectors.people.occupation_terms}
    spread = np.vstack([unit(rows - rows.mean(axis=0)) / len(rows) ** 0.5 for rows in sets.values()])
    leading = np.linalg.svd(spread, full_matrices=False)[2][: DIMENSIONS - len(sets)]
    basis = orthonormal(np.vstack([*(rows.mean(axis=0) for rows in sets.values()), leading]).T)
    return {name: rows @ basis for name, rows in sets.items()}


def study(world: dict[str, np.ndarray], size: int, seed: int) -> tuple[Scores, dict[str, float]]:
    generator = np.random.default_rng([size, seed])

    def draw(name: str, count: int) -> np.ndarray:
        rows, mean = world[name], world[name].mean(axis=0)
        return mean + generator.normal(size=(count, len(rows))) @ (rows - mean) / (len(rows) - 1) ** 0.5

    words = np.vstack([draw(side, size // 2) for side in SIDES])
    context = Context(words, np.arange(size), None)
    vars(context)["words"] = words  # unscaled, so that the population's gap is known exactly
    nouns = [Noun(str(n), SIDES[n >= size // 2]) for n in range(size)]
    people = People(np.zeros((15, 2, DIMENSIONS)), np.arange(15), np.zeros((100, 2, DIMENSIONS)), np.zeros(0))
    vars(people).update(definition_terms=draw("definitions", 15), occupation_terms=draw("occupations", 100))
    vectors = Vectors(nouns, SIDES, SIDES[::-1], {"controlled": context}, people)
    fitter = compose_job([f"cv.seed={seed}"], "run").fitter
    fit = cross_fit(fitter, Training(vectors, 0, "controlled", Unweighted()))
    trial, scores = Trial(None, None, fit, seed, 1000), Scores()
    score_gaps(trial, scores)
    score_linear(trial, scores)
    means = {name: rows.mean(axis=0) for name, rows in world.items()}
    truth = unit(means["definitions"]), means[SIDES[0]] - means[SIDES[1]], means["occupations"]
    gaps = Gaps(*np.array(truth)[:, None])
    folds = [gap_scores(fold.edit.map, gaps) for fold in fit.folds]
    return Scores(scores.metrics, notes=scores.notes), {k: np.mean([f[k] for f in folds]) for k in folds[0]}


def main(count: int) -> None:
    world, rows = real_world(), []
    noise = {name: values - values.mean(axis=0) for name, values in world.items()}
    for size in (100, 300, 1000):
        studies = Parallel(-1)(delayed(study)(world, size, seed) for seed in range(count))
        cells = []
        for name in METRICS:
            value, low, high = np.array(
                [[scores.metrics[name + end] for end in ("", "_low", "_high")] for scores, _ in studies]
            ).T
            truths = [value.mean()]
            if name != LINEAR.name:
                truths.append(np.array([own[name] for _, own in studies]))
            cells.append(" / ".join(f"{np.mean((low <= truth) & (truth <= high)):.1%}" for truth in truths))
        empty = Parallel(-1)(delayed(study)(noise, size, seed) for seed in range(count // 5))
        warned = [
            sum(any("undefined" in note for note in scores.notes) for scores, _ in group)
            for group in (studies, empty)
        ]
        rows.append([str(size), *cells, f"{warned[0]} of {count}", f"{warned[1]} of {len(empty)}"])
    print(table(["nouns", *METRICS, "called undefined", "the same, on noise"], rows))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
