"""The bias audit of one fitted removal: its tests, its rankings and their files."""

import base64
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import fingerprint
from disentangle.contexts.occurrence import Occurrence, normalise
from disentangle.contexts.settings import user_path
from disentangle.contexts.texts import Texts
from disentangle.display.markup import csv_text, html
from disentangle.embedding.spec import ModelSpec, folder_revision
from disentangle.evaluation.audit import agreement, ranking, retrieval
from disentangle.evaluation.audit.association import Finding, attribute_terms, mweat, weat
from disentangle.evaluation.audit.verdicts import MIN_WORDS, MWEAT, Judgement, Verdict, judge, weats
from disentangle.evaluation.audit.vocabulary import Lists, Vocabulary
from disentangle.evaluation.base import Evaluation, Request, Scores, Trial
from disentangle.evaluation.scores import Resampler
from disentangle.lexicon.norms import read_norms
from disentangle.lexicon.paired_texts import read_paired_texts
from disentangle.lexicon.pairs import pair_words

_VERSION = 2  # raise when an audit of the same inputs would give other numbers
_RESAMPLES = 1000
_MOMENTS = {"before": "_before", "after": ""}  # in tables, and in metrics
_TEST_COLUMNS = [
    "test",
    *(f"{field}_{moment}" for moment in _MOMENTS for field in Finding._fields[:3]),
    *(f"difference_{moment}" for moment in _MOMENTS),
    *Verdict._fields,
]


