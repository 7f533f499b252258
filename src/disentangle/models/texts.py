"""The cache of whole texts' vectors, as a model or a service gave them."""

import hashlib
import shutil
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import numpy as np

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import fingerprint, write_json
from disentangle.models.cache import FORMAT_VERSION, VectorCache

Encode = Callable[[Sequence[str]], np.ndarray | Iterable[np.ndarray]]  # all rows, or batch after batch


class TextCache:
    def __init__(self, cache_dir: Path, model_key: str, about: dict[str, str]) -> None:
        self.folder = cache_dir / "vectors" / f"v{FORMAT_VERSION}" / fingerprint(model_key, "texts")
        self.about, self.pieces = about | {"pooling": "texts"}, VectorCache(self.folder / "texts")

    @staticmethod
    def _key(text: str, role: str) -> bytes:
        return hashlib.blake2b(f"{role}\0{text}".encode(errors="replace"), digest_size=16).digest()

    def known(self, texts: Sequence[str], role: str) -> list[str]:
        self.pieces.refresh()
        return [text for text in dict.fromkeys(texts) if self._key(text, role) in self.pieces]

    def vectors(self, texts: Sequence[str], role: str, encode: Encode) -> np.ndarray:
        for _ in range(3):  # a damaged piece is dropped when it is read
            known = set(self.known(texts, role))
            if missing := [text for text in dict.fromkeys(texts) if text not in known]:
                self._add(missing, role, encode)
            if found := self.pieces.read([self._key(text, role) for text in texts]):
                return found[0]
        raise DisentangleError(f"The vectors in {self.folder} do not fit together. Run `cache clear`.")

    def _add(self, texts: Sequence[str], role: str, encode: Encode) -> None:
        batches: list[np.ndarray] = []
        try:
            answer = encode(texts)
            for batch in [answer] if isinstance(answer, np.ndarray) else answer:
                batches.append(batch)
        finally:  # what came before a failure is kept
            if batches:
                rows = np.concatenate(batches)
                keys = [self._key(text, role) for text in texts[: len(rows)]]
                self.pieces.write(keys, rows, np.ones(len(rows), np.int16))
                write_json(self.folder / "model.json", self.about)
        self.pieces.refresh()

    def clear(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
