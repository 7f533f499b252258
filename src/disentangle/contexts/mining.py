"""A seeded, uniform sample of each noun's sentences, in one pass and constant memory.

Every sentence gets a pseudo-random rank from its words, and each noun keeps its lowest-ranked ones. That is
uniform for each noun, drops duplicates, merges across files, and makes nouns share sentences.
"""

import re
from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import sentencex

from disentangle.contexts.occurrence import normalise
from disentangle.contexts.usage import WORD, NounFinder, is_clean
from disentangle.lexicon.language import Language
from disentangle.lexicon.nouns import Noun
from disentangle.storage import seeded_rank

_INNER_STOP = re.compile(r"[.!?][\"»)]* +[^a-z]")


class Use(NamedTuple):
    rank: str
    sentence: str
    start: int


def mine(
    paragraphs: Iterable[str],
    nouns: Sequence[Noun],
    language: Language,
    size: int,
    seed: int,
    lengths: range,
) -> list[list[Use]]:
    """Up to `size` uses for each noun, from sentences whose word count is in `lengths`."""
    samples: list[list[Use]] = [[] for _ in nouns]
    spellings = Counter(noun.word for noun in nouns)
    by_first_word = defaultdict(list)
    for noun, sample in zip(nouns, samples, strict=True):
        doubtful = noun.homograph is not False or spellings[noun.word] > 1 or language.capitalises_nouns
        finder = NounFinder(noun._replace(word=normalise(noun.word)), doubtful, language)
        if first := WORD.search(finder.word):
            by_first_word[first[0]].append((finder, sample))
    wanted = frozenset(by_first_word)
    for paragraph in paragraphs:
        paragraph = normalise(paragraph).strip()
        sentences = (
            sentencex.segment(language.code, paragraph) if _INNER_STOP.search(paragraph) else (paragraph,)
        )
        for sentence in sentences:
            words = WORD.findall(sentence)
            if len(words) not in lengths or not (present := wanted.intersection(words)):
                continue
            rank = seeded_rank(seed, " ".join(words)).hex()
            takers = [
                (finder, sample)
                for word in present
                for finder, sample in by_first_word[word]
                if len(sample) < size or rank < sample[-1].rank
            ]
            if takers and is_clean(sentence := sentence.strip(), words, language):
                for finder, sample in takers:
                    if (start := finder.find(sentence)) is not None:
                        keep(sample, Use(rank, sentence, start), size)
    return samples


def keep(sample: list[Use], use: Use, size: int) -> None:
    if all(use.rank != kept.rank for kept in sample):
        insort(sample, use)
        del sample[size:]
