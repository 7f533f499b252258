"""Which words a run uses, and in which sentences. docs/configuration.md has the defaults."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from disentangle.common.errors import DisentangleError

CONTROLLED, NATURAL, VARIED = "controlled", "natural", "varied"
USER_LISTS = ("nouns", "occupations", "gender_pairs", "templates", "frames")


def user_path(pattern: str, code: str) -> Path:
    return Path(pattern.replace("{language}", code)).expanduser()


@dataclass(frozen=True)
class ContextSettings:
    sources: list[str] = field(hash=False)  # the contexts to fit on; the first is scored

    def __post_init__(self) -> None:
        if self.sources not in ([CONTROLLED], [NATURAL], [CONTROLLED, NATURAL]):
            raise DisentangleError(f"sources={self.sources}: use context=controlled, natural or both.")


@dataclass(frozen=True)
class DataSettings:
    max_nouns: Annotated[int, Field(ge=4)] | None  # a balanced sample; None for all
    seed: int  # of that sample
    align: bool | None  # keep only nouns that have natural contexts; None decides by need
    nouns: str | None  # this and the files below: None for the language's own
    occupations: str | None
    gender_pairs: str | None
    pair_order: Literal["masculine_first", "feminine_first"] | None  # of pair files with no header
    templates: str | None
    frames: str | None
    held_out_templates: str | None
    varied_templates: str | None
    varied_per_noun: NonNegativeInt  # how many of the varied templates each noun is fitted in too
    shuffle_labels: bool  # the control


@dataclass(frozen=True)
class CorpusSettings:
    path: str | None  # None for Wikipedia
    text_field: str  # of JSON Lines and Parquet
    sentences: PositiveInt  # the maximum per noun
    min_sentences: PositiveInt | None  # None for as many as `sentences`
    min_words: PositiveInt
    max_words: PositiveInt
    max_shards: PositiveInt | None  # of Wikipedia
    seed: int

    def __post_init__(self) -> None:
        if self.max_words < self.min_words:
            raise DisentangleError(f"max_words={self.max_words}: use {self.min_words} or more.")
        if self.enough > self.sentences:
            raise DisentangleError(f"min_sentences={self.enough}: use {self.sentences} or less.")

    @property
    def enough(self) -> int:
        return self.min_sentences or self.sentences
