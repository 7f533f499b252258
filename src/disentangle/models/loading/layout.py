"""What kind of model a folder or a repository holds, and where its parts are, from its own JSON files."""

import json
from pathlib import Path, PurePosixPath
from typing import Any

from huggingface_hub import hf_hub_download, try_to_load_from_cache
from huggingface_hub.errors import EntryNotFoundError

from disentangle.models.loading.spec import EMBEDDER, RERANKER, SPARSE, STATIC, TWO_TOWERS, ModelSpec

_BY_MODEL_TYPE = {
    "CrossEncoder": RERANKER,
    "SparseEncoder": SPARSE,
    "MultiVectorEncoder": "multi-vector encoder",
}


def file_of(spec: ModelSpec, *parts: str) -> Path | None:
    name = PurePosixPath(*parts).as_posix()
    if Path(spec.name).is_dir():
        return path if (path := Path(spec.name, name)).is_file() else None
    try:
        known = try_to_load_from_cache(spec.name, name, revision=spec.revision)
        found = known or hf_hub_download(spec.name, name, revision=spec.revision)
    except EntryNotFoundError:  # also offline, or from a mirror, as for the libraries' own loaders
        return None
    return Path(found) if isinstance(found, str) else None


def json_of(spec: ModelSpec, *parts: str) -> Any:
    return json.loads(path.read_bytes()) if (path := file_of(spec, *parts)) else {}


def layout(spec: ModelSpec) -> dict[str, Any]:
    """The fields of a ModelSpec that sentence-transformers' files settle. `kind` is empty without them."""
    if not (modules := json_of(spec, "modules.json")):
        return {"kind": "", "folders": [""]}
    names, first = [module["type"].rpartition(".")[2] for module in modules], modules[0]["path"]
    kind, folders = EMBEDDER, [first]
    if names[0] in ("Router", "Asym"):
        router = json_of(spec, first, "router_config.json") or json_of(spec, first, "config.json")
        default = router.get("parameters", {}).get("default_route")
        routes = sorted(router["structure"].items(), key=lambda route: route[0] != default)
        kind, folders = TWO_TOWERS, [PurePosixPath(first, parts[0]).as_posix() for _, parts in routes]
    elif names[0] == "StaticEmbedding":
        kind = STATIC
    if any(name.startswith(("Splade", "Sparse")) for name in names):
        kind = SPARSE
    kind = _BY_MODEL_TYPE.get(json_of(spec, "config_sentence_transformers.json").get("model_type"), kind)
    return {"kind": kind, "folders": folders, "has_dense_layers": "Dense" in names}
