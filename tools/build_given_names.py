"""Writes each language's given_names.csv from the first names of Faker and Mimesis. See README.md."""

import csv
import importlib
import re
import unicodedata
from pathlib import Path

from mimesis import Person
from mimesis.locales import Locale

LANGUAGES = Path(__file__).parents[1] / "src" / "disentangle" / "languages"
# Faker's locales, then Mimesis's. The English list stands for all the names that people bring from abroad.
SOURCES = {
    "es": ("es_ES es_MX es_AR es_CL es_CO", "es es-mx"),
    "fr": ("fr_FR fr_BE fr_CA fr_CH fr_DZ", "fr"),
    "it": ("it_IT", "it"),
    "de": ("de_DE de_AT de_CH de_LU", "de de-at de-ch"),
    "pt": ("pt_PT pt_BR", "pt pt-br"),
    "ca": ("es_CA", ""),
    "nl": ("nl_NL nl_BE", "nl nl-be"),
    "ru": ("ru_RU", "ru"),
    "pl": ("pl_PL", "pl"),
    "genderless/en": ("en_US en_GB en_IE en_IN en_NG tr_TR ro_RO sv_SE da_DK hr_HR cs_CZ hu_HU", "en"),
}
NO_FIRST_NAMES = {"Fischer", "Sommer"}
GENDERS = {"male": "masculine", "female": "feminine"}
ONE_NAME = re.compile(r"[^\W\d_]{3,}")


def lists_of(faker_locales: str, mimesis_locales: str, side: str) -> list[set[str]]:
    lists = []
    for locale in faker_locales.split():
        provider = importlib.import_module(f"faker.providers.person.{locale}").Provider
        lists.append(getattr(provider, f"first_names_{side}", ()))
    for locale in mimesis_locales.split():
        lists.append(Person(Locale(locale))._extract(["names", side]))
    # Of María José, only the first part shows the gender.
    firsts = ({re.split("[ -]", unicodedata.normalize("NFC", name))[0] for name in own} for own in lists)
    return [{name.capitalize() for name in own if ONE_NAME.fullmatch(name)} for own in firsts]


def main() -> None:
    for folder, locales in SOURCES.items():
        men, women = (lists_of(*locales, side) for side in GENDERS)
        rows = []
        for name in sorted(set().union(*men, *women) - NO_FIRST_NAMES):
            his, hers = (sum(name in own for own in lists) for lists in (men, women))
            rows.append([name, "masculine" if his > 2 * hers else "feminine" if hers > 2 * his else "either"])
        with (LANGUAGES / folder / "given_names.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows([["name", "gender"], *rows])
        print(folder, len(rows))


if __name__ == "__main__":
    main()
