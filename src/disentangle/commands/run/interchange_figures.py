"""Where the model carries the feature, and how the causal effect lies against the paper's scores."""

from collections import defaultdict

from disentangle.commands.run.figures import panels
from disentangle.display.drawing import Picture, add_legend, draw_curve, look
from disentangle.edits.swapping import NOUN, TARGET
from disentangle.evaluations.interchange import EFFECT, WHOLE
from disentangle.evaluations.meaning import OVERLAP
from disentangle.evaluations.paper import HARMONIC
from disentangle.report.study import Study
from disentangle.stats import Estimate
from disentangle.tracking.record import StoredRun

_Tests = dict[str, dict[str, dict[str, dict[int, StoredRun]]]]  # by setting, site, method and layer
_WHOLE = "the whole vector"


def _tests(study: Study) -> _Tests:
    tests: _Tests = defaultdict(lambda: defaultdict(lambda: defaultdict(dict)))
    for setting, method, entry in study.ordered():
        name = method._replace(variant=method.variant.removesuffix("site=target").removesuffix(", "))
        for run in (run for run in entry.runs if EFFECT.name in run.metrics):
            by_method = tests[study.named(setting._replace(layer=-1))][run.params["interchange.site"]]
            by_method[study.named(name)].setdefault(setting.layer, run)
    return tests


def _whole(by_method: dict[str, dict[int, StoredRun]]) -> dict[int, Estimate | None]:
    return {
        n: Estimate.logged(run.metrics, WHOLE.name) for runs in by_method.values() for n, run in runs.items()
    }


def _passage(setting: str, by_site: dict[str, dict[str, dict[int, StoredRun]]]) -> str:
    """By where the whole vector's effect crosses half of its greatest, if that is more than noise."""
    if not any(effect and effect.low > 0 for runs in by_site.values() for effect in _whole(runs).values()):
        return ""
    curves = {
        site: {n: e.value for n, e in sorted(_whole(runs).items()) if e} for site, runs in by_site.items()
    }
    half, told = max(value for curve in curves.values() for value in curve.values()) / 2, []
    if at_noun := curves.get(NOUN):
        peak = max(at_noun, key=at_noun.__getitem__)
        left = next((n for n, value in at_noun.items() if n > peak and value < at_noun[peak] / 2), None)
        told.append(f"has left the noun by layer {left}" if left else "stays with the noun in these layers")
    if at_target := curves.get(TARGET):
        reached = next((n for n, value in at_target.items() if value >= half), None)
        told.append(
            "does not reach the target in these layers"
            if reached is None
            else f"has reached the target by layer {reached}"
        )
    return f" In {setting}, the feature {' and '.join(told)}."


def through_the_layers(study: Study) -> Picture | None:
    tests = {
        name: sites
        for name, sites in _tests(study).items()
        if any(len(_whole(m)) > 1 for m in sites.values())
    }
    if not tests:
        return None
    shown = {f"{name}, at the {site}": sites[site] for name, sites in tests.items() for site in sorted(sites)}
    methods = list(dict.fromkeys(method for by_method in shown.values() for method in by_method))
    figure, axes = panels(list(shown), 2.7, sharey=True)
    for panel, by_method in zip(axes, shown.values(), strict=True):
        draw_curve(panel, _whole(by_method), color="#999999", linewidth=3, label=_WHOLE)
        for method, runs in by_method.items():
            effects = {layer: Estimate.logged(run.metrics, EFFECT.name) for layer, run in runs.items()}
            draw_curve(panel, effects, label=method, **look(methods.index(method)))
        panel.set(xlabel="layer", ylabel="effect on agreement (nats)", xticks=sorted(_whole(by_method)))
    add_legend(figure)
    caption = (
        "A swap's effect, with 95% intervals. The feature counts as present where swapping the whole vector "
        "has at least half of its greatest effect."
    )
    caption += "".join(_passage(*test) for test in tests.items())
    return Picture("interchange_layers", "Where the model carries the feature", caption, figure)


def against_the_tradeoff(study: Study) -> Picture | None:
    if not (tests := {name: sites.get(NOUN) or sites[TARGET] for name, sites in _tests(study).items()}):
        return None
    methods = list(dict.fromkeys(method for by_method in tests.values() for method in by_method))
    figure, axes = panels(list(tests), 2.7)
    for panel, by_method in zip(axes, tests.values(), strict=True):
        has_axis = all(HARMONIC.name in run.metrics for runs in by_method.values() for run in runs.values())
        across = HARMONIC if has_axis else OVERLAP
        for method, runs in by_method.items():
            style = look(methods.index(method)) | {"linestyle": ""}
            for layer, run in ((layer, run) for layer, run in runs.items() if across.name in run.metrics):
                point = run.metrics[across.name], run.metrics[EFFECT.name]
                panel.plot(*point, label=method, **style)
                panel.annotate(
                    str(layer), point, (4, 2), textcoords="offset points", fontsize=6, color="#555555"
                )
        panel.set(xlabel=across.label.lower(), ylabel="effect on agreement (nats)")
    add_legend(figure)
    caption = (
        "Up is what the model uses, and right is what the paper's geometry prefers. A treebank without pairs "
        "has the share of neighbours kept in place of the trade-off. The numbers are layers."
    )
    return Picture("interchange_tradeoff", "Causal effect against geometry", caption, figure)
