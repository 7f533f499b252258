"""The shortlist test's time beside sentence-transformers alone, and its growth with the number of pairs.

python benchmarks/retrieval_speed.py [--model minilm] [--pairs 10000 100000]
"""

import argparse
import tempfile
import time
from itertools import cycle
from pathlib import Path

import pandas as pd
from measure import command, measure

import disentangle
from disentangle.embedding.loading.resolving import full_name
from disentangle.lexicon.language import load_language
from disentangle.lexicon.titles import titles_of


def beside_the_library(model: str, folder: Path) -> None:
    """Start-up is in neither figure: a small run first loads the libraries and identifies the model."""
    from sentence_transformers import SentenceTransformer

    texts: set[str] = set()
    disentangle.retrieval(scorer=lambda query, own: texts.update([query, *own]) or map(len, own))
    words = [f"model.name={model}", f"cache.dir={folder / 'cache'}"]
    disentangle.retrieval(*words, f"retrieval.texts={write_pairs(20, folder)}")
    began = time.perf_counter()
    library = SentenceTransformer(model)
    loading = time.perf_counter() - began
    library.encode(sorted(texts), show_progress_bar=False)
    theirs, began = time.perf_counter() - began - loading, time.perf_counter()
    disentangle.retrieval(*words)
    ours = time.perf_counter() - began - loading
    print(
        f"{len(texts):,} texts: {ours:.0f} s, and {theirs:.0f} s for the library alone: {ours / theirs:.2f} "
        "times."
    )


def write_pairs(count: int, folder: Path) -> Path:
    """Short, distinct CVs, twenty for each query."""
    titles = cycle(title for title in titles_of(load_language("es")).listed if " " not in title.masculine)
    rows = [
        (f"{title.masculine} {job}", *(f"{form}, {20 * job + n}" for form in title[:2]))
        for job, title in zip(range(count // 20), titles, strict=False)
        for n in range(20)
    ]
    pd.DataFrame(rows, columns=["query", "masculine", "feminine"]).to_csv(
        path := folder / f"{count}.csv", index=False
    )
    return path


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="minilm")
    parser.add_argument("--pairs", type=int, nargs="*", default=[10_000, 100_000])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        for count in options.pairs:
            texts = f"retrieval.texts={write_pairs(count, Path(name))}"
            seconds, peak = measure(
                command("retrieval", f"model.name={full_name(options.model)}", texts), Path(name, str(count))
            )
            print(f"{count:,} pairs: {seconds:.0f} s, {peak:.2f} GB", flush=True)
        beside_the_library(full_name(options.model), Path(name))
