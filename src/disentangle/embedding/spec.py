"""Which model a name means, settled without loading it and, after the first time, without a network."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from disentangle.common.errors import DisentangleError, ModelUnavailable, first_line
from disentangle.common.resources import CONF
from disentangle.common.storage import file_fingerprint, fingerprint, read_json, write_json
from disentangle.embedding.settings import ModelSettings

_MODEL_FILES = {".json", ".safetensors", ".bin", ".txt", ".model", ".py"}


@dataclass(frozen=True)
class ModelSpec:
    """Everything but the layer that changes a vector. A new field must join `departures`."""

    name: str  # a hub id or a folder
    revision: str  # the hub's commit, or a hash of the folder's files
    layers: int
    dim: int
    precision: str = "float32"
    trust_remote_code: bool = False

    @property
    def departures(self) -> dict[str, Any]:
        """The fields that the first keys did not hold. They count only when set, so those keys stay valid."""
        fields = {"trust_remote_code": self.trust_remote_code}
        return {name: value for name, value in fields.items() if value}

    @property
    def key(self) -> str:
        """Equal for two specs exactly when they give the same vectors."""
        return fingerprint(self.revision, self.precision, *self.departures.items())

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


def resolve(settings: ModelSettings, cache_dir: Path) -> ModelSpec:
    """Pin a model. A hub name keeps the commit it first resolved to, so that reruns stay comparable."""
    name, revision = full_name(settings.name), settings.revision
    if Path(name).is_dir():
        files = sorted(p for p in Path(name).iterdir() if p.suffix in _MODEL_FILES and p.is_file())
        revision = fingerprint([(path.name, file_fingerprint(path, cache_dir)) for path in files])
    chosen: dict[str, Any] = {
        "precision": settings.precision,
        "trust_remote_code": settings.trust_remote_code,
    }
    memo = cache_dir / "models" / f"{fingerprint(name, revision)}.json"
    if not (known := read_json(memo)):
        with loading(name):
            if not Path(name).is_dir():
                revision = _hub_commit(name, revision)
            from transformers import AutoConfig

            config = AutoConfig.from_pretrained(
                name, **ModelSpec(name, str(revision), 0, 0, **chosen).hub_arguments()
            )
            known = {
                "name": name,
                "revision": revision,
                "layers": config.num_hidden_layers,
                "dim": config.hidden_size,
            }
        write_json(memo, known)
    return ModelSpec(**known | chosen)


def _hub_commit(name: str, revision: str | None) -> str:
    if name.startswith((".", "/")) or name.count("/") > 1:
        raise FileNotFoundError("there is no such folder.")
    from huggingface_hub import hf_hub_download

    return Path(hf_hub_download(name, "config.json", revision=revision)).parent.name
