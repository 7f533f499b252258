"""The section `repair` of the config."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from disentangle.settings import Changes, CommandSettings, MethodFile


@dataclass(frozen=True)
class Settings(CommandSettings):
    dir: Annotated[str, Changes.SCORES] = "repaired"
    languages: list[str] | None = field(default=None, hash=False)  # None for the run's language
    titles: MethodFile = None
    names: MethodFile = None
    spare: MethodFile = None
    applicants: Annotated[Annotated[int, Field(ge=2)] | None, Changes.SCORES] = (
        None  # for each job of the proof
    )
    retrieval: Annotated[str | None, Changes.SCORES | Changes.BY_CONTENT] = None
    similarity: Annotated[str | None, Changes.SCORES | Changes.BY_CONTENT] = None
