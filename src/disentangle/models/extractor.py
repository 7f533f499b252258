"""Vectors from the cache, encoding what is missing together with any other process that needs it."""

import gc
import logging
import time
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
from filelock import Timeout
from tqdm import tqdm

from disentangle.common.errors import DisentangleError, ModelUnavailable
from disentangle.common.storage import fingerprint, lock, read_json, write_json
from disentangle.data.contexts.occurrence import Occurrence
from disentangle.data.contexts.templates import Template
from disentangle.method.linalg import group_means, unit
from disentangle.models.cache import FORMAT_VERSION, VectorCache
from disentangle.models.forward.ties import InnerEdit
from disentangle.models.forward.tokens import partly_unknown, subword_counts, warn_of_faults
from disentangle.models.loading.spec import ModelSpec
from disentangle.settings import ComputeSettings

log = logging.getLogger(__name__)

# Sentences fall into lots by hash, and a process encodes a lot only while it holds the lot's lock.
_LOTS = 64
# A piece is what a kill can lose: about ten seconds of work on a laptop.
_PIECE_CHARACTERS = 30_000
_GPU_PIECE_CHARACTERS = 500_000


class LoadedModel:
    """Holds one model at most, for as long as one job after another wants it."""

    def __init__(self) -> None:
        self._engines: dict[tuple[object, ...], Any] = {}

    def tokenizer(self, spec: ModelSpec) -> Any:
        from disentangle.models.loading.files import load_tokenizer

        warn_of_faults(load_tokenizer(spec), spec.name)
        return load_tokenizer(spec)

    def engine(self, spec: ModelSpec, compute: ComputeSettings) -> Any:
        if (spec, compute) not in self._engines:
            if spec.pooling == "sentence":  # each imports what it needs alone, which takes seconds
                kind = import_module("disentangle.models.forward.sentence").SentenceEngine
            else:
                kind = import_module("disentangle.models.forward.engine").Engine
            self.unload()
            try:
                self._engines[spec, compute] = engine = kind(spec, compute, self.tokenizer(spec))
                log.info(f"Encoding with {spec.name} on {engine.label}, in {spec.precision}.")
            except ModelUnavailable as error:  # the next job would meet it too
                self._engines[spec, compute] = error
        if isinstance(found := self._engines[spec, compute], Exception):
            raise found
        return found

    def language_model(self, spec: ModelSpec, compute: ComputeSettings) -> Any:
        """The model with its head."""
        if (key := (spec, compute, "with its head")) not in self._engines:
            from disentangle.models.likelihood import LanguageModel

            self.unload()
            self._engines[key] = LanguageModel(spec, compute)
        return self._engines[key]

    def unload(self) -> None:
        if self._engines:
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
    inner: InnerEdit | None = None
    _caches: dict[int, VectorCache] = field(default_factory=dict, init=False)

    @property
    def folder(self) -> Path:
        key = replace(self.spec, scrub=self.inner.fingerprint if self.inner else "").key
        return self.cache_dir / "vectors" / f"v{FORMAT_VERSION}" / key

    @property
    def tokenizer(self) -> Any:
        return self.loaded.tokenizer(self.spec)

    @property
    def language_model(self) -> Any:
        return self.loaded.language_model(self.spec, self.compute)

    def edited(self, inner: InnerEdit | None) -> "Extractor":
        return replace(self, inner=inner, other_layers=()) if inner else self

    def embed(self, occurrences: Sequence[Occurrence], label: str = "text") -> tuple[np.ndarray, np.ndarray]:
        """(n, dim) unit vectors and (n,) subword counts. A word that cannot be read has zeros in both."""
        keys = list(map(self.key, occurrences))
        for _ in range(3):
            missing = self.missing(occurrences, [self.layer])
            unreadable = set(self.unreadable(missing))
            if readable := [occurrence for occurrence in missing if occurrence not in unreadable]:
                self._encode(readable, sorted({self.layer, *self.other_layers}), label)
            kept = [None if item in unreadable else key for item, key in zip(occurrences, keys, strict=True)]
            if found := self._cache(self.layer).read(kept, self.spec.dim):
                return found
        raise DisentangleError(f"Files written to {self.folder} come back damaged. Set another cache.dir.")

    def word_vectors(self, words: Sequence[str], frames: Sequence[Template]) -> tuple[np.ndarray, np.ndarray]:
        """Each word's unit mean over the frames, and its subword count. An unreadable word has zeros."""
        vectors, counts = self.embed([frame.mention(word) for word in words for frame in frames], "words")
        means = group_means(vectors, np.arange(len(vectors)) // len(frames), len(words))
        return unit(means), counts.reshape(len(words), len(frames)).max(axis=1)

    def key(self, occurrence: Occurrence) -> bytes:
        """A decoder's first word gets a start token, which the first release's vectors lack."""
        if self.spec.reads_left_to_right and occurrence.opens_sentence:
            return occurrence.key("after a start token")
        return occurrence.key()

    def unreadable(self, occurrences: Sequence[Occurrence]) -> list[Occurrence]:
        if not occurrences:
            return []
        counts = subword_counts(self.loaded.tokenizer(self.spec), occurrences)
        return [occurrences[row] for row in np.flatnonzero(counts == 0).tolist()]

    def partly_unknown(self, occurrences: Iterable[Occurrence]) -> list[str]:
        """Remembered, so that a run on cached vectors needs no tokenizer."""
        samples = list({occurrence.word: occurrence for occurrence in occurrences}.values())
        memo = self.folder / "unknown" / f"{fingerprint(samples)}.json"
        if (words := read_json(memo)) is None:
            write_json(memo, words := partly_unknown(self.loaded.tokenizer(self.spec), samples))
        return list(words)

    def cut_sentences(self, occurrences: Iterable[Occurrence]) -> int:
        """How many lose their end. Read by word, a long sentence gets a window that keeps the target."""
        if self.spec.pooling != "sentence":
            return 0
        sentences = sorted({occurrence.sentence for occurrence in occurrences})
        if (found := read_json(memo := self.folder / "cut" / f"{fingerprint(sentences)}.json")) is None:
            write_json(memo, found := self.loaded.engine(self.spec, self.compute).too_long(sentences))
        return int(found)

    def about(self) -> dict[str, Any]:
        """Among other things, the device and the tokens a second with which this model last encoded."""
        return read_json(self.folder / "model.json") or {}

    def missing(self, occurrences: Iterable[Occurrence], layers: Iterable[int]) -> list[Occurrence]:
        caches = [self._cache(layer) for layer in layers]
        distinct = dict.fromkeys(occurrences)
        return [item for item in distinct if (key := self.key(item)) and any(key not in c for c in caches)]

    def _cache(self, layer: int) -> VectorCache:
        cache = self._caches.setdefault(layer, VectorCache(self.folder / f"layer-{layer}"))
        cache.refresh()
        return cache

    def _encode(self, occurrences: list[Occurrence], layers: list[int], label: str) -> None:
        engine = self.loaded.engine(self.spec, self.compute)
        size = _PIECE_CHARACTERS if engine.device.type == "cpu" else _GPU_PIECE_CHARACTERS
        lots: dict[int, list[Occurrence]] = defaultdict(list)
        for text, group in self._by_text(occurrences).items():
            lots[zlib.crc32(text.encode()) % _LOTS] += group
        with tqdm(total=len(occurrences), desc=f"Encoding {label}", unit=" words", smoothing=0.1) as bar:
            while lots:
                with ExitStack() as held:
                    claimed = self._claim(lots, size, held)
                    todo = self.missing(claimed, layers)
                    bar.update(len(claimed) - len(todo))
                    for piece in self._pieces(todo, size):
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
            if sum(map(len, self._by_text(claimed))) >= size:
                break
        return claimed

    def _encode_piece(self, engine: Any, piece: list[Occurrence], layers: list[int]) -> None:
        began, tokens = time.perf_counter(), engine.tokens_encoded
        vectors, subwords = engine.encode(piece, layers, self.inner)
        tokens, seconds = engine.tokens_encoded - tokens, time.perf_counter() - began
        keys = list(map(self.key, piece))
        for layer in layers:
            cache = self._cache(layer)
            if new := [row for row, key in enumerate(keys) if key not in cache]:
                cache.write([keys[row] for row in new], vectors[layer][new], subwords[new])
        speed = self.about().get("tokens_per_second")
        if tokens >= 2000 and layers[-1]:  # less is mostly overhead
            speed = tokens / seconds * layers[-1] / self.spec.layers
        about = {name: getattr(self.spec, name) for name in ("name", "revision", "precision", "pooling")}
        about |= {"scrubbed": bool(self.inner), "device": engine.label, "tokens_per_second": speed}
        write_json(self.folder / "model.json", about)

    def _by_text(self, occurrences: list[Occurrence]) -> dict[str, list[Occurrence]]:
        """Those that share a pass: of one sentence, or for a decoder of sentences that begin alike."""
        by_sentence, groups = defaultdict(list), defaultdict(list)
        for occurrence in occurrences:
            by_sentence[occurrence.sentence].append(occurrence)
        for sentence, uses in by_sentence.items():
            end = max(occurrence.end for occurrence in uses) if self.spec.reads_left_to_right else None
            groups[sentence[:end]].extend(uses)
        return groups

    def _pieces(self, occurrences: list[Occurrence], size: int) -> Iterator[list[Occurrence]]:
        by_text = self._by_text(occurrences)
        groups, count = list(by_text.values()), min(len(by_text), max(1, sum(map(len, by_text)) // size))
        for start in range(count):
            yield [occurrence for group in groups[start::count] for occurrence in group]
