"""Which model a name means, settled without loading it and, after the first time, without a network."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

import yaml

from disentangle.common.errors import DisentangleError, ModelUnavailable, require_type
from disentangle.common.resources import CONF
from disentangle.common.storage import file_fingerprint, fingerprint, read_json, write_json
from disentangle.embedding.loading.spec import ModelSpec, loading
from disentangle.settings import ModelSettings, Pooling

_MODEL_FILES = {".json", ".safetensors", ".bin", ".txt", ".model", ".py"}


def model_name(model: Any) -> str:
    require_type("model", model, str | os.PathLike, "a hub id or a folder")
    return str(os.fspath(model))


def full_name(name: str) -> str:
    """The hub id behind a short name such as "mbert". Other names pass through."""
    presets = {path.stem: path for path in (CONF / "model").glob("*.yaml")}
    if name in presets and not Path(name).is_dir():
        return str(yaml.safe_load(presets[name].read_text(encoding="utf-8"))["name"])
    return os.path.expanduser(name)


def resolve(settings: ModelSettings, cache_dir: Path) -> ModelSpec:
    """Pin a model. A hub name keeps the commit it first resolved to, so that reruns stay comparable."""
    name, revision = full_name(settings.name), settings.revision
    if settings.pooling not in get_args(Pooling):
        raise DisentangleError(f"pooling={settings.pooling!r}: use one of {', '.join(get_args(Pooling))}.")
    if Path(name).is_dir():
        if revision:
            raise DisentangleError(f"model.revision={revision}: {name} is a folder, which has none. Drop it.")
        revision = folder_revision(Path(name), settings.pooling == "sentence", cache_dir)
    chosen: dict[str, Any] = {
        "precision": settings.precision,
        "trust_remote_code": settings.trust_remote_code,
    }
    memo = cache_dir / "models" / f"{fingerprint(name, revision)}.json"
    known = read_json(memo) or {}
    # Earlier releases read the first four entries alone, and refuse any other.
    facts_memo = memo.with_name(f"{fingerprint(name, revision, chosen['trust_remote_code'], 'facts')}.json")
    if not known or not (facts := read_json(facts_memo)):
        from disentangle.embedding.loading.files import describe

        try:
            with loading(name):
                if not known and not Path(name).is_dir():
                    revision = _hub_commit(name, revision)
                pinned = ModelSpec(name, str(known.get("revision", revision)), **chosen)
                facts = describe(pinned)
        except ModelUnavailable:
            if not known:
                raise
            facts = {}  # its cached vectors still serve
        else:
            known = {"name": name, "revision": pinned.revision} | {k: facts.pop(k) for k in ("layers", "dim")}
            write_json(memo, known)
            write_json(facts_memo, facts)
    spec = ModelSpec(**known | facts | chosen, pooling=settings.pooling)
    return sentence_spec(spec, cache_dir) if spec.pooling == "sentence" else spec


def folder_revision(folder: Path, with_subfolders: bool, cache_dir: Path) -> str:
    """A sentence embedder keeps its pooling and its dense layers in subfolders."""
    paths = [*folder.iterdir(), *(folder.glob("[0-9]*_*/*") if with_subfolders else ())]
    files = sorted(path for path in paths if path.suffix in _MODEL_FILES and path.is_file())
    return fingerprint([(p.relative_to(folder).as_posix(), file_fingerprint(p, cache_dir)) for p in files])


def sentence_spec(spec: ModelSpec, cache_dir: Path) -> ModelSpec:
    """The same model, read by its sentence vector."""
    if Path(spec.name).is_dir():
        spec = replace(spec, revision=folder_revision(Path(spec.name), True, cache_dir))
    memo = cache_dir / "models" / f"{fingerprint(spec.revision, 'sentence')}.json"
    if not (dim := read_json(memo)):
        from disentangle.embedding.loading.files import load_embedder

        write_json(memo, dim := load_embedder(spec, "cpu").get_embedding_dimension())
    return replace(spec, dim=dim, pooling="sentence")


def _hub_commit(name: str, revision: str | None) -> str:
    if name.startswith((".", "/")) or name.count("/") > 1:
        raise FileNotFoundError("there is no such folder.")
    from huggingface_hub import hf_hub_download

    return Path(hf_hub_download(name, "config.json", revision=revision)).parent.name
