"""What sets a run apart from the others, for the terminal and for MLflow."""

from collections.abc import Sequence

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
