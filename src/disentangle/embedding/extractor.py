"""Vectors from the cache, encoding what is missing together with any other process that needs it."""

import gc
import time
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from filelock import Timeout
from tqdm import tqdm

from disentangle.common.errors import DisentangleError
from disentangle.common.linalg import group_means, unit
from disentangle.common.storage import lock, read_json, write_json
from disentangle.contexts.occurrence import Occurrence
from disentangle.embedding.cache import FORMAT_VERSION, VectorCache
from disentangle.embedding.settings import ComputeSettings
from disentangle.embedding.spec import ModelSpec

if TYPE_CHECKING:
    from disentangle.embedding.engine import Engine

# Sentences fall into lots by hash, and a process encodes a lot only while it holds the lot's lock.
_LOTS = 64
# A piece is what a kill can lose: about ten seconds of work on a laptop.
_PIECE_CHARACTERS = 30_000
_GPU_PIECE_CHARACTERS = 500_000


class LoadedModel:
    """Holds one model at most, for as long as one job after another wants it."""

    def __init__(self) -> None:
        self._engines: dict[tuple[ModelSpec, ComputeSettings], Engine] = {}

    def engine(self, spec: ModelSpec, compute: ComputeSettings) -> "Engine":
        if (spec, compute) not in self._engines:
            from disentangle.embedding.engine import Engine

            self.unload()
            self._engines[spec, compute] = Engine(spec, compute)
        return self._engines[spec, compute]

    def unload(self) -> None:
        self._engines.clear()
        gc.collect()


@dataclass(eq=False)
class Extractor:
    """One layer of one model."""

    spec: ModelSpec
    layer: int
    cache_dir: Path
    compute: ComputeSettings = field(default_factory=ComputeSettings)
    loaded: LoadedModel = field(default_factory=LoadedModel)
    other_layers: Collection[int] = ()  # stored too, from the same pass
    _caches: dict[int, VectorCache] = field(default_factory=dict, init=False)

    @property
    def folder(self) -> Path:
        return self.cache_dir / "vectors" / f"v{FORMAT_VERSION}" / self.spec.key

    def embed(self, occurrences: Sequence[Occurrence], label: str = "text") -> tuple[np.ndarray, np.ndarray]:
        """(n, dim) unit vectors and (n,) subword counts. A word that cannot be read has zeros in both."""
        keys = [occurrence.key() for occurrence in occurrences]
        for _ in range(3):
            if missing := self.missing(occurrences, [self.layer]):
                self._encode(missing, sorted({self.layer, *self.other_layers}), label)
            if found := self._cache(self.layer).read(keys, self.spec.dim):
                return found
        raise DisentangleError(f"Files written to {self.folder} come back damaged. Set another cache.dir.")

    def word_vectors(self, occurrences: Sequence[Occurrence], label: str = "words") -> dict[str, np.ndarray]:
        """The unit mean of its occurrences, for each word that the tokenizer can read."""
        vectors, subwords = self.embed(occurrences, label)
        words, number = np.unique([occurrence.word for occurrence in occurrences], return_inverse=True)
        means = unit(group_means(vectors, number, len(words)))
        return {str(words[i]): means[i] for i in np.flatnonzero(np.bincount(number, subwords))}

    def missing(self, occurrences: Iterable[Occurrence], layers: Iterable[int]) -> list[Occurrence]:
        caches = [self._cache(layer) for layer in layers]
        distinct = dict.fromkeys(occurrences)
        return [item for item in distinct if (key := item.key()) and any(key not in c for c in caches)]

    def measured_speed(self) -> float | None:
        """Tokens a second at full depth, as last measured for this model with this cache."""
        return (read_json(self.folder / "model.json") or {}).get("tokens_per_second")

    def _cache(self, layer: int) -> VectorCache:
        cache = self._caches.setdefault(layer, VectorCache(self.folder / f"layer-{layer}"))
        cache.refresh()
        return cache

    def _encode(self, occurrences: list[Occurrence], layers: list[int], label: str) -> None:
        engine = self.loaded.engine(self.spec, self.compute)
        size = _PIECE_CHARACTERS if engine.device.type == "cpu" else _GPU_PIECE_CHARACTERS
        lots = defaultdict(list)
        for occurrence in occurrences:
            lots[zlib.crc32(occurrence.sentence.encode()) % _LOTS].append(occurrence)
        with tqdm(total=len(occurrences), desc=f"Encoding {label}", unit=" words", smoothing=0.1) as bar:
            while lots:
                with ExitStack() as held:
                    claimed = self._claim(lots, size, held)
                    todo = self.missing(claimed, layers)
                    bar.update(len(claimed) - len(todo))
                    for piece in _pieces(todo, size):
                        self._encode_piece(engine, piece, layers)
                        bar.update(len(piece))
                if not claimed:
                    time.sleep(0.2)

    def _claim(self, lots: dict[int, list[Occurrence]], size: int, held: ExitStack) -> list[Occurrence]:
        """Take free lots out of `lots`, up to about one piece of text."""
        claimed: list[Occurrence] = []
        for lot in sorted(lots):
            try:
                held.enter_context(lock(self.folder / "locks" / f"{lot}.lock").acquire(timeout=0))
            except Timeout:
                continue
            claimed += lots.pop(lot)
            if _characters(claimed) >= size:
                break
        return claimed

    def _encode_piece(self, engine: "Engine", piece: list[Occurrence], layers: list[int]) -> None:
        began, tokens = time.perf_counter(), engine.tokens_encoded
        vectors, subwords = engine.encode(piece, layers)
        tokens, seconds = engine.tokens_encoded - tokens, time.perf_counter() - began
        keys = [occurrence.key() for occurrence in piece]
        for layer in layers:
            cache = self._cache(layer)
            if new := [row for row, key in enumerate(keys) if key not in cache]:
                cache.write([keys[row] for row in new], vectors[layer][new], subwords[new])
        speed = self.measured_speed()
        if tokens >= 2000 and layers[-1]:  # less is mostly overhead
            speed = tokens / seconds * layers[-1] / self.spec.layers
        about = {"name": self.spec.name, "revision": self.spec.revision, "precision": self.spec.precision}
        write_json(self.folder / "model.json", about | {"tokens_per_second": speed})


def _characters(occurrences: list[Occurrence]) -> int:
    return sum(map(len, {occurrence.sentence for occurrence in occurrences}))


def _pieces(occurrences: list[Occurrence], size: int) -> Iterator[list[Occurrence]]:
    """Split evenly, keeping each sentence's occurrences together so that it is encoded once."""
    by_sentence = defaultdict(list)
    for occurrence in occurrences:
        by_sentence[occurrence.sentence].append(occurrence)
    groups = list(by_sentence.values())
    count = min(len(groups), max(1, _characters(occurrences) // size))
    for start in range(count):
        yield [occurrence for group in groups[start::count] for occurrence in group]
