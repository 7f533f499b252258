"""Nouns, their labels and their sentences, all from a treebank.

A run's "noun" is then a lemma with one value of the feature, and its "gender" is that value.
"""

import glob
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import seeded_rank
from disentangle.data.contexts.occurrence import Occurrence, normalise
from disentangle.data.contexts.templates import read_word_frames
from disentangle.data.contexts.texts import NounText, TextRequest, Texts
from disentangle.data.corpus import conllu
from disentangle.data.corpus.streams import streams
from disentangle.data.lexicon.language import Language, load_language, shipped_codes, unlisted_language
from disentangle.data.lexicon.nouns import Noun, capped_sample, read_nouns
from disentangle.data.lexicon.pairs import Pair, read_pairs
from disentangle.data.lexicon.remarks import collected
from disentangle.data.lexicon.titles import shared_stem
from disentangle.display.console import count, listing
from disentangle.settings import AUTO, GENDER, TREEBANK, TreebankSettings

_GENDERS = {"Masc": "masculine", "Fem": "feminine", "Com": "common", "Neut": "neuter"}
_ANIMATE = ("Anim", "Hum", "Nhum")
_FLAWS = {"Typo": "are misspelt", "Abbr": "are abbreviations", "Foreign": "are foreign"}
_COMPOUND_MARKS = "[_#=]"
_MOSTLY = 0.9
_FOR_PAIRS = ("gender_pairs", "occupations", "frames")
_ENDING = re.compile(r"(\.conllu?)?(\.(gz|bz2|xz|zst|zip|tar))*$", re.IGNORECASE)


class _Use(NamedTuple):
    lemma: str
    features: dict[str, str]
    occurrence: Occurrence | None
    flaw: str | None


def files_of(pattern: str) -> list[Path]:
    """A file, a treebank's folder, or a glob."""
    path = Path(pattern).expanduser()
    if path.is_file():
        return [path]
    found = path.glob("*.conll*") if path.is_dir() else map(Path, glob.glob(str(path)))
    if not (files := sorted(file for file in found if file.is_file() and not file.name.startswith("."))):
        raise DisentangleError(f"treebank.path={pattern} names no CoNLL-U file. Check the path.")
    return files


def name_of(pattern: str) -> str:
    """es_gsd-ud-test for one file, and es_gsd for the files of one treebank together."""
    names = [_ENDING.sub("", file.name, 1) for file in files_of(pattern)]
    shared = (
        names[0] if len(names) == 1 else re.sub(r"(-ud-\w*|[-_.]*)$", "", reduce(shared_stem, names), count=1)
    )
    return shared or files_of(pattern)[0].absolute().parent.name


def language_of(pattern: str, code: str = AUTO) -> Language:
    """Unless it is given, by the code with which Universal Dependencies begins its files' names."""
    stated = name_of(pattern).partition("_")[0]
    if code == AUTO:
        code = stated if "_" in name_of(pattern) or stated not in shipped_codes() else f"{stated}_"
    elif code != stated and re.match(r"[a-z]{2,3}_\w+-ud-", files_of(pattern)[0].name):
        raise DisentangleError(
            f"{pattern} is in {stated} by its name, and language is {code}. Use language=auto."
        )
    return load_language(code) if code in shipped_codes() else unlisted_language(code.rstrip("_"))


def sentences_of(pattern: str) -> Iterator[conllu.Sentence]:
    return (s for file in files_of(pattern) for stream in streams(file) for s in conllu.sentences(stream))


def lemma_of(word: conllu.Word) -> str:
    """Empty where the treebank leaves it open. Some mark the parts of a compound, as in voet_bal."""
    is_marked = not re.search(_COMPOUND_MARKS, word.form)
    return normalise(re.sub(_COMPOUND_MARKS, "", word.lemma) if is_marked else word.lemma.strip("_")).lower()


