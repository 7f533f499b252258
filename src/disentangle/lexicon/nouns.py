"""Lists of inanimate nouns, and seeded samples of them."""

import logging
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import seeded_rank
from disentangle.display.console import listing
from disentangle.lexicon import tidying
from disentangle.lexicon.labels import (
    GENDER_HEADERS,
    GLOSS_HEADERS,
    NOUN_HEADERS,
    gender_of,
    require_gender,
    word_column,
)
from disentangle.lexicon.language import Language, load_language, shipped_codes
from disentangle.lexicon.tables import Row, body, find_header, fold, read_rows

log = logging.getLogger(__name__)

_COLUMNS = {
    "noun": NOUN_HEADERS,
    "gender": GENDER_HEADERS,
    "gloss": GLOSS_HEADERS,
    "homograph": ["homograph"],
    "mined": ["mined"],
}


class Noun(NamedTuple):
    word: str
    gender: str
    gloss: str = ""
    homograph: bool | None = None  # whether it is also a verb form or an adjective; None if unknown
    forms: tuple[str, ...] = ()  # in each of the language's cases; empty where unknown
    mined: tuple[str, ...] | None = None  # the forms that can be no other word; None if unknown


def read_nouns(path: Path, language: Language, notes: list[str] | None = None) -> list[Noun]:
    """The file's distinct (word, gender) entries, sorted. `notes` gets what was changed or left out."""
    rows, columns = _body_and_columns(path, read_rows(path), language)
    is_shipped, entries = language.is_shipped_file(path), []
    known = {} if is_shipped else shipped_nouns(language.code)
    for row in rows:
        where, word = f"{path}, row {row.number}", row.cell(columns["noun"])
        if not any(character.isalnum() for character in word):
            raise DisentangleError(f"{where}: the noun is missing. Fill it in or delete the row.")
        gender = gender_by_label(row.cell(columns["gender"]), word, language, known, where)
        homograph = {"yes": True, "no": False}.get(fold(row.cell(columns.get("homograph"))))
        forms = tuple(row.cell(columns.get(case)) for case in language.cases)
        mined = tuple(row.cell(columns["mined"]).split()) if "mined" in columns else None
        entries.append((where, Noun(word, gender, row.cell(columns.get("gloss")), homograph, forms, mined)))
    listed, remarks = ([noun for _, noun in entries], []) if is_shipped else _bare(entries, language, known)
    nouns: dict[tuple[str, str], Noun] = {}
    for noun in listed:
        nouns.setdefault(noun[:2], noun)
    if dropped := len(listed) - len(nouns):
        log.warning(f"{path}: dropped {dropped} duplicate {'row' if dropped == 1 else 'rows'}.")
    for remark in remarks:
        (log.warning if notes is None else notes.append)(f"{path.name}: {remark}")
    for gender in language.genders[:2]:
        if all(noun.gender != gender for noun in nouns.values()):
            raise DisentangleError(
                " ".join([f"{path}: none of its {len(rows)} rows is a {gender} noun. Add some.", *remarks])
            )
    return [nouns[key] for key in sorted(nouns)]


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
    entries: list[tuple[str, Noun]], language: Language, known: dict[str, Noun]
) -> tuple[list[Noun], list[str]]:
    """The nouns as a template needs them, and what that took."""
    bare = [tidying.bare_word(noun.word, noun.gender, language, where) for where, noun in entries]
    spellings = {*known, *bare}
    nouns, changed, unfit, doubtful = [], [], [], []
    for word, (_, noun) in zip(bare, entries, strict=True):
        usual = word.capitalize() if language.capitalises_nouns else word.lower()
        word = usual if word not in known and usual in spellings else word
        if word not in known and tidying.is_unfit(word, language):
            unfit.append(noun.word)
            continue
        if word not in known and tidying.may_be_plural(word, noun.gender, known):
            doubtful.append(noun.word)
        if word != noun.word:
            changed.append(f"{noun.word} as {word}")
        if not any(noun.forms) and word in known and len(known[word].forms) == len(language.cases):
            noun = noun._replace(forms=known[word].forms, mined=known[word].mined)
        nouns.append(noun._replace(word=word))
    remarks = [f"read {listing(changed)}."] if changed else []
    if unfit:
        remarks.append(
            f"left out what is not one singular noun, and cannot fill a template: {listing(unfit)}."
        )
    if doubtful:
        remarks.append(f"kept {listing(doubtful)}. Delete any that is a plural: a template needs a singular.")
    return nouns, remarks


def _body_and_columns(path: Path, rows: list[Row], language: Language) -> tuple[list[Row], dict[str, int]]:
    names = _COLUMNS | {case: [fold(case)] for case in language.cases}
    if header := find_header(rows, names, ["noun", "gender"]):
        return body(rows, header[0]), header[1] | {"noun": word_column(path, rows[header[0]], language.code)}
    first = next((row for row in rows if len(row.cells) > 1), rows[0])
    if first is rows[0] and (
        gender_of(first.cell(1), language.genders) or language.gender_of_determiner(first.cell(1))
    ):
        return rows, {"noun": 0, "gender": 1, "gloss": 2}
    absent = " or ".join(name for name in ("noun", "gender") if not find_header(rows, names, [name]))
    raise DisentangleError(
        f"{path}, row {first.number}: no {absent or 'gender'} column among {', '.join(first.cells)[:200]!r}. "
        "Start the list with the header noun,gender."
    )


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
    return sorted(sample, key=lambda noun: noun[:2])


def require_enough(
    nouns: Sequence[Noun], genders: Sequence[str], folds: int, source: str, remedy: str
) -> None:
    counts = Counter(noun.gender for noun in nouns)
    for gender in genders:
        if counts[gender] < folds:
            raise DisentangleError(
                f"{source} gives {counts[gender]} {gender} nouns, too few for {folds} folds. {remedy}."
            )
