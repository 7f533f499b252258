"""embeddings.save, which is no score but runs where the scores do."""

from pathlib import Path

from disentangle.common.errors import DisentangleError
from disentangle.common.folders import holds, replacing, require_free
from disentangle.common.storage import fingerprint
from disentangle.contexts.texts import Texts
from disentangle.embedding.loading.spec import ModelSpec
from disentangle.embedding.precomputed import ABOUT
from disentangle.embedding.saving import save
from disentangle.evaluation.base import Evaluation, Scores, Trial

_REMEDY = "Choose another embeddings.save. In a sweep, put {model}, {language} and {layer} in it."


class SavedVectors(Evaluation):
    name = "saved"
    needs_model = True

    def is_wanted(self) -> bool:
        return bool(self.request.config.embeddings.save)

    def prepare(self) -> None:
        if self.request.config.data.varied_per_noun:
            raise DisentangleError(
                "Saved vectors have no place for data.varied_per_noun. Drop one of the two."
            )

    def check_model(self, spec: ModelSpec, layer: int) -> None:
        self._model = spec.key, layer

    def check_texts(self, texts: Texts) -> None:
        self.folder = Path(self.request.with_labels(str(self.request.config.embeddings.save))).expanduser()
        self.key = fingerprint(self._model, texts.fingerprints)
        if not self.is_reusable():
            require_free(self.folder, _REMEDY)

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        return {}

    def is_reusable(self) -> bool:
        return holds(self.folder / ABOUT, self.key)

    def score(self, trial: Trial, scores: Scores) -> None:
        assert trial.texts and trial.model
        if not self.is_reusable():
            with replacing(self.folder, [ABOUT]) as partial:
                require_free(self.folder, _REMEDY)
                labels = {name: trial.about[name] for name in ("model", "language")}
                labels["model.layer"] = trial.about["layer"]
                save(partial, trial.fit.vectors, trial.texts, trial.model, self.key, labels)
