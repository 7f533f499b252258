"""Look words up in Apertium's compiled dictionaries."""

import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

_FOLDER = Path("/usr/share/apertium")
_ANALYSERS = {
    "es": "apertium-spa-cat/spa-cat.automorf.bin",
    "fr": "apertium-fra-cat/fra-cat.automorf.bin",
    "it": "apertium-cat-ita/ita-cat.automorf.bin",
    "pt": "apertium-por-cat/por-cat.automorf.bin",
    "ca": "apertium-spa-cat/cat-spa.automorf.bin",
    "nl": "apertium-afr-nld/nld-afr.automorf.bin",
}


def _look_up(mode: str, dictionary: str, text: str) -> str:
    command = ["lt-proc", mode, str(_FOLDER / dictionary)]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def analyse(code: str, words: Iterable[str]) -> dict[str, str]:
    """Each word's readings, such as casa<n><f><sg>, with slashes between them."""
    output = _look_up("-w", _ANALYSERS[code], "".join(f"{word} .\n" for word in words))
    return dict(re.findall(r"^\^([^/]+)/([^$]+)\$ ", output, re.MULTILINE))


def catalan_translations(genders: dict[str, str]) -> dict[str, set[str]]:
    """The English for each Catalan noun, given its gender."""
    text = "".join(f"^{noun}<n><{gender[0]}><sg>$\n" for noun, gender in genders.items())
    output = _look_up("-b", "apertium-eng-cat/cat-eng.autobil.bin", text)
    return {
        noun: set(re.findall(r"/([a-z ]+)<n>", line))
        for noun, line in zip(genders, output.splitlines(), strict=True)
    }
