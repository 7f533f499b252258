"""The blinder, as users call it."""

import os
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any

import regex

from disentangle.common.errors import DisentangleError, require_type
from disentangle.data.lexicon.language import Language, load_language
from disentangle.data.lexicon.titles import titles_of
from disentangle.search.blinding.rules import LETTER, WORD, rules_of, word_pairs
from disentangle.search.blinding.words import SAINTS_TITLES, Words

PLACEHOLDER = "X"
CASES: tuple[Callable[[str], str], ...] = (str.lower, str.capitalize, str.upper)
Replacement = tuple[str, str]  # a pattern that Python and a tokenizer read alike, and plain text
# A name that is also a word is left where it opens a sentence that goes on, and after a saint's title.
SAINTS = "".join(f"(?<!{title.capitalize()}[ -])" for title in SAINTS_TITLES) + r"(?<!St\. )"
_PARTICLES = "de|del|de el|de los|do|dos|das"
_ENDS = f"(?!{LETTER})"


def _any(words: Iterable[str]) -> str:
    forms = sorted({regex.escape(case(word)) for word in words for case in CASES}, reverse=True)
    return f"(?:{'|'.join(forms) or '(?!)'})"


def _texts(name: str, given: Any) -> list[str]:
    texts: list[Any] = (
        list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [Ellipsis]
    )
    if not all(isinstance(text, str) for text in texts):
        raise DisentangleError(f"{name} is {given!r:.80}. Give a list of texts.")
    return [unicodedata.normalize("NFC", text) for text in texts]


