"""Templates with agreement, and the mention frames that have none."""

import re
from dataclasses import dataclass
from itertools import permutations
from operator import itemgetter
from pathlib import Path

from disentangle.common.errors import DisentangleError
from disentangle.data.contexts.occurrence import Occurrence, normalise
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.lists import Entry, Layout
from disentangle.data.lexicon.nouns import Noun
from disentangle.data.lexicon.slots import filled, has_stray_braces, slots_of
from disentangle.data.lexicon.tables import Row, fold, read_lines, read_rows
from disentangle.data.lexicon.twins import read_twins

_TARGET = re.compile(r"(?:noun|word)(?::(\w+))?")
# As in the paper's files: El/La [NOUN] es nuevo/a, and Un(e) [NOUN] est ancien(ne).
_PAPERS_TARGET = re.compile(r"\[(noun|word)\]", re.IGNORECASE)
_PAPERS_CHOICE = re.compile(r"(\w+)(?:/(\w+)|\((\w+)\))")
_HEADERS = (
    "template templates representativetemplate frame frames sentence plantilla modele modello vorlage phrase "
    "frase satz"
).split()
_LAST_WORD = re.compile(r"(?<![\w'])([\w']+) $")
_FIRST_WORD = re.compile(r"[\w']+")


@dataclass(frozen=True)
class Template:
    """`{El|La} {noun} es {nuevo|nueva}.`: a choice lists one form for each of the language's genders."""

    text: str
    plain: str  # the same, normalised
    slots: tuple[str, ...]

    @classmethod
    def parse(cls, text: str, genders: int, where: str) -> "Template":
        """`genders` is the number of forms in a choice; 0 forbids choices, as in a frame."""
        slots = tuple(slots_of(plain := normalise(text)))
        targets = [slot for slot in slots if _TARGET.fullmatch(slot)]
        if len(targets) != 1 or has_stray_braces(plain):
            example = "{El|La} {noun} es {nuevo|nueva}." if genders else "Leo {word} en la lista."
            raise DisentangleError(
                f"{where}: {text!r} needs paired braces and exactly one place for the word, as in {example!r}"
            )
        for slot in slots:
            if slot in targets or slot.count("|") + 1 == genders:
                continue
            if not genders:
                raise DisentangleError(
                    f"{where}: a frame must be the same sentence for both genders. Remove {{{slot}}}."
                )
            raise DisentangleError(f"{where}: {{{slot}}} needs {genders} forms, one a gender, joined by |.")
        return cls(text, plain, slots)

    @property
    def _target(self) -> int:
        return next(place for place, slot in enumerate(self.slots) if _TARGET.fullmatch(slot))

    @property
    def case(self) -> str | None:
        return self.slots[self._target].partition(":")[2] or None

    def fill_noun(self, noun: Noun, language: Language, last: str | None = None) -> Occurrence:
        """As `fill`, with the noun in the template's case."""
        form = noun.forms[language.cases.index(self.case)] if self.case else noun.word
        return self.fill(form, noun.gender, language, last)

    def mention(self, word: str) -> Occurrence:
        """The word in a frame, with nothing adjusted around it."""
        return Occurrence.between(*filled(self.plain, itemgetter(0), {self.slots[0]: word}))

    @property
    def choices(self) -> int:
        return len(self.slots) - 1

    def fill(self, noun: str, gender: str, language: Language, last: str | None = None) -> Occurrence:
        """The noun with agreement, elision and contraction. `last` is another gender for the final choice."""
        target, parts = (
            2 * self._target + 1,
            filled(self.plain, itemgetter(language.genders.index(gender)), {}),
        )
        if last is not None:
            parts[-2] = filled(self.plain, itemgetter(language.genders.index(last)), {})[-2]
        before, slots = _join(parts[:target])
        before = _contract(_adapt_last_word(before, language.before(noun, gender)), slots, language)
        return Occurrence.between(before, noun, _contract(*_join(parts[target + 1 :]), language))


def _in_our_notation(text: str, language: Language | None, where: str) -> str:
    def choice(match: re.Match[str]) -> str:
        first, second, added = match.groups()
        known = {*language.determiners, *read_twins(language)} if language else set()
        # After the slash stands a whole word, or an ending to add or to put in place of the last letter.
        readings = [first + added] if added else [second, first + second, first[:-1] + second]
        other = next((word for word in readings if (first.lower(), word.lower()) in known), None)
        if other is None and (added or (len(second) > 3 and second[:3].lower() == first[:3].lower())):
            other = readings[0]
        if other is None and second == "a" and first.endswith("o"):
            other = readings[2]
        if other is None:
            raise DisentangleError(
                f"{where}: {match[0]!r} is unclear. Write whole forms, as in {{El|La}} {{noun}}."
            )
        return f"{{{first}|{other}}}"

    if "{" in text or not _PAPERS_TARGET.search(text):
        return text
    return _PAPERS_TARGET.sub("{noun}", _PAPERS_CHOICE.sub(choice, text))


