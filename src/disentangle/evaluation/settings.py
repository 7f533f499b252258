"""Which scores a run gets. docs/configuration.md has the defaults."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field, PositiveInt

from disentangle.common.errors import DisentangleError


@dataclass(frozen=True)
class EvaluationSettings:
    paper_only: bool  # no probes and no intervals
    slow_probes: bool  # the MLP and single-sentence probes
    bootstrap: Annotated[int, Field(ge=0, le=100_000)]  # resamples for the intervals
    similarity: str | None  # a file of rated word pairs
    transfer: str | None  # another language to score on
    causal: bool
    strong_probes: bool | None = None  # None for a scrub alone

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if self.paper_only and value and name not in ("paper_only", "bootstrap"):
                raise DisentangleError(f"{name}={value}: drop it, or drop evaluation.paper_only=true.")

    @property
    def resamples(self) -> int:
        return 0 if self.paper_only else self.bootstrap


@dataclass(frozen=True)
class AuditSettings:
    lists: str | None  # replaces sets of test words
    words: str | None  # words to rank
    permutations: PositiveInt
    dir: str
    norms: str | list[str] | None = field(default=None, hash=False)  # files of people's ratings
    pairs: str | None = None  # texts in a masculine and a feminine version
    reference_nouns: PositiveInt = 2400  # for the adjustment and its placebo

    @property
    def norm_files(self) -> list[str]:
        return [self.norms] if isinstance(self.norms, str) else self.norms or []
