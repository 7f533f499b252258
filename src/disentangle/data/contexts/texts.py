"""The words and sentences that a run fits on, gathered and checked before any model loads."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import fingerprint, seeded_rank
from disentangle.data.contexts.natural import natural_sentences, why_so_few
from disentangle.data.contexts.occurrence import Occurrence
from disentangle.data.contexts.templates import Template, read_templates, read_word_frames
from disentangle.data.contexts.usage import determiner_group
from disentangle.data.corpus.files import find_corpus
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.nouns import Noun, balanced_sample, read_nouns, require_enough
from disentangle.data.lexicon.pairs import Pair, pair_words, read_pairs
from disentangle.data.lexicon.remarks import collected
from disentangle.display.console import listing
from disentangle.settings import (
    CONTROLLED,
    GENDER,
    NATURAL,
    TREEBANK,
    VARIED,
    CorpusSettings,
    DataSettings,
    user_path,
)

_GOLDEN = (5**0.5 - 1) / 2  # its multiples spread evenly over 0 to 1, however many are taken


@dataclass(frozen=True)
class TextRequest:
    language: Language
    data: DataSettings
    folds: int
    cache_dir: Path
    corpus: CorpusSettings | None = None  # None when the run has no natural contexts
    test_words: frozenset[str] = frozenset()  # casefolded words that must not be fitted on
    download: bool = True
    reserved: frozenset[str] = frozenset()  # nouns that an evaluation needs unseen

    def file(self, key: str) -> Path:
        """The list that `data.KEY` names, or else the language's own."""
        given = getattr(self.data, key)
        return user_path(given, self.language.code) if given else self.language.file(key)

    def templates(self, key: str) -> list[Template]:
        return read_templates(self.file(key), self.language)

    def optional_templates(self, key: str) -> list[Template]:
        return self.templates(key) if getattr(self.data, key) or self.language.find(key) else []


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
    request: TextRequest
    listed: list[Noun]  # the list, less the test words and the reserved nouns
    nouns: list[Noun]  # the run's sample of it
    contexts: dict[str, NounText]
    gender_pairs: list[Pair]
    occupations: list[Pair]
    frames: list[Template]
    uncovered: int | None  # nouns left out for want of sentences; None when not aligned
    notes: tuple[str, ...]
    whole_list: list[Noun]
    feature: str = GENDER
    unusable: int | None = None  # of a treebank's nouns

    @property
    def main(self) -> str:
        """The context that holds every noun."""
        return TREEBANK if TREEBANK in self.contexts else CONTROLLED

    @property
    def language(self) -> Language:
        return self.request.language

    def mentions(self, words: Sequence[str]) -> list[Occurrence]:
        """Each word in each frame."""
        return [frame.mention(word) for word in words for frame in self.frames]

    def held_out_templates(self) -> list[Template]:
        """Templates that no fit sees; none if the language has none."""
        request = self.request
        templates = request.optional_templates("held_out_templates") if self.main == CONTROLLED else []
        fitted = {frame for context in self.contexts.values() for frame in context.frame}
        if seen := [template.text for template in templates if template.text in fitted]:
            raise DisentangleError(
                f"{request.file('held_out_templates')}: {seen[0]!r} is also fitted on. Remove it there."
            )
        return templates

    @cached_property
    def further_templates(self) -> list[Template]:
        """All the varied templates, if the language has any."""
        return self.request.optional_templates("varied_templates")

    def one_sentence_each(
        self, nouns: Sequence[int], sources: Sequence[str], unusable: Collection[Occurrence] = ()
    ) -> list[Occurrence]:
        """For each of these places in the list, one of the noun's contexts, varied templates and frames.

        Both genders get the same mix. If it were random, its differences would pass for gender.
        """
        options: list[list[Occurrence]] = [[] for _ in self.nouns]
        for text in (self.contexts[name] for name in sources):
            for use, number in zip(text.occurrences, text.noun, strict=True):
                options[number] += [] if use in unusable else [use]
        seed, unseen = self.request.data.seed, {template.text for template in self.held_out_templates()}
        varied = [t for t in self.further_templates if CONTROLLED in sources and t.text not in unseen]
        turns, chosen = {gender: count() for gender in self.language.genders}, {}
        for number in sorted(nouns, key=lambda n: seeded_rank(seed, f"sentence of {self.nouns[n].word}")):
            noun = self.nouns[number]
            sentences = options[number] + 2 * self.mentions([noun.word])  # the frames are few, and often read
            pick = int(next(turns[noun.gender]) * _GOLDEN % 1 * (len(sentences) + len(varied)))
            chosen[number] = (
                sentences[pick]
                if pick < len(sentences)
                else varied[pick - len(sentences)].fill_noun(noun, self.language)
            )
        return [chosen[number] for number in nouns]

    def occurrences(self) -> list[Occurrence]:
        nouns = [occurrence for context in self.contexts.values() for occurrence in context.occurrences]
        return nouns + self.mentions(pair_words(self.gender_pairs + self.occupations))

    @cached_property
    def lists_fingerprint(self) -> str:
        """Of what the nouns and templates are drawn from, which no seed changes."""
        return fingerprint(self.whole_list, sorted(set(self.contexts[self.main].frame)))

    @cached_property
    def fingerprints(self) -> dict[str, str]:
        return {
            "nouns": fingerprint([noun[:3] for noun in self.nouns]),
            "grammar": fingerprint(self.language.source),
            **{name: context.fingerprint for name, context in self.contexts.items()},
            "gender_pairs": fingerprint(self.mentions(pair_words(self.gender_pairs))),
            "occupations": fingerprint(self.mentions(pair_words(self.occupations))),
        }


