"""A seeded, uniform sample of each noun's sentences, in one pass and constant memory.

Every sentence gets a pseudo-random rank from its words, and each noun keeps its lowest-ranked ones. That is
uniform for each noun, drops duplicates, merges across files, and makes nouns share sentences.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from disentangle.common.storage import seeded_rank
from disentangle.data.contexts.occurrence import normalise
from disentangle.data.contexts.splitting import sentences_of
from disentangle.data.contexts.usage import WORD, NounFinder, fault_of, words_of
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.nouns import Noun

_ABOVE_ALL_RANKS = "g"  # ranks are hexadecimal
_BLOCK = 60_000  # sentences held at a time


class Use(NamedTuple):
    rank: str
    sentence: str
    start: int


def forms_of(noun: Noun) -> list[str]:
    """The forms in which it is looked for."""
    forms = (noun.word, *noun.forms) if noun.mined is None else noun.mined
    return list(dict.fromkeys(map(normalise, forms)))


def finders_of(nouns: Sequence[Noun], language: Language) -> list[list[NounFinder]]:
    """For each noun, one for each form. A form that two nouns of one gender share belongs to neither."""
    owners = Counter((form, noun.gender) for noun in nouns for form in forms_of(noun))
    spellings = Counter(form for form, _ in owners)
    finders = []
    for noun in nouns:
        is_sure = (noun.homograph is False or noun.mined is not None) and not language.capitalises_nouns
        finders.append([
            NounFinder(noun._replace(word=form), not is_sure or spellings[form] > 1, language)
            for form in forms_of(noun)
            if owners[form, noun.gender] == 1
        ])  # fmt: skip
    return finders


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
    by_first_word = defaultdict(list)
    for finders, sample in zip(finders_of(nouns, language), samples, strict=True):
        for finder in finders:
            if first := WORD.search(finder.word):
                by_first_word[first[0]].append((finder, sample))
    wanted = frozenset(by_first_word)
    cutoff = dict.fromkeys(wanted, _ABOVE_ALL_RANKS)  # a sentence must rank below it to be of use to the word
    sentences = _candidates(paragraphs, language, wanted, seed, lengths)
    while block := list(islice(sentences, _BLOCK)):
        # Lowest first, so that few sentences are checked only to be pushed out again.
        for rank, sentence, present in sorted(block, key=itemgetter(0)):
            takers = [word for word in present if rank < cutoff[word]]
            if not takers or fault_of(sentence, words_of(sentence), language):
                continue
            for word in takers:
                for finder, sample in by_first_word[word]:
                    if (start := finder.find(sentence)) is not None:
                        keep(sample, Use(rank, sentence, start), size)
                        cutoff[word] = max(
                            [
                                entry[-1].rank if len(entry) == size else _ABOVE_ALL_RANKS
                                for _, entry in by_first_word[word]
                            ]
                        )
    return samples


def _candidates(
    paragraphs: Iterable[str], language: Language, wanted: frozenset[str], seed: int, lengths: range
) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """Each sentence of a fit length that holds wanted words: its rank, its text and those words."""
    for paragraph in paragraphs:
        for sentence in sentences_of(paragraph, language):
            words = words_of(sentence)
            if len(words) in lengths and (present := wanted.intersection(words)):
                yield seeded_rank(seed, " ".join(words)).hex(), sentence.strip(), tuple(present)


def keep(sample: list[Use], use: Use, size: int) -> None:
    place = bisect_left(sample, (use.rank,))
    if place == len(sample) or sample[place].rank != use.rank:
        sample.insert(place, use)
        del sample[size:]
