"""Sentences in which a word agrees with a noun: a treebank's arcs, or a language's own templates."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from disentangle.data.contexts.occurrence import Occurrence, normalise
from disentangle.data.contexts.templates import Template, read_templates
from disentangle.data.contexts.texts import Texts
from disentangle.data.contexts.treebank import class_of, flaw_of, lemma_of, sentences_of
from disentangle.data.corpus.conllu import Sentence, Span, Word
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.nouns import Noun
from disentangle.settings import TREEBANK

RELATIONS = DET, AMOD, PREDICATE = "det", "amod", "predicate"
_MARGIN, _FARTHEST = 5, 8  # words: on each side of the noun and the target, and between them
_NOMINAL = ("NOUN", "PROPN")
_AMBIGUOUS = 0.1  # a spelling with this share of its uses under another value shows neither
_Bundle = tuple[str, str, frozenset[tuple[str, str]]]  # a lemma, its tag and its other features


class Arc(NamedTuple):
    text: str  # a window of the sentence
    noun: Span
    target: Span  # the word that agrees with it
    cues: tuple[Span, ...]  # the other words that show the feature
    lemma: str
    value: str  # the noun's class
    relation: str
    wrong: Mapping[str, str]  # the target's form for other classes
    unrelated: Sequence[str]  # other words of the right class that could stand there
    others: str = ""  # the noun's other features, which a source had best share

    @property
    def right(self) -> str:
        return self.text[slice(*self.target)]

    def written(self, form: str, mask: str | None) -> Occurrence | None:
        """The noun, with this form as its target and no other cue.

        A masked model has the cues masked. A decoder, which has no `mask`, gets the text from after the last
        cue up to the target, which needs the noun to lie between the two.
        """
        changes, start, end = {self.target: form} | dict.fromkeys(self.cues, mask or ""), 0, len(self.text)
        if mask is None:
            start, end = max((cue[1] for cue in self.cues if cue < self.target), default=0), self.target[1]
            changes = {self.target: form}
            if not start <= self.noun[0] < self.target[0]:
                return None

        def between(first: int, last: int) -> str:
            text = self.text[first:last]
            for span in sorted((span for span in changes if first <= span[0] < last), reverse=True):
                text = text[: span[0] - first] + changes[span] + text[span[1] - first :]
            return text

        noun = self.text[slice(*self.noun)]
        return Occurrence.between(between(start, self.noun[0]).lstrip(), noun, between(self.noun[1], end))


def _bundle(word: Word, feature: str) -> _Bundle:
    return lemma_of(word), word.tag, frozenset(pair for pair in word.values.items() if pair[0] != feature)


class _Forms:
    """How a treebank spells each word under each value of the feature."""

    def __init__(self, sentences: Sequence[Sentence], feature: str) -> None:
        self.feature = feature
        self.counts: dict[_Bundle, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
        self.peers: dict[tuple[str, ...], Counter[tuple[str, str]]] = defaultdict(Counter)
        for sentence in sentences:
            for place, word in enumerate(sentence.words):
                is_plain = word.tag not in _NOMINAL and re.fullmatch(r"[^\s\d_'’.-]+", word.form)
                if is_plain and feature in word.values and not flaw_of(sentence, place):
                    self.counts[_bundle(word, feature)][word.values[feature]][word.form.lower()] += 1
                    self.peers[self._kind(word)][lemma_of(word), word.form.lower()] += 1

    def _kind(self, word: Word) -> tuple[str, ...]:
        return word.tag, *(word.values.get(name, "") for name in (self.feature, "Gender", "Number", "Case"))

    def wrong(self, word: Word) -> dict[str, str]:
        """For each other value, its commonest form, if that and the word's own tell the two apart."""
        by_value, form = self.counts.get(_bundle(word, self.feature), {}), word.form.lower()
        right, found = by_value.get(word.values[self.feature], Counter()), {}
        for value, spellings in by_value.items():
            other, uses = spellings.most_common(1)[0]
            if spellings[form] < _AMBIGUOUS * right[form] and right[other] < _AMBIGUOUS * uses:
                found[class_of(value, self.feature)] = _cased_like(word.form, other)
        return found

    def unrelated(self, word: Word) -> list[str]:
        common = self.peers[self._kind(word)].most_common(12)
        return [_cased_like(word.form, form) for (lemma, form), _ in common if lemma != lemma_of(word)]


def _cased_like(model: str, form: str) -> str:
    return normalise(
        form.upper() if len(model) > 1 and model.isupper() else form.capitalize() if model.istitle() else form
    )


