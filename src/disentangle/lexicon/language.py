"""A language is a folder: `language.yaml` for its grammar, and word lists beside it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

import yaml

from disentangle.common.errors import DisentangleError, first_line
from disentangle.common.resources import LANGUAGES
from disentangle.lexicon.tables import SUFFIXES
from disentangle.lexicon.text import read_text

T = TypeVar("T")
_DEFAULT_CLASSES = ("masculine", "feminine")
_KEYS = {
    "code", "name", "genders", "onsets", "contractions", "determiners", "before_verbs", "endings",
    "capitalises_nouns", "holes", "cases",
}  # fmt: skip
_CLEANING_KEYS = {"plurals", "abbreviations", "ordinal_stops", "broken"}


@dataclass(frozen=True)
class LanguageSettings:
    code: str  # a shipped language
    path: str | None = None  # a folder to use in its place

    @property
    def source(self) -> str:
        return str(Path(self.path).expanduser().absolute()) if self.path else self.code


@dataclass(frozen=True)
class Onset:
    """How the word before a noun changes with the noun's first sound: le -> l'."""

    pattern: re.Pattern[str]
    exceptions: frozenset[str]
    gender: str | None
    forms: dict[str, str]


@dataclass(frozen=True)
class Cleaning:
    """From cleaning.yaml: what users' lists and corpora may hold that a run cannot use."""

    plurals: re.Pattern[str] | None = None  # matches the end of a noun that is surely plural
    abbreviations: frozenset[str] = frozenset()  # a full stop after one of these ends no sentence
    ordinal_stops: bool = False  # nor does one after a small number
    broken: re.Pattern[str] | None = None  # matches a sentence that has lost a number or is cut short
    source: str = ""


@dataclass(frozen=True, eq=False)
class Language:
    folder: Path
    code: str
    name: str
    genders: tuple[str, ...]  # the noun classes; gaps contrast the first two
    onsets: tuple[Onset, ...]
    contractions: dict[str, str]
    determiners: tuple[tuple[str, ...], ...]  # each holds one form a gender
    before_verbs: frozenset[str]  # words after which "la" is a pronoun and not an article
    endings: dict[str, tuple[str, ...]]  # the endings that suggest each gender
    capitalises_nouns: bool
    holes: re.Pattern[str] | None  # matches a sentence from which words have gone missing
    source: str  # the text of language.yaml, for fingerprints
    cases: tuple[str, ...]  # beside the form in which nouns are listed
    cleaning: Cleaning

    def gender_of_determiner(self, word: str) -> str | None:
        """By the first entry that holds it, so German der is masculine."""
        for forms in self.determiners:
            if word.lower() in forms:
                return self.genders[forms.index(word.lower())] if forms.count(word.lower()) == 1 else None
        return None

    @cached_property
    def determiner_forms(self) -> frozenset[str]:
        plain = {form for forms in self.determiners for form in forms}
        changed = {new for onset in self.onsets for old, new in onset.forms.items() if old in plain}
        return frozenset(plain | changed)

    def is_shipped_file(self, path: Path) -> bool:
        return path.parent == self.folder and self.folder.parent == LANGUAGES

    def before(self, noun: str, gender: str) -> dict[str, str]:
        """The changed forms of words that stand right before this noun."""
        word = noun.lower()
        for onset in self.onsets:
            if onset.gender in (None, gender) and onset.pattern.match(word) and word not in onset.exceptions:
                return onset.forms
        return {}

    def ending_reveals(self, noun: str, gender: str) -> bool:
        return noun.lower().endswith(self.endings.get(gender, ()))

    def find(self, stem: str) -> Path | None:
        return next((p for suffix in SUFFIXES if (p := self.folder / f"{stem}{suffix}").is_file()), None)

    def file(self, stem: str) -> Path:
        if path := self.find(stem):
            return path
        raise DisentangleError(f"{self.folder} has no {stem}.csv, which this run needs. Add that file.")


def shipped_codes() -> list[str]:
    return sorted(path.parent.name for path in LANGUAGES.glob("*/language.yaml"))


