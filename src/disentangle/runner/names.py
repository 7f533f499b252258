"""What sets a run apart from the others, for the terminal and for MLflow."""

from collections.abc import Sequence

from disentangle.common.resources import GROUPS
from disentangle.runner.axes import swept_keys
from disentangle.runner.config import as_params, changes
from disentangle.runner.identity import distinct_labels
from disentangle.runner.job import Job
from disentangle.settings import Changes


def labels(jobs: Sequence[Job], with_files: bool = False) -> list[str]:
    if not jobs:
        return []
    names, settings = [], []
    for job in jobs:
        params = as_params(job.settings)
        changed = [
            key for name in job.variant for key in (f"estimator.{name}", f"weighting.{name}") if key in params
        ]
        names.append(" ".join([job.name, *(f"{key}={params[key]}" for key in changed)]))
        settings.append(
            {k: v for k, v in params.items() if k not in ("data.shuffle_labels", f"{job.command}.dir")}
        )
    # A file that every run reads would only lengthen each label.
    shared = {
        key for key, value in settings[0].items() if all(params.get(key) == value for params in settings)
    }
    files = {key for key in shared if not with_files and Changes.BY_CONTENT in changes(key)}
    return distinct_labels(
        names, [{k: v for k, v in params.items() if k not in files} for params in settings]
    )


def run_names(jobs: Sequence[Job]) -> list[str]:
    """For MLflow: the options, and then any layer, changed parameter or other key that the sweep varies."""
    params = [as_params(job.settings) | job.options for job in jobs]
    swept = [key for key in swept_keys(params) if key not in (*GROUPS, "data.shuffle_labels")]
    names = []
    for job, stated in zip(jobs, params, strict=True):
        unusual = ["model.layer"] * (job.config.model.layer != -1)
        unusual += [f"{group}.{name}" for name in job.variant for group in ("estimator", "weighting", "data")]
        keys = [
            key for key in dict.fromkeys([*swept, *unusual]) if key in stated and key != "data.shuffle_labels"
        ]
        short = [key.rpartition(".")[2] for key in keys]
        shown = (
            name if short.count(name) == 1 and name not in ("path", "seed") else key
            for key, name in zip(keys, short, strict=True)
        )
        names.append(
            " ".join(
                [job.name, *(f"{name}={stated[key][-60:]}" for name, key in zip(shown, keys, strict=True))]
            )
        )
    return names
