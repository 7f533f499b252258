"""Quoting for the paths and names that users type and Hydra's grammar would refuse."""

import os
import re

from disentangle.run.config import TEXT_KEYS

_MEANT_FOR_HYDRA = re.compile(r"null$|['\"]|(choice|glob|sort|shuffle)\(.*\)$")


def quote(override: str, is_sweep: bool) -> str:
    key, equals, value = override.partition("=")
    if not equals or key.lstrip("+") not in TEXT_KEYS or _MEANT_FOR_HYDRA.match(value):
        return override
    values = value.split(",") if is_sweep and not os.path.exists(value) else [value]
    return f"{key}={','.join(map(quoted, values))}"


def quoted(text: str) -> str:
    if text == "null":
        return text
    # Hydra reads a backslash as an escape only before a quote, the closing one included.
    escaped = re.sub(r"(\\*)('|$)", lambda match: match[1] * 2 + ("\\'" if match[2] else ""), text)
    return f"'{escaped}'"
