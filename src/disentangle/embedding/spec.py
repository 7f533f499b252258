"""Which model a name means, settled without loading it and, after the first time, without a network."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, get_args

import yaml

from disentangle.common.errors import DisentangleError, ModelUnavailable, first_line
from disentangle.common.resources import CONF
from disentangle.common.storage import file_fingerprint, fingerprint, read_json, write_json
from disentangle.embedding.settings import ModelSettings, Pooling

BERTS_KIN = ("bert", "camembert", "roberta", "xlm-roberta")  # they have a forward pass of our own
_MODEL_FILES = {".json", ".safetensors", ".bin", ".txt", ".model", ".py"}


@dataclass(frozen=True)
class ModelSpec:
    """Everything but the layer that changes a vector. A new setting must join `departures`."""

    name: str  # a hub id or a folder
    revision: str  # the hub's commit, or a hash of the folder's files
    layers: int = 0
    dim: int = 0
    precision: str = "float32"
    trust_remote_code: bool = False
    pooling: str = "mean"
    scrub: str = ""  # the fingerprint of an edit inside the model
    # These follow from the model's files.
    family: str = "encoder"  # or decoder, or encoder-decoder
    architecture: str = ""  # transformers' model_type
    predicts_words: bool = True  # a masked or a next one
    overrules_tokenizer: bool = False  # its declared class misreads its tokenizer.json
    has_sentence_vector: bool = False  # of its own design, as sentence-transformers saves it

    @property
    def departures(self) -> dict[str, Any]:
        """The fields that the first keys did not hold. They count only when set, so those keys stay valid."""
        fields = {
            "trust_remote_code": self.trust_remote_code,
            "pooling": None if self.pooling == "mean" else self.pooling,
            "overrules_tokenizer": self.overrules_tokenizer,
            "scrub": self.scrub,
        }
        return {name: value for name, value in fields.items() if value}

    @property
    def reads_left_to_right(self) -> bool:
        """Whether a word's vector depends only on what precedes it."""
        return self.family == "decoder" and self.pooling != "sentence"

    @property
    def pooling_note(self) -> str | None:
        if self.pooling != "sentence" or self.has_sentence_vector:
            return None
        taken = "its last token" if self.family == "decoder" else "the mean of all its tokens"
        return f"{self.name} has no sentence vector of its own, so a sentence's vector is {taken}."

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
        if self.pooling == "sentence" and layer not in (-1, self.layers):
            raise DisentangleError(
                f"model.layer={layer}: the sentence vector comes after the last layer. "
                "Drop it, or use model.pooling=mean."
            )
        return layer % (self.layers + 1)

    def require_scrubbable(self) -> None:
        if self.architecture not in BERTS_KIN or self.family != "encoder":
            raise DisentangleError(
                f"A scrub edits {', '.join(BERTS_KIN)} encoders, and {self.name} has the architecture "
                f"{self.architecture}. Use another estimator or model."
            )
        if self.pooling == "sentence":
            raise DisentangleError("A scrub is fitted on words' states. Drop model.pooling=sentence.")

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
    except DisentangleError:
        raise
    except Exception as error:
        reason = first_line(error)
        remedy = "Check the name and the connection, or set model.name to a folder that holds the model."
        if "trust_remote_code" in str(error):
            remedy = "It needs its own code; if you trust that, set model.trust_remote_code=true."
        elif type(error).__name__ == "GatedRepoError" or "gated repo" in str(error):
            reason = "it is gated."
            remedy = f"Accept its terms at https://huggingface.co/{name}, and log in with `hf auth login`."
        elif "Weights only load failed" in str(error):
            reason = "its .bin file holds more than weights, and would run code."
            remedy = "Use a copy with safetensors weights."
        raise ModelUnavailable(f"Cannot load the model {name}: {reason} {remedy}") from error


def resolve(settings: ModelSettings, cache_dir: Path) -> ModelSpec:
    """Pin a model. A hub name keeps the commit it first resolved to, so that reruns stay comparable."""
    name, revision = full_name(settings.name), settings.revision
    if settings.pooling not in get_args(Pooling):
        raise DisentangleError(f"pooling={settings.pooling!r}: use one of {', '.join(get_args(Pooling))}.")
    if Path(name).is_dir():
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
        from disentangle.embedding.loading import describe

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
        from disentangle.embedding.sentence import load_embedder

        write_json(memo, dim := load_embedder(spec, "cpu").get_embedding_dimension())
    return replace(spec, dim=dim, pooling="sentence")


def _hub_commit(name: str, revision: str | None) -> str:
    if name.startswith((".", "/")) or name.count("/") > 1:
        raise FileNotFoundError("there is no such folder.")
    from huggingface_hub import hf_hub_download

    return Path(hf_hub_download(name, "config.json", revision=revision)).parent.name
