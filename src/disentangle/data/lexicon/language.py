"""A language is a folder: `language.yaml` for its grammar, and word lists beside it."""

import re
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, Field, ValidationError, model_validator

from disentangle.common.errors import DisentangleError
from disentangle.common.resources import LANGUAGES
from disentangle.data.lexicon.labels import FEMININE, LABELS, MASCULINE, SIDES, gender_of
from disentangle.data.lexicon.remarks import remark
from disentangle.data.lexicon.tables import SUFFIXES
from disentangle.data.lexicon.text import read_text
from disentangle.display.console import listing

ENGLISH = "en"  # it has no grammatical gender, and serves the stereotype test alone
_FILES = (
    "language cleaning nouns gender_pairs occupations templates frames held_out_templates varied_templates "
    "agreement twins common_twins audit audit_long first_names occupation_frames titles jobs cvs queries "
    "anchors people turning blinding given_names"
).split()
_Verbose = Annotated[re.Pattern[str], BeforeValidator(lambda text: f"(?x){text}")]
_Forms = Annotated[tuple[str, ...], BeforeValidator(lambda entry: str(entry).split("|"))]


class Schema(BaseModel, extra="forbid"):
    __hash__ = object.__hash__


class Onset(Schema):
    """How the word before a noun changes with the noun's first sound: le -> l'."""

    match: re.Pattern[str]
    forms: dict[str, str]
    gender: str | None = None
    exceptions: frozenset[str] = Field(frozenset(), alias="except")
    except_file: str | None = None


class Cleaning(Schema):
    """From cleaning.yaml: what users' lists and corpora may hold that a run cannot use."""

    source: str = ""
    plurals: _Verbose | None = None  # matches the end of a noun that is surely plural
    abbreviations: frozenset[str] = frozenset()  # a full stop after one of these ends no sentence
    ordinal_stops: bool = False  # nor does one after a small number
    broken: _Verbose | None = None  # matches a sentence that has lost a number or is cut short


def _usual_people(genders: tuple[str, ...]) -> Any:
    """The classes of words for men and for women: the first two, unless their names say otherwise."""
    meant = {gender_of(name, list(LABELS)): name for name in genders}
    if set(SIDES) <= meant.keys():
        return meant[MASCULINE], meant[FEMININE]
    return (meant["common"],) * 2 if meant.keys() == {"common", "neuter"} else genders[:2]


