"""The section `audit` of the config."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import PositiveInt

from disentangle.settings import Changes, CommandSettings, MethodFile


@dataclass(frozen=True)
class Settings(CommandSettings):
    lists: MethodFile = None
    words: MethodFile = None
    permutations: Annotated[PositiveInt, Changes.SCORES] = 100_000
    dir: Annotated[str, Changes.NOTHING] = "audit"
    norms: Annotated[str | list[str] | None, Changes.METHOD | Changes.BY_CONTENT] = field(
        default=None, hash=False
    )
    pairs: MethodFile = None
    reference_nouns: PositiveInt = 2400
    tests: list[str] | None = field(default=None, hash=False)  # None for the shipped topics
