"""What is known of a model without loading it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from numbers import Integral
from pathlib import Path
from typing import Any

from disentangle.common.environment import default_environment
from disentangle.common.errors import DisentangleError, ModelUnavailable, first_line, require_type
from disentangle.common.storage import fingerprint

BERTS_KIN = ("bert", "camembert", "roberta", "xlm-roberta")  # they have a forward pass of our own
EMBEDDER, STATIC, TWO_TOWERS = "sentence embedder", "static embedder", "model with two towers"
RERANKER, CLASSIFIER, SPARSE = "reranker", "classifier", "sparse encoder"
EMBEDDERS = (EMBEDDER, STATIC, TWO_TOWERS)
_PLAIN = ("encoder", "decoder", "encoder-decoder")
_REMEDIES = {
    401: "Check the name. For a private model, log in with `hf auth login`.",
    403: "Your token, or a proxy or mirror, does not allow it. Ask for access, or set model.name to a copy.",
    404: "Check the name and model.revision.",
    429: "Wait a few minutes, or log in with `hf auth login`.",
}


@dataclass(frozen=True)
class ModelSpec:
    """Everything but the layer that changes a vector. A new setting must join `non_default`."""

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
    kind: str = "encoder"  # its family, or what it was made into
    folders: tuple[str, ...] = ("",)  # of the parts that read text; the first is the default one
    has_dense_layers: bool = False
    lowercases: bool = False  # as sentence-transformers is told to, where the tokenizer does not
    pads_left: bool = False
    takes_last_token: bool = False  # for its sentence vector

    @property
    def non_default(self) -> dict[str, Any]:
        """These count only when set, so that released cache keys stay valid."""
        fields = {
            "trust_remote_code": self.trust_remote_code,
            "pooling": None if self.pooling == "mean" else self.pooling,
            "overrules_tokenizer": self.overrules_tokenizer,
            "scrub": self.scrub,
            "lowercases": self.lowercases,
            "padded on the right": self.pooling == "sentence" and self.pads_left,
            "keeps its limit": self.pooling == "sentence" and self.overrules_tokenizer,
        }
        return {name: value for name, value in fields.items() if value}

    @property
    def reads_left_to_right(self) -> bool:
        """Whether a word's vector depends only on what precedes it."""
        return self.family == "decoder" and self.pooling != "sentence"

    @property
    def has_sentence_vectors(self) -> bool:
        return self.kind in (*EMBEDDERS, *_PLAIN, CLASSIFIER)

    @property
    def pooling_note(self) -> str | None:
        if self.pooling != "sentence" and self.has_dense_layers:
            return (
                f"Word vectors come before the dense layers of {self.name}, and so before any edit that was "
                "saved with it. model.pooling=sentence applies them."
            )
        if self.pooling != "sentence" or self.kind in EMBEDDERS:
            return None
        taken = "its last token" if self.takes_last_token else "the mean of all its tokens"
        return f"{self.name} has no sentence vector of its own, so a sentence's vector is {taken}."

    @property
    def key(self) -> str:
        """Equal for two specs exactly when they give the same vectors."""
        return fingerprint(self.revision, self.precision, *self.non_default.items())

    def layer(self, layer: int) -> int:
        """The layer counted from the embeddings, 0."""
        require_type("layer", layer, Integral, "a whole number")
        if not -self.layers - 1 <= layer <= self.layers:
            raise DisentangleError(
                f"model.layer={layer} does not exist in {self.name}. Use 0 to "
                f"{self.layers}, or -1 for the last."
            )
        if self.pooling == "sentence" and layer not in (-1, self.layers):
            raise DisentangleError(
                f"model.layer={layer}: the sentence vector comes after the last layer. "
                "To read that layer, drop model.pooling=sentence."
            )
        return layer % (self.layers + 1)

    def require_kind(self, pooling: str) -> None:
        if pooling == "sentence" and not self.has_sentence_vectors:
            raise DisentangleError(
                f"{self.name} is a {self.kind}, which gives a text no single dense vector. Use a sentence "
                "embedder, or read this model by word, without model.pooling=sentence or audit.pairs."
            )
        if pooling != "sentence" and (self.kind == STATIC or len(self.folders) > 1):
            raise DisentangleError(
                f"{self.name} is a {self.kind}, which has no one stack of layers to read a word from. "
                "Use model.pooling=sentence, or another model."
            )

    def require_a_head(self, purpose: str) -> None:
        if self.architecture == "xlnet":  # so that no stored run of it is reused either
            raise DisentangleError(
                f"{self.name} sees later tokens, so {purpose} cannot score it. Use another model."
            )
        if not self.predicts_words:
            raise DisentangleError(
                f"{purpose} needs a model that predicts a masked or a next word, and {self.name} "
                f"({self.kind}) does neither. Use a language model, such as model=xlmr or model=smollm2."
            )

    def hub_arguments(self) -> dict[str, Any]:
        revision = None if Path(self.name).is_dir() else self.revision
        return {"revision": revision, "trust_remote_code": self.trust_remote_code}


def _http_status(error: BaseException | None) -> int | None:
    """The libraries wrap the hub's answer in errors of their own."""
    while error and not hasattr(getattr(error, "response", None), "status_code"):
        error = error.__cause__
    return getattr(getattr(error, "response", None), "status_code", None)


@contextmanager
def loading(name: str) -> Iterator[None]:
    """Turn whatever the hub client and transformers raise into one clear error."""
    try:
        with default_environment(DISABLE_SAFETENSORS_CONVERSION="true"):  # or a .bin starts a job on the hub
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
        elif (status := _http_status(error)) in _REMEDIES:
            reason, remedy = f"the hub answers {status}.", _REMEDIES[status]
        elif "Weights only load failed" in str(error):
            reason = "its .bin file holds more than weights, and would run code."
            remedy = "Use a copy with safetensors weights."
        raise ModelUnavailable(f"Cannot load the model {name}: {reason} {remedy}") from error
