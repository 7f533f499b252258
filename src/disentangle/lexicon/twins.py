"""Words that agree with a noun, each in its form for every gender."""

from functools import lru_cache

from disentangle.common.errors import DisentangleError
from disentangle.lexicon.language import Language
from disentangle.lexicon.tables import body, find_header, fold, read_rows


@lru_cache(16)
def read_twins(language: Language) -> tuple[tuple[str, ...], ...]:
    """Empty for a language that lacks the file."""
    if not (path := language.find("twins")):
        return ()
    rows, genders = read_rows(path), language.genders
    if not (header := find_header(rows, {gender: [fold(gender)] for gender in genders}, genders)):
        raise DisentangleError(f"{path}, row {rows[0].number}: start the list with {','.join(genders)}.")
    twins = []
    for row in body(rows, header[0]):
        twins.append(tuple(row.cell(header[1][gender]) for gender in genders))
        if not all(twins[-1]):
            raise DisentangleError(f"{path}, row {row.number}: a form is missing. Give one for each gender.")
    return tuple(twins)
