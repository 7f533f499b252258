"""Which model makes the vectors, on what, and where they are kept. docs/configuration.md has the defaults."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pydantic import PositiveInt

from disentangle.common.resources import default_cache

# The first three pick among the word's subwords. The last is the model's own vector for the whole sentence.
Pooling = Literal["mean", "first", "last", "sentence"]


@dataclass(frozen=True)
class ModelSettings:
    name: str  # a hub id or a folder
    layer: int = -1  # 0 is the embeddings
    revision: str | None = None  # a hub branch or commit
    precision: Literal["float32", "float16", "bfloat16"] = "float32"
    trust_remote_code: bool = False
    languages: list[str] | None = field(default=None, hash=False)  # None for any
    pooling: Pooling = "mean"


@dataclass(frozen=True)
class ComputeSettings:
    """How the work is done. None of it changes a vector."""

    device: str = "auto"
    batch_tokens: PositiveInt | None = None
    threads: PositiveInt | None = None


@dataclass(frozen=True)
class EmbeddingsSettings:
    path: str | None  # precomputed vectors, in place of a model


@dataclass(frozen=True)
class CacheSettings:
    dir: str | None

    @property
    def path(self) -> Path:
        return Path(self.dir).expanduser().absolute() if self.dir else default_cache()
