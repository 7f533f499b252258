"""Which model a name means, settled without loading it and, after the first time, without a network."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import yaml

from disentangle.errors import DisentangleError, ModelUnavailable, first_line
from disentangle.resources import CONF
from disentangle.storage import file_fingerprint, fingerprint, read_json, write_json

_MODEL_FILES = {".json", ".safetensors", ".bin", ".txt", ".model", ".py"}


@dataclass(frozen=True)
class ModelSource:
    name: str  # a hub id or a folder
    revision: str  # the hub's commit, or a hash of the folder's files
    layers: int
    dim: int
    trust_remote_code: bool = False

    def layer(self, layer: int) -> int:
        """The layer counted from the embeddings, 0."""
        if not -self.layers - 1 <= layer <= self.layers:
            raise DisentangleError(
                f"model.layer={layer} does not exist in {self.name}. Use 0 to "
                f"{self.layers}, or -1 for the last."
            )
        return layer % (self.layers + 1)

    def hub_arguments(self) -> dict[str, Any]:
        revision = None if Path(self.name).is_dir() else self.revision
        return {"revision": revision, "trust_remote_code": self.trust_remote_code}


def full_name(name: str) -> str:
    """The hub id behind a short name such as "mbert". Other names pass through."""
    presets = {path.stem: path for path in (CONF / "model").glob("*.yaml")}
    if name in presets and not Path(name).is_dir():
        return str(yaml.safe_load(presets[name].read_text(encoding="utf-8"))["name"])
    return os.path.expanduser(name)


@contextmanager
def loading(name: str) -> Iterator[None]:
    """Turn whatever the hub client and transformers raise into one clear error."""
    try:
        yield
    except Exception as error:
        remedy = "Check the name and the connection, or set model.name to a folder that holds the model."
        if "trust_remote_code" in str(error):
            remedy = "It needs its own code; if you trust that, set model.trust_remote_code=true."
        elif "safetensors" in str(error):
            remedy = "Only safetensors weights are read, because the other format is a pickle. Convert it."
        raise ModelUnavailable(f"Cannot load the model {name}: {first_line(error)} {remedy}") from error


def resolve(name: str, revision: str | None, cache_dir: Path, trust_remote_code: bool = False) -> ModelSource:
    """Pin a model. A hub name keeps the commit it first resolved to, so that reruns stay comparable."""
    name = full_name(name)
    if Path(name).is_dir():
        files = sorted(p for p in Path(name).iterdir() if p.suffix in _MODEL_FILES and p.is_file())
        revision = fingerprint([(path.name, file_fingerprint(path, cache_dir)) for path in files])
    memo = cache_dir / "models" / f"{fingerprint(name, revision)}.json"
    if known := read_json(memo):
        return ModelSource(**known | {"trust_remote_code": trust_remote_code})
    with loading(name):
        if not Path(name).is_dir():
            revision = _hub_commit(name, revision)
        from transformers import AutoConfig

        pinned = ModelSource(name, str(revision), 0, 0, trust_remote_code)
        config = AutoConfig.from_pretrained(name, **pinned.hub_arguments())
        source = ModelSource(
            name, pinned.revision, config.num_hidden_layers, config.hidden_size, trust_remote_code
        )
    write_json(memo, asdict(source))
    return source


def _hub_commit(name: str, revision: str | None) -> str:
    if name.startswith((".", "/")) or name.count("/") > 1:
        raise FileNotFoundError("there is no such folder.")
    from huggingface_hub import hf_hub_download

    return Path(hf_hub_download(name, "config.json", revision=revision)).parent.name
