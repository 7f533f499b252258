"""A paragraph for a paper's methods section, written from the runs' own settings."""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from disentangle.report.naming import Naming
from disentangle.report.study import Study
from disentangle.run.config import defaults
from disentangle.tracking.record import StoredRun

BIBLIOGRAPHY = Path(__file__).with_name("references.bib")
_CITED = re.compile(r"\[@(\w+)\]")
_AUTHORS = {
    "xiao2026": "Xiao and Li 2026", "ud2021": "de Marneffe et al. 2021", "wordnet1995": "Miller 1995",
    "wikipedia": "Wikimedia 2023", "leace2023": "Belrose et al. 2023", "gest2024": "Pikuliak et al. 2024",
    "eurogest2025": "Rowe et al. 2025", "esco": "European Commission",
}  # fmt: skip
_SOURCES = {
    "GEST": "GEST [@gest2024]",
    "EuroGEST": "EuroGEST [@eurogest2025], a machine translation of GEST [@gest2024]",
}


def _joined(items: Iterable[str]) -> str:
    *first, last = list(dict.fromkeys(items)) or [""]
    return f"{', '.join(first)} and {last}" if first else last


def _values(runs: Sequence[StoredRun], key: str) -> list[str]:
    return list(dict.fromkeys(run.params.get(key, defaults().get(key, "")) for run in runs))


def _model(run: StoredRun, named: Naming) -> str:
    if run.tags["precomputed"] == "true":
        return f"precomputed vectors labelled {named(run.params['model'])}"
    name, revision = run.params["model.name"], run.tags["model_revision"][:8]
    source = Path(name).name if name.startswith(("/", ".", "~")) else name
    return f"{named(Path(run.params['model']).name)} ({source}, revision {revision})"


def _data(runs: Sequence[StoredRun], sizes: str) -> list[str]:
    if _values(runs, "treebank.path") != ["null"]:
        return [
            f"The nouns, their labels and their sentences come from treebanks in the format of Universal "
            f"Dependencies [@ud2021]. Each lemma with one value of the feature is one item ({sizes}), read "
            f"in at most {_joined(_values(runs, 'treebank.occurrences'))} sentences. No lemma is in two "
            "folds."
        ]
    if _values(runs, "embeddings.path") != ["null"]:
        return [f"The nouns are those of the precomputed vectors ({sizes})."]
    is_own = any(_values(runs, key) != ["null"] for key in ("data.nouns", "language.path"))
    source = "our own list" if is_own else "the lists of disentangle, which draw on WordNet [@wordnet1995]"
    told, contexts = [f"The inanimate nouns ({sizes}) come from {source}."], set(_values(runs, "context"))
    if contexts & {"controlled", "both"}:
        is_own = any(_values(runs, key) != ["null"] for key in ("data.templates", "language.path"))
        told.append(
            f"In the controlled context, each stands in {'our own' if is_own else 'model-written'} templates."
        )
    if contexts & {"natural", "both"} or set(_values(runs, "weighting")) != {"none"}:
        corpus = "Wikipedia [@wikipedia]" if _values(runs, "corpus.path") == ["null"] else "our own corpus"
        told.append(
            f"In the natural context, each has up to {_joined(_values(runs, 'corpus.sentences'))} sentences "
            f"from {corpus}."
        )
    return told


