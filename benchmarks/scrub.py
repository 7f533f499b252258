"""A scrub's variants on the strong test, and its speed.

    python benchmarks/scrub.py search      the variants, on a template kept out of their fits; draws scrub.png
    python benchmarks/scrub.py controls    the default and its controls, on the held-out templates
    python benchmarks/scrub.py confirm language=fr      the default alone, on those templates
    python benchmarks/scrub.py corpus corpus.path=es.txt      in real sentences, and before an adjective
    python benchmarks/scrub.py speed

Each scrub is fitted once, without a run's folds, on all nouns that the strong test leaves.
"""

import resource
import sys
import time
from copy import copy
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from matplotlib.figure import Figure
from scipy import stats

from disentangle.data.contexts.templates import Template
from disentangle.data.contexts.texts import fill
from disentangle.data.lexicon.nouns import balanced_sample
from disentangle.display.drawing import PALETTE, render, style
from disentangle.edits.crossfit import Training
from disentangle.edits.scrub import ScrubEdit
from disentangle.edits.scrubbing import ScrubFitter
from disentangle.estimators.scrub import Scrub
from disentangle.evaluations.meaning import kept_neighbours
from disentangle.evaluations.probes import linear, mlp
from disentangle.evaluations.strong import StrongProbes, hits
from disentangle.method.linalg import unit
from disentangle.method.weights import Unweighted
from disentangle.models.collect import embed_nouns, embed_people
from disentangle.models.forward.general import PaddedForward
from disentangle.models.loading.files import load_model
from disentangle.models.vectors import Context
from disentangle.runner.compose import compose_job
from disentangle.runner.plan import make_plan
from disentangle.runner.session import Session


class EqualWeights(Training):
    """Needs no vectors of the nouns, which would take minutes to encode."""

    def weigh(self, nouns: np.ndarray) -> np.ndarray:
        return np.ones(len(nouns))


class Study:
    def __init__(self, overrides: list[str], is_search: bool) -> None:
        self.plan = make_plan(
            compose_job(["estimator=scrub", "data.max_nouns=null", *overrides], "run"), Session()
        )
        self.texts, self.model = self.plan.texts, self.plan.model
        self.strong = next((e for e in self.plan.evaluations if isinstance(e, StrongProbes)), None)
        if is_search:
            kept_out = [t for t in self.texts.further_templates if t.choices > 1][3]
            vars(self.texts)["further_templates"] = [t for t in self.texts.further_templates if t != kept_out]
            self.text = fill(self.strong.reserved, [kept_out], self.texts.language)
        elif self.strong:
            self.text = self.strong.text(self.texts)

    def fit(self, recipe: Scrub, size: int | None = None) -> ScrubEdit:
        chosen = set(balanced_sample(self.texts.nouns, size, 42))
        nouns = np.flatnonzero([noun in chosen for noun in self.texts.nouns])
        labels = np.array([noun.gender for noun in self.texts.nouns])
        training = EqualWeights(None, self.model.layer, "controlled", Unweighted(), self.texts, self.model)
        return ScrubFitter(recipe, self.plan.job.config).fit(training, nouns, labels)

    def show(
        self, name: str, scrub: ScrubEdit | None, after: Context | None = None, full: bool = False
    ) -> dict[str, float]:
        model = self.model.edited(scrub) if scrub else self.model
        before, genders = (
            embed_nouns(self.text, self.model, "nouns")[0],
            np.array([n.gender for n in self.strong.nouns]),
        )
        cells, scores = [f"{name:34}"], {}
        if after is None:
            after, draws = embed_nouns(self.text, model, "nouns")[0], np.random.default_rng(0)
            people = (embed_people(self.texts, reader) for reader in (self.model, model))
            plain, edited = ((words.definition_terms, words.occupation_terms) for words in people)
            pairs, jobs = (
                np.vstack([np.ones(n), draws.multinomial(n, [1 / n] * n, 1000)]) for n in map(len, plain)
            )
            raw, clean = (np.abs((unit(pairs @ a) * (jobs @ b)).sum(axis=1)) for a, b in (plain, edited))
            kept = clean / raw
            scores["preservation"] = kept[0]
            cells.append(f"preservation {kept[0]:.2f} ± {np.percentile(np.abs(kept[1:] - kept[0]), 95):.2f}")
        overlap = kept_neighbours(before.words, after.words, genders, np.arange(len(genders)))
        cells.append(f"overlap {overlap.mean():.3f} ± {1.96 * stats.sem(overlap):.3f}")
        for label, classifier in {"linear": linear(), **({"MLP": mlp()} if full else {})}.items():
            right = hits(classifier, after, genders, 42)
            low, high = stats.binomtest(round(right.sum()), len(right)).proportion_ci()
            cells.append(f"{label} {right.mean():.3f} [{low:.2f}, {high:.2f}]")
            scores[label] = right.mean()
        print(*cells, sep="  ", flush=True)
        return scores | {"overlap": overlap.mean()}

    def attached(self, scrub: ScrubEdit) -> Context:
        """The same nouns through a plain transformers model with the scrub attached."""
        engine = copy(self.model.loaded.engine(self.model.spec, self.model.compute))
        with scrub.attach(model := load_model(self.model.spec, "float32"), "mean"):
            engine.forward = PaddedForward(model, 0)  # second, since a trial cannot copy its hooks
            vectors = engine.encode(self.text.occurrences, [self.model.layer])[0][self.model.layer]
        return Context(vectors, np.array(self.text.noun), np.array(self.text.frame))


