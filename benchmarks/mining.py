"""Mining against a bare pass over the words: python benchmarks/mining.py es.txt.gz"""

import re
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from measure import command, measure

from disentangle.data.contexts.natural import natural_sentences
from disentangle.data.corpus.streams import streams
from disentangle.data.lexicon.language import load_language
from disentangle.data.lexicon.nouns import read_nouns
from disentangle.runner.compose import compose_job


def lines(path: Path) -> Iterator[str]:
    return (line for stream in streams(path) for line in stream.lines())


def main(corpus: Path, folder: Path) -> None:
    language, word = load_language("es"), re.compile(r"\w+")
    nouns = read_nouns(language.file("nouns"), language)
    settings = compose_job([f"corpus.path={corpus}"], "run").config.corpus
    for number in range(3):
        began = time.perf_counter()
        for line in lines(corpus):
            word.findall(line)
        bare, began = time.perf_counter() - began, time.perf_counter()
        natural_sentences(nouns, nouns, language, settings, folder / f"cache-{number}")
        mining = time.perf_counter() - began
        print(f"bare pass {bare:.2f} s, mining {len(nouns)} nouns {mining:.2f} s: {mining / bare:.2f} times")
    for copies in (1, 10):
        with (folder / "corpus.txt").open("w", encoding="utf-8") as file:
            for copy in range(copies):  # a changed word makes each copy's sentences new ones
                file.writelines(line.replace(" ", f" y{'a' * copy} ", 1) for line in lines(corpus))
        seconds, memory = measure(command("sentences", "corpus.path=corpus.txt"), folder)
        print(f"{copies} times the corpus: {seconds:.1f} s, {memory:.2f} GB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(sys.argv[1]).absolute(), Path(name))
