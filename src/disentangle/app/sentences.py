"""The natural sentences that a run would use, for inspection."""

import io
import logging
import sys

from disentangle.config import NATURAL, Config
from disentangle.markup import csv_text
from disentangle.texts import aligned_texts

log = logging.getLogger(__name__)


def print_sentences(config: Config) -> None:
    texts = aligned_texts(config)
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