def _agreeing(words: Sequence[Word], noun: int, feature: str) -> dict[int, str]:
    """The places of the words that show the noun's value, each with its relation if it can be a target."""
    found = {n: word.relation.partition(":")[0] for n, word in enumerate(words) if word.head == noun}
    if words[noun].relation.startswith("nsubj") and 0 <= words[noun].head < len(words):
        found[words[noun].head] = PREDICATE
    for place, word in enumerate(words):  # their auxiliaries and conjuncts
        if word.head in found and word.relation.partition(":")[0] in ("cop", "aux", "conj", "det"):
            is_verb = found[word.head] == PREDICATE and word.relation[:3] in ("cop", "aux")
            found.setdefault(place, PREDICATE if is_verb else "")
    value = words[noun].values[feature]
    return {
        place: relation
        for place, relation in found.items()
        if (
            value in words[place].values.get(feature, "").split(",")
            and (words[place].tag not in _NOMINAL or relation == PREDICATE)
        )
        or (feature, relation) == ("Case", "case")  # a preposition gives the case away
    }


def _arcs_in(
    sentence: Sentence, forms: _Forms, language: Language, nouns: set[tuple[str, str]]
) -> Iterator[Arc]:
    (text, spans), words, feature = sentence.located(), sentence.words, forms.feature
    tokens = sentence.token_spans(text)
    for place, (word, noun) in enumerate(zip(words, spans, strict=True)):
        value = class_of(word.values.get(feature, ""), feature) if word.tag == "NOUN" else ""
        if not noun or (lemma_of(word), value) not in nouns or flaw_of(sentence, place):
            continue
        agreeing = _agreeing(words, place, feature)
        for other, relation in agreeing.items():
            target = spans[other]
            if relation not in RELATIONS or not target or abs(other - place) > _FARTHEST:
                continue
            by_sound = other == place - 1 and language.before(word.form, value)  # as in el agua
            is_fused = other != place and any(
                w.token == words[other].token and not s for w, s in zip(words, spans, strict=True)
            )
            if by_sound or is_fused or not (wrong := forms.wrong(words[other])):
                continue
            first, last = (
                max(0, min(place, other) - _MARGIN),
                min(len(words) - 1, max(place, other) + _MARGIN),
            )
            start, end = tokens[words[first].token][0], tokens[words[last].token][1]
            cues = sorted(
                {spans[n] or tokens[words[n].token] for n in agreeing if n != other and first <= n <= last}
            )
            if any(a[1] > b[0] for a, b in pairwise(sorted([noun, target, *cues]))):
                continue
            moved = [(a - start, b - start) for a, b in (noun, target, *cues)]
            others = "|".join(
                f"{name}={word.values.get(name)}" for name in ("Gender", "Number", "Case") if name != feature
            )
            yield Arc(
                text[start:end], moved[0], moved[1], tuple(moved[2:]), lemma_of(word), value, relation, wrong,
                forms.unrelated(words[other]), others,
            )  # fmt: skip


def _from_templates(texts: Texts) -> Iterator[Arc]:
    language = texts.language
    templates = [t for t in read_templates(language.file("agreement"), language) if "|" in t.slots[-1]]
    spelt = Counter(noun.word for noun in texts.nouns)  # el capital would be in the fit of la capital
    for noun in (noun for noun in texts.nouns if spelt[noun.word] == 1):
        side = language.genders.index(noun.gender)
        for template in templates:
            forms = template.slots[-1].split("|")
            wrong = {
                name: form for name, form in zip(language.genders, forms, strict=True) if form != forms[side]
            }
            unrelated = [other.slots[-1].split("|")[side] for other in templates if other is not template]
            yield Arc(*_spans(template, noun, language), noun.word, noun.gender, PREDICATE, wrong, unrelated)


def _spans(template: Template, noun: Noun, language: Language) -> tuple[str, Span, Span, tuple[Span, ...]]:
    """The text, its noun and its last choice. A cue is any word that the noun's gender or sound decides."""
    filled = template.fill_noun(noun, language)
    fixed = set(re.findall(r"\w+", re.sub(r"\{.*?\}", " ", template.plain)))
    *cues, target = (
        word.span()
        for word in re.finditer(r"\w+'?", filled.sentence)
        if word[0] not in fixed and not filled.start <= word.start() < filled.end
    )
    return filled.sentence, (filled.start, filled.end), target, tuple(cues)


@lru_cache(2)
def arcs_of(texts: Texts, treebank: str | None) -> list[Arc]:
    """For a treebank, of all its usable nouns, also those beyond the run's sample."""
    if texts.main != TREEBANK:
        return [arc for arc in _from_templates(texts) if arc.wrong]
    sentences, nouns = list(sentences_of(str(treebank))), {noun[:2] for noun in texts.whole_list}
    forms, classes = _Forms(sentences, texts.feature), set(texts.language.genders)
    arcs = (arc for sentence in sentences for arc in _arcs_in(sentence, forms, texts.language, nouns))
    kept = (arc._replace(wrong={c: form for c, form in arc.wrong.items() if c in classes}) for arc in arcs)
    return [arc for arc in kept if arc.wrong and arc.value in classes]
