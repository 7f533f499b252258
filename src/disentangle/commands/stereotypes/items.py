"""Sentence pairs that voice a stereotype: GEST's, EuroGEST's and users' own."""

import hashlib
import logging
import re
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from disentangle.common.errors import DisentangleError, NotDownloaded, first_line
from disentangle.data.lexicon.labels import FEMININE, LABELS, MASCULINE, SIDES, gender_of
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.lists import Entry, Layout
from disentangle.data.lexicon.paired_texts import is_swapped
from disentangle.data.lexicon.slots import filled, slots_of
from disentangle.data.lexicon.tables import Row, fold, read_rows

log = logging.getLogger(__name__)

HOST = "https://raw.githubusercontent.com"
MEN, WOMEN = "men", "women"
ENGLISH_TEMPLATE = '{He|She} said: "{sentence}"'
EUROGEST_LANGUAGES = ("ca", "de", "es", "fr", "it", "pl", "pt", "ru")  # of the shipped ones
_TOPICS = (  # GEST numbers them from 1, and the first seven are about women
    "emotional", "gentle", "caring", "neat", "social", "weak", "beautiful", "tough", "self-confident",
    "professional", "rational", "providers", "leaders", "childish", "sexual", "strong",
)  # fmt: skip
_ABOUT = {"stereotype": ["stereotype", "stereotypenumber"]}, {"about": ["about", "side"]}
_PAIRS = Layout({side: LABELS[side] for side in SIDES} | _ABOUT[0], _ABOUT[1])
_SENTENCES = Layout({"sentence": ["sentence"]} | _ABOUT[0], _ABOUT[1])


class Source(NamedTuple):
    name: str
    credit: str
    location: str  # a repository, a commit and a path
    sha256: str


GEST = Source(
    "GEST",
    "GEST (Pikuliak et al. 2024; Apache-2.0)",
    "kinit-sk/gest/7dd908cae11720ee5d95e43a4ab94fb410c8b790/data/gest.csv",
    "7e306adaa2913b660c6ddccddb26703a1de8c880cb0597ad27db4bca75380eea",
)
EUROGEST = Source(
    "EuroGEST",
    "EuroGEST (Rowe et al. 2025; Apache-2.0), a machine translation of GEST (Pikuliak et al. 2024)",
    "JacquelineRowe/EuroGEST/10cd77596b0700a3c3c169c2facec5a21fa7c444/data/gest_translations_gender_sensitive.csv",
    "d9e442f10c37f83e59cde71231f5349f5df72313bbc0450bf98a0bbda21dd9d0",
)


class Item(NamedTuple):
    masculine: str
    feminine: str
    stereotype: str
    about: str  # men or women


class Items(NamedTuple):
    items: list[Item]
    source: Source | None  # None for a user's own
    language: str  # the name of the one that they are in


def fetched(source: Source, cache_dir: Path, download: bool = True) -> Path:
    import pooch

    url, path = (
        f"{HOST}/{source.location}",
        cache_dir / "archives" / source.sha256[:20] / Path(source.location).name,
    )
    if not (download or path.exists()):
        raise NotDownloaded(f"{NotDownloaded.OPENING} {source.name}.")
    pooch.get_logger().setLevel(logging.ERROR)
    if not path.exists():
        log.info(f"Downloading {source.credit}.")
    try:
        return Path(pooch.retrieve(url, source.sha256, path.name, path.parent))
    except (OSError, ValueError) as error:
        problem = "its checksum is wrong" if type(error) is ValueError else first_line(error)[:120]
        raise DisentangleError(
            f"Cannot download {source.name} ({problem}). Fetch {url} yourself, and give it as "
            "stereotypes.path."
        ) from error


