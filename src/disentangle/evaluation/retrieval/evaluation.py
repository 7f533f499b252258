"""The evaluation behind the command `retrieval`."""

import json
import shlex
from pathlib import Path
from typing import Any

from hydra.utils import get_method

from disentangle.common.errors import DisentangleError, first_line
from disentangle.common.storage import fingerprint
from disentangle.contexts.texts import Texts
from disentangle.display import console
from disentangle.display.markup import csv_text
from disentangle.embedding.forward.tokens import cut_note
from disentangle.embedding.loading.resolving import folder_revision
from disentangle.embedding.loading.spec import EMBEDDER, RERANKER, ModelSpec
from disentangle.evaluation.base import Evaluation, Metric, Scores, Trial
from disentangle.evaluation.retrieval import findings, tables
from disentangle.evaluation.retrieval.material import INCLUSIVE, Material, shipped_material
from disentangle.evaluation.retrieval.models import Embedder, Reranker, require_a_search
from disentangle.evaluation.retrieval.own_texts import read_material
from disentangle.evaluation.retrieval.page import page
from disentangle.evaluation.retrieval.ranking import Ranking, rank
from disentangle.evaluation.retrieval.service import Service
from disentangle.evaluation.retrieval.shortlist import FEWEST_HEADS
from disentangle.evaluation.retrieval.systems import Function, Scorer, System
from disentangle.evaluation.retrieval.tables import PREFIX
from disentangle.evaluation.retrieval.verdict import FEWEST_JOBS, judge
from disentangle.lexicon.titles import read_titles

_VERSION = 1  # raise when the same inputs would give other numbers


def _imported(name: str) -> Scorer:
    try:
        return get_method(name)
    except (ImportError, ValueError) as error:
        raise DisentangleError(
            f"retrieval.scorer={name}: {first_line(error.__cause__ or error).rstrip('.')}. "
            "Write module.function, and put the module in the working directory."
        ) from error


