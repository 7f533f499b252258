"""What the report calls things, and which of its rows and columns it shows."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from disentangle.common.errors import DisentangleError
from disentangle.common.resources import GROUPS
from disentangle.data.lexicon.language import ENGLISH, load_language, shipped_codes
from disentangle.display.console import listing
from disentangle.display.table import Row, Table
from disentangle.tracking.record import StoredRun

_USUAL = {
    "mbert": "mBERT", "xlmr": "XLM-R", "beto": "BETO", "camembert": "CamemBERT", "minilm": "MiniLM",
    "smollm2": "SmolLM2", "controlled": "templates", "natural": "natural text", "both": "both contexts",
    "centroid": "Centroid", "svm": "SVM", "lda": "LDA", "leace": "LEACE", "inlp": "INLP",
    "subspace": "Subspace", "scrub": "Scrub", "random": "Random", "das": "DAS",
}  # fmt: skip
_METHOD = re.compile(r"\b(controlled|natural|both|treebank)-(\w+)-([\w.]+)")
_OF_OPTIONS = {
    "Setting", "Settings", "Method", "Baseline", "Estimator", "Context", "Weighting", "Model", "Language",
    "Audit", "Search", "Repair", "Run", "Scored on", "Treebank", "Feature", *GROUPS,
}  # fmt: skip


def _treebank_parts(label: str) -> list[str]:
    return label.rsplit("-", 1)


def _options(run: StoredRun) -> dict[str, str]:
    options = {group: run.params[group] for group in GROUPS}
    if run.params.get("treebank.path", "null") != "null":
        options["language"], options["feature"] = _treebank_parts(options["language"])
    return options


@dataclass(frozen=True)
class Naming:
    labels: Mapping[str, str] = field(default_factory=dict)  # by an option's or a metric's name

    def word(self, name: str) -> str:
        if name in self.labels or name in _USUAL:
            return self.labels.get(name) or _USUAL[name]
        if name in (*shipped_codes(), ENGLISH):
            return load_language(name).name
        if layer := re.fullmatch(r"L(\d+)", name):
            return f"(layer {layer[1]})"
        parts = _treebank_parts(name)
        is_treebank = self.labels.keys() & parts or ("_" in parts[0] and parts[-1][:1].isupper())
        return " ".join(self.labels.get(part, part) for part in parts) if is_treebank else name

    def weighting(self, name: str) -> str:
        return self.labels.get(name, "unweighted" if name == "none" else f"{name} weights")

    def _method(self, match: re.Match[str]) -> str:
        context, weighting, estimator = match.groups()
        weights = [] if weighting == "none" else [self.weighting(weighting)]
        return ", ".join([self.word(estimator), self.word(context), *weights])

    def __call__(self, label: object) -> str:
        """`es mbert controlled-none-svm` reads as Spanish mBERT SVM, templates."""
        return re.sub(
            r"[^ ,]+",
            lambda word: self._method(found) if (found := _METHOD.fullmatch(word[0])) else self.word(word[0]),
            str(label),
        )

    def table(self, table: Table) -> Table:
        """For people to read. The CSV keeps the names that programs use."""
        rows = [
            Row(
                [
                    self(text) if h in _OF_OPTIONS else text
                    for h, text in zip(table.labels, row.labels, strict=True)
                ],
                row.cells,
            )
            for row in table.rows
        ]
        columns = {self.labels.get(name, heading): name for heading, name in table.columns.items()}
        if len(columns) < len(table.columns):
            raise DisentangleError(f"report.labels gives two columns of {table.name} one label. Change one.")
        return replace(table, rows=rows, columns=columns)

    def require_used(self, runs: Sequence[StoredRun], tables: Sequence[Table]) -> None:
        known = {name for run in runs for name in _options(run).values()}
        _require_known(
            "report.labels", self.labels, known | {name for t in tables for name in t.columns.values()}
        )


def _require_known(key: str, given: Sequence[str] | Mapping[str, str], known: set[str]) -> None:
    if unknown := [name for name in given if name not in known]:
        raise DisentangleError(f"{key}: the report has no {unknown[0]}. It has {listing(sorted(known), 60)}.")


def chosen_runs(runs: Sequence[StoredRun], names: Sequence[str] | None) -> list[StoredRun]:
    """Of each group that `names` draws on, a run must have one of the named options."""
    groups = {
        name: group
        for run in runs
        for group, name in _options(run).items()
        if (group, name) != ("estimator", "none")
    }
    _require_known("report.rows", names or (), set(groups))
    wanted = {groups[name] for name in names or ()}
    chosen = [run for run in runs if all(_options(run).get(group) in (names or ()) for group in wanted)]
    if not chosen:
        raise DisentangleError("report.rows: no run has all of these options. Drop some.")
    return chosen


def with_columns(tables: Sequence[Table], names: Sequence[str] | None) -> list[Table]:
    """Those that have any of the named columns, with these alone and in their order."""
    if names is None:
        return list(tables)
    kept = []
    for table in tables:
        place = {
            name.removeprefix("delta_"): (n, heading, name)
            for n, (heading, name) in enumerate(table.columns.items())
        }
        if present := [place[name] for name in dict.fromkeys(names) if name in place]:
            rows = [Row(row.labels, [row.cells[n] for n, _, _ in present]) for row in table.rows]
            kept.append(replace(table, rows=rows, columns={heading: name for _, heading, name in present}))
    return kept


def require_columns(tables: Sequence[Table], names: Sequence[str] | None) -> None:
    known = {name.removeprefix("delta_") for table in tables for name in table.columns.values()}
    _require_known("report.columns", names or (), known)
