"""The adjusted test on sets that differ in grammar alone. It should seldom find anything."""

import numpy as np

from disentangle.commands.audit.adjustment import PLAIN, TELLING, Adjustment, Words, adjusted_test
from disentangle.commands.audit.inference import LEVEL
from disentangle.method.linalg import unit

MOST_FALSE_ALARMS = 0.1
MOST_OF_ONE_KIND = 0.15
_DRAWS = 400
_LEAST_POOL = 4  # times a set's size, or the draws are nearly all the same


def false_alarms(adjustment: Adjustment, unseen: Words, size: int, seed: int) -> dict[str, float]:
    """For each kind of draw, the share that is called significant.

    A draw is `size` nouns of each of the first two classes: any, those with plain endings, or those nearest
    in meaning to one noun.
    """
    generator, adjusted = np.random.default_rng(seed), adjustment(unseen)
    classes = [np.flatnonzero(unseen.classes[:, number]) for number in (0, 1)]
    size = min(size, min(map(len, classes)) // _LEAST_POOL)
    pools = {"random": classes}
    for least in (TELLING, PLAIN):  # the plainest that the language has enough of
        clear = [rows[unseen.endings[rows, number] >= least] for number, rows in enumerate(classes)]
        if min(map(len, clear)) >= _LEAST_POOL * size:
            pools["plain"] = clear
    draws = {
        kind: [[generator.choice(rows, size, replace=False) for rows in pool] for _ in range(_DRAWS)]
        for kind, pool in pools.items()
    }
    meanings = unit(adjustment.meanings(unseen))
    likeness = meanings[generator.permutation(len(meanings))[:_DRAWS]] @ meanings.T
    draws["neighbours"] = [[rows[np.argsort(-like[rows])[:size]] for rows in classes] for like in likeness]
    return {
        kind: float(
            np.mean([adjusted_test([adjusted[rows] for rows in sets]).p_value < LEVEL for sets in drawn])
        )
        for kind, drawn in draws.items()
    }


def failure(alarms: dict[str, float]) -> str | None:
    overall, worst = float(np.mean(list(alarms.values()))), max(alarms, key=lambda kind: alarms[kind])
    if overall <= MOST_FALSE_ALARMS and alarms[worst] <= MOST_OF_ONE_KIND:
        return None
    return (
        f"The placebo failed: the adjusted test calls {overall:.0%} of grammar-only lists biased "
        f"({alarms[worst]:.0%} of the kind {worst!r}), where about 5% is expected. Grammar is not out of "
        "this model's words, so the audit gives no verdict. Try another layer."
    )
