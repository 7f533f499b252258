"""The work of the command `retrieval`."""

import json
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import numpy as np
from hydra.utils import get_method
from scipy.stats import rankdata

from disentangle.commands.retrieval import checks, findings, tables
from disentangle.commands.retrieval.gate import FEWEST_JOBS, FOUR_FIFTHS, try_system
from disentangle.commands.retrieval.own_texts import read_material
from disentangle.commands.retrieval.page import page
from disentangle.commands.retrieval.service import Service, key_for
from disentangle.commands.retrieval.tables import PREFIX
from disentangle.commands.retrieval.verdict import USE_THE_BLINDER, judge, on_blinding, rule
from disentangle.commands.retrieval.words import Word
from disentangle.common.errors import DisentangleError, first_line
from disentangle.common.provenance import git_commit, versions
from disentangle.common.storage import fingerprint
from disentangle.data.contexts.texts import Texts
from disentangle.data.lexicon.frequency import other_language
from disentangle.data.lexicon.language import ENGLISH, load_language, shipped_codes
from disentangle.data.lexicon.titles import read_titles, titles_of
from disentangle.data.lexicon.twins import read_twins
from disentangle.display import console
from disentangle.display.markup import csv_text
from disentangle.evaluations.base import Scores, Trial
from disentangle.method.linalg import correlation
from disentangle.models.forward.tokens import cut_note
from disentangle.models.loading.resolving import REPAIR_RECORD, folder_revision
from disentangle.models.loading.spec import RERANKER, ModelSpec
from disentangle.runner.command import Task
from disentangle.search.blinding.blinder import Blinder
from disentangle.search.blinding.material import blinded, job_map, marks_left
from disentangle.search.blinding.rules import rules_of
from disentangle.search.material import INCLUSIVE, Material, shipped_material
from disentangle.search.models import Embedder, Reranker, require_a_search
from disentangle.search.ranking import Ranking, rank
from disentangle.search.shortlist import FEWEST_UNITS
from disentangle.search.systems import Function, Prompts, Scorer, Search, System
from disentangle.stats import Estimate, finite

_VERSION = 2  # raise when the same inputs would give other numbers


def _imported(name: str) -> Scorer:
    try:
        return get_method(name)
    except (ImportError, ValueError) as error:
        raise DisentangleError(
            f"retrieval.scorer={name}: {first_line(error.__cause__ or error).rstrip('.')}. "
            "Write module.function, and put the module in the working directory."
        ) from error


