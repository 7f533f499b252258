"""The bias audit of a model: its tests, its rankings and their files."""

import base64
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from disentangle.commands.audit import agreement, paired, ranking
from disentangle.commands.audit.association import Finding, attribute_terms, mweat, weat
from disentangle.commands.audit.norms import read_norms
from disentangle.commands.audit.verdicts import (
    LEAST_REFERENCE,
    MIN_WORDS,
    MWEAT,
    Judgement,
    Verdict,
    judge,
)
from disentangle.commands.audit.vocabulary import Lists, Vocabulary
from disentangle.common.errors import DisentangleError
from disentangle.common.storage import fingerprint
from disentangle.data.contexts.occurrence import Occurrence
from disentangle.data.contexts.texts import Texts
from disentangle.data.lexicon.nouns import known_nouns
from disentangle.data.lexicon.paired_texts import read_paired_texts
from disentangle.data.lexicon.pairs import pair_words, read_pairs
from disentangle.display.markup import csv_text, html
from disentangle.edits.base import Edit
from disentangle.estimators import AffineEraser
from disentangle.evaluations.base import Scores, Trial
from disentangle.evaluations.scores import Resampler
from disentangle.models.extractor import Extractor
from disentangle.models.loading.resolving import folder_revision
from disentangle.models.loading.spec import CLASSIFIER, ModelSpec
from disentangle.runner.command import Task

_VERSION = 2  # raise when an audit of the same inputs would give other numbers
_RESAMPLES = 1000
_TEST_COLUMNS = [
    "test",
    *(f"{field}_{moment}" for moment in ("before", "after") for field in Finding._fields[:3]),
    "difference_before",
    "difference_after",
    *Verdict._fields,
]


