"""From a run's texts to its vectors."""

from collections.abc import Callable, Sequence

import numpy as np

from disentangle.config import CONTROLLED, NATURAL
from disentangle.contexts.occurrence import Occurrence
from disentangle.encoder import require_readable
from disentangle.linalg import group_means, unit
from disentangle.texts import Texts, pair_words
from disentangle.vectors import Context, Vectors, gap_terms

Embed = Callable[[Sequence[Occurrence], str], tuple[np.ndarray, np.ndarray]]


def collect(texts: Texts, embed: Embed, model: str) -> Vectors:
    code, frames = texts.language.code, len(texts.frames)
    words = pair_words(texts.gender_pairs + texts.occupations)
    mentioned, subwords = embed(texts.mentions(words), f"{code} pair words")
    require_readable(texts.mentions(words), subwords, model)
    defining, occupations = np.split(mentioned.astype(np.float64), [2 * frames * len(texts.gender_pairs)])
    sides = defining.reshape(len(texts.gender_pairs), 2, frames, -1).mean(axis=2)
    place = np.arange(len(occupations)) // frames
    occupation_terms = gap_terms(
        occupations, place // 2, np.repeat(pair_words(texts.occupations), frames).tolist(), place % 2 == 0
    )

    contexts, skipped, pieces = {}, 0, None
    for name, text in sorted(texts.contexts.items()):
        vectors, subwords = embed(text.occurrences, f"{code} nouns, {name.replace('_', '-')}")
        noun, frame, readable = np.array(text.noun), np.array(text.frame), subwords > 0
        # In a corpus a lost occurrence is skipped, as long as its noun keeps another.
        excused = np.bincount(noun, readable)[noun] > 0 if name == NATURAL else False
        require_readable(text.occurrences, readable | excused, model)
        if name == CONTROLLED:
            pieces = np.rint(np.bincount(noun, subwords) / np.bincount(noun)).astype(int)
        if not readable.all():
            skipped += int((~readable).sum())
            vectors, noun, frame = vectors[readable], noun[readable], frame[readable]
        contexts[name] = Context(vectors, noun, frame)
    return Vectors(texts.nouns, contexts, sides[:, 0] - sides[:, 1], occupation_terms, pieces, skipped)


def word_vectors(occurrences: Sequence[Occurrence], embed: Embed, label: str) -> dict[str, np.ndarray]:
    """A vector for each word that the tokenizer can read."""
    vectors, subwords = embed(occurrences, label)
    words, number = np.unique([occurrence.word for occurrence in occurrences], return_inverse=True)
    means = unit(group_means(vectors, number, len(words)))
    return {str(words[i]): means[i] for i in np.flatnonzero(np.bincount(number, subwords))}