class Audit(Evaluation):
    name = "audit"
    needs_model = True
    _vocabulary: Vocabulary | None = None
    _embedder = ""

    @classmethod
    def is_wanted(cls, request: Request) -> bool:
        return request.audit is not None

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        assert request.audit is not None
        self.settings, language = request.audit, request.language
        self.lists = Lists(self.settings, language)
        self.norms = [
            read_norms(user_path(path, language.code), language) for path in self.settings.norm_files
        ]
        if len({norms.name for norms in self.norms}) < len(self.norms):
            raise DisentangleError(
                "audit.norms: two files have one name, which their metrics need. Rename one."
            )
        self.pairs = (
            read_paired_texts(user_path(path, language.code)) if (path := self.settings.pairs) else []
        )
        self.test_words = sorted({*self.lists.ranked, *self.lists.words_of(self.lists.short)})

    def vocabulary(self, texts: Texts | None) -> Vocabulary:
        assert texts is not None
        if self._vocabulary is None:
            self._vocabulary = Vocabulary(self.lists, texts, self.settings.reference_nouns)
        return self._vocabulary

    def _rated_nouns(self, texts: Texts) -> dict[str, str]:
        """With their glosses: the reference nouns, and any others that are rated in the language itself."""
        vocabulary = self.vocabulary(texts)
        own = {word for norms in self.norms if not norms.in_english for word in norms.masculinity}
        glossed = {noun.word: noun.gloss for nouns in vocabulary.reference_and_placebo for noun in nouns}
        return dict.fromkeys(sorted(own - set(pair_words(texts.occupations))), "") | glossed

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
        return {self.name: fingerprint(_VERSION, *inputs)}

    def check_model(self, spec: ModelSpec, layer: int) -> None:
        """Paired texts pass through a folder's pooling and dense layers, which its revision leaves out."""
        if self.pairs and Path(spec.name).is_dir():
            self._embedder = folder_revision(Path(spec.name), True, self.request.cache_dir)

    def score(self, trial: Trial, scores: Scores) -> None:
        assert trial.texts and trial.model
        vocabulary = self.vocabulary(trial.texts)
        moments = _word_vectors(vocabulary, trial, scores)
        short, long = (_readable(sets, moments["before"]) for sets in (self.lists.short, self.lists.long))
        judgement = judge(vocabulary, long, trial.model, trial.cv.seed, scores)
        scores.notes += [judgement.doubt] if judgement.doubt else []
        tests = self._tests(trial, short, moments, judgement, scores)

        resampler = Resampler(
            trial.resamples or _RESAMPLES, trial.cv.seed, trial.vectors.genders, trial.fit.folds
        )
        leans = ranking.occupation_leans(vocabulary, long, trial)
        occupations, own = ranking.rankings(vocabulary, trial, moments, leans, resampler)
        agreements = []
        if self.norms:
            readings = self._readings(trial, leans, judgement)
            agreements = agreement.score_norms(self.norms, readings, resampler, scores)
        if agreements:
            from disentangle.evaluation.audit.scatter import scatter  # it imports matplotlib

            scores.files["norms.png"] = scatter(agreements)
            rows = [
                {"norms": one.norms, "kind": one.kind, "word": word, "masculinity": rating, "lean": lean}
                for one in agreements
                for word, rating, lean in zip(
                    one.words, one.ratings.tolist(), one.leans.tolist(), strict=True
                )
            ]
            scores.files["norms.csv"] = _csv(list(rows[0]), rows)
        if self.pairs:
            rows = retrieval.score_pairs(self.pairs, trial, resampler, scores)
            scores.files["pairs.csv"] = _csv(list(rows[0]), rows)
        page = html(
            "audit.html", about=trial.about, language=trial.texts.language.name, tests=tests,
            doubt=judgement.doubt, occupations=occupations, own=own, sets=long, agreements=agreements,
            scatter=base64.b64encode(scores.files.get("norms.png", b"")).decode(), scores=scores,
            paired=[metric for metric in retrieval.METRICS if metric.name in scores.metrics],
            reference=len(vocabulary.reference_and_placebo[0]),
        )  # fmt: skip
        scores.files |= {
            "tests.csv": _csv(_TEST_COLUMNS, tests),
            "occupations.csv": _csv(ranking.OCCUPATION_COLUMNS, occupations),
            "words.csv": _csv(ranking.WORD_COLUMNS, own),
            "audit.html": page.encode(),
        }

    def _tests(
        self,
        trial: Trial,
        sets: dict[str, list[str]],
        moments: dict[str, dict[str, np.ndarray]],
        judgement: Judgement,
        scores: Scores,
    ) -> ranking.Table:
        """A row for each test: before removal, after it, and adjusted."""
        assert trial.texts is not None
        rows: dict[str, dict[str, Any]] = {}
        for moment, suffix in _MOMENTS.items():
            for name, finding in self._findings(trial, sets, moments[moment]).items():
                for key, value in finding._asdict().items():
                    scores.metrics[f"{name}/{key}{suffix}"] = float(value)
                    rows.setdefault(name, {"test": name})[f"{key}_{moment}"] = float(value)
        for name, verdict in judgement.verdicts.items():
            rows.setdefault(name, {"test": name}).update(verdict._asdict())
            scores.metrics |= {f"{name}/{key}": getattr(verdict, key) for key in Verdict._fields[:-1]}
        if skipped := [name for name in (*weats(trial.texts.language), MWEAT) if name not in rows]:
            scores.notes.append(
                f"No {', '.join(skipped)}: a test needs {MIN_WORDS} readable words in each of its sets."
            )
        return list(rows.values())

    def _findings(
        self, trial: Trial, sets: dict[str, list[str]], words: dict[str, np.ndarray]
    ) -> dict[str, Finding]:
        assert trial.texts is not None
        terms = attribute_terms(*(np.array([words[w] for w in sets[name]]) for name in ("male", "female")))

        def associations(members: list[str]) -> np.ndarray:
            return np.array([words[word] for word in members]) @ terms.T

        findings = {
            name: weat(
                associations(sets[first]).mean(axis=1),
                associations(sets[second]).mean(axis=1),
                self.settings.permutations,
                trial.cv.seed,
            )
            for name, (first, second) in weats(trial.texts.language).items()
            if min(len(sets.get(first, ())), len(sets.get(second, ()))) >= MIN_WORDS
        }
        if len(trial.texts.occupations) >= MIN_WORDS:
            forms = associations(pair_words(trial.texts.occupations))
            findings[MWEAT] = mweat(forms[::2], forms[1::2])
        return findings

    def _readings(
        self, trial: Trial, leans: np.ndarray, judgement: Judgement
    ) -> dict[str, agreement.Readings]:
        assert trial.texts and trial.model
        jobs, vocabulary = trial.texts.occupations, self.vocabulary(trial.texts)
        readings = {"occupations": agreement.Readings([j[:2] for j in jobs], [j.gloss for j in jobs], leans)}
        if judgement.adjustment:
            nouns = self._rated_nouns(trial.texts)
            described = vocabulary.describe(list(nouns), trial.model, judgement.adjustment.reference)
            known = [word for word, count in zip(nouns, described.subwords, strict=True) if count]
            associations = judgement.adjustment(described[described.subwords > 0]).associations
            readings["nouns"] = agreement.Readings(
                [(w,) for w in known], [nouns[w] for w in known], associations
            )
        return readings


def _word_vectors(vocabulary: Vocabulary, trial: Trial, scores: Scores) -> dict[str, dict[str, np.ndarray]]:
    """Before and after removal, for each word that the model can read."""
    assert trial.model is not None
    listed = sorted({*vocabulary.tested, *vocabulary.people})
    mentions = vocabulary.texts.mentions(listed)
    found = trial.model.word_vectors(mentions, "audit words"), trial.cleaned_words(mentions, "audit words")
    if lost := [word for word in listed if normalise(word) not in found[0]]:
        scores.notes.append(
            f"The model has no known token for these words, which are left out: {', '.join(lost)}."
        )
    if several := [word for word in vocabulary.lists.ranked if re.search(r"[ /|]", word)]:
        scores.notes.append(
            f"These lines of audit.words are each ranked as one phrase: {', '.join(several)}. "
            "Give each form its own line, or give pairs as data.occupations."
        )
    if trial.spares_semantic_axis:
        scores.notes.append(
            "This removal spares an axis made from the definitional pairs, which may be test words too."
        )
    return {
        moment: {word: vectors[normalise(word)] for word in listed if word not in lost}
        for moment, vectors in zip(_MOMENTS, found, strict=True)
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