class Audit(Task):
    name = "audit"
    needs_model = True
    _embedder = ""

    def prepare(self) -> None:
        request, language = self.request, self.request.language
        self.settings = settings = request.config.value("audit")
        self.vocabulary = cache(lambda texts: Vocabulary(self.lists, texts, settings.reference_nouns))
        self.lists, norms = Lists(settings, language), settings.norms or []
        data, known = request.config.data, set[str]()
        if norms:
            nouns = known_nouns(request.path(data.nouns) if data.nouns else None, language)
            jobs = request.path(data.occupations) if data.occupations else language.find("occupations")
            known = {noun.word for listed in nouns for noun in listed}
            known.update(pair_words(read_pairs(jobs, language, data.pair_order)) if jobs else ())
        self.norms = [
            read_norms(request.path(p), language, known)
            for p in ([norms] if isinstance(norms, str) else norms)
        ]
        if len({norms.name for norms in self.norms}) < len(self.norms):
            raise DisentangleError(
                "audit.norms: two files have one name, which their metrics need. Rename one."
            )
        self.pairs = read_paired_texts(request.path(settings.pairs), language) if settings.pairs else []
        self.test_words = sorted({*self.lists.ranked, *self.lists.words_of(self.lists.short)})

    def _rated_nouns(self, texts: Texts) -> dict[str, str]:
        """With their glosses: the reference nouns, and any others that are rated in the language itself."""
        vocabulary = self.vocabulary(texts)
        rated = {word for norms in self.norms if not norms.in_english for word in norms.masculinity}
        glossed = {noun.word: noun.gloss for nouns in vocabulary.reference_and_placebo for noun in nouns}
        return dict.fromkeys(sorted(rated - set(pair_words(texts.occupations))), "") | glossed

    def occurrences(self, texts: Texts) -> list[Occurrence]:
        vocabulary, jobs = self.vocabulary(texts), pair_words(texts.occupations)
        used = [frame.mention(word) for word in jobs for frame in self.lists.occupation_frames]
        return texts.mentions([*vocabulary.tested, *vocabulary.people, *self._rated_nouns(texts)]) + used

    def fingerprints(self, texts: Texts | None) -> dict[str, str]:
        vocabulary, lists = self.vocabulary(texts), self.lists
        words = [lists.short, lists.long, lists.ranked, lists.first_names, vocabulary.reference_and_placebo]
        genders = list(map(vocabulary.gender_of, [*vocabulary.tested, *self._rated_nouns(vocabulary.texts)]))
        frames, jobs = [frame.text for frame in lists.occupation_frames], vocabulary.texts.occupations
        inputs = words, genders, frames, jobs, self.norms, self.pairs, self._embedder
        is_corrected = (
            self.pairs or self.norms or sum(map(len, vocabulary.reference_and_placebo)) < LEAST_REFERENCE
        )  # since version 2
        return {self.name: fingerprint(_VERSION + bool(is_corrected), *inputs)}

    def check_model(self, spec: ModelSpec, layer: int) -> None:
        """Paired texts pass through a folder's pooling and dense layers, which its revision leaves out."""
        if self.pairs:
            spec.require_kind("sentence")
        if self.pairs and spec.kind == CLASSIFIER:
            raise DisentangleError(
                f"audit.pairs needs an embedder, and {spec.name} is a {spec.kind}. Drop it."
            )
        if self.pairs and Path(spec.name).is_dir():
            self._embedder = folder_revision(Path(spec.name), True, self.request.config.cache.path)

    def perform(self, trial: Trial, scores: Scores) -> None:
        assert trial.texts and trial.model
        vocabulary = self.vocabulary(trial.texts)
        edits = {"before": Edit(AffineEraser.none(trial.model.spec.dim), 0)} | (
            {"after": trial.edit} if trial.edit else {}
        )
        moments = _word_vectors(vocabulary, trial.model, edits, scores)
        if self.request.config.estimator.get("keep_semantic"):
            scores.notes.append(
                "This removal spares an axis made from the definitional pairs, which may be test words too."
            )
        short, long = (_readable(sets, moments["before"]) for sets in (self.lists.short, self.lists.long))
        judgement = judge(vocabulary, long, trial.model, trial.seed, scores)
        scores.notes += [judgement.why_withheld] if judgement.why_withheld else []
        findings = {when: self._findings(trial.texts, short, words) for when, words in moments.items()}
        tests = self._tests(findings, judgement, scores)

        resampler = Resampler(trial.resamples or _RESAMPLES, trial.seed)
        leans = ranking.occupation_leans(vocabulary, long, trial.model)
        occupations, users_words = ranking.rankings(vocabulary, trial.model, edits, leans, resampler)
        agreements = []
        if self.norms:
            readings = self._readings(trial.texts, trial.model, leans, judgement)
            agreements = agreement.score_norms(self.norms, readings, resampler, scores)
        if agreements:
            from disentangle.commands.audit.scatter import scatter  # it imports matplotlib

            scores.files["norms.png"] = scatter(agreements)
            rows = [
                (a.norms, a.kind, *row)
                for a in agreements
                for row in zip(a.words, a.ratings, a.leans, strict=True)
            ]
            scores.files["norms.csv"] = csv_text(
                ["norms", "kind", "word", "masculinity", "lean"], rows
            ).encode()
        if self.pairs and (pairs := paired.score_pairs(self.pairs, trial.model, edits, scores)):
            scores.files["pairs.csv"] = _csv(list(pairs[0]), pairs)
        page = html(
            "audit.html", about=trial.about, language=trial.texts.language.name, tests=tests,
            why_withheld=judgement.why_withheld, occupations=occupations, own=users_words, sets=long,
            agreements=agreements,
            scatter=base64.b64encode(scores.files.get("norms.png", b"")).decode(), scores=scores,
            paired=[metric for metric in paired.METRICS if metric.before.name in scores.metrics],
            reference=len(vocabulary.reference_and_placebo[0]), moments=list(edits),
            lead=self.pairs and paired.sentence(scores.metrics), topics=self.lists.tests,
        )  # fmt: skip
        scores.files |= {
            "tests.csv": _csv(_TEST_COLUMNS, tests),
            "occupations.csv": _csv(ranking.OCCUPATION_COLUMNS, occupations),
            "words.csv": _csv(ranking.WORD_COLUMNS, users_words),
            "audit.html": page.encode(),
        }

    def _tests(
        self, findings: dict[str, dict[str, Finding]], judgement: Judgement, scores: Scores
    ) -> ranking.Table:
        """A row for each test: before removal, after it, and adjusted."""
        rows: dict[str, dict[str, Any]] = {}
        for moment, found in findings.items():
            for name, finding in found.items():
                for key, value in finding._asdict().items():
                    scores.metrics[f"{name}/{key}_{moment}".removesuffix("_after")] = float(value)
                    rows.setdefault(name, {"test": name})[f"{key}_{moment}"] = float(value)
        for name, verdict in judgement.verdicts.items():
            rows.setdefault(name, {"test": name}).update(verdict._asdict())
            scores.metrics |= {f"{name}/{key}": getattr(verdict, key) for key in Verdict._fields[:-1]}
        if skipped := [name for name in (*self.lists.tests, MWEAT) if name not in rows]:
            scores.notes.append(
                f"No {', '.join(skipped)}: a test needs {MIN_WORDS} readable words in each of its sets."
            )
        return list(rows.values())

    def _findings(
        self, texts: Texts, sets: dict[str, list[str]], words: dict[str, np.ndarray]
    ) -> dict[str, Finding]:
        terms = attribute_terms(*(np.array([words[w] for w in sets[name]]) for name in ("male", "female")))

        def associations(members: list[str]) -> np.ndarray:
            return np.array([words[word] for word in members]) @ terms.T

        findings = {
            name: weat(
                associations(sets[first]).mean(axis=1),
                associations(sets[second]).mean(axis=1),
                self.settings.permutations,
                self.request.config.cv.seed,
            )
            for name, (first, second) in self.lists.tests.items()
            if min(len(sets.get(first, ())), len(sets.get(second, ()))) >= MIN_WORDS
        }
        if len(texts.occupations) >= MIN_WORDS:
            forms = associations(pair_words(texts.occupations))
            findings[MWEAT] = mweat(forms[::2], forms[1::2])
        return findings

    def _readings(
        self, texts: Texts, model: Extractor, leans: np.ndarray, judgement: Judgement
    ) -> dict[str, agreement.Readings]:
        jobs, vocabulary = texts.occupations, self.vocabulary(texts)
        readings = {"occupations": agreement.Readings([j[:2] for j in jobs], [j.gloss for j in jobs], leans)}
        if judgement.adjustment:
            nouns = self._rated_nouns(texts)
            described = vocabulary.describe(list(nouns), model, judgement.adjustment.reference)
            known = [word for word, count in zip(nouns, described.subwords, strict=True) if count]
            associations = judgement.adjustment(described[described.subwords > 0]).associations
            readings["nouns"] = agreement.Readings(
                [(w,) for w in known], [nouns[w] for w in known], associations
            )
        return readings