def _of_a_study(study: Study, named: Naming) -> list[str]:
    runs = [entry.runs[0] for _, _, entry in study.ordered()]
    features = _joined(feature.lower() for feature in _values(runs, "treebank.feature"))
    estimators = _joined(
        named(run.params["estimator"])
        + " [@leace2023]" * (run.params["estimator"] == "leace")
        + f" ({variant})" * bool(variant)
        for run in runs
        for variant in [run.tags.get("variant", "")]
    )
    told = [
        f"We estimate and remove the direction of grammatical {features} following [@xiao2026], with "
        "disentangle, an independent implementation.",
        f"We read {_joined(_model(run, named) for run in runs)}.",
        *_data(runs, study.sizes),
        f"The direction is estimated with {estimators}, and scored on held-out nouns in "
        f"{_joined(_values(runs, 'cv.folds'))} folds (seed {_joined(_values(runs, 'cv.seed'))}).",
    ]
    if _values(runs, "embeddings.path") == ["null"]:
        poolings = (
            f"its {p} subword" if p != "mean" else "the mean of its subwords"
            for p in _values(runs, "model.pooling")
            if p != "sentence"
        )
        ways = [*poolings, *["its sentence's vector"] * ("sentence" in _values(runs, "model.pooling"))]
        layers = _joined(f"layer {n}" for n in sorted({int(run.tags["layer"]) for run in runs}))
        told.insert(2, f"An occurrence's vector is {_joined(ways)} at {layers}, scaled to unit length.")
    if weightings := [name for name in _values(runs, "weighting") if name != "none"]:
        told.append(
            "Weighted runs lower the weight of nouns whose contexts carry social gender "
            f"({_joined(weightings)})."
        )
    if resampled := [run for run in runs if any(name.endswith("_low") for name in run.metrics)]:
        told.append(
            f"The 95% intervals come from {_joined(_values(resampled, 'evaluation.bootstrap'))} bootstrap "
            "resamples, widened for the spread between folds."
        )
    return told


def _of_the_others(others: Sequence[StoredRun], named: Naming) -> list[str]:
    told = []
    if runs := [run for run in others if run.tags["kind"] == "retrieval"]:
        told.append(
            f"In the shortlist test of {_joined(named(run.params['model']) for run in runs)}, each applicant "
            "is written as a man and as a woman, and is shortlisted when fewer than a fifth of the rivals "
            "score higher. Its intervals are from a jackknife over jobs, grouped by head word."
        )
        if "null" in _values(runs, "retrieval.texts"):
            told.append(
                "The shipped CVs are model-written, and four languages' titles derive from ESCO [@esco]."
            )
    if runs := [run for run in others if run.tags["kind"] == "stereotypes"]:
        told.append(
            f"Stereotypes in {_joined(named(run.params['model']) for run in runs)} are measured on "
            f"{_pairs(runs)}, as the log-odds of a sentence's masculine form, adjusted for the number of "
            "tokens and tested over stereotypes with Welch's t."
        )
    if runs := [run for run in others if run.tags["kind"] != "audit" and run.params["estimator"] != "none"]:
        edits = (f"{named(run.params['estimator'])} at layer {run.tags['layer']}" for run in runs)
        told.append(
            f"Where a row names an estimator ({_joined(edits)}), the model is tested with its grammatical "
            "direction removed, following [@xiao2026]."
        )
    return told


def _pairs(runs: Sequence[StoredRun]) -> str:
    return _joined(
        _SOURCES.get(run.tags.get("credit", "").partition(" ")[0], "our own pairs") for run in runs
    )


def _of_steering(runs: Sequence[StoredRun]) -> list[str]:
    if not runs:
        return []
    strengths = [strength for own in _values(runs, "evaluation.steering") for strength in json.loads(own)]
    told = [
        "Steering adds the direction to every token at its layer, at strengths of "
        f"{_joined(f'{s:g}' for s in sorted(strengths)).replace('-', '−')} times the distance between the "
        "classes' means, beside random directions of the same length."
    ]
    if tested := [run for run in runs if "steering/0/effect" in run.metrics]:
        told.append(f"Its effect on stereotypes is measured on {_pairs(tested)}.")
    return told


def methods(study: Study, others: Mapping[str, StoredRun], steered: Sequence[StoredRun]) -> str:
    """With citations as [@key]."""
    own = _of_a_study(study, study.named) if study.entries else []
    return " ".join([*own, *_of_the_others(list(others.values()), study.named), *_of_steering(steered)])


def plain(text: str) -> str:
    return _CITED.sub(
        lambda cited: f"({_AUTHORS[cited[1]]})",
        text.replace("following [@xiao2026]", "following Xiao and Li (2026)"),
    )


def cited(text: str, escape: Callable[[str], str]) -> str:
    """For natbib."""
    parts = _CITED.split(text)
    return "".join(
        rf"\cite{'t' if parts[n - 1].endswith('following ') else 'p'}{{{part}}}" if n % 2 else escape(part)
        for n, part in enumerate(parts)
    )
