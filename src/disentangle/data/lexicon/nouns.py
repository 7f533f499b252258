"""Lists of inanimate nouns, and seeded samples of them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import seeded_rank
from disentangle.data.lexicon import tidying
from disentangle.data.lexicon.labels import (
    GENDER_HEADERS,
    GLOSS_HEADERS,
    NOUN_HEADERS,
    gender_of,
    require_gender,
    word_column,
)
from disentangle.data.lexicon.language import Language, load_language, shipped_codes
from disentangle.data.lexicon.lists import Entry, Layout
from disentangle.data.lexicon.remarks import remark
from disentangle.data.lexicon.tables import fold, read_rows
from disentangle.display.console import listing

_OPTIONAL = {"gloss": GLOSS_HEADERS, "homograph": ["homograph"], "mined": ["mined"]}


class Noun(NamedTuple):
    word: str
    gender: str
    gloss: str = ""
    homograph: bool | None = None  # whether it is also a verb form or an adjective; None if unknown
    forms: tuple[str, ...] = ()  # in each of the language's cases; empty where unknown
    mined: tuple[str, ...] | None = None  # the forms that can be no other word; None if unknown


def read_nouns(path: Path, language: Language) -> list[Noun]:
    """The file's distinct (word, gender) entries, sorted."""
    return list(_shipped(path, language)) if language.is_shipped_file(path) else _read(path, language)


@cache
def _shipped(path: Path, language: Language) -> list[Noun]:
    return _read(path, language)


def _read(path: Path, language: Language) -> list[Noun]:
    rows, is_shipped, entries = _entries(path, language), language.is_shipped_file(path), []
    known = {} if is_shipped else shipped_nouns(language.code)
    for row in rows:
        gender = gender_by_label(row.text("gender"), row.text("noun"), language, known, row.where)
        homograph = {"yes": True, "no": False}.get(fold(row.text("homograph")))
        mined = tuple(row.text("mined").split()) if "mined" in row.cells else None
        forms = tuple(map(row.text, language.cases))
        entries.append(
            (row.where, Noun(row.text("noun"), gender, row.text("gloss"), homograph, forms, mined))
        )
    listed = [noun for _, noun in entries] if is_shipped else _bare(path, entries, language, known)
    nouns: dict[tuple[str, str], Noun] = {}
    for noun in listed:
        nouns.setdefault(noun[:2], noun)
    if dropped := len(listed) - len(nouns):
        remark(path, f"dropped {dropped} duplicate {'row' if dropped == 1 else 'rows'}.")
    for gender in language.genders[:2]:
        if all(noun.gender != gender for noun in nouns.values()):
            raise DisentangleError(f"{path}: none of its {len(rows)} rows is a {gender} noun. Add some.")
    return sorted(nouns.values(), key=lambda noun: (noun.word, language.order.index(noun.gender)))


def known_nouns(path: Path | None, language: Language) -> tuple[list[Noun], list[Noun]]:
    """A run's chosen list, and where that is a user's, the language's other nouns."""
    chosen, usual = read_nouns(path or language.file("nouns"), language), language.find("nouns")
    listed = {noun.word for noun in chosen}
    return chosen, [n for n in read_nouns(usual, language) if n.word not in listed] if path and usual else []


@cache
def shipped_nouns(code: str) -> dict[str, Noun]:
    if code not in shipped_codes():
        return {}
    language = load_language(code)
    return {noun.word: noun for noun in read_nouns(language.file("nouns"), language)}


def gender_by_label(label: str, word: str, language: Language, known: dict[str, Noun], where: str) -> str:
    """A label may be an article. Spanish el and French l' do not always tell."""
    if gender := gender_of(label, language.genders):
        return gender
    if (article := label.lower().replace("’", "'")) not in language.determiner_forms:
        return require_gender(label, language.genders, where)
    fitting = tidying.genders_after(article, word, language)
    if len(fitting) > 1 and word in known:
        fitting = [known[word].gender]
    if len(fitting) != 1:
        raise DisentangleError(
            f"{where}: {label!r} does not show the gender of {word!r}. Write {' or '.join(language.genders)}."
        )
    return fitting[0]


def _bare(
    path: Path, entries: list[tuple[str, Noun]], language: Language, known: dict[str, Noun]
) -> list[Noun]:
    """The nouns as a template needs them."""
    words = tidying.tidied(
        path, [(where, noun.word, noun.gender) for where, noun in entries], language, known
    )
    nouns, unfit, doubtful = [], [], []
    for word, (_, noun) in zip(words, entries, strict=True):
        if word not in known and tidying.is_unfit(word, language):
            unfit.append(noun.word)
            continue
        if word not in known and tidying.may_be_plural(word, noun.gender, known):
            doubtful.append(noun.word)
        if not any(noun.forms) and word in known and len(known[word].forms) == len(language.cases):
            noun = noun._replace(forms=known[word].forms, mined=known[word].mined)
        nouns.append(noun._replace(word=word))
    if unfit:
        remark(path, f"left out what is not one singular noun, and cannot fill a template: {listing(unfit)}.")
    if doubtful:
        remark(path, f"kept {listing(doubtful)}. Delete any that is a plural: a template needs a singular.")
    return nouns


def _entries(path: Path, language: Language) -> list[Entry]:
    rows, cases = read_rows(path, language.code), {case: [fold(case)] for case in language.cases}
    layout, label = (
        Layout({"noun": NOUN_HEADERS, "gender": GENDER_HEADERS}, _OPTIONAL | cases),
        rows[0].cell(1),
    )
    if layout.header(rows) is None and (
        gender_of(label, language.genders) or language.gender_of_determiner(label)
    ):
        return layout.entries(path, rows, {"noun": 0, "gender": 1, "gloss": 2}, max(3, len(rows[0].cells)))
    return layout.read(path, rows, lambda header: {"noun": word_column(path, header, language.code)})


def balanced_sample(nouns: Sequence[Noun], size: int | None, seed: int) -> list[Noun]:
    """Equally many of each gender, `size` in all if there are enough. A larger sample holds every smaller."""
    counts = Counter(noun.gender for noun in nouns)
    if not counts:
        return []
    quota = min(counts.values()) if size is None else min(*counts.values(), size // len(counts))
    taken: Counter[str] = Counter()
    sample = []
    for noun in sorted(nouns, key=lambda noun: seeded_rank(seed, noun.word)):
        taken[noun.gender] += 1
        if taken[noun.gender] <= quota:
            sample.append(noun)
    return sorted(sample, key=lambda noun: noun.word)  # homographs keep the list's order


def capped_sample(
    nouns: Iterable[Noun], classes: Sequence[str], size: int | None, least: int, seed: int
) -> list[Noun]:
    """At most an equal share of `size` for each class. A small one does not hold the others down."""
    ranked = sorted(nouns, key=lambda noun: seeded_rank(seed, f"{noun.word} {noun.gender}"))
    quota = size and max(size // len(classes), least)
    return sorted(noun for value in classes for noun in [n for n in ranked if n.gender == value][:quota])


def require_enough(
    nouns: Sequence[Noun], genders: Sequence[str], folds: int, source: str, remedy: str
) -> None:
    counts = Counter(noun.gender for noun in nouns)
    for gender in genders:
        if counts[gender] < folds:
            raise DisentangleError(
                f"{source} gives {counts[gender]} {gender} nouns, too few for {folds} folds. {remedy}."
            )
