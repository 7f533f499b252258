"""From a run's texts to its vectors."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from disentangle.common.errors import ModelUnavailable
from disentangle.data.contexts.occurrence import Occurrence
from disentangle.data.contexts.texts import NounText, Texts
from disentangle.data.lexicon.nouns import require_enough
from disentangle.data.lexicon.pairs import pair_words
from disentangle.method.linalg import unit
from disentangle.models.extractor import Extractor
from disentangle.models.forward.tokens import cut_note, partly_unknown_note, require_readable
from disentangle.models.vectors import Context, People, Vectors
from disentangle.settings import CONTROLLED, NATURAL, TREEBANK


def collect(texts: Texts, model: Extractor) -> Vectors:
    people = embed_people(texts, model)
    texts, lost = _readable(texts, model) if texts.main == TREEBANK else (texts, 0)
    contexts, subwords = {}, {}
    for name, text in sorted(texts.contexts.items()):
        label = f"{texts.language.code} nouns, {name}"
        contexts[name], subwords[name] = embed_nouns(text, model, label, may_skip=name == NATURAL)
    noun = contexts[texts.main].noun
    return Vectors(
        texts.nouns,
        texts.language.genders[:2],
        texts.language.order,
        contexts,
        people,
        subwords=np.rint(np.bincount(noun, subwords[texts.main]) / np.bincount(noun)).astype(int),
        skipped_occurrences=lost + sum(int(np.sum(counts == 0)) for counts in subwords.values()),
        feature=texts.feature,
        by_lemma=texts.main == TREEBANK,
    )


def _readable(texts: Texts, model: Extractor) -> tuple[Texts, int]:
    """A treebank's texts without what the model has no token for, and how many occurrences that is."""
    text = texts.contexts[TREEBANK]
    rows = np.flatnonzero(model.embed(text.occurrences, "the treebank's nouns")[1])
    kept, noun = np.unique(np.array(text.noun)[rows], return_inverse=True)
    nouns = [texts.nouns[number] for number in kept]
    require_enough(
        nouns,
        texts.language.genders,
        texts.request.folds,
        model.spec.name,
        "Use a model that knows this script",
    )
    readable = NounText([text.occurrences[row] for row in rows.tolist()], noun.tolist(), [""] * len(rows))
    return replace(texts, nouns=nouns, contexts={TREEBANK: readable}), len(text.occurrences) - len(rows)


def embed_people(texts: Texts, model: Extractor) -> People:
    words, frames = pair_words(texts.gender_pairs + texts.occupations), max(1, len(texts.frames))
    mentioned = np.zeros((0, model.spec.dim))
    if mentions := texts.mentions(words):
        mentioned, subwords = model.embed(mentions, f"{texts.language.code} pair words")
        require_readable(mentions, subwords, model.spec.name)
    sides = mentioned.astype(np.float64).reshape(-1, 2, frames, model.spec.dim)
    defining, occupations = np.split(sides, [len(texts.gender_pairs)])
    return People(
        defining.swapaxes(1, 2).reshape(-1, 2, model.spec.dim),
        np.arange(len(defining) * frames) // frames,
        unit(occupations.mean(axis=2)),
        np.array(pair_words(texts.occupations), str).reshape(-1, 2),
    )


def embed_nouns(
    text: NounText, model: Extractor, label: str, may_skip: bool = False
) -> tuple[Context, np.ndarray]:
    """The vectors and subword counts. `may_skip` lets a noun lose all but one occurrence."""
    vectors, subwords = model.embed(text.occurrences, label)
    noun, frame, readable = np.array(text.noun), np.array(text.frame), subwords > 0
    excused = np.bincount(noun, readable)[noun] > 0 if may_skip else False
    require_readable(text.occurrences, readable | excused, model.spec.name)
    kept = slice(None) if readable.all() else readable
    return Context(vectors[kept], noun[kept], frame[kept]), subwords


def model_notes(texts: Texts, occurrences: Sequence[Occurrence], model: Extractor) -> list[str]:
    """What this model cannot see in these texts."""
    spec, notes = model.spec, [model.spec.pooling_note]
    try:
        if words := model.partly_unknown(occurrences):
            notes.append(partly_unknown_note(words, spec.name))
        if cut := model.cut_sentences(occurrences):
            notes.append(cut_note(cut, spec.name))
    except ModelUnavailable:
        if model.missing(occurrences, [model.layer]):
            raise
        notes.append(f"The tokenizer of {spec.name} is not at hand, so unknown letters were not looked for.")
    text = texts.contexts[texts.main]
    first_noun = [use for use, noun in zip(text.occurrences, text.noun, strict=True) if noun == 0]
    distinct = len({use.sentence[: use.start] for use in first_noun})
    if spec.reads_left_to_right and texts.main == CONTROLLED and distinct < len(first_noun):
        notes.append(
            f"A decoder sees only what precedes the noun, so the {len(first_noun)} templates give {distinct} "
            "distinct contexts, and agreement after the noun has no effect."
        )
    if spec.family == "decoder" and spec.precision != "float32":
        notes.append(f"In {spec.precision} a decoder can read a few words very differently. Prefer float32.")
    return [note for note in notes if note]