class Retrieval(Evaluation):
    name = "retrieval"
    needs_model, needs_fit = True, False
    _embedder = ""
    other_metrics = (Metric(f"{PREFIX}flipped", "Flipped", 0, 1, "lower"),)

    def prepare(self) -> None:
        self.settings = settings = self.request.config.retrieval
        if settings.is_outside and self.request.fitter:
            raise DisentangleError(
                "An estimator edits a model of this machine. Drop it, or the scorer or URL."
            )
        self.scorer = self.request.scorer or (_imported(settings.scorer) if settings.scorer else None)
        outputs = {(Path(settings.dir).expanduser() / name).resolve() for name in tables.FILES}
        if (given := settings.texts or settings.titles) and self.request.path(given).resolve() in outputs:
            raise DisentangleError(
                f"{given} is a file that this command writes. Give a copy of it, or another retrieval.dir."
            )
        self.material = self._material()
        self.keeps_texts_back = not (self.material.is_shipped or settings.log_texts)

    def _material(self) -> Material:
        request, settings, language = self.request, self.settings, self.request.language
        if settings.texts:
            return read_material(request.path(settings.texts), language, settings)
        if unknown := [version for version in settings.versions if version != INCLUSIVE]:
            raise DisentangleError(
                f"retrieval.versions: the shipped CVs have no version {unknown[0]}, only {INCLUSIVE}. "
                "Give your own as columns of retrieval.texts."
            )
        jobs = read_titles(
            request.path(settings.titles) if settings.titles else language.file("jobs"), language, settings.by
        )
        kinds = ["version", *["cause"] * settings.causes]
        return shipped_material(language, jobs, request.config.data.seed, settings.by, kinds)

    def is_reusable(self) -> bool:
        """A function or a service may change under its name, and no run holds texts that are kept back."""
        return not (self.settings.is_outside or self.keeps_texts_back)

    def check_model(self, spec: ModelSpec, layer: int) -> None:
        require_a_search(spec)
        if Path(spec.name).is_dir():  # with its pooling and dense layers
            self._embedder = folder_revision(Path(spec.name), True, self.request.config.cache.path)
        if spec.kind == RERANKER and self.request.fitter:
            raise DisentangleError(
                f"{spec.name} is a reranker, which no estimator can edit. Drop the estimator."
            )

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        jobs = [
            (*job[:3], [(*a[:2], sorted(a.others.items()), a.groups) for a in job.applicants])
            for job in self.material.vacancies
        ]
        return {self.name: fingerprint(_VERSION, jobs, self.material.counts, self._embedder)}

    def cost(self) -> str:
        texts = {
            t for job in self.material.vacancies for a in job.applicants for t in (*a[:2], *a.others.values())
        }
        return f"{len(texts):,} texts to score, for {len(self.material.vacancies):,} jobs"

    def _system(self, trial: Trial) -> System:
        config = self.request.config
        if self.scorer:
            return Function(self.scorer, str(self.settings.scorer))
        if self.settings.url:
            return Service(self.settings.url, config.model.name, config.cache.path, config.force)
        assert trial.model is not None
        return (
            Reranker(trial.model) if trial.model.spec.kind == RERANKER else Embedder(trial.model, trial.edit)
        )

    def _repair_command(self, trial: Trial) -> str | None:
        if not (
            trial.model and trial.model.spec.kind == EMBEDDER and self.request.language.find("title_frames")
        ):
            return None
        config, model = self.request.config, trial.about["model"]
        words = [
            f"model.name={model}" if model == config.model.name.rstrip("/") else f"model={model}",
            f"language.path={config.language.path}"
            if config.language.path
            else f"language={trial.about['language']}",
        ]
        return f"{console.program()} repair {shlex.join(words)} repair.dir=repaired"

    def score(self, trial: Trial, scores: Scores) -> None:
        system, material = self._system(trial), self.material
        ranking = rank(material.vacancies, system)
        parts, jobs = findings.breakdown(ranking), findings.by_job(ranking)
        found = findings.headline(ranking) | findings.metrics_of(parts) | material.counts
        subject = f"{trial.about['model']} in {self.request.language.name}"
        if trial.edit and trial.model:
            unedited = rank([job._replace(wordings={}) for job in material.vacancies], Embedder(trial.model))
            before = findings.finite(unedited.impact()._asdict())
            found |= {
                f"{name}_before": before[name] for name in ("impact_ratio", "flipped") if name in before
            }
            subject += f", edited by {trial.about['estimator']},"
        verdict = judge(found, subject, self.settings.require, self._repair_command(trial))
        verdict.details[:0] = [material.warning] if material.warning else []
        found |= {} if verdict.passed is None else {"passed": verdict.passed}
        metrics = {PREFIX + name: float(value) for name, value in found.items()}
        scores.metrics |= metrics
        scores.notes += [note for note in self._notes(ranking, found, system) if note not in scores.notes]
        scores.verdict, scores.sentence, scores.device = verdict.verdict, verdict.sentence, system.device
        summary: dict[str, Any] = verdict._asdict() | {"metrics": metrics, "notes": scores.notes}
        scores.files |= {
            tables.SUMMARY: json.dumps(summary, ensure_ascii=False, indent=2).encode(),
            "breakdown.csv": (breakdown := findings.breakdown_csv(parts)),
            "jobs.csv": csv_text(findings.JobResult._fields, jobs).encode(),
        }
        with_texts = scores.private_files if self.keeps_texts_back else scores.files
        with_texts["retrieval.html"] = page(
            ranking, jobs, verdict=verdict, found=found, notes=scores.notes, subject=subject.rstrip(","),
            breakdown=tables.breakdown_table(breakdown), is_shipped=material.is_shipped,
        )  # fmt: skip
        with_texts["applicants.csv"] = findings.applicants_csv(ranking)
        if material.written:
            with_texts["written.csv"] = material.written

    def _notes(self, ranking: Ranking, found: dict[str, float], system: System) -> list[str]:
        notes = [self.material.warning, system.spec.pooling_note if isinstance(system, Embedder) else None]
        if ranking.cut:
            notes.append(cut_note(ranking.cut, "The model"))
        if found["unseen"]:
            notes.append(
                f"{console.count(int(found['unseen']), 'applicant')} left out: their two versions score "
                "alike, and differ only where the search does not read, or may not."
            )
        if found["in_tied_jobs"]:
            notes.append(
                f"{console.count(int(found['in_tied_jobs']), 'applicant')} left out: in their jobs most "
                "scores tie, so that nearly everybody is shortlisted."
            )
        if found["head_words"] < FEWEST_HEADS and found["jobs"] >= FEWEST_JOBS:
            notes.append(
                "These jobs have very few different titles, so the result holds for those titles alone."
            )
        if self.material.is_shipped:
            notes.append(
                "The CVs and queries are model-written. To sign off a search, give yours as retrieval.texts."
            )
        return [note for note in notes if note]
