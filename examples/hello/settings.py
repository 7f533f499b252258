from dataclasses import dataclass
from typing import Annotated

from disentangle.settings import Changes, CommandSettings


@dataclass(frozen=True)
class Settings(CommandSettings):
    name: Annotated[str, Changes.SCORES] = "world"
    dir: Annotated[str, Changes.NOTHING] = "hello"  # where the command's `files` go
