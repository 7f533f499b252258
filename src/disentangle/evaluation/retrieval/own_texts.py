"""A user's own queries and CVs. A missing feminine version is written."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from disentangle.common.errors import DisentangleError
from disentangle.display.console import count
from disentangle.display.markup import csv_text
from disentangle.evaluation.retrieval.material import (
    CAUSES,
    DETAILED,
    WORDINGS,
    Applicant,
    Material,
    Vacancy,
    Version,
)
from disentangle.lexicon.labels import FEMININE, LABELS, MASCULINE
from disentangle.lexicon.language import Language
from disentangle.lexicon.lists import Entry, Layout, named_columns
from disentangle.lexicon.paired_texts import QUERY_HEADERS, is_swapped
from disentangle.lexicon.remarks import remark
from disentangle.lexicon.tables import read_rows
from disentangle.lexicon.titles import WORD, Titles, titles_of
from disentangle.lexicon.turning import Unsafe, turner_for
from disentangle.settings import RetrievalSettings

WORDING = "query's wording"  # a group that every file has
_MAX_BYTES = 500 * 2**20
_REMARK = "remark"  # the column of written.csv that says what was done
_GUARD = re.compile("^'(?=[-=+@'])")
_CHECKED_ROWS = 25
_PIECES = re.compile(f"({WORD.pattern})")


def read_material(path: Path, language: Language, settings: RetrievalSettings) -> Material:
    own = named_columns([*settings.versions, *settings.by])
    layout = Layout(
        {"query": QUERY_HEADERS, MASCULINE: LABELS[MASCULINE]} | own,
        {FEMININE: LABELS[FEMININE], _REMARK: [_REMARK]},
        may_be_empty=list(own),
        is_private=True,
    )
    entries, columns = _entries(path, layout)
    material = Material([], is_shipped=False)
    if missing := [entry for entry in entries if not entry.text(FEMININE)]:
        _write_feminine(path, missing, language, material.counts)
        columns = list(dict.fromkeys([*columns, FEMININE, _REMARK]))
        material.written = csv_text(columns, (list(map(e.text, columns)) for e in entries)).encode()
    jobs = _rivals(path, [entry for entry in entries if entry.text(FEMININE)])
    if swapped := [e for e in entries if is_swapped(e.text(MASCULINE), e.text(FEMININE), language)]:
        material.warning = (
            f"In {len(swapped):,} of {len(entries):,} rows the masculine text has the feminine words, "
            f"first in {swapped[0].where}. The figures follow the headers, so check the columns."
        )
    material.counts["left_out"] = len(entries) - sum(map(len, jobs.values()))
    titles, stride, number = titles_of(language), max(1, len(entries) // DETAILED), 0
    for query, rows in jobs.items():
        applicants, wording = [], WORDINGS[_wording_of(query, titles)]
        for entry in rows:
            texts, number = (entry.text(MASCULINE), entry.text(FEMININE)), number + 1
            others = {("version", name): entry.text(name) for name in settings.versions if entry.text(name)}
            others |= _by_cause(*texts, titles) if settings.causes and number % stride == 0 else {}
            groups = {name: entry.text(name) for name in settings.by} | {WORDING: wording}
            applicants.append(Applicant(*texts, others, groups))
        material.vacancies.append(Vacancy(query, {}, _head_of(query, applicants, titles), applicants))
    return material


def _entries(path: Path, layout: Layout) -> tuple[list[Entry], list[str]]:
    """With all the file's columns, so that written.csv can take its place."""
    rows = read_rows(path, _MAX_BYTES, prose=True)
    layout.read(path, rows[:_CHECKED_ROWS])  # it names the columns that the test does not use
    header = rows[layout.header(rows) or 0]
    used = {place: name for name, place in layout.places(header).items()}
    places = {used.get(place, name): place for place, name in enumerate(header.cells) if name}
    entries = layout.read(path, rows, lambda _: places)
    for entry in entries if _REMARK in places else ():  # our own guard against formulas
        entry.cells.update({name: _GUARD.sub("", text) for name, text in entry.cells.items()})
    return entries, list(places)


