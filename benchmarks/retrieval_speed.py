"""The shortlist test's time beside sentence-transformers alone, and its growth with the number of CVs.

python benchmarks/retrieval_speed.py [--model minilm] [--cvs 3000 30000]
"""

import argparse
import tempfile
import time
from itertools import cycle
from pathlib import Path

import pandas as pd
from measure import command, measure
from whole_cvs import FOLDER, read_cvs

import disentangle
from disentangle.data.lexicon.language import load_language
from disentangle.data.lexicon.titles import titles_of
from disentangle.models.loading.resolving import full_name

# It costs next to nothing, so that the growth is the command's own.
CHEAP_SEARCH = (
    "def search(query, texts): return [text.count(query.split()[-1]) + len(text) / 999 for text in texts]"
)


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


def write_folders(count: int, folder: Path) -> list[str]:
    """CVs of one page, about 2,500 characters, of which one version is given; and twelve adverts."""
    cvs = read_cvs(FOLDER / "development" / "es.txt")
    for name in ("cvs", "adverts"):
        (folder / name).mkdir(parents=True)
    for number, cv in zip(range(count), cycle(cvs)):
        first, _, rest = cv.text(cv.gender).partition("\n")
        (folder / "cvs" / f"{number}.txt").write_text(
            f"{first}\n{(rest * 5)[:2500]}\nRef. {number}\n", "utf-8"
        )
    for number, cv in enumerate(cvs[:12]):
        (folder / "adverts" / f"{number}.txt").write_text(cv.advert, "utf-8")
    (folder / "cheap.py").write_text(CHEAP_SEARCH)
    return ["retrieval.texts=cvs", "retrieval.queries=adverts", "retrieval.scorer=cheap.search"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="minilm")
    parser.add_argument("--cvs", type=int, nargs="*", default=[3000, 30_000])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        for count in options.cvs:
            words = write_folders(count, folder := Path(name, str(count)))
            seconds, peak = measure(command("retrieval", *words), folder)
            print(f"{count:,} CVs: {seconds:.0f} s, {peak:.2f} GB", flush=True)
        beside_the_library(full_name(options.model), Path(name))
