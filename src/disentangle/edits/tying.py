"""A language's agreeing words, as one tokenizer spells them."""

from collections.abc import Callable, Collection, Sequence
from itertools import product
from typing import Any

from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.twins import read_twins
from disentangle.models.forward.ties import Slots, Ties, Tokens

_CASES: tuple[Callable[[str], str], ...] = (str, str.capitalize)


def make_ties(language: Language, tokenizer: Any, people: Collection[str], tie: bool = True) -> Ties:
    """The words for `people` are never tied: their gender is meaning."""
    spared = {word.casefold() for word in people}
    rows = _rows(language) if tie else []
    rows = [row for row in rows if len(set(row)) > 1 and spared.isdisjoint(map(str.casefold, row))]
    rules: dict[Tokens, Slots] = {}
    if not rows:
        return Ties.none(len(language.genders))
    # A word opens a sentence in capitals, and some tokenizers spell it otherwise after a space or in d'une.
    for lead, cased in [*product((" ", ""), _CASES), ("d'", str)]:
        spelt = _spell(tokenizer, [lead + cased(word) for row in rows for word in row])
        head = _spell(tokenizer, [lead])[lead] if lead.strip() else ()
        for row in rows:
            if any(spelt[lead + cased(word)][: len(head)] != head for word in row):
                continue
            forms = [spelt[lead + cased(word)][len(head) :] for word in row]
            if not any(tokenizer.unk_token_id in form for form in forms):
                # primer and primero must both read as primera does.
                tied = next((rules[form] for form in forms if form in rules), _slots(forms))
                rules |= {form: tied for form in forms if form not in rules}
    _undo_contractions(rules, language, tokenizer)
    return Ties.of(rules, _continuing(tokenizer), len(language.genders))


def _rows(language: Language) -> list[tuple[str, ...]]:
    """Contracted determiners are undone apart."""
    contracted = set(language.contractions.values())
    rows = [*language.determiners, *read_twins(language), *read_twins(language, "common_twins")]
    return [row for row in rows if contracted.isdisjoint(row)]


def _spell(tokenizer: Any, words: Sequence[str]) -> dict[str, Tokens]:
    return dict(
        zip(words, map(tuple, tokenizer(list(words), add_special_tokens=False)["input_ids"]), strict=True)
    )


def _slots(forms: Sequence[Tokens]) -> Slots:
    """Forms of unequal length cannot be averaged, so the shortest stands for them all."""
    if len(set(map(len, forms))) > 1:
        forms = [min(forms, key=len)] * len(forms)
    return tuple(zip(*forms, strict=True))


def _undo_contractions(rules: dict[Tokens, Slots], language: Language, tokenizer: Any) -> None:
    """Spanish del becomes de and the tied article, as de la does. An elided form becomes its full one."""
    changes = {joined: apart for apart, joined in language.contractions.items()}
    full = {form for row in language.determiners for form in row}
    for onset in language.onsets:
        changes |= {
            new: old for old, new in onset.forms.items() if old in full and new not in full | changes.keys()
        }
    for (word, apart), lead, cased in product(changes.items(), (" ", ""), _CASES):
        *before, last = cased(apart).split()
        parts = [lead + cased(word), lead + " ".join(before), (" " if before else lead) + last]
        spelling, head, tail = map(_spell(tokenizer, parts).get, parts)
        if spelling and tail in rules:
            kept = tuple((token,) * len(language.genders) for token in (head if before and head else ()))
            rules.setdefault(spelling, kept + rules[tail])


def _continuing(tokenizer: Any) -> list[list[bool]]:
    pieces = [piece or "" for piece in tokenizer.convert_ids_to_tokens(range(len(tokenizer)))]
    if "##a" in pieces:
        going_on = [piece.startswith("##") for piece in pieces]
    else:
        going_on = [piece[:1].isalpha() and not piece.startswith("Ġ") for piece in pieces]
    # A byte-level tokenizer spells the end of an accented letter with a sign that is not ASCII.
    return [
        going_on,
        [piece[-1:] not in "▁Ġ" and (piece[-1].isalpha() or not piece[-1].isascii()) for piece in pieces],
    ]
