"""Everything that a run embeds, gathered and checked before any model loads."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from disentangle.config import CONTROLLED, NATURAL, Config, CorpusConfig, DataConfig, Job
from disentangle.contexts.natural import natural_sentences
from disentangle.contexts.occurrence import Occurrence
from disentangle.contexts.templates import Template, read_templates
from disentangle.contexts.usage import determiner_group
from disentangle.errors import DisentangleError
from disentangle.lexicon.audit_words import read_sets, read_words
from disentangle.lexicon.language import Language, load_language
from disentangle.lexicon.nouns import Noun, balanced_sample, read_nouns
from disentangle.lexicon.pairs import Pair, read_pairs
from disentangle.lexicon.similarity import Rating, read_ratings
from disentangle.storage import fingerprint, seeded_rank

VARIED, HELD_OUT = "varied", "held_out"
USER_LISTS = ("nouns", "occupations", "gender_pairs", "templates", "frames")


@dataclass(frozen=True, eq=False)
class NounText:
    """Occurrences of the nouns in one kind of context."""

    occurrences: Sequence[Occurrence]
    noun: Sequence[int]  # each occurrence's place in the list of nouns
    frame: Sequence[str]  # its template, or in natural text its determiner

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.occurrences, self.noun)


@dataclass(frozen=True, eq=False)
class Texts:
    language: Language
    nouns: list[Noun]
    contexts: dict[str, NounText]
    gender_pairs: list[Pair]
    occupations: list[Pair]
    frames: list[Template]
    uncovered: int | None = None  # nouns left out for want of sentences; None when not aligned
    notes: tuple[str, ...] = ()
    ratings: Sequence[Rating] = ()
    agreement: Sequence[Template] = ()
    transfer: "Texts | None" = None
    audit_sets: dict[str, list[str]] = field(default_factory=dict)
    user_words: Sequence[str] = ()

    def mentions(self, words: Sequence[str]) -> list[Occurrence]:
        return [frame.mention(word) for word in words for frame in self.frames]

    def rated_words(self) -> list[Occurrence]:
        words = sorted({word for rating in self.ratings for word in rating[:2]})
        return [self.frames[0].mention(word) for word in words]

    def audit_words(self) -> list[str]:
        return sorted({*self.user_words, *(word for words in self.audit_sets.values() for word in words)})

    def occurrences(self) -> list[Occurrence]:
        """All that must be encoded."""
        words = pair_words(self.gender_pairs + self.occupations) + self.audit_words()
        nouns = [occurrence for context in self.contexts.values() for occurrence in context.occurrences]
        return (
            nouns
            + self.mentions(words)
            + self.rated_words()
            + (self.transfer.occurrences() if self.transfer else [])
        )

    def fingerprints(self) -> dict[str, str]:
        extras = {
            "similarity": self.ratings,
            "agreement": [template.text for template in self.agreement],
            "transfer": self.transfer and self.transfer.fingerprints(),
            "audit": self.audit_sets and [self.audit_sets, self.user_words],
        }
        return (
            {
                "nouns": fingerprint([noun[:3] for noun in self.nouns]),
                "grammar": fingerprint(self.language.source),
            }
            | {name: context.fingerprint for name, context in self.contexts.items()}
            | {
                "gender_pairs": fingerprint(self.mentions(pair_words(self.gender_pairs))),
                "occupations": fingerprint(self.mentions(pair_words(self.occupations))),
            }
            | {name: fingerprint(content) for name, content in extras.items() if content}
        )


def pair_words(pairs: Sequence[Pair]) -> list[str]:
    return [word for pair in pairs for word in (pair.masculine, pair.feminine)]


def user_path(pattern: str, code: str) -> Path:
    return Path(pattern.replace("{language}", code)).expanduser()


def is_aligned(job: Job, natural_at_hand: bool) -> bool:
    if job.config.data.align is False and job.needs_natural:
        raise DisentangleError(
            "data.align=false leaves out the natural contexts that this run needs. Drop it."
        )
    return job.needs_natural or (natural_at_hand if job.config.data.align is None else job.config.data.align)


def gather(job: Job) -> Texts:
    config = job.config
    language, evaluation = load_language(config.language.source), config.evaluation
    aligned = is_aligned(job, config.corpus.path is not None)
    sets, words = _audit_lists(config, language) if job.is_audit else ({}, [])
    ratings = read_ratings(user_path(evaluation.similarity, language.code)) if evaluation.similarity else ()
    agreement = read_templates(language.file("agreement"), len(language.genders)) if evaluation.causal else ()
    texts = _core(
        language, config.data, config.corpus if aligned else None, config.cv.folds, config.cache.path,
        frozenset(word.casefold() for listed in (words, *sets.values()) for word in listed),
        evaluation.slow_probes, not config.dry_run,
    )  # fmt: skip
    transfer = None
    if evaluation.transfer:
        other = load_language(evaluation.transfer)
        unset: dict[str, Any] = dict.fromkeys(USER_LISTS)
        shipped = replace(config.data, varied_per_noun=0, **unset)
        transfer = _core(other, shipped, None, config.cv.folds, config.cache.path, frozenset(), False, False)
    return replace(
        texts, ratings=ratings, agreement=agreement, transfer=transfer, audit_sets=sets, user_words=words
    )


def aligned_texts(config: Config) -> Texts:
    """The texts of a run on natural contexts."""
    language = load_language(config.language.source)
    return _core(
        language, config.data, config.corpus, config.cv.folds, config.cache.path, frozenset(), False, True
    )


def _audit_lists(config: Config, language: Language) -> tuple[dict[str, list[str]], list[str]]:
    lists, words = (
        path and user_path(path, language.code) for path in (config.audit.lists, config.audit.words)
    )
    sets = read_sets(language.file("audit")) if language.find("audit") or not lists else {}
    return sets | (read_sets(lists) if lists else {}), read_words(words) if words else []


@lru_cache(8)  # the jobs of a sweep mostly share their texts
def _core(
    language: Language,
    data: DataConfig,
    corpus: CorpusConfig | None,
    folds: int,
    cache_dir: Path,
    test_words: frozenset[str],
    with_held_out: bool,
    download: bool,
) -> Texts:
    def file(key: str) -> Path:
        return user_path(given, language.code) if (given := getattr(data, key)) else language.file(key)

    def templates(key: str) -> list[Template]:
        return read_templates(file(key), len(language.genders))

    listed = read_nouns(file("nouns"), language.genders)
    gender_pairs, occupations = (
        read_pairs(file(key), language, data.pair_order) for key in ("gender_pairs", "occupations")
    )
    frames, fitted = read_templates(file("frames"), 0), templates("templates")
    varied = templates("varied_templates") if data.varied_per_noun else []
    notes = []
    if shared := set(pair_words(gender_pairs)) & set(pair_words(occupations)):
        notes.append(f"{', '.join(sorted(shared))} both define the semantic axis and test it as occupations.")

    if test_words:  # química is an occupation and a thing
        test_words |= {word.casefold() for word in pair_words(occupations)}
    eligible = [noun for noun in listed if noun.word.casefold() not in test_words]
    nouns = eligible if data.max_nouns is None else balanced_sample(eligible, data.max_nouns, data.seed)
    genders = sorted({noun.gender for noun in listed})
    require_enough(eligible, genders, folds, str(file("nouns")), "Add nouns or lower cv.folds")
    require_enough(nouns, genders, folds, f"data.max_nouns={data.max_nouns}", "Raise it or lower cv.folds")
    contexts, uncovered = {}, None
    if corpus is not None:
        mined = natural_sentences(listed, nouns, language, corpus, cache_dir, download)
        covered = [noun for noun in eligible if noun in mined]
        source = f"{corpus.path or 'Wikipedia'}, for nouns with {corpus.enough} sentences,"
        require_enough(covered, genders, folds, source, "Use more text or lower corpus.min_sentences")
        nouns, uncovered = balanced_sample(covered, data.max_nouns, data.seed), len(eligible) - len(covered)
        if uncovered:
            notes.append(
                f"{uncovered:,} of {len(eligible):,} {language.name} nouns have fewer than {corpus.enough} "
                "sentences and are left out."
            )
        uses = [
            (use, i, determiner_group(use, noun.gender, language))
            for i, noun in enumerate(nouns)
            for use in mined[noun]
        ]
        contexts[NATURAL] = NounText(*zip(*uses, strict=True))
    if data.max_nouns and len(nouns) <= data.max_nouns - len(genders):
        notes.append(
            f"Only {len(nouns):,} balanced {language.name} nouns are available for "
            f"data.max_nouns={data.max_nouns}."
        )

    contexts[CONTROLLED] = _fill(nouns, fitted, language)
    if varied:
        contexts[VARIED] = _fill(nouns, varied, language, data.varied_per_noun, data.seed)
    if with_held_out and (data.held_out_templates or language.find("held_out_templates")):
        held_out = templates("held_out_templates")
        if seen := [template.text for template in held_out if template in fitted + varied]:
            raise DisentangleError(
                f"{file('held_out_templates')}: {seen[0]!r} is also fitted on. Remove it from one list."
            )
        contexts[HELD_OUT] = _fill(nouns, held_out, language)
    return Texts(language, nouns, contexts, gender_pairs, occupations, frames, uncovered, tuple(notes))


def _fill(
    nouns: list[Noun], templates: list[Template], language: Language, most: int | None = None, seed: int = 0
) -> NounText:
    """Each noun in every template, or in its own seeded choice of `most`."""
    uses = []
    for number, noun in enumerate(nouns):
        chosen = (
            templates
            if most is None
            else sorted(templates, key=lambda t: seeded_rank(seed, noun.word + t.text))[:most]
        )
        uses += [
            (template.fill(noun.word, noun.gender, language), number, template.text) for template in chosen
        ]
    return NounText(*zip(*uses, strict=True))


def require_enough(
    nouns: Sequence[Noun], genders: Sequence[str], folds: int, source: str, remedy: str
) -> None:
    counts = Counter(noun.gender for noun in nouns)
    for gender in genders:
        if counts[gender] < folds:
            raise DisentangleError(
                f"{source} gives {counts[gender]} {gender} nouns, too few for {folds} folds. {remedy}."
            )
