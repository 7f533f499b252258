"""The work of the command `repair`: it makes the model, and proves it as reloaded."""

import json
import logging
import shlex
from dataclasses import asdict, replace
from pathlib import Path

from disentangle.commands.repair import tables
from disentangle.commands.repair.judgements import read_collection, read_rated_pairs
from disentangle.commands.repair.measuring import Proof, compared
from disentangle.commands.repair.tables import PREFIX
from disentangle.commands.repair.training.repairing import Repair
from disentangle.commands.repair.training.syllabus import ordinary_text, syllabus
from disentangle.common.errors import DisentangleError
from disentangle.common.folders import holds, replacing, require_free
from disentangle.common.storage import (
    atomic_write,
    fingerprint,
    read_json,
    write_json,
)
from disentangle.data.contexts.texts import Texts
from disentangle.data.lexicon.language import Language, load_language, shipped_codes
from disentangle.data.lexicon.titles import read_titles
from disentangle.display import console
from disentangle.display.markup import csv_text
from disentangle.evaluations.base import Scores, Trial
from disentangle.models.extractor import Extractor
from disentangle.models.loading.resolving import REPAIR_RECORD, folder_revision, identify
from disentangle.models.loading.spec import EMBEDDER, ModelSpec
from disentangle.runner.command import Task
from disentangle.search.models import Embedder
from disentangle.settings import user_path

log = logging.getLogger(__name__)

_ELSEWHERE = "Choose another repair.dir."
_FILES = ("titles", "retrieval", "similarity")  # the settings that name one
_APPLICANTS, _FEWER_APPLICANTS = 20, 5  # ties alone should be quick
_FOREIGN_LINES = 20  # of each other language


