"""Quoting for the paths and names that users type and Hydra's grammar would refuse."""

import os
import re
from collections.abc import Sequence

from disentangle.runner.config import KEYS, SECTIONS
from disentangle.tracking.secrets import hide

_PATH_LISTS = {key for key, (kind, _) in KEYS.items() if kind == str | list[str] | None}
_TEXTS = {key for key, (kind, _) in KEYS.items() if kind in (str, str | None)} | _PATH_LISTS
_MEANT_FOR_HYDRA = re.compile(r"null$|['\"]|(choice|glob|sort|shuffle|range|str)\(.*\)$")


def quote(override: str, is_sweep: bool) -> str:
    key, equals, value = override.partition("=")
    if not equals or key.lstrip("+") not in _TEXTS or _MEANT_FOR_HYDRA.match(value):
        return override
    if key.lstrip("+") in _PATH_LISTS and re.fullmatch(r"\[[^'\"\[\]]*\]", value):
        return f"{key}=[{','.join(quoted(path.strip()) for path in value[1:-1].split(',') if path)}]"
    if key.lstrip("+") in _PATH_LISTS and value.startswith("["):
        return override
    values = value.split(",") if is_sweep and not os.path.exists(value) else [value]
    return f"{key}={','.join(map(quoted, values))}"


def quoted(text: str) -> str:
    if text == "null":
        return text
    # Hydra reads a backslash as an escape only before a quote, the closing one included.
    escaped = re.sub(r"(\\*)('|$)", lambda match: match[1] * 2 + ("\\'" if match[2] else ""), text)
    return f"'{escaped}'"


def without_passwords(overrides: Sequence[str]) -> list[str]:
    words = []
    for override in overrides:
        key, _, value = override.partition("=")
        for section in SECTIONS.values():
            section.refuse_secret(key.lstrip("+"), value)
        if key.lstrip("+") == "tracking.uri" and "${" not in value:  # an interpolation names no secret
            uris = re.split(r",(?=['\"]?[\w+-]+://)", value)
            hidden = [hide(uri.strip("'\"")) for uri in uris]
            if hidden != [uri.strip("'\"") for uri in uris]:
                override = f"{key}={','.join(hidden)}"
        words.append(override)
    return words


def keys_of(overrides: Sequence[str]) -> list[str]:
    """For refusing what a run would ignore. What a run does never depends on them."""
    return [word.lstrip("+").partition("=")[0] for word in overrides]
