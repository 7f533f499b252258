"""The natural sentences that a run would use, for inspection."""

import io
import logging
import sys

from disentangle.data.contexts.texts import TextRequest, gather
from disentangle.data.lexicon.language import load_language
from disentangle.display.markup import csv_text
from disentangle.settings import NATURAL, Config

log = logging.getLogger(__name__)


def print_sentences(config: Config) -> None:
    language = load_language(config.language.source)
    texts = gather(TextRequest(language, config.data, config.cv.folds, config.cache.path, config.corpus))
    natural = texts.contexts[NATURAL]
    for note in texts.notes:
        log.info(note)
    rows = (
        [*texts.nouns[noun][:2], use.start, use.end, use.sentence]
        for noun, use in zip(natural.noun, natural.occurrences, strict=True)
    )
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    print(csv_text(["noun", "gender", "start", "end", "sentence"], rows), end="")