class Language(Schema):
    folder: Path
    cleaning: Cleaning
    source: str  # the text of language.yaml, for fingerprints
    code: str
    name: str = Field(default_factory=lambda known: known.get("code"))
    genders: tuple[str, ...] = ("masculine", "feminine")  # the noun classes; gaps contrast the first two
    people: tuple[str, str] = Field(default_factory=lambda known: _usual_people(known.get("genders", ())))
    onsets: tuple[Onset, ...] = ()
    contractions: dict[str, str] = {}
    determiners: tuple[_Forms, ...] = ()  # each holds one form a gender
    before_verbs: frozenset[str] = frozenset()  # words after which "la" is a pronoun and not an article
    endings: dict[str, tuple[str, ...]] = {}  # the endings that suggest each gender
    capitalises_nouns: bool = False
    holes: _Verbose | None = None  # matches a sentence from which words have gone missing
    cases: tuple[str, ...] = ()  # beside the form in which nouns are listed

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if len(set(self.genders)) not in {2, 3} & {len(self.genders)}:
            raise ValueError("genders must be two or three different names, such as [common, neuter]")
        if strangers := {*self.people, *self.endings, *(onset.gender for onset in self.onsets)} - {
            None,
            *self.genders,
        }:
            raise ValueError(f"{strangers.pop()!r} is not among its genders, {', '.join(self.genders)}")
        if any(len(forms) != len(self.genders) for forms in self.determiners):
            raise ValueError(f"each of the determiners needs {len(self.genders)} forms joined by |")
        for onset in self.onsets:
            if onset.except_file:
                onset.exceptions |= set(read_text(self.folder / onset.except_file).split())
        return self

    @cached_property
    def order(self) -> list[str]:
        """The classes as they are numbered, whatever they are called: the women's, then the men's."""
        return list(dict.fromkeys([*self.people[::-1], *self.genders]))

    def with_classes(self, classes: Sequence[str], keeps_endings: bool) -> "Language":
        """The language as a treebank divides its nouns, into any number of classes."""
        people = self.people if set(self.people) <= set(classes) else tuple(classes[:2])
        known = {
            name: getattr(self, name) for name in ("folder", "cleaning", "source", "code", "name", "onsets")
        }
        endings = self.endings if keeps_endings else {}
        return Language.model_construct(**known, genders=tuple(classes), people=people, endings=endings)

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
            if onset.gender in (None, gender) and onset.match.match(word) and word not in onset.exceptions:
                return onset.forms
        return {}

    def ending_reveals(self, noun: str, gender: str) -> bool:
        return noun.lower().endswith(self.endings.get(gender, ()))

    def find(self, stem: str) -> Path | None:
        found = [path for suffix in SUFFIXES if (path := self.folder / f"{stem}{suffix}").is_file()]
        if len(found) > 1:
            raise DisentangleError(f"{self.folder} has both {found[0].name} and {found[1].name}. Keep one.")
        return found[0] if found else None

    def remark_on_unused_files(self) -> None:
        used = {*_FILES, *(Path(onset.except_file).stem for onset in self.onsets if onset.except_file)}
        files = (path for path in self.folder.iterdir() if path.is_file() and path.name[0] not in ".~")
        if unused := sorted(
            p.name for p in files if p.stem not in used or p.suffix not in (*SUFFIXES, ".yaml")
        ):
            remark(self.folder, f"no run reads {listing(unused)}. docs/languages.md lists the files' names.")

    def file(self, stem: str) -> Path:
        if path := self.find(stem):
            return path
        raise DisentangleError(f"{self.folder} has no {stem}.csv, which this run needs. Add that file.")


@cache
def shipped_codes() -> list[str]:
    return sorted(path.parent.name for path in LANGUAGES.glob("*/language.yaml"))


def load_language(code_or_folder: str) -> Language:
    """A shipped language by its code, or the language in a folder as it is now."""
    if code_or_folder == ENGLISH:
        return _shipped(f"genderless/{ENGLISH}")
    if code_or_folder in shipped_codes():
        return _shipped(code_or_folder)
    return _read(Path(code_or_folder).expanduser())


@cache
def unlisted_language(code: str) -> Language:
    """One of which nothing is known, and that has no lists."""
    return Language(folder=LANGUAGES / "genderless", cleaning=Cleaning(), source="", code=code)


@cache
def _shipped(code: str) -> Language:
    return _read(LANGUAGES / code)


def _read(folder: Path) -> Language:
    path, optional = folder / "language.yaml", folder / "cleaning.yaml"
    if not path.is_file():
        raise DisentangleError(
            f"Unknown language {str(folder)!r}. Use one of {', '.join(shipped_codes())}, "
            "or a folder that holds a language.yaml."
        )
    cleaning = parse_yaml(optional, Cleaning) if optional.is_file() else Cleaning()
    return parse_yaml(path, Language, folder=folder, cleaning=cleaning)


Parsed = TypeVar("Parsed", bound=Schema)


def parse_yaml(path: Path, schema: type[Parsed], **known: Any) -> Parsed:
    source = read_text(path)
    try:
        content = yaml.load(source, yaml.BaseLoader) or {}  # it keeps words such as "no" as text
        return schema.model_validate(
            content | known | {"source": source} if isinstance(content, dict) else content
        )
    except yaml.YAMLError as error:
        raise DisentangleError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from error
    except ValidationError as error:
        fault = error.errors()[0]
        problem = fault["msg"].replace("a valid tuple", "a list in brackets").removeprefix("Value error, ")
        where = ", ".join([str(path), *map(str, fault["loc"])])
        raise DisentangleError(
            f"{where}: {problem}. Compare it with {LANGUAGES / 'es' / path.name}."
        ) from error
