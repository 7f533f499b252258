"""What a run is. Resuming, labels and the report's studies all follow from `settings.Changes`."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from disentangle.common.storage import fingerprint
from disentangle.data.lexicon.language import shipped_codes
from disentangle.runner.config import changes, defaults
from disentangle.settings import NATURAL, TREEBANK, VARIED, Changes
from disentangle.tracking.record import StoredRun

# Raise when the same settings and data would give other numbers, so that finished runs are done again.
METHOD_VERSION = "1"


class Aspect(NamedTuple):
    """A setting, or the content of an input. The owner is a model, a language or a method, if any."""

    owner: str
    name: str


@dataclass(frozen=True, eq=False)
class Identity:
    command: str
    params: Mapping[str, str]
    layer: str
    contents: Mapping[str, str]  # hashes of the model, the method and each input
    variant: str

    @classmethod
    @lru_cache(4096)
    def of(cls, run: StoredRun) -> "Identity":
        prefix, tags = "fingerprint.", run.tags
        contents = {key.removeprefix(prefix): tags[key] for key in tags if key.startswith(prefix)}
        if "design" in tags:  # format 1 kept three of them there
            design = json.loads(tags["design"])
            contents["version"] = str(design["method version"])
            contents["model"], contents["method"] = (
                design[f"{run.params['model']} revision"],
                design.popitem()[1],
            )
        return cls(tags["kind"], run.params, tags["layer"], contents, tags.get("variant", ""))

    def stated(self, kinds: Changes) -> dict[str, str]:
        """The settings of these kinds that are not at their default, so that a new key renames no run."""
        return {k: v for k, v in sorted(self.params.items()) if changes(k) & kinds and v != defaults().get(k)}

    @cached_property
    def key(self) -> str:
        """Equal for two runs exactly when they would log the same numbers under the same labels."""
        stated = self.stated(~Changes.NOTHING)
        by_value = {key: value for key, value in stated.items() if Changes.BY_CONTENT not in changes(key)}
        return fingerprint(self.command, by_value, self.layer, self.contents)

    @cached_property
    def request(self) -> dict[str, str]:
        """What was asked for, whatever the files then held and whichever scores were added."""
        stated = self.stated(Changes.VECTORS | Changes.STUDY | Changes.METHOD)
        return stated | {"command": self.command, "model.layer": self.layer}

    @cached_property
    def study(self) -> dict[Aspect, str]:
        """What runs must agree on, where both state it, to stand in one table."""
        params, found = defaults() | dict(self.params), {}
        for key, value in params.items():
            kinds = changes(key)
            if Changes.STUDY in kinds and (NATURAL in self.contents or not key.startswith("corpus.")):
                is_usual = value == defaults().get(key)
                found[Aspect("", key)] = (
                    value if Changes.BY_CONTENT not in kinds else "default" if is_usual else "own"
                )
            elif kinds == Changes.VECTORS:
                found[Aspect(params["model"], key)] = value
        if params["context"] == TREEBANK:  # also when its vectors were saved
            found[Aspect("", "treebank.path")] = "own"
        if params["language"] not in shipped_codes():  # a new language replaces no data
            del found[Aspect("", "language.path")]
        if params["evaluation.paper_only"] == "false":  # paired differences need the same resamples
            found[Aspect("", "evaluation.bootstrap")] = params["evaluation.bootstrap"]
        language = params["language"]
        if params["embeddings.path"] != "null":  # each model and layer has its own files
            language += f" {params['model']} L{self.layer}"
        owners = {
            "version": "method",
            "model": params["model"],
            "method": " ".join([params["context"], params["weighting"], params["estimator"], self.variant]),
            "scrub": f"{language} {params['context']} {self.variant}",
            "transfer": f"{language} {params['evaluation.transfer']}",
            "strong": f"{language} {params['evaluation.strong_on_corpus']}",
            VARIED: f"{language} {params['data.varied_per_noun']}",
        }
        return found | {
            Aspect(owners.get(n, language).strip(), n): value for n, value in self.contents.items()
        }


def conflicts(first: Mapping[Aspect, str], second: Mapping[Aspect, str]) -> list[Aspect]:
    return [aspect for aspect, value in second.items() if first.get(aspect, value) != value]


def distinct_labels(names: Sequence[str], settings: Sequence[Mapping[str, str]]) -> list[str]:
    """Each name, with the settings that are unusual or that set it apart from its namesakes."""
    labels = []
    for name, stated in zip(names, settings, strict=True):
        namesakes = [defaults() | dict(other) for n, other in zip(names, settings, strict=True) if n == name]
        shown = [
            f"{key}={value}"
            for key, value in stated.items()
            if any(other.get(key) != value for other in namesakes)
            or (changes(key) & (Changes.VECTORS | Changes.METHOD) and value != defaults().get(key, value))
        ]
        labels.append(" ".join([name, *shown]))
    return labels
