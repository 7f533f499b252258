"""The stereotype test of one model, which can be repeated under edits."""

from collections.abc import Sequence

import numpy as np

from disentangle.common.errors import DisentangleError
from disentangle.embedding.edits.base import Edit
from disentangle.evaluation.base import Request
from disentangle.evaluation.stereotypes.effect import Effect, effect_of
from disentangle.evaluation.stereotypes.odds import Odds
from disentangle.lexicon.language import Language
from disentangle.lexicon.stereotypes import (
    EUROGEST,
    EUROGEST_LANGUAGES,
    GEST,
    MEN,
    Item,
    Items,
    fetched,
    read_items,
)
from disentangle.settings import user_path

RANDOM_DIRECTIONS = 3


def items_for(request: Request, language: Language) -> Items:
    config, settings = request.config, request.config.stereotypes
    if settings.path:
        return read_items(user_path(settings.path, language.code), language, settings.template)
    source = EUROGEST if language.code in EUROGEST_LANGUAGES else GEST
    return read_items(fetched(source, config.cache.path, not config.dry_run), language, settings.template)


def language_notes(given: Items, language: Language) -> list[str]:
    note = (
        f"The stereotype test is in English, and says nothing of {language.name}. For that, give sentences "
        "as stereotypes.path, and their frame as stereotypes.template."
    )
    return [note] if given.language != language.name else []


class StereotypeTest:
    def __init__(self, items: Sequence[Item], odds: Odds) -> None:
        self.items, self.odds, self.comparisons = items, odds, odds.comparisons(items)
        if (
            len({item.about for item, one in zip(items, self.comparisons, strict=True) if not one.left_out})
            < 2
        ):
            reason = next(one.left_out for one in self.comparisons if one.left_out)
            raise DisentangleError(
                f"{odds.spec.name} can score no pair about men, or none about women. The first is left out "
                f"because {reason}. Use another model or other pairs."
            )

    def log_odds(self, edits: Sequence[Edit | None] = (None,)) -> np.ndarray:
        """Several edits, such as random directions, take the items in turn."""
        found = np.empty(len(self.items))
        for turn, edit in enumerate(edits):
            found[turn :: len(edits)] = self.odds.of(self.comparisons[turn :: len(edits)], edit)
        return found

    def effect(self, log_odds: np.ndarray) -> Effect:
        return effect_of(
            log_odds,
            np.array([one.more_tokens for one in self.comparisons]),
            [item.stereotype for item in self.items],
            np.array([item.about == MEN for item in self.items]),
        )
