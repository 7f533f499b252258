"""The section `retrieval` of the config."""

import os
import re
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from disentangle.common.errors import DisentangleError
from disentangle.settings import Changes, CommandSettings, MethodFile

_BARE_URL = (
    "retrieval.url must be a base address such as http://localhost:8000/v1, with no password or query. "
    "Put any key in an environment variable, and give its name as retrieval.key_env."
)


@dataclass(frozen=True)
class Settings(CommandSettings):
    texts: MethodFile = None
    titles: MethodFile = None
    versions: list[str] = field(default_factory=list, hash=False)
    by: list[str] = field(default_factory=list, hash=False)
    causes: bool = True
    blind: bool = False
    scorer: str | None = None
    url: str | None = None
    require: Annotated[float, Field(gt=0, lt=1)] | None = None
    queries: MethodFile = None
    shortlist: Annotated[float, Field(gt=0, lt=1)] = 0.2
    query_prompt: str | None = None
    document_prompt: str | None = None
    key_env: Annotated[str | None, Changes.NOTHING] = None
    log_texts: Annotated[bool, Changes.SCORES] = False
    dir: Annotated[str, Changes.NOTHING] = "retrieval"

    def __post_init__(self) -> None:
        for first, second in (
            ("texts", "titles"),
            *(("scorer", k) for k in ("url", "query_prompt", "document_prompt")),
        ):
            if getattr(self, first) and getattr(self, second):
                raise DisentangleError(f"{first} and retrieval.{second} exclude each other. Drop one.")
        if self.url and not re.fullmatch(r"https?://[^\s/@?#]+(/[^\s@?#]*)?", self.url):
            raise DisentangleError(_BARE_URL.removeprefix("retrieval."))
        for first, second in (("log_texts", "texts"), ("queries", "texts"), ("key_env", "url")):
            if getattr(self, first) and not getattr(self, second):
                raise DisentangleError(f"{first} is used only with retrieval.{second}. Add that, or drop it.")

    @property
    def is_outside(self) -> bool:
        """Whether the search is not a model that this program loads."""
        return bool(self.scorer or self.url)

    @staticmethod
    def refuse_secret(key: str, value: str) -> None:
        if key == "retrieval.url" and re.search("[@?]", value):
            raise DisentangleError(_BARE_URL)
        is_a_name = value.isidentifier() and (value.isupper() or value in os.environ or value == "null")
        if key == "retrieval.key_env" and not is_a_name:
            raise DisentangleError(
                "retrieval.key_env takes the name of an environment variable, and never the key itself."
            )