def flaw_of(sentence: conllu.Sentence, place: int) -> str | None:
    """Why a word is no fair example of its lemma, if it is not."""
    word = sentence.words[place]
    if any(
        other.relation == "goeswith" and place in (n, other.head) for n, other in enumerate(sentence.words)
    ):
        return "are split by a stray space"
    flaw = next((text for mark, text in _FLAWS.items() if word.values.get(mark) == "Yes"), None)
    return flaw or (None if lemma_of(word) else "have no lemma")


def class_of(value: str, feature: str) -> str:
    return _GENDERS.get(value, value) if feature == GENDER else value


def _uses(pattern: str) -> list[_Use]:
    uses = []
    for sentence in sentences_of(pattern):
        text, spans = sentence.located()
        for place, (word, span) in enumerate(zip(sentence.words, spans, strict=True)):
            if word.tag == "NOUN":
                use = span and Occurrence.between(text[: span[0]], text[slice(*span)], text[span[1] :])
                flaw = flaw_of(sentence, place) or (None if use else "are not spelt out in the text")
                uses.append(_Use(lemma_of(word), word.values, use, flaw))
    if not uses:
        raise DisentangleError(f"treebank.path={pattern} has no word that is tagged NOUN. Use another file.")
    if not any(use.occurrence for use in uses):
        raise DisentangleError(
            f"treebank.path={pattern} has _ in place of its words, as where a licence keeps the text back. "
            "Merge the text in, as the treebank's README describes, or use another."
        )
    if not any(use.lemma for use in uses):
        raise DisentangleError(
            f"treebank.path={pattern} has no lemmas, which the folds need. Use another file."
        )
    return uses


def _of_one_gender(uses: list[_Use], notes: list[str]) -> list[_Use]:
    """Romanian's neuters, masculine in the singular and feminine in the plural, are of neither class."""
    values = Counter(lemma for lemma, _ in {(use.lemma, use.features[GENDER]) for use in uses})
    if several := sorted(lemma for lemma, number in values.items() if number > 1):
        notes.append(
            f"Left out, for having more than one gender: {count(len(several), 'lemma')} "
            f"({listing(several, 5)})."
        )
    return [use for use in uses if values[use.lemma] == 1]


def _of_things(uses: list[_Use], lexicon: Mapping[str, Noun], is_given: bool, notes: list[str]) -> list[_Use]:
    """Nouns for people would mix social gender into the direction."""
    inanimate = [use for use in uses if use.features.get("Animacy") not in _ANIMATE]
    if not is_given and sum("Animacy" in use.features for use in uses) >= _MOSTLY * len(uses):
        notes.append("Nouns for people and animals are left out, by the treebank's Animacy.")
        return inanimate
    if lexicon:
        source = "data.nouns" if is_given else "the language"
        notes.append(f"Nouns for people are left out: only those that {source} lists as things are kept.")
        return [use for use in inanimate if use.lemma in lexicon]
    known = "marks Animacy on some nouns only" if len(inanimate) < len(uses) else "does not mark Animacy"
    notes.append(
        f"Nouns for people could not {'all ' * (len(inanimate) < len(uses))}be left out, since the treebank "
        f"{known}. So the direction holds some social gender too."
    )
    return inanimate


def _usable(uses: list[_Use], settings: TreebankSettings, notes: list[str]) -> list[_Use]:
    feature = settings.feature
    if not any(feature in use.features for use in uses):
        present = Counter(name for use in uses for name in use.features)
        raise DisentangleError(
            f"treebank.feature={feature}: no noun of {settings.path} has it. "
            + (
                f"Use one of {', '.join(name for name, _ in present.most_common())}."
                if present
                else "Use a treebank with features."
            )
        )

    def fault(use: _Use) -> str | None:
        if not (value := use.features.get(feature)):
            return f"have no {feature}"
        return "have several values" if "," in value else use.flaw

    if faults := Counter(filter(None, map(fault, uses))):
        reasons = ", ".join(f"{number:,} {reason}" for reason, number in faults.most_common())
        notes.append(
            f"Of the treebank's {count(len(uses), 'noun')}, {faults.total():,} cannot be used: {reasons}."
        )
    return [use for use in uses if not fault(use)]


