"""Say how many of a treebank's agreeing tokens are tied: python tools/check_twins.py CODE TREEBANK

An agreeing token is a determiner, adjective, numeral or participle that depends on a noun and whose form
shows gender. It is taken as written, so Spanish del is one form. Left out, whether tied or not, are:

- forms that SAME_FOR_ALL matches, which goes by endings and so makes a few mistakes either way;
- words with a plural noun in German, Dutch, Russian and Polish;
- numerals to which the treebank gives no gender, and forms with a digit or a full stop.
"""

import argparse
import csv
import gzip
import re
from collections.abc import Iterator
from pathlib import Path

import yaml

LANGUAGES = Path(__file__).parent.parent / "src" / "disentangle" / "languages"
NO_GENDER_IN_PLURAL = {"de", "nl", "ru", "pl"}
SAME_FOR_ALL = {
    "es": r"(?!es[t]?e$|.*(dor|tor|ol|es|an)es$).*(es?|[aiu]l|ar|[aeio]z|ior|[ií]stas?|[íú]|ble)"
    r"|[st]us?|mis?|cada|cualquier|gran|más|demás|menos|(mej|pe|may|men)or|joven|común",
    "fr": r"(?!(un|cett|aucun|tout)es?$|.*(é|[^gq]u|i|[^s]t|nn|ll|[aeiou]s|èr|iv|al|[nr]d|in|eur)es?$).*es?"
    r"|.*(ist|oir|air)es?|[ld]'|[cmts]es|aux|[nv]os|leurs?|plusieurs",
    "it": r"(?!(qua|ta)nt[ei]$).*(al|il|ol|ar|ior|nt|es)[ei]|.*ista|.*ll'|l'"
    r"|(grand|fort|brev|grav|verd|giovan|comun|semplic|minor)[ei]|ogni|qualche|qualsiasi|loro|gran",
    "pt": r"(?!.*(es[st]|quel)es?$|.*(dor|tor|es)es$).*(es?|[aeiu]l|[ae]is|ar|z|ior|istas?)"
    r"|cada|qualquer|quaisquer|(melh|pi|men)or|comu(m|ns)|jove(m|ns)",
    "ca": r"(?!(del|el|al|pel)s?$|(quant|tant|sant)s?$).*([aei]ls?|[ae]nts?|ars?|iors?|bles?|ist(a|es)|aç)"
    r"|l'|cada|cap|qualsevol|grans?|(mill|pitj|maj|men)ors?|(jove|lliure)s?|[nv]ostres|altres",
    "de": r"(?!(k?ein|[mds]ein|ihr|das)$).*(?<!e)(?<!e[mnrs])|dessen|deren",
    "nl": r".*(en|ste)|[mz]ijn|zo'n|m'n|z'n|je|jouw|uw|haar|hun|veel|meer|wat|(twee|der|vier|vijf|zes)de",
    "ru": r"его|е[её]|их",
    "pl": r"jego|jej|ich",
}


def read_rows(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return [[cell.lower() for cell in row] for row in csv.reader(file)][1:]


def tied_forms(code: str, lists: list[str]) -> set[str]:
    """The determiners, their contracted and elided forms, and the lists' rows, less the rows for people."""
    folder = LANGUAGES / code
    language = yaml.safe_load((folder / "language.yaml").read_text(encoding="utf-8"))
    pairs = read_rows(folder / "gender_pairs.csv") + read_rows(folder / "occupations.csv")
    people = {word for row in pairs for word in row[:2]}
    determiners = [row.split("|") for row in language["determiners"]]
    rows = determiners + [row for name in lists for row in read_rows(folder / name)]
    tied = {form for row in rows if len(set(row)) > 1 and people.isdisjoint(row) for form in row}
    for onset in language.get("onsets", []):
        tied |= {new for old, new in onset["forms"].items() if any(old in row for row in determiners)}
    contractions = language.get("contractions", {})
    return tied | {joined for apart, joined in contractions.items() if apart.split()[-1] in tied}


def sentences(treebank: Path) -> Iterator[dict[str, list[str]]]:
    """Each sentence's words by number. The parts of a contraction take its written form."""
    opener = gzip.open if treebank.suffix == ".gz" else open
    with opener(treebank, "rt", encoding="utf-8") as file:
        blocks = file.read().split("\n\n")
    for block in blocks:
        lines = [line.split("\t") for line in block.split("\n") if line[:1].isdigit()]
        words = {fields[0]: fields for fields in lines if fields[0].isdigit()}
        for fields in lines:
            if "-" in fields[0]:
                first, last = map(int, fields[0].split("-"))
                for number in range(first, last + 1):
                    words[str(number)][1] = fields[1]
        yield words


def agreeing_tokens(code: str, treebank: Path) -> Iterator[str]:
    for words in sentences(treebank):
        for _, written, _, tag, _, features, head, relation, *_ in words.values():
            form, noun = written.lower().replace("’", "'"), words.get(head)
            if not noun or noun[3] != "NOUN" or not relation.startswith(("det", "amod", "nummod", "acl")):
                continue
            if code in NO_GENDER_IN_PLURAL and "Number=Plur" in noun[5]:
                continue
            is_numeral = tag == "NUM" and "Gender=" in features
            agrees = tag in ("DET", "ADJ") or is_numeral or "VerbForm=Part" in features
            if agrees and not re.search(r"[\d.]", form) and not re.fullmatch(SAME_FOR_ALL[code], form):
                yield form


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("code", choices=sorted(SAME_FOR_ALL))
    parser.add_argument("treebank", type=Path, help="a CoNLL-U file, plain or gzipped")
    arguments = parser.parse_args()
    tokens = list(agreeing_tokens(arguments.code, arguments.treebank))
    if not tokens:
        parser.error("the treebank has no agreeing tokens")
    for label, lists in (("without", ["twins.csv"]), ("with", ["twins.csv", "common_twins.csv"])):
        tied = tied_forms(arguments.code, lists)
        count = sum(form in tied for form in tokens)
        print(f"tied {label} common_twins.csv: {count} of {len(tokens)}, {count / len(tokens):.1%}")


if __name__ == "__main__":
    main()
