"""Writing a run's vectors in the layout that embeddings.path reads."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from disentangle.common.storage import write_json
from disentangle.data.contexts.texts import Texts
from disentangle.data.lexicon.labels import SIDES
from disentangle.data.lexicon.pairs import pair_words
from disentangle.display.markup import csv_text
from disentangle.models.extractor import Extractor
from disentangle.models.precomputed import ABOUT, set_name
from disentangle.models.vectors import Vectors


def _write(folder: Path, name: str, vectors: np.ndarray, header: Sequence[str], rows: Iterable[Any]) -> None:
    np.save(folder / f"{name}.npy", vectors.astype(np.float32))
    (folder / f"{name}.meta.csv").write_text(csv_text(header, rows), "utf-8")


def save(
    folder: Path, vectors: Vectors, texts: Texts, model: Extractor, key: str, labels: dict[str, str]
) -> None:
    for name, context in vectors.contexts.items():
        assert context.frame is not None
        frames = np.unique(context.frame, return_inverse=True)[1]
        rows = ([*vectors.nouns[n][:3], f"{frame:04}"] for n, frame in zip(context.noun, frames, strict=True))
        _write(folder, set_name(name), context.occurrences, ["noun", "gender", "gloss", "template_id"], rows)
    for name, pairs in (("gender_pairs", texts.gender_pairs), ("occupation_pairs", texts.occupations)):
        rows = (
            [f"{number:06}", word, side, frame]
            for number, pair in enumerate(pairs)
            for word, side in zip(pair, SIDES, strict=False)
            for frame in range(len(texts.frames))
        )
        if pairs:
            mentioned = model.embed(texts.mentions(pair_words(pairs)))[0]
            _write(folder, name, mentioned, ["pair_id", "word", "side", "template_id"], rows)
    about = {
        "format_version": 1,
        "key": key,
        "model": model.spec.name,
        "layer": model.layer,
        "labels": labels,
    }
    classes = {"contrast": vectors.contrast, "order": vectors.order, "feature": vectors.feature}
    write_json(folder / ABOUT, about | classes | {"by_lemma": vectors.by_lemma})
