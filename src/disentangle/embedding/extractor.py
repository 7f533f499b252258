"""Vectors from the cache, encoding what is missing together with any other process that needs it."""

import gc
import time
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from filelock import Timeout
from tqdm import tqdm

from disentangle.contexts.occurrence import Occurrence
from disentangle.embedding.cache import FORMAT_VERSION, VectorCache
from disentangle.embedding.models import ModelSource
from disentangle.errors import DisentangleError
from disentangle.storage import fingerprint, lock, read_json, write_json

if TYPE_CHECKING:
    from disentangle.embedding.engine import Engine

# Sentences fall into lots by hash, and a process encodes a lot only while it holds the lot's lock.
_LOTS = 64
# A piece is what a kill can lose: about ten seconds of work on a laptop.
_PIECE_CHARACTERS = 30_000
_GPU_PIECE_CHARACTERS = 500_000

_loaded: dict[tuple[object, ...], "Engine"] = {}  # at most one, kept between the jobs of a sweep


def unload() -> None:
    _loaded.clear()
    gc.collect()


class Extractor:
    def __init__(
        self,
        source: ModelSource,
        cache_dir: Path,
        precision: str = "float32",
        device: str = "auto",
        batch_tokens: int | None = None,
    ) -> None:
        self.source, self.precision = source, precision
        self._engine_arguments = (source, device, precision, batch_tokens)
        self.folder = cache_dir / "vectors" / f"v{FORMAT_VERSION}" / fingerprint(source.revision, precision)
        self._caches: dict[int, VectorCache] = {}

    def embed(
        self, occurrences: Sequence[Occurrence], layer: int, also: Collection[int] = (), label: str = "text"
    ) -> tuple[np.ndarray, np.ndarray]:
        """(n, dim) unit vectors and (n,) subword counts. Encoding stores the layers in `also` too."""
        keys = [occurrence.key() for occurrence in occurrences]
        for _ in range(3):
            if missing := self.missing(occurrences, [layer]):
                self._encode(missing, sorted({layer, *also}), label)
            cache = self._cache(layer)
            if found := cache.read(keys, self.source.dim):
                return found
        raise DisentangleError(f"Files written to {self.folder} come back damaged. Set another cache.dir.")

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

    def _engine(self) -> "Engine":
        if self._engine_arguments not in _loaded:
            from disentangle.embedding.engine import Engine

            unload()
            _loaded[self._engine_arguments] = Engine(*self._engine_arguments)
        return _loaded[self._engine_arguments]

    def _encode(self, occurrences: list[Occurrence], layers: list[int], label: str) -> None:
        engine = self._engine()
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
            speed = tokens / seconds * layers[-1] / self.source.layers
        about = {"name": self.source.name, "revision": self.source.revision, "precision": self.precision}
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