def _require_order(template: Template, language: Language, where: str) -> None:
    """The language's determiners and agreeing words show when a choice has its forms the wrong way round."""
    known = {*language.determiners, *read_twins(language)}
    for slot in template.slots:
        forms = tuple(slot.lower().split("|"))
        if forms not in known and (right := next((p for p in permutations(forms) if p in known), None)):
            raise DisentangleError(
                f"{where}: {{{slot}}} is in the wrong order. Give the forms as "
                f"{'|'.join(language.genders)}, as in {{{'|'.join(right)}}}."
            )


def read_templates(path: Path, language: Language) -> list[Template]:
    """A table with a `template` column, or one template a line."""
    return _read(path, language.code, language)


def read_word_frames(path: Path, language: Language) -> list[Template]:
    """The same for sentences in which nothing agrees with the word."""
    return _read(path, language.code, None)


def _read(path: Path, code: str, language: Language | None) -> list[Template]:
    parsed = []
    cases = language.cases if language else ()
    for where, cells in _template_rows(path, code):
        text = _in_our_notation(cells["template"], language, where)
        parsed.append(template := Template.parse(text, len(language.genders) if language else 0, where))
        if template.case and template.case not in cases:
            remedy = f"Use one of {', '.join(cases)}." if cases else "Drop it."
            raise DisentangleError(f"{where}: there is no case {template.case!r} here. {remedy}")
        if language and not language.is_shipped_file(path):
            _require_order(template, language, where)
    if not parsed:
        raise DisentangleError(f"{path} holds no sentence. Add one a line.")
    return list(dict.fromkeys(parsed))


def _template_rows(path: Path, code: str) -> list[Entry]:
    def bare(rows: list[Row]) -> list[Entry]:
        return [
            Entry(f"{path}, row {r.number}", {"template": re.sub(r'^"(.*)"$', r"\1", r.cell(0))})
            for r in rows
        ]

    if path.suffix.lower() not in (".xlsx", ".json", ".jsonl"):
        lines = read_lines(path, code)
        heading = [
            fold(word)
            for row in lines[:20]
            if "{" not in row.cell(0) and not _PAPERS_TARGET.search(row.cell(0))
            for word in re.split(r"[\s,;]", row.cell(0))
        ]
        # With no header, commas belong to the sentences.
        if not heading or (path.suffix.lower() == ".txt" and not set(heading) & set(_HEADERS)):
            return bare(lines)
    rows, layout = (
        read_rows(path, code),
        Layout({"template": _HEADERS}, {"kind": ["kind"]}),
    )  # a label for readers
    if (position := layout.header(rows)) is None:
        return bare(rows)
    if (last := len(rows[position].cells) - 1) == layout.places(rows[position])["template"]:
        # In the last column, further cells can only be the sentence's own commas.
        rows = [Row(row.number, [*row.cells[:last], ", ".join(row.cells[last:])]) for row in rows]
    return layout.read(path, rows)


def _join(parts: list[str]) -> tuple[str, list[int]]:
    """The text, and where each choice starts in it."""
    return "".join(parts), [len("".join(parts[:i])) for i in range(1, len(parts), 2)]


def _cased_like(model: str, text: str) -> str:
    return text[0].upper() + text[1:] if model[0].isupper() else text


def _adapt_last_word(before: str, forms: dict[str, str]) -> str:
    last = _LAST_WORD.search(before)
    if last is None or last[1].lower() not in forms:
        return before
    form = _cased_like(last[1], forms[last[1].lower()])
    return before[: last.start()] + form + ("" if form.endswith("'") else " ")


def _contract(text: str, slots: list[int], language: Language) -> str:
    # Only at a choice: elsewhere "de le" may be a pronoun, which does not contract.
    for start in reversed(slots):
        left, right = _LAST_WORD.search(text[:start]), _FIRST_WORD.match(text, start)
        if left and right and (joined := language.contractions.get(f"{left[1]} {right[0]}".lower())):
            text = text[: left.start()] + _cased_like(left[1], joined) + text[right.end() :]
    return text
