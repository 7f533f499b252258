"""Words as people list them, with articles and remarks, and what those show."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from disentangle.common.errors import DisentangleError
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.remarks import remark
from disentangle.display.console import listing

_REMARK = re.compile(r"\s*[(\[][^()\[\]]*[)\]]$")
_FIRST_WORD = re.compile(r"(\w+['’]|\w+ ) ?(\w.*)")
_NO_SINGLE_NOUN = re.compile(r"[/,;|()\[\]{}]")


def genders_after(determiner: str, word: str, language: Language) -> list[str]:
    """The genders that a noun may have after this determiner, by the first entry that gives it."""
    for forms in language.determiners:
        before = zip(language.genders, forms, strict=True)
        if fitting := [g for g, form in before if determiner in (form, language.before(word, g).get(form))]:
            return fitting
    return []


def bare_word(entry: str, gender: str | None, language: Language, where: str) -> str:
    """Without an article before it or a remark after it. The article must fit the gender, if one is given."""
    word = _REMARK.sub("", entry) or entry
    match = _FIRST_WORD.fullmatch(word)
    if not match or (article := match[1].strip().lower().replace("’", "'")) not in language.determiner_forms:
        return word
    if gender and (fitting := genders_after(article, match[2], language)) and gender not in fitting:
        raise DisentangleError(
            f"{where}: {entry!r} stands as {gender}, but its article is {fitting[0]}. "
            "Correct the row, or the order of the columns."
        )
    return match[2]


def tidied(
    path: Path,
    entries: Sequence[tuple[str, str, str | None]],
    language: Language,
    known: Collection[str],
    has_names: bool = False,
) -> list[str]:
    """Each word bare and in its usual case. An entry is a place in the file, a word, and any gender.

    Where all the words have the wrong case, all are changed, unless the list may hold names.
    """
    bare = [bare_word(word, gender, language, where) for where, word, gender in entries]
    usual = [word.capitalize() if language.capitalises_nouns else word.lower() for word in bare]
    is_uniform = not has_names and all(
        word != spelling for word, spelling in zip(bare, usual, strict=True) if word.isalpha()
    )
    listed, words = set(bare), []
    for word, spelling in zip(bare, usual, strict=True):
        spelt = next((s for s in (word, spelling, word.lower()) if s in known), None)
        words.append(spelt or (spelling if is_uniform or spelling in listed else word))
    if changed := [f"{old} as {new}" for (_, old, _), new in zip(entries, words, strict=True) if old != new]:
        remark(path, f"read {listing(list(dict.fromkeys(changed)))}.")
    return words


def is_several(word: str) -> bool:
    return bool(_NO_SINGLE_NOUN.search(word))


def is_unfit(word: str, language: Language) -> bool:
    """Whether it is several words, or surely a plural."""
    plurals = language.cleaning.plurals
    return is_several(word) or bool(plurals and plurals.search(word))


def may_be_plural(word: str, gender: str, known: Mapping[str, Any]) -> bool:
    """`known` holds singular nouns. French logos is one too, so this can only raise a doubt."""
    stems = [word.removesuffix(ending) for ending in ("s", "es", "x") if word.endswith(ending)]
    return any(len(stem) > 3 and stem in known and known[stem].gender == gender for stem in stems)