def load_language(code_or_folder: str) -> Language:
    """A shipped language by its code, or the language in a folder as it is now."""
    if code_or_folder in shipped_codes():
        return _shipped(code_or_folder)
    return _read(Path(code_or_folder).expanduser())


@cache
def _shipped(code: str) -> Language:
    return _read(LANGUAGES / code)


def _read(folder: Path) -> Language:
    path = folder / "language.yaml"
    if not path.is_file():
        raise DisentangleError(
            f"Unknown language {str(folder)!r}. Use one of {', '.join(shipped_codes())}, "
            "or a folder that holds a language.yaml."
        )
    optional = folder / "cleaning.yaml"
    cleaning = _parsed(optional, _cleaning) if optional.is_file() else Cleaning()
    return _parsed(path, lambda spec, source: _from_spec(spec, folder, source, cleaning))


def _parsed(path: Path, build: Callable[[dict[str, Any], str], T]) -> T:
    source = read_text(path)
    try:
        # BaseLoader keeps words such as "no" and "on" as text.
        return build(yaml.load(source, yaml.BaseLoader), source)
    except KeyError as error:
        raise DisentangleError(f"{path}: the key {error} is missing. Add it.") from error
    except yaml.YAMLError as error:
        raise DisentangleError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from error
    except (TypeError, AttributeError, ValueError, re.error) as error:
        raise DisentangleError(
            f"{path}: {first_line(error)}. Compare it with {LANGUAGES / 'es' / path.name}."
        ) from error


def _require_known(spec: dict[str, Any], keys: set[str]) -> None:
    if unknown := sorted(spec.keys() - keys):
        raise ValueError(f"unknown key {unknown[0]!r}; the keys are {', '.join(sorted(keys))}")


def _cleaning(spec: dict[str, Any], source: str) -> Cleaning:
    _require_known(spec, _CLEANING_KEYS)
    plurals, broken = (
        re.compile(spec[key], re.VERBOSE) if key in spec else None for key in ("plurals", "broken")
    )
    ordinal_stops = spec.get("ordinal_stops", "false").lower() == "true"
    return Cleaning(plurals, frozenset(spec.get("abbreviations", [])), ordinal_stops, broken, source)


def _from_spec(spec: dict[str, Any], folder: Path, source: str, cleaning: Cleaning) -> Language:
    _require_known(spec, _KEYS)
    genders = tuple(spec.get("genders", _DEFAULT_CLASSES))
    if len(genders) not in (2, 3) or len(set(genders)) < len(genders):
        raise ValueError("genders must be two or three different names, such as [common, neuter]")
    named = [
        *spec.get("endings", {}),
        *(rule["gender"] for rule in spec.get("onsets", []) if "gender" in rule),
    ]
    if strangers := [name for name in named if name not in genders]:
        raise ValueError(f"{strangers[0]!r} is not among its genders, {', '.join(genders)}")
    determiners = tuple(tuple(entry.split("|")) for entry in spec.get("determiners", []))
    if any(len(forms) != len(genders) for forms in determiners):
        raise ValueError(f"each of the determiners needs {len(genders)} forms joined by |")
    return Language(
        folder=folder,
        code=spec["code"],
        name=spec.get("name", spec["code"]),
        genders=genders,
        onsets=tuple(_onset(entry, folder) for entry in spec.get("onsets", [])),
        contractions=dict(spec.get("contractions", {})),
        determiners=determiners,
        before_verbs=frozenset(spec.get("before_verbs", [])),
        endings={gender: tuple(endings) for gender, endings in spec.get("endings", {}).items()},
        capitalises_nouns=spec.get("capitalises_nouns", "false").lower() == "true",
        holes=re.compile(spec["holes"], re.VERBOSE) if "holes" in spec else None,
        source=source,
        cases=tuple(spec.get("cases", [])),
        cleaning=cleaning,
    )


def _onset(entry: dict[str, Any], folder: Path) -> Onset:
    exceptions = set(entry.get("except", []))
    if "except_file" in entry:
        exceptions.update(read_text(folder / entry["except_file"]).split())
    return Onset(re.compile(entry["match"]), frozenset(exceptions), entry.get("gender"), dict(entry["forms"]))
