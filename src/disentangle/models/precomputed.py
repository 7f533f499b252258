"""Vectors made elsewhere, in the layout of the paper's release: NAME.npy beside NAME.meta.csv."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product, repeat
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from disentangle.common.errors import DisentangleError, first_line
from disentangle.common.storage import file_fingerprint, fingerprint, read_json
from disentangle.data.lexicon.labels import MASCULINE, SIDES, require_gender
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.lists import Layout
from disentangle.data.lexicon.nouns import Noun, balanced_sample, capped_sample, require_enough
from disentangle.data.lexicon.tables import fold, read_rows
from disentangle.method.axis import word_vectors
from disentangle.method.linalg import unit
from disentangle.models.vectors import Context, People, Vectors
from disentangle.settings import CONTROLLED, NATURAL, TREEBANK, Config

ABOUT = "vectors.json"
_STATED = {"contrast", "order", "feature", "by_lemma", "labels", "model", "layer"}


class _Set(NamedTuple):
    meta: Path
    vectors: np.ndarray
    columns: dict[str, list[str]]


def set_name(context: str) -> str:
    return "natural_nouns" if context == NATURAL else "controlled_nouns"


def saved_with(folder: Path) -> dict[str, Any]:
    """What embeddings.save says of them. Vectors from elsewhere take their classes from the language."""
    if not (path := folder / ABOUT).exists():
        return {}
    about = read_json(path)
    if not isinstance(about, dict) or about.get("format_version") != 1 or not about.keys() >= _STATED:
        raise DisentangleError(
            f"{path} is damaged, or from a later release. Save the vectors again, or upgrade."
        )
    return about


def _pair_sets(folder: Path) -> list[str]:
    if saved_with(folder).get("by_lemma") and not any(folder.glob("gender_pairs.*")):
        return []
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
    return found | ({"about": fingerprint(about)} if (about := saved_with(folder)) else {})


def load(folder: Path, language: Language, aligned: bool, config: Config) -> Vectors:
    about, data, folds = saved_with(folder), config.data, config.cv.folds
    classes, order = about.get("contrast", language.genders), about.get("order", [*language.order, "neuter"])
    allowed = order if about else list(dict.fromkeys([*classes, "neuter"]))  # the language is only a label
    main = TREEBANK if TREEBANK in config.context.sources else CONTROLLED
    names = [main, NATURAL] if aligned else [main]
    noun_sets = {
        name: _read(folder, set_name(name), ["noun", "gender"], allowed, language.code) for name in names
    }
    pair_sets = [
        _read(folder, name, ["pair_id", "word", "side"], SIDES, language.code) for name in _pair_sets(folder)
    ]
    dim = noun_sets[main].vectors.shape[1]
    for other in (*noun_sets.values(), *pair_sets):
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
    if about:  # in the order of the run that saved them, and so in its folds
        glosses = dict(zip(keys[main], noun_sets[main].columns.get("gloss", repeat("")), strict=False))
        nouns = [Noun(*key, gloss) for key, gloss in glosses.items() if key in common]
    genders = sorted({*classes[:2], *(noun.gender for noun in nouns)})
    if about.get("by_lemma"):
        nouns = capped_sample(nouns, genders, data.max_nouns, folds, data.seed)
    elif data.max_nouns is not None:
        nouns = balanced_sample(nouns, data.max_nouns, data.seed)
    require_enough(nouns, genders, folds, str(folder), "Add nouns, raise data.max_nouns or lower cv.folds")
    place = {noun[:2]: number for number, noun in enumerate(nouns)}
    contexts = {}
    for name, loaded in noun_sets.items():
        noun = np.array([place.get(key, -1) for key in keys[name]])
        kept = slice(None) if noun.min() >= 0 else noun >= 0
        frame = np.array(loaded.columns["template_id"])[kept] if "template_id" in loaded.columns else None
        contexts[name] = Context(loaded.vectors[kept], noun[kept], frame)
    none = np.zeros((0, 2, dim))
    people = People(
        *(_definitions(pair_sets[0]) if pair_sets else (none, np.zeros(0, int))),
        *(_occupations(pair_sets[1]) if len(pair_sets) > 1 else (none, np.zeros((0, 2), str))),
    )
    kind = {name: about[name] for name in ("feature", "by_lemma") if about}
    return Vectors(nouns, classes[:2], order, contexts, people, **kind)


def _occupations(occupations: _Set) -> tuple[np.ndarray, np.ndarray]:
    """Their word vectors and spellings. A word's vector is made of all its rows on its side."""
    words = list(zip(occupations.columns["word"], occupations.columns["side"], strict=True))
    distinct, number = np.unique(words, axis=0, return_inverse=True)
    number = number.ravel()
    pairs = [
        pair
        for _, sides in sorted(_matched_rows(occupations, by_template=False).items())
        for pair in product(*(np.unique(number[rows]) for rows in sides))
    ]
    return word_vectors(occupations.vectors.astype(np.float64), number)[np.array(pairs)], distinct[
        np.array(pairs), 0
    ]


def _definitions(pairs: _Set) -> tuple[np.ndarray, np.ndarray]:
    """Rows of both sides, and the number of each one's pair. Sides of unequal size give their means."""
    rows, names = [], []
    for (pair, _), sides in sorted(_matched_rows(pairs, by_template=True).items()):
        vectors, size = [pairs.vectors[side].astype(np.float64) for side in sides], min(map(len, sides))
        rows.append(
            np.stack([x if len(x) == size else np.tile(x.mean(axis=0), (size, 1)) for x in vectors], 1)
        )
        names += [pair] * size
    return np.concatenate(rows), np.unique(names, return_inverse=True)[1]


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


def _read(folder: Path, name: str, required: Sequence[str], allowed: Sequence[str], code: str) -> _Set:
    """The last of the required columns holds one of the `allowed` labels."""
    path, meta = folder / f"{name}.npy", folder / f"{name}.meta.csv"
    # Natural sets carry their sentences here, which makes them far larger than a word list.
    layout = Layout(
        {column: [fold(column)] for column in required},
        {"template_id": ["templateid"], "gloss": ["gloss"]},
        may_be_empty=["noun", "word"],  # a treebank's noun may be a sign, such as %
        names_other_columns=False,
    )
    entries = layout.read(meta, read_rows(meta, code, 2**30))
    columns = {column: [entry.cells[column] for entry in entries] for column in entries[0].cells}
    first = {entry.cells[required[-1]]: entry.where for entry in reversed(entries)}
    meaning = {
        label: label if label in allowed else require_gender(label, allowed, where)
        for label, where in first.items()
    }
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