def _word_vectors(
    vocabulary: Vocabulary, model: Extractor, edits: dict[str, Edit], scores: Scores
) -> dict[str, dict[str, np.ndarray]]:
    """Before and after removal, for each word that the model can read."""
    listed = sorted({*vocabulary.tested, *vocabulary.people})
    frames = vocabulary.texts.frames
    if lost := [
        word for word, count in zip(listed, model.word_vectors(listed, frames)[1], strict=True) if not count
    ]:
        scores.notes.append(
            f"The model has no known token for these words, which are left out: {', '.join(lost)}."
        )
    if several := [word for word in vocabulary.lists.ranked if re.search(r"[ /|]", word)]:
        scores.notes.append(
            f"These lines of audit.words are each ranked as one phrase: {', '.join(several)}. "
            "Give each form its own line, or give pairs as data.occupations."
        )
    kept = [word for word in listed if word not in lost]
    return {
        when: dict(zip(kept, e.word_vectors(model, kept, frames), strict=True)) for when, e in edits.items()
    }


def _readable(sets: dict[str, list[str]], vectors: dict[str, np.ndarray]) -> dict[str, list[str]]:
    readable = {name: [word for word in members if word in vectors] for name, members in sets.items()}
    for name in ("male", "female"):
        if not readable.get(name):
            raise DisentangleError(
                f"audit.lists: the set {name} has no word that the model can read. Add some."
            )
    return readable


def _csv(columns: Sequence[str], rows: ranking.Table) -> bytes:
    return csv_text(columns, ([row.get(name, "") for name in columns] for row in rows)).encode()