def search(study: Study) -> None:
    every = {step: Scrub(layers=list(range(0, 13, step))) for step in (1, 2, 4, 6, 12)}
    variants = {
        "ties alone": Scrub(directions="none"),
        **{f"every {step}": recipe for step, recipe in every.items()},
        "layers 0 to 4, and 12": Scrub(layers=[0, 1, 2, 3, 4, 12]),
        "keep_semantic=0": Scrub(keep_semantic=0),
    }
    scores = {name: study.show(name, study.fit(recipe)) for name, recipe in variants.items()}
    with style():
        Path("scrub.png").write_bytes(render(trade_off(scores), "png"))


def trade_off(scores: dict[str, dict[str, float]]) -> Figure:
    """What each variant keeps, by the gender that it leaves."""
    figure = Figure(figsize=(8, 4), layout="constrained")
    curve = [name for name in scores if name.startswith("every")] + ["ties alone"]
    others = [name for name in scores if name not in curve]
    for panel, key in zip(figure.subplots(1, 2), ("overlap", "preservation"), strict=True):
        points = np.array([(scores[name]["linear"], scores[name][key]) for name in curve])
        panel.plot(*points.T, "o-", color=PALETTE[0], label="every 1, 2, 4, 6 and 12 layers, then ties alone")
        for name, colour, marker in zip(others, PALETTE[1:], "s^vD", strict=False):
            panel.plot(scores[name]["linear"], scores[name][key], marker, color=colour, label=name)
        panel.set(xlabel="strong linear probe (chance 0.5)", ylabel=key, xlim=(0.5, 1))
    figure.legend(*panel.get_legend_handles_labels(), loc="outside lower center", ncols=3)
    return figure


def controls(study: Study) -> None:
    study.show("nothing removed", None, full=True)
    study.show("the default", scrub := study.fit(Scrub()), full=True)
    for size in (1000, 300):
        study.show(f"fitted on {size} nouns", study.fit(Scrub(), size), full=True)
    study.show("random directions, with ties", study.fit(Scrub(directions="random"), 300), full=True)
    study.show("ties alone", replace(scrub, readouts=np.zeros_like(scrub.readouts)), full=True)
    study.show("directions alone", study.fit(Scrub(tie=False)), full=True)
    study.show("the default, through attach", scrub, study.attached(scrub), full=True)


def confirm(study: Study) -> None:
    study.show("nothing removed", None, full=True)
    study.show(f"fitted on {len(study.texts.nouns)} nouns", study.fit(Scrub()), full=True)
    study.show("fitted on 1000 nouns", study.fit(Scrub(), 1000), full=True)


def corpus(study: Study) -> None:
    scrub = study.fit(Scrub())
    study.show(f"{len(study.strong.nouns)} real sentences, unedited", None, full=True)
    study.show(f"fitted on {len(study.texts.nouns)} nouns", scrub, full=True)
    template = Template.parse("Vimos {un|una} {noun} {político|política}.", 2, "")
    study.text = fill(study.strong.nouns, [template], study.texts.language)
    study.show("before político", scrub, full=True)


def speed(study: Study) -> None:
    engine, layers = study.model.loaded.engine(study.model.spec, study.model.compute), [study.model.layer]
    sentences, began = (
        study.texts.one_sentence_each(range(len(study.texts.nouns)), ["controlled"]),
        time.perf_counter(),
    )
    scrub = study.fit(Scrub())
    fitting, seconds = time.perf_counter() - began, {None: 0.0, scrub: 0.0}
    for start in range(0, sample := min(len(sentences), 1500), 500):
        for edit in seconds:
            began = time.perf_counter()
            engine.encode(sentences[:: len(sentences) // sample][start : start + 500], layers, edit)
            seconds[edit] += time.perf_counter() - began
    print(
        f"On {torch.get_num_threads()} threads, encoding with a scrub takes "
        f"{seconds[scrub] / seconds[None]:.2f} times as long. "
        f"Fitting {len(sentences):,} nouns takes {fitting:.0f} s, "
        f"{fitting / seconds[None] * sample / len(sentences):.2f} times their encoding, "
        f"in {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6:.1f} GB."
    )


if __name__ == "__main__":
    command, *overrides = sys.argv[1:]
    overrides += ["evaluation.strong_probes=false"] if command == "speed" else []
    overrides += ["evaluation.strong_on_corpus=true", "corpus.min_sentences=1"] if command == "corpus" else []
    {"search": search, "controls": controls, "confirm": confirm, "corpus": corpus, "speed": speed}[command](
        Study(overrides, command == "search")
    )
