"""What the sentences of a methods section share: lists, settings and citations."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from disentangle.report.naming import Naming
from disentangle.runner.config import defaults
from disentangle.tracking.record import StoredRun

BIBLIOGRAPHY = Path(__file__).with_name("references.bib")
_CITED = re.compile(r"\[@(\w+)\]")
_AUTHORS = {
    "xiao2026": "Xiao and Li 2026", "ud2021": "de Marneffe et al. 2021", "wordnet1995": "Miller 1995",
    "wikipedia": "Wikimedia 2023", "leace2023": "Belrose et al. 2023", "gest2024": "Pikuliak et al. 2024",
    "eurogest2025": "Rowe et al. 2025", "esco": "European Commission",
    "causalgym2024": "Arora et al. 2024",
}  # fmt: skip


def joined(items: Iterable[str]) -> str:
    *first, last = list(dict.fromkeys(items)) or [""]
    return f"{', '.join(first)} and {last}" if first else last


def values_of(runs: Sequence[StoredRun], key: str) -> list[str]:
    return list(dict.fromkeys(run.params.get(key, defaults().get(key, "")) for run in runs))


def on_edits(runs: Iterable[StoredRun], named: Naming) -> list[str]:
    edits = [
        f"{named(run.params['estimator'])} at layer {run.tags['layer']}"
        for run in runs
        if run.params["estimator"] != "none"
    ]
    told = (
        f"Where a row names an estimator ({joined(edits)}), the model is tested with its grammatical "
        "direction removed, following [@xiao2026]."
    )
    return [told] * bool(edits)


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
