"""All that is kept from one job to the next."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from disentangle.common.errors import remembered
from disentangle.data.contexts.texts import gather
from disentangle.data.contexts.treebank import gather_treebank
from disentangle.data.lexicon.language import load_language
from disentangle.models.extractor import LoadedModel
from disentangle.models.loading.resolving import identify, resolve
from disentangle.models.vectors import Vectors
from disentangle.tracking.store import Store


class Session:
    """Lasts for one command or one call from Python, so it never holds an earlier version of a file."""

    def __init__(self, objects: Mapping[str, Any] | None = None) -> None:
        self.objects = objects or {}  # that a caller in Python has given, by name
        self.identify = remembered(identify)
        self.language, self.resolve, self.texts = (
            remembered(load_language),
            remembered(resolve),
            remembered(gather),
        )
        self.treebank = remembered(gather_treebank)
        self.store = lru_cache(None)(lambda settings: Store(settings.uri, settings.experiment))
        self.model = LoadedModel()
        self.latest_vectors: dict[str, Vectors] = {}  # one entry: a sweep orders its runs to share it
        self.layers: dict[str, tuple[int, ...]] = {}  # for each run, those that others want of its text
        self.names: dict[str, str] = {}  # for each run, as its sweep names it
