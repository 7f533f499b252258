"""The folder that embeddings.save names."""

from pathlib import Path
from typing import NamedTuple

from disentangle.common.folders import holds, replacing, require_free
from disentangle.common.storage import fingerprint
from disentangle.data.contexts.texts import Texts
from disentangle.models.extractor import Extractor
from disentangle.models.loading.spec import ModelSpec
from disentangle.models.precomputed import ABOUT
from disentangle.models.saving import save
from disentangle.models.vectors import Vectors
from disentangle.runner.job import Job
from disentangle.settings import with_labels

_REMEDY = "Choose another embeddings.save. In a sweep, put {model}, {language} and {layer} in it."


class Destination(NamedTuple):
    folder: Path
    key: str  # of the vectors that belong there
    labels: dict[str, str]

    @classmethod
    def of(cls, job: Job, spec: ModelSpec, layer: int, texts: Texts) -> "Destination | None":
        if not (pattern := job.config.embeddings.save):
            return None
        labels = {name: job.options[name] for name in ("model", "language")}
        destination = cls(
            Path(with_labels(pattern, job.options, job.config.model.layer)).expanduser(),
            fingerprint((spec.key, layer), texts.fingerprints),
            labels | {"model.layer": str(job.config.model.layer)},
        )
        if not destination.is_written:
            require_free(destination.folder, _REMEDY)
        return destination

    @property
    def is_written(self) -> bool:
        return holds(self.folder / ABOUT, self.key)

    def write(self, vectors: Vectors, texts: Texts, model: Extractor) -> None:
        if not self.is_written:
            with replacing(self.folder, [ABOUT]) as partial:
                require_free(self.folder, _REMEDY)
                save(partial, vectors, texts, model, self.key, self.labels)
