"""The section `repair` of the config."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat

from disentangle.settings import Changes, CommandSettings, MethodFile


@dataclass(frozen=True)
class Settings(CommandSettings):
    dir: Annotated[str, Changes.SCORES] = "repaired"
    languages: list[str] | None = field(default=None, hash=False)  # None for the run's language
    titles: MethodFile = None
    steps: NonNegativeInt = 240  # for each language
    learning_rate: PositiveFloat = 3e-4
    anchor_weight: NonNegativeFloat = 15.0
    ties: bool = True
    seed: int = 0
    control: Literal["unrelated_titles", "no_titles"] | None = None
    applicants: Annotated[Annotated[int, Field(ge=2)] | None, Changes.SCORES] = (
        None  # for each job of the proof
    )
    retrieval: Annotated[str | None, Changes.SCORES | Changes.BY_CONTENT] = None
    similarity: Annotated[str | None, Changes.SCORES | Changes.BY_CONTENT] = None
