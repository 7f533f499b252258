"""The work of the command `repair`: it saves the model with the blinder in it, and measures that."""

import json
import logging
import shlex
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from disentangle.commands.repair import tables
from disentangle.commands.repair.judgements import read_collection, read_rated_pairs
from disentangle.commands.repair.measuring import Tests, compared, ordinary_text
from disentangle.commands.repair.settings import Settings
from disentangle.commands.repair.tables import PREFIX
from disentangle.common.errors import DisentangleError
from disentangle.common.folders import holds, is_intact, replacing, require_free
from disentangle.common.storage import fingerprint, write_json
from disentangle.data.contexts.texts import Texts
from disentangle.data.lexicon.language import Language, load_language, shipped_codes
from disentangle.data.lexicon.lists import Layout
from disentangle.data.lexicon.tables import read_rows
from disentangle.data.lexicon.titles import Title, read_titles
from disentangle.display import console
from disentangle.display.markup import csv_text
from disentangle.evaluations.base import Scores, Trial
from disentangle.models.extractor import Extractor
from disentangle.models.loading.resolving import REPAIR_RECORD, folder_revision, identify
from disentangle.models.loading.spec import EMBEDDERS, RERANKER, ModelSpec
from disentangle.runner.command import Task
from disentangle.search.blinding import normaliser
from disentangle.search.blinding.blinder import Blinder
from disentangle.search.models import Embedder, Reranker
from disentangle.search.systems import Search, System
from disentangle.settings import user_path

log = logging.getLogger(__name__)
_ELSEWHERE = "Choose another repair.dir."
_FILES = ("titles", "names", "spare", "retrieval", "similarity")  # the settings that name one
_WORDS = Layout({"word": ["name", "names", "word", "words"]})
_APPLICANTS = 5  # for each job. The command retrieval has 20, which would take minutes
_FOREIGN_LINES = 10  # of each other language


def _words(path: Path, code: str) -> list[str]:
    """A table's column `name` or `word`, or one a line."""
    rows = read_rows(path, code)
    is_bare = _WORDS.header(rows) is None and all(len(row.cells) == 1 for row in rows)
    entries = _WORDS.entries(path, rows, {"word": 0}, 1) if is_bare else _WORDS.read(path, rows)
    return [entry.text("word") for entry in entries]


def _search(model: Extractor) -> System:
    return Reranker(model) if model.spec.kind == RERANKER else Embedder(model)


