"""Logged runs, sorted into studies: sets of runs that differ only in what a table shows."""

import io
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from disentangle.common.resources import GROUPS
from disentangle.common.storage import read_arrays
from disentangle.display.markup import csv_records
from disentangle.evaluations.base import USERS_EVALUATION
from disentangle.report.naming import Naming
from disentangle.report.score_tables import richest
from disentangle.report.superseded import agree
from disentangle.runner.axes import params_of, sweeps_of, swept_keys
from disentangle.runner.config import KEYS, changes, defaults
from disentangle.runner.identity import Aspect, Identity, conflicts
from disentangle.runner.stored import mislabelled
from disentangle.settings import GENDER, Changes
from disentangle.tracking.record import StoredRun

_ORDER = (
    "es fr it pt ca de nl ru pl beto camembert mbert xlmr minilm smollm2 controlled natural both none mean "
    "median centred robust centroid svm lda das leace inlp subspace scrub random"
).split()
_LISTED = 4
SEEDS = ("cv.seed", "data.seed", "corpus.seed", "estimator.seed")


class Setting(NamedTuple):
    language: str
    model: str
    layer: int
    variant: str = ""  # the swept keys that change its data or vectors, such as data.max_nouns=100

    def __str__(self) -> str:
        return f"{self.language} {self.model}{f' L{self.layer}' * (self.layer != -1)} {self.variant}".strip()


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

    def richest(self, name: str) -> StoredRun:
        return richest(self.runs, [name])

    def having(self, name: str) -> dict[str, float]:
        return self.richest(name).metrics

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
    def by_setting(self) -> dict[Setting, dict[Method, Entry]]:
        found: dict[Setting, dict[Method, Entry]] = {}
        for setting, method in sorted(self.entries, key=lambda key: in_order((*key[0], *key[1]))):
            found.setdefault(setting, {})[method] = self.entries[setting, method]
        return found

    @cached_property
    def grid(self) -> dict[Setting, dict[Method, Entry]]:
        """Each language and model at its deepest layer, which is what the paper studies."""
        by_depth = sorted(self.by_setting, key=lambda setting: (setting.layer < 0, setting.layer))
        deepest = {setting._replace(layer=0): setting for setting in by_depth}.values()
        return {setting: entries for setting, entries in self.by_setting.items() if setting in deepest}

    def ordered(self) -> list[tuple[Setting, Method, Entry]]:
        return [
            (s, method, entry) for s, entries in self.by_setting.items() for method, entry in entries.items()
        ]

    @property
    def runs(self) -> list[StoredRun]:
        return [run for _, _, entry in self.ordered() for run in entry.runs]

    def layer_series(self) -> dict[tuple[str, Method], dict[int, Entry]]:
        """The methods that ran at three layers or more."""
        series: dict[tuple[str, Method], dict[int, Entry]] = {}
        for setting, method, entry in self.ordered():
            series.setdefault((str(setting._replace(layer=-1)), method), {})[setting.layer] = entry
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


def place_of(run: StoredRun, axes: Collection[str] = ()) -> tuple[Setting, Method]:
    params = run.params
    variant = " ".join(f"{key}={params.get(key, defaults().get(key))}" for key in sorted(axes))
    setting = Setting(params["language"], params["model"], int(run.tags["layer"]), variant)
    return setting, Method(
        params["context"], params["weighting"], params["estimator"], run.tags.get("variant", "")
    )


def data_axes(runs: Sequence[StoredRun]) -> set[str]:
    """The keys that would part runs into studies, but that one sweep has varied in order to compare them."""
    axes = set()
    for sweep in sweeps_of(runs):
        params = list(map(params_of, sweep))
        axes |= {*swept_keys(params), *["data.align"] * (len({run["data.align"] for run in params}) > 1)}
    parts = Changes.STUDY | Changes.VECTORS | Changes.BY_CONTENT
    kept = {key for key in axes - {*GROUPS, *SEEDS, "model.layer"} if changes(key) & parts}
    return {key for key in kept if Changes.SCORES not in changes(key)}


def _design(run: StoredRun, axes: Collection[str]) -> dict[Aspect, str]:
    """The contents of its inputs need only agree with those at the same point of the axes."""
    variant = place_of(run, axes)[0].variant
    return {
        Aspect(owner and f"{owner} {variant}".strip(), name): value
        for (owner, name), value in Identity.of(run).study.items()
        if name not in axes or name == "treebank.path"
    }


def _most_usual_first(designs: dict[StoredRun, dict[Aspect, str]]) -> list[StoredRun]:
    """So that a stray run cannot found the main study, and draw the other languages' runs into it."""
    counts: dict[Aspect, Counter[str]] = defaultdict(Counter)
    for design in designs.values():
        for aspect, value in design.items():
            counts[aspect][value] += 1
    most = {aspect: max(values.values()) for aspect, values in counts.items()}

    def usualness(run: StoredRun) -> float:
        # Of a user's evaluation, the newest version is the one that counts, however few runs have it.
        return min(counts[k][v] / most[k] for k, v in designs[run].items() if USERS_EVALUATION not in k.name)

    return sorted(designs, key=usualness, reverse=True)


def sort_into_studies(runs: list[StoredRun], axes: Collection[str]) -> list[Study]:
    """`runs` has the newest first, and so has the result."""
    studies: list[Study] = []
    designs, study_of = {run: _design(run, axes) for run in runs}, {}
    for run in _most_usual_first(designs):
        if (study := next((s for s in studies if not conflicts(s.design, designs[run])), None)) is None:
            studies.append(study := Study())
        study.design |= designs[run]
        study_of[run.id] = study
    values = defaultdict(set)
    for run, key in product(runs, axes):
        values[id(study_of[run.id]), key].add(run.params.get(key))
    for run in runs:
        varied = [key for key in axes if len(values[id(study_of[run.id]), key]) > 1]
        entry = study_of[run.id].entries.setdefault(place_of(run, varied), Entry([]))
        if not entry.runs or agree(entry.runs[0], run):
            entry.runs.append(run)
    return list({id(study_of[run.id]): study_of[run.id] for run in runs}.values())
