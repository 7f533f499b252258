"""Passwords in addresses. They travel to workers in the environment, and reach no file or terminal."""

import os
import re

from disentangle.common.storage import fingerprint

_IN_QUERY = re.compile(r"(?<=[?&;])(?:password|passwd|pwd|token|secret)=[^&;\s'\"]*[&;]?", re.IGNORECASE)


def redact(text: str) -> str:
    """Without the user and password of any address in it."""
    text, count = _IN_QUERY.subn("", text)
    if count:
        text = re.sub(r"(://\S*)[?&;](?=\s|$)", r"\1", text)
    return re.sub(r"(?<!hf)://(?!/)\S*@", "://", text)  # in hf://, @ names a revision


def _variable(public: str) -> str:
    return f"DISENTANGLE_URI_{fingerprint(public).upper()}"


def hide(uri: str) -> str:
    """The address as it may be shown. `reveal` gives it back whole, in this process and its children."""
    public = redact(uri.replace(" ", "%20"))
    if public == uri.replace(" ", "%20"):
        return uri
    os.environ[_variable(public)] = uri
    return public


def reveal(uri: str | None) -> str | None:
    return uri and os.environ.get(_variable(uri), uri)
