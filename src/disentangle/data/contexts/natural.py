"""Each noun's natural sentences, mined once per corpus file and cached."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path

from tqdm import tqdm

from disentangle.common.errors import NotDownloaded
from disentangle.common.storage import file_fingerprint, fingerprint, lock, read_json, write_json
from disentangle.data.contexts.mining import Use, finders_of, forms_of, keep, mine
from disentangle.data.contexts.occurrence import Occurrence
from disentangle.data.contexts.splitting import sentences_of
from disentangle.data.contexts.usage import fault_of, words_of
from disentangle.data.corpus import wikipedia
from disentangle.data.corpus.files import find_corpus
from disentangle.data.corpus.formats import paragraphs
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.nouns import Noun
from disentangle.settings import CorpusSettings

FORMAT_VERSION = 1
# Raise when the rules for choosing sentences change, so that old samples are not reused.
_RULES_VERSION = 2
_BARE = "whose noun lacks an agreeing determiner"
_EXAMINED = 20_000  # sentences, to explain a shortage


def natural_sentences(
    nouns: Sequence[Noun],
    wanted: Collection[Noun],
    language: Language,
    corpus: CorpusSettings,
    cache_dir: Path,
    download: bool = True,
) -> dict[Noun, list[Occurrence]]:
    """The sentences of the nouns that have enough. Wikipedia is read only until `wanted` have."""
    lengths = range(corpus.min_words, corpus.max_words + 1)
    recipe = fingerprint(
        _RULES_VERSION, language.source, language.cleaning.source,
        [noun._replace(gloss="") for noun in nouns],
        corpus.sentences, corpus.seed, corpus.min_words, corpus.max_words, corpus.text_field,
    )  # fmt: skip
    samples: dict[Noun, list[Use]] = {noun: [] for noun in nouns}
    for content, fetch in _sources(corpus, language.code, cache_dir, download):
        path = (
            cache_dir
            / "sentences"
            / f"v{FORMAT_VERSION}"
            / f"{language.code}-{fingerprint(recipe, content)}.json"
        )
        with lock(path.with_suffix(".lock")):
            if (stored := read_json(path)) is None:
                file = fetch()
                text = tqdm(
                    paragraphs(file, corpus.text_field, language.code),
                    f"Mining {file.name}",
                    unit=" lines",
                    delay=1,
                    mininterval=1,
                )
                found = mine(text, nouns, language, corpus.sentences, corpus.seed, lengths)
                stored = [
                    {"noun": noun.word, "gender": noun.gender, "uses": uses}
                    for noun, uses in zip(nouns, found, strict=True)
                ]
                write_json(path, stored)
        for sample, entry in zip(samples.values(), stored, strict=True):
            for use in entry["uses"]:
                keep(sample, Use(*use), corpus.sentences)
        if corpus.path is None and all(len(samples[noun]) >= corpus.enough for noun in wanted):
            break
    return {
        noun: [_occurrence(use, noun) for use in uses]
        for noun, uses in samples.items()
        if len(uses) >= corpus.enough
    }


def _occurrence(use: Use, noun: Noun) -> Occurrence:
    size = max(len(form) for form in forms_of(noun) if use.sentence.startswith(form, use.start))
    return Occurrence(use.sentence, use.start, use.start + size)


def why_so_few(nouns: Sequence[Noun], language: Language, corpus: CorpusSettings) -> str:
    """How many of a local corpus's first sentences each rule rejects."""
    if corpus.path is None:
        return ""
    files = find_corpus(corpus.path, language.code, corpus.text_field).files
    texts = (text for file in files for text in paragraphs(file, corpus.text_field, language.code))
    finders = defaultdict(list)
    for finder in chain.from_iterable(finders_of(nouns, language)):
        finders["".join(words_of(finder.word)[:1])].append(finder)
    fates: Counter[str] = Counter()
    for sentence in islice((s for text in texts for s in sentences_of(text, language) if s), _EXAMINED):
        words = words_of(sentence)
        present = [finder for word in words for finder in finders.get(word, ())]
        if fault := fault_of(sentence, words, language):
            fates[fault] += 1
        elif not corpus.min_words <= len(words) <= corpus.max_words:
            fates[
                f"outside {corpus.min_words} to {corpus.max_words} words (corpus.min_words, max_words)"
            ] += 1
        elif not any(finder.find(sentence) for finder in present):
            fates[_BARE if present else "with none of the nouns"] += 1
        else:
            fates["that are usable"] += 1
    counts = "; ".join(f"{count:,} {fate}" for fate, count in fates.most_common())
    if not fates:
        return "It holds no sentence."
    is_unmarked = all(noun.homograph is None and noun.mined is None for noun in nouns)
    remedy = (
        " A noun needs that determiner unless the list says that it is no other word. So give the list a "
        "column homograph, with no for such nouns."
    )
    return f"Among its first {fates.total():,} sentences there are {counts}." + remedy * (
        is_unmarked and _BARE in fates
    )


def _sources(
    corpus: CorpusSettings, code: str, cache_dir: Path, download: bool
) -> Iterator[tuple[str, Callable[[], Path]]]:
    """For each file, what identifies its content and a way to get it."""
    if corpus.path is not None:
        for path in find_corpus(corpus.path, code, corpus.text_field).files:
            yield file_fingerprint(path, cache_dir) + "".join(path.suffixes[-2:]), partial(Path, path)
        return
    shards = wikipedia.shards(code, cache_dir)[: corpus.max_shards]
    for number, shard in enumerate(shards):
        fetch = wikipedia.download if download else _refuse
        yield f"{wikipedia.REVISION}/{shard.name}", partial(fetch, shard, shards[number:])


def _refuse(shard: wikipedia.Shard, most: list[wikipedia.Shard]) -> Path:
    raise NotDownloaded(
        f"{NotDownloaded.OPENING} Wikipedia, of which the sentences need up to "
        f"{sum(s.size for s in most) / 1e6:,.0f} MB. The command `sentences` does that alone."
    )
