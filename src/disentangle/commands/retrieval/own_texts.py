"""A user's own adverts and CVs as the material of a test. A missing version is written."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from disentangle.commands.retrieval.causes import by_cause, head_of, wording_of
from disentangle.commands.retrieval.files import QUERY, REMARK, SOURCE, TEXT, read_adverts, read_cvs
from disentangle.commands.retrieval.settings import Settings
from disentangle.commands.retrieval.writer.writing import writer_for
from disentangle.common.errors import DisentangleError
from disentangle.data.lexicon.frequency import other_language
from disentangle.data.lexicon.labels import FEMININE, MASCULINE, SIDES
from disentangle.data.lexicon.language import ENGLISH, Language, load_language, shipped_codes
from disentangle.data.lexicon.lists import Entry
from disentangle.data.lexicon.paired_texts import is_swapped
from disentangle.data.lexicon.remarks import remark
from disentangle.data.lexicon.tables import tidy
from disentangle.data.lexicon.titles import titles_of
from disentangle.display.console import count
from disentangle.display.markup import csv_text
from disentangle.search.material import DETAILED, WORDINGS, Applicant, Material, Vacancy

WORDING = "query's wording"  # a group of its own, where the queries differ in it
MAX_APPLICATIONS = 2_000_000
_SAMPLE = 200  # CVs


def read_material(path: Path, adverts_path: Path | None, language: Language, settings: Settings) -> Material:
    adverts = read_adverts(adverts_path, language.code, settings.by) if adverts_path else []
    by_advert = [name for name in settings.by if adverts and name in adverts[0].cells]
    by_cv = [name for name in settings.by if name not in by_advert]
    entries = read_cvs(path, language.code, [*settings.versions, *by_cv], bool(adverts))
    if len(entries) * len(adverts) > MAX_APPLICATIONS:
        raise DisentangleError(
            f"{len(entries):,} CVs for {len(adverts):,} adverts are over {MAX_APPLICATIONS:,} applications, "
            "which is the limit. Give a sample of either."
        )
    material = Material([], is_shipped=False, by=list(settings.by), shares_its_cvs=bool(adverts))
    sample = entries[:: max(1, len(entries) // _SAMPLE)]
    other = _other_language(
        " ".join(e.text(TEXT) + e.text(MASCULINE) + e.text(FEMININE) for e in sample), language
    )
    if not other:
        material.warning = _on_swapped_columns([e for e in sample if all(map(e.text, SIDES))], language)
    if missing := [entry for entry in entries if not all(map(entry.text, SIDES))]:
        material.counts |= _write_versions(path, missing, language, other)
        columns = [*[QUERY] * (not adverts), *SIDES, *settings.versions, *by_cv, SOURCE, REMARK]
        material.written = csv_text(columns, (list(map(e.text, columns)) for e in entries)).encode()
    jobs, repeats = _rivals(path, [entry for entry in entries if all(map(entry.text, SIDES))])
    material.counts["left_out"] = len(entries) - repeats - sum(map(len, jobs.values()))
    material.left_out = material.counts["left_out"] / (len(entries) - repeats)
    titles, first_with, number = titles_of(language), dict[tuple[str, str], str](), 0
    stride = max(1, len(entries) // DETAILED)
    for rows in jobs.values():
        applicants = []
        for entry in rows:
            texts, number = (entry.text(MASCULINE), entry.text(FEMININE)), number + 1
            others = {("version", name): entry.text(name) for name in settings.versions if entry.text(name)}
            others |= (
                by_cause(*texts, titles) if settings.causes and not other and number % stride == 0 else {}
            )
            groups = {name: tidy(entry.text(name)) for name in by_cv}
            applicants.append(
                Applicant(*texts, others, groups, first_with.setdefault(texts, entry.text(SOURCE)))
            )
        for advert in _distinct(adverts) or rows[:1]:
            query, groups = advert.text(QUERY), {name: tidy(advert.text(name)) for name in by_advert}
            head = head_of(query, [] if adverts else applicants, titles)
            groups |= {} if other else {WORDING: WORDINGS[wording_of(query, titles)]}
            material.vacancies.append(Vacancy(query, {}, head, applicants, groups))
    return material


def _other_language(text: str, language: Language) -> Language | None:
    code = other_language(text, language.code, [ENGLISH, *shipped_codes()])
    return load_language(code) if code else None


def _distinct(adverts: Sequence[Entry]) -> list[Entry]:
    by_text = {tidy(advert.text(QUERY)): advert for advert in reversed(adverts)}
    return [by_text[text] for text in sorted(by_text)]


def _on_swapped_columns(entries: Sequence[Entry], language: Language) -> str | None:
    if not (swapped := [e for e in entries if is_swapped(e.text(MASCULINE), e.text(FEMININE), language)]):
        return None
    return (
        f"In {len(swapped) / len(entries):.0%} of the rows the masculine text has the feminine words, as in "
        f"{swapped[0].where}. The figures follow the headers, so check the columns."
    )


def _write_versions(
    path: Path, entries: Sequence[Entry], language: Language, other: Language | None
) -> dict[str, int]:
    """In the wrong language only the names would change, and the search would look fairer than it is."""
    if other or not (write := writer_for(language)):
        of_the_cv = other or language
        remedy = (
            f"Set language={of_the_cv.code}."
            if writer_for(of_the_cv)
            else "Give both, as the columns masculine and feminine."
        )
        raise DisentangleError(
            f"{entries[0].where}: one version of this CV is missing, and these CVs are in {of_the_cv.name}, "
            f"for which this run has no rules to write it. {remedy}"
        )
    counts = Counter(written=0, not_turned=0, marked=0)
    for entry in tqdm(entries, "Writing the other versions", unit=" CVs", delay=1):
        gender = next((side for side in SIDES if entry.text(side)), None)
        given = entry.text(gender or TEXT)
        written, foreign = write(given, gender), _other_language(given, language)
        entry.cells[written.gender] = given
        if foreign or written.text == given:
            reason = f"it is in {foreign.name}" if foreign else "no word of it is known to show a gender"
            entry.cells[REMARK], counts["not_turned"] = f"left out: {reason}", counts["not_turned"] + 1
            continue
        side = SIDES[1 - SIDES.index(written.gender)]
        entry.cells[side] = written.text
        entry.cells[REMARK] = "; ".join(
            [f"wrote the {side}", *(f"review {passage}" for passage in written.to_review)]
        )
        counts.update(written=1, marked=int(bool(written.to_review)))
    remark(
        path,
        f"wrote the other version of {count(counts['written'], 'CV')}, of which {counts['marked']:,} have a "
        f"line that is marked for review, and left out {counts['not_turned']:,}. Review them in written.csv.",
    )
    return counts


def _rivals(path: Path, entries: Sequence[Entry]) -> tuple[dict[str, list[Entry]], int]:
    """Each query's applicants, in an order that does not depend on the file's, and the number of repeats."""
    found: dict[str, dict[tuple[str, str], Entry]] = defaultdict(dict)
    left_out = Counter[str]()
    for entry in entries:
        texts = entry.text(MASCULINE), entry.text(FEMININE)
        if texts[0] == texts[1]:
            left_out["whose two versions are identical"] += 1
        elif found[tidy(entry.text(QUERY))].setdefault(texts, entry) is not entry:
            left_out["that repeat another"] += 1
    left_out["that have no rival, since no other has their query"] = sum(
        len(rows) == 1 for rows in found.values()
    )
    for reason, number in (+left_out).items():
        remark(path, f"left out the CVs {reason}: {number:,}.")
    jobs = {
        query: [rows[key] for key in sorted(rows)] for query, rows in sorted(found.items()) if len(rows) > 1
    }
    return jobs, left_out["that repeat another"]