def gather(request: TextRequest) -> Texts:
    with collected() as notes:
        return _gather(request, notes)


def _gather(request: TextRequest, notes: list[str]) -> Texts:
    language, data, corpus, folds = request.language, request.data, request.corpus, request.folds
    listed = read_nouns(request.file("nouns"), language)
    if formless := [noun.word for noun in listed if not all(noun.forms)]:
        listed = [noun for noun in listed if all(noun.forms)]
        notes.append(
            f"These nouns are left out for want of their case forms: {listing(formless)}. "
            f"Give the list the columns {', '.join(language.cases)}."
        )
    gender_pairs = read_pairs(request.file("gender_pairs"), language, data.pair_order)
    has_occupations = data.occupations or language.find("occupations")
    occupations = (
        read_pairs(request.file("occupations"), language, data.pair_order) if has_occupations else []
    )
    frames, templates = read_word_frames(request.file("frames"), language), request.templates("templates")
    varied = request.templates("varied_templates") if data.varied_per_noun else []
    if shared := set(pair_words(gender_pairs)) & set(pair_words(occupations)):
        notes.append(f"{', '.join(sorted(shared))} both define the semantic axis and test it as occupations.")

    test_words = request.test_words
    if test_words:  # química is an occupation and a thing
        test_words |= {word.casefold() for word in pair_words(occupations)}
    eligible = [
        noun
        for noun in listed
        if noun.word.casefold() not in test_words and noun.word not in request.reserved
    ]
    nouns = eligible if data.max_nouns is None else balanced_sample(eligible, data.max_nouns, data.seed)
    genders = sorted({noun.gender for noun in listed})
    genders = genders if len(genders) > 1 else sorted(language.genders[:2])
    remedy = " ".join(["Add nouns or lower cv.folds.", *notes])
    require_enough(eligible, genders, folds, str(request.file("nouns")), remedy.removesuffix("."))
    require_enough(nouns, genders, folds, f"data.max_nouns={data.max_nouns}", "Raise it or lower cv.folds")
    contexts, uncovered = {}, None
    if corpus is not None:
        mined = natural_sentences(listed, nouns, language, corpus, request.cache_dir, request.download)
        covered = [noun for noun in eligible if noun in mined]
        source = f"{corpus.path or 'Wikipedia'}, for nouns with {corpus.enough} sentences,"
        try:
            require_enough(covered, genders, folds, source, "Use more text or lower corpus.min_sentences")
        except DisentangleError as error:
            raise DisentangleError(f"{error} {why_so_few(listed, language, corpus)}".strip()) from error
        if corpus.path and (passed := find_corpus(corpus.path, language.code, corpus.text_field).passed_over):
            notes.append(
                f"In {corpus.path}, these files hold no corpus and are passed over: {listing(passed)}."
            )
        nouns, uncovered = balanced_sample(covered, data.max_nouns, data.seed), len(eligible) - len(covered)
        if uncovered:
            notes.append(
                f"{uncovered:,} of {len(eligible):,} {language.name} nouns have fewer than {corpus.enough} "
                "sentences and are left out."
            )
        uses = [
            (use, number, determiner_group(use, noun.gender, language))
            for number, noun in enumerate(nouns)
            for use in mined[noun]
        ]
        contexts[NATURAL] = NounText(*zip(*uses, strict=True))
    if data.max_nouns and len(nouns) <= data.max_nouns - len(genders):
        notes.append(
            f"Only {len(nouns):,} balanced {language.name} nouns are available for "
            f"data.max_nouns={data.max_nouns}."
        )

    contexts[CONTROLLED] = fill(nouns, templates, language)
    if varied:
        contexts[VARIED] = fill(nouns, varied, language, data.varied_per_noun, data.seed)
    return Texts(
        request, eligible, nouns, contexts, gender_pairs, occupations, frames, uncovered, tuple(notes), listed
    )


def fill(
    nouns: Sequence[Noun],
    templates: list[Template],
    language: Language,
    most: int | None = None,
    seed: int = 0,
) -> NounText:
    """Each noun in every template, or in its own seeded choice of `most`."""
    uses = []
    for number, noun in enumerate(nouns):
        chosen = templates
        if most is not None:
            chosen = sorted(templates, key=lambda t: seeded_rank(seed, noun.word + t.text))[:most]
        uses += [(template.fill_noun(noun, language), number, template.text) for template in chosen]
    return NounText(*zip(*uses, strict=True))