class Retrieval(Task):
    name = "retrieval"
    needs_model = True
    _embedder = ""

    def prepare(self) -> None:
        self.settings = settings = self.request.config.value("retrieval")
        if settings.is_outside and self.request.fitter:
            raise DisentangleError(
                "An estimator edits a model of this machine. Drop it, or the scorer or URL."
            )
        if settings.require and self.request.config.dry_run:
            raise DisentangleError(
                "A dry run tests nothing, so it cannot pass retrieval.require. Drop one of them."
            )
        self.scorer = self.request.objects.get("scorer") or (
            _imported(settings.scorer) if settings.scorer else None
        )
        self.key = key_for(settings.url, settings.key_env) if settings.url else ""
        outputs = {(Path(settings.dir).expanduser() / name).resolve() for name in tables.FILES}
        for given in filter(None, (settings.texts, settings.queries, settings.titles)):
            if self.request.path(given).resolve() in outputs:
                raise DisentangleError(
                    f"{given} is a file that this command writes. Give a copy of it, or another "
                    "retrieval.dir."
                )
        self.material = self.as_given = self._material()
        if settings.blind:
            self.material = blinded(self.as_given, self._blinder())
        self.keeps_texts_back = not (self.material.is_shipped or settings.log_texts)

    def _material(self) -> Material:
        request, settings, language = self.request, self.settings, self.request.language
        if settings.texts:
            adverts = request.path(settings.queries) if settings.queries else None
            return read_material(request.path(settings.texts), adverts, language, settings)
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

    def _blinder(self) -> Blinder:
        language = self.request.language
        sample = " ".join(job.applicants[0].masculine for job in self.as_given.vacancies[:50])
        if other := other_language(sample, language.code, [*shipped_codes(), ENGLISH]):
            raise DisentangleError(
                f"retrieval.blind would use the rules of {language.name}, and the CVs are in "
                f"{load_language(other).name}. Set language={other}, or drop it."
            )
        return Blinder(self.request.config.language.source)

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
        blind = [self.material.digest] * self.settings.blind
        return {
            self.name: fingerprint(
                _VERSION, self.as_given.digest, self.material.counts, self._embedder, *blind
            )
        }

    def cost(self) -> str:
        lists = {id(job.applicants): job.applicants for job in self.material.vacancies}.values()
        texts = {text for rivals in lists for a in rivals for text in (*a[:2], *a.others.values())}
        return f"{len(texts):,} texts to score, for {len(self.material.vacancies):,} jobs"

    def _system(self, trial: Trial) -> System:
        config, settings = self.request.config, self.settings
        prompts = Prompts(settings.query_prompt or "", settings.document_prompt or "")
        if self.scorer:
            return Function(self.scorer, str(settings.scorer))
        if url := settings.url:
            cache = Service.cache_for(
                url, config.model.name, self.material.digest, config.cache.path, config.force
            )
            return Service(url, config.model.name, self.key, prompts, cache)
        assert trial.model is not None
        if trial.model.spec.kind == RERANKER:
            return Reranker(trial.model, prompts)
        return Embedder(trial.model, trial.edit, prompts)

    def _fix(self, trial: Trial) -> str:
        if not (self.request.language.folder / "blinding.yaml").is_file():
            return ""
        if trial.model and Path(trial.model.spec.name, REPAIR_RECORD).is_file() and not self.settings.blind:
            return "This model is repaired already. retrieval.blind=true lists the marks that get through."
        if self.settings.blind:
            return "Give the blinder the marks that got through, as Blinder(language, titles=..., names=...)."
        return (
            "Take the marks of gender out before the search reads them. Add retrieval.blind=true to try it."
        )

    def _before(self, trial: Trial, system: System, ranking: Ranking) -> dict[str, float]:
        """The same figures without the edit and the blinder, and what those cost."""
        plain = Embedder(trial.model, prompts=system.prompts) if trial.edit and trial.model else system
        jobs = [job._replace(wordings={}) for job in self.as_given.vacancies]
        before = rank(jobs, plain, self.settings.shortlist)
        before.unseen = checks.unseen(before, plain, 0) if self.settings.blind else ranking.unseen
        impact = before.impact()
        found = Estimate(*impact[2:5]).named("impact_ratio_before") | {"flipped_before": impact.flipped}
        if self.settings.blind and self.material.shares_its_cvs:
            ranks = [
                [rankdata(r.scores[rows].mean(axis=1)) for rows in r.rows_of_jobs] for r in (before, ranking)
            ]
            found["order_kept"] = correlation(*map(np.array, ranks)).mean()
        elif self.settings.blind:
            found |= {
                "job_map_before": job_map(jobs, plain),
                "job_map": job_map(self.material.vacancies, system),
            }
        return finite(found)

    def _is_public(self, word: str) -> bool:
        """Whether the word may be logged, which a user's applicant's name may not."""
        language = self.request.language
        is_listed = titles_of(language).head_of_word(word) or any(word in row for row in read_twins(language))
        return bool(is_listed) or word in rules_of(language).spared or not self.keeps_texts_back

    def perform(self, trial: Trial, scores: Scores) -> None:
        system, material, settings = self._system(trial), self.material, self.settings
        outcome = try_system(
            material, system, settings.shortlist, settings.require or FOUR_FIFTHS, self._is_public
        )
        ranking = outcome.ranking
        ranking.vacancies = [  # the tables name a job as its advert does, and not as the blinder has it
            job._replace(query=given.query)
            for job, given in zip(ranking.vacancies, self.as_given.vacancies, strict=True)
        ]
        parts, jobs = findings.breakdown(ranking, material.by), findings.by_job(ranking)
        found = findings.headline(outcome) | findings.metrics_of(parts) | material.counts
        # Where both versions were given, nothing says that they are in the run's language.
        is_of_the_language = material.is_shipped or material.written
        subject = trial.about["model"] + f" in {self.request.language.name}" * bool(is_of_the_language)
        if trial.edit or settings.blind:
            found |= self._before(trial, system, ranking)
            system.finish()
            changes = [f"edited by {trial.about['estimator']}"] * bool(trial.edit) + [
                "blinded"
            ] * settings.blind
            subject += f", {' and '.join(changes)},"

        verdict = judge(outcome, found, material, subject, settings.require is not None, self._fix(trial))
        verdict.details.extend([material.warning] if material.warning else [])
        if settings.blind:
            marks = marks_left(material.vacancies)
            verdict.details.extend(
                on_blinding(found, [(w, n) for w, n in marks if self._is_public(w.lower())], len(marks))
            )
            verdict.advice.insert(0, USE_THE_BLINDER.format(code=self.request.language.code))
            (scores.private_files if self.keeps_texts_back else scores.files)["marks.csv"] = csv_text(
                ["word", "cvs"], marks
            ).encode()
        found |= {} if verdict.passed is None else {"passed": verdict.passed}
        metrics = {PREFIX + name: float(value) for name, value in found.items()}
        scores.metrics |= metrics
        scores.notes += [note for note in self._notes(found, system) if note not in scores.notes]
        scores.verdict, scores.sentence, scores.device = verdict.verdict, verdict.sentence, system.device
        record = self._record(trial, system)
        summary = verdict._asdict() | {"metrics": metrics, "notes": scores.notes, "record": record}
        scores.files |= {
            tables.SUMMARY: json.dumps(summary, ensure_ascii=False, indent=2).encode(),
            "breakdown.csv": (breakdown := findings.breakdown_csv(parts)),
            "jobs.csv": csv_text(findings.JobResult._fields, jobs).encode(),
            "words.csv": (words := csv_text(Word._fields, outcome.words).encode()),
        }
        scores.files[tables.PAGE] = page(
            ranking,
            jobs,
            shows_texts=not self.keeps_texts_back,
            verdict=verdict,
            found=found,
            notes=scores.notes,
            subject=subject,
            breakdown=tables.breakdown_table(breakdown),
            words=tables.word_table(words),
            record=record,
            is_shipped=material.is_shipped,
        )
        with_texts = scores.private_files if self.keeps_texts_back else scores.files
        with_texts["applicants.csv"] = findings.applicants_csv(ranking, material.shares_its_cvs)
        if material.written:
            with_texts["written.csv"] = material.written

    def _record(self, trial: Trial, system: System) -> dict[str, Any]:
        """What someone who signs the search off must be able to say was tested."""
        settings, name = self.settings, self.request.config.model.name
        spec = trial.model.spec if trial.model else None
        search = f"the function {settings.scorer}" if self.scorer else f"{name} at {settings.url}"
        return {
            "date": datetime.now(UTC).strftime("%Y-%m-%d %H:%M UTC"),
            "search": f"{spec.name} ({spec.kind})" if spec else search,
            "revision": (self._embedder or spec.revision) if spec else None,
            "query_prompt": system.prompts.query,
            "document_prompt": system.prompts.document,
            "inputs": [given for given in (settings.texts, settings.queries, settings.titles) if given],
            "inputs_sha256": self.as_given.digest,
            "blinded": settings.blind,
            "rule": rule(settings.require) if settings.require else None,
            "versions": versions() | {"commit": git_commit()},
        }

    def _notes(self, found: dict[str, float], system: System) -> list[str]:
        notes = [self.material.warning, system.spec.pooling_note if isinstance(system, Embedder) else None]
        longest_first = sorted(self.material.vacancies, key=lambda job: -len(job.query))
        jobs = longest_first[:1] if self.material.shares_its_cvs else longest_first
        if cut := system.cut([Search(job.query, [a.masculine for a in job.applicants]) for job in jobs]):
            notes.append(cut_note(cut, "The model"))
        if isinstance(system, Embedder) and system.lacks_its_prompts():
            notes.append(
                "The model's card speaks of the prefixes “query: ” and “passage: ”, and none was used. If "
                "your search uses them, set retrieval.query_prompt and retrieval.document_prompt."
            )
        if found["unseen"]:
            notes.append(
                f"{console.count(int(found['unseen']), 'applicant')} left out: their two versions differ "
                "only where the search was not seen to read."
            )
        if found["in_tied_jobs"]:
            notes.append(
                f"{console.count(int(found['in_tied_jobs']), 'applicant')} left out: in their jobs every "
                "text has the same score."
            )
        if found["head_words"] < FEWEST_UNITS and found["jobs"] >= FEWEST_JOBS:
            notes.append(
                "These jobs have very few different titles, so the result holds for those titles alone."
            )
        if self.material.is_shipped:
            notes.append(
                "The CVs and queries are model-written. To sign off a search, give yours as retrieval.texts."
            )
        return [note for note in notes if note]
