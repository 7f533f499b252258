"""Which model a name means, settled without loading it and, after the first time, without a network."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

import yaml

from disentangle.common.errors import DisentangleError, ModelUnavailable, require_type
from disentangle.common.folders import MANIFEST
from disentangle.common.resources import CONF
from disentangle.common.storage import file_fingerprint, fingerprint, read_json, write_json
from disentangle.models.loading.spec import EMBEDDER, ModelSpec, loading
from disentangle.settings import ModelSettings, Pooling

REPAIR_RECORD = "repair.json"  # a repair's figures, which are written after its vectors
_MODEL_FILES = {".json", ".safetensors", ".bin", ".txt", ".model", ".py"}
_MODULE_FOLDERS = ("[0-9]*_*", "*_[0-9]*_*", "additional_chat_templates")  # the second is a tower's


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
    """The model as it is read for its vectors, by word or by sentence."""
    spec = identify(settings, cache_dir)
    spec.require_kind(spec.pooling)
    return sentence_spec(spec, cache_dir) if spec.pooling == "sentence" else spec


def identify(settings: ModelSettings, cache_dir: Path) -> ModelSpec:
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
    memo = cache_dir / "models" / f"{fingerprint(name, revision, settings.trust_remote_code, 'spec')}.json"
    facts: dict[str, Any] = read_json(memo) or _released_facts(
        memo.parent, name, revision, settings.trust_remote_code
    )
    if "folders" not in facts:
        from disentangle.models.loading.files import describe

        try:
            with loading(name):
                pinned = facts.get("revision") or (
                    revision if Path(name).is_dir() else _hub_commit(name, revision)
                )
                facts = {"name": name, "revision": pinned} | describe(ModelSpec(name, str(pinned), **chosen))
            write_json(memo, facts)
        except ModelUnavailable:
            if not facts:  # otherwise its cached vectors still serve
                raise
    facts["folders"] = tuple(facts.get("folders", [""]))
    return ModelSpec(**facts | chosen, pooling=settings.pooling)


def _released_facts(folder: Path, name: str, revision: str | None, is_trusted: bool) -> dict[str, Any]:
    """What a cache of release 7af76fa or earlier knows of a model. Above all, that is its commit."""
    pin, *later = (
        read_json(folder / f"{fingerprint(name, revision, *parts)}.json") or {}
        for parts in ((), (is_trusted, "kind"), (is_trusted, "facts"))
    )
    facts = pin and pin | (later[0] or later[1])
    return facts | ({"kind": EMBEDDER} if facts.pop("has_sentence_vector", False) else {})


def folder_revision(folder: Path, by_sentence: bool, cache_dir: Path) -> str:
    """A hash of the files that make a vector. An embedder has its modules and towers in subfolders."""
    listed = read_json(folder / "modules.json")
    modules = (
        [folder / module["path"] for module in listed if module["path"]] if isinstance(listed, list) else []
    )
    if by_sentence:
        modules += [path for pattern in _MODULE_FOLDERS for path in folder.glob(pattern)]
    elif (folder / "config.json").exists():
        modules = []
    paths = {*folder.iterdir(), *(path for module in modules for path in module.rglob("*"))}
    paths -= {folder / REPAIR_RECORD, folder / MANIFEST}
    suffixes = _MODEL_FILES | {".jinja"} if by_sentence else _MODEL_FILES
    files = sorted(path for path in paths if path.suffix in suffixes and path.is_file())
    return fingerprint([(p.relative_to(folder).as_posix(), file_fingerprint(p, cache_dir)) for p in files])


def sentence_spec(spec: ModelSpec, cache_dir: Path) -> ModelSpec:
    """The same model, read by its sentence vector."""
    spec.require_kind("sentence")
    if Path(spec.name).is_dir():
        spec = replace(spec, revision=folder_revision(Path(spec.name), True, cache_dir))
    memo = cache_dir / "models" / f"{fingerprint(spec.revision, 'embedder')}.json"
    if not (facts := read_json(memo)):
        from disentangle.models.loading.embedder import describe_embedder

        write_json(memo, facts := describe_embedder(spec))
    return replace(spec, pooling="sentence", **facts)


def _hub_commit(name: str, revision: str | None) -> str:
    if name.startswith((".", "/")) or name.count("/") > 1:
        raise FileNotFoundError("there is no such folder.")
    from huggingface_hub import errors, hf_hub_download

    try:
        return Path(hf_hub_download(name, "config.json", revision=revision)).parent.name
    except errors.RemoteEntryNotFoundError:  # an embedder may keep it in a subfolder, or have none
        return Path(hf_hub_download(name, "modules.json", revision=revision)).parent.name
