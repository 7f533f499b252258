"""The model card of a repaired model."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml
from huggingface_hub import ModelCard, ModelCardData

from disentangle.data.lexicon.language import Language
from disentangle.display.markup import html, markdown
from disentangle.models.loading.layout import file_of
from disentangle.models.loading.spec import RERANKER, ModelSpec

_LICENCE_KEYS = ("license", "license_name", "license_link")


def _licence(spec: ModelSpec) -> dict[str, Any]:
    """As the source's own card states it."""
    try:
        stated = (
            ModelCard.load(path, ignore_metadata_errors=True).data.to_dict()
            if (path := file_of(spec, "README.md"))
            else {}
        )
    except (ValueError, yaml.YAMLError):
        stated = {}
    return {key: stated[key] for key in _LICENCE_KEYS if key in stated}


def model_card(
    spec: ModelSpec, languages: Sequence[Language], settings: dict[str, object], **values: Any
) -> bytes:
    licence, is_local = _licence(spec), Path(spec.name).is_dir()
    header = ModelCardData(
        library_name="sentence-transformers",
        pipeline_tag="text-ranking" if spec.kind == RERANKER else "sentence-similarity",
        language=[language.code for language in languages],
        base_model=None if is_local else spec.name,
        **licence,
    )
    text = html(
        "model_card.md",
        source=Path(spec.name).resolve().name if is_local else spec.name,
        revision=spec.revision,
        licence=licence.get("license"),
        languages=", ".join(language.name for language in languages),
        settings=settings,
        loader="CrossEncoder" if spec.kind == RERANKER else "SentenceTransformer",
        plain=markdown,
        **values,
    )
    return f"---\n{header.to_yaml()}\n---\n\n{text}\n".encode()
