"""Vectors made elsewhere, in the layout of the paper's release: NAME.npy beside NAME.meta.csv."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from disentangle.common.errors import DisentangleError, first_line
from disentangle.common.linalg import unit
from disentangle.common.storage import file_fingerprint
from disentangle.embedding.vectors import Context, Vectors, gap_terms
from disentangle.lexicon.labels import MASCULINE, SIDES, require_gender
from disentangle.lexicon.language import Language
from disentangle.lexicon.lists import Layout
from disentangle.lexicon.nouns import Noun, balanced_sample, require_enough
from disentangle.lexicon.tables import fold, read_rows
from disentangle.settings import CONTROLLED, NATURAL, DataSettings


class _Set(NamedTuple):
    meta: Path
    vectors: np.ndarray
    columns: dict[str, list[str]]


def _pair_sets(folder: Path) -> list[str]:
    return (
        ["gender_pairs", "occupation_pairs"] if any(folder.glob("occupation_pairs.*")) else ["gender_pairs"]
    )


def has_natural(folder: Path) -> bool:
    return (folder / "natural_nouns.npy").exists()


def fingerprints(folder: Path, aligned: bool, cache_dir: Path) -> dict[str, str]:
    found = {}
    for name in ("controlled_nouns", *_pair_sets(folder), *["natural_nouns"] * aligned):
        files = [folder / f"{name}.npy", folder / f"{name}.meta.csv"]
        if absent := next((file for file in files if not file.is_file()), None):
            raise DisentangleError(f"embeddings.path: this run needs {absent}. Add it, or check the path.")
        found[name] = "".join(file_fingerprint(file, cache_dir)[:10] for file in files)
    return found


def load(folder: Path, language: Language, aligned: bool, data: DataSettings, folds: int) -> Vectors:
    classes, order = language.genders, [*language.order, "neuter"]
    allowed = list(dict.fromkeys([*classes, "neuter"]))  # the language only labels these vectors
    names = [CONTROLLED, NATURAL] if aligned else [CONTROLLED]
    noun_sets = {name: _read(folder, f"{name}_nouns", ["noun", "gender"], allowed) for name in names}
    defining, *occupations = (
        _read(folder, name, ["pair_id", "word", "side"], SIDES) for name in _pair_sets(folder)
    )
    dim = noun_sets[CONTROLLED].vectors.shape[1]
    for other in (*noun_sets.values(), defining, *occupations):
        if other.vectors.shape[1] != dim:
            raise DisentangleError(
                f"{str(other.meta).removesuffix('.meta.csv')}.npy has "
                f"{other.vectors.shape[1]} dimensions and "
                f"controlled_nouns.npy {dim}. Take all sets from one model."
            )
    keys = {
        name: list(zip(s.columns["noun"], s.columns["gender"], strict=True)) for name, s in noun_sets.items()
    }
    common = set.intersection(*map(set, keys.values()))
    nouns = [Noun(*key) for key in sorted(common, key=lambda key: (key[0], order.index(key[1])))]
    genders = sorted({*classes[:2], *(noun.gender for noun in nouns)})
    if data.max_nouns is not None:
        nouns = balanced_sample(nouns, data.max_nouns, data.seed)
    require_enough(nouns, genders, folds, str(folder), "Add nouns, raise data.max_nouns or lower cv.folds")
    place = {noun[:2]: number for number, noun in enumerate(nouns)}
    contexts = {}
    for name, loaded in noun_sets.items():
        noun = np.array([place.get(key, -1) for key in keys[name]])
        kept = slice(None) if noun.min() >= 0 else noun >= 0
        frame = np.array(loaded.columns["template_id"])[kept] if "template_id" in loaded.columns else None
        contexts[name] = Context(loaded.vectors[kept], noun[kept], frame)
    terms = _occupation_terms(occupations[0]) if occupations else np.zeros((0, dim))
    return Vectors(nouns, classes[:2], order, contexts, _definition_terms(defining), terms)


def _occupation_terms(occupations: _Set) -> np.ndarray:
    _matched_rows(occupations, by_template=False)
    pair = np.unique(occupations.columns["pair_id"], return_inverse=True)[1]
    masculine = np.array(occupations.columns["side"]) == MASCULINE
    return gap_terms(occupations.vectors.astype(np.float64), pair, occupations.columns["word"], masculine)


def _definition_terms(pairs: _Set) -> np.ndarray:
    terms: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(pairs.vectors.shape[1]))
    for (pair, _), sides in sorted(_matched_rows(pairs, by_template=True).items()):
        masculine, feminine = (pairs.vectors[rows].mean(axis=0, dtype=np.float64) for rows in sides)
        terms[pair] += (masculine - feminine) * min(map(len, sides))
    return np.array(list(terms.values()))


def _matched_rows(pairs: _Set, by_template: bool) -> dict[tuple[str, str], tuple[list[int], list[int]]]:
    """The masculine and the feminine rows of each pair, or of each pair in each template."""
    templates = pairs.columns.get("template_id") if by_template else None
    matched: dict[tuple[str, str], tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    for row, (pair, side) in enumerate(zip(pairs.columns["pair_id"], pairs.columns["side"], strict=True)):
        matched[pair, templates[row] if templates else ""][side != MASCULINE].append(row)
    for (pair, template), sides in matched.items():
        if not all(sides):
            where = f" in template {template}" if template else ""
            raise DisentangleError(
                f"{pairs.meta}: pair {pair} has one side only{where}. Add the other, or drop it."
            )
    return matched


def _read(folder: Path, name: str, required: Sequence[str], allowed: Sequence[str]) -> _Set:
    """The last of the required columns holds one of the `allowed` labels."""
    path, meta = folder / f"{name}.npy", folder / f"{name}.meta.csv"
    # Natural sets carry their sentences here, which makes them far larger than a word list.
    layout = Layout(
        {column: [fold(column)] for column in required},
        {"template_id": ["templateid"]},
        names_other_columns=False,
    )
    entries = layout.read(meta, read_rows(meta, max_bytes=2**30))
    columns = {column: [entry.cells[column] for entry in entries] for column in entries[0].cells}
    first = {entry.cells[required[-1]]: entry.where for entry in reversed(entries)}
    meaning = {label: require_gender(label, allowed, where) for label, where in first.items()}
    columns[required[-1]] = [meaning[label] for label in columns[required[-1]]]
    return _Set(meta, _read_array(path, len(entries)), columns)


def _read_array(path: Path, rows: int) -> np.ndarray:
    try:
        # Mapping refuses pickles, and a header that claims more than the file holds.
        stored = np.lib.format.open_memmap(path, mode="r")
    except (ValueError, EOFError, OSError) as error:
        raise DisentangleError(
            f"{path} is not a plain NumPy array ({first_line(error)}). Save it with numpy.save as float32."
        ) from error
    if stored.ndim != 2 or stored.dtype.kind not in "fiu" or not stored.size:
        raise DisentangleError(
            f"{path} holds {stored.dtype} of shape {stored.shape}. Give numbers, a row an occurrence."
        )
    if len(stored) != rows:
        raise DisentangleError(
            f"{path} has {len(stored)} rows and its .meta.csv {rows}. Export them together."
        )
    vectors = np.empty(stored.shape, np.float32)
    for start in range(0, rows, 4096):
        chunk = np.array(stored[start : start + 4096], np.float64)
        if len(bad := np.flatnonzero(~np.isfinite(chunk).all(axis=1) | ~chunk.any(axis=1))):
            raise DisentangleError(
                f"{path}, row {start + bad[0]} (counted from 0) has NaN or "
                "infinity, or is all zero. Embed it again."
            )
        vectors[start : start + 4096] = unit(chunk)
    return vectors
