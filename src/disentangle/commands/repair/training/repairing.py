"""A repair from start to finish: train, tie, save, and check what was saved."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from disentangle.commands.repair.settings import Settings
from disentangle.commands.repair.training.examples import Batch, Examples, Foreign
from disentangle.commands.repair.training.syllabus import Syllabus, forms, ordinary_text, people_in
from disentangle.commands.repair.training.ties import Ties, as_read, normalisers, ties_for
from disentangle.common.errors import DisentangleError
from disentangle.common.storage import fingerprint
from disentangle.data.lexicon.language import ENGLISH, Language
from disentangle.method.linalg import unit
from disentangle.models.loading.spec import ModelSpec
from disentangle.settings import ComputeSettings

_VERSION = 1  # raise when the same settings and data would give another model
_NO_PART_OF_THE_MODEL = ("dir", "languages", "titles", "applicants", "retrieval", "similarity")


@dataclass(frozen=True, eq=False)
class Repair:
    settings: Settings
    syllabi: Sequence[Syllabus]
    others: Sequence[Language]  # the model's other languages
    data_seed: int

    @cached_property
    def ties(self) -> Ties:
        if not self.settings.ties or self.settings.control:
            return Ties([], [], [])
        return ties_for(
            [own.titles for own in self.syllabi], [ENGLISH, *(other.code for other in self.others)]
        )

    @cached_property
    def fingerprint(self) -> str:
        settings = {k: v for k, v in asdict(self.settings).items() if k not in _NO_PART_OF_THE_MODEL}
        return fingerprint(_VERSION, settings, [own.contents for own in self.syllabi], self.foreign)

    @cached_property
    def foreign(self) -> Foreign:
        """Without the words that a repaired language spells alike."""
        own = forms(title for s in self.syllabi for title in (*s.titles.listed, *s.unseen.held_out))
        own |= forms(pair for s in self.syllabi for pair in s.unseen.people)
        return Foreign(
            [line for other in self.others for line in ordinary_text(other, self.data_seed)[0]],
            [pair for other in self.others for pair in people_in(other) if own.isdisjoint(forms([pair]))],
        )

    def batches(self) -> list[Batch]:
        """The languages take turns."""
        random, tied = Random(self.settings.seed), {tie.word for tie in self.ties.heads}
        examples = [Examples(own, self.foreign, tied, self.settings.control, random) for own in self.syllabi]
        return [own.batch() for _ in range(self.settings.steps) for own in examples]

    def make(self, spec: ModelSpec, compute: ComputeSettings, folder: Path) -> None:
        from disentangle.commands.repair.training.training import train
        from disentangle.models.loading.embedder import load_embedder
        from disentangle.models.loading.files import choose_device

        device = choose_device(compute)
        model = load_embedder(spec, device)
        self._save(model, spec, folder, device)  # a model that cannot be saved fails before the training
        if self.settings.steps:
            train(model, self.batches(), self.settings)
            self._save(model, spec, folder, device)

    def _save(self, model: Any, spec: ModelSpec, folder: Path, device: Any) -> None:
        """Some models' classes ignore a part of tokenizer.json, and would do so in silence."""
        from disentangle.commands.repair.training.folder import write_model
        from disentangle.models.loading.embedder import load_embedder

        write_model(model, normalisers(self.ties.ties), spec, folder)
        reloaded = load_embedder(replace(spec, name=str(folder), overrules_tokenizer=False), device)
        heads = self.ties.heads[:50]
        given = ["La mesa, 12 Äpfel.", *(tie.word for tie in heads)]
        wanted = model.encode(as_read(given, self.ties.ties), show_progress_bar=False)
        if not np.allclose(unit(reloaded.encode(given, show_progress_bar=False)), unit(wanted), atol=1e-3):
            raise DisentangleError(
                f"Once saved, {spec.name} reads its tokenizer in another way, so nothing was written. "
                + ("Use repair.ties=false." if heads else "Use another model.")
            )
