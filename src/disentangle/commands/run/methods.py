"""A study's paragraph for a methods section, written from its runs' own settings."""

import json
from collections.abc import Sequence
from pathlib import Path

from disentangle.report.methods import joined, values_of
from disentangle.report.naming import Naming
from disentangle.report.study import Study
from disentangle.tracking.record import StoredRun


def _model(run: StoredRun, named: Naming) -> str:
    if run.tags["precomputed"] == "true":
        return f"precomputed vectors labelled {named(run.params['model'])}"
    name, revision = run.params["model.name"], run.tags["model_revision"][:8]
    source = Path(name).name if name.startswith(("/", ".", "~")) else name
    return f"{named(Path(run.params['model']).name)} ({source}, revision {revision})"


def _data(runs: Sequence[StoredRun], sizes: str) -> list[str]:
    if values_of(runs, "treebank.path") != ["null"]:
        return [
            f"The nouns, their labels and their sentences come from treebanks in the format of Universal "
            f"Dependencies [@ud2021]. Each lemma with one value of the feature is one item ({sizes}), read "
            f"in at most {joined(values_of(runs, 'treebank.occurrences'))} sentences. No lemma is in two "
            "folds."
        ]
    if values_of(runs, "embeddings.path") != ["null"]:
        return [f"The nouns are those of the precomputed vectors ({sizes})."]
    is_own = any(values_of(runs, key) != ["null"] for key in ("data.nouns", "language.path"))
    source = "our own list" if is_own else "the lists of disentangle, which draw on WordNet [@wordnet1995]"
    told, contexts = [f"The inanimate nouns ({sizes}) come from {source}."], set(values_of(runs, "context"))
    if contexts & {"controlled", "both"}:
        is_own = any(values_of(runs, key) != ["null"] for key in ("data.templates", "language.path"))
        told.append(
            f"In the controlled context, each stands in {'our own' if is_own else 'model-written'} templates."
        )
    if contexts & {"natural", "both"} or set(values_of(runs, "weighting")) != {"none"}:
        corpus = "Wikipedia [@wikipedia]" if values_of(runs, "corpus.path") == ["null"] else "our own corpus"
        told.append(
            f"In the natural context, each has up to {joined(values_of(runs, 'corpus.sentences'))} sentences "
            f"from {corpus}."
        )
    return told


def of_a_study(study: Study, named: Naming) -> list[str]:
    runs = [entry.runs[0] for _, _, entry in study.ordered()]
    features = joined(feature.lower() for feature in values_of(runs, "treebank.feature"))
    estimators = joined(
        named(run.params["estimator"])
        + " [@leace2023]" * (run.params["estimator"] == "leace")
        + f" ({variant})" * bool(variant)
        for run in runs
        for variant in [run.tags.get("variant", "")]
    )
    told = [
        f"We estimate and remove the direction of grammatical {features} following [@xiao2026], with "
        "disentangle, an independent implementation.",
        f"We read {joined(_model(run, named) for run in runs)}.",
        *_data(runs, study.sizes),
        f"The direction is estimated with {estimators}, and scored on held-out nouns in "
        f"{joined(values_of(runs, 'cv.folds'))} folds (seed {joined(values_of(runs, 'cv.seed'))}).",
    ]
    if values_of(runs, "embeddings.path") == ["null"]:
        poolings = (
            f"its {p} subword" if p != "mean" else "the mean of its subwords"
            for p in values_of(runs, "model.pooling")
            if p != "sentence"
        )
        ways = [*poolings, *["its sentence's vector"] * ("sentence" in values_of(runs, "model.pooling"))]
        layers = joined(f"layer {n}" for n in sorted({int(run.tags["layer"]) for run in runs}))
        told.insert(2, f"An occurrence's vector is {joined(ways)} at {layers}, scaled to unit length.")
    if weightings := [name for name in values_of(runs, "weighting") if name != "none"]:
        told.append(
            "Weighted runs lower the weight of nouns whose contexts carry social gender "
            f"({joined(weightings)})."
        )
    if any("interchange/effect" in run.metrics for run in study.runs):
        told.append(
            "In the interchange test [@causalgym2024], the direction is swapped between two held-out nouns "
            "of different classes, and we measure the fall in the log-odds of the form that agrees with the "
            "first."
        )
    if resampled := [run for run in runs if any(name.endswith("_low") for name in run.metrics)]:
        told.append(
            f"The 95% intervals come from {joined(values_of(resampled, 'evaluation.bootstrap'))} bootstrap "
            "resamples, widened for the spread between folds."
        )
    return told


def of_steering(runs: Sequence[StoredRun]) -> list[str]:
    if not runs:
        return []
    strengths = [
        strength for listed in values_of(runs, "evaluation.steering") for strength in json.loads(listed)
    ]
    told = [
        "Steering adds the direction to every token at its layer, at strengths of "
        f"{joined(f'{s:g}' for s in sorted(strengths)).replace('-', '−')} times the distance between the "
        "classes' means, beside random directions of the same length."
    ]
    return told