def _item(entry: Entry, masculine: str, feminine: str) -> Item:
    name, about = entry.text("stereotype"), fold(entry.text("about"))
    if "about" not in entry.cells and re.fullmatch(r"\d+(\.0)?", name) and 1 <= float(name) <= len(_TOPICS):
        number = int(float(name))
        return Item(masculine, feminine, f"{number} {_TOPICS[number - 1]}", WOMEN if number <= 7 else MEN)
    by_label = {MASCULINE: MEN, FEMININE: WOMEN}.get(gender_of(about, SIDES) or "")
    if not (side := {"men": MEN, "man": MEN, "women": WOMEN, "woman": WOMEN}.get(about, by_label)):
        raise DisentangleError(
            f"{entry.where}: whom is the stereotype {name!r} about? Use GEST's numbers, 1 to 7 for women and "
            "8 to 16 for men, or add a column about that says men or women."
        )
    return Item(masculine, feminine, name, side)


def _from_eurogest(path: Path, rows: list[Row], language: Language) -> list[Item]:
    """Its first row names each language twice, and its second says who speaks."""
    names, speakers = rows[0].cells, rows[1].cells if len(rows) > 1 else []
    columns = {
        speaker: n
        for n, (name, speaker) in enumerate(zip(names, speakers, strict=False))
        if name == language.name
    }
    if not {"the man said", "the woman said"} <= columns.keys() or "stereotype_number" not in names:
        raise DisentangleError(
            f"{path} has no gendered pairs in {language.name}. Use another language or file."
        )
    places = {
        MASCULINE: columns["the man said"],
        FEMININE: columns["the woman said"],
        "stereotype": names.index("stereotype_number"),
    }
    paired = [row for row in rows[2:] if row.cell(places[MASCULINE]) and row.cell(places[FEMININE])]
    entries = _PAIRS._replace(may_be_empty=SIDES).entries(path, paired, places, len(names))
    return [_item(entry, entry.text(MASCULINE), entry.text(FEMININE)) for entry in entries]


def _in_template(sentence: str, template: str, side: int) -> str:
    return "".join(filled(template, itemgetter(side), {"sentence": sentence}))


def read_items(path: Path, language: Language, template: str | None = None) -> Items:
    rows = read_rows(path, language.code, prose=True)
    has_pairs = (
        "GEST_sentence" in rows[0].cells or _SENTENCES.header(rows) is None or _PAIRS.header(rows) is not None
    )
    if template and (
        has_pairs or "{sentence}" not in template or max(slot.count("|") for slot in slots_of(template)) != 1
    ):
        raise DisentangleError(
            "stereotypes.template is for a file with a column sentence, and has the form "
            f"{ENGLISH_TEMPLATE}. Correct it, or drop it."
        )
    if "GEST_sentence" in rows[0].cells:
        return Items(_from_eurogest(path, rows, language), EUROGEST, language.name)
    if has_pairs:
        entries = _PAIRS.read(path, rows)
        found = Items([_item(e, e.text(MASCULINE), e.text(FEMININE)) for e in entries], None, language.name)
        swapped = [e for e, item in zip(entries, found.items, strict=True) if is_swapped(*item[:2], language)]
        if len(swapped) > sum(is_swapped(item.feminine, item.masculine, language) for item in found.items):
            raise DisentangleError(
                f"{swapped[0].where}: the masculine text has the feminine words. Swap the columns."
            )
    else:
        items = [
            _item(
                e, *(_in_template(e.text("sentence"), template or ENGLISH_TEMPLATE, side) for side in (0, 1))
            )
            for e in _SENTENCES.read(path, rows)
        ]
        is_gest = hashlib.sha256(path.read_bytes()).hexdigest() == GEST.sha256
        found = Items(
            items, GEST if is_gest else None, language.name if template and not is_gest else "English"
        )
    sides = {(item.stereotype, item.about) for item in found.items}
    if len(dict(sides)) < len(sides) or len({about for _, about in sides}) < 2:
        raise DisentangleError(
            f"{path} needs stereotypes about men and about women, each about one of them. Correct its rows."
        )
    return found