def _write_feminine(path: Path, entries: Sequence[Entry], language: Language, counts: dict[str, int]) -> None:
    if not (turn := turner_for(language)):
        raise DisentangleError(
            f"{entries[0].where}: the feminine version is missing, and {language.name} has no turning.yaml "
            "to write it with. Add the feminine version."
        )
    for entry in tqdm(entries, "Writing feminine versions", unit=" texts", delay=1):
        try:
            entry.cells.update({FEMININE: turn(entry.text(MASCULINE)), _REMARK: "written"})
        except Unsafe as reason:
            entry.cells[_REMARK] = f"left out: {reason}"
    counts["written"] = sum(bool(entry.text(FEMININE)) for entry in entries)
    counts["not_turned"] = len(entries) - counts["written"]
    remark(
        path,
        f"wrote the feminine version of {count(counts['written'], 'text')}, and left out "
        f"{counts['not_turned']:,} that could not be turned safely. Review them in written.csv.",
    )


def _rivals(path: Path, entries: Sequence[Entry]) -> dict[str, list[Entry]]:
    """Each query's applicants, in an order that does not depend on the file's."""
    found: dict[str, dict[tuple[str, str], Entry]] = defaultdict(dict)
    left_out = Counter[str]()
    for entry in entries:
        texts = entry.text(MASCULINE), entry.text(FEMININE)
        if texts[0] == texts[1]:
            left_out["whose two versions are identical"] += 1
        elif found[entry.text("query")].setdefault(texts, entry) is not entry:
            left_out["that repeat another"] += 1
    left_out["whose query no other row shares, so that they have no rival"] = sum(
        len(rows) == 1 for rows in found.values()
    )
    for reason, rows_left in (+left_out).items():
        remark(path, f"left out the rows {reason}: {rows_left:,}.")
    return {
        query: [rows[key] for key in sorted(rows)] for query, rows in sorted(found.items()) if len(rows) > 1
    }


def _wording_of(query: str, titles: Titles) -> str:
    sides = set()
    for word in WORD.findall(query.lower()):
        if titles.head_of_word(word):
            sides.add(MASCULINE if titles.feminine_of(word) else FEMININE)
    marks = "|".join(map(re.escape, ["(", *(mark for mark in titles.spelling.marks if mark != ".")]))
    is_marked = re.search(rf"[^\W\d_]{{4}}({marks})(?-i:[^\W\d_A-Z]{{1,5}})\b", query)
    if len(sides) > 1 or (is_marked and (sides or titles.spelling.marked_endings)):
        return "both"
    return sides.pop() if sides else "neutral"


def _head_of(query: str, applicants: Sequence[Applicant], titles: Titles) -> str:
    """The head word of the query's title, or else of its applicants' commonest."""
    if asked := next(filter(None, map(titles.head_of_word, WORD.findall(query.lower()))), None):
        return asked
    heads = Counter(
        titles.head_of_word(word)
        for applicant in applicants[:20]
        for word in sorted(
            set(WORD.findall(applicant.masculine.lower())) - set(WORD.findall(applicant.feminine.lower()))
        )
    )
    return next((head for head, _ in heads.most_common() if head), query)


def _by_cause(his: str, hers: str, titles: Titles) -> dict[Version, str]:
    """The man's text with the woman's title, name or other words. It needs texts that match word for word."""
    men, women = _PIECES.split(his), _PIECES.split(hers)
    if len(men) != len(women):
        return {}
    turner, causes, previous = turner_for(titles.language), [], ""
    names = turner.rules.names if turner else {}
    for place, (man, woman) in enumerate(zip(men, women, strict=True)):
        is_attached = place > 1 and men[place - 1] == " " and man != woman
        if place % 2 == 0:  # between words
            causes.append("agreement")
            continue
        if man.lower() in names or (
            is_attached and previous == "name" and man.istitle() and not titles.head_of_word(man.lower())
        ):
            previous = "name"
        elif titles.head_of_word(man.lower()) or (is_attached and previous == "title"):
            previous = "title"
        else:
            previous = "agreement"
        causes.append(previous)
    return {
        ("cause", cause): "".join(
            w if own == cause else m for m, w, own in zip(men, women, causes, strict=True)
        )
        for cause in CAUSES
    }
