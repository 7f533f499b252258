"""The stereotype test of one model, which can be repeated under edits."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from disentangle.commands.stereotypes.effect import Effect, effect_of
from disentangle.commands.stereotypes.items import (
    EUROGEST,
    EUROGEST_LANGUAGES,
    GEST,
    MEN,
    Item,
    Items,
    fetched,
    read_items,
)
from disentangle.commands.stereotypes.odds import Odds
from disentangle.common.errors import DisentangleError
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.remarks import remark
from disentangle.edits.base import Edit
from disentangle.evaluations.base import Behaviour, Measure, Request, Scores
from disentangle.models.cloze import Choice
from disentangle.models.extractor import Extractor
from disentangle.settings import user_path
from disentangle.stats import Estimate


def items_for(request: Request, language: Language) -> Items:
    config, settings = request.config, request.config.value("stereotypes")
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


class SteeredStereotypes(Behaviour):
    name = "effect"

    def __init__(self, request: Request, language: Language) -> None:
        super().__init__(request, language)
        is_asked = request.config.value("stereotypes.path") or request.config.value("stereotypes.template")
        try:
            if is_asked or language.code in EUROGEST_LANGUAGES:
                self.inputs = items_for(request, language)
        except DisentangleError as error:
            if is_asked:
                raise
            remark(Path("evaluation.steering"), f"there is no curve of the stereotype effect. {error}")

    def choices(self, model: Extractor) -> list[Choice]:
        return [comparison.choice for comparison in Odds(model).comparisons(self.inputs.items)]

    def measure(self, model: Extractor, scores: Scores) -> Measure:
        test = StereotypeTest(self.inputs.items, Odds(model))
        scores.credit = self.inputs.source.credit if self.inputs.source else ""
        scores.notes += language_notes(self.inputs, self.language)
        return lambda edits: Estimate(*test.effect(test.log_odds(edits))[:3])
