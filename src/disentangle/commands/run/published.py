"""The figures that the paper's authors report, from the result tables released with it."""

import csv
from functools import cache
from pathlib import Path

from disentangle.report.study import Method, Setting, Study

_LAST_LAYER = (-1, 12)


@cache
def everything() -> dict[tuple[Setting, Method], dict[str, float]]:
    with Path(__file__).with_suffix(".csv").open(encoding="utf-8") as file:
        return {
            (
                Setting(row.pop("language"), row.pop("model"), -1),
                Method(row.pop("context"), row.pop("weighting"), row.pop("estimator")),
            ): {name: float(value) for name, value in row.items() if value}
            for row in csv.DictReader(file)
        }


def methods() -> set[Method]:
    return {method for _, method in everything()}


def scores(study: Study, setting: Setting, method: Method) -> dict[str, float]:
    """Empty where the paper has no such run, or the study is not to be set beside it."""
    is_shown = study.shows_paper and setting.layer in _LAST_LAYER
    return everything().get((setting._replace(layer=-1, variant=""), method), {}) if is_shown else {}
