"""Each noun's natural sentences, mined once per corpus file and cached."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from pathlib import Path

from tqdm import tqdm

from disentangle.common.errors import NotDownloaded
from disentangle.common.storage import file_fingerprint, fingerprint, lock, read_json, write_json
from disentangle.contexts.corpus import wikipedia
from disentangle.contexts.corpus.formats import corpus_files, paragraphs
from disentangle.contexts.mining import Use, keep, mine
from disentangle.contexts.occurrence import Occurrence, normalise
from disentangle.contexts.settings import CorpusSettings
from disentangle.lexicon.language import Language
from disentangle.lexicon.nouns import Noun

FORMAT_VERSION = 1
# Raise when the rules for choosing sentences change, so that old samples are not reused.
_RULES_VERSION = 1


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
        _RULES_VERSION, language.source, [(noun.word, noun.gender, noun.homograph) for noun in nouns],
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
                    paragraphs(file, corpus.text_field),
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
        noun: [Occurrence(use.sentence, use.start, use.start + len(normalise(noun.word))) for use in uses]
        for noun, uses in samples.items()
        if len(uses) >= corpus.enough
    }


def _sources(
    corpus: CorpusSettings, code: str, cache_dir: Path, download: bool
) -> Iterator[tuple[str, Callable[[], Path]]]:
    """For each file, what identifies its content and a way to get it."""
    if corpus.path is not None:
        for path in corpus_files(corpus.path, code):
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
