"""Job titles in their two forms: their head words, and their inclusive spellings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.data.lexicon.labels import FEMININE, LABELS, MASCULINE, SIDES
from disentangle.data.lexicon.language import Language, Schema, parse_yaml
from disentangle.data.lexicon.lists import Layout, named_columns
from disentangle.data.lexicon.remarks import remark
from disentangle.data.lexicon.tables import read_rows
from disentangle.display.console import listing

WORD = re.compile(r"\w+(?:[-·]\w+)*(?:['’](?=\w))?")  # the l' of l'ingénieur is a word of its own
_SHORTEST_STEM = 3


def shared_stem(first: str, second: str) -> str:
    return next((first[:n] for n, letter in enumerate(first) if letter != second[n : n + 1]), first)


class Title(NamedTuple):
    masculine: str
    feminine: str
    field: str = ""  # what the job deals with, for a query that names no title
    groups: tuple[str, ...] = ()

    @property
    def word_pairs(self) -> list[tuple[str, str]]:
        """In lower case. A title whose forms differ in length is one pair."""
        men, women = (WORD.findall(form.lower()) for form in self[:2])
        if len(men) != len(women) or not men:
            return [(self.masculine.lower(), self.feminine.lower())]
        return list(zip(men, women, strict=True))


class Spelling(Schema):
    """From titles.yaml."""

    source: str = ""
    compounds: bool = False  # a title may end in another: Maschinenbediener
    marks: tuple[str, ...] = ("/",)  # of inclusive spellings, the most usual first
    marked_endings: tuple[str, ...] = ()  # of the feminine, before which the mark stands: Ärzt:in


@dataclass(frozen=True, eq=False)
class Titles:
    language: Language
    listed: tuple[Title, ...]
    spelling: Spelling

    @cached_property
    def _single_words(self) -> list[tuple[str, str]]:
        """The most regular come last, and so win where a word has two partners."""
        found = [pairs[0] for title in self.listed if len(pairs := title.word_pairs) == 1]
        return sorted(found, key=lambda pair: len(shared_stem(*pair)))

    @cached_property
    def bare(self) -> dict[str, str]:
        """The feminine of each title of one word."""
        return dict(self._single_words)

    @cached_property
    def masculine_of(self) -> dict[str, str]:
        return {feminine: masculine for masculine, feminine in self._single_words}

    def last_parts(self, word: str) -> list[str]:
        """The word and, where titles are compounds, what it ends in. The longest comes first."""
        return [word[start:] for start in range(max(1, len(word) - 3) if self.spelling.compounds else 1)]

    def feminine_of(self, word: str) -> str | None:
        part = next((part for part in self.last_parts(word) if part in self.bare), None)
        return word.removesuffix(part) + self.bare[part] if part else None

    def head_of_word(self, word: str) -> str | None:
        """The masculine head of a title's word in either form."""
        for part in reversed(self.last_parts(word)):
            if part in self.bare or part in self.masculine_of:
                return self.masculine_of.get(part, part)
        return None

    def head_place(self, title: Title) -> int:
        """The first word that differs and is a title by itself, or else the first that differs."""
        differing = {n: man for n, (man, woman) in enumerate(title.word_pairs) if man != woman}
        return next((n for n, man in differing.items() if self.head_of_word(man)), min(differing, default=0))

    def head(self, title: Title) -> str:
        """The noun for the person: operador in operador de grúa, and bediener in Maschinenbediener."""
        word = title.word_pairs[self.head_place(title)][0]
        return self.head_of_word(word) or word

    def inclusive_word(self, masculine: str, feminine: str, mark: str | None = None) -> str:
        mark, stem = mark or self.spelling.marks[0], shared_stem(masculine, feminine)
        if masculine == feminine:
            return masculine
        if ending := next(filter(feminine.endswith, self.spelling.marked_endings), None):
            return feminine.removesuffix(ending) + mark + ending
        if len(stem) < min(_SHORTEST_STEM, len(masculine)) or stem == feminine:
            return f"{masculine}/{feminine}"
        return masculine + mark + feminine.removeprefix(stem)

    def inclusive(self, masculine: str, feminine: str) -> str:
        """Both forms in one, as in ingeniero/a técnico/a."""
        men, women = masculine.split(), feminine.split()
        if len(men) != len(women):
            return f"{masculine}/{feminine}"
        return " ".join(map(self.inclusive_word, men, women))


def read_titles(path: Path, language: Language, groups: Sequence[str] = ()) -> list[Title]:
    """`groups` are further columns that the file must have."""
    group_columns = named_columns(groups)
    layout = Layout(
        {side: LABELS[side] for side in SIDES} | group_columns,
        {"field": ["field"]},
        may_be_empty=list(group_columns),
        names_other_columns=not language.is_shipped_file(path),
    )
    entries = layout.read(path, read_rows(path, language.code, prose=True))
    titles = [
        Title(e.text(MASCULINE), e.text(FEMININE), e.text("field"), tuple(map(e.text, group_columns)))
        for e in entries
    ]
    known = {} if path.parent == language.folder else titles_of(language).bare
    for entry, title in zip(entries, titles, strict=True):
        if any(known.get(second) == first != second for first, second in title.word_pairs):
            raise DisentangleError(
                f"{entry.where}: {title.masculine!r} stands as the masculine. Swap the titles or the columns."
            )
    if same := [title.masculine for title in titles if title.masculine.lower() == title.feminine.lower()]:
        remark(path, f"left out the titles that have one form: {listing(same)}.")
    distinct = {title[:2]: title for title in reversed(titles) if title.masculine not in same}
    if not distinct:
        raise DisentangleError(f"{path} has no title whose two forms differ. Add some.")
    return sorted(distinct.values())


@lru_cache(16)
def titles_of(language: Language) -> Titles:
    """Empty for a language that lists none."""
    paths = filter(None, map(language.find, ("titles", "jobs")))
    listed = {Title(*title[:2]) for path in paths for title in read_titles(path, language)}
    settings = language.folder / "titles.yaml"
    return Titles(
        language,
        tuple(sorted(listed)),
        parse_yaml(settings, Spelling) if settings.is_file() else Spelling(),
    )