class Blinder:
    """Takes the marks of an applicant's gender out of a text. Put it before CVs and queries alike.

    `language` is a code or a language's folder, or a list of them. `titles` adds (masculine, feminine) pairs,
    `names` adds first names, and the words in `spare` never change. The result is for a search to read: it is
    not grammatical.
    """

    def __init__(
        self,
        language: str | os.PathLike[str] | Sequence[str | os.PathLike[str]],
        *,
        titles: Iterable[Sequence[str]] = (),
        names: Iterable[str] = (),
        spare: Iterable[str] = (),
    ) -> None:
        given: Any = [language] if isinstance(language, str | os.PathLike) or not language else language
        for one in given:
            require_type(
                "language", one, str | os.PathLike, 'a code such as "es", a folder, or a list of them'
            )
        self._languages: list[Language] = [load_language(os.fspath(one)) for one in dict.fromkeys(given)]
        for lacking in (one for one in self._languages if not (one.folder / "blinding.yaml").is_file()):
            raise DisentangleError(
                f"There are no rules for blinding {lacking.name}. docs/languages.md says how to add them."
            )
        pairs = [_texts("A title", pair) for pair in titles]
        if any(len(pair) != 2 for pair in pairs):
            raise DisentangleError('titles takes pairs, as in [("sumiller", "sumillera")]. Correct it.')
        kept = {word for text in _texts("spare", spare) for word in WORD.findall(text.lower())}
        self._words = Words(
            list(map(rules_of, self._languages)), word_pairs(map(tuple, pairs)), _texts("names", names), kept
        )
        self._blinded_word = lru_cache(2**18)(self._blind_word)

    def __repr__(self) -> str:
        return f"Blinder({[language.code for language in self._languages]})"

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name in ("_languages", "_words")}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state, _blinded_word=lru_cache(2**18)(self._blind_word))

    def __call__(self, text: str) -> str:
        require_type("text", text, str, "one text. For several, use map(blinder, texts)")
        text, (before, after) = unicodedata.normalize("NFC", text), self._compiled
        for pattern, replacement in before:
            text = pattern.sub(replacement, text)
        text = WORD.sub(self._replace, text)
        for pattern, replacement in after:
            text = pattern.sub(replacement, text)
        return text

    def synonyms(self, words: Iterable[str] | None = None) -> list[str]:
        """Lines such as `abogada => abogado`, for Lucene, Solr, Elasticsearch and OpenSearch.

        `words` are your own words or texts. By default they are the listed titles and agreeing words.
        """
        texts = self._words.listed if words is None else _texts("words", words)
        found = sorted({word for text in texts for word in WORD.findall(text.lower())})
        forms = ((word, self._words.masculine(word, has_capital=False)) for word in found)
        return [f"{word} => {form}" for word, form in forms if form != word]

    def _blind_word(self, word: str) -> tuple[str, bool | None]:
        """Its masculine; and if it is a name, whether it is a word too."""
        lower = word.lower()
        case = next((case for case in CASES if case(lower) == word), None)
        if case is None:
            return word, None
        return case(
            self._words.masculine(lower, word != lower)
        ), None if word == lower else self._words.names.get(lower)

    def _replace(self, found: regex.Match[str]) -> str:
        form, is_a_word_too = self._blinded_word(found[0])
        if is_a_word_too is None:
            return form
        return PLACEHOLDER if self._name_places[is_a_word_too].match(found.string, found.start()) else form

    def _name_pattern(self, names: str, is_a_word_too: bool) -> str:
        if not is_a_word_too:
            return f"{SAINTS}{names}{_ENDS}"
        verbs = _any(verb for rules in self._words.rules for verb in rules.stated.verbs_after_names)
        if any(language.capitalises_nouns for language in self._languages):
            return rf"{SAINTS}{names}(?=[ -]\p{{Lu}}|, | {verbs}{_ENDS})"
        goes_on = rf"(?! {verbs}{_ENDS}| d\p{{Ll}}{{1,4}}(?: l\p{{Ll}}+| el)? \p{{Lu}}) \p{{Ll}}"
        return rf"{SAINTS}(?:(?<=\p{{Ll}} ){names}{_ENDS}|{names}{_ENDS}(?!{goes_on}))"

    @cached_property
    def _name_places(self) -> list[regex.Pattern[str]]:
        return [
            regex.compile(self._name_pattern(f"{LETTER}++", is_a_word_too)) for is_a_word_too in (False, True)
        ]

    @cached_property
    def _replacements(self) -> tuple[list[Replacement], list[Replacement]]:
        """What needs more than one word: before the words are blinded, and after."""
        rules = [rules.stated for rules in self._words.rules]
        spellings = [titles_of(language).spelling for language in self._languages]
        marks = "|".join(
            sorted(
                {regex.escape(m) for spelling in spellings for m in (*spelling.marks, "/-", "*")},
                reverse=True,
            )
        )
        before = [
            (
                r"(?<![\w.+-])[\w.+-]+(?=@\w[\w-]*\.)|(?:(?<=linkedin\.com/in/)|(?<=github\.com/))[\w-]+",
                PLACEHOLDER,
            )
        ]
        for ending in sorted({ending for spelling in spellings for ending in spelling.marked_endings}):
            # Ärzt:in is read as Ärztin, since Ärzt is no word.
            before += [
                (rf"(?<=\p{{Ll}})(?:(?:{marks}){ending}|\({ending}\)|{ending.title()}){_ENDS}", ending)
            ]
        endings = _any(ending for stated in rules for ending in stated.inclusive_endings)
        before += [(rf"(?<={LETTER}{LETTER})(?:(?:{marks}){endings}{_ENDS}|\({endings}\))+", "")]
        before += [(r"(?<=\p{Ll}{3})@(?![\w@])", "o")] * any(
            one.code in ("es", "pt") for one in self._languages
        )
        labels = _any(label for stated in rules for label in stated.labels)
        before += [(rf"(?<!{LETTER}){labels}[* ]*[:|][*| \t]*\K{LETTER}+", PLACEHOLDER)]
        alone = f"(?<!{LETTER}){PLACEHOLDER}"
        after = [
            *(replacement for stated in rules for replacement in stated.replacements),
            (rf"{alone}\K(?:[ -](?:(?:{_PARTICLES}) )?{PLACEHOLDER}{_ENDS})+", ""),
            (rf"(?<!{LETTER})({LETTER}{{2,}}+)\K(?: ?/ ?\1{_ENDS})+", ""),  # both forms, which are now one
        ]
        return before, after

    @cached_property
    def _compiled(self) -> list[list[tuple[regex.Pattern[str], str]]]:
        return [[(regex.compile(pattern), new) for pattern, new in stage] for stage in self._replacements]