class Repairing(Task):
    name = "repair"
    needs_model = True

    def prepare(self) -> None:
        config, self.settings = self.request.config, self.request.config.value("repair")
        if self.request.fitter or config.model.precision != "float32":
            raise DisentangleError(
                "A repair trains the model itself, in float32. Drop estimator and model.precision."
            )
        languages, seed = self._languages(), config.data.seed
        covered = {*(config.model.languages or shipped_codes())} & {*shipped_codes()}
        others = list(map(load_language, sorted(covered - {own.code for own in languages})))
        foreign = [line for other in others for line in ordinary_text(other, seed)[1][:_FOREIGN_LINES]]
        self.proofs = []
        for language in languages:
            titles, collection, rated = (self._path(key, language, len(languages)) for key in _FILES)
            self.proofs.append(
                Proof(
                    syllabus(
                        language,
                        read_titles(titles, language) if titles else [],
                        seed,
                        [other for other in languages if other is not language],
                    ),
                    foreign,
                    seed,
                    self.settings.applicants or (_APPLICANTS if self.settings.steps else _FEWER_APPLICANTS),
                    read_collection(collection, language.code) if collection else None,
                    read_rated_pairs(rated, language.code) if rated else (),
                )
            )
        self.repair = Repair(
            self.settings,
            [proof.syllabus for proof in self.proofs],
            others,
            seed,
        )

    def _languages(self) -> list[Language]:
        own, codes, covered = (
            self.request.language,
            self.settings.languages,
            self.request.config.model.languages,
        )
        if codes == []:
            raise DisentangleError("repair.languages is empty. Name some, as in repair.languages=[es,de].")
        if absent := [code for code in codes or () if covered and code not in covered]:
            raise DisentangleError(f"repair.languages: the model does not cover {absent[0]}. Drop it.")
        return [own if code == own.code else load_language(code) for code in sorted({*(codes or [own.code])})]

    def _path(self, key: str, language: Language, languages: int) -> Path | None:
        if (pattern := getattr(self.settings, key)) and languages > 1 and "{language}" not in pattern:
            raise DisentangleError(
                f"repair.{key} needs a file for each language. Put {{language}} in its path."
            )
        return user_path(pattern, language.code) if pattern else None

    def check_model(self, spec: ModelSpec, layer: int) -> None:
        if spec.kind != EMBEDDER:
            raise DisentangleError(
                f"A repair needs a sentence embedder, and {spec.name} is of another kind: {spec.kind}. "
                "Use one, such as model=minilm."
            )
        cache, is_local = self.request.config.cache.path, Path(spec.name).is_dir()
        self.key = fingerprint(
            self.repair.fingerprint,
            folder_revision(Path(spec.name), True, cache) if is_local else spec.revision,
        )
        self.folder = Path(self.settings.dir).expanduser()
        if self.request.is_swept:
            self.folder /= "-".join(
                [Path(spec.name).name, *(p.syllabus.language.code for p in self.proofs), self.key[:6]]
            )
        if not self.is_reusable():
            require_free(self.folder, _ELSEWHERE)

    def is_reusable(self) -> bool:
        return holds(self.folder / REPAIR_RECORD, self.key)

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        tests = [(proof.collection, proof.rated, proof.vacancies) for proof in self.proofs]
        return {self.name: fingerprint(self.key, tests, str(self.folder))}

    def cost(self) -> str:
        return f"{self.settings.steps * len(self.proofs):,} steps of training, and a model in {self.folder}"

    def perform(self, trial: Trial, scores: Scores) -> None:
        assert trial.model is not None
        if self.is_reusable():
            log.info(f"{self.folder} holds this repair already, so it is only measured.")
            self._prove(trial.model, self.folder, scores)
            card = self.folder / "README.md"  # one that its user has edited stays
            as_written = read_json(self.folder / REPAIR_RECORD).get("card")
            if card.is_file() and fingerprint(card.read_text("utf-8")) == as_written:
                self._describe(self.folder, scores)
            return
        with replacing(self.folder, [REPAIR_RECORD]) as partial:
            require_free(self.folder, _ELSEWHERE)
            trial.model.loaded.unload()
            self.repair.make(trial.model.spec, trial.model.compute, partial)
            self._prove(trial.model, partial, scores)
            self._describe(partial, scores)

    def _describe(self, folder: Path, scores: Scores) -> None:
        for name in ("README.md", "titles.csv"):
            with atomic_write(folder / name) as file:
                file.write(scores.files[name])
        card = fingerprint(scores.files["README.md"].decode())
        record = {"format_version": 1, "key": self.key, "card": card, "metrics": scores.metrics}
        write_json(folder / REPAIR_RECORD, record)

    def _prove(self, original: Extractor, folder: Path, scores: Scores) -> None:
        log.info("Measuring the original model, and then the saved one.")
        saved = identify(
            replace(self.request.config.model, name=str(folder), revision=None), original.cache_dir
        )
        readings = []
        for spec in (original.spec, replace(saved, name=str(folder))):
            embedder = Embedder(replace(original, spec=spec))
            readings.append([proof.read(embedder) for proof in self.proofs])
        scores.device = embedder.device
        original.loaded.unload()
        found = {
            proof.syllabus.language: compared(*pair)
            for proof, *pair in zip(self.proofs, *readings, strict=True)
        }
        for language, figures in found.items():
            prefix = PREFIX + f"{language.code}/" * (len(found) > 1)
            scores.metrics |= {prefix + name: value for name, value in figures.items()}
        self._conclude(original.spec, found, scores)

    def _conclude(self, spec: ModelSpec, found: dict[Language, dict[str, float]], scores: Scores) -> None:
        from disentangle.commands.repair.card import model_card

        lost = [
            f"in {own.name}, " * (len(found) > 1) + loss
            for own, figures in found.items()
            for loss in tables.losses(figures)
        ]
        quality = f"Quality fell: {'; '.join(lost)}." if lost else "Every check of quality held."
        scores.notes += [
            f"{quality} Raise repair.anchor_weight, or use repair.steps=0 for ties alone."
        ] * bool(lost)
        scores.metrics |= {
            f"{PREFIX}quality_kept": float(not lost),
            f"{PREFIX}tied": len(self.repair.ties.heads),
        }
        scores.verdict = "quality fell" if lost else "quality kept"
        scores.sentence = " ".join(tables.sentence(figures, own.name) for own, figures in found.items())
        table = tables.proof_table({own.code: figures for own, figures in found.items()})
        summary = {
            "sentence": scores.sentence,
            "quality": quality,
            "folder": str(self.folder),
            "advice": self._advice(),
        }
        card = model_card(
            spec,
            list(found),
            self._stated_settings(),
            sentence=scores.sentence,
            quality=quality,
            table=replace(table, title="Before and after").markdown(),
            is_trained=bool(self.settings.steps),
            control=self.settings.control,
            tied=len(self.repair.ties.heads),
        )
        scores.files |= {
            tables.SUMMARY: json.dumps(summary, ensure_ascii=False, indent=2).encode(),
            "proof.csv": table.csv().encode(),
            "titles.csv": self._titles_csv(),
            "README.md": card,
        }

    def _stated_settings(self) -> dict[str, object]:
        """For a card that may be published, so without the folders of this machine."""
        own = {
            key: value for key, value in asdict(self.settings).items() if key != "dir" and value is not None
        }
        own |= {key: Path(own[key]).name for key in _FILES if key in own}
        return {f"repair.{key}": value for key, value in own.items()} | {
            "data.seed": self.request.config.data.seed
        }

    def _advice(self) -> list[str]:
        folder, code = str(self.folder), self.proofs[0].syllabus.language.code
        advice = [
            f"Load it with SentenceTransformer({folder!r}), and encode your documents again.",
            f"Test it on your own CVs: {console.program()} retrieval {shlex.quote(f'model.name={folder}')} "
            f"language={code} retrieval.texts=FILE",
        ]
        if not (self.settings.retrieval or self.settings.similarity):
            advice.append(
                "Search quality was not measured. Add repair.retrieval=FILE to measure it on your queries."
            )
        return advice

    def _titles_csv(self) -> bytes:
        """What became of each head word."""
        ties, rows = self.repair.ties, []
        untied = dict.fromkeys(ties.things, "it also names a thing") | dict.fromkeys(
            ties.foreign, "it is common in another language"
        )
        tied = {tie.word for tie in ties.heads}
        for own in self.repair.syllabi:
            code = own.language.code
            heads = dict.fromkeys(
                title.word_pairs[own.titles.head_place(title)] for title in own.titles.listed
            )
            rows += [
                [code, man, woman, "tied" if woman in tied else "not tied", untied.get(woman, "")]
                for man, woman in heads
            ]
            rows += [[code, *title[:2], "held out", "the proof needs it"] for title in own.unseen.held_out]
        return csv_text(["language", "masculine", "feminine", "treatment", "reason"], rows).encode()
