"""Logged runs, sorted into studies: sets of runs that differ only in what a table shows."""

import io
import json
from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from disentangle.common.errors import DisentangleError
from disentangle.display.markup import csv_records
from disentangle.tracking.record import StoredRun
from disentangle.tracking.store import Store

_ORDER = (
    "es fr it de beto camembert mbert xlmr controlled natural both none mean median robust centroid "
    "svm lda leace inlp subspace random"
).split()


class Setting(NamedTuple):
    language: str
    model: str
    layer: int

    def __str__(self) -> str:
        return f"{self.language} {self.model}" + ("" if self.layer == -1 else f" L{self.layer}")


class Method(NamedTuple):
    context: str
    weighting: str
    estimator: str
    variant: str = ""

    @property
    def full_estimator(self) -> str:
        return f"{self.estimator} ({self.variant})" if self.variant else self.estimator

    def __str__(self) -> str:
        return f"{self.context}-{self.weighting}-{self.full_estimator}"


def baseline_of(methods: Collection[Method]) -> Method:
    """The paper's default method, or the first where that did not run."""
    default = Method("controlled", "none", "centroid")
    return default if default in methods else next(iter(methods), default)


def in_order(parts: tuple[Any, ...]) -> list[Any]:
    """A sort key that puts options as the paper does, and numbers in variants by size."""

    def key(part: Any) -> tuple[int, list[str]]:
        pieces = str(part).replace("=", ",").split(",")
        return _ORDER.index(part) if part in _ORDER else len(_ORDER), [
            p.zfill(9) if p.isdecimal() else p for p in pieces
        ]

    return [key(part) for part in parts]


@dataclass
class Entry:
    """One method in one setting. Its runs differ only in which scores they were asked for."""

    store: Store
    runs: list[StoredRun]  # the newest first

    @cached_property
    def metrics(self) -> dict[str, float]:
        return {name: value for run in reversed(self.runs) for name, value in run.metrics.items()}

    def _arrays(self, run: StoredRun, name: str) -> dict[str, np.ndarray]:
        with np.load(io.BytesIO(self.store.read(run.id, name)), allow_pickle=False) as arrays:
            return dict(arrays)

    @cached_property
    def replicates(self) -> dict[str, np.ndarray]:
        resampled = [run for run in reversed(self.runs) if "noun_reduction_low" in run.metrics]
        return {
            name: values for run in resampled for name, values in self._arrays(run, "bootstrap.npz").items()
        }

    @cached_property
    def basis(self) -> np.ndarray:
        return self._arrays(self.runs[0], "direction.npz")["basis"]

    @cached_property
    def nouns(self) -> list[dict[str, str]]:
        return csv_records(self.store.read(self.runs[0].id, "nouns.csv").decode())


@dataclass
class Study:
    design: dict[str, Any] = field(default_factory=dict)
    entries: dict[tuple[Setting, Method], Entry] = field(default_factory=dict)

    def conflicts(self, design: dict[str, Any]) -> list[str]:
        return [key for key, value in design.items() if self.design.get(key, value) != value]

    @cached_property
    def grid(self) -> dict[Setting, dict[Method, Entry]]:
        """Each language and model at its deepest layer, which is what the paper studies."""
        deepest: dict[tuple[str, str], Setting] = {}
        for setting, _ in sorted(self.entries, key=lambda key: (key[0].layer < 0, key[0].layer)):
            deepest[setting[:2]] = setting
        return {setting: self.at(setting) for setting in sorted(deepest.values(), key=in_order)}

    def at(self, setting: Setting) -> dict[Method, Entry]:
        methods = sorted((method for where, method in self.entries if where == setting), key=in_order)
        return {method: self.entries[setting, method] for method in methods}

    def ordered(self) -> list[tuple[Setting, Method, Entry]]:
        return [
            (*key, self.entries[key]) for key in sorted(self.entries, key=lambda k: in_order((*k[0], *k[1])))
        ]

    def layer_series(self) -> dict[tuple[str, Method], dict[int, Entry]]:
        """The methods that ran at three layers or more."""
        series: dict[tuple[str, Method], dict[int, Entry]] = {}
        for setting, method, entry in self.ordered():
            series.setdefault((f"{setting.language} {setting.model}", method), {})[setting.layer] = entry
        return {key: layers for key, layers in series.items() if len(layers) > 2}

    def difference_from(self, other: "Study") -> str:
        keys = other.conflicts(self.design)
        # A setting explains the fingerprints that differ with it, and reads better than they do.
        settings = [
            f"{key}={json.dumps(self.design[key])}" for key in keys if " " not in key and "-" not in key
        ]
        return ", ".join(settings) or f"other {', '.join(keys)}"


def _most_usual_first(runs: list[StoredRun]) -> list[StoredRun]:
    """So that a stray run cannot found the main study, and draw the other languages' runs into it."""
    counts: dict[str, Counter[Any]] = defaultdict(Counter)
    for run in runs:
        for key, value in run.design.items():
            counts[key][value] += 1
    return sorted(
        runs, key=lambda run: -min(counts[k][v] / max(counts[k].values()) for k, v in run.design.items())
    )


def load_studies(store: Store) -> list[Study]:
    """The largest first."""
    studies: list[Study] = []
    for run in _most_usual_first([run for run in store.finished() if run.tags["kind"] == "run"]):
        if (study := next((study for study in studies if not study.conflicts(run.design)), None)) is None:
            studies.append(study := Study())
        study.design |= run.design
        setting = Setting(run.params["language"], run.params["model"], int(run.tags["layer"]))
        method = Method(
            run.params["context"],
            run.params["weighting"],
            run.params["estimator"],
            run.tags.get("variant", ""),
        )
        insort(
            study.entries.setdefault((setting, method), Entry(store, [])).runs,
            run,
            key=lambda run: -run.ended,
        )
    if not studies:
        raise DisentangleError(
            f"The experiment {store.experiment!r} in {store.location.label} has no finished runs to report. "
            "Make some, or set tracking.uri and tracking.experiment."
        )
    return sorted(studies, key=lambda study: -len(study.entries))