class Repair(Task):
    name = "repair"
    needs_model = True

    def prepare(self) -> None:
        config = self.request.config
        self.settings: Settings = config.value("repair")
        if self.request.fitter:
            raise DisentangleError(
                "A repair changes the tokenizer alone, and saves no direction. Drop the estimator."
            )
        self.languages = languages = self._languages()
        others = sorted(
            {*(config.model.languages or shipped_codes())} & {*shipped_codes()} - {x.code for x in languages}
        )
        foreign = [line for code in others for line in ordinary_text(load_language(code))[:_FOREIGN_LINES]]
        self.titles, self.tests = list[Title](), list[Tests]()
        lists: dict[str, list[str]] = {"names": [], "spare": []}
        for language in languages:
            titles, names, spare, collection, rated = (self._path(key, language) for key in _FILES)
            self.titles += read_titles(titles, language) if titles else []
            for key, path in (("names", names), ("spare", spare)):
                lists[key] += _words(path, language.code) if path else []
            judged = read_collection(collection, language.code) if collection else None
            pairs = read_rated_pairs(rated, language.code) if rated else ()
            self.tests.append(
                Tests(
                    language,
                    foreign,
                    config.data.seed,
                    self.settings.applicants or _APPLICANTS,
                    judged,
                    pairs,
                )
            )
        folders = [language.folder for language in languages]
        self.blinder = Blinder(folders, titles=[title[:2] for title in self.titles], **lists)

    def _languages(self) -> list[Language]:
        first, codes, covered = (
            self.request.language,
            self.settings.languages,
            self.request.config.model.languages,
        )
        if codes == []:
            raise DisentangleError("repair.languages is empty. Name some, as in repair.languages=[es,de].")
        if absent := [code for code in codes or () if covered and code not in covered]:
            raise DisentangleError(f"repair.languages: the model does not cover {absent[0]}. Drop it.")
        return [
            first if code == first.code else load_language(code)
            for code in sorted({*(codes or [first.code])})
        ]

    def _path(self, key: str, language: Language) -> Path | None:
        is_for_all = key in ("names", "spare") or len(self.languages) == 1
        if (pattern := getattr(self.settings, key)) and not is_for_all and "{language}" not in pattern:
            raise DisentangleError(
                f"repair.{key} needs a file for each language. Put {{language}} in its path."
            )
        return user_path(pattern, language.code) if pattern else None

    @cached_property
    def steps(self) -> list[dict[str, Any]]:
        return normaliser.steps(self.blinder)

    def check_model(self, spec: ModelSpec, layer: int) -> None:
        if spec.kind not in (*EMBEDDERS, RERANKER):
            raise DisentangleError(
                f"A repair needs a sentence embedder or a reranker, and {spec.name} is of another kind: "
                f"{spec.kind}. Use one, such as model=minilm, or put disentangle.Blinder before your search."
            )
        is_local = Path(spec.name).is_dir()
        revision = (
            folder_revision(Path(spec.name), True, self.request.config.cache.path)
            if is_local
            else spec.revision
        )
        self.key, self.folder = fingerprint(self.steps, revision), Path(self.settings.dir).expanduser()
        if self.request.is_swept:
            self.folder /= "-".join(
                [Path(spec.name).name, *(language.code for language in self.languages), self.key[:6]]
            )
        self._require_room()

    def _require_room(self) -> None:
        if not holds(self.folder / REPAIR_RECORD, self.key):
            require_free(self.folder, _ELSEWHERE)

    def is_reusable(self) -> bool:
        return holds(self.folder / REPAIR_RECORD, self.key) and is_intact(
            self.folder, ["README.md", "titles.csv"]
        )

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        inputs = [(tests.collection, tests.rated, tests.vacancies) for tests in self.tests]
        return {self.name: fingerprint(self.key, inputs, str(self.folder))}

    def cost(self) -> str:
        return f"a model in {self.folder}, and about a minute for each language to measure it"

    def perform(self, trial: Trial, scores: Scores) -> None:
        from disentangle.commands.repair.folder import write_model  # it imports torch

        assert trial.model is not None
        with replacing(self.folder, [REPAIR_RECORD]) as partial:
            self._require_room()  # another process may have filled it since
            log.info("Measuring the original model, and then the saved one.")
            original = _search(trial.model)
            before, expected = (
                [tests.read(original) for tests in self.tests],
                self._sample(original, self.blinder),
            )
            write_model(trial.model.spec, self.steps, partial)
            settings = replace(self.request.config.model, name=str(partial), revision=None)
            saved = _search(
                replace(
                    trial.model, spec=replace(identify(settings, trial.model.cache_dir), name=str(partial))
                )
            )
            if not np.allclose(
                self._sample(saved, str), expected, 1e-2, 1e-3
            ):  # some classes ignore a normaliser
                raise DisentangleError(
                    "Once saved, the model does not read texts as the blinder writes them, so nothing was "
                    "written. Put disentangle.Blinder before the original instead."
                )
            scores.device, after = saved.device, [tests.read(saved) for tests in self.tests]
            trial.model.loaded.unload()
            found = {
                language: compared(*pair)
                for language, *pair in zip(self.languages, before, after, strict=True)
            }
            self._conclude(trial.model.spec, found, scores)
            for name in ("README.md", "titles.csv"):
                (partial / name).write_bytes(scores.files[name])
            write_json(
                partial / REPAIR_RECORD, {"format_version": 1, "key": self.key, "metrics": scores.metrics}
            )

    def _sample(self, search: System, prepare: Callable[[str], str]) -> np.ndarray:
        """The scores of one job's women."""
        job = self.tests[0].vacancies[0]
        return search.scores([Search(prepare(job.query), [prepare(a.feminine) for a in job.applicants])])[0]

    def _conclude(self, spec: ModelSpec, found: dict[Language, dict[str, float]], scores: Scores) -> None:
        from disentangle.commands.repair.card import model_card

        lost = []
        for language, figures in found.items():
            prefix = PREFIX + f"{language.code}/" * (len(found) > 1)
            scores.metrics |= {prefix + name: value for name, value in figures.items()}
            lost += [f"in {language.name}, " * (len(found) > 1) + loss for loss in tables.losses(figures)]
        quality = f"Quality fell: {'; '.join(lost)}." if lost else "Every check of quality held."
        if any(map(tables.is_ruined, found.values())):
            raise DisentangleError(
                f"{quality} So the model was not saved. Check repair.titles and repair.names."
            )
        scores.notes += [f"{quality} repair.spare names words that the blinder must leave."] * bool(lost)
        is_equal = [
            self.blinder(title.masculine).lower() == self.blinder(title.feminine).lower()
            for title in self.titles
        ]
        if missed := [
            title.feminine for title, equal in zip(self.titles, is_equal, strict=True) if not equal
        ]:
            scores.notes.append(
                f"{len(missed)} of your {len(self.titles)} titles still differ by gender: "
                f"{console.listing(missed, 5)}. "
                "The two forms need the same number of words."
            )
        scores.metrics[f"{PREFIX}quality_kept"] = float(not lost)
        scores.verdict = "quality fell" if lost else "quality kept"
        scores.sentence = " ".join(
            tables.sentence(figures, language.name) for language, figures in found.items()
        )
        table = tables.before_and_after({language.code: figures for language, figures in found.items()})
        summary = {
            "sentence": scores.sentence,
            "quality": quality,
            "folder": str(self.folder),
            "advice": self._advice(),
        }
        card = model_card(
            spec, list(found), self._stated_settings(), sentence=scores.sentence, quality=quality,
            table=replace(table, title="Before and after").markdown(),
        )  # fmt: skip
        rows = ([*title[:2], equal] for title, equal in zip(self.titles, is_equal, strict=True))
        scores.files |= {
            tables.SUMMARY: json.dumps(summary, ensure_ascii=False, indent=2).encode(),
            "proof.csv": table.csv().encode(),
            "titles.csv": csv_text(["masculine", "feminine", "read_alike"], rows).encode(),
            "README.md": card,
        }

    def _stated_settings(self) -> dict[str, object]:
        """For a card that may be published, so without the folders of this machine."""
        stated = {
            key: value for key, value in asdict(self.settings).items() if key != "dir" and value is not None
        }
        stated |= {key: Path(stated[key]).name for key in _FILES if key in stated}
        return {f"repair.{key}": value for key, value in stated.items()} | {
            "data.seed": self.request.config.data.seed
        }

    def _advice(self) -> list[str]:
        folder, code = shlex.quote(f"model.name={self.folder}"), self.languages[0].code
        advice = [
            f"Load {self.folder} as you loaded the original, and encode your documents again.",
            f"Test it on your own CVs: {console.program()} retrieval {folder} language={code} "
            "retrieval.texts=FILE",
        ]
        if not (self.settings.retrieval or self.settings.similarity):
            advice.append(
                "Search quality was not measured. Add repair.retrieval=FILE to measure it on your queries."
            )
        return advice
