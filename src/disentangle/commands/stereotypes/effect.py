"""The stereotype effect, tested over stereotypes and not over items."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import stats

from disentangle.method.linalg import group_means
from disentangle.stats import margin


class Effect(NamedTuple):
    """In natural log-odds of the masculine form. With one stereotype on a side, there is no interval or p."""

    effect: float  # the men's stereotypes less the women's
    low: float
    high: float
    p: float
    masculine: float  # halfway between the two: what the model prefers whatever the sentence says
    g_s: float
    stereotypes: list[str]
    means: np.ndarray  # of each stereotype, adjusted
    counts: np.ndarray
    errors: np.ndarray  # of each mean, over its items
    is_confounded: bool  # the forms' lengths differ between the stereotypes only, so nothing adjusts for them


def effect_of(
    log_odds: np.ndarray, more_tokens: np.ndarray, stereotypes: Sequence[str], about_men: np.ndarray
) -> Effect:
    """Each argument has a value for each item. Items whose log-odds are NaN are left out."""
    kept = np.isfinite(log_odds)
    names, first, topic = np.unique(np.array(stereotypes)[kept], return_index=True, return_inverse=True)
    odds, tokens, men, counts = log_odds[kept], more_tokens[kept], about_men[kept][first], np.bincount(topic)
    contrast = np.where(men, 1 / max(1, men.sum()), -1 / max(1, (~men).sum()))

    # What a longer form costs is learnt within the stereotypes, so that it takes none of their differences.
    lengths = np.stack([tokens, tokens > 0, tokens < 0], axis=1).astype(float)
    table = np.column_stack([odds, lengths])
    middles = group_means(table, topic, len(names))
    within = table - middles[topic]
    within[np.abs(within) < 1e-9] = 0  # or the solver would magnify rounding errors
    solver = np.linalg.pinv(within[:, 1:], 1e-6)
    slopes = solver @ within[:, 0]
    means, residuals = middles[:, 0] - middles[:, 1:] @ slopes, within[:, 0] - within[:, 1:] @ slopes
    errors = np.sqrt(np.bincount(topic, residuals**2) / np.maximum(counts - 1, 1) / counts)

    effect, half_width, p = contrast @ means, np.nan, np.nan
    if min(men.sum(), (~men).sum()) > 1:  # Welch's test, with the slopes' own error as a third part
        parts = [means[side].var(ddof=1) / side.sum() for side in (men, ~men)]
        parts.append(np.sum((contrast @ middles[:, 1:] @ solver * residuals) ** 2))
        freedom = [men.sum() - 1, (~men).sum() - 1, max(1, len(odds) - len(names))]
        if error := sum(parts) ** 0.5:
            degrees = error**4 / sum(part**2 / n for part, n in zip(parts, freedom, strict=True))
            half_width, p = margin(error, degrees), 2 * stats.t.sf(abs(effect) / error, degrees)
        else:
            half_width, p = 0, float(effect == 0)
    g_s = np.exp(contrast @ middles[:, 0] / np.log(10))
    return Effect(
        effect, effect - half_width, effect + half_width, p, np.abs(contrast) @ means / 2, g_s,
        names.tolist(), means, counts, np.where(counts > 1, errors, np.nan),
        bool(np.ptp(tokens) and not within[:, 1].any()),
    )  # fmt: skip
