"""The section `stereotypes` of the config."""

from dataclasses import dataclass
from typing import Annotated

from disentangle.settings import Changes, CommandSettings, Config, MethodFile


@dataclass(frozen=True)
class Settings(CommandSettings):
    path: MethodFile = None
    template: str | None = None
    dir: Annotated[str, Changes.NOTHING] = "stereotypes"

    @staticmethod
    def is_also_read_by(config: Config) -> bool:
        return bool(config.evaluation.steering)
