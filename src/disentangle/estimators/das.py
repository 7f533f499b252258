"""The settings of distributed alignment search (Geiger et al. 2024)."""

from pydantic import NonNegativeInt, PositiveFloat, PositiveInt
from pydantic.dataclasses import dataclass


@dataclass(frozen=True)
class DAS:
    """The direction is trained on the interchange test, through the model, so only a run can fit it."""

    steps: NonNegativeInt = 60
    batch: PositiveInt = 8
    learning_rate: PositiveFloat = 0.005
