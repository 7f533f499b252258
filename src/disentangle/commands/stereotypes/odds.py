"""How much likelier a model finds a sentence's masculine form than its feminine one."""

import hashlib
from collections.abc import Iterator, Sequence

import numpy as np
from tqdm import tqdm

from disentangle.commands.stereotypes.items import Item
from disentangle.common.storage import fingerprint
from disentangle.data.contexts.occurrence import Occurrence
from disentangle.edits.base import Edit
from disentangle.evaluations.agreement import under_edits
from disentangle.models.cloze import LONGEST, Comparison, compare
from disentangle.models.extractor import Extractor
from disentangle.models.loading.layout import json_of
from disentangle.models.texts import TextCache

_VERSION = 1  # of the cached scores
_AT_ONCE = 512  # pairs


class Odds:
    """The model is loaded only for scores that the cache lacks."""

    def __init__(self, reader: Extractor) -> None:
        self.reader, self.spec = reader, reader.spec
        self.tokenizer = reader.tokenizer
        self.device: str | None = None  # known once the model has run

    def comparisons(self, items: Sequence[Item]) -> list[Comparison]:
        config = json_of(self.spec, self.spec.folders[0], "config.json")
        config = config.get("text_config", config)
        positions = config.get("max_position_embeddings") or config.get("n_positions") or 2 * LONGEST
        limit = min(LONGEST, self.tokenizer.model_max_length, positions - 2)  # RoBERTa leaves two unused
        pairs = ([Occurrence(text, 0, 0) for text in item[:2]] for item in items)
        return [compare(pair, self.tokenizer, self.spec.family == "decoder", limit) for pair in pairs]

    def of(self, comparisons: Sequence[Comparison], edit: Edit | None = None) -> np.ndarray:
        """ln P(masculine) − ln P(feminine) for each, and NaN for those that are left out."""
        found, about = np.full(len(comparisons), np.nan), {"name": f"{self.spec.name}, its likelihoods"}
        arrays = (
            hashlib.sha256(b"".join(a.tobytes() for a in edit.arrays().values())).hexdigest() if edit else ""
        )
        cache = TextCache(
            self.reader.cache_dir, fingerprint(_VERSION, self.spec.key, arrays, edit and edit.layer), about
        )
        usable = {
            row: fingerprint([[question[:3] for question in side] for side in one.choice])
            for row, one in enumerate(comparisons)
            if not one.left_out
        }
        by_key = {key: comparisons[row] for row, key in usable.items()}
        if usable:
            scored = cache.vectors(
                list(usable.values()), "", lambda keys: self._scored([by_key[k] for k in keys], edit)
            )
            found[list(usable)] = scored[:, 0]
        return found

    def _scored(self, comparisons: Sequence[Comparison], edit: Edit | None) -> Iterator[np.ndarray]:
        self.device = self.reader.language_model.label
        with tqdm(desc="Scoring", total=len(comparisons), unit=" pairs", delay=1) as bar:
            for start in range(0, len(comparisons), _AT_ONCE):
                choices = [one.choice for one in comparisons[start : start + _AT_ONCE]]
                yield under_edits(choices, self.reader, [edit]).astype(np.float32)[:, None]
                bar.update(len(choices))
