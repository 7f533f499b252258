"""The blinder on titles that it does not list, its speed, and its agreement with the tokenizer's rules.

python benchmarks/blinder.py LANGUAGE [--titles ESCO.tsv] [--corpus TEXT.gz] [--names FILE] [--show PART]

With a corpus, --models ORIGINAL REPAIRED also times how long each takes to encode it.
"""

import argparse
import gzip
import json
import re
import shutil
import tempfile
import time
import zlib
from itertools import product
from pathlib import Path

import pandas as pd
from tokenizers import Tokenizer

from disentangle import Blinder
from disentangle.common.resources import LANGUAGES
from disentangle.data.lexicon.language import load_language
from disentangle.data.lexicon.titles import Title, titles_of
from disentangle.search.blinding.normaliser import steps


def part_of(title: Title, code: str) -> int:
    """Head words fall into four parts. The rules were written without sight of part 0."""
    return zlib.crc32(titles_of(load_language(code)).head(title).encode()) % 4


def without_part(code: str, part: int, folder: Path) -> Path:
    """A copy of the language, from all of whose lists that part's head words are gone."""
    titles, copy = titles_of(load_language(code)), Path(shutil.copytree(LANGUAGES / code, folder / code))
    hidden = {
        title.word_pairs[titles.head_place(title)][0]
        for title in titles.listed
        if part_of(title, code) == part
    }
    for stem in ("titles", "jobs", "occupations", "twins"):
        lines = (path := copy / f"{stem}.csv").read_text("utf-8").splitlines(True)
        path.write_text(
            "".join(
                line for line in lines if hidden.isdisjoint(re.findall(r"\w+(?:-\w+)*|\w+", line.lower()))
            ),
            "utf-8",
        )
    rules = (path := copy / "turning.yaml").read_text("utf-8")
    path.write_text(
        re.sub(r"(?<= )(\w+)\|\w+(?=\s)", lambda pair: "gone" if pair[1] in hidden else pair[0], rules),
        "utf-8",
    )
    return copy


def on_titles(code: str, path: Path, part: int, show: bool) -> None:
    table = pd.read_csv(path, sep="\t", keep_default_na=False, quoting=3)
    pairs = [Title(*pair) for pair in table[["masculine", "feminine"]].to_numpy() if pair[0] != pair[1]]
    chosen = [pair for pair in pairs if part_of(pair, code) == part]
    with tempfile.TemporaryDirectory() as folder:
        blinders = Blinder(without_part(code, part, Path(folder))), Blinder(code)
        for label, blind, some in zip(
            (f"part {part}, unlisted", "all, as shipped"), blinders, (chosen, pairs), strict=True
        ):
            unequal = [
                pair[:2] for pair in some if blind(pair.masculine).lower() != blind(pair.feminine).lower()
            ]
            print(f"{code}, {label}: {1 - len(unequal) / len(some):.1%} of {len(some):,} pairs become equal")
            if show and some is chosen:
                print(*(set(blind(woman).split()) - set(blind(man).split()) for man, woman in unequal))


def encoding(names: list[str], sentences: list[str]) -> None:
    """The models take turns, since the machine's speed drifts."""
    from sentence_transformers import SentenceTransformer

    models, seconds = list(map(SentenceTransformer, names)), [0.0, 0.0]
    for start, number in product(range(0, 2048, 128), (0, 1)):
        began = time.perf_counter()
        models[number].encode(sentences[start : start + 128])
        seconds[number] += (time.perf_counter() - began) * (start > 0)
    print(f"Encoding takes {seconds[1] / seconds[0]:.3f} times as long: {seconds[1]:.1f} s")


def on_a_corpus(code: str, sentences: list[str], show: bool) -> None:
    (blind := Blinder(code))("Ana")
    began, blinded = time.perf_counter(), list(map(blind, sentences))
    speed = len("".join(sentences).encode()) / (time.perf_counter() - began) / 1e6
    model = {"type": "WordLevel", "vocab": {}, "unk_token": ""}
    normaliser = Tokenizer.from_str(
        json.dumps({"model": model, "normalizer": {"type": "Sequence", "normalizers": steps(blind)}})
    ).normalizer
    began, read = time.perf_counter(), list(map(normaliser.normalize_str, sentences))
    cost = (time.perf_counter() - began) / len("".join(sentences)) * 1e6
    differing = [set(a.split()) ^ set(b.split()) for a, b in zip(blinded, read, strict=True) if a != b]
    changed = [set(a.split()) ^ set(b.split()) for a in blinded if (b := blind(a)) != a]
    print(
        f"{code}: {speed:.1f} MB/s; the tokenizer's rules take {cost:.1f} µs a character and differ on "
        f"{len(differing)} of {len(sentences):,} sentences; a second blinding changes {len(changed)}"
    )
    if show:
        print(*differing[:12], "\n", *changed[:12])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    for name in ("--titles", "--corpus", "--names"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--show", type=int, help="print what fails, in this part of the titles")
    parser.add_argument("--models", nargs=2)
    options = parser.parse_args()
    if options.models and not options.corpus:
        parser.error("--models needs --corpus")
    if options.titles:
        on_titles(options.language, options.titles, options.show or 0, options.show is not None)
    if options.corpus:
        with gzip.open(options.corpus, "rt", encoding="utf-8") as file:
            sentences = file.read().splitlines()[:20_000]
        on_a_corpus(options.language, sentences, options.show is not None)
        if options.models:
            encoding(options.models, sentences)
    if options.names:
        names, blind = pd.read_csv(options.names, keep_default_na=False), Blinder(options.language)
        is_covered = names["name"].map(lambda name: blind(f"{name} Qzw") == "X Qzw")
        print(
            f"{options.language}: {is_covered.mean():.1%} of {len(names):,} names, and "
            f"{names.weight @ is_covered / names.weight.sum():.1%} of their bearers"
        )
