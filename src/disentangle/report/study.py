"""Logged runs, sorted into studies: sets of runs that differ only in what a table shows."""

import io
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from disentangle.common.storage import read_arrays
from disentangle.display.markup import csv_records
from disentangle.evaluations.base import USERS_EVALUATION
from disentangle.report.naming import Naming
from disentangle.report.score_tables import richest
from disentangle.report.superseded import agree
from disentangle.runner.config import KEYS
from disentangle.runner.identity import Aspect, Identity, conflicts
from disentangle.runner.stored import mislabelled
from disentangle.settings import GENDER
from disentangle.tracking.record import StoredRun

_ORDER = (
    "es fr it pt ca de nl ru pl beto camembert mbert xlmr minilm smollm2 controlled natural both none mean "
    "median robust centroid svm lda leace inlp subspace scrub random"
).split()
_LISTED = 4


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

    def __str__(self) -> str:
        return "-".join(self[:3]) + f" ({self.variant})" * bool(self.variant)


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


def arrays(run: StoredRun, name: str) -> dict[str, np.ndarray]:
    return read_arrays(io.BytesIO(run.read(name)))


@dataclass
class Entry:
    """One method in one setting. Its runs agree, and differ only in which scores they were asked for."""

    runs: list[StoredRun]  # the newest first

    @property
    def metrics(self) -> dict[str, float]:
        return self.runs[0].metrics

    def having(self, name: str) -> dict[str, float]:
        return richest(self.runs, [name]).metrics

    @cached_property
    def whole(self) -> list[StoredRun]:
        """The runs whose files are not lost."""
        return [run for run in self.runs if run.has_its_files]

    @cached_property
    def basis(self) -> np.ndarray | None:
        return arrays(self.whole[0], "direction.npz").get("basis") if self.whole else None

    @cached_property
    def nouns(self) -> list[dict[str, str]]:
        return csv_records(self.whole[0].read("nouns.csv").decode()) if self.whole else []


@dataclass
class Study:
    design: dict[Aspect, str] = field(default_factory=dict)
    entries: dict[tuple[Setting, Method], Entry] = field(default_factory=dict)
    seeds: list[list[StoredRun]] = field(
        default_factory=list
    )  # its runs that were repeated, with the repeats
    named: Naming = field(default_factory=Naming)
    wants_paper: bool = True
    apart: str = ""  # how it differs from the report's other studies

    @property
    def is_of_treebanks(self) -> bool:
        return self.design.get(Aspect("", "treebank.path")) == "own"

    @property
    def shows_paper(self) -> bool:
        """Its figures say nothing of a treebank, or of another folder that has the code of its language."""
        return (
            self.wants_paper
            and not self.is_of_treebanks
            and self.design.get(Aspect("", "language.path")) != "own"
        )

    @property
    def features(self) -> str:
        features = (
            entry.runs[0].params.get("treebank.feature", GENDER).lower() for _, _, entry in self.ordered()
        )
        return " and ".join(", ".join(dict.fromkeys(features)).rsplit(", ", 1)) or "gender"

    @property
    def sizes(self) -> str:
        """How many nouns its runs have."""
        sizes = dict.fromkeys((s.language, entry.metrics["nouns"]) for s, _, entry in self.ordered())
        if len(sizes) > _LISTED:
            least, most = (pick(size for _, size in sizes) for pick in (min, max))
            return f"{least:,.0f}" + f" to {most:,.0f}" * (most > least) + " in each setting"
        return ", ".join(f"{size:,.0f} in {self.named(language)}" for language, size in sizes)

    def labelled_runs(self) -> dict[str, StoredRun]:
        """For each entry, the run with the most to say."""
        return {
            f"{s} {m}": max(entry.runs, key=lambda run: len(run.metrics)) for s, m, entry in self.ordered()
        }

    @cached_property
    def grid(self) -> dict[Setting, dict[Method, Entry]]:
        """Each language and model at its deepest layer, which is what the paper studies."""
        deepest: dict[tuple[str, str], Setting] = {}
        for setting, _ in sorted(self.entries, key=lambda key: (key[0].layer < 0, key[0].layer)):
            deepest[setting[:2]] = setting
        return {
            setting: {method: entry for where, method, entry in self.ordered() if where == setting}
            for setting in sorted(deepest.values(), key=in_order)
        }

    def ordered(self) -> list[tuple[Setting, Method, Entry]]:
        return [
            (*key, self.entries[key]) for key in sorted(self.entries, key=lambda k: in_order((*k[0], *k[1])))
        ]

    def layer_series(self) -> dict[tuple[str, Method], dict[int, Entry]]:
        """The methods that ran at three layers or more."""
        series: dict[tuple[str, Method], dict[int, Entry]] = {}
        for setting, method, entry in self.ordered():
            series.setdefault((f"{setting.language} {setting.model}", method), {})[setting.layer] = entry
        return {
            key: layers
            for key, layers in series.items()
            if len(layers) > 2 and not mislabelled(e.runs[0] for e in layers.values())
        }

    def difference_from(self, *others: "Study") -> str:
        differing = list(
            dict.fromkeys(aspect for other in others for aspect in conflicts(other.design, self.design))
        )
        # A setting explains the contents that differ with it, and reads better than they do.
        settings = dict.fromkeys(
            f"{aspect.name}={self.design[aspect]}" for aspect in differing if aspect.name in KEYS
        )
        if all(aspect.name.startswith(USERS_EVALUATION) for aspect in differing):
            return ", ".join(dict.fromkeys(f"another {aspect.name}" for aspect in differing))
        return ", ".join(settings) or f"other {', '.join(map(' '.join, differing))}"


def _most_usual_first(runs: list[StoredRun]) -> list[StoredRun]:
    """So that a stray run cannot found the main study, and draw the other languages' runs into it."""
    counts: dict[Aspect, Counter[str]] = defaultdict(Counter)
    for run in runs:
        for aspect, value in Identity.of(run).study.items():
            counts[aspect][value] += 1

    def usualness(run: StoredRun) -> float:
        # Of a user's evaluation, the newest version is the one that counts, however few runs have it.
        stated = [(k, v) for k, v in Identity.of(run).study.items() if USERS_EVALUATION not in k.name]
        return min(counts[k][v] / max(counts[k].values()) for k, v in stated)

    return sorted(runs, key=usualness, reverse=True)


def place_of(run: StoredRun) -> tuple[Setting, Method]:
    params = run.params
    setting = Setting(params["language"], params["model"], int(run.tags["layer"]))
    return setting, Method(
        params["context"], params["weighting"], params["estimator"], run.tags.get("variant", "")
    )


def sort_into_studies(runs: list[StoredRun]) -> list[Study]:
    """`runs` has the newest first, and so has the result."""
    studies: list[Study] = []
    study_of = {}
    for run in _most_usual_first(runs):
        if (
            study := next((s for s in studies if not conflicts(s.design, Identity.of(run).study)), None)
        ) is None:
            studies.append(study := Study())
        study.design |= Identity.of(run).study
        study_of[run.id] = study
    for run in runs:
        entry = study_of[run.id].entries.setdefault(place_of(run), Entry([]))
        if not entry.runs or agree(entry.runs[0], run):
            entry.runs.append(run)
    return list({id(study_of[run.id]): study_of[run.id] for run in runs}.values())