def _classes(sizes: Counter[str], settings: TreebankSettings, folds: int, notes: list[str]) -> list[str]:
    """The usual genders come first, and then the commonest."""
    least, usual = max(settings.min_lemmas, folds), [*_GENDERS.values()]
    ranked = sorted(sizes, key=lambda value: ([*usual, value].index(value), -sizes[value], value))
    told = {value: f"{value} ({sizes[value]:,})" for value in ranked}
    if len(classes := [value for value in ranked if sizes[value] >= least]) < 2:
        raise DisentangleError(
            f"{settings.path} has too few lemmas for two values of {settings.feature} with {least} each: "
            f"{listing(list(told.values())) or 'none'}. Use more text, or lower treebank.min_lemmas."
        )
    if rare := [told[value] for value in ranked if value not in classes]:
        notes.append(
            f"These values of {settings.feature} have fewer than {least} lemmas, and are left out: "
            f"{listing(rare)}."
        )
    return classes


def _pairs(request: TextRequest, classes: Sequence[str], key: str) -> list[Pair]:
    language = request.language
    if not (getattr(request.data, key) or language.find(key)) or not set(language.genders[:2]) <= set(
        classes
    ):
        return []
    return read_pairs(request.file(key), language, request.data.pair_order)


def gather_treebank(request: TextRequest, settings: TreebankSettings) -> Texts:
    with collected() as notes:
        return _gather(request, settings, notes)


def _gather(request: TextRequest, settings: TreebankSettings, notes: list[str]) -> Texts:
    language, data, is_gender = request.language, request.data, settings.feature == GENDER
    every = _uses(str(settings.path))
    uses = _usable(every, settings, notes)
    skipped = len(every) - len(uses)
    listed = (
        read_nouns(request.file("nouns"), language)
        if is_gender and (data.nouns or language.find("nouns"))
        else []
    )
    lexicon = {noun.word.lower(): noun for noun in listed}
    found: dict[Noun, set[Occurrence]] = defaultdict(set)
    if is_gender:
        uses = _of_things(_of_one_gender(uses, notes), lexicon, bool(data.nouns), notes)
    for lemma, features, occurrence, _ in uses:
        value, gloss = features[settings.feature], lexicon[lemma].gloss if lemma in lexicon else ""
        found[Noun(lemma, class_of(value, settings.feature), gloss)] |= {occurrence} if occurrence else set()
    classes = _classes(Counter(noun.gender for noun in found), settings, request.folds, notes)

    nouns = capped_sample(found, classes, data.max_nouns, request.folds, data.seed)
    chosen = [
        (use, number, "")
        for number, noun in enumerate(nouns)
        for use in sorted(found[noun], key=lambda use: seeded_rank(data.seed, str(use)))[
            : settings.occurrences
        ]
    ]
    gender_pairs, occupations = (
        _pairs(request, classes, key) if is_gender else [] for key in ("gender_pairs", "occupations")
    )
    if not gender_pairs and (key := next((k for k in _FOR_PAIRS if getattr(data, k)), None)):
        raise DisentangleError(
            f"data.{key} serves the paper's scores, which need data.gender_pairs and a treebank with "
            f"{' and '.join(language.genders[:2])} nouns. Supply those, or drop it."
        )
    if gender_pairs and not (data.frames or language.find("frames")):
        raise DisentangleError("data.gender_pairs needs sentences to read its words in. Give data.frames.")
    if gender_pairs:
        frames = read_word_frames(request.file("frames"), request.language)
        classes.sort(key=lambda value: value not in language.genders[:2] or language.genders.index(value) - 2)
    else:
        frames, occupations = [], []
        notes += [
            "The paper's scores need the language's pairs, so this run has the others alone."
        ] * is_gender
    divided = language.with_classes(classes, keeps_endings=is_gender)
    return Texts(
        replace(request, language=divided), nouns, nouns, {TREEBANK: NounText(*zip(*chosen, strict=True))},
        gender_pairs, occupations, frames, None, tuple(notes), sorted(found), settings.feature, skipped,
    )  # fmt: skip
