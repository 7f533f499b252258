"""All that is kept from one job to the next."""

from functools import lru_cache
from pathlib import Path

from disentangle.contexts.texts import gather
from disentangle.embedding.extractor import LoadedModel
from disentangle.embedding.vectors import Vectors
from disentangle.lexicon.language import load_language
from disentangle.tracking.location import TrackingSettings
from disentangle.tracking.store import Store


class Session:
    """Lasts for one command or one call from Python, so it never holds an earlier version of a file."""

    def __init__(self) -> None:
        self.language = lru_cache(None)(load_language)
        self.texts = lru_cache(8)(gather)
        self.model = LoadedModel()
        self.latest_vectors: dict[str, Vectors] = {}  # one entry: a sweep orders its runs to share it
        self.dry_checks: dict[object, list[str] | str] = {}  # each input's notes, or its error
        self._stores: dict[tuple[TrackingSettings, Path], Store] = {}

    def store(self, settings: TrackingSettings) -> Store:
        return self._stores.setdefault((settings, Path.cwd()), Store(settings.uri, settings.experiment))
